package flow

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// A wait is the first unfinished step of one machine, or of the cluster as the planner sees it.
type wait struct {
	code v1.Code
	// stage is where it holds the cluster. awaited is the stage that the planner says it waits for, unless it reports a failure.
	stage, awaited string
	since          time.Time
	// certain marks a reported failure, as opposed to something that has not happened yet.
	certain bool
	// recalled marks the failure of a machine that has since been replaced.
	recalled bool
	message  string
	names    []string
	seen     v1.Evidence
}

func (c *clusterPass) newWait(code v1.Code, since time.Time, message string, seen v1.Evidence, names ...string) *wait {
	return &wait{code: code, stage: c.firstBlocked(code), awaited: c.awaited(code), since: since, certain: !c.Rules.Rule(code).Wait, message: message, names: names, seen: seen}
}

// firstBlocked is the first of the flow's stages that a code blocks, or else the very first.
func (c *clusterPass) firstBlocked(code v1.Code) string {
	return ProvisionedStages[max(0, slices.IndexFunc(ProvisionedStages, c.Rules.Rule(code).Blocks.Has))]
}

func (c *clusterPass) awaited(code v1.Code) string {
	if code == "" || !c.Rules.Rule(code).Wait {
		return ""
	}
	return c.firstBlocked(code)
}

// halts reports whether a code is that of a wait in which no stage moves.
func (c *clusterPass) halts(code v1.Code) bool {
	return c.awaited(code) != "" && c.Rules.Rule(code).Blocks.Has(rulebook.AnyStage)
}

// plannerCode is the rule for what the planner says, on a control plane or on one Machine.
func (c *clusterPass) plannerCode(message string) v1.Code {
	if message == "" {
		return ""
	}
	r := c.Rules.Message(message, string(evidence.SourceServer))
	if r.Guess {
		return ""
	}
	return r.Code()
}

// failure is the code of a planner's message that reports one, and not a wait.
func (c *clusterPass) failure(message string) v1.Code {
	if code := c.plannerCode(message); code != "" && !c.Rules.Rule(code).Wait {
		return code
	}
	return ""
}

func nodeGone(m *capi.Machine) bool {
	reason := m.Conditions.Get("NodeHealthy").Reason
	return reason == "NodeNotFound" && m.NodeRef != "" || reason == "NodeDeleted"
}

// machineWait returns nil for a machine that is done, or merely queued behind another.
func (c *clusterPass) machineWait(m *capi.Machine, connected bool) *wait {
	reconciled := m.Conditions.Get("Reconciled")
	if m.DeletionTimestamp != nil || nodeGone(m) || m.NodeRef != "" && len(m.Conditions) == 1 && reconciled.True() {
		return nil
	}
	if _, bad := c.Malformed(evidence.Machines, m); bad {
		return nil
	}
	since := fault.Latest(m.CreationTimestamp.Time, reconciled.Since())
	waitingOn := func(code v1.Code, name string) *wait {
		shown := m.Conditions.Get(name)
		return c.newWait(code, since, shown.Message, fault.Condition(evidence.Machines, m, shown), m.Name)
	}
	if m.InfrastructureKind != "" && m.InfrastructureKind != evidence.CustomMachines.Name && m.NodeRef == "" {
		if w := c.infrastructureWait(m); w != nil {
			return w
		}
	}
	// PlanApplied is True even for an agent that never checked in, so only False says anything.
	if plan := m.Conditions.Get("PlanApplied"); plan.False() && c.failure(plan.Message) != "" {
		return waitingOn(c.failure(plan.Message), "PlanApplied")
	}
	code := c.plannerCode(reconciled.Message)
	switch awaited := c.awaited(code); {
	case reconciled.True() && m.NodeRef != "":
		return nil
	case reconciled.True(), awaited == assess.AgentConnected, awaited == assess.NodesLinked:
		if !connected {
			return waitingOn(v1.AgentNeverConnected, "Reconciled")
		}
		if m.NodeRef != "" {
			return nil
		}
		since = fault.Latest(since, c.condition("Connected").Since())
		return c.newWait(v1.NodeRefMissing, since, "", fault.Field(evidence.Machines, m, "status.nodeRef", ""), m.Name)
	case code == "" || awaited == assess.RolesRegistered:
		return nil
	}
	return waitingOn(code, "Reconciled")
}

// infrastructureWait covers a node driver's work, which CAPI mirrors on the Machine.
func (c *clusterPass) infrastructureWait(m *capi.Machine) *wait {
	ready := m.Conditions.Get("InfrastructureReady")
	message, seen, failed := ready.Reason+" "+ready.Message, fault.Condition(evidence.Machines, m, ready), true
	switch infrastructure := c.CustomMachines.Get(m.Namespace, m.Name); {
	case m.FailureMessage != "":
		message, seen = m.FailureMessage, fault.Field(evidence.Machines, m, "status.failureMessage", m.FailureMessage)
	case infrastructure != nil && infrastructure.Status.FailureMessage != "":
		message = infrastructure.Status.FailureMessage
		seen = fault.Field(evidence.Machines, m, "spec.infrastructureRef → status.failureMessage", message)
	case m.InfrastructureReady || m.Conditions.Get("Reconciled").Present() && !ready.False():
		return nil
	default:
		r := c.Rules.Message(message, string(evidence.SourceServer))
		failed = c.failure(message) != "" && r.Confidence != v1.Possible
	}
	return c.creationWait(m.CreationTimestamp.Time, message, seen, failed, m.Name)
}

func (c *clusterPass) creationWait(since time.Time, message string, seen v1.Evidence, failed bool, names ...string) *wait {
	w := c.newWait(cmp.Or(c.failure(message), v1.MachineProvisionFailing), since, message, seen, names...)
	w.stage, w.certain = assess.MachinesCreated, failed
	return w
}

// fold makes one finding of all waits with the same fault.
func (c *clusterPass) fold(waits []*wait) (findings fault.List) {
	sameFault := func(w *wait) string {
		return string(w.code) + "/" + text.BasicProbe(w.message) + "/" + c.Rules.Message(w.message, string(evidence.SourceServer)).Case
	}
	for _, group := range lo.PartitionBy(waits, sameFault) {
		var names []string
		var seen []v1.Evidence
		first := group[0]
		for _, w := range group {
			names, seen = append(names, w.names...), append(seen, w.seen)
		}
		meaning := c.Rules.Message(first.message, string(evidence.SourceServer))
		values := fault.Plus(c.values(), c.Rules.Values(&meaning, first.message), text.PlannerValues(first.message), fault.Params{"names": fault.Few(names)})
		if len(names) > 0 {
			values = fault.Plus(values, c.machineValues(names[0]))
		}
		confidence := v1.Likely
		if first.certain && !first.recalled || first.awaited == assess.ProbesPassing {
			confidence = v1.Certain
		} else if first.awaited == assess.ControlPlanePlanned && !c.halts(first.code) {
			confidence = v1.Possible
		}
		f := fault.Of(c.Rules.Rule(first.code), confidence, values, seen...).Quoting(3).AsIf(meaning.Code() == first.code, meaning.Case)
		findings = append(findings, fault.One(f.Affecting(names).Given("provisioned")).Blocking(first.stage)...)
	}
	return findings
}

// sortWaits orders waits by stage; within one, failures come first, then the most basic probe.
func sortWaits(waits []*wait, stages []string) {
	rank := func(w *wait) int {
		if w.certain {
			return -2
		}
		return slices.Index(text.ProbeOrder, text.BasicProbe(w.message))
	}
	slices.SortStableFunc(waits, func(a, b *wait) int {
		if order := cmp.Compare(slices.Index(stages, a.stage), slices.Index(stages, b.stage)); order != 0 || a.message == b.message && a.certain == b.certain {
			return order
		}
		return cmp.Compare(rank(a), rank(b))
	})
}

// missingRoles returns the flags of the roles that no machine, or no pool, has.
func (c *clusterPass) missingRoles(machines []*capi.Machine) (missing []string) {
	var etcd, controlPlane, worker bool
	for _, m := range machines {
		if m.DeletionTimestamp == nil {
			etcd, controlPlane, worker = etcd || m.Etcd, controlPlane || m.ControlPlane, worker || m.Worker
		}
	}
	if c.flow == v1.FlowNodeDriver {
		for _, pool := range c.twin.Spec.RKEConfig.MachinePools {
			if pool.Quantity == nil || *pool.Quantity > 0 {
				etcd, controlPlane, worker = etcd || pool.EtcdRole, controlPlane || pool.ControlPlaneRole, worker || pool.WorkerRole
			}
		}
	}
	for i, present := range []bool{etcd, controlPlane, worker} {
		if !present {
			missing = append(missing, []string{"etcd", "controlplane", "worker"}[i])
		}
	}
	return missing
}

func (c *clusterPass) rolesMissing(machines []*capi.Machine, seen ...v1.Evidence) fault.List {
	values, confidence, none := fault.Plus(c.values()), v1.Certain, false
	if len(seen) == 0 {
		confidence = fault.Absence(c.Machines.Coverage)
	}
	if missing := c.missingRoles(machines); len(missing) > 0 && (c.Machines.Known() || c.flow == v1.FlowNodeDriver) {
		values["roles"], values["flags"] = strings.Join(missing, ", "), "--"+strings.Join(missing, " --")
		none = len(machines) == 0 && c.flow == v1.FlowCustom
		gap := fault.Absent(evidence.Machines, c.capiNamespace, "")
		gap.Field = "rke.cattle.io/{" + strings.ReplaceAll(strings.Join(missing, ","), "controlplane", "control-plane") + "}-role"
		seen = append(seen, gap)
	}
	return fault.One(fault.New(v1.NodeRolesMissing, confidence, values, seen...).AsIf(none, "noMachines"))
}

// duplicateNames reports machines that registered under one node name.
func (c *clusterPass) duplicateNames(machines []*capi.Machine) fault.List {
	nodeName := func(m *capi.Machine) string {
		return lo.Ternary(m.DeletionTimestamp == nil, cmp.Or(m.RequestedNodeName, m.NodeRef), "")
	}
	shared := fault.DistinctBy(lo.FindDuplicatesBy(machines, nodeName), nodeName)
	var doubles fault.Roll
	for _, m := range machines {
		if slices.Contains(shared, nodeName(m)) {
			doubles.Name(m.Name, fault.Field(evidence.Machines, m, "metadata.labels[rke.cattle.io/node-name]", nodeName(m)))
		}
	}
	return doubles.Faults(v1.DuplicateNodeName, v1.Certain, c.values(), fault.Params{"nodeName": fault.Few(shared)})
}

func (c *clusterPass) goneNodes(machines []*capi.Machine) fault.List {
	var gone fault.Roll
	for _, m := range machines {
		if m.DeletionTimestamp == nil && nodeGone(m) {
			gone.Name(m.Name, fault.Condition(evidence.Machines, m, m.Conditions.Get("NodeHealthy")))
		}
	}
	return gone.Faults(v1.MachineNodeGone, v1.Certain, c.values(), fault.Params{"machine": lo.FirstOrEmpty(gone.Names)})
}
