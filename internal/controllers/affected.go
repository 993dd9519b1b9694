package controllers

import (
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// fleetDelay gathers the changes of many clusters into one look at the platform, which scans them all.
const fleetDelay = time.Second

// ObjectChanged queues the diagnoses that read the object.
func (d *Diagnoser) ObjectChanged(kind *evidence.Kind, before, after evidence.Object) {
	for _, object := range []evidence.Object{before, after} {
		if object == nil {
			continue
		}
		ids, ofCluster := clustersOf(d.caches.Snapshot(), kind, object)
		for _, id := range ids {
			d.queue.Add(id)
		}
		switch {
		case kind == evidence.Clusters, kind == evidence.ProvisioningClusters, kind == evidence.CAPIClusters,
			kind == evidence.Nodes && (object.GetNamespace() == evidence.LocalClusterID || before == nil || after == nil):
			d.queue.AddAfter(platformKey, fleetDelay)
		case !ofCluster && (!kind.Namespaced || evidence.PlatformNamespace(object.GetNamespace())):
			d.queue.Add(platformKey)
		}
	}
	d.wake(kind)
}

// wake tells the work that goes on beside the diagnoses.
func (d *Diagnoser) wake(changed *evidence.Kind) {
	switch changed {
	case evidence.Settings:
		signal(d.reprobe)
	case evidence.CRDs:
		signal(d.crdsChanged)
	}
}

// KindChanged queues everything.
func (d *Diagnoser) KindChanged(kind *evidence.Kind) {
	d.queue.Add(platformKey)
	d.queue.Add(allClustersKey)
	d.wake(kind)
}

// clustersOf maps an object to its clusters through the indexes. ofCluster is false for the
// platform's kinds.
func clustersOf(s *evidence.Snapshot, kind *evidence.Kind, object evidence.Object) (ids []string, ofCluster bool) {
	switch kind {
	case evidence.Clusters:
		return []string{object.GetName()}, true
	case evidence.Nodes, evidence.Tokens, evidence.ProvisioningClusters, evidence.ControlPlanes, evidence.FleetClusters:
		return lo.Compact([]string{kind.Link(object)}), true
	case evidence.CAPIClusters:
		return ownersOf(s, evidence.Key(object.GetNamespace(), object.GetName())), true
	case evidence.Machines, evidence.CustomMachines:
		return ownersOf(s, kind.Link(object)), true
	}
	return nil, false
}

// ownersOf finds the management Clusters of the CAPI Cluster with that namespace/name.
func ownersOf(s *evidence.Snapshot, key string) (ids []string) {
	namespace, name := evidence.SplitKey(key)
	if twin := s.ProvisioningClusters.Get(namespace, name); twin != nil {
		ids = append(ids, twin.Status.ClusterName)
	}
	if controlPlane := s.ControlPlanes.Get(namespace, name); controlPlane != nil {
		ids = append(ids, controlPlane.Spec.ManagementClusterName)
	}
	for _, cluster := range s.Clusters.Linked(key) {
		ids = append(ids, cluster.Name)
	}
	return lo.Compact(ids)
}
