package report

import (
	"reflect"
	"slices"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// An excerpt is what is shown of a diagnosis, besides its cause and steps.
type excerpt struct {
	evidence    []v1.Evidence
	findings    []v1.Finding
	unexplained []v1.UnexplainedLine
	harmless    []v1.HarmlessLine
	notices     []v1.Message
}

// leads reports whether a finding is printed in the cause's place.
func leads(d *v1.Diagnosis, f *v1.Finding) bool {
	return d.Cause == nil && d.Lead() != nil && d.Lead().Code == f.Code
}

func whole(d *v1.Diagnosis) excerpt {
	e := excerpt{unexplained: d.Unexplained, harmless: d.Harmless, notices: d.Notices}
	e.findings = keep(d.Findings, len(d.Findings), func(f v1.Finding) bool { return !leads(d, &f) })
	if lead := d.Lead(); lead != nil {
		e.evidence = lead.Evidence
	}
	return e
}

// routine are the notices that most inputs have. They matter only where no answer was found.
var routine = []string{"notice.behindUnseen", "notice.notCollected", "notice.notInstalled", "notice.notProbed", "notice.overflowed", "notice.history", "notice.agentElsewhere"}

// shortOf keeps what bears on the answer: errors that no rule explains only while the cause is open,
// and harmless lines only where they are the answer.
func shortOf(d *v1.Diagnosis) excerpt {
	all, none := whole(d), d.Lead() == nil
	open := none || d.Lead().Symptom || d.Lead().Confidence == v1.Possible
	return excerpt{
		evidence: lo.Take(all.evidence, few),
		findings: keep(all.findings, few, func(f v1.Finding) bool {
			return f.Suppressed || f.CausedBy == "" && (none || f.Severity != v1.Info && f.Confidence != v1.Possible && !f.Symptom)
		}),
		unexplained: keep(all.unexplained, few, func(l v1.UnexplainedLine) bool { return l.Fatal || open && d.Verdict != v1.Healthy }),
		harmless:    keep(all.harmless, few, func(v1.HarmlessLine) bool { return none && d.Verdict != v1.Healthy }),
		notices: keep(all.notices, len(all.notices), func(m v1.Message) bool {
			return none && d.Verdict == v1.Unknown || !slices.Contains(routine, m.ID)
		}),
	}
}

func (e excerpt) without(shown excerpt) excerpt {
	return excerpt{
		except(e.evidence, shown.evidence), except(e.findings, shown.findings), except(e.unexplained, shown.unexplained),
		except(e.harmless, shown.harmless), except(e.notices, shown.notices),
	}
}

func keep[T any](items []T, most int, wanted func(T) bool) []T {
	return lo.TakeFilter(items, most, func(item T, _ int) bool { return wanted(item) })
}

func except[T any](items, shown []T) []T {
	return keep(items, len(items), func(item T) bool {
		return !slices.ContainsFunc(shown, func(other T) bool { return reflect.DeepEqual(item, other) })
	})
}
