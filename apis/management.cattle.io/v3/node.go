package v3

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	"github.com/rancher/rancher-diagnostics/apis/slim"
)

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// Node is Rancher's copy of a downstream node, in the cluster's namespace.
type Node struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              NodeSpec   `json:"spec"`
	Status            NodeStatus `json:"status"`
}

// NodeSpec wraps the downstream node's spec.
type NodeSpec struct {
	Internal builtin.NodeSpec `json:"internalNodeSpec"`
}

// NodeStatus wraps the downstream node's status.
type NodeStatus struct {
	NodeName string             `json:"nodeName"`
	Internal builtin.NodeStatus `json:"internalNodeStatus"`
}

func (n *Node) UnmarshalJSON(data []byte) error {
	type plain Node
	err := slim.Decode(data, (*plain)(n), &n.ObjectMeta, slim.Keep{})
	n.UID = ""
	return err
}
