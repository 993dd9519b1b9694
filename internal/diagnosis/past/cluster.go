package past

import (
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Timeline returns the transitions to show. A spell is shown until its end is out of the window.
func Timeline(p *assess.Pass, cluster *management.Cluster) []v1.Transition {
	shown := p.History.Of(cluster)
	for len(shown) > 1 && p.Overdue(shown[1].Time.Time, evidence.HistoryAge) {
		shown = shown[1:]
	}
	return shown
}

// Began is when a cluster's readiness last changed. Until the present verdict has been recorded, the objects' own time stands.
func Began(p *assess.Pass, cluster *management.Cluster, verdict v1.Verdict, byObjects time.Time) time.Time {
	for _, t := range slices.Backward(p.History.Of(cluster)) {
		if !sameReadiness(t.Verdict, verdict) {
			break
		}
		byObjects = t.Time.Time
	}
	return byObjects
}

func sameReadiness(a, b v1.Verdict) bool {
	return (a == v1.Healthy) == (b == v1.Healthy) && (a == v1.Unknown) == (b == v1.Unknown)
}

// LastWarning is the cause that a cluster had when it was last connected, if any.
func LastWarning(p *assess.Pass, cluster *management.Cluster) v1.Code {
	for _, t := range slices.Backward(p.History.Of(cluster)) {
		if t.Verdict == v1.Healthy || t.Verdict == v1.Degraded {
			return t.Code
		}
	}
	return ""
}

// NoteGap says that some history could not be read, to a cluster that has none, or that it is behind.
func NoteGap(p *assess.Pass, cluster *management.Cluster) {
	if p.History != nil && len(p.History.Problems) > 0 && p.History.Of(cluster) == nil {
		p.Note("historyGap", nil)
	}
	noteBehind(p)
}

func noteBehind(p *assess.Pass) {
	if p.History != nil && !p.History.BehindSince.IsZero() {
		p.Note("historyBehind", fault.Params{"time": fault.Timestamp(p.History.BehindSince)})
	}
}

// NoteProblems names the parts of the history that are out of use, in one notice for each reason.
func NoteProblems(p *assess.Pass) {
	noteBehind(p)
	for _, alike := range lo.PartitionBy(lo.FromPtr(p.History).Problems, func(h evidence.HistoryProblem) evidence.HistoryFault { return h.Fault }) {
		names := fault.DistinctBy(alike, func(h evidence.HistoryProblem) string { return h.Name })
		p.Note("history"+string(alike[0].Fault), fault.Params{"namespace": alike[0].Namespace, "names": strings.Join(names, " ")})
	}
}
