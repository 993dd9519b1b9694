package v1

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// RKEControlPlane is where Rancher's planner says what it waits for.
type RKEControlPlane struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              ControlPlaneSpec   `json:"spec"`
	Status            ControlPlaneStatus `json:"status"`
}

// ControlPlaneSpec links to the management Cluster.
type ControlPlaneSpec struct {
	ManagementClusterName string  `json:"managementClusterName"`
	RotateCertificates    Request `json:"rotateCertificates"`
}

// Request asks for an operation each time that its generation is raised.
type Request struct {
	Generation int64 `json:"generation"`
}

// ControlPlaneStatus carries the planner's message in condition Ready.
type ControlPlaneStatus struct {
	Conditions slim.Conditions `json:"conditions"`
	// These show the operations for which Rancher pauses a cluster.
	ETCDSnapshotRestorePhase      string `json:"etcdSnapshotRestorePhase"`
	RotateEncryptionKeysPhase     string `json:"rotateEncryptionKeysPhase"`
	CertificateRotationGeneration int64  `json:"certificateRotationGeneration"`
}

// Operation names the restore or the rotation that is under way, if any.
func (c *RKEControlPlane) Operation() string {
	running := func(phase string) bool { return !slices.Contains([]string{"", "Finished", "Done", "Failed"}, phase) }
	switch asked := c.Spec.RotateCertificates.Generation; {
	case running(c.Status.ETCDSnapshotRestorePhase):
		return "etcdSnapshotRestore"
	case running(c.Status.RotateEncryptionKeysPhase):
		return "rotateEncryptionKeys"
	case asked != 0 && asked != c.Status.CertificateRotationGeneration:
		return "rotateCertificates"
	}
	return ""
}

func (c *RKEControlPlane) UnmarshalJSON(data []byte) error {
	type plain RKEControlPlane
	err := slim.Decode(data, (*plain)(c), &c.ObjectMeta, slim.Keep{Annotations: []string{"cluster.x-k8s.io/paused"}})
	c.Status.Conditions = c.Status.Conditions.Only("Ready", "Provisioned", "SystemUpgradeControllerReady")
	return err
}

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// CustomMachine is a Machine's infrastructure object. Node drivers' machines decode into it too.
type CustomMachine struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            CustomMachineStatus `json:"status"`
	// ClusterName is the CAPI Cluster's name, taken from the labels.
	ClusterName string `json:"-"`
}

// CustomMachineStatus says why a node driver could not create the machine.
type CustomMachineStatus struct {
	FailureMessage string `json:"failureMessage"`
}

func (m *CustomMachine) UnmarshalJSON(data []byte) error {
	const clusterLabel = "cluster.x-k8s.io/cluster-name"
	type plain CustomMachine
	err := slim.Decode(data, (*plain)(m), &m.ObjectMeta, slim.Keep{Labels: []string{clusterLabel}})
	m.ClusterName, m.Labels, m.UID = m.Labels[clusterLabel], nil, ""
	m.Status.FailureMessage = redact.Message(m.Status.FailureMessage)
	return err
}

// MarshalJSON puts the cluster's name back in its label.
func (m *CustomMachine) MarshalJSON() ([]byte, error) {
	type plain CustomMachine
	wire := plain(*m)
	wire.Labels = map[string]string{"cluster.x-k8s.io/cluster-name": m.ClusterName}
	return json.Marshal(wire)
}
