package report

import (
	"fmt"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Foretell says what a proposal would do. values are the caller's own, such as the names of its files.
func (e Engine) Foretell(snapshot *evidence.Snapshot, proposal evidence.Proposal, values rulebook.Params, now time.Time) *v1.Forecast {
	decision := e.DecideChange(snapshot, proposal, now)
	forecast, values := decision.Forecast, rulebook.Merged(decision.Values, values)
	for i, check := range forecast.Checks {
		forecast.Checks[i].Message = rulebook.Message(check.ID, check.Params)
	}
	for i, cluster := range forecast.Clusters {
		forecast.Clusters[i].Reason = rulebook.English.Say(cluster.ReasonID, nil)
	}
	for i, notice := range forecast.Notices {
		forecast.Notices[i] = rulebook.Message(notice.ID, notice.Params)
	}
	forecast.Steps = []v1.Step{}
	book := e.Rules.OrBuiltin()
	for _, name := range decision.StepNames {
		// Docker installs have a twin of some.
		for _, step := range []rulebook.Step{book.Steps[name], book.Steps[name+".docker"]} {
			if worded, applies := step.Word(values); applies && step.ID != "" {
				forecast.Steps = append(forecast.Steps, worded)
			}
		}
	}
	return &forecast
}

var outcomeColours = map[v1.Outcome]string{v1.LosesContact: red, v1.OutcomeUnknown: yellow, v1.NeedsRedeploy: yellow, v1.MendsItself: cyan, v1.Unaffected: green}

// ByReason groups a forecast's clusters, worst first.
func ByReason(forecast *v1.Forecast) [][]v1.ClusterForecast {
	return lo.PartitionBy(forecast.Clusters, func(cluster v1.ClusterForecast) string { return cluster.ReasonID })
}

// Forecast prints the clusters by outcome, and the steps.
func (p *Printer) Forecast(forecast *v1.Forecast, full bool) string {
	if len(forecast.Checks) > 0 {
		p.heading(2, p.say("forecast.certificate"))
	}
	for _, check := range forecast.Checks {
		if check.Holds {
			p.bullet(p.labelled(p.message(check.Message), p.paint(green, p.say("forecast.yes"))))
		} else {
			p.bullet(p.labelled(p.message(check.Message), p.paint(yellow, p.say("forecast.no"))) + p.aside(p.plain(check.Seen)))
		}
	}
	if p.heading(2, p.say("forecast.atOnce")); len(forecast.Clusters) == 0 {
		p.paragraph(p.say("label.noClusters"))
	}
	for _, group := range ByReason(forecast) {
		var names, missed []string
		for _, cluster := range group {
			names, missed = append(names, p.plain(cluster.DisplayName)+p.paint(faint, p.aside(p.plain(cluster.Name)))), append(missed, cluster.MissedNodes...)
		}
		outcome := p.paint(outcomeColours[group[0].Outcome], p.say("outcome."+string(group[0].Outcome)))
		p.bullet(p.labelled(outcome+p.aside(fmt.Sprint(len(group))), p.say(group[0].ReasonID)))
		if p.wrapped("    ", "    ", p.some(names, full || p.markdown)); len(missed) > 0 {
			p.wrapped("    ", "    ", p.labelled(p.say("forecast.missedNodes"), p.plain(p.some(missed, full || p.markdown))))
		}
	}
	if len(forecast.Steps) > 0 {
		p.heading(2, p.say("forecast.order"))
		p.steps(forecast.Steps)
	}
	p.besides(excerpt{notices: forecast.Notices})
	return p.finish()
}
