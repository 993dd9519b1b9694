package builtin

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Pod is a pod, or a row of "kubectl get pods".
type Pod struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              PodSpec   `json:"spec"`
	Status            PodStatus `json:"status"`
	// Row is set when the pod is known only from a table.
	Row *Row `json:"-"`
}

// Row is where a table showed an object.
type Row struct {
	File string `json:"File"`
	Line int    `json:"Line"`
	Text string `json:"Text"`
}

// PodSpec holds the containers.
type PodSpec struct {
	NodeName   string      `json:"nodeName"`
	Containers []Container `json:"containers"`
}

// Container holds the image and the agent's few variables that are not secret.
type Container struct {
	Name  string   `json:"name"`
	Image string   `json:"image"`
	Env   slim.Env `json:"env"`
}

// PodStatus says why a pod is not running.
type PodStatus struct {
	Phase          string            `json:"phase"`
	Conditions     slim.Conditions   `json:"conditions"`
	InitContainers []ContainerStatus `json:"initContainerStatuses"`
	Containers     []ContainerStatus `json:"containerStatuses"`
}

// ContainerStatus is one container's present and previous state.
type ContainerStatus struct {
	Name         string         `json:"name"`
	Ready        bool           `json:"ready"`
	RestartCount int            `json:"restartCount"`
	State        ContainerState `json:"state"`
	LastState    ContainerState `json:"lastState"`
}

// ContainerState is empty while the container runs.
type ContainerState struct {
	Waiting    *StateDetail `json:"waiting"`
	Terminated *StateDetail `json:"terminated"`
}

// StateDetail explains a wait or an exit.
type StateDetail struct {
	Reason     string    `json:"reason"`
	Message    string    `json:"message"`
	ExitCode   int       `json:"exitCode"`
	FinishedAt slim.Time `json:"finishedAt"`
}

func (s *PodSpec) trim() {
	s.NodeName = slim.Intern(s.NodeName)
	for i := range s.Containers {
		s.Containers[i].Env = s.Containers[i].Env.Only("CATTLE_SERVER", "CATTLE_CA_CHECKSUM", "CATTLE_FEATURES", "STRICT_VERIFY")
	}
}

func (p *Pod) UnmarshalJSON(data []byte) error {
	type plain Pod
	err := slim.Decode(data, (*plain)(p), &p.ObjectMeta, slim.Keep{})
	p.Spec.trim()
	p.Status.Conditions = p.Status.Conditions.Only("PodScheduled", "Ready")
	for _, c := range slices.Concat(p.Status.InitContainers, p.Status.Containers) {
		for _, detail := range []*StateDetail{c.State.Waiting, c.State.Terminated, c.LastState.Waiting, c.LastState.Terminated} {
			if detail != nil {
				detail.Message = redact.Message(detail.Message)
			}
		}
	}
	return err
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Deployment is a Deployment.
type Deployment struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              DeploymentSpec   `json:"spec"`
	Status            DeploymentStatus `json:"status"`
}

// ChartLabel names the chart of a Deployment, whatever its release is called.
const ChartLabel = "chart"

// DeploymentSpec holds the wanted pods.
type DeploymentSpec struct {
	Replicas *int        `json:"replicas"`
	Template PodTemplate `json:"template"`
}

// PodTemplate wraps the pods' spec.
type PodTemplate struct {
	Spec PodSpec `json:"spec"`
}

// DeploymentStatus says how many pods serve.
type DeploymentStatus struct {
	AvailableReplicas int             `json:"availableReplicas"`
	ReadyReplicas     int             `json:"readyReplicas"`
	Conditions        slim.Conditions `json:"conditions"`
}

func (d *Deployment) UnmarshalJSON(data []byte) error {
	type plain Deployment
	err := slim.Decode(data, (*plain)(d), &d.ObjectMeta, slim.Keep{Labels: []string{ChartLabel}})
	d.Spec.Template.Spec.trim()
	d.Status.Conditions = d.Status.Conditions.Only("Available", "ReplicaFailure")
	return err
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Event is a core Event.
type Event struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	InvolvedObject    Named  `json:"involvedObject"`
	Reason            string `json:"reason"`
	Message           string `json:"message"`
}

// Named refers to another object.
type Named struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (e *Event) UnmarshalJSON(data []byte) error {
	type plain Event
	err := slim.Decode(data, (*plain)(e), &e.ObjectMeta, slim.Keep{})
	e.Message = redact.Message(e.Message)
	return err
}
