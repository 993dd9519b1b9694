package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterDiagnostic says which step of a cluster's registration is stuck, why, on what evidence,
// and what to do. There is one for each management Cluster, under its name. It is computed from
// Rancher's own objects and cannot be written.
type ClusterDiagnostic struct {
	metav1.TypeMeta `json:",inline"`
	// The name, creation time and labels follow the management Cluster.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`
	// Status is the diagnosis.
	Status ClusterDiagnosticStatus `json:"status"`
}

// ClusterDiagnosticStatus is the diagnosis of one cluster.
type ClusterDiagnosticStatus struct {
	// DisplayName is the cluster's name in Rancher's UI.
	DisplayName string `json:"displayName"`
	// Flow is how the cluster registers: Import, Custom, NodeDriver, Hosted, Turtles, Local or Unsupported.
	Flow      Flow `json:"flow"`
	Diagnosis `json:",inline"`
}

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// PlatformDiagnostic says whether this Rancher can register clusters and nodes, and if not, which
// link in its own chain of components is broken. The only one is named "local".
type PlatformDiagnostic struct {
	metav1.TypeMeta `json:",inline"`
	// Standard object metadata.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`
	// Status is the diagnosis.
	Status PlatformDiagnosticStatus `json:"status"`
}

// PlatformDiagnosticStatus is the diagnosis of Rancher itself.
type PlatformDiagnosticStatus struct {
	// RancherVersion is the server-version setting.
	RancherVersion string `json:"rancherVersion,omitempty"`
	// Installation is Docker or Helm, where that can be told.
	Installation string `json:"installation,omitempty"`
	Diagnosis    `json:",inline"`
}

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// DiagnosticReview diagnoses pasted logs and objects. Create one, with or without a name, and read
// the answer in the response. Nothing is stored.
type DiagnosticReview struct {
	metav1.TypeMeta `json:",inline"`
	// Metadata is optional. Only the name is repeated in the response.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`
	// Spec is what to diagnose.
	Spec DiagnosticReviewSpec `json:"spec"`
	// Status is the diagnosis, filled in by the server.
	// +optional
	Status Diagnosis `json:"status,omitzero"`
}

// DiagnosticReviewSpec is the input of a review.
type DiagnosticReviewSpec struct {
	// ClusterName joins the inputs to that cluster's live diagnosis. The caller must be allowed
	// to get the ClusterDiagnostic of that name.
	ClusterName string `json:"clusterName,omitempty"`
	// Inputs are logs, terminal pastes, or objects as YAML or JSON: 1 MiB in all. The response
	// leaves them out.
	// +listType=atomic
	Inputs []Input `json:"inputs,omitempty"`
}

// Input is one piece of text to review.
type Input struct {
	// Name labels the input in evidence, like a file name.
	Name string `json:"name,omitempty"`
	// Text is the content.
	Text string `json:"text"`
}
