package builtin

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Lease shows when a leader last proved itself alive.
type Lease struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              LeaseSpec `json:"spec"`
}

// LeaseSpec leaves out the duration, which Rancher sets to many hours.
type LeaseSpec struct {
	RenewTime slim.Time `json:"renewTime"`
}

func (l *Lease) UnmarshalJSON(data []byte) error {
	type plain Lease
	err := slim.Decode(data, (*plain)(l), &l.ObjectMeta, slim.Keep{})
	// Rancher renews every two seconds. Rounded, few renewals are a change.
	const seconds = 20
	l.Spec.RenewTime -= l.Spec.RenewTime % seconds
	return err
}
