package registry

import (
	"reflect"
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// A sharer lets a diagnosis use the memory of equal parts of others. A store keeps thousands of earlier
// versions for its watchers; most changes touch one part, and an outage gives the whole fleet the same words.
type sharer struct {
	stages recent[[]v1.Stage]
	wants  recent[[]v1.Want]
	params recent[map[string]string]
}

func (s *sharer) share(before, after any) {
	fresh, _ := after.(*v1.ClusterDiagnostic)
	if fresh == nil {
		return
	}
	d := &fresh.Status.Diagnosis
	d.Stages, d.Wants = s.stages.equalTo(d.Stages), s.wants.equalTo(d.Wants)
	if d.Cause != nil {
		d.Cause = new(s.finding(*d.Cause))
	}
	d.Findings = replaced(d.Findings, s.finding)
	if held, _ := before.(*v1.ClusterDiagnostic); held != nil {
		keep(held.Labels, &fresh.Labels)
		keep(held.Status.Cause, &d.Cause)
		keep(held.Status.Findings, &d.Findings)
		keep(held.Status.Wants, &d.Wants)
		keep(held.Status.Notices, &d.Notices)
	}
}

func (s *sharer) finding(f v1.Finding) v1.Finding {
	f.Params = s.params.equalTo(f.Params)
	f.Remedy = replaced(f.Remedy, func(step v1.Step) v1.Step {
		step.Params = s.params.equalTo(step.Params)
		return step
	})
	return f
}

// replaced maps a copy, since the caller may have published the original. Nil stays nil.
func replaced[T any](all []T, with func(T) T) []T {
	all = slices.Clone(all)
	for i := range all {
		all[i] = with(all[i])
	}
	return all
}

func keep[T any](held T, fresh *T) {
	if reflect.DeepEqual(held, *fresh) {
		*fresh = held
	}
}

// recent holds the last few distinct values.
type recent[T any] struct {
	values [16]T
	next   int
}

func (r *recent[T]) equalTo(fresh T) T {
	if reflect.ValueOf(fresh).Len() == 0 {
		return fresh
	}
	for _, held := range r.values {
		if reflect.DeepEqual(held, fresh) {
			return held
		}
	}
	r.values[r.next], r.next = fresh, (r.next+1)%len(r.values)
	return fresh
}
