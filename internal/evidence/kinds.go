package evidence

import (
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	catalog "github.com/rancher/rancher-diagnostics/apis/catalog.cattle.io/v1"
	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	fleet "github.com/rancher/rancher-diagnostics/apis/fleet.cattle.io/v1alpha1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	provisioning "github.com/rancher/rancher-diagnostics/apis/provisioning.cattle.io/v1"
	rke "github.com/rancher/rancher-diagnostics/apis/rke.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	turtles "github.com/rancher/rancher-diagnostics/apis/turtles-capi.cattle.io/v1alpha1"
)

// Kind describes one kind that the rules read, for every source alike.
type Kind struct {
	Name string
	schema.GroupResource
	// Versions are those that the slim type can decode, the preferred one first.
	Versions   []string
	Namespaced bool
	// Selector is a label selector that narrows a live list of the local cluster.
	Selector string
	// FieldSelector does the same by name.
	FieldSelector string
	New           func() Object
	NewList       func() runtime.Object
	// Link is the key under which Table.Linked finds an object; empty for none.
	Link func(Object) string

	install  func(*Snapshot, Coverage, *Store)
	coverage func(*Snapshot) Coverage
	list     func(*Snapshot) []Object
}

const (
	namespaced    = true
	clusterScoped = false
)

// The kinds. Objects of a cluster link to its id, or to the namespace/name of its CAPI Cluster.
var (
	Clusters = define("Cluster", "clusters.management.cattle.io", "v3", clusterScoped,
		func(s *Snapshot) *Table[*management.Cluster] { return &s.Clusters }, turtlesOwner)
	Nodes = define("Node", "nodes.management.cattle.io", "v3", namespaced,
		func(s *Snapshot) *Table[*management.Node] { return &s.Nodes }, (*management.Node).GetNamespace)
	Settings = define("Setting", "settings.management.cattle.io", "v3", clusterScoped,
		func(s *Snapshot) *Table[*management.Setting] { return &s.Settings }, nil)
	Features = define("Feature", "features.management.cattle.io", "v3", clusterScoped,
		func(s *Snapshot) *Table[*management.Feature] { return &s.Features }, nil)
	Tokens = define("ClusterRegistrationToken", "clusterregistrationtokens.management.cattle.io", "v3", namespaced,
		func(s *Snapshot) *Table[*management.ClusterRegistrationToken] { return &s.Tokens }, (*management.ClusterRegistrationToken).GetNamespace)
	ProvisioningClusters = define("Cluster", "clusters.provisioning.cattle.io", "v1", namespaced,
		func(s *Snapshot) *Table[*provisioning.Cluster] { return &s.ProvisioningClusters },
		func(c *provisioning.Cluster) string { return c.Status.ClusterName })
	ControlPlanes = define("RKEControlPlane", "rkecontrolplanes.rke.cattle.io", "v1", namespaced,
		func(s *Snapshot) *Table[*rke.RKEControlPlane] { return &s.ControlPlanes },
		func(c *rke.RKEControlPlane) string { return c.Spec.ManagementClusterName })
	CustomMachines = define("CustomMachine", "custommachines.rke.cattle.io", "v1", namespaced,
		func(s *Snapshot) *Table[*rke.CustomMachine] { return &s.CustomMachines }, troubledMachineOwner)
	CAPIClusters = define("Cluster", "clusters.cluster.x-k8s.io", "v1beta2 v1beta1", namespaced,
		func(s *Snapshot) *Table[*capi.Cluster] { return &s.CAPIClusters }, nil)
	Machines = define("Machine", "machines.cluster.x-k8s.io", "v1beta2 v1beta1", namespaced,
		func(s *Snapshot) *Table[*capi.Machine] { return &s.Machines },
		func(m *capi.Machine) string { return Key(m.Namespace, m.ClusterName) })
	Apps = define("App", "apps.catalog.cattle.io", "v1", namespaced,
		func(s *Snapshot) *Table[*catalog.App] { return &s.Apps }, nil)
	Operations = define("Operation", "operations.catalog.cattle.io", "v1", namespaced,
		func(s *Snapshot) *Table[*catalog.Operation] { return &s.Operations },
		func(o *catalog.Operation) string { return Key(o.Namespace, o.Status.ReleaseName) })
	ClusterRepos = define("ClusterRepo", "clusterrepos.catalog.cattle.io", "v1", clusterScoped,
		func(s *Snapshot) *Table[*catalog.ClusterRepo] { return &s.ClusterRepos }, nil)
	CAPIProviders = define("CAPIProvider", "capiproviders.turtles-capi.cattle.io", "v1alpha1", namespaced,
		func(s *Snapshot) *Table[*turtles.CAPIProvider] { return &s.CAPIProviders }, nil)
	FleetClusters = define("Cluster", "clusters.fleet.cattle.io", "v1alpha1", namespaced,
		func(s *Snapshot) *Table[*fleet.Cluster] { return &s.FleetClusters },
		func(c *fleet.Cluster) string { return c.Labels[fleet.ManagementClusterLabel] })
	Leases = define("Lease", "leases.coordination.k8s.io", "v1", namespaced,
		func(s *Snapshot) *Table[*builtin.Lease] { return &s.Leases }, nil).only(KubeSystemNamespace, LeaderLease)
	CRDs = define("CustomResourceDefinition", "customresourcedefinitions.apiextensions.k8s.io", "v1", clusterScoped,
		func(s *Snapshot) *Table[*builtin.CustomResourceDefinition] { return &s.CRDs }, nil)
	APIServices = define("APIService", "apiservices.apiregistration.k8s.io", "v1", clusterScoped,
		func(s *Snapshot) *Table[*builtin.APIService] { return &s.APIServices }, nil)
	Namespaces = define("Namespace", "namespaces", "v1", clusterScoped,
		func(s *Snapshot) *Table[*builtin.Metadata] { return &s.Namespaces }, nil).selecting(capi.AutoImportLabel)
	Pods = define("Pod", "pods", "v1", namespaced,
		func(s *Snapshot) *Table[*builtin.Pod] { return &s.Pods }, (*builtin.Pod).GetNamespace)
	Deployments = define("Deployment", "deployments.apps", "v1", namespaced,
		func(s *Snapshot) *Table[*builtin.Deployment] { return &s.Deployments }, (*builtin.Deployment).GetNamespace)

	CoreNodes = define("Node", "nodes", "v1", clusterScoped,
		func(s *Snapshot) *Table[*builtin.Node] { return &s.CoreNodes }, nil)
	Events = define("Event", "events", "v1", namespaced,
		func(s *Snapshot) *Table[*builtin.Event] { return &s.Events }, (*builtin.Event).GetNamespace)
	Services = define("Service", "services", "v1", namespaced,
		func(s *Snapshot) *Table[*builtin.Metadata] { return &s.Services }, nil)
	ValidatingWebhooks = define("ValidatingWebhookConfiguration", "validatingwebhookconfigurations.admissionregistration.k8s.io", "v1", clusterScoped,
		func(s *Snapshot) *Table[*builtin.WebhookConfiguration] { return &s.ValidatingWebhooks }, nil)
	MutatingWebhooks = define("MutatingWebhookConfiguration", "mutatingwebhookconfigurations.admissionregistration.k8s.io", "v1", clusterScoped,
		func(s *Snapshot) *Table[*builtin.WebhookConfiguration] { return &s.MutatingWebhooks }, nil)
)

// LocalKinds are the kinds read from Rancher's local cluster.
func LocalKinds() []*Kind {
	return []*Kind{
		CRDs, Clusters, Nodes, Settings, Features, Tokens, ProvisioningClusters, ControlPlanes, CustomMachines,
		CAPIClusters, Machines, Apps, Operations, ClusterRepos, CAPIProviders, APIServices, Namespaces, Pods, Deployments,
		FleetClusters, Leases,
	}
}

// DownstreamKinds are the kinds read from a downstream cluster.
func DownstreamKinds() []*Kind {
	return []*Kind{Namespaces, Pods, Deployments, CoreNodes, Events, Services, ValidatingWebhooks, MutatingWebhooks}
}

// Key joins a namespace and a name.
func Key(namespace, name string) string { return namespace + "/" + name }

// SplitKey undoes Key.
func SplitKey(key string) (namespace, name string) {
	namespace, name, _ = strings.Cut(key, "/")
	return namespace, name
}

func turtlesOwner(c *management.Cluster) string {
	if name := c.Labels[management.TurtlesOwnerLabel]; name != "" {
		return Key(c.Labels[management.TurtlesOwnerNSLabel], name)
	}
	return ""
}

// Only a failed or deleting infrastructure machine says more than its Machine does.
func troubledMachineOwner(m *rke.CustomMachine) string {
	if m.DeletionTimestamp == nil && m.Status.FailureMessage == "" {
		return ""
	}
	return Key(m.Namespace, m.ClusterName)
}

func define[T any, P interface {
	*T
	Object
}](name, resource, versions string, isNamespaced bool, table func(*Snapshot) *Table[P], link func(P) string) *Kind {
	groupResource := schema.ParseGroupResource(resource)
	return &Kind{
		Name:          name,
		GroupResource: groupResource,
		Versions:      strings.Fields(versions),
		Namespaced:    isNamespaced,
		New:           func() Object { return P(new(T)) },
		NewList:       func() runtime.Object { return &slim.List[T]{} },
		Link: func(object Object) string {
			if link == nil {
				return ""
			}
			return link(object.(P))
		},
		install:  func(s *Snapshot, coverage Coverage, store *Store) { *table(s) = Table[P]{coverage, store} },
		coverage: func(s *Snapshot) Coverage { return table(s).Coverage },
		list: func(s *Snapshot) []Object {
			return lo.Map(table(s).List(), func(object P, _ int) Object { return object })
		},
	}
}

func (k *Kind) selecting(selector string) *Kind {
	k.Selector = selector
	return k
}

func (k *Kind) only(namespace, name string) *Kind {
	k.FieldSelector = "metadata.name=" + name + ",metadata.namespace=" + namespace
	return k
}

// Custom reports whether a CRD provides the kind, so that it may come and go.
func (k *Kind) Custom() bool {
	return strings.HasSuffix(k.Group, ".cattle.io") || k.Group == capi.SchemeGroupVersion.Group
}

// Install makes store, which may be nil, the snapshot's table of this kind.
func (s *Snapshot) Install(k *Kind, coverage Coverage, store *Store) { k.install(s, coverage, store) }

// Coverage says how much of the kind the snapshot holds.
func (s *Snapshot) Coverage(k *Kind) Coverage { return k.coverage(s) }

// List returns the snapshot's objects of the kind, sorted.
func (s *Snapshot) List(k *Kind) []Object { return k.list(s) }
