package diagnosis

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
)

// An assessment is a diagnosis before its cause is chosen.
type assessment struct {
	// verdict is what the stages alone say.
	verdict v1.Verdict
	stages  []v1.Stage
	stage   string
	since   time.Time
	// blocking explains a Blocked or Disconnected verdict, deepest first. others is the rest.
	blocking, others []v1.Finding
	// errorsBlock makes an Error among the others Blocked, not Degraded: no connection is at stake.
	errorsBlock bool
	suppress    []v1.Code
	notices     []v1.Message
	harmless    []v1.HarmlessLine
	next        []v1.Step
	created     time.Time
}

// blame puts findings in front of those blamed so far.
func (a *assessment) blame(findings []v1.Finding) { a.blocking = slices.Concat(findings, a.blocking) }

func (a *assessment) add(findings ...v1.Finding) { a.others = append(a.others, findings...) }

// mark changes the state of the unfinished stage.
func (a *assessment) mark(state v1.StageState) {
	for i := range a.stages {
		if a.stages[i].Name == a.stage {
			a.stages[i].State = state
		}
	}
}

// conclude chooses the cause and derives everything else from it.
func (a *assessment) conclude() v1.Diagnosis {
	d := v1.Diagnosis{
		Verdict: a.verdict, Stage: a.stage, Since: optionalTime(a.since), Stages: a.stages,
		Notices: a.notices, Harmless: a.harmless, SuppressedCodes: a.suppress,
	}
	others := slices.Clone(a.others)
	slices.SortStableFunc(others, func(x, y v1.Finding) int { return severityRank(x.Severity) - severityRank(y.Severity) })
	blocking := merge(a.blocking)
	d.Findings = merge(slices.Concat(blocking, others))

	// Progressing never has a cause, and neither has a cluster that could not be read.
	eligible := len(blocking)
	open := a.verdict == v1.Healthy || a.errorsBlock
	if open {
		eligible = len(d.Findings)
	}
	cause := -1
	for i := range d.Findings {
		f := &d.Findings[i]
		f.Suppressed = slices.Contains(a.suppress, f.Code)
		if cause < 0 && i < eligible && !f.Suppressed && f.Severity != v1.Info {
			cause = i
		}
	}
	if cause >= 0 {
		chosen := d.Findings[cause]
		d.Cause, d.Findings = &chosen, slices.Delete(d.Findings, cause, cause+1)
		if open && a.errorsBlock && chosen.Severity == v1.Error {
			d.Verdict = v1.Blocked
		} else if open {
			d.Verdict = v1.Degraded
		}
	} else if d.Verdict == v1.Unknown {
		d.Next = a.next
	}
	d.Findings = d.Findings[:min(len(d.Findings), maxFindings)]
	a.summarise(&d)
	return d
}

// merge folds findings that say the same, from whichever sources, into the first of them.
func merge(findings []v1.Finding) []v1.Finding {
	merged := make([]v1.Finding, 0, len(findings))
	for _, f := range findings {
		i := slices.IndexFunc(merged, func(m v1.Finding) bool {
			return m.Code == f.Code && (len(m.Affected) == 0 || len(f.Affected) == 0 || m.Summary == f.Summary)
		})
		if i < 0 {
			merged = append(merged, f)
			continue
		}
		first := &merged[i]
		for _, seen := range f.Evidence {
			same := func(e v1.Evidence) bool { return e.Seen == seen.Seen && e.Field == seen.Field && e.File == seen.File }
			if len(first.Evidence) < maxEvidence && !slices.ContainsFunc(first.Evidence, same) {
				first.Evidence = append(slices.Clip(first.Evidence), seen) // platform findings are shared
			}
		}
		if confidenceRank(f.Confidence) < confidenceRank(first.Confidence) && f.Severity == first.Severity {
			first.Confidence = f.Confidence
		}
	}
	return merged
}

func (a *assessment) summarise(d *v1.Diagnosis) {
	d.Summary = catalogue.English.SummaryOf(d)
	d.Display = v1.Display{
		State:         strings.ToLower(string(d.Verdict)),
		Error:         d.Verdict == v1.Blocked || d.Verdict == v1.Disconnected,
		Transitioning: d.Verdict == v1.Progressing,
	}
	// Rancher's UI paints any condition with a message as trouble.
	ready := metav1.Condition{Type: "Ready", Status: metav1.ConditionTrue, Reason: string(d.Verdict)}
	if d.Verdict != v1.Healthy {
		ready.Status, ready.Message, d.Display.Message = metav1.ConditionFalse, d.Summary, d.Summary
	}
	if d.Verdict == v1.Unknown {
		ready.Status = metav1.ConditionUnknown
	}
	// Taken from the objects, never from the clock, so that replicas agree.
	if since := optionalTime(latest(a.since, a.created)); since != nil {
		ready.LastTransitionTime = *since
		d.Conditions = []metav1.Condition{ready}
	}
}

// reopen turns a diagnosis back into an assessment, so that more evidence can join it.
func reopen(d *v1.Diagnosis) *assessment {
	d = d.DeepCopy()
	a := &assessment{verdict: d.Verdict, stages: d.Stages, stage: d.Stage, suppress: d.SuppressedCodes, notices: d.Notices}
	if d.Since != nil {
		a.since = d.Since.Time
	}
	if ready := meta.FindStatusCondition(d.Conditions, "Ready"); ready != nil {
		a.created = ready.LastTransitionTime.Time
	}
	for _, f := range d.AllFindings() {
		if d.Cause != nil && d.Verdict != v1.Degraded && (len(a.blocking) == 0 || hasCode(a.blocking, f.CausedBy)) {
			a.blocking = append(a.blocking, f)
		} else {
			a.add(f)
		}
	}
	if d.Verdict == v1.Degraded {
		a.verdict = v1.Healthy
	}
	return a
}

// Failed is the diagnosis of a cluster whose rules could not be run.
func Failed() v1.Diagnosis {
	a := assessment{verdict: v1.Unknown, stages: []v1.Stage{}, notices: []v1.Message{notice("ruleFailed", nil)}}
	return a.conclude()
}
