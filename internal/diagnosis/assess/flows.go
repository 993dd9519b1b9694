package assess

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	provisioning "github.com/rancher/rancher-diagnostics/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Twin returns the provisioning Cluster of a management Cluster, or nil.
func (p *Pass) Twin(id string) *provisioning.Cluster {
	return lo.FirstOrEmpty(p.ProvisioningClusters.Linked(id))
}

// Fleet returns the downstream clusters, without those that are being deleted.
func (p *Pass) Fleet() []*management.Cluster {
	if p.fleet == nil {
		p.fleet = slices.DeleteFunc(p.Clusters.List(), func(c *management.Cluster) bool { return IsLocal(c) || c.DeletionTimestamp != nil })
	}
	return p.fleet
}

// IsLocal reports whether this is Rancher's own cluster.
func IsLocal(cluster *management.Cluster) bool {
	return cluster.Spec.Internal || cluster.Name == evidence.LocalClusterID
}

// FlowOf never goes by status.driver alone: it is empty at first, and "imported" for custom clusters too.
func FlowOf(cluster *management.Cluster, twin *provisioning.Cluster) v1.Flow {
	_, turtles := cluster.Labels[management.TurtlesOwnedLabel]
	provider, _ := HostedProvider(cluster)
	switch {
	case IsLocal(cluster):
		return v1.FlowLocal
	case provider != "":
		return v1.FlowHosted
	case turtles:
		return v1.FlowTurtles
	case twin != nil && twin.Spec.RKEConfig != nil && len(twin.Spec.RKEConfig.MachinePools) > 0:
		return v1.FlowNodeDriver
	case twin != nil && twin.Spec.RKEConfig != nil, cluster.Annotations[management.AdministratedAnnotation] == "true":
		return v1.FlowCustom
	case bool(cluster.Spec.RKEConfig || cluster.Spec.GenericEngineConfig), cluster.Status.Driver == "rancherKubernetesEngine":
		return v1.FlowUnsupported
	}
	return v1.FlowImport
}

// HostedProvider returns the provider's name, and the prefix of its operator's Deployment if known.
func HostedProvider(cluster *management.Cluster) (name, operator string) {
	spec, driver := cluster.Spec, cluster.Status.Driver
	switch {
	case bool(spec.EKSConfig), driver == "EKS":
		return "EKS", "eks"
	case bool(spec.AKSConfig), driver == "AKS":
		return "AKS", "aks"
	case bool(spec.GKEConfig), driver == "GKE":
		return "GKE", "gke"
	case bool(spec.AliConfig), driver == "Alibaba":
		return "Alibaba", ""
	}
	return "", ""
}

const abandonedAfter = 7 * 24 * time.Hour

// Abandoned reports whether a cluster is an import that has not been connected for over a week.
func (p *Pass) Abandoned(cluster *management.Cluster) bool {
	connected := cluster.Status.Conditions.Get("Connected")
	return !connected.True() && cluster.DeletionTimestamp == nil && FlowOf(cluster, p.Twin(cluster.Name)) == v1.FlowImport &&
		p.Overdue(fault.Latest(cluster.CreationTimestamp.Time, connected.Since()), abandonedAfter)
}
