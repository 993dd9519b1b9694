package v3

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// Labels and annotations that tell the flows apart.
const (
	TurtlesOwnedLabel       = "cluster-api.cattle.io/owned"
	TurtlesOwnerLabel       = "cluster-api.cattle.io/capi-cluster-owner"
	TurtlesOwnerNSLabel     = "cluster-api.cattle.io/capi-cluster-owner-ns"
	AdministratedAnnotation = "provisioning.cattle.io/administrated"
)

// ForceDeployAnnotation is "true" from when a user asks for the agent to be deployed again until Rancher has done so.
const ForceDeployAnnotation = "io.cattle.agent.force.deploy"

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Cluster is Rancher's record of a cluster, whatever its flow.
type Cluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              ClusterSpec   `json:"spec"`
	Status            ClusterStatus `json:"status"`
}

// ClusterSpec holds what tells the flows apart and what picks the agent's image.
type ClusterSpec struct {
	DisplayName         string       `json:"displayName"`
	Internal            bool         `json:"internal"`
	DesiredAgentImage   string       `json:"desiredAgentImage"`
	AgentImageOverride  string       `json:"agentImageOverride"`
	AgentEnvVars        slim.Env     `json:"agentEnvVars"`
	EKSConfig           slim.Present `json:"eksConfig"`
	AKSConfig           slim.Present `json:"aksConfig"`
	GKEConfig           slim.Present `json:"gkeConfig"`
	AliConfig           slim.Present `json:"aliConfig"`
	GenericEngineConfig slim.Present `json:"genericEngineConfig"`
	RKEConfig           slim.Present `json:"rancherKubernetesEngineConfig"`
}

// ClusterStatus holds the proofs of each registration step.
type ClusterStatus struct {
	Conditions    slim.Conditions `json:"conditions"`
	Driver        string          `json:"driver"`
	APIEndpoint   slim.Present    `json:"apiEndpoint"`
	CACert        slim.Digest     `json:"caCert"`
	Version       slim.Present    `json:"version"`
	AgentImage    string          `json:"agentImage"`
	AgentFeatures map[string]bool `json:"agentFeatures"`
	NodeCount     int             `json:"nodeCount"`
}

func (c *Cluster) UnmarshalJSON(data []byte) error {
	type plain Cluster
	err := slim.Decode(data, (*plain)(c), &c.ObjectMeta, slim.Keep{
		Labels:      []string{"*"},
		Annotations: []string{AdministratedAnnotation, ForceDeployAnnotation, slim.SuppressAnnotation + "*"},
	})
	c.Spec.DisplayName = redact.Shorten(redact.Printable(c.Spec.DisplayName), 253)
	c.Spec.AgentEnvVars = c.Spec.AgentEnvVars.OfAgent()
	c.Status.Conditions = c.Status.Conditions.Only("Pending", "Provisioned", "Waiting", "Connected", "Ready",
		"SystemAccountCreated", "AgentDeployed", "AgentTlsStrictCheck", "Updated")
	return err
}

// AwaitsRedeploy reports whether Rancher has yet to follow ForceDeployAnnotation.
func (c *Cluster) AwaitsRedeploy() bool { return c.Annotations[ForceDeployAnnotation] == "true" }
