package report

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/rank"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Status words a decision.
func (e Engine) Status(decision assess.Decision) v1.Diagnosis {
	book := e.Rules.OrBuiltin()
	d := v1.Diagnosis{
		Verdict: decision.Verdict, Stage: decision.Stage, Since: fault.OptionalTime(decision.Since), SuppressedCodes: decision.Suppress,
		Stages: make([]v1.Stage, len(decision.Stages)), Findings: make([]v1.Finding, len(decision.Findings)), Unexplained: decision.Unexplained,
	}
	for i, stage := range decision.Stages {
		stage.Message = rulebook.English.Say("stage."+stage.Name, nil)
		d.Stages[i] = stage
	}
	for _, notice := range decision.Notices {
		d.Notices = append(d.Notices, rulebook.Message(notice.ID, notice.Params))
	}
	for _, line := range decision.Harmless {
		line.Reason = rulebook.Message(line.Reason.ID, nil)
		d.Harmless = append(d.Harmless, line)
	}
	advice := advice{book, decision.Given}
	for i := range decision.Findings {
		d.Findings[i] = advice.finding(&decision.Findings[i])
	}
	if decision.Cause != nil {
		d.Cause = new(advice.finding(decision.Cause))
		d.Cause.Remedy = advice.led(d.Cause.Remedy, d.Findings)
	} else if d.Verdict == v1.Unknown {
		if d.Lead() != nil && len(d.Unexplained) == 0 { // all is explained, so there is nothing to look for
			decision.Next = nil
		}
		d.Next = advice.next(d.Findings, decision.Next, decision.Values)
	}
	d.Wants = advice.wants(&decision)
	var codes []v1.Code
	for _, f := range d.AllFindings() {
		codes = append(append(codes, f.Code), f.Candidates...)
	}
	d.Words = book.CustomWords(codes...)
	summarise(&d, fault.OptionalTime(decision.Began))
	return d
}

func (a advice) finding(f *rank.Finding) v1.Finding {
	rule := a.book.Rule(f.Code)
	c := rule.Case(f.Case)
	summary := rule.Summary(c, f.Values)
	finding := v1.Finding{
		Code: f.Code, Case: c.ID, Severity: f.Severity, Confidence: f.Confidence, Symptom: f.Symptom,
		Summary: summary.Text, SummaryID: summary.ID, Params: summary.Params, Evidence: f.Evidence, Remedy: a.remedy(f, c.Remedy),
		CausedBy: f.CausedBy, Candidates: f.Candidates, Count: f.Count, Affected: f.Affected, Suppressed: f.Suppressed,
		FirstSeen: fault.OptionalTime(f.FirstSeen), LastSeen: fault.OptionalTime(f.LastSeen),
	}
	finding.MoreEvidence, finding.MoreAffected = f.MoreEvidence, f.MoreAffected
	if hosts := f.Naming(f.Subject.Hosts); len(f.Affected) == 0 && len(hosts.Affected) > 0 {
		finding.Affected, finding.MoreAffected = hosts.Affected, hosts.MoreAffected
	}
	if len(f.Evidence) == 0 { // it is in Rancher's own log, which this reader may not see
		platform := &v1.ObjectReference{Group: v1.SchemeGroupVersion.Group, Kind: "PlatformDiagnostic", Name: v1.PlatformName}
		finding.Evidence = []v1.Evidence{{Object: platform, Field: "status", Seen: rulebook.English.Say("evidence.inPlatform", nil)}}
	}
	return finding
}

func summarise(d *v1.Diagnosis, began *metav1.Time) {
	d.Summary = rulebook.English.SummaryOf(d)
	d.Display = v1.Display{
		State:         strings.ToLower(string(d.Verdict)),
		Error:         slices.Contains([]v1.Verdict{v1.Blocked, v1.Disconnected}, d.Verdict),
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
	if began != nil {
		ready.LastTransitionTime = *began
		d.Conditions = []metav1.Condition{ready}
	}
}
