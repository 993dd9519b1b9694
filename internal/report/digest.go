package report

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/order"
)

// ByCause groups clusters by their cause's code and case. Any other grouping is a label's key.
const ByCause = "cause"

// NewsFor is how long a change is news.
const NewsFor = 24 * time.Hour

// A Group is the clusters that share a cause or a label's value.
type Group struct {
	// Value is the label's. Cause is that of the first cluster, if they are grouped by it.
	Value string
	Cause *v1.Finding
	// Verdict is the worst among them.
	Verdict v1.Verdict
	// Clusters are worst first, then newest first.
	Clusters []*v1.ClusterDiagnostic
}

// Groups returns the worst group first, and of equally bad ones the largest.
func Groups(clusters []*v1.ClusterDiagnostic, by string) (groups []*Group) {
	clusters = NewestFirst(clusters)
	slices.SortStableFunc(clusters, func(a, b *v1.ClusterDiagnostic) int { return a.Status.Verdict.Rank() - b.Status.Verdict.Rank() })
	byKey := map[string]*Group{}
	for _, c := range clusters {
		group := Group{Verdict: c.Status.Verdict}
		key := string(group.Verdict)
		if by != "" && by != ByCause {
			group.Value, key = c.Labels[by], c.Labels[by]
		} else if group.Cause = c.Status.Cause; group.Cause != nil {
			key = string(group.Cause.Code) + "/" + group.Cause.Case
		}
		if byKey[key] == nil {
			byKey[key], groups = &group, append(groups, &group)
		}
		byKey[key].Clusters = append(byKey[key].Clusters, c)
	}
	slices.SortStableFunc(groups, func(a, b *Group) int {
		return cmp.Or(order.TrueFirst(a.Verdict.Wrong(), b.Verdict.Wrong()), a.Verdict.Rank()-b.Verdict.Rank(), len(b.Clusters)-len(a.Clusters))
	})
	return groups
}

// NewestFirst returns a copy, in the order of their latest changes.
func NewestFirst(clusters []*v1.ClusterDiagnostic) []*v1.ClusterDiagnostic {
	return slices.SortedStableFunc(slices.Values(clusters), func(a, b *v1.ClusterDiagnostic) int { return Changed(b).Compare(Changed(a)) })
}

// Changed is when a cluster's verdict or cause last did. It is zero if nothing shows a change.
func Changed(c *v1.ClusterDiagnostic) time.Time {
	status, history := &c.Status, c.Status.History
	// The first entry is only when the record began.
	if last := len(history) - 1; last > 0 && history[last].Verdict == status.Verdict {
		return history[last].Time.Time
	}
	if status.Since != nil {
		return status.Since.Time
	}
	if ready := meta.FindStatusCondition(status.Conditions, "Ready"); ready != nil && len(history) == 0 {
		return ready.LastTransitionTime.Time
	}
	return time.Time{}
}

// News are the clusters that have become anything but healthy of late, newest first.
func News(clusters []*v1.ClusterDiagnostic, now time.Time) []*v1.ClusterDiagnostic {
	return NewestFirst(slices.DeleteFunc(unwell(clusters), func(c *v1.ClusterDiagnostic) bool { return now.Sub(Changed(c)) >= NewsFor }))
}

func unwell(clusters []*v1.ClusterDiagnostic) []*v1.ClusterDiagnostic {
	return keep(clusters, len(clusters), func(c *v1.ClusterDiagnostic) bool { return c.Status.Verdict != v1.Healthy })
}

func countVerdicts(clusters []*v1.ClusterDiagnostic) map[v1.Verdict]int {
	return lo.CountValuesBy(clusters, func(c *v1.ClusterDiagnostic) v1.Verdict { return c.Status.Verdict })
}
