// Package diagnosis decides, from a Snapshot and a time, which step of a registration is stuck and
// why. It does no I/O, reads no clock and makes no words, so the server and the CLI give the same answer.
//
// Every source adds its faults to an assessment. The first unfinished stage is where a cluster is
// stuck, and the cause is the deepest fault known to block that stage. Missing evidence is never a fault.
package diagnosis

import (
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/change"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/flow"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/past"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Engine holds the settings of the rules.
type Engine assess.Options

func (e Engine) newPass(snapshot *evidence.Snapshot, now time.Time) *assess.Pass {
	return assess.NewPass(assess.Options(e), snapshot, now)
}

// DecidePlatform judges Rancher itself.
func (e Engine) DecidePlatform(snapshot *evidence.Snapshot, now time.Time) *platform.Platform {
	return platform.Decide(e.newPass(snapshot, now), nil)
}

// Cluster is the decision about one management Cluster.
type Cluster struct {
	assess.Decision
	flow.Subject
	History   []v1.Transition
	Incidents []v1.Membership
	// Missed is the latest change of CA or address that its agent has not been given.
	Missed *v1.Change
	// Expires is when time alone may change the answer; zero for never.
	Expires time.Time
}

// DecideCluster judges one management Cluster from the local cluster's objects.
func (e Engine) DecideCluster(snapshot *evidence.Snapshot, rancher *platform.Platform, cluster *management.Cluster, now time.Time) *Cluster {
	pass := e.newPass(snapshot, now)
	return decided(pass, rancher, flow.Assess(pass, rancher, cluster))
}

func decided(pass *assess.Pass, rancher *platform.Platform, assessed *flow.Cluster) *Cluster {
	c := &Cluster{Decision: assessed.Decide(pass.Rules.Book), Subject: assessed.Subject}
	c.History, c.Began = past.Timeline(pass, c.Object), past.Began(pass, c.Object, c.Verdict, c.Began)
	c.Incidents = past.Memberships(pass, rancher.Gates.Outages, c.Object)
	if c.Flow != v1.FlowLocal {
		c.Missed = past.Missed(pass, c.Object)
	}
	c.Expires = pass.Expires
	return c
}

// Incidents returns the facts behind the platform's incidents, for the history to keep.
func (e Engine) Incidents(snapshot *evidence.Snapshot, now time.Time) []evidence.Incident {
	return past.Incidents(e.newPass(snapshot, now))
}

// ChangeReads are the kinds that DecideChange looks at.
var ChangeReads = []*evidence.Kind{
	evidence.Clusters, evidence.Settings, evidence.ProvisioningClusters, evidence.ControlPlanes, evidence.CAPIClusters, evidence.Machines,
	evidence.Nodes, evidence.Deployments, evidence.Pods,
}

// DecideChange foretells what a proposal would do.
func (e Engine) DecideChange(snapshot *evidence.Snapshot, proposal evidence.Proposal, now time.Time) change.Decision {
	pass := e.newPass(snapshot, now)
	decision := change.Decide(pass, proposal)
	decision.Values = fault.Plus(platform.Installation(pass), decision.Values)
	return decision
}

// DecidePreflight judges probes that were sent from a node, and so show just what its agent would meet.
func (e Engine) DecidePreflight(probe *evidence.Probe) assess.Decision {
	pass := e.newPass(&evidence.Snapshot{}, probe.ServerTime)
	return platform.Preflight(pass, probe).Decide(pass.Rules.Book)
}
