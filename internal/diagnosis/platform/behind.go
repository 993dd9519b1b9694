package platform

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/past"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// checkCaughtUp says who still has the CA or the address from before the latest change.
func (p *platformPass) checkCaughtUp() {
	clusters := p.Fleet()
	if p.History == nil && len(clusters) > 0 {
		p.Note("behindUnseen", nil)
	}
	changes := slices.DeleteFunc(slices.Clone(past.Changes(p.Pass)), func(c v1.Change) bool { return !p.Outdates(c) })
	if len(changes) == 0 {
		return
	}
	latest, offline := changes[len(changes)-1], 0
	var agents, returned, ofFleet, nodes fault.Roll
	for _, cluster := range clusters {
		if missed, connected := past.Missed(p.Pass, cluster), cluster.Status.Conditions.Get("Connected"); missed != nil {
			roll := lo.Ternary(past.StillLacks(p.Pass, cluster, *missed) == v1.Possible, &returned, &agents)
			if roll.Add(evidence.Clusters, cluster, fault.Condition(evidence.Clusters, cluster, connected)); !connected.True() {
				offline++
			}
		}
		for _, fleet := range p.FleetClusters.Linked(cluster.Name) {
			if fleet.Status.AgentConfigChanged {
				ofFleet.Add(evidence.FleetClusters, fleet, fault.Field(evidence.FleetClusters, fleet, "status.agentConfigChanged", "true"))
			}
		}
		for _, m := range p.UnreachedMachines(cluster) {
			if m.CreationTimestamp.Before(&latest.Time) {
				nodes.Add(evidence.Machines, m, fault.Field(evidence.Machines, m, "metadata.creationTimestamp", fault.Timestamp(m.CreationTimestamp.Time)))
			}
		}
	}
	values := fault.Plus(p.values, fault.Params{"changed": string(latest.Subject), "time": fault.Timestamp(latest.Time.Time), "offline": strconv.Itoa(offline)})
	add := func(id string, roll *fault.Roll, confidence v1.Confidence) {
		p.faults = append(p.faults, roll.Faults(v1.AgentsBehind, confidence, values).Each(func(f *fault.Fault) {
			f.Case, f.Evidence = id, slices.Insert(f.Evidence, 0, assess.ShowChange(latest))
		})...)
	}
	add("clusterAgents", &agents, v1.Likely)
	add("returnedAgents", &returned, v1.Possible)
	add("fleetAgents", &ofFleet, v1.Likely)
	// Only a node knows what it holds, so nothing would show that it was mended.
	add("nodes", &nodes, v1.Possible)
}
