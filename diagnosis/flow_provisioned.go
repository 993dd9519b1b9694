package diagnosis

import (
	"slices"
	"strings"
	"time"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// provisionedFlow holds what the stages of a custom or node-driver cluster share.
type provisionedFlow struct {
	*clusterPass
	machines  []*capi.Machine
	connected bool
	// planner is the control plane's Ready condition, or one of the copies that Rancher makes of it.
	planner     slim.Condition
	plannerSeen v1.Evidence
}

func (c *clusterPass) assessProvisioned() *assessment {
	f := &provisionedFlow{clusterPass: c, machines: c.machines(), connected: c.condition("Connected").True()}
	f.readPlanner()
	linked := slices.ContainsFunc(f.machines, func(m *capi.Machine) bool { return m.NodeRef != "" })
	inService := linked || len(f.machines) == 0 && (c.wasConnected() || f.planner.True() || f.connected && c.condition("Ready").True())
	waits := f.waits(inService)
	names := []string{stageControlPlanePlanned, stageMachinesCreated, stageRolesRegistered, stagePlanApplied, stageProbesPassing, stageAgentConnected, stageNodesLinked, stageReady}
	// Without the provisioning Cluster, only a wait shows that a node driver is at work.
	if c.flow == v1.FlowCustom && !slices.ContainsFunc(waits, func(w *wait) bool { return w.stage == stageMachinesCreated }) {
		names = slices.Delete(names, 1, 2)
	}

	var a *assessment
	if !f.connected && (linked || c.wasConnected()) {
		stages := make([]stage, len(names))
		for i, name := range names {
			stages[i] = stage{name: name, done: i < slices.Index(names, stageAgentConnected)}
		}
		a = c.disconnected(stages)
		a.add(c.fold(slices.DeleteFunc(waits, func(w *wait) bool {
			return !w.certain && (w.code != v1.NodeProbesFailing || !c.overdue(w.since, c.MachinePatience))
		}))...)
	} else {
		a = f.assessWaits(waits, names, inService)
	}
	if a.verdict != v1.Healthy || a.stage != "" {
		c.needs(evidence.ProvisioningClusters, evidence.ControlPlanes, evidence.Machines)
	}
	// For a connected cluster these mean that it cannot take new nodes.
	a.add(slices.Concat(c.gates.capi, c.gates.controller, c.gates.webhook)...)
	if f.connected {
		a.add(c.wayIn()...)
	}
	a.add(slices.Concat(c.duplicateNames(f.machines), c.goneNodes(f.machines))...)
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
			f.planner, f.plannerSeen = found, condition(kind, object, found)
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
	if ready := f.condition("Ready"); classify(ready.Message, plannerWaits) != "" {
		read(evidence.Clusters, f.cluster, ready)
	}
}

// waits asks each machine first: the planner leaves out the detail when several are unfinished.
func (f *provisionedFlow) waits(inService bool) (waits []*wait) {
	for _, m := range f.machines {
		if w := f.machineWait(m, f.connected); w != nil {
			// A Machine's condition keeps its time from step to step; the planner's moves with each.
			if progress := f.planner.Since(); progress.After(w.since) && w.code != v1.MachineProvisionFailing && strings.Contains(f.planner.Message, m.Name) {
				w.since = slices.MinFunc([]time.Time{progress, w.since.Add(f.MachinePatience)}, time.Time.Compare)
			}
			waits = append(waits, w)
		}
	}
	if w := f.plannerWait(inService); w != nil && (len(waits) == 0 || len(w.names) == 0 && w.code != v1.ProvisioningStalled && w.code != v1.ClusterPaused) {
		waits = append(waits, w)
	}
	return waits
}

func (f *provisionedFlow) plannerWait(inService bool) *wait {
	message, since := f.planner.Message, latest(f.planner.Since(), f.cluster.CreationTimestamp.Time)
	if f.planner.True() || !f.planner.Present() && inService {
		return nil
	}
	var names []string
	if listed := submatch(plannedNodes, message); listed != "" {
		names = strings.Split(listed, ",")
	}
	code := classify(message, plannerWaits)
	stalledAt := func(stage string, seen v1.Evidence) *wait {
		w := newWait(v1.ProvisioningStalled, since, message, seen, names...)
		w.stage = stage
		return w
	}
	switch {
	case code == v1.AgentNeverConnected && f.connected:
		code = v1.NodeRefMissing
	case code == v1.NodeRefMissing && !f.connected:
		code = v1.AgentNeverConnected
	case code == v1.NodeRolesMissing && f.flow == v1.FlowNodeDriver && len(f.missingRoles(f.machines)) == 0:
		if len(f.machines) > 0 {
			return stalledAt(stageRolesRegistered, f.plannerSeen)
		}
		w := newWait(v1.MachineProvisionFailing, since, message, f.plannerSeen)
		w.certain = false
		return w
	case code == v1.ClusterPaused:
		return stalledAt(stageControlPlanePlanned, f.plannerSeen)
	case code != "":
	case inService:
		return stalledAt(stageReady, f.plannerSeen)
	case !f.planner.Present() && len(f.machines) > 0 && len(f.missingRoles(f.machines)) > 0:
		return newWait(v1.NodeRolesMissing, since, "", v1.Evidence{})
	case !f.planner.Present():
		return stalledAt(stageControlPlanePlanned, f.noPlanner())
	case len(names) == 0 && (len(f.machines) == 0 || containsAny(message, "infrastructure ready", "CAPI cluster does not exist")):
		return stalledAt(stageControlPlanePlanned, f.plannerSeen)
	default:
		return stalledAt(stagePlanApplied, f.plannerSeen)
	}
	if code == v1.NodeRolesMissing {
		for _, m := range f.machines { // someone is still adding nodes
			since = latest(since, m.CreationTimestamp.Time)
		}
	}
	return newWait(code, since, message, f.plannerSeen, names...)
}

// noPlanner shows why the planner has said nothing.
func (f *provisionedFlow) noPlanner() v1.Evidence {
	if f.twin != nil {
		for _, c := range f.twin.Status.Conditions {
			if c.False() && c.Message != "" {
				return condition(evidence.ProvisioningClusters, f.twin, c)
			}
		}
	}
	if f.ControlPlanes.Known() && f.ControlPlanes.Get(f.capiNamespace, f.capiName) == nil {
		return absent(evidence.ControlPlanes, f.capiNamespace, f.capiName)
	}
	return f.shows("Updated")[0]
}

func (f *provisionedFlow) assessWaits(waits []*wait, names []string, inService bool) *assessment {
	sortWaits(waits, names)
	var due []*wait
	for _, w := range waits {
		if w.certain || f.overdue(w.since, f.patienceAt(w.stage)) {
			due = append(due, w)
		}
	}
	// A machine that has just begun must not hide one that has been stuck further on for hours.
	if len(due) > 0 && (inService || due[0].certain || due[0].stage == waits[0].stage) {
		waits = due
	}
	stuck := stage{name: stageReady, done: f.condition("Ready").True() || f.planner.True() && !f.condition("Ready").False(), patience: f.Patience, symptom: f.unhealthy,
		since: latest(f.condition("Connected").Since(), f.condition("Ready").Since())}
	if len(waits) > 0 {
		stuck = f.stageOf(waits)
	} else if !f.connected {
		stuck = f.stageOf([]*wait{newWait(v1.AgentNeverConnected, latest(f.planner.Since(), f.cluster.CreationTimestamp.Time), "", f.shows("Connected")[0])})
	}
	stages := make([]stage, len(names))
	for i, name := range names {
		stages[i] = stage{name: name, done: i < slices.Index(names, stuck.name) || name == stageAgentConnected && f.connected}
		if name == stuck.name {
			stages[i] = stuck
		}
	}
	a := f.walk(stages)
	if a.verdict == v1.Blocked {
		a.add(f.fold(slices.DeleteFunc(due, func(w *wait) bool { return w.stage == stuck.name || w.code == v1.NodeRolesMissing }))...)
		if inService && f.connected {
			a.degrade()
		}
	}
	return a
}

func (f *provisionedFlow) patienceAt(stage string) time.Duration {
	if stage == stageControlPlanePlanned {
		return f.Patience
	}
	return f.MachinePatience
}

// stageOf builds the stage of the first wait, with the platform faults that gate it.
func (f *provisionedFlow) stageOf(waits []*wait) stage {
	first := waits[0]
	here := slices.DeleteFunc(slices.Clone(waits), func(w *wait) bool { return w.stage != first.stage })
	s := stage{name: first.stage, since: first.since, patience: f.patienceAt(first.stage), urgent: first.certain}
	for _, w := range here {
		if w.since.Before(s.since) {
			s.since = w.since
		}
	}
	g := f.gates
	switch s.name {
	case stageControlPlanePlanned, stageMachinesCreated:
		s.gates = firstOf(g.capi, g.controller, g.webhook)
	case stageRolesRegistered:
		s.gates = firstOf(g.capi, f.wayIn(), g.controller, g.webhook)
	case stagePlanApplied:
		s.gates = f.wayIn()
	case stageAgentConnected:
		s.gates = firstOf(f.wayIn(), f.own(g.websocket))
	case stageNodesLinked:
		s.gates = firstOf(g.controller, f.cloudProviderWait())
	}
	// The planner is not running, so whatever it last said is frozen.
	if g.shut || len(f.machines) == 0 && hasCode(g.capi, v1.CAPICRDsMissing) {
		s.gates = g.capi
	}
	s.symptom = func() []v1.Finding {
		if first.code == v1.NodeRolesMissing {
			return f.rolesMissing(f.machines, slices.DeleteFunc([]v1.Evidence{first.seen}, func(e v1.Evidence) bool { return e.Seen == "" })...)
		}
		findings := f.fold(here)
		if duplicates := f.duplicateNames(f.machines); len(duplicates) > 0 && !first.certain && first.stage != stagePlanApplied &&
			slices.ContainsFunc(first.names, func(name string) bool { return slices.Contains(duplicates[0].Affected, name) }) {
			return append(chain(duplicates, findings[:1]), findings[1:]...)
		}
		return findings
	}
	return s
}
