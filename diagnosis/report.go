package diagnosis

import (
	"cmp"
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// Input is evidence from any mix of a live cluster and files.
type Input struct {
	*evidence.Snapshot
	// HasObjects says that there are objects of the local cluster; HasText that there are logs or tables.
	HasObjects, HasText bool
	// Warnings name the files that could not be read.
	Warnings []string
	// Inferred says that the time was taken from the input, which may have been collected later.
	Inferred bool
}

func (in Input) notices() (notices []v1.Message) {
	if !in.HasObjects && !in.HasText && in.Downstream == nil {
		notices = append(notices, notice("nothingRecognised", nil))
	}
	for _, warning := range in.Warnings[:min(len(in.Warnings), maxNames)] {
		notices = append(notices, notice("skippedInput", params{"problem": warning}))
	}
	return notices
}

// Report is every diagnosis that an input allows.
type Report struct {
	// Clusters are ordered worst first.
	Clusters []*v1.ClusterDiagnostic
	// Platform is nil without objects of the local cluster.
	Platform *v1.PlatformDiagnostic
	// Review covers what joined no cluster; it is nil if everything did.
	Review *v1.DiagnosticReview
}

// Diagnoses lists all that the report holds.
func (r *Report) Diagnoses() (all []*v1.Diagnosis) {
	for _, cluster := range r.Clusters {
		all = append(all, &cluster.Status.Diagnosis)
	}
	if r.Platform != nil {
		all = append(all, &r.Platform.Status.Diagnosis)
	}
	if r.Review != nil {
		all = append(all, &r.Review.Status)
	}
	return all
}

// Diagnose covers the cluster with the given id, or all if it is empty.
//
// Logs join a cluster that is given, is the only downstream one, or is named by their lines.
func (e Engine) Diagnose(in Input, id string, now time.Time) *Report {
	platform := e.Platform(in.Snapshot, now)
	report := &Report{}
	clusters := in.Clusters.List()
	chosen := id
	if downstream := slices.DeleteFunc(slices.Clone(clusters), isLocal); id == "" && len(downstream) == 1 {
		chosen = downstream[0].Name
	}
	allLines := sightingsOf(in.Logs)
	named := allLines.clusters()
	loose, looseObjects := in.Logs, in.Downstream
	for _, cluster := range clusters {
		if id != "" && cluster.Name != id {
			continue
		}
		diagnostic, _ := e.Cluster(in.Snapshot, platform, cluster, now)
		if isChosen := cluster.Name == chosen; !isLocal(cluster) && (isChosen || slices.Contains(named, cluster.Name)) {
			lines, leftOut := linesAbout(cluster.Name, in.Logs, isChosen)
			loose = slices.DeleteFunc(slices.Clone(loose), func(log *evidence.Log) bool { return !slices.Contains(leftOut, log) })
			snapshot := *in.Snapshot
			if snapshot.Downstream = nil; isChosen {
				snapshot.Downstream, looseObjects = in.Downstream, nil
			}
			if len(lines) > 0 || snapshot.Downstream != nil {
				diagnostic = e.joinCluster(diagnostic, &snapshot, platform, cluster, lines, now)
			}
		}
		report.Clusters = append(report.Clusters, diagnostic)
	}
	slices.SortStableFunc(report.Clusters, func(a, b *v1.ClusterDiagnostic) int {
		return cmp.Compare(a.Status.Verdict.Rank(), b.Status.Verdict.Rank())
	})
	// Findings from Rancher's own logs stay in the platform's diagnosis, so it comes along with them.
	if in.HasObjects && (id == "" || slices.ContainsFunc(allLines, fromPlatform)) {
		report.Platform = platform.Diagnostic
	}
	if len(loose) > 0 || looseObjects != nil || !in.HasObjects {
		snapshot := *in.Snapshot
		snapshot.Downstream = looseObjects
		report.Review = NewReview(e.review(&snapshot, loose, findingsForReview(platform, in, loose), now))
	}
	for _, d := range report.Diagnoses() {
		if in.Inferred && d.Verdict == v1.Progressing {
			d.Notices = appendNotice(slices.Clip(d.Notices), notice("collectedAt", params{"time": timestamp(now)}))
		}
		d.Notices = appendNotice(slices.Clip(d.Notices), in.notices()...)
	}
	return report
}

func (e Engine) joinCluster(d *v1.ClusterDiagnostic, snapshot *evidence.Snapshot, platform *Platform, cluster *management.Cluster, lines sightings, now time.Time) *v1.ClusterDiagnostic {
	c := e.newClusterPass(snapshot, platform, cluster, now)
	return NewClusterDiagnostic(cluster, d.Status.Flow, e.join(&d.Status, snapshot, lines, plus(c.values(), c.agentValues()), now).conclude())
}

// findingsForReview picks the platform's findings that the text shows or that explain it. Those
// from objects alone have a PlatformDiagnostic of their own.
func findingsForReview(platform *Platform, in Input, loose []*evidence.Log) []v1.Finding {
	findings := platform.Diagnostic.Status.AllFindings()
	if !in.HasObjects {
		return findings
	}
	refused := len(sightingsOf(loose).of(evidence.ConnectionInfoDenied, evidence.CAPIKindMissing)) > 0
	return slices.DeleteFunc(findings, func(f v1.Finding) bool {
		quoted := slices.ContainsFunc(f.Evidence, func(e v1.Evidence) bool { return e.File != "" })
		return !quoted && (!refused || !hasCode(platform.Gates.capi, f.Code))
	})
}

// NewReview wraps a diagnosis as a DiagnosticReview.
func NewReview(d v1.Diagnosis) *v1.DiagnosticReview {
	review := &v1.DiagnosticReview{TypeMeta: typeMeta("DiagnosticReview"), Status: d}
	review.Name = "review"
	return review
}
