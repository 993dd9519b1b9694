package fault

import (
	"cmp"
	"strconv"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Field is what was seen in an object.
func Field(kind *evidence.Kind, object evidence.Object, path, seen string) v1.Evidence {
	if seen = redact.Printable(cmp.Or(seen, "<empty>")); len(seen) > MaxSeen {
		meaning := reading.For(nil).Message(seen, "")
		seen = logline.Excerpt(seen, meaning.Focus(), MaxSeen)
	}
	return v1.Evidence{
		Object: &v1.ObjectReference{Group: kind.Group, Kind: kind.Name, Namespace: object.GetNamespace(), Name: object.GetName()},
		Field:  path, Seen: seen,
	}
}

// Absent is an object that was not found.
func Absent(kind *evidence.Kind, namespace, name string) v1.Evidence {
	return v1.Evidence{Object: &v1.ObjectReference{Group: kind.Group, Kind: kind.Name, Namespace: namespace, Name: name}, Seen: "<absent>"}
}

// Absence is how sure one can be that an object which was not found does not exist.
func Absence(coverage evidence.Coverage) v1.Confidence {
	if coverage.Extent == evidence.Collected {
		return v1.Likely
	}
	return v1.Certain
}

// Condition is one of an object's conditions, present or not.
func Condition(kind *evidence.Kind, object evidence.Object, c slim.Condition) v1.Evidence {
	seen := cmp.Or(string(c.Status), "<absent>")
	if detail := cmp.Or(c.Message, c.Reason); detail != "" {
		seen += ": " + detail
	}
	return Field(kind, object, "status.conditions["+c.Type+"]", seen)
}

// Probed is a probe's outcome.
func Probed(request string, check evidence.Check) v1.Evidence {
	return v1.Evidence{Field: request, Seen: check.Seen}
}

// A Roll collects the objects that share one fault.
type Roll struct {
	Names []string
	items []Params
	seen  []v1.Evidence
}

// Add notes an object, and what was seen in it.
func (r *Roll) Add(kind *evidence.Kind, object evidence.Object, seen v1.Evidence) {
	name := object.GetName()
	if kind.Namespaced {
		name = evidence.Key(object.GetNamespace(), name)
	}
	if r.Name(name, seen); len(r.Names) <= MaxNames {
		r.items = append(r.items, Params{"namespace": object.GetNamespace(), "name": object.GetName(), "resource": kind.String()})
	}
}

// Name notes an object by name alone, for a remedy that does not repeat.
func (r *Roll) Name(name string, seen v1.Evidence) {
	r.Names, r.seen = append(r.Names, name), append(r.seen, seen)
}

// Faults returns one fault for all the objects, or none if there are none.
func (r *Roll) Faults(code v1.Code, confidence v1.Confidence, values ...Params) List {
	if len(r.Names) == 0 {
		return nil
	}
	all := Plus(append(values, Params{"names": Few(r.Names), "count": strconv.Itoa(len(r.Names))})...)
	return One(New(code, confidence, all, r.seen...).Quoting(MaxNames).ForEach(r.items).Affecting(r.Names))
}
