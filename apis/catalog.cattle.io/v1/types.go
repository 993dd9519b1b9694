package v1

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// App mirrors the newest revision of a Helm release, so that no Secret has to be read.
type App struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              AppSpec   `json:"spec"`
	Status            AppStatus `json:"status"`
}

// AppSpec describes the revision.
type AppSpec struct {
	Chart Chart   `json:"chart"`
	Info  AppInfo `json:"info"`
}

// Chart is the installed chart.
type Chart struct {
	Metadata ChartMetadata `json:"metadata"`
}

// ChartMetadata holds the chart's version.
type ChartMetadata struct {
	Version string `json:"version"`
}

// AppInfo is Helm's own account of the revision.
type AppInfo struct {
	Status       string    `json:"status"`
	Description  string    `json:"description"`
	LastDeployed slim.Time `json:"lastDeployed"`
}

// AppStatus holds Rancher's summary.
type AppStatus struct {
	Summary AppSummary `json:"summary"`
}

// AppSummary is the release state that Rancher acts on.
type AppSummary struct {
	State string `json:"state"`
}

// State is deployed, failed, pending-install and so on.
func (a *App) State() string { return cmp.Or(a.Status.Summary.State, a.Spec.Info.Status) }

func (a *App) UnmarshalJSON(data []byte) error {
	type plain App
	err := slim.Decode(data, (*plain)(a), &a.ObjectMeta, slim.Keep{})
	a.Spec.Info.Description = redact.Message(a.Spec.Info.Description)
	return err
}

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Operation ties a helm-operation pod to the release that it works on.
type Operation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            OperationStatus `json:"status"`
}

// OperationStatus names the pod and its outcome.
type OperationStatus struct {
	ReleaseName  string          `json:"releaseName"`
	PodName      string          `json:"podName"`
	PodNamespace string          `json:"podNamespace"`
	Conditions   slim.Conditions `json:"conditions"`
}

func (o *Operation) UnmarshalJSON(data []byte) error {
	type plain Operation
	err := slim.Decode(data, (*plain)(o), &o.ObjectMeta, slim.Keep{})
	o.Status.Conditions = o.Status.Conditions.Only("Reconciling", "Stalled")
	return err
}

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterRepo is a chart repository.
type ClusterRepo struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Status            builtin.ConditionStatus `json:"status"`
}

func (r *ClusterRepo) UnmarshalJSON(data []byte) error {
	type plain ClusterRepo
	err := slim.Decode(data, (*plain)(r), &r.ObjectMeta, slim.Keep{})
	r.Status.Conditions = r.Status.Conditions.Only("Downloaded")
	return err
}
