package rulebook

import (
	"maps"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Reword words every sentence and command of a diagnosis again, from its id and its values as replace
// returns them. Our own words never pass through replace. The caller must own the diagnosis.
func (b *Book) Reword(d *v1.Diagnosis, replace func(name, value string) string) {
	b.reword(d, func(params Params) Params {
		replaced := maps.Clone(params)
		for _, name := range slices.Sorted(maps.Keys(params)) {
			replaced[name] = replace(name, params[name])
		}
		return replaced
	})
}

// Aim makes a diagnosis's commands name the kubeconfigs and contexts in access.
func (b *Book) Aim(d *v1.Diagnosis, access Params) {
	b.reword(d, func(params Params) Params { return Merged(params, access) })
}

func (b *Book) reword(d *v1.Diagnosis, change func(Params) Params) {
	template := func(id string) (string, bool) {
		if own, carried := d.Words[id]; carried {
			return own.EN, true
		}
		text, known := b.Texts[id]
		return text.EN, known
	}
	message := func(m *v1.Message) {
		if text, known := template(m.ID); known {
			m.Text, m.Params, _ = fill(text, change(m.Params), verbatim)
		} else { // from a server of another version, so its words cannot be told from its values
			m.Text, m.Params = change(Params{"text": m.Text})["text"], nil
		}
	}
	reword := func(step *v1.Step) {
		written, known := b.Steps[strings.TrimPrefix(step.ID, stepPrefix)]
		if own, carried := d.Words[step.ID]; carried {
			written, known = Step{Wording: Wording{Text: Text(own)}, StepTraits: StepTraits{Command: d.Words[step.ID+commandSuffix].EN, Where: step.Where}}, true
		}
		if known {
			worded, _ := written.word(step.ID, change(step.Params))
			step.Message, step.Command = worded.Message, worded.Command
		} else {
			message(&step.Message)
			step.Command = change(Params{"command": step.Command})["command"]
		}
	}
	finding := func(f *v1.Finding) {
		summary := v1.Message{Text: f.Summary, ID: f.SummaryID, Params: f.Params}
		if !strings.HasSuffix(f.SummaryID, ".title") {
			message(&summary)
		}
		f.Summary, f.Params = summary.Text, summary.Params
		each(f.Remedy, reword)
	}
	each(d.Findings, finding)
	each(d.Notices, message)
	each(d.Wants, func(want *v1.Want) { reword(&want.Step) })
	if each(d.Next, reword); d.Cause != nil {
		finding(d.Cause)
	}
	if d.Lead() == nil {
		return
	}
	d.Summary = d.Lead().Summary
	if d.Display.Message != "" {
		d.Display.Message = d.Summary
	}
	for i, condition := range d.Conditions {
		if condition.Message != "" {
			d.Conditions[i].Message = d.Summary
		}
	}
}

func each[T any](items []T, change func(*T)) {
	for i := range items {
		change(&items[i])
	}
}
