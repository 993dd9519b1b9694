package past

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// reconnectTime is how long agents take to return after an ordinary restart of Rancher.
const reconnectTime = 2 * time.Minute

// FarFromOver holds while a quarter of an incident's members are away.
func FarFromOver(incident v1.Incident) bool {
	return incident.Ongoing >= max(fewestClusters, incident.Count/4)
}

// MassDisconnection is the platform's fault for the newest incident that is far from over.
func MassDisconnection(p *assess.Pass, incidents []v1.Incident, values fault.Params) fault.List {
	for _, incident := range incidents {
		if !FarFromOver(incident) {
			continue
		}
		values = fault.Plus(values, fault.Params{
			"count": strconv.Itoa(incident.Count), "ongoing": strconv.Itoa(incident.Ongoing), "time": fault.Timestamp(incident.Time.Time),
			"changed": subjectsOf(incident.Changes), "selector": labels.Set(incident.SharedLabels).String(),
			"awaySelector": v1.IncidentLabelPrefix + incident.ID + "=" + string(v1.MemberAway),
		})
		f := fault.New(v1.MassDisconnection, v1.Certain, values, evidenceOf(p, incident)...)
		f.Count, f.Affected = incident.Ongoing, firstAway(incident)
		f.MoreAffected = max(0, f.Count-len(f.Affected))
		if !p.Overdue(incident.Time.Time, min(p.Patience, reconnectTime)) {
			f.Severity = v1.Info
		}
		return fault.One(f)
	}
	return nil
}

func firstAway(incident v1.Incident) []string {
	return slices.Clone(incident.Away[:min(len(incident.Away), fault.MaxNames)])
}

func evidenceOf(p *assess.Pass, incident v1.Incident) (seen []v1.Evidence) {
	for _, change := range incident.Changes {
		what := fmt.Sprintf("%s %s: %s → %s", fault.Timestamp(change.Time.Time), change.Subject, cmp.Or(change.From, "<empty>"), cmp.Or(change.To, "<empty>"))
		seen = append(seen, v1.Evidence{Object: reference("PlatformDiagnostic", v1.PlatformName), Field: "status.changes", Seen: what})
	}
	for _, id := range firstAway(incident) {
		if cluster := p.Clusters.Get("", id); cluster != nil { // a live table can lose it meanwhile
			seen = append(seen, showConnected(cluster))
		}
	}
	return seen
}

func showConnected(cluster *management.Cluster) v1.Evidence {
	connected := cluster.Status.Conditions.Get("Connected")
	return fault.Field(evidence.Clusters, cluster, "status.conditions[Connected]", string(connected.Status)+", "+fault.Timestamp(connected.Since()))
}

func reference(kind, name string) *v1.ObjectReference {
	return &v1.ObjectReference{Group: v1.SchemeGroupVersion.Group, Kind: kind, Name: name}
}

func subjectsOf(changes []v1.Change) string {
	return strings.Join(fault.DistinctBy(changes, func(change v1.Change) string { return string(change.Subject) }), ", ")
}

// An Outage is what a cluster's owners may know of an incident. It has no count, which would change
// the whole fleet's diagnoses with every cluster that returns.
type Outage struct {
	id          string
	first, last int64
	changed     string
}

// Outages covers each incident.
func Outages(incidents []v1.Incident) (outages []Outage) {
	for _, incident := range incidents {
		outages = append(outages, Outage{id: incident.ID, first: incident.Time.Unix(), last: incident.LastTime.Unix(), changed: subjectsOf(incident.Changes)})
	}
	return outages
}

// stateOf agrees with Incidents on what became of a cluster. It is empty for one that is no member.
func (o Outage) stateOf(p *assess.Pass, cluster *management.Cluster) v1.MemberState {
	var member evidence.Absence
	for _, recorded := range lo.FromPtr(p.History).Incidents {
		if held, has := recorded.Members[cluster.Name]; has && recorded.First <= o.last && recorded.Last >= o.first {
			member = member.Join(followUp(p, cluster.Name, held))
		}
	}
	if wasConnected(p, cluster) && cluster.DeletionTimestamp == nil {
		for _, absence := range absencesOf(p, cluster) {
			if absence.Dropped >= o.first && absence.Dropped <= o.last {
				member = member.Join(absence)
			}
		}
	}
	switch {
	case member.Dropped == 0, member.Deleted:
		return ""
	case member.Away():
		return v1.MemberAway
	}
	return v1.MemberReturned
}

// Memberships lists the incidents in which a cluster dropped.
func Memberships(p *assess.Pass, outages []Outage, cluster *management.Cluster) (memberships []v1.Membership) {
	for _, outage := range outages {
		if state := outage.stateOf(p, cluster); state != "" {
			memberships = append(memberships, v1.Membership{ID: outage.id, State: state})
		}
	}
	return memberships
}

// OneOfMany tells a disconnected cluster that it dropped with others.
func OneOfMany(p *assess.Pass, outages []Outage, cluster *management.Cluster, values fault.Params) fault.List {
	for _, outage := range outages {
		if outage.stateOf(p, cluster) == v1.MemberAway {
			values = fault.Plus(values, fault.Params{"time": fault.Timestamp(unix(outage.first)), "changed": outage.changed})
			return fault.One(fault.New(v1.MassDisconnection, v1.Certain, values, showConnected(cluster)).WithSeverity(v1.Info))
		}
	}
	return nil
}
