package v3

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterRegistrationToken carries a cluster's registration commands.
type ClusterRegistrationToken struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            TokenStatus `json:"status"`
}

// TokenStatus is the same for both token layouts, since it keeps neither token nor command.
type TokenStatus struct {
	ManifestURL          slim.Present `json:"manifestUrl"`
	Command              slim.Present `json:"command"`
	ExpiresAt            slim.Time    `json:"expiresAt"`
	GracePeriodExpiresAt slim.Time    `json:"gracePeriodExpiresAt"`
}

// HasCommand reports whether Rancher has generated the registration commands.
func (t *ClusterRegistrationToken) HasCommand() bool {
	return bool(t.Status.ManifestURL || t.Status.Command)
}

func (t *ClusterRegistrationToken) UnmarshalJSON(data []byte) error {
	type plain ClusterRegistrationToken
	return slim.Decode(data, (*plain)(t), &t.ObjectMeta, slim.Keep{})
}
