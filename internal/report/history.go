package report

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// maxTimeline is how many transitions a terminal shows. A ticket gets them all.
const maxTimeline = 12

func stamp(t metav1.Time) string { return t.UTC().Format(time.RFC3339) }

// timeline prints a cluster's transitions, oldest first, each with how long it lasted.
func (p *Printer) timeline(history []v1.Transition) {
	if len(history) == 0 {
		return
	}
	p.heading(3, p.say("ui.history"))
	if earlier := len(history) - maxTimeline; earlier > 0 && !p.markdown {
		p.paragraph(p.language.Say("cli.earlier", rulebook.Params{"count": strconv.Itoa(earlier)}))
		history = history[earlier:]
	}
	for i, transition := range history {
		text := strings.TrimSpace(stamp(transition.Time) + "  " + p.verdict(transition.Verdict) + "  " + p.plain(string(transition.Code)))
		if i+1 < len(history) {
			text += "  " + p.paint(faint, strings.TrimSpace(p.aside(duration.HumanDuration(history[i+1].Time.Sub(transition.Time.Time)))))
		}
		p.bullet(text)
	}
}

// incidents spells out those that go on, and gives a line to each that is over.
func (p *Printer) incidents(incidents []v1.Incident) {
	for _, incident := range incidents {
		summary := p.language.Say("ui.incident.summary", rulebook.Params{"count": strconv.Itoa(incident.Count), "time": stamp(incident.Time)})
		if incident.EndTime != nil {
			p.line(p.plain(string(incident.Code)), ": ", summary, " ", p.language.Say("cli.incident.ended", rulebook.Params{"time": stamp(*incident.EndTime)}), "\n")
			continue
		}
		ongoing := p.language.Say("ui.incident.ongoing", rulebook.Params{"count": strconv.Itoa(incident.Ongoing)})
		p.line(p.paint(red, p.plain(string(incident.Code))), ": ", summary, " ", ongoing)
		for _, change := range incident.Changes {
			p.bullet(p.labelled(p.say("ui.incident.changes"), p.change(change)))
		}
		if len(incident.SharedLabels) > 0 {
			p.bullet(p.labelled(p.say("ui.incident.labels"), p.literal(labels.Set(incident.SharedLabels).String())))
		}
		away := strings.TrimSpace(p.plain(strings.Join(incident.Away, ", ")) + " " + p.more(incident.Ongoing-len(incident.Away)))
		p.bullet(p.labelled(p.say("cli.incident.away"), away))
		p.bullet(p.labelled(p.say("cli.incident.select"), p.literal("rancher-diagnostics diagnose -l "+v1.IncidentLabelPrefix+incident.ID+"="+string(v1.MemberAway))) + "\n")
	}
}

func (p *Printer) changes(changes []v1.Change) {
	if len(changes) > 0 {
		p.heading(3, p.say("cli.changes"))
	}
	for _, change := range changes {
		p.bullet(p.change(change))
	}
}

func (p *Printer) change(change v1.Change) string {
	notSet := p.say("cli.notSet")
	return p.message(v1.Message{ID: "ui.incident.change", Params: rulebook.Params{
		"subject": string(change.Subject), "from": cmp.Or(change.From, notSet), "to": cmp.Or(change.To, notSet), "time": stamp(change.Time),
	}})
}
