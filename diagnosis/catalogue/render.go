package catalogue

import (
	"maps"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Finding words a finding in English. Steps marked "each" are repeated for every one of items.
func Finding(code v1.Code, params Params, items ...Params) v1.Finding {
	entry := loaded().entries[code]
	finding := v1.Finding{Code: code, Severity: entry.Severity, Summary: entry.Title.EN + ".", SummaryID: string(code) + ".title"}
	for n, summary := range entry.Summaries {
		if text, used, complete := fill(summary.EN, params, verbatim); complete && summary.allowed(params) {
			finding.Summary, finding.SummaryID, finding.Params = text, summaryID(code, n), used
			break
		}
	}
	for _, name := range entry.Remedy {
		if !loaded().steps[name].Each {
			finding.Remedy = append(finding.Remedy, Remedy(params, name)...)
			continue
		}
		for _, item := range items {
			merged := Params{}
			maps.Copy(merged, params)
			maps.Copy(merged, item)
			finding.Remedy = append(finding.Remedy, Remedy(merged, name)...)
		}
	}
	return finding
}

// Remedy words those of the named steps that apply.
func Remedy(params Params, names ...string) (steps []v1.Step) {
	for _, name := range names {
		step := loaded().steps[name]
		if !step.allowed(params) {
			continue
		}
		text, used, textComplete := fill(step.EN, params, verbatim)
		command, _, commandComplete := fill(step.Command, params, Quote)
		if textComplete && commandComplete {
			steps = append(steps, v1.Step{
				Message: v1.Message{Text: text, ID: stepID(name), Params: used},
				Command: command, Where: step.Where, Destructive: step.Destructive,
			})
		}
	}
	return steps
}

// Message words any other sentence in English.
func Message(id string, params Params) v1.Message {
	text, used, _ := fill(loaded().texts[id].EN, params, verbatim)
	return v1.Message{Text: text, ID: id, Params: used}
}

// Say words a sentence in a language.
func (l Language) Say(id string, params Params) string {
	text, _, _ := fill(loaded().texts[id].In(l), params, verbatim)
	return text
}

// SummaryOf words a diagnosis's summary in a language.
func (l Language) SummaryOf(d *v1.Diagnosis) string {
	switch {
	case d.Cause != nil:
		return l.Say(d.Cause.SummaryID, d.Cause.Params)
	case d.Verdict.Wrong():
		return l.Say("summary.Suppressed", nil)
	}
	return l.Say("summary."+string(d.Verdict), nil)
}
