package files

import (
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/host"
)

// Nothing in a Pod or a Service says which cluster it came from, and a downstream cluster has
// Settings, Apps and a "local" Cluster of its own. So objects are placed by their company: first by
// the file (part) that they share, then by the folder or archive (bundle).

type item struct {
	kind   *evidence.Kind
	object evidence.Object
	// anchor is set for a table's row. It turns the row's ages into times.
	anchor func(collected time.Time)
	// partial says that other objects of the kind were lost.
	partial bool
	// besideRancher marks an agent that came in one list with Rancher's own Deployment.
	besideRancher bool
}

type part struct {
	items []item
	// listing marks a table of the logs collector, which means something only if its cluster is known.
	listing bool
}

type bundle struct {
	parts      []*part
	downstream bool
	// chosen marks a log that we picked ourselves, as one that takes part in registration.
	chosen bool
	// described holds the containers that "kubectl describe" showed, by the pod's name.
	described map[string][]builtin.Container
	host      host.Collected
	// podLogs were all taken at the same time.
	podLogs []*evidence.Log
}

// A side holds the objects of the local or of the downstream cluster.
type side struct {
	objects  evidence.Objects
	coverage map[*evidence.Kind]evidence.Coverage
}

func newSide() *side {
	return &side{evidence.Objects{}, map[*evidence.Kind]evidence.Coverage{}}
}

// partly keeps the objects of a kind, and keeps every rule from missing one.
var partly = evidence.Coverage{Extent: evidence.Unreadable, Reason: "the input holds only part of the list"}

func (s *side) add(found item) {
	s.objects.Add(found.kind, found.object)
	if found.partial {
		s.coverage[found.kind] = partly
	} else if s.coverage[found.kind] != partly {
		s.cover(found.kind, evidence.Coverage{Extent: evidence.Collected})
	}
}

// cover records how much of a kind is known, unless more already is.
func (s *side) cover(kind *evidence.Kind, coverage evidence.Coverage) {
	if coverage.Extent > s.coverage[kind].Extent {
		s.coverage[kind] = coverage
	}
}

func (s *side) installIn(snapshot *evidence.Snapshot) {
	for kind, coverage := range s.coverage {
		snapshot.Install(kind, coverage, s.objects.Store(kind))
	}
}

func (r *Reader) newBundle() *bundle {
	b := &bundle{downstream: r.Downstream, described: map[string][]builtin.Container{}}
	r.bundles = append(r.bundles, b)
	return b
}

func (b *bundle) newPart() *part {
	p := &part{}
	b.parts = append(b.parts, p)
	return p
}

// markBesideRancher looks at the items of one document, from the first on.
func (p *part) markBesideRancher(first int) {
	if listed := (&part{items: p.items[first:]}); signsOf(listed).rancherWorkloads {
		for i, found := range listed.items {
			listed.items[i].besideRancher = found.kind == evidence.Deployments && evidence.IsAgent(found.object.GetName())
		}
	}
}

// signs records which cluster's tell-tale objects were seen.
type signs struct{ agent, rancherObjects, rancherWorkloads, ownLocalCluster bool }

func (s signs) local() bool { return s.rancherObjects || s.rancherWorkloads }

func signsOf(parts ...*part) (s signs) {
	for _, p := range parts {
		for _, found := range p.items {
			name, namespace := found.object.GetName(), found.object.GetNamespace()
			switch found.kind {
			case evidence.Clusters:
				s.rancherObjects = s.rancherObjects || name != evidence.LocalClusterID
				s.ownLocalCluster = s.ownLocalCluster || name == evidence.LocalClusterID
			case evidence.Pods, evidence.Deployments, evidence.Events:
				s.agent = s.agent || evidence.IsAgent(name)
				s.rancherWorkloads = s.rancherWorkloads || namespace == evidence.TurtlesNamespace ||
					strings.HasPrefix(name, "fleet-controller") || strings.HasPrefix(name, "capi-controller-manager") && namespace == evidence.CAPINamespace ||
					namespace == evidence.SystemNamespace && (name == "rancher" || evidence.PodOf("rancher", name))
			case evidence.CoreNodes:
				s.rancherWorkloads = s.rancherWorkloads || name == "local-node"
			}
		}
	}
	return s
}

func (r *Reader) eachPlaced(place func(found item, downstream bool)) {
	agentAnywhere := slices.ContainsFunc(r.bundles, func(b *bundle) bool { return signsOf(b.parts...).agent })
	localKinds, downstreamKinds := evidence.LocalKinds(), evidence.DownstreamKinds()
	for _, b := range r.bundles {
		around := signsOf(b.parts...)
		wholeBundle := b.downstream || around.agent && !around.local() && (around.ownLocalCluster || len(b.parts) > 1)
		for _, p := range b.parts {
			beside := signsOf(p)
			if p.listing && !wholeBundle && !around.local() {
				continue
			}
			for _, found := range p.items {
				eitherSide := slices.Contains(downstreamKinds, found.kind)
				switch {
				case eitherSide && (wholeBundle || !p.listing && isDownstream(found, beside, around, agentAnywhere)):
					if place(found, true); found.besideRancher && !wholeBundle {
						place(found, false)
					}
				case !wholeBundle && slices.Contains(localKinds, found.kind):
					place(found, false)
				}
			}
		}
	}
}

func isDownstream(found item, beside, around signs, agentAnywhere bool) bool {
	object := found.object
	switch {
	case evidence.IsAgent(object.GetName()):
		return true
	case found.kind == evidence.Namespaces && object.GetName() == evidence.SystemNamespace && object.GetDeletionTimestamp() != nil:
		return true // Rancher could not be running in it
	case found.kind == evidence.Namespaces && len(object.GetLabels()) > 0, beside.rancherWorkloads:
		return false
	case beside.agent:
		return true
	case beside.rancherObjects, around.rancherWorkloads, found.kind == evidence.Pods, found.kind == evidence.Deployments:
		return false
	}
	return agentAnywhere || found.kind == evidence.CoreNodes && !around.local()
}
