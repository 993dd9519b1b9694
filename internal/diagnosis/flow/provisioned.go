package flow

import (
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// ProvisionedStages are those of a node-driver cluster. A custom one has no MachinesCreated.
var ProvisionedStages = []string{
	assess.ControlPlanePlanned, assess.MachinesCreated, assess.RolesRegistered, assess.PlanApplied,
	assess.ProbesPassing, assess.AgentConnected, assess.NodesLinked, assess.Ready,
}

// provisionedFlow holds what the stages of a custom or node-driver cluster share.
type provisionedFlow struct {
	*clusterPass
	machines  []*capi.Machine
	connected bool
	// planner is the control plane's Ready condition, or one of the copies that Rancher makes of it.
	planner     slim.Condition
	plannerSeen v1.Evidence
}

func (c *clusterPass) assessProvisioned() *assess.Assessment {
	f := &provisionedFlow{clusterPass: c, machines: c.machines(), connected: c.condition("Connected").True()}
	f.readPlanner()
	linked := slices.ContainsFunc(f.machines, func(m *capi.Machine) bool { return m.NodeRef != "" })
	inService := linked || len(f.machines) == 0 && (c.wasConnected() || f.planner.True() || f.connected && c.condition("Ready").True())
	waits := f.waits(inService)
	names := slices.Clone(ProvisionedStages)
	// Without the provisioning Cluster, only a wait shows that a node driver is at work.
	if c.flow == v1.FlowCustom && !slices.ContainsFunc(waits, func(w *wait) bool { return w.stage == assess.MachinesCreated }) {
		names = slices.Delete(names, 1, 2)
	}

	var a *assess.Assessment
	if !f.connected && (linked || c.wasConnected()) {
		a = c.disconnected(f.upTo(names, assess.Stage{Name: assess.AgentConnected}))
		a.Add(c.fold(slices.DeleteFunc(waits, func(w *wait) bool {
			return !w.certain && (w.awaited != assess.ProbesPassing || !c.Overdue(w.since, c.MachinePatience))
		}))...)
	} else {
		a = f.assessWaits(waits, names, inService)
	}
	if a.Verdict != v1.Healthy || a.Stage != "" {
		c.Needs(evidence.ProvisioningClusters, evidence.ControlPlanes, evidence.Machines)
	}
	// For a connected cluster these mean that it cannot take new nodes.
	a.Add(slices.Concat(c.shared.CAPI, c.shared.Controller, c.shared.Webhook).Aside()...)
	a.Add(slices.Concat(c.duplicateNames(f.machines), c.goneNodes(f.machines)).Aside()...)
	return a
}

func (c *clusterPass) machines() []*capi.Machine {
	if !c.provisioned() {
		return nil
	}
	return c.Machines.Linked(evidence.Key(c.capiNamespace, c.capiName))
}

func (f *provisionedFlow) readPlanner() {
	read := func(kind *evidence.Kind, object evidence.Object, found slim.Condition) {
		if !f.planner.Present() && found.Present() {
			f.planner, f.plannerSeen = found, fault.Condition(kind, object, found)
		}
	}
	if controlPlane := f.ControlPlanes.Get(f.capiNamespace, f.capiName); controlPlane != nil {
		read(evidence.ControlPlanes, controlPlane, controlPlane.Status.Conditions.Get("Ready"))
	}
	if f.twin != nil {
		read(evidence.ProvisioningClusters, f.twin, f.twin.Status.Conditions.Get("Updated"))
		read(evidence.ProvisioningClusters, f.twin, f.twin.Status.Conditions.Get("Provisioned"))
	}
	read(evidence.Clusters, f.cluster, f.condition("Updated"))
	if ready := f.condition("Ready"); f.plannerCode(ready.Message) != "" && ready.Reason != "Disconnected" {
		read(evidence.Clusters, f.cluster, ready)
	}
}

// waits asks each machine first: the planner leaves out the detail when several are unfinished.
func (f *provisionedFlow) waits(inService bool) (waits []*wait) {
	for _, m := range f.machines {
		if w := f.machineWait(m, f.connected); w != nil {
			// A Machine's condition keeps its time from step to step; the planner's moves with each.
			if progress := f.planner.Since(); progress.After(w.since) && w.stage != assess.MachinesCreated && strings.Contains(f.planner.Message, m.Name) {
				w.since = lo.Earliest(progress, w.since.Add(f.MachinePatience))
			}
			waits = append(waits, w)
		}
	}
	if w := f.plannerWait(inService); w != nil && (len(waits) == 0 || len(w.names) == 0 && w.awaited != assess.ControlPlanePlanned) {
		waits = append(waits, w)
	}
	return f.recallDriverErrors(waits)
}

func (f *provisionedFlow) plannerWait(inService bool) *wait {
	message, since := f.planner.Message, fault.Latest(f.planner.Since(), f.cluster.CreationTimestamp.Time)
	if f.planner.True() || !f.planner.Present() && inService {
		return nil
	}
	names := text.PlannedMachines(message)
	code := f.plannerCode(message)
	stalledAt := func(stage string, seen v1.Evidence) *wait {
		w := f.newWait(v1.ProvisioningStalled, since, message, seen, names...)
		w.stage = stage
		return w
	}
	switch awaited := f.awaited(code); {
	case awaited == assess.AgentConnected && f.connected:
		return f.newWait(v1.NodeRefMissing, since, message, f.plannerSeen, names...)
	case awaited == assess.NodesLinked && !f.connected:
		return f.newWait(v1.AgentNeverConnected, since, message, f.plannerSeen, names...)
	case awaited == assess.RolesRegistered && f.flow == v1.FlowNodeDriver && len(f.missingRoles(f.machines)) == 0:
		if len(f.machines) > 0 {
			return stalledAt(assess.RolesRegistered, f.plannerSeen)
		}
		return f.creationWait(since, message, f.plannerSeen, false)
	case awaited == assess.RolesRegistered:
		for _, m := range f.machines { // someone is still adding nodes
			since = fault.Latest(since, m.CreationTimestamp.Time)
		}
	case f.halts(code):
		return stalledAt(assess.ControlPlanePlanned, f.plannerSeen)
	case code != "" && awaited != assess.ControlPlanePlanned:
	case inService:
		return stalledAt(assess.Ready, f.plannerSeen)
	case !f.planner.Present() && len(f.machines) > 0 && len(f.missingRoles(f.machines)) > 0:
		return f.newWait(v1.NodeRolesMissing, since, "", v1.Evidence{})
	case !f.planner.Present():
		return stalledAt(assess.ControlPlanePlanned, f.noPlanner())
	case len(names) == 0 && (len(f.machines) == 0 || strings.Contains(message, "infrastructure ready") || strings.Contains(message, "CAPI cluster does not exist")):
		return stalledAt(assess.ControlPlanePlanned, f.plannerSeen)
	default:
		return stalledAt(assess.PlanApplied, f.plannerSeen)
	}
	return f.newWait(code, since, message, f.plannerSeen, names...)
}

// noPlanner shows why the planner has said nothing.
func (f *provisionedFlow) noPlanner() v1.Evidence {
	if f.twin != nil {
		for _, c := range f.twin.Status.Conditions {
			if c.False() && c.Message != "" {
				return fault.Condition(evidence.ProvisioningClusters, f.twin, c)
			}
		}
	}
	if f.ControlPlanes.Known() && f.ControlPlanes.Get(f.capiNamespace, f.capiName) == nil {
		return fault.Absent(evidence.ControlPlanes, f.capiNamespace, f.capiName)
	}
	return f.shows("Updated")[0]
}

func (f *provisionedFlow) assessWaits(waits []*wait, names []string, inService bool) *assess.Assessment {
	sortWaits(waits, names)
	due := lo.Filter(waits, func(w *wait, _ int) bool { return w.certain || f.Overdue(w.since, f.patienceAt(w.stage)) })
	// A machine that has just begun must not hide one that has been stuck further on for hours.
	if len(due) > 0 && (inService || due[0].certain || due[0].stage == waits[0].stage) {
		waits = due
	}
	stuck := assess.Stage{Name: assess.Ready, Done: f.condition("Ready").True() || f.planner.True() && !f.condition("Ready").False(), Patience: f.Patience, Symptom: f.unhealthy,
		Since: fault.Latest(f.condition("Connected").Since(), f.condition("Ready").Since()), Urgent: inService && f.failsWithReason()}
	if len(waits) > 0 {
		stuck = f.stageOf(waits)
	} else if !f.connected {
		stuck = f.stageOf([]*wait{f.newWait(v1.AgentNeverConnected, fault.Latest(f.planner.Since(), f.cluster.CreationTimestamp.Time), "", f.shows("Connected")[0])})
	}
	a := f.Walk(f.upTo(names, stuck))
	if a.Verdict == v1.Blocked {
		a.Add(f.fold(slices.DeleteFunc(due, func(w *wait) bool { return w.stage == stuck.Name || w.awaited == assess.RolesRegistered }))...)
		if inService && f.connected {
			a.Verdict = v1.Healthy // it is in use, so its faults make it Degraded
		}
	}
	return a
}

// upTo returns the stages of a cluster that has got as far as one of them.
func (f *provisionedFlow) upTo(names []string, stuck assess.Stage) []assess.Stage {
	at := slices.Index(names, stuck.Name)
	return lo.Map(names, func(name string, i int) assess.Stage {
		return lo.Ternary(i == at, stuck, assess.Stage{Name: name, Done: i < at || name == assess.AgentConnected && f.connected})
	})
}

func (f *provisionedFlow) patienceAt(stage string) time.Duration {
	if stage == assess.ControlPlanePlanned {
		return f.Patience
	}
	return f.MachinePatience
}

// stageOf builds the stage of the first wait, with the platform faults that gate it.
func (f *provisionedFlow) stageOf(waits []*wait) assess.Stage {
	first := waits[0]
	here := slices.DeleteFunc(slices.Clone(waits), func(w *wait) bool { return w.stage != first.stage })
	oldest := lo.EarliestBy(here, func(w *wait) time.Time { return w.since })
	s := assess.Stage{Name: first.stage, Since: oldest.since, Patience: f.patienceAt(first.stage), Urgent: first.certain}
	g := f.shared
	s.Gates = fault.Gating(s.Name, g.CAPI, f.wayIn(), f.personalised(g.Websocket), g.Controller, g.Webhook, f.cloudProviderWait())
	// The planner is not running, so whatever it last said is frozen.
	if g.Shut || len(f.machines) == 0 && g.NoCRDs {
		s.Gates = g.CAPI
	}
	s.Symptom = func() fault.List {
		if first.awaited == assess.RolesRegistered {
			return f.rolesMissing(f.machines, lo.Compact([]v1.Evidence{first.seen})...)
		}
		findings := f.fold(here)
		if duplicates := f.duplicateNames(f.machines); len(duplicates) > 0 && !first.certain && first.stage != assess.PlanApplied &&
			lo.Some(first.names, duplicates[0].Affected) {
			return slices.Concat(duplicates, findings)
		}
		return findings
	}
	return s
}
