package past

import (
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Unapplied are the changes of CA or address that Rancher has not given a cluster's agent, the newest first.
func Unapplied(p *assess.Pass, cluster *management.Cluster) []v1.Change {
	return slices.DeleteFunc(p.ChangesSinceDeploy(cluster), func(change v1.Change) bool { return !p.Outdates(change) })
}

// Missed returns the latest of those, if any, for a cluster whose agent Rancher deploys.
func Missed(p *assess.Pass, cluster *management.Cluster) *v1.Change {
	if changes := Unapplied(p, cluster); len(changes) > 0 && cluster.Status.Conditions.Get("AgentDeployed").Present() {
		return &changes[0]
	}
	return nil
}

// restartTime is how long agents may take to dial again when Rancher restarts.
const restartTime = 10 * time.Minute

// StillLacks says how sure it is that an agent lacks such a change. A running one dials again with what it
// has, so a return proves nothing. But one that ends a long absence may be someone's repair.
func StillLacks(p *assess.Pass, cluster *management.Cluster, change v1.Change) v1.Confidence {
	repaired := func(a evidence.Absence) bool {
		return unix(a.Ended).Sub(unix(max(a.Dropped, change.Time.Unix()))) > restartTime
	}
	if cluster.Status.Conditions.Get("Connected").True() && !cluster.AwaitsRedeploy() && slices.ContainsFunc(absencesOf(p, cluster), repaired) {
		return v1.Possible
	}
	return v1.Likely
}
