package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Cluster is the namespaced twin of a management Cluster.
type Cluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              ClusterSpec   `json:"spec"`
	Status            ClusterStatus `json:"status"`
}

// ClusterSpec says whether Rancher provisions the cluster, and how.
type ClusterSpec struct {
	KubernetesVersion string     `json:"kubernetesVersion"`
	AgentEnvVars      slim.Env   `json:"agentEnvVars"`
	RKEConfig         *RKEConfig `json:"rkeConfig"`
}

// RKEConfig is set for custom and node-driver clusters.
type RKEConfig struct {
	MachinePools []MachinePool `json:"machinePools"`
}

// MachinePool is a group of machines that a node driver creates.
type MachinePool struct {
	Name             string `json:"name"`
	Quantity         *int32 `json:"quantity"`
	EtcdRole         bool   `json:"etcdRole"`
	ControlPlaneRole bool   `json:"controlPlaneRole"`
	WorkerRole       bool   `json:"workerRole"`
}

// ClusterStatus links to the management Cluster.
type ClusterStatus struct {
	ClusterName string `json:"clusterName"`
	// Ready is a latch: it says that the cluster was ready once, and nothing about now.
	Ready      bool            `json:"ready"`
	Conditions slim.Conditions `json:"conditions"`
}

func (c *Cluster) UnmarshalJSON(data []byte) error {
	type plain Cluster
	err := slim.Decode(data, (*plain)(c), &c.ObjectMeta, slim.Keep{Annotations: []string{slim.SuppressAnnotation + "*"}})
	c.Spec.AgentEnvVars = c.Spec.AgentEnvVars.OfAgent()
	c.Status.Conditions = c.Status.Conditions.Only("Created", "RKECluster", "Updated", "Provisioned")
	return err
}
