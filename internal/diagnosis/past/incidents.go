package past

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/samber/lo"

	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

const (
	// together is the span, in seconds, within which enough drops make an incident.
	together = 3 * 60
	// A large fleet always has a few drops, so it takes a twentieth of it, within these bounds.
	fewestClusters, enoughClusters = 3, 50
	// settledAfter leaves time for a late replica's drops. Older ones are not judged again, or
	// deleting clusters would lower the bar and make incidents of the past.
	settledAfter = time.Hour
)

type drop struct {
	cluster string
	evidence.Absence
}

// Incidents returns those that are recorded, followed up, and those that recent drops make, oldest first.
func Incidents(p *assess.Pass) []evidence.Incident {
	known := evidence.JoinIncidents(lo.FromPtr(p.History).Incidents) // a copy
	fleet := lo.Filter(p.Fleet(), func(cluster *management.Cluster, _ int) bool { return wasConnected(p, cluster) })
	drops := unsettledDrops(p, fleet)
	var ends []int64
	for _, incident := range known {
		for id, member := range incident.Members {
			incident.Members[id] = followUp(p, id, member)
		}
		drops = admit(incident, drops)
		if end, over := incident.End(); over && end <= incident.Last+together {
			ends = append(ends, end)
		}
	}
	// Members count even once they are deleted, or their own history has moved on.
	for _, incident := range known {
		for id, member := range incident.Members {
			drops = append(drops, drop{id, member})
		}
	}
	slices.SortFunc(drops, func(a, b drop) int {
		return cmp.Or(cmp.Compare(a.Dropped, b.Dropped), cmp.Compare(a.cluster, b.cluster))
	})
	slices.Sort(ends)

	incidents := evidence.JoinIncidents(known, bursts(drops, min(max(len(fleet)/20, fewestClusters), enoughClusters), ends))
	incidents = slices.DeleteFunc(incidents, func(i evidence.Incident) bool { return p.Overdue(unix(i.Last), evidence.HistoryAge) })
	for i, incident := range incidents {
		if len(incident.Members) > incident.Compared {
			incidents[i].Compared, incidents[i].SharedLabels = len(incident.Members), sharedLabels(incident, fleet)
		}
	}
	return incidents
}

func wasConnected(p *assess.Pass, cluster *management.Cluster) bool {
	conditions, twin := cluster.Status.Conditions, p.Twin(cluster.Name)
	return !assess.IsLocal(cluster) && (conditions.Get("Connected").True() || conditions.Get("Waiting").True() || twin != nil && twin.Status.Ready)
}

func unsettledDrops(p *assess.Pass, fleet []*management.Cluster) (drops []drop) {
	for _, cluster := range fleet {
		for _, absence := range absencesOf(p, cluster) {
			at := unix(absence.Dropped)
			if absence.Away() || p.History == nil || !at.Before(p.History.Judged) || !p.Overdue(at, settledAfter) {
				drops = append(drops, drop{cluster.Name, absence})
			}
		}
	}
	return drops
}

// admit moves the drops within an incident's span into it, and returns the others.
func admit(incident evidence.Incident, drops []drop) []drop {
	return slices.DeleteFunc(drops, func(d drop) bool {
		within := d.Dropped >= incident.First && d.Dropped <= incident.Last
		if within {
			incident.Members[d.cluster] = d.Join(incident.Members[d.cluster])
		}
		return within
	})
}

// bursts slides a window over the drops, and joins the overlapping ones that hold enough clusters.
// The window starts afresh once an incident has ended, so that no later drop reopens it.
func bursts(drops []drop, needed int, ends []int64) (found []evidence.Incident) {
	inWindow := map[string]int{}
	oldest, taken := 0, 0
	end := int64(math.MaxInt64) // of the last burst, if it has one
	for newest, d := range drops {
		ended := d.Dropped > end && oldest < taken
		for ; len(ends) > 0 && d.Dropped > ends[0]; ends = ends[1:] {
			ended = true
		}
		inWindow[d.cluster]++
		for ; d.Dropped-drops[oldest].Dropped > together || ended && oldest < newest; oldest++ {
			if inWindow[drops[oldest].cluster]--; inWindow[drops[oldest].cluster] == 0 {
				delete(inWindow, drops[oldest].cluster)
			}
		}
		if len(inWindow) < needed {
			continue
		}
		if oldest >= taken {
			found, taken, end = append(found, evidence.Incident{First: drops[oldest].Dropped, Members: map[string]evidence.Absence{}}), oldest, 0
		}
		burst := &found[len(found)-1]
		for _, member := range drops[taken : newest+1] {
			burst.Last, burst.Members[member.cluster] = member.Dropped, member.Join(burst.Members[member.cluster])
			if end = max(end, member.Ended); member.Away() {
				end = math.MaxInt64
			}
		}
		taken = newest + 1
	}
	return found
}

// sharedLabels are those that all members have, and that most other clusters lack.
func sharedLabels(incident evidence.Incident, fleet []*management.Cluster) map[string]string {
	members, others := lo.FilterReject(fleet, func(cluster *management.Cluster, _ int) bool { return lo.HasKey(incident.Members, cluster.Name) })
	if len(members) < fewestClusters {
		return incident.SharedLabels
	}
	shared := maps.Clone(members[0].Labels)
	delete(shared, "cattle.io/creator") // says only which of Rancher's APIs made it
	maps.DeleteFunc(shared, func(key, value string) bool {
		has := func(c *management.Cluster) bool { return lo.HasKey(c.Labels, key) && c.Labels[key] == value }
		return !lo.EveryBy(members, has) || 2*lo.CountBy(others, has) > len(others)
	})
	if len(shared) == 0 {
		return nil
	}
	return shared
}
