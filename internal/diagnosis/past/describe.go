package past

import (
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

const (
	// A change is "just before" from changeLead before an incident. A probe, or a Rancher that has to
	// start first, can show one up to changeLag after it.
	changeLead, changeLag = 10 * time.Minute, 2 * time.Minute
	// maxAway keeps the platform's diagnosis small. The members' labels lead to the rest.
	maxAway = 20
)

// Describe puts incidents in the API's form, newest first.
func Describe(p *assess.Pass, incidents []evidence.Incident) (described []v1.Incident) {
	for _, incident := range slices.Backward(incidents) {
		d := v1.Incident{
			ID: incident.ID(), Code: v1.MassDisconnection, Time: metav1.NewTime(unix(incident.First)), LastTime: metav1.NewTime(unix(incident.Last)),
			Count: len(incident.Members), Ongoing: incident.Away(), SharedLabels: incident.SharedLabels,
		}
		if end, over := incident.End(); over {
			d.EndTime = fault.OptionalTime(unix(end))
		}
		for _, id := range slices.Sorted(maps.Keys(incident.Members)) {
			if len(d.Clusters) < fault.MaxNames && p.Clusters.Get("", id) != nil {
				d.Clusters = append(d.Clusters, id)
			}
			if len(d.Away) < maxAway && incident.Members[id].Away() {
				d.Away = append(d.Away, id)
			}
		}
		d.Changes = justBefore(d.Time.Time, lo.FromPtr(p.History).Changes)
		described = append(described, d)
	}
	return described
}

func justBefore(start time.Time, changes []v1.Change) (near []v1.Change) {
	for _, change := range changes {
		lead, seenLate := start.Sub(change.Time.Time), change.Subject == v1.ChangedCertificate || change.Subject == v1.ChangedVersion
		if lead <= changeLead && (lead >= 0 || seenLate && -lead <= changeLag) {
			near = append(near, change)
		}
	}
	return near
}

// Changes returns the recorded changes that are recent enough to show.
func Changes(p *assess.Pass) []v1.Change {
	changes := lo.FromPtr(p.History).Changes
	for len(changes) > 0 && p.Overdue(changes[0].Time.Time, evidence.HistoryAge) {
		changes = changes[1:]
	}
	return changes
}
