package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func (p *Printer) title(f *v1.Finding) string {
	var notes []string
	if f.Severity != v1.Error {
		notes = append(notes, p.say("severity."+string(f.Severity)))
	}
	// Being sure of a symptom says nothing of the candidates beneath it.
	if !f.Symptom {
		notes = append(notes, p.say("confidence."+string(f.Confidence)))
	}
	if f.Suppressed {
		notes = append(notes, p.say("label.suppressed"))
	}
	return string(f.Code) + p.aside(notes...)
}

func (p *Printer) summary(f *v1.Finding) string {
	return p.message(v1.Message{Text: f.Summary, ID: f.SummaryID, Params: f.Params})
}

func (p *Printer) details(f *v1.Finding) {
	p.paragraph(p.summary(f))
	var notes []string
	if len(f.Affected) > 0 && !strings.Contains(f.Summary, f.Affected[0]) {
		notes = append(notes, p.labelled(p.say("label.affected"), strings.TrimSpace(p.plain(p.list(f.Affected...))+" "+p.more(f.MoreAffected))))
	}
	if between := p.between(f.FirstSeen, f.LastSeen, f.Count); between != "" {
		notes = append(notes, p.language.Say("label.times", rulebook.Params{"count": strconv.Itoa(f.Count)}), between)
	}
	if len(notes) > 0 {
		p.paragraph(p.paint(faint, p.clauses(notes...)))
	}
}

func (p *Printer) between(first, last *metav1.Time, count int) string {
	if first == nil || last == nil || count < 2 || first.Equal(last) {
		return ""
	}
	return p.language.Say("label.between", rulebook.Params{"first": stamp(*first), "last": stamp(*last)})
}

func (p *Printer) candidates(f *v1.Finding) {
	if len(f.Candidates) > 0 {
		p.heading(3, p.say("label.candidates"))
	}
	for _, code := range f.Candidates {
		p.bullet(p.message(v1.Message{ID: string(code) + ".title"}) + p.paint(faint, p.aside(p.plain(string(code)))))
	}
}

func (p *Printer) place(e v1.Evidence) string {
	switch {
	case e.File != "":
		return fmt.Sprintf("%s:%d", e.File, e.Line)
	case e.Object == nil:
		return e.Field
	}
	o := e.Object
	place := strings.TrimSpace(strings.TrimSuffix(o.Kind+"."+o.Group, ".") + " " + strings.Trim(o.Namespace+"/"+o.Name, "/"))
	if o.Downstream {
		place += p.aside(p.say("label.downstream"))
	}
	return strings.TrimSuffix(place+" "+e.Field, " ")
}

func (p *Printer) evidence(all []v1.Evidence) {
	if len(all) > 0 {
		p.heading(3, p.say("label.evidence"))
		p.quote(all...)
	}
}

func (p *Printer) quote(all ...v1.Evidence) {
	for _, e := range all {
		p.bullet(p.paint(faint, p.plain(p.place(e))+":") + " " + p.literal(e.Seen))
	}
}

func (p *Printer) leftOut(count int) {
	if count > 0 {
		p.bullet(p.paint(faint, p.more(count)))
	}
}

func (p *Printer) remedy(steps []v1.Step) {
	if len(steps) > 0 {
		p.heading(3, p.say("label.remedy"))
		p.steps(steps)
	}
}

// steps begins each with where to carry it out. An alternative shares the number of the step before it.
func (p *Printer) steps(steps []v1.Step) {
	number := 0
	for i, step := range steps {
		var before []string
		if step.Where != "" {
			before = append(before, p.paint(bold, p.say("place."+string(step.Where))))
		}
		if step.Destructive {
			before = append(before, p.paint(red, p.say("label.destructive")))
		}
		text := p.message(step.Message)
		if len(before) > 0 {
			text = p.labelled(p.clauses(before...), text)
		}
		instead := step.Alternative && i > 0
		if !instead {
			number++
		}
		switch {
		case p.markdown && instead:
			p.line("\n   *", p.say("label.or"), "* ", text)
		case p.markdown:
			p.line("1. ", text) // Markdown numbers them, and keeps one indent past 9
		case instead:
			p.wrapped("  "+p.say("label.or")+" ", "     ", text)
		default:
			p.wrapped(fmt.Sprintf("%3d. ", number), "     ", text)
		}
		if step.Command != "" {
			p.command(step.Command)
		}
	}
}

// others gives consequences a line each. A fault that stands alone has its first step, or in full all its evidence and steps.
func (p *Printer) others(d *v1.Diagnosis, shown excerpt, full bool) {
	follows := func(f v1.Finding) bool { return f.CausedBy != "" && d.Cause != nil }
	if slices.ContainsFunc(shown.findings, follows) {
		p.heading(3, p.say("label.consequences"))
	}
	for _, f := range shown.findings {
		if follows(f) {
			p.bullet(p.labelled(p.title(&f)+" ← "+string(f.CausedBy), p.summary(&f)))
		}
	}
	for _, f := range slices.DeleteFunc(slices.Clone(shown.findings), follows) {
		p.heading(3, p.labelled(p.say("label.also"), p.title(&f)))
		if p.details(&f); full {
			p.quote(f.Evidence...)
			p.leftOut(f.MoreEvidence)
		} else {
			f.Remedy = f.Remedy[:min(len(f.Remedy), 1)]
		}
		if p.markdown {
			p.line()
		}
		if !f.Suppressed && (full || f.Severity == v1.Error) {
			p.steps(f.Remedy)
		}
	}
}

// besides prints what is no finding.
func (p *Printer) besides(shown excerpt) {
	const longestHarmless = 150
	if len(shown.unexplained) > 0 {
		p.heading(3, p.say("label.unexplained"))
	}
	for _, line := range shown.unexplained {
		notes := []string{p.plain(line.Source), times(line.Count), p.between(line.FirstSeen, line.LastSeen, line.Count)}
		if line.Fatal {
			notes = append(notes, p.paint(red, p.say("label.fatal")))
		}
		p.bullet(p.paint(faint, p.plain(p.place(line.Example))+p.aside(notes...)+":") + " " + p.literal(line.Example.Seen))
	}
	if len(shown.harmless) > 0 {
		p.heading(3, p.say("label.harmless"))
	}
	for _, line := range shown.harmless {
		p.bullet(p.message(line.Reason) + p.aside(p.plain(p.place(line.Example)), times(line.Count)))
		p.wrapped("    ", "    ", p.paint(faint, p.literal(redact.Shorten(line.Example.Seen, longestHarmless))))
	}
	if len(shown.notices) > 0 {
		p.heading(3, p.say("label.notices"))
	}
	for _, notice := range shown.notices {
		p.bullet(p.message(notice))
	}
}

func times(count int) string {
	if count < 2 {
		return ""
	}
	return "×" + strconv.Itoa(count)
}
