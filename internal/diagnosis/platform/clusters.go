package platform

import (
	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/past"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// checkFleetOfClusters reports what concerns no single ClusterDiagnostic.
func (p *platformPass) checkFleetOfClusters() {
	p.Needs(evidence.Clusters)
	if !p.Clusters.Known() {
		return
	}
	var abandoned, orphans, blocked fault.Roll
	for _, cluster := range p.Fleet() {
		if p.Abandoned(cluster) {
			abandoned.Add(evidence.Clusters, cluster, fault.Condition(evidence.Clusters, cluster, cluster.Status.Conditions.Get("Connected")))
		}
	}
	for _, cluster := range p.ProvisioningClusters.List() {
		// In files, a Cluster that is named and absent was simply left out.
		id := cluster.Status.ClusterName
		missing := id == "" && p.Clusters.Get("", cluster.Name) == nil || id != "" && p.Clusters.Extent == evidence.Complete && p.Clusters.Get("", id) == nil
		if missing && cluster.DeletionTimestamp == nil && p.Overdue(cluster.CreationTimestamp.Time, p.Patience) {
			orphans.Add(evidence.ProvisioningClusters, cluster, fault.Field(evidence.ProvisioningClusters, cluster, "status.clusterName", id))
		}
	}
	for _, cluster := range p.CAPIClusters.List() {
		if !p.awaitsImport(cluster) {
			continue
		}
		available := cluster.ControlPlaneAvailable()
		if cluster.Annotations[capi.ImportedAnnotation] == "true" {
			blocked.Add(evidence.CAPIClusters, cluster, fault.Field(evidence.CAPIClusters, cluster, "metadata.annotations[imported]", "true"))
		} else if available.True() && p.Overdue(fault.Latest(available.Since(), cluster.CreationTimestamp.Time), p.Patience) {
			orphans.Add(evidence.CAPIClusters, cluster, fault.Condition(evidence.CAPIClusters, cluster, available))
		}
	}
	confidence := fault.Absence(p.Clusters.Coverage)
	p.faults = append(p.faults, blocked.Faults(v1.AutoImportBlocked, confidence, p.values)...)
	p.faults = append(p.faults, orphans.Faults(v1.ManagementClusterMissing, confidence, p.values)...)
	p.faults = append(p.faults, abandoned.Faults(v1.AbandonedImports, v1.Certain, p.values)...)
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

// checkIncidents reports the clusters that dropped together, and returns every such incident.
func (p *platformPass) checkIncidents() []v1.Incident {
	past.NoteProblems(p.Pass)
	incidents := past.Describe(p.Pass, past.Incidents(p.Pass))
	p.faults = append(p.faults, past.MassDisconnection(p.Pass, incidents, p.values)...)
	p.shared.Outages = past.Outages(incidents)
	return incidents
}
