package casefile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	rke "github.com/rancher/rancher-diagnostics/apis/rke.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// A Scope tells what belongs in a case from the extras, which only an answer that rests on them
// brings in: each other cluster, and each workload, release or CRD that is not Rancher's.
type Scope struct {
	snapshot *evidence.Snapshot
	cluster  string
	// ids gives the management Cluster of each provisioning or CAPI Cluster, by namespace/name.
	ids map[string]string
}

// NewScope is about the cluster with that id, or about all if it is empty.
func NewScope(snapshot *evidence.Snapshot, cluster string) *Scope {
	s := &Scope{snapshot: snapshot, cluster: cluster, ids: map[string]string{}}
	for _, management := range snapshot.Clusters.List() {
		s.ids[evidence.Clusters.Link(management)] = management.Name
	}
	for _, twin := range snapshot.ProvisioningClusters.List() {
		if twin.Status.ClusterName != "" || snapshot.Clusters.Get("", twin.Name) != nil {
			s.ids[evidence.Key(twin.Namespace, twin.Name)] = cmp.Or(twin.Status.ClusterName, twin.Name)
		}
	}
	delete(s.ids, "")
	return s
}

// ownerOf returns the id of an object's cluster, or its namespace/name if it has none. It is empty for what all share.
func (s *Scope) ownerOf(kind *evidence.Kind, object evidence.Object) string {
	key := evidence.Key(object.GetNamespace(), object.GetName())
	switch kind {
	case evidence.Clusters:
		return object.GetName()
	case evidence.Machines:
		key = kind.Link(object)
	case evidence.CustomMachines:
		key = evidence.Key(object.GetNamespace(), object.(*rke.CustomMachine).ClusterName)
	case evidence.Nodes, evidence.Tokens, evidence.ControlPlanes, evidence.FleetClusters:
		key = cmp.Or(kind.Link(object), key)
	case evidence.ProvisioningClusters, evidence.CAPIClusters:
	default:
		return ""
	}
	return cmp.Or(s.ids[key], key)
}

func (s *Scope) isOther(owner string) bool {
	return s.cluster != "" && owner != "" && owner != s.cluster && owner != evidence.LocalClusterID && owner != "fleet-local/local"
}

// extraOf names the extra that an object is, or is part of. It is empty for one that belongs in the case.
func (s *Scope) extraOf(kind *evidence.Kind, object evidence.Object) string {
	name, belongs := object.GetName(), true
	switch kind {
	case evidence.Pods, evidence.Deployments, evidence.Events, evidence.Services, evidence.Apps, evidence.Operations:
		belongs = evidence.PlatformNamespace(object.GetNamespace()) || evidence.IsAgent(name)
	case evidence.CRDs, evidence.APIServices:
		belongs = strings.HasSuffix(name, ".cattle.io") || strings.HasSuffix(name, "k8s.io")
	case evidence.Namespaces:
		belongs = evidence.PlatformNamespace(name) || s.cluster == "" && object.GetLabels()[capi.AutoImportLabel] != ""
	default:
		if owner := s.ownerOf(kind, object); s.isOther(owner) {
			return owner
		}
	}
	if belongs {
		return ""
	}
	return kind.String() + " " + evidence.Key(object.GetNamespace(), name)
}

// Case takes from the snapshot what rules read, but for its logs, with the given extras. It also
// returns those that it left out. The objects are shared.
func (s *Scope) Case(extras []string) (c *Case, omitted []string) {
	wanted, left := lo.SliceToMap(append([]string{""}, extras...), func(extra string) (string, bool) { return extra, true }), map[string]bool{}
	tablesOf := func(snapshot *evidence.Snapshot, kinds []*evidence.Kind) (tables []*Table) {
		for _, kind := range kinds {
			if coverage := snapshot.Coverage(kind); coverage.Extent != evidence.NotCollected {
				tables = append(tables, &Table{kind, coverage, slices.DeleteFunc(snapshot.List(kind), func(object evidence.Object) bool {
					extra := s.extraOf(kind, object)
					if !wanted[extra] {
						left[extra] = true
					}
					return !wanted[extra]
				})})
			}
		}
		return tables
	}
	c = &Case{Kind: kind, Format: Format, Cluster: s.cluster, Probe: s.snapshot.Probe, Host: s.snapshot.Host}
	c.Local = tablesOf(s.snapshot, evidence.LocalKinds())
	if s.snapshot.Downstream != nil {
		c.Downstream = tablesOf(s.snapshot.Downstream, evidence.DownstreamKinds())
	}
	if s.snapshot.History != nil {
		c.History = new(*s.snapshot.History)
		c.History.Clusters = maps.Clone(c.History.Clusters)
		kept := func(id string) bool { return !s.isOther(id) || wanted[id] }
		maps.DeleteFunc(c.History.Clusters, func(id string, _ evidence.ClusterHistory) bool { return !kept(id) })
		c.History.Incidents = slices.DeleteFunc(slices.Clone(c.History.Incidents), func(incident evidence.Incident) bool {
			return s.cluster != "" && !slices.ContainsFunc(slices.Collect(maps.Keys(incident.Members)), kept)
		})
	}
	return c, slices.Sorted(maps.Keys(left))
}

// Snapshot is what the case gives when it is opened, but for the logs.
func (c *Case) Snapshot() *evidence.Snapshot {
	install := func(tables []*Table) *evidence.Snapshot {
		snapshot := &evidence.Snapshot{}
		for _, table := range tables {
			objects := evidence.Objects{}
			for _, object := range table.Objects {
				objects.Add(table.kind, object)
			}
			snapshot.Install(table.kind, table.Coverage, objects.Store(table.kind))
		}
		return snapshot
	}
	snapshot := install(c.Local)
	snapshot.Probe, snapshot.Host, snapshot.History = c.Probe, c.Host, c.History
	if c.Downstream != nil {
		snapshot.Downstream = install(c.Downstream)
	}
	return snapshot
}
