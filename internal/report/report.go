package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// View chooses how much of a report is shown.
type View struct {
	Now time.Time
	// Table lists the clusters. Details adds whole diagnoses; with Table, only the few that matter.
	Table, Details bool
	// Full shows all of a diagnosis, and not its short answer. Checklist adds only the stages.
	Full, Checklist bool
	// All lists healthy clusters too. GroupBy is ByCause or a label, and Labels are further columns.
	All     bool
	GroupBy string
	Labels  []string
	// Wide adds columns to the table. Filtered says that some clusters were left out on request.
	Wide, Filtered bool
	// ReviewTitle replaces the heading of a review.
	ReviewTitle string
	// Node says that the review is of a machine, whose name may be known.
	Node     bool
	NodeName string
	// Explained is a rule whose explanation follows the report.
	Explained *rulebook.Rule
}

// maxDetailed is how many clusters are spelled out beneath the overview.
const maxDetailed = 3

// Report words a whole report.
func (p *Printer) Report(report *Answer, view View) string {
	clusters, platform := report.Clusters, report.Platform
	if platform != nil {
		p.incidents(platform.Status.Incidents)
	}
	if view.Table && (platform != nil || len(clusters) > 0) {
		p.overview(report, view)
		if clusters = report.Downstream(); len(clusters) > 1 {
			clusters = slices.DeleteFunc(clusters, func(c *v1.ClusterDiagnostic) bool { return !c.Status.Verdict.Wrong() })
		}
		if clusters = clusters[:min(len(clusters), maxDetailed)]; !view.Details {
			clusters = nil
		}
		if platform != nil && len(platform.Status.AllFindings())+len(platform.Status.Harmless)+len(platform.Status.Unexplained) == 0 {
			platform = nil
		}
	}
	if view.Details || p.markdown {
		for _, c := range clusters {
			name := c.Name
			if c.Status.DisplayName != c.Name {
				name = c.Status.DisplayName + p.aside(c.Name)
			}
			p.diagnosis(p.clauses(p.say("label.cluster")+" "+name, p.say("flow."+string(c.Status.Flow))), &c.Status.Diagnosis, view, func() { p.timeline(c.Status.History) })
		}
		if platform != nil {
			p.diagnosis(p.platformTitle(platform), &platform.Status.Diagnosis, view, func() { p.changes(platform.Status.Changes) })
		}
	}
	if report.Review != nil {
		p.diagnosis(p.reviewTitle(view), &report.Review.Status, view, func() {})
	}
	if view.Explained != nil {
		p.heading(3, p.say("label.meaning"))
		p.paragraph(p.plain(view.Explained.Explanation.In(p.language)))
	}
	return p.finish()
}

func (p *Printer) reviewTitle(view View) string {
	if view.Node {
		return strings.TrimSpace(p.say("cli.node") + " " + view.NodeName)
	}
	return cmp.Or(view.ReviewTitle, p.say("label.review"))
}

func (p *Printer) platformTitle(platform *v1.PlatformDiagnostic) string {
	title := p.say("label.platform")
	if platform.Status.RancherVersion != "" {
		title = p.clauses(title, "Rancher "+platform.Status.RancherVersion)
	}
	return title + p.aside(platform.Status.Installation)
}

func (p *Printer) verdict(v v1.Verdict) string {
	return p.paint(verdictColour(v), p.say("verdict."+string(v)))
}

// Progress is a diagnosis in one line, which changes only when the registration moves.
func (p *Printer) Progress(d *v1.Diagnosis) string {
	line := p.say("verdict." + string(d.Verdict))
	if d.Stage != "" {
		line += "  " + d.Stage
	}
	if d.Cause != nil {
		line += "  " + string(d.Cause.Code)
	}
	return line
}
