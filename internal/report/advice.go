package report

import (
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/rank"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// advice chooses and words the steps of one diagnosis.
type advice struct {
	book *rulebook.Book
	// given are the sources whose output is in the evidence.
	given []string
}

func (a advice) remedy(f *rank.Finding, names []string) []v1.Step {
	if f.Follows { // it ends with its cause, so nothing is destroyed for it
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return a.book.Steps[name].Destructive })
	}
	steps := a.steps(names, f.Values, f.Items)
	if len(steps) == 0 && !f.Follows { // every one was for Linux
		return a.steps([]string{"windowsEvents"}, f.Values, nil)
	}
	return steps
}

// steps words those that apply. It leaves out any that fetch what was given, unless no other would remain.
func (a advice) steps(names []string, values rulebook.Params, items []rulebook.Params) []v1.Step {
	if steps := a.worded(names, values, items, a.given); len(steps) > 0 {
		return steps
	}
	return a.worded(names, values, items, nil)
}

func (a advice) worded(names []string, values rulebook.Params, items []rulebook.Params, given []string) (steps []v1.Step) {
	// offered says that some step of the present choice is shown, to which the next can be an alternative.
	offered := false
	for i, name := range names {
		step, each := a.book.StepFor(name, values), []rulebook.Params{values}
		if offered = offered && step.Alternative; slices.Contains(names[:i], name) || step.Shows != "" && slices.Contains(given, step.Shows) {
			continue
		}
		if step.Each && len(items) > 0 {
			each = nil
			for _, item := range items {
				each = append(each, rulebook.Merged(values, item))
			}
		}
		for _, values := range each {
			if worded, applies := step.Word(values); applies {
				worded.Alternative, offered = worded.Alternative && offered, true
				steps = append(steps, worded)
			}
		}
	}
	return steps
}

// led puts before the cause's steps those of other findings that must come before all others.
func (a advice) led(steps []v1.Step, others []v1.Finding) []v1.Step {
	for _, f := range others {
		for _, step := range f.Remedy {
			if !f.Suppressed && a.book.Steps[strings.TrimPrefix(step.ID, "step.")].Leads {
				steps = slices.Insert(steps, 0, step)
			}
		}
	}
	return steps
}

// next puts what a finding advises before any generic step: it may be the whole answer.
func (a advice) next(findings []v1.Finding, names []string, values rulebook.Params) (steps []v1.Step) {
	for _, f := range findings {
		if !f.Suppressed && f.Severity == v1.Info {
			steps = append(steps, f.Remedy...)
		}
	}
	return append(steps, a.steps(names, values, nil)...)
}
