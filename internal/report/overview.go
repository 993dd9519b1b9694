package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/duration"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// overview prints the fleet on one screen: the totals, what is new, and a group for each cause.
func (p *Printer) overview(answer *Answer, view View) {
	clusters := answer.Clusters
	switch {
	case len(clusters) > 0:
		p.headline(p.Totals(clusters))
	case view.Filtered:
		p.headline(p.say("cli.noMatch"))
	default:
		p.headline(p.say("label.noClusters"))
	}
	withHints := !view.Details && !p.markdown
	if answer.Platform != nil {
		status := &answer.Platform.Status.Diagnosis
		p.headline(p.labelled(p.plain(p.platformTitle(answer.Platform)), p.verdict(status.Verdict)))
		if status.Verdict != v1.Healthy {
			p.paragraph(p.plain(p.language.SummaryOf(status)))
		}
		if withHints && status.Verdict != v1.Healthy {
			p.paragraph(p.language.Say("label.platformHint", rulebook.Params{"command": "rancher-diagnostics diagnose --platform"}))
		}
	}
	// Where everything is new, the groups say it all.
	if news := News(clusters, view.Now); len(news) > 0 && len(news) < len(unwell(clusters)) {
		p.heading(2, p.say("cli.news"))
		p.clusterTable(news[:min(len(news), mostListed)], View{Now: view.Now})
		if more := len(news) - mostListed; more > 0 {
			p.line("\n", p.more(more))
		}
	}
	if !view.All {
		clusters = unwell(clusters)
	}
	groups := Groups(clusters, view.GroupBy)
	for _, group := range groups {
		p.group(group, view, view.Full || p.markdown || len(groups) == 1)
	}
	if withHints && len(groups) > 0 && groups[0].Verdict != v1.Healthy {
		p.line()
		p.wrapped("", "", p.plain(p.language.Say("label.detailHint", rulebook.Params{"command": "rancher-diagnostics diagnose " + rulebook.Quote(groups[0].Clusters[0].Name)})))
		if len(groups) > 1 && !view.Full {
			p.wrapped("", "", p.say("cli.groupHint"))
		}
	}
}

// mostListed is how many clusters a terminal names under one heading, unless all were asked for.
const mostListed = 8

func (p *Printer) headline(text string) {
	if p.wrapped("", "", text); p.markdown {
		p.line()
	}
}

func (p *Printer) more(count int) string {
	if count == 0 {
		return ""
	}
	return p.language.Say("label.more", rulebook.Params{"count": strconv.Itoa(count)})
}

func (p *Printer) group(g *Group, view View, whole bool) {
	p.words = g.Clusters[0].Status.Words
	byLabel, title := view.GroupBy != "" && view.GroupBy != ByCause, p.say("verdict."+string(g.Verdict))
	switch {
	case byLabel:
		title = p.plain(view.GroupBy + "=" + cmp.Or(g.Value, p.say("cli.notSet")))
	case g.Cause != nil:
		title = p.labelled(strings.TrimSuffix(string(g.Cause.Code)+"/"+p.plain(g.Cause.Case), "/"+rulebook.General), p.message(v1.Message{ID: string(g.Cause.Code) + ".title"}))
	}
	p.heading(2, title+p.aside(p.verdicts(g.Clusters)))
	if byLabel || view.Wide || len(view.Labels) > 0 {
		p.clusterTable(g.Clusters, view)
	} else {
		p.names(g.Clusters, view.Now, whole || view.All)
	}
	if whole && g.Cause != nil && !view.Details {
		p.line()
		p.steps(g.Remedy())
	}
}

func (p *Printer) names(clusters []*v1.ClusterDiagnostic, now time.Time, all bool) {
	var names []string
	for _, c := range clusters {
		id := lo.Ternary(c.Name == c.Status.DisplayName, "", c.Name)
		names = append(names, p.plain(c.Status.DisplayName)+p.paint(faint, p.aside(p.plain(id), age(since(c), now))))
	}
	p.paragraph(p.some(names, all))
}

// some lists the first few names, or all.
func (p *Printer) some(names []string, all bool) string {
	if all || len(names) <= mostListed {
		return p.list(names...)
	}
	return p.list(names[:mostListed]...) + " " + p.more(len(names)-mostListed)
}

func (p *Printer) clusterTable(clusters []*v1.ClusterDiagnostic, view View) {
	header := []string{"label.name", "label.displayName", "label.flow", "label.verdict", "label.stage", "label.cause", "cli.since"}
	if view.Wide {
		header = append(header, "cli.confidence", "label.findings", "cli.summary")
	}
	for i, id := range header {
		header[i] = p.say(id)
	}
	var rows [][]cell
	for _, c := range clusters {
		s := &c.Status
		row := []cell{
			{text: c.Name}, {text: s.DisplayName}, {text: p.say("flow." + string(s.Flow))},
			{p.say("verdict." + string(s.Verdict)), verdictColour(s.Verdict)},
			orDash(s.Stage), orDash(string(s.CauseCode())), orDash(age(since(c), view.Now)),
		}
		if view.Wide {
			row = append(row, p.wideCells(&s.Diagnosis)...)
		}
		for _, label := range view.Labels {
			row = append(row, orDash(c.Labels[label]))
		}
		rows = append(rows, row)
	}
	p.table(append(header, view.Labels...), rows)
}

func (p *Printer) wideCells(d *v1.Diagnosis) []cell {
	var confidence string
	if d.Cause != nil {
		confidence = p.say("confidence." + string(d.Cause.Confidence))
	}
	codes := lo.UniqMap(d.Findings, func(f v1.Finding, _ int) string { return string(f.Code) })
	return []cell{orDash(confidence), orDash(strings.Join(codes, ",")), orDash(p.language.SummaryOf(d))}
}

func orDash(text string) cell { return cell{text: cmp.Or(text, "-")} }

// since is when the wait at the unfinished stage began, or else when the verdict last changed.
func since(c *v1.ClusterDiagnostic) time.Time {
	if c.Status.Since != nil {
		return c.Status.Since.Time
	}
	return Changed(c)
}

func age(start, now time.Time) string {
	if start.IsZero() || start.After(now) {
		return ""
	}
	return duration.HumanDuration(now.Sub(start))
}

// Totals counts clusters by their verdicts, in one line.
func (p *Printer) Totals(clusters []*v1.ClusterDiagnostic) string {
	return p.language.Say("cli.totals", rulebook.Params{"count": strconv.Itoa(len(clusters)), "verdicts": p.verdicts(clusters)})
}

func (p *Printer) verdicts(clusters []*v1.ClusterDiagnostic) string {
	counts := countVerdicts(clusters)
	var parts []string
	for _, verdict := range v1.Verdicts() {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprint(p.say("verdict."+string(verdict)), " ", counts[verdict]))
		}
	}
	return p.clauses(parts...)
}
