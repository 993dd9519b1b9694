package report

import (
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Engine gives the decisions of package diagnosis as the API's objects, which speak English.
type Engine struct{ diagnosis.Engine }

// NewEngine returns an Engine with the default patience.
func NewEngine() Engine {
	return Engine{diagnosis.Engine{Patience: 5 * time.Minute, MachinePatience: 15 * time.Minute}}
}

// Answer is every diagnosis that an input allows.
type Answer struct {
	// Clusters are ordered worst first.
	Clusters []*v1.ClusterDiagnostic
	// Platform is nil without objects of the local cluster.
	Platform *v1.PlatformDiagnostic
	// Review covers what joined no cluster; it is nil if everything did.
	Review *v1.DiagnosticReview
}

// Diagnoses lists all that the answer holds.
func (a *Answer) Diagnoses() (all []*v1.Diagnosis) {
	for _, cluster := range a.Clusters {
		all = append(all, &cluster.Status.Diagnosis)
	}
	if a.Platform != nil {
		all = append(all, &a.Platform.Status.Diagnosis)
	}
	if a.Review != nil {
		all = append(all, &a.Review.Status)
	}
	return all
}

// Downstream leaves out Rancher's own cluster.
func (a *Answer) Downstream() []*v1.ClusterDiagnostic {
	return keep(a.Clusters, len(a.Clusters), func(c *v1.ClusterDiagnostic) bool { return c.Status.Flow != v1.FlowLocal })
}

// Findings lists those of all its diagnoses.
func (a *Answer) Findings() []v1.Finding {
	return lo.FlatMap(a.Diagnoses(), func(d *v1.Diagnosis, _ int) []v1.Finding { return d.AllFindings() })
}

// Diagnose covers the cluster with the given id, or all if it is empty.
func (e Engine) Diagnose(in evidence.Input, id string, now time.Time) *Answer {
	decisions, answer := e.Decide(in, id, now), &Answer{}
	for _, cluster := range decisions.Clusters {
		answer.Clusters = append(answer.Clusters, e.clusterDiagnostic(cluster))
	}
	if decisions.Platform != nil {
		answer.Platform = e.platformDiagnostic(decisions.Platform)
	}
	if decisions.Review != nil {
		answer.Review = NewReview(e.Status(*decisions.Review))
	}
	return answer
}

// Platform is the diagnosis of Rancher itself, with the decision that clusters need.
type Platform struct {
	*platform.Platform
	Diagnostic *v1.PlatformDiagnostic
}

// Platform diagnoses Rancher itself.
func (e Engine) Platform(snapshot *evidence.Snapshot, now time.Time) *Platform {
	decided := e.DecidePlatform(snapshot, now)
	return &Platform{decided, e.platformDiagnostic(decided)}
}

// Cluster diagnoses one management Cluster. It also returns when time alone may change the answer.
func (e Engine) Cluster(snapshot *evidence.Snapshot, rancher *Platform, cluster *management.Cluster, now time.Time) (*v1.ClusterDiagnostic, time.Time) {
	decided := e.DecideCluster(snapshot, rancher.Platform, cluster, now)
	return e.clusterDiagnostic(decided), decided.Expires
}

// Failed is the diagnosis of a cluster whose rules could not be run.
func Failed() v1.Diagnosis {
	return Engine{}.Status(assess.Decision{Verdict: v1.Unknown, Context: assess.Context{Notices: []v1.Message{assess.Notice("ruleFailed", nil)}}})
}
