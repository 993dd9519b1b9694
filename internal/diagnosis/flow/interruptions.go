package flow

import (
	"maps"
	"slices"
	"strings"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// checkInterruptions lets a pause or an overdue deletion outrank the stages.
func (c *clusterPass) checkInterruptions(a *assess.Assessment) {
	run := c.stuckMachines()
	deleted := c.cluster.DeletionTimestamp
	var object evidence.Object = c.cluster
	kind := evidence.Clusters
	if c.twin != nil && c.twin.DeletionTimestamp != nil && (deleted == nil || len(c.cluster.Finalizers) == 0) {
		deleted, object, kind = c.twin.DeletionTimestamp, c.twin, evidence.ProvisioningClusters
	}
	if deleted != nil {
		// Whatever else is wrong with a cluster that is going away does not matter.
		*a = assess.Assessment{Verdict: v1.Progressing, Stages: a.Stages, Since: deleted.Time}
		c.Notices = nil
		c.Note("deleting", nil)
		if c.Overdue(deleted.Time, c.MachinePatience) {
			run = slices.Concat(run, fault.One(c.stuckDeleting(v1.ClusterStuckDeleting, kind, object)))
		}
	}
	if len(run) > 0 {
		run = slices.Concat(fault.FirstOf(c.shared.CAPI, c.shared.Controller), run)
	}
	if deleted == nil && c.awaitsOperation(a) {
		return
	}
	if paused := c.paused(); c.provisioned() || a.Verdict != v1.Healthy {
		run = slices.Concat(paused, run)
		for _, pause := range paused { // nothing moves, so nothing else is overdue
			a.Faults = a.Faults.Where(func(f fault.Fault) bool { return !c.Rules.Explains(pause.Code, f.Code) })
		}
	}
	if len(run) == 0 {
		return
	}
	a.Faults = slices.Concat(run.Blocking(rulebook.AnyStage), a.Faults)
	if deleted == nil && c.condition("Connected").True() && a.Verdict != v1.Blocked {
		a.Verdict = v1.Healthy
	} else if a.Verdict != v1.Disconnected {
		a.Block()
	}
}

// awaitsOperation covers a restore or a rotation, for which Rancher pauses a cluster and restarts
// its nodes on purpose. Only a reported failure, or a very long wait, is a fault meanwhile.
func (c *clusterPass) awaitsOperation(a *assess.Assessment) bool {
	controlPlane := c.ControlPlanes.Get(c.capiNamespace, c.capiName)
	if controlPlane == nil || controlPlane.Operation() == "" {
		return false
	}
	c.Note("operation", fault.Params{"name": controlPlane.Operation()})
	since := controlPlane.Status.Conditions.Get("Ready").Since()
	failed := slices.ContainsFunc(a.Faults, func(f fault.Fault) bool { return f.Stops(a.Stage) && !c.Rules.Rule(f.Code).Wait })
	if !failed && !c.Overdue(since, 3*c.MachinePatience) {
		a.Verdict, a.Since, a.IfStillWaiting, a.Faults = v1.Progressing, since, nil, a.Faults.Where(func(f fault.Fault) bool { return !f.Symptom })
		a.Mark(v1.StageWaiting)
	}
	return true
}

func (c *clusterPass) paused() fault.List {
	seen, annotated := c.Pause(c.capiNamespace, c.capiName)
	if seen == nil && c.provisioned() && c.CAPIClusters.Get(c.capiNamespace, c.capiName) == nil {
		flow := provisionedFlow{clusterPass: c}
		if flow.readPlanner(); c.halts(c.plannerCode(flow.planner.Message)) {
			seen = &flow.plannerSeen
		}
	}
	if seen == nil {
		return nil
	}
	return fault.One(fault.New(v1.ClusterPaused, v1.Certain, fault.Plus(c.values(), fault.Params{"annotated": annotated}), *seen))
}

// stuckMachines blames the innermost object: a Machine waits for its infrastructure object.
func (c *clusterPass) stuckMachines() fault.List {
	if !c.provisioned() {
		return nil
	}
	var names []string
	var first fault.Fault
	consider := func(kind *evidence.Kind, object evidence.Object) {
		deleted := object.GetDeletionTimestamp()
		if deleted == nil || slices.Contains(names, object.GetName()) || !c.Overdue(deleted.Time, c.MachinePatience) {
			return
		}
		if names = append(names, object.GetName()); len(names) == 1 {
			first = c.stuckDeleting(v1.MachineStuckDeleting, kind, object)
		}
	}
	for _, m := range c.CustomMachines.Linked(evidence.Key(c.capiNamespace, c.capiName)) {
		if m.Kind == "" || m.Kind == evidence.CustomMachines.Name {
			consider(evidence.CustomMachines, m)
		}
	}
	for _, m := range c.machines() {
		consider(evidence.Machines, m)
	}
	if len(names) == 0 {
		return nil
	}
	first.Values["names"] = fault.Few(names)
	return fault.One(first.Affecting(names))
}

func (c *clusterPass) stuckDeleting(code v1.Code, kind *evidence.Kind, object evidence.Object) fault.Fault {
	finalizers := slices.Clone(object.GetFinalizers())
	seen := []v1.Evidence{
		fault.Field(kind, object, "metadata.deletionTimestamp", fault.Timestamp(object.GetDeletionTimestamp().Time)),
		fault.Field(kind, object, "metadata.finalizers", strings.Join(finalizers, ", ")),
	}
	values := fault.Plus(c.values(), fault.Params{"names": object.GetName(), "name": object.GetName(), "namespace": object.GetNamespace(), "resource": kind.String()})
	if len(finalizers) > 0 {
		values["finalizer"], values["owner"] = finalizers[0], finalizerOwner(finalizers[0])
	}
	draining := false
	if m, isMachine := object.(*capi.Machine); isMachine {
		for _, name := range []string{"Deleting", "DrainingSucceeded"} {
			if shown := m.Conditions.Get(name); shown.Present() {
				seen = append(seen, fault.Condition(kind, m, shown))
				draining = draining || strings.Contains(name+shown.Reason, "Draining")
			}
		}
		for _, hook := range slices.Sorted(maps.Keys(m.Annotations)) {
			if strings.HasPrefix(hook, capi.DeleteHookPrefix) {
				seen = append(seen, fault.Field(kind, m, "metadata.annotations["+hook+"]", m.Annotations[hook]))
			}
		}
	}
	return fault.New(code, v1.Certain, values, seen...).AsIf(draining, "draining")
}

func finalizerOwner(finalizer string) string {
	switch domain, _, _ := strings.Cut(finalizer, "/"); {
	case strings.HasSuffix(domain, "cluster.x-k8s.io"):
		return "capi-controller-manager"
	case strings.HasSuffix(domain, "turtles.cattle.io"):
		return "Turtles"
	case strings.HasSuffix(domain, "cattle.io"):
		return "Rancher"
	case finalizer == "foregroundDeletion":
		return "kube-controller-manager"
	default:
		return domain
	}
}
