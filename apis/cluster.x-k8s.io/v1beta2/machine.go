package v1beta2

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"sync"

	"github.com/rancher/wrangler/v3/pkg/name"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// DeleteHookPrefix begins the annotations that hold a Machine's deletion until their owner is done.
const DeleteHookPrefix = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/"

// PoolLabel names the pool of a Machine, and of its infrastructure machine.
const PoolLabel = "rke.cattle.io/rke-machine-pool-name"

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Machine is a CAPI Machine of either version. A fleet has tens of thousands, so it is decoded
// into flat fields that do not depend on the version.
type Machine struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	ClusterName string `json:"-"`
	// InfrastructureKind is CustomMachine, or a node driver's kind.
	InfrastructureKind string `json:"-"`
	// NodeRef is the linked Node. RequestedNodeName is the name that the host registered under.
	NodeRef           string `json:"-"`
	RequestedNodeName string `json:"-"`
	FailureMessage    string `json:"-"`
	// Pool is empty for a custom machine.
	Pool string `json:"-"`
	// Bootstrap names its RKEBootstrap, and Address is where it can be reached. A finished machine has neither.
	Bootstrap string `json:"-"`
	Address   string `json:"-"`
	// Conditions leaves out the True ones that no rule needs.
	Conditions slim.Conditions `json:"-"`

	Etcd                bool `json:"-"`
	ControlPlane        bool `json:"-"`
	Worker              bool `json:"-"`
	Windows             bool `json:"-"`
	InfrastructureReady bool `json:"-"`
}

// PlanSecret names the Secret with the machine's plan, as Rancher does. It is empty without Bootstrap.
func (m *Machine) PlanSecret() string {
	if m.Bootstrap == "" {
		return ""
	}
	return name.SafeConcatName(m.Bootstrap, "machine", "plan")
}

// +k8s:deepcopy-gen=false
type machineOnWire struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		ClusterName       string    `json:"clusterName"`
		InfrastructureRef Reference `json:"infrastructureRef"`
		Bootstrap         struct {
			ConfigRef Reference `json:"configRef"`
		} `json:"bootstrap"`
	} `json:"spec"`
	Status struct {
		NodeRef             Reference       `json:"nodeRef"`
		FailureMessage      string          `json:"failureMessage"`
		Addresses           []address       `json:"addresses"`
		InfrastructureReady bool            `json:"infrastructureReady"`
		Conditions          slim.Conditions `json:"conditions"`
		Initialization      struct {
			InfrastructureProvisioned bool `json:"infrastructureProvisioned"`
		} `json:"initialization"`
		Deprecated struct {
			V1Beta1 struct {
				FailureMessage string `json:"failureMessage"`
			} `json:"v1beta1"`
		} `json:"deprecated"`
	} `json:"status"`
}

// +k8s:deepcopy-gen=false
type address struct {
	Type    string `json:"type"`
	Address string `json:"address"`
}

const osLabel = "cattle.io/os"

// conditionRoom is lent to the decoder. A Machine has a dozen conditions, of which we mostly keep one.
var conditionRoom = sync.Pool{New: func() any { return new([16]slim.Condition) }}

func (m *Machine) UnmarshalJSON(data []byte) error {
	var wire machineOnWire
	room := conditionRoom.Get().(*[16]slim.Condition)
	defer conditionRoom.Put(room)
	clear(room[:]) // the decoder merges into what it finds
	wire.Status.Conditions = room[:0]
	err := slim.Decode(data, &wire, &wire.ObjectMeta, slim.Keep{
		Labels:      []string{"rke.cattle.io/*", "cluster.x-k8s.io/cluster-name", osLabel},
		Annotations: []string{DeleteHookPrefix + "*"},
	})
	labels, status := wire.Labels, wire.Status
	*m = Machine{
		TypeMeta:           wire.TypeMeta,
		ObjectMeta:         wire.ObjectMeta,
		ClusterName:        slim.Intern(cmp.Or(wire.Spec.ClusterName, labels["cluster.x-k8s.io/cluster-name"])),
		InfrastructureKind: slim.Intern(wire.Spec.InfrastructureRef.Kind),
		Pool:               slim.Intern(labels[PoolLabel]),
		NodeRef:            status.NodeRef.Name,
		RequestedNodeName:  labels["rke.cattle.io/node-name"],
		FailureMessage:     redact.Message(cmp.Or(status.FailureMessage, status.Deprecated.V1Beta1.FailureMessage)),
		Etcd:               labels["rke.cattle.io/etcd-role"] == "true",
		ControlPlane:       labels["rke.cattle.io/control-plane-role"] == "true",
		Windows:            labels[osLabel] == "windows",
		Worker:             labels["rke.cattle.io/worker-role"] == "true",
		InfrastructureReady: status.InfrastructureReady || status.Initialization.InfrastructureProvisioned ||
			status.Conditions.Get("InfrastructureReady").True(),
	}
	m.Conditions = slices.DeleteFunc(status.Conditions, func(c slim.Condition) bool {
		if c.Type == "Deleting" {
			return !c.True()
		}
		return c.True() && c.Type != "Reconciled"
	}).Only("Reconciled", "PlanApplied", "InfrastructureReady", "NodeHealthy", "Deleting", "DrainingSucceeded")
	if m.NodeRef == "" || len(m.Conditions) > 1 || !m.Conditions.Get("Reconciled").True() {
		m.Bootstrap = wire.Spec.Bootstrap.ConfigRef.Name
		for _, a := range status.Addresses {
			if a.Type == "ExternalIP" || a.Type == "InternalIP" && m.Address == "" {
				m.Address = a.Address
			}
		}
	}
	m.Labels, m.UID = nil, ""
	if _, malformed := m.Annotations[slim.MalformedAnnotation]; m.DeletionTimestamp == nil && !malformed {
		m.Annotations = nil
	}
	return err
}

// MarshalJSON puts the flat fields back where UnmarshalJSON finds them.
func (m *Machine) MarshalJSON() ([]byte, error) {
	wire := machineOnWire{TypeMeta: m.TypeMeta, ObjectMeta: m.ObjectMeta}
	wire.Labels = map[string]string{
		"rke.cattle.io/node-name":          m.RequestedNodeName,
		"rke.cattle.io/etcd-role":          strconv.FormatBool(m.Etcd),
		"rke.cattle.io/control-plane-role": strconv.FormatBool(m.ControlPlane),
		"rke.cattle.io/worker-role":        strconv.FormatBool(m.Worker),
	}
	wire.Spec.ClusterName, wire.Spec.InfrastructureRef.Kind = m.ClusterName, m.InfrastructureKind
	wire.Status.NodeRef.Name, wire.Status.FailureMessage = m.NodeRef, m.FailureMessage
	wire.Status.InfrastructureReady, wire.Status.Conditions = m.InfrastructureReady, m.Conditions
	if wire.Spec.Bootstrap.ConfigRef.Name = m.Bootstrap; m.Pool != "" {
		wire.Labels[PoolLabel] = m.Pool
	}
	if m.Windows {
		wire.Labels[osLabel] = "windows"
	}
	if m.Address != "" {
		wire.Status.Addresses = []address{{"InternalIP", m.Address}}
	}
	return json.Marshal(wire)
}
