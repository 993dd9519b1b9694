package casefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// A Table holds the objects of one kind, and says how many of them it is.
type Table struct {
	kind     *evidence.Kind
	Coverage evidence.Coverage
	Objects  []evidence.Object
}

// Kind is nil for a kind that only a later release reads.
func (t *Table) Kind() *evidence.Kind { return t.kind }

var extents = map[string]evidence.Extent{
	"Unreadable": evidence.Unreadable, "NotInstalled": evidence.NotInstalled, "Collected": evidence.Collected, "Complete": evidence.Complete,
}

type storedTable struct {
	Resource string            `json:"resource"`
	Extent   string            `json:"extent"`
	Reason   string            `json:"reason,omitempty"`
	Items    []json.RawMessage `json:"items,omitempty"`
}

// notes are what this program knows about an object, and its decoder would drop.
type notes struct {
	Metadata struct {
		Annotations map[string]string `json:"annotations"`
	} `json:"metadata"`
	Row *builtin.Row `json:"row"`
}

// MarshalJSON writes each object as Kubernetes would, with only the fields of its slim type.
func (t *Table) MarshalJSON() ([]byte, error) {
	stored := storedTable{Resource: t.kind.String(), Extent: lo.Invert(extents)[t.Coverage.Extent], Reason: t.Coverage.Reason}
	for _, object := range t.Objects {
		item, err := encode(object)
		if err != nil {
			return nil, err
		}
		stored.Items = append(stored.Items, item)
	}
	return json.Marshal(stored)
}

func encode(object evidence.Object) ([]byte, error) {
	var fields map[string]any
	data, err := json.Marshal(object)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		return nil, err
	}
	dropNulls(fields)
	if pod, isPod := object.(*builtin.Pod); isPod && pod.Row != nil {
		fields["row"] = pod.Row
	}
	return json.Marshal(fields)
}

func dropNulls(node any) {
	switch node := node.(type) {
	case []any:
		for _, element := range node {
			dropNulls(element)
		}
	case map[string]any:
		maps.DeleteFunc(node, func(_ string, value any) bool { return value == nil })
		for _, value := range node {
			dropNulls(value)
		}
	}
}

// UnmarshalJSON decodes the objects as if an API server had sent them.
func (t *Table) UnmarshalJSON(data []byte) error {
	var stored storedTable
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	kind, known := lo.Find(slices.Concat(evidence.LocalKinds(), evidence.DownstreamKinds()), func(kind *evidence.Kind) bool { return kind.String() == stored.Resource })
	if !known {
		return nil
	}
	t.kind, t.Coverage = kind, evidence.Coverage{Extent: extents[stored.Extent], Reason: stored.Reason}
	for _, item := range stored.Items {
		object, err := decode(t.kind, item)
		if err != nil {
			return fmt.Errorf("%s: %w", t.kind, err)
		}
		t.Objects = append(t.Objects, object)
	}
	return nil
}

func decode(kind *evidence.Kind, data []byte) (evidence.Object, error) {
	var noted notes
	object := kind.New()
	if err := errors.Join(json.Unmarshal(data, object), json.Unmarshal(data, &noted)); err != nil {
		return nil, err
	}
	if field, malformed := noted.Metadata.Annotations[slim.MalformedAnnotation]; malformed {
		object.SetAnnotations(labels.Merge(object.GetAnnotations(), labels.Set{slim.MalformedAnnotation: field}))
	}
	if pod, isPod := object.(*builtin.Pod); isPod {
		pod.Row = noted.Row
	}
	return object, nil
}
