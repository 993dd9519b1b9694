package slim

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// List is the list type of any slim kind, whichever version serves it.
//
// +k8s:deepcopy-gen=false
type List[T any] struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`
	Items           []T `json:"items"`
}

// DeepCopyObject copies the list and its items.
func (l *List[T]) DeepCopyObject() runtime.Object {
	out := &List[T]{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy(), Items: make([]T, len(l.Items))}
	for i := range l.Items {
		any(&l.Items[i]).(interface{ DeepCopyInto(*T) }).DeepCopyInto(&out.Items[i])
	}
	return out
}
