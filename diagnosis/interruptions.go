package diagnosis

import (
	"slices"
	"strings"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// checkInterruptions lets a pause or an overdue deletion outrank the stages.
func (c *clusterPass) checkInterruptions(a *assessment) {
	run := c.stuckMachines()
	deleted := c.cluster.DeletionTimestamp
	var object evidence.Object = c.cluster
	kind := evidence.Clusters
	if c.twin != nil && c.twin.DeletionTimestamp != nil && (deleted == nil || len(c.cluster.Finalizers) == 0) {
		deleted, object, kind = c.twin.DeletionTimestamp, c.twin, evidence.ProvisioningClusters
	}
	if deleted != nil {
		// Whatever else is wrong with a cluster that is going away does not matter.
		*a = assessment{verdict: v1.Progressing, stages: a.stages, since: deleted.Time}
		c.notices = nil
		c.note("deleting", nil)
		if c.overdue(deleted.Time, c.MachinePatience) {
			run = chain(run, one(c.stuckDeleting(v1.ClusterStuckDeleting, kind, object)))
		}
	}
	if len(run) > 0 {
		run = chain(firstOf(c.gates.capi, c.gates.controller), run)
	}
	if paused := c.paused(); c.provisioned() || a.verdict != v1.Healthy {
		run = chain(paused, run)
	}
	switch {
	case len(run) == 0:
	case deleted == nil && c.condition("Connected").True() && a.verdict != v1.Blocked:
		a.verdict, a.others = v1.Healthy, slices.Concat(run, a.others)
	case a.verdict == v1.Disconnected:
		a.blame(run)
	default:
		if run[0].Code == v1.ClusterPaused { // nothing moves, so nothing else is overdue
			a.blocking = slices.DeleteFunc(a.blocking, func(f v1.Finding) bool { return f.Code == v1.ProvisioningStalled })
		}
		a.verdict = v1.Blocked
		a.blame(run)
		a.mark(v1.StageFailed)
		c.notices = slices.DeleteFunc(c.notices, func(m v1.Message) bool { return m.ID == "notice.patience" })
	}
}

func (c *clusterPass) paused() []v1.Finding {
	pause := func(annotated *evidence.Kind, seen v1.Evidence) []v1.Finding {
		values := c.values()
		if annotated != nil {
			values["annotated"] = annotated.String()
		}
		return one(report(v1.ClusterPaused, v1.Certain, values, seen))
	}
	const annotation = "metadata.annotations[" + capi.PausedAnnotation + "]"
	cluster, controlPlane := c.CAPIClusters.Get(c.capiNamespace, c.capiName), c.ControlPlanes.Get(c.capiNamespace, c.capiName)
	switch {
	case cluster != nil && cluster.Spec.Paused:
		return pause(nil, field(evidence.CAPIClusters, cluster, "spec.paused", "true"))
	case cluster != nil && hasKey(cluster.Annotations, capi.PausedAnnotation):
		return pause(evidence.CAPIClusters, field(evidence.CAPIClusters, cluster, annotation, "<present>"))
	case controlPlane != nil && hasKey(controlPlane.Annotations, capi.PausedAnnotation):
		return pause(evidence.ControlPlanes, field(evidence.ControlPlanes, controlPlane, annotation, "<present>"))
	case cluster == nil && c.provisioned():
		flow := provisionedFlow{clusterPass: c}
		if flow.readPlanner(); classify(flow.planner.Message, plannerWaits) == v1.ClusterPaused {
			return pause(nil, flow.plannerSeen)
		}
	}
	return nil
}

func hasKey(m map[string]string, key string) bool {
	_, found := m[key]
	return found
}

// stuckMachines blames the innermost object: a Machine waits for its infrastructure object.
func (c *clusterPass) stuckMachines() []v1.Finding {
	if !c.provisioned() {
		return nil
	}
	var names []string
	var first v1.Finding
	consider := func(kind *evidence.Kind, object evidence.Object) {
		deleted := object.GetDeletionTimestamp()
		if deleted == nil || slices.Contains(names, object.GetName()) || !c.overdue(deleted.Time, c.MachinePatience) {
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
	all := report(v1.MachineStuckDeleting, v1.Certain, plus(first.Params, params{"names": few(names)}))
	first.Summary, first.Params = all.Summary, all.Params
	return one(affecting(first, names))
}

func (c *clusterPass) stuckDeleting(code v1.Code, kind *evidence.Kind, object evidence.Object) v1.Finding {
	finalizers := slices.Clone(object.GetFinalizers())
	seen := []v1.Evidence{
		field(kind, object, "metadata.deletionTimestamp", timestamp(object.GetDeletionTimestamp().Time)),
		field(kind, object, "metadata.finalizers", strings.Join(finalizers, ", ")),
	}
	values := plus(c.values(), params{"names": object.GetName(), "name": object.GetName(), "namespace": object.GetNamespace(), "resource": kind.String()})
	if len(finalizers) > 0 {
		values["finalizer"], values["owner"] = finalizers[0], finalizerOwner(finalizers[0])
	}
	if m, isMachine := object.(*capi.Machine); isMachine {
		for _, name := range []string{"Deleting", "DrainingSucceeded"} {
			if shown := m.Conditions.Get(name); shown.Present() {
				seen = append(seen, condition(kind, m, shown))
				values["draining"] += flag(strings.Contains(name+shown.Reason, "Draining"))
			}
		}
		for _, hook := range sortedKeys(m.Annotations) {
			if strings.HasPrefix(hook, capi.DeleteHookPrefix) {
				seen = append(seen, field(kind, m, "metadata.annotations["+hook+"]", m.Annotations[hook]))
			}
		}
	}
	return report(code, v1.Certain, values, seen...)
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
