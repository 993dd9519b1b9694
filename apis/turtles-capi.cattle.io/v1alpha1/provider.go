package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// CAPIProvider asks Turtles to install a CAPI provider; "cluster-api" is CAPI itself.
type CAPIProvider struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            ProviderStatus `json:"status"`
}

// ProviderStatus holds the phase: Pending, Provisioning, Ready or Failed.
type ProviderStatus struct {
	Phase      string          `json:"phase"`
	Conditions slim.Conditions `json:"conditions"`
}

func (p *CAPIProvider) UnmarshalJSON(data []byte) error {
	type plain CAPIProvider
	err := slim.Decode(data, (*plain)(p), &p.ObjectMeta, slim.Keep{})
	p.Status.Conditions = p.Status.Conditions.Only("PreflightCheckPassed", "ProviderInstalled", "Ready")
	return err
}
