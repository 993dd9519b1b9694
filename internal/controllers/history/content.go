package history

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// content is what one ConfigMap holds. Times are Unix seconds.
type content struct {
	Clusters map[string]clusterRecord      `json:"clusters,omitempty"`
	Values   map[v1.ChangeSubject]timeline `json:"values,omitempty"`
	// Incidents have only this shard's members. They cover the drops before Judged.
	Incidents []evidence.Incident `json:"incidents,omitempty"`
	Judged    int64               `json:"judged,omitempty"`
	// Horizon is the time by which a state must have ended to have been dropped.
	Horizon int64 `json:"horizon,omitempty"`
}

// A clusterRecord is one cluster's past.
type clusterRecord struct {
	UID     types.UID `json:"uid,omitempty"`
	Entries timeline  `json:"entries"`
	// Redeployed only grows.
	Redeployed int64 `json:"redeployed,omitempty"`
}

func stateOf(verdict v1.Verdict, code v1.Code) string {
	return strings.TrimSuffix(string(verdict)+"/"+string(code), "/")
}

func (e entry) transition() v1.Transition {
	verdict, code, _ := strings.Cut(e.State, "/")
	return v1.Transition{Time: metav1.Unix(e.Time, 0), Verdict: v1.Verdict(verdict), Code: v1.Code(code)}
}

// differsFrom reports whether c is worth writing in place of stored. Age alone is no reason.
func (c *content) differsFrom(stored *content) bool {
	for id, own := range c.Clusters {
		if held := stored.Clusters[id]; held.UID != own.UID || own.Redeployed > held.Redeployed || own.Entries.addsTo(held.Entries) {
			return true
		}
	}
	for subject, own := range c.Values {
		if own.addsTo(stored.Values[subject]) {
			return true
		}
	}
	return len(c.Clusters) != len(stored.Clusters) || slices.ContainsFunc(c.Incidents, func(own evidence.Incident) bool {
		return !slices.ContainsFunc(stored.Incidents, func(held evidence.Incident) bool { return reflect.DeepEqual(own, held) })
	})
}

// cut moves the horizon forward, and drops what it leaves behind.
func (c *content) cut(horizon int64) {
	c.Horizon = max(c.Horizon, horizon)
	for id, held := range c.Clusters {
		held.Entries = held.Entries.trimmed(c.Horizon)
		c.Clusters[id] = held
	}
	for subject, held := range c.Values {
		c.Values[subject] = held.trimmed(c.Horizon)
	}
}

// shrink drops that share of the transitions, the oldest, and reports whether there were any.
func (c *content) shrink(share float64) bool {
	var ends []int64
	for _, held := range c.Clusters {
		for i, e := range held.Entries.shown() {
			if i > 0 && e.Time > c.Horizon {
				ends = append(ends, e.Time)
			}
		}
	}
	if len(ends) == 0 {
		return false
	}
	slices.Sort(ends)
	c.cut(ends[min(int(share*float64(len(ends))), len(ends)-1)])
	return true
}

// partsOf returns the incidents that have members in a shard, with only those.
func partsOf(incidents []evidence.Incident, number int) (parts []evidence.Incident) {
	for _, whole := range incidents {
		part := whole
		part.Members = lo.PickBy(whole.Members, func(id string, _ evidence.Absence) bool { return shardOf(id) == number })
		if len(part.Members) > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// history is the shards as the rules read them. It shares the transitions that before has too,
// because diagnoses still hold those.
func (all *shards) history(namespace string, before *evidence.History) *evidence.History {
	h := &evidence.History{Clusters: map[string]evidence.ClusterHistory{}, Changes: changesOf(all[platformShard].Values)}
	var parts []evidence.Incident
	var transitions []v1.Transition
	for number, s := range all {
		for id, held := range s.Clusters {
			transitions = transitions[:0]
			for _, e := range newest(held.Entries.shown()) {
				transitions = append(transitions, e.transition())
			}
			record := evidence.ClusterHistory{UID: held.UID, Transitions: continued(lo.FromPtr(before).Clusters[id].Transitions, transitions)}
			if held.Redeployed > 0 {
				record.Redeployed = time.Unix(held.Redeployed, 0).UTC()
			}
			h.Clusters[id] = record
		}
		if parts = append(parts, s.Incidents...); s.Judged > max(0, h.Judged.Unix()) {
			h.Judged = time.Unix(s.Judged, 0).UTC()
		}
		if s.fault != "" {
			h.Problems = append(h.Problems, evidence.HistoryProblem{Namespace: namespace, Name: Name(number), Fault: s.fault})
		}
	}
	h.Incidents = evidence.JoinIncidents(parts)
	return h
}

// spareTransitions is room for an outage and its end.
const spareTransitions = 4

// continued returns a copy of fresh. Where that only goes on from held, it is in the same array,
// after what held shows. Nothing else may append to held.
func continued(held, fresh []v1.Transition) []v1.Transition {
	for ; len(held) > 0; held = held[1:] {
		if len(held) <= len(fresh) && len(fresh) <= cap(held) && slices.Equal(held, fresh[:len(held)]) {
			return append(held, fresh[len(held):]...)
		}
	}
	return append(make([]v1.Transition, 0, len(fresh)+spareTransitions), fresh...)
}

func changesOf(values map[v1.ChangeSubject]timeline) (changes []v1.Change) {
	for subject, held := range values {
		shown := held.shown()
		for i := 1; i < len(shown); i++ {
			changes = append(changes, v1.Change{Time: metav1.Unix(shown[i].Time, 0), Subject: subject, From: shown[i-1].State, To: shown[i].State})
		}
	}
	slices.SortStableFunc(changes, func(a, b v1.Change) int {
		return cmp.Or(a.Time.Compare(b.Time.Time), cmp.Compare(a.Subject, b.Subject))
	})
	return newest(changes)
}
