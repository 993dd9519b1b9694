package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// ManagementClusterLabel holds the id of the management Cluster.
const ManagementClusterLabel = "management.cattle.io/cluster-name"

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Cluster is Fleet's record of a cluster. Rancher creates it once the cluster has been ready.
type Cluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            ClusterStatus `json:"status"`
}

// ClusterStatus says whether Fleet has deployed its agent, and heard from it.
type ClusterStatus struct {
	Conditions slim.Conditions `json:"conditions"`
	Agent      AgentStatus     `json:"agent"`
	// AgentConfigChanged is set until Fleet has replaced its agent after a change of Rancher's CA, address or TLS mode.
	AgentConfigChanged bool `json:"agentConfigChanged,omitempty"`
}

// AgentStatus holds the agent's latest check-in.
type AgentStatus struct {
	LastSeen slim.Time `json:"lastSeen"`
}

func (c *Cluster) UnmarshalJSON(data []byte) error {
	type plain Cluster
	err := slim.Decode(data, (*plain)(c), &c.ObjectMeta, slim.Keep{Labels: []string{ManagementClusterLabel}})
	c.Status.Conditions = c.Status.Conditions.Only("Imported", "Processed")
	return err
}
