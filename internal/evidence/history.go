package evidence

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
)

// A cluster's transitions, and the changes, are kept for HistoryAge, and MaxHistory at most.
const (
	HistoryAge = 7 * 24 * time.Hour
	MaxHistory = 50
)

// History is what the server has recorded. It is shared, and must not be changed.
type History struct {
	// Clusters are keyed by id.
	Clusters map[string]ClusterHistory `json:"clusters,omitempty"`
	// Changes are oldest first.
	Changes []v1.Change `json:"changes,omitempty"`
	// Incidents are oldest first. They cover the drops before Judged.
	Incidents []Incident `json:"incidents,omitempty"`
	Judged    time.Time  `json:"judged,omitzero"`
	// BehindSince is set while the server has seen more than it could store.
	BehindSince time.Time `json:"behindSince,omitzero"`
	// Problems say which parts could not be read, and why.
	Problems []HistoryProblem `json:"problems,omitempty"`
}

// ClusterHistory is one cluster's transitions, oldest first.
type ClusterHistory struct {
	UID         types.UID       `json:"uid,omitempty"`
	Transitions []v1.Transition `json:"transitions"`
	// Redeployed is when Rancher was last seen to follow the force annotation. The condition AgentDeployed
	// keeps its time if kubectl's output is the same as the time before.
	Redeployed time.Time `json:"redeployed,omitzero"`
}

// HistoryProblem is a ConfigMap whose part of the history is out of use.
type HistoryProblem struct {
	Namespace string       `json:"namespace"`
	Name      string       `json:"name"`
	Fault     HistoryFault `json:"fault"`
}

// HistoryFault is why a part of the history is out of use.
type HistoryFault string

// The faults.
const (
	HistoryDamaged    HistoryFault = "Damaged"
	HistoryNewer      HistoryFault = "Newer"
	HistoryMissing    HistoryFault = "Missing"
	HistoryUnreadable HistoryFault = "Unreadable"
)

// Of returns a cluster's transitions. h may be nil.
func (h *History) Of(cluster *management.Cluster) []v1.Transition {
	return slices.Clip(h.Record(cluster).Transitions) // the room after them is the recorder's
}

// Record returns a cluster's past, and not that of an earlier one of that name. h may be nil.
func (h *History) Record(cluster *management.Cluster) ClusterHistory {
	if h == nil || h.Clusters[cluster.Name].UID != cluster.UID && cluster.UID != "" {
		return ClusterHistory{}
	}
	return h.Clusters[cluster.Name]
}
