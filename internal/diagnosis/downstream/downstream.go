// Package downstream reads the registering cluster's own objects.
package downstream

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/order"
)

// Objects are a downstream cluster's, with what its agent should have been given.
type Objects struct {
	*evidence.Snapshot
	pass     *assess.Pass
	expected v1.Registration
	values   fault.Params
	// agentLines are from the agent's log, and agents its pods: newest first, without those on their way out.
	agentLines text.Lines
	agents     []*builtin.Pod
}

// Read prepares a downstream cluster's objects. There may be none.
func Read(p *assess.Pass, objects *evidence.Snapshot, expected v1.Registration, values fault.Params, lines text.Lines) *Objects {
	o := &Objects{Snapshot: cmp.Or(objects, &evidence.Snapshot{}), pass: p, expected: expected, values: values, agentLines: lines.From(evidence.SourceAgent)}
	o.agents = slices.DeleteFunc(o.Pods.List(), func(p *builtin.Pod) bool { return !evidence.IsAgent(p.Name) || p.DeletionTimestamp != nil })
	// A table's ages are coarse. Of two pods of one age the ready one is the older, or the other would be gone.
	slices.SortStableFunc(o.agents, func(a, b *builtin.Pod) int {
		return cmp.Or(b.CreationTimestamp.Compare(a.CreationTimestamp.Time), order.TrueFirst(!pods.Ready(a), !pods.Ready(b)))
	})
	if architectures := fault.DistinctBy(o.CoreNodes.List(), func(node *builtin.Node) string { return node.Status.NodeInfo.Architecture }); len(architectures) > 0 {
		o.values = fault.Plus(values, fault.Params{"architectures": fault.Few(architectures)})
	}
	return o
}

// newestGeneration returns the pods of the newest pod's ReplicaSet.
func (o *Objects) newestGeneration() []*builtin.Pod {
	replicaSet := func(p *builtin.Pod) string { return p.Name[:max(0, strings.LastIndexByte(p.Name, '-'))] }
	return slices.DeleteFunc(slices.Clone(o.agents), func(p *builtin.Pod) bool { return replicaSet(p) != replicaSet(o.agents[0]) })
}

// AgentRuns needs one ready pod of the newest generation, whatever happens to its twin.
func (o *Objects) AgentRuns() bool { return slices.ContainsFunc(o.newestGeneration(), pods.Ready) }

// Faults returns all that the objects show.
func (o *Objects) Faults() fault.List {
	faults := slices.Concat(o.unreachable(), o.leftovers(), o.staleSettings(), o.workloadFaults(), o.rancherService())
	for _, f := range faults {
		for _, seen := range f.Evidence {
			if seen.Object != nil && seen.Object.Group != evidence.Settings.Group {
				seen.Object.Downstream = true
			}
		}
	}
	return faults
}

// Clues say how far an agent has got.
func (o *Objects) Clues() []string {
	switch {
	case o.AgentRuns():
		return []string{"agentRuns"}
	case len(o.agents) > 0 || len(o.agentLines.Where(func(l *text.Line) bool { return l.Reading.Signal != nil })) > 0:
		return []string{"agentExists"}
	}
	return nil
}

// Given names, as steps' "shows" does, what need not be fetched again.
func (o *Objects) Given() (given []string) {
	if len(o.agents) > 0 {
		given = append(given, "agent pods")
	}
	if o.Pods.Extent == evidence.Complete || o.Pods.Extent == evidence.Unreadable {
		given = append(given, "downstream cluster")
	}
	return given
}

// unreachable takes an API that did not answer for evidence. Only the way from here to it may be at fault.
func (o *Objects) unreachable() fault.List {
	for _, kind := range evidence.DownstreamKinds() {
		if o.Coverage(kind).Extent != evidence.Unreadable {
			return nil
		}
	}
	seen := v1.Evidence{Field: "--downstream-kubeconfig", Seen: o.Pods.Reason}
	return fault.One(fault.New(v1.DownstreamAPIUnreachable, v1.Likely, o.values, seen).As("apiDown"))
}
