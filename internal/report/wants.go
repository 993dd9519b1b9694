package report

import (
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/rank"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// wants lists the evidence that the cause lacks, and then that of the other faults which nothing explains.
func (a advice) wants(decision *assess.Decision) (wants []v1.Want) {
	for _, f := range decision.All() {
		if f.Follows || f.Suppressed || f.Severity == v1.Info {
			continue
		}
		for _, want := range a.book.Wants {
			if slices.Contains(a.given, want.Source) || !a.needs(&f, want) {
				continue
			}
			each := []rulebook.Params{nil}
			if a.book.Steps[want.Step].Each && len(f.Items) > 0 {
				each = f.Items
			}
			for _, item := range each {
				worded, applies := a.book.WordWant(want, rulebook.Merged(decision.Values, f.Values, item))
				if applies && !slices.ContainsFunc(wants, func(held v1.Want) bool { return held.ID == worded.ID && held.Command == worded.Command }) {
					wants = append(wants, worded)
				}
			}
		}
	}
	return wants
}

func (a advice) needs(f *rank.Finding, want rulebook.Want) bool {
	listed := func(code v1.Code) bool { return slices.Contains(want.For, code) }
	if want.Symptoms && f.Symptom || listed(f.Code) || slices.ContainsFunc(f.Candidates, listed) {
		return true
	}
	return slices.ContainsFunc(a.book.Rule(f.Code).Case(f.Case).Remedy, func(name string) bool {
		if a.book.Steps[name].Shows != want.Source {
			return false
		}
		_, applies := a.book.Steps[name].Word(f.Values)
		return applies
	})
}
