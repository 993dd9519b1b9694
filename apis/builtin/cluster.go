package builtin

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// CustomResourceDefinition is a CRD without its schema.
type CustomResourceDefinition struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              CRDSpec         `json:"spec"`
	Status            ConditionStatus `json:"status"`
}

// CRDSpec lists the versions.
type CRDSpec struct {
	Versions []CRDVersion `json:"versions"`
}

// CRDVersion is one version of a CRD.
type CRDVersion struct {
	Name    string `json:"name"`
	Served  bool   `json:"served"`
	Storage bool   `json:"storage"`
}

// ConditionStatus is a status of which only the conditions matter.
type ConditionStatus struct {
	Conditions slim.Conditions `json:"conditions"`
}

// Established reports whether the API serves the kind.
func (c *CustomResourceDefinition) Established() bool {
	return c.Status.Conditions.Get("Established").True()
}

func (c *CustomResourceDefinition) UnmarshalJSON(data []byte) error {
	type plain CustomResourceDefinition
	err := slim.Decode(data, (*plain)(c), &c.ObjectMeta, slim.Keep{})
	c.Status.Conditions = c.Status.Conditions.Only("Established")
	return err
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// APIService registers an aggregated API.
type APIService struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            ConditionStatus `json:"status"`
}

func (a *APIService) UnmarshalJSON(data []byte) error {
	type plain APIService
	err := slim.Decode(data, (*plain)(a), &a.ObjectMeta, slim.Keep{})
	a.Status.Conditions = a.Status.Conditions.Only("Available")
	return err
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Metadata is a Namespace or a Service, of which only the metadata matters.
type Metadata struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            PhaseStatus `json:"status"`
}

// PhaseStatus holds a Namespace's phase.
type PhaseStatus struct {
	Phase string `json:"phase"`
}

func (m *Metadata) UnmarshalJSON(data []byte) error {
	type plain Metadata
	return slim.Decode(data, (*plain)(m), &m.ObjectMeta, slim.Keep{Labels: []string{"cluster-api.cattle.io/rancher-auto-import"}})
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Node is a downstream cluster's own Node.
type Node struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              NodeSpec   `json:"spec"`
	Status            NodeStatus `json:"status"`
}

// NodeSpec holds the taints.
type NodeSpec struct {
	Taints []slim.Taint `json:"taints"`
}

// NodeStatus describes the host.
type NodeStatus struct {
	NodeInfo NodeInfo `json:"nodeInfo"`
}

// NodeInfo holds the CPU architecture.
type NodeInfo struct {
	Architecture string `json:"architecture"`
}

func (n *Node) UnmarshalJSON(data []byte) error {
	type plain Node
	return slim.Decode(data, (*plain)(n), &n.ObjectMeta, slim.Keep{})
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// WebhookConfiguration is a validating or a mutating webhook configuration.
type WebhookConfiguration struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Webhooks          []Webhook `json:"webhooks"`
}

// Webhook says where a webhook is served and what happens when it is not.
type Webhook struct {
	FailurePolicy string `json:"failurePolicy"`
}

func (w *WebhookConfiguration) UnmarshalJSON(data []byte) error {
	type plain WebhookConfiguration
	return slim.Decode(data, (*plain)(w), &w.ObjectMeta, slim.Keep{})
}
