// Package flow walks the stages of each way in which a cluster registers.
package flow

import (
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	provisioning "github.com/rancher/rancher-diagnostics/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Subject is the cluster that a decision is about.
type Subject struct {
	Object       *management.Cluster
	Flow         v1.Flow
	Registration v1.Registration
}

// Cluster is one cluster's assessment, to which logs may still add.
type Cluster struct {
	Subject
	*assess.Assessment
	// Values are the cluster's own, for the words of its faults.
	Values fault.Params
}

type clusterPass struct {
	*assess.Pass
	shared  *platform.Shared
	cluster *management.Cluster
	// twin is the provisioning Cluster; it may be nil.
	twin *provisioning.Cluster
	flow v1.Flow
	// capiNamespace and capiName locate the CAPI Cluster, for flows that have one.
	capiNamespace, capiName string
	// known are its values. Faults share them, so nothing changes them.
	known fault.Params
}

// Assess covers one management Cluster, from the local cluster's objects.
func Assess(p *assess.Pass, rancher *platform.Platform, cluster *management.Cluster) *Cluster {
	shared := &rancher.Gates
	c := newClusterPass(p, shared, cluster)
	c.Needs(evidence.Clusters)
	a := c.assess(rancher)
	c.checkHistory(a)
	a.Suppress, a.NotBefore, a.Unrelated = p.Suppressed(p.Suppress, cluster), cluster.CreationTimestamp.Time, unrelated(c.flow)
	if a.Passed(assess.Ready) {
		a.NotBefore = fault.Latest(a.NotBefore, c.condition("Connected").Since(), c.condition("Ready").Since())
	}
	if c.twin != nil {
		a.Suppress = p.Suppressed(a.Suppress, c.twin)
	}
	if c.flow == v1.FlowLocal {
		a.Notices = assess.AppendNotice(c.Gaps(), a.Notices...)
	} else if a.Notices = c.Gaps(); a.Verdict != v1.Healthy || shared.Version.Before(assess.OldestSupported) {
		a.Notices = assess.AppendNotice(a.Notices, shared.Notices...)
	}
	return &Cluster{Subject: Subject{cluster, c.flow, c.registration()}, Assessment: a, Values: c.values()}
}

// unrelated lists the subjects whose faults are no candidates in a flow. The platform's have been checked.
func unrelated(flow v1.Flow) []rulebook.Subject {
	if Provisioned(flow) {
		return []rulebook.Subject{rulebook.Platform}
	}
	return []rulebook.Subject{rulebook.Platform, rulebook.Node}
}

func newClusterPass(p *assess.Pass, shared *platform.Shared, cluster *management.Cluster) *clusterPass {
	c := &clusterPass{Pass: p, shared: shared, cluster: cluster, twin: p.Twin(cluster.Name)}
	c.flow = assess.FlowOf(cluster, c.twin)
	switch controlPlanes := c.ControlPlanes.Linked(cluster.Name); {
	case c.flow == v1.FlowTurtles:
		c.capiNamespace, c.capiName = cluster.Labels[management.TurtlesOwnerNSLabel], cluster.Labels[management.TurtlesOwnerLabel]
	case len(controlPlanes) > 0:
		c.capiNamespace, c.capiName = controlPlanes[0].Namespace, controlPlanes[0].Name
		if c.flow == v1.FlowImport {
			c.flow = v1.FlowCustom
		}
	case c.twin != nil && c.provisioned():
		c.capiNamespace, c.capiName = c.twin.Namespace, c.twin.Name
	}
	return c
}

func (c *clusterPass) assess(rancher *platform.Platform) *assess.Assessment {
	// Without its conditions a cluster would look as if it had never connected.
	if path, bad := c.Malformed(evidence.Clusters, c.cluster); bad && (path == "status" || strings.HasPrefix(path, "status.conditions")) {
		return &assess.Assessment{Verdict: v1.Unknown}
	}
	var a *assess.Assessment
	switch c.flow {
	case v1.FlowLocal:
		return c.assessLocal(rancher)
	case v1.FlowCustom, v1.FlowNodeDriver:
		a = c.assessProvisioned()
	case v1.FlowHosted:
		a = c.assessHosted()
	case v1.FlowUnsupported:
		c.Note("unsupportedFlow", nil)
		a = c.assessConnection(nil, c.wasConnected())
		if a.Verdict == v1.Blocked && a.Stage == assess.AgentConnected {
			a.Verdict, a.Faults = v1.Unknown, nil
			a.Mark(v1.StageUnknown)
		}
	default:
		a = c.assessImport()
	}
	c.checkTokens(a)
	c.checkReconnect(a)
	c.checkCaughtUp(a)
	c.checkDoubles(a)
	c.checkInterruptions(a)
	c.checkFleet(a)
	c.checkRancher(a)
	return a
}

// assessLocal mirrors the platform: Rancher forces its own cluster's conditions to True.
func (c *clusterPass) assessLocal(rancher *platform.Platform) *assess.Assessment {
	a := &assess.Assessment{Verdict: v1.Healthy, Stages: rancher.Links, Stage: rancher.Stage, Faults: platform.ForOwners(c.Rules.Book, rancher.Faults).Blocking(rancher.Stage)}
	if a.Notices = rancher.Notices; rancher.Verdict == v1.Progressing || rancher.Verdict == v1.Unknown {
		a.Verdict = rancher.Verdict
	}
	return a
}

// Provisioned reports whether Rancher installs Kubernetes on the nodes in that flow.
func Provisioned(flow v1.Flow) bool { return flow == v1.FlowCustom || flow == v1.FlowNodeDriver }

func (c *clusterPass) provisioned() bool { return Provisioned(c.flow) }

func (c *clusterPass) condition(name string) slim.Condition {
	return c.cluster.Status.Conditions.Get(name)
}

func (c *clusterPass) shows(conditions ...string) []v1.Evidence {
	return lo.Map(conditions, func(name string, _ int) v1.Evidence {
		return fault.Condition(evidence.Clusters, c.cluster, c.condition(name))
	})
}

// quoted looks in conditions that are not True for a cause in the words of a source.
func (c *clusterPass) quoted(source string, values fault.Params, conditions ...string) fault.List {
	for _, name := range conditions {
		if c.condition(name).True() || c.condition(name).Message == "" {
			continue
		}
		found := text.InMessage(c.Rules, c.condition(name).Message, source, values, c.shows(name)...)
		if len(found) > 0 && !found[0].Symptom {
			return found
		}
	}
	return nil
}

// refusal looks for the downstream API server's own words.
func (c *clusterPass) refusal(conditions ...string) fault.List {
	return c.quoted(text.DownstreamAPI, c.values(), conditions...)
}
