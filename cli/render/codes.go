package render

import (
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Codes lists every code. As Markdown it describes each, and is the reference page in docs.
func (p *Printer) Codes() string {
	for _, area := range catalogue.Areas() {
		p.heading(2, area.Title.In(p.language))
		var rows [][]cell
		for i := range area.Codes {
			entry := &area.Codes[i]
			if p.markdown {
				p.code(entry)
			}
			rows = append(rows, []cell{{text: string(entry.Code)}, {text: p.say("severity." + string(entry.Severity))}, {text: entry.Title.In(p.language)}})
		}
		if !p.markdown {
			p.table([]string{p.say("label.code"), p.say("label.severity"), p.say("label.meaning")}, rows)
		}
	}
	return p.finish()
}

// Code describes one code.
func (p *Printer) Code(entry *catalogue.Entry) string {
	p.code(entry)
	return p.finish()
}

func (p *Printer) code(entry *catalogue.Entry) {
	p.heading(3, string(entry.Code))
	p.paragraph(p.paint(bold, p.plain(entry.Title.In(p.language))) + " (" + p.say("severity."+string(entry.Severity)) + ")")
	p.paragraph(p.plain(entry.Explanation.In(p.language)))
	var steps []v1.Step
	for i, step := range entry.Steps() {
		steps = append(steps, v1.Step{
			Message: v1.Message{ID: "step." + entry.Remedy[i]}, Command: catalogue.Generic(step.Command), Where: step.Where, Destructive: step.Destructive,
		})
	}
	if !p.markdown {
		p.heading(3, p.say("label.remedy"))
	}
	p.steps(steps)
}
