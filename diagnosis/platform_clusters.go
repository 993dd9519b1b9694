package diagnosis

import (
	"time"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

const abandonedAfter = 7 * 24 * time.Hour

// A roll collects the objects that share one fault.
type roll struct {
	names []string
	items []params
	seen  []v1.Evidence
}

func (r *roll) add(kind *evidence.Kind, object evidence.Object, seen v1.Evidence) {
	name := object.GetName()
	if kind.Namespaced {
		name = evidence.Key(object.GetNamespace(), name)
	}
	if r.names = append(r.names, name); len(r.names) <= maxNames {
		r.items = append(r.items, params{"namespace": object.GetNamespace(), "name": object.GetName(), "resource": kind.String()})
		r.seen = append(r.seen, seen)
	}
}

func (r *roll) report(code v1.Code, confidence v1.Confidence, values params) []v1.Finding {
	if len(r.names) == 0 {
		return nil
	}
	values = plus(values, params{"names": few(r.names), "count": count(len(r.names))})
	return one(affecting(reportEach(code, confidence, values, r.items, r.seen...), r.names))
}

// namesClusters reports whether a platform finding is about other clusters, and so must stay out
// of the local cluster's ClusterDiagnostic.
func namesClusters(f v1.Finding) bool {
	return f.Code == v1.AbandonedImports || f.Code == v1.ManagementClusterMissing || f.Code == v1.AutoImportBlocked || f.Code == v1.ImportResync
}

// checkFleetOfClusters reports what concerns no single ClusterDiagnostic.
func (p *platformPass) checkFleetOfClusters() {
	p.needs(evidence.Clusters)
	if !p.Clusters.Known() {
		return
	}
	var abandoned, orphans, blocked roll
	for _, cluster := range p.Clusters.List() {
		connected := cluster.Status.Conditions.Get("Connected")
		if !connected.True() && cluster.DeletionTimestamp == nil && flowOf(cluster, p.provisioningCluster(cluster.Name)) == v1.FlowImport &&
			p.overdue(latest(cluster.CreationTimestamp.Time, connected.Since()), abandonedAfter) {
			abandoned.add(evidence.Clusters, cluster, condition(evidence.Clusters, cluster, connected))
		}
	}
	for _, cluster := range p.ProvisioningClusters.List() {
		// In files, a Cluster that is named and absent was simply left out.
		id := cluster.Status.ClusterName
		missing := id == "" && p.Clusters.Get("", cluster.Name) == nil || id != "" && p.Clusters.Extent == evidence.Complete && p.Clusters.Get("", id) == nil
		if missing && cluster.DeletionTimestamp == nil && p.overdue(cluster.CreationTimestamp.Time, p.Patience) {
			orphans.add(evidence.ProvisioningClusters, cluster, field(evidence.ProvisioningClusters, cluster, "status.clusterName", id))
		}
	}
	for _, cluster := range p.CAPIClusters.List() {
		if !p.awaitsImport(cluster) {
			continue
		}
		available := cluster.ControlPlaneAvailable()
		if cluster.Annotations[capi.ImportedAnnotation] == "true" {
			blocked.add(evidence.CAPIClusters, cluster, field(evidence.CAPIClusters, cluster, "metadata.annotations[imported]", "true"))
		} else if available.True() && p.overdue(latest(available.Since(), cluster.CreationTimestamp.Time), p.Patience) {
			orphans.add(evidence.CAPIClusters, cluster, condition(evidence.CAPIClusters, cluster, available))
		}
	}
	confidence := absence(p.Clusters.Coverage)
	p.findings = append(p.findings, blocked.report(v1.AutoImportBlocked, confidence, p.values)...)
	p.findings = append(p.findings, orphans.report(v1.ManagementClusterMissing, confidence, p.values)...)
	p.findings = append(p.findings, abandoned.report(v1.AbandonedImports, v1.Certain, p.values)...)
}

// awaitsImport reports whether Turtles should import a CAPI Cluster and has not.
func (p *platformPass) awaitsImport(cluster *capi.Cluster) bool {
	wanted, labelled := cluster.Labels[capi.AutoImportLabel]
	if namespace := p.Namespaces.Get("", cluster.Namespace); !labelled && namespace != nil {
		wanted = namespace.Labels[capi.AutoImportLabel]
	}
	return wanted == "true" && cluster.DeletionTimestamp == nil && cluster.Spec.ControlPlaneRef.Kind != evidence.ControlPlanes.Name &&
		len(p.Clusters.Linked(evidence.Key(cluster.Namespace, cluster.Name))) == 0
}
