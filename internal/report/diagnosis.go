package report

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// few is how many lines of evidence, other findings, errors or notices the short answer has.
const few = 3

// diagnosis prints the short answer, and the rest on request. In Markdown the rest is folded.
func (p *Printer) diagnosis(title string, d *v1.Diagnosis, view View, history func()) {
	if p.words = d.Words; p.markdown {
		p.heading(2, p.labelled(p.plain(title), p.say("verdict."+string(d.Verdict))))
	} else {
		p.line()
		p.wrapped("", "", p.labelled(p.paint(bold, p.plain(title)), p.verdict(d.Verdict)))
	}
	shown := shortOf(d)
	// What has passed is the proof of a Healthy verdict.
	checklist := view.Full || view.Checklist || d.Verdict == v1.Healthy
	if checklist {
		p.stages(d, view.Now)
	} else {
		p.stuckAt(d, view.Now)
	}
	if view.Full {
		shown = whole(d)
	}
	p.cause(d, shown.evidence)
	p.others(d, shown, view.Full)
	p.besides(shown)
	if !view.Full && !p.markdown {
		if rest := whole(d).without(shown); len(rest.evidence)+len(rest.findings)+len(rest.unexplained)+len(rest.harmless)+len(rest.notices) > 0 {
			p.line()
			p.wrapped("", "", p.paint(faint, p.say("label.detailsHint")))
		}
		return
	}
	if !view.Full {
		defer p.fold(p.say("label.details"))()
		rest := whole(d).without(shown)
		p.evidence(rest.evidence)
		p.others(d, excerpt{findings: slices.DeleteFunc(slices.Clone(d.Findings), func(f v1.Finding) bool { return leads(d, &f) })}, true)
		p.besides(rest)
	}
	if !checklist {
		p.stages(d, view.Now)
	}
	history()
}

func (p *Printer) cause(d *v1.Diagnosis, evidence []v1.Evidence) {
	if d.Cause == nil {
		p.line()
		p.paragraph(p.plain(p.language.SummaryOf(d)))
		if lead := d.Lead(); lead != nil {
			p.evidence(evidence)
		}
		p.remedy(d.Next)
		return
	}
	label := "label.cause"
	switch {
	case d.Cause.Symptom:
		label = "label.symptomOnly"
	case d.Cause.Confidence == v1.Possible:
		label = "label.possibleCause"
	}
	p.heading(3, p.labelled(p.say(label), p.title(d.Cause)))
	p.details(d.Cause)
	p.evidence(evidence)
	p.leftOut(len(d.Cause.Evidence) - len(evidence) + d.Cause.MoreEvidence)
	p.remedy(d.Cause.Remedy)
	p.candidates(d.Cause)
}

var stageMarks = map[v1.StageState]cell{
	v1.StagePassed:     {"✓", green},
	v1.StageWaiting:    {"…", cyan},
	v1.StageFailed:     {"✗", red},
	v1.StageUnknown:    {"?", yellow},
	v1.StageNotReached: {"·", faint},
}

// stuckAt is the list of stages in one line.
func (p *Printer) stuckAt(d *v1.Diagnosis, now time.Time) {
	stage, _ := lo.Find(d.Stages, func(s v1.Stage) bool { return s.Name == d.Stage })
	if stage.State != v1.StageFailed && stage.State != v1.StageWaiting {
		return
	}
	label := p.say("label.at" + string(stage.State))
	if since := age(lo.FromPtr(d.Since).Time, now); since != "" {
		label += p.aside(p.language.Say("label.duration", rulebook.Params{"duration": since}))
	}
	p.paragraph(p.labelled(label, p.say("stage."+d.Stage)))
}

func (p *Printer) stages(d *v1.Diagnosis, now time.Time) {
	if len(d.Stages) > 0 {
		p.line()
	}
	for _, stage := range d.Stages {
		mark := stageMarks[stage.State]
		text := p.paint(mark.colour, mark.text) + " " + p.say("stage."+stage.Name)
		if stage.State != v1.StagePassed && stage.State != v1.StageNotReached {
			notes := []string{p.say("state." + string(stage.State))}
			if since := age(lo.FromPtr(d.Since).Time, now); stage.Name == d.Stage && since != "" {
				notes = append(notes, p.language.Say("label.duration", rulebook.Params{"duration": since}))
			}
			text += p.aside(p.paint(mark.colour, p.clauses(notes...)))
		}
		if p.markdown {
			p.bullet(text)
		} else {
			p.paragraph(text)
		}
	}
}
