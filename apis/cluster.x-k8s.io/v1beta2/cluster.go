package v1beta2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// Labels and annotations on CAPI Clusters.
const (
	PausedAnnotation   = "cluster.x-k8s.io/paused"
	AutoImportLabel    = "cluster-api.cattle.io/rancher-auto-import"
	ImportedAnnotation = "imported"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Cluster is a CAPI Cluster, in version v1beta1 or v1beta2.
type Cluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              ClusterSpec   `json:"spec"`
	Status            ClusterStatus `json:"status"`
}

// ClusterSpec says whether the cluster is paused and who runs its control plane.
type ClusterSpec struct {
	Paused          bool      `json:"paused"`
	ControlPlaneRef Reference `json:"controlPlaneRef"`
}

// Reference is what both versions' object references share.
type Reference struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// ClusterStatus says whether the control plane is up.
type ClusterStatus struct {
	ControlPlaneReady bool            `json:"controlPlaneReady"`
	Conditions        slim.Conditions `json:"conditions"`
}

// ControlPlaneAvailable returns the condition that Turtles waits for, under either version's name.
func (c *Cluster) ControlPlaneAvailable() slim.Condition {
	for _, name := range []string{"ControlPlaneAvailable", "ControlPlaneReady"} {
		if condition := c.Status.Conditions.Get(name); condition.Present() {
			return condition
		}
	}
	if c.Status.ControlPlaneReady {
		return slim.Condition{Type: "ControlPlaneReady", Status: "True"}
	}
	return slim.Condition{Type: "ControlPlaneAvailable"}
}

func (c *Cluster) UnmarshalJSON(data []byte) error {
	type plain Cluster
	err := slim.Decode(data, (*plain)(c), &c.ObjectMeta, slim.Keep{
		Labels:      []string{AutoImportLabel},
		Annotations: []string{PausedAnnotation, ImportedAnnotation},
	})
	c.Status.Conditions = c.Status.Conditions.Only("ControlPlaneAvailable", "ControlPlaneReady")
	return err
}
