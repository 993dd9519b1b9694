package v3

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// readSettings are the only settings whose values are kept: others hold passwords.
var readSettings = []string{
	"server-url", "cacerts", "agent-tls-mode", "agent-image", "system-default-registry", "shell-image",
	"server-version", "rancher-turtles-version", "rancher-webhook-version", "remotedialer-proxy-version",
	"fleet-version", "system-catalog",
}

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Setting is one of Rancher's global settings.
type Setting struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Value             string `json:"value"`
	Default           string `json:"default"`
}

// Effective is the value in force. Rancher copies environment overrides into Value at start-up.
func (s *Setting) Effective() string { return cmp.Or(s.Value, s.Default) }

func (s *Setting) UnmarshalJSON(data []byte) error {
	type plain Setting
	err := slim.Decode(data, (*plain)(s), &s.ObjectMeta, slim.Keep{})
	switch {
	case !slices.Contains(readSettings, s.Name):
		s.Value, s.Default = "", ""
	case s.Name != "cacerts": // public, and hashed byte for byte
		s.Value, s.Default = redact.Message(s.Value), redact.Message(s.Default)
	}
	return err
}

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Feature is one of Rancher's feature flags.
type Feature struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              FeatureSpec   `json:"spec"`
	Status            FeatureStatus `json:"status"`
}

// FeatureSpec holds the administrator's choice.
type FeatureSpec struct {
	Value *bool `json:"value"`
}

// FeatureStatus holds Rancher's default and lock.
type FeatureStatus struct {
	Default     *bool `json:"default"`
	LockedValue *bool `json:"lockedValue"`
}

// Effective is the value in force, or nil while Rancher has written no status.
func (f *Feature) Effective() *bool {
	return cmp.Or(f.Status.LockedValue, f.Spec.Value, f.Status.Default)
}

func (f *Feature) UnmarshalJSON(data []byte) error {
	type plain Feature
	return slim.Decode(data, (*plain)(f), &f.ObjectMeta, slim.Keep{})
}
