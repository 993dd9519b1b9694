package diagnosis_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func historyRules() []rule {
	together := sites("site", 4, fixture.Lost, time.Minute)
	active := onPlatform(r.Import(id, "one", fixture.Active))
	return []rule{{
		code: v1.AgentFlapping, verdict: v1.Degraded,
		fires: droppedAt(0, 10, 20, 30), nearMiss: droppedAt(-200, 10, 20, 30), missing: active,
	}, {
		code: v1.MassDisconnection, verdict: v1.Degraded,
		fires: onPlatform(together), nearMiss: onPlatform(sites("site", 4, fixture.Lost, 2*time.Minute)),
		missing: onPlatform(together.Conditions(mgmt, "Connected=")),
	}}
}

// sites are clusters with the label group=NAME, whose connections last changed that far apart.
func sites(name string, count int, step fixture.ImportStep, apart time.Duration) (all fixture.Set) {
	for i := range count {
		site := r.Import(fmt.Sprint("c-", name, i), name, step).Edit(mgmt, "metadata: {labels: {group: %s, env: prod, serial: n%d}}", name, i)
		all = all.With(site.ChangedAt(fixture.Start.Add(time.Duration(i) * apart)))
	}
	return all
}

func moment(offset time.Duration) metav1.Time { return metav1.NewTime(fixture.Start.Add(offset)) }

// outages are the transitions of a cluster that was healthy, and dropped for 20 seconds at each offset.
func outages(offsets ...time.Duration) evidence.ClusterHistory {
	transitions := []v1.Transition{{Time: moment(offsets[0] - time.Hour), Verdict: v1.Healthy}}
	for _, offset := range offsets {
		transitions = append(transitions, v1.Transition{Time: moment(offset), Verdict: v1.Disconnected, Code: v1.AgentDisconnected},
			v1.Transition{Time: moment(offset + 20*time.Second), Verdict: v1.Healthy})
	}
	return evidence.ClusterHistory{Transitions: transitions}
}

func (s scenario) remembering(clusters map[string]evidence.ClusterHistory, changes ...v1.Change) scenario {
	s.history = &evidence.History{Clusters: clusters, Changes: changes}
	return s
}

// droppedAt is a connected cluster that dropped at those minutes.
func droppedAt(minutes ...time.Duration) scenario {
	for i := range minutes {
		minutes[i] *= time.Minute
	}
	return onPlatform(r.Import(id, "one", fixture.Active)).remembering(map[string]evidence.ClusterHistory{id: outages(minutes...)})
}

func TestFlappingHasACountAndAPeriod(t *testing.T) {
	assert.Contains(t, droppedAt(0, 10, 20, 30, 40).subject(t).Summary, "5 times, every 10m; so steady")
	assert.Contains(t, droppedAt(0, 2, 25, 30).subject(t).Summary, "4 times, about every 10m.")

	morning := droppedAt(0, 10, 20, 30).at(8 * time.Hour).subject(t)
	assert.Equal(t, v1.Healthy, morning.Verdict)
	assert.NotNil(t, findingOf(morning, v1.AgentFlapping))
	assert.Empty(t, droppedAt(0, 10, 20, 30).at(48*time.Hour).subject(t).AllFindings())
}

func TestOneLongOutageIsNoFlapping(t *testing.T) {
	s := droppedAt(0, 10, 20, 30)
	for i := 2; i < 8; i += 2 { // Rancher went down, and the cluster never came back in between
		s.history.Clusters[id].Transitions[i].Verdict = v1.Unknown
	}
	assert.Empty(t, s.subject(t).AllFindings())
}

func TestDropsWithAKnownCauseAreNoFlapping(t *testing.T) {
	s := droppedAt(0, 10, 20, 30)
	s.history.Clusters[id].Transitions[3].Code = v1.RancherUnavailable
	assert.Empty(t, s.subject(t).AllFindings())
}

func TestADropThatAWarningForetoldIsNoFlapping(t *testing.T) {
	for warning, flaps := range map[v1.Code]bool{v1.CAChecksumMismatch: false, v1.AgentServerURLStale: false, v1.AgentFlapping: true, v1.ServerCertExpiring: true} {
		s := droppedAt(0, 10, 20, 30)
		before := &s.history.Clusters[id].Transitions[2]
		before.Verdict, before.Code = v1.Degraded, warning
		assert.Equal(t, flaps, findingOf(s.subject(t), v1.AgentFlapping) != nil, warning)
	}
}

func TestAnIncidentSaysWhoWhenAndWhatChanged(t *testing.T) {
	long, just := v1.Change{Time: moment(-41 * time.Minute), Subject: v1.ChangedVersion}, v1.Change{Time: moment(-time.Minute), Subject: v1.ChangedCACerts, To: "0123"}
	later := r.Import("c-later", "later", fixture.Lost).ChangedAt(fixture.Start.Add(30 * time.Minute))
	report := onPlatform(sites("edge", 8, fixture.Lost, 10*time.Second), sites("core", 3, fixture.Active, 0), later).remembering(nil, long, just).report(t)

	assert.Equal(t, []v1.Incident{{
		ID: "20260302-090000", Code: v1.MassDisconnection, Time: moment(0), LastTime: moment(70 * time.Second), Count: 8, Ongoing: 8,
		Away:     []string{"c-edge0", "c-edge1", "c-edge2", "c-edge3", "c-edge4", "c-edge5", "c-edge6", "c-edge7"},
		Clusters: []string{"c-edge0", "c-edge1", "c-edge2", "c-edge3", "c-edge4"}, SharedLabels: map[string]string{"group": "edge"}, Changes: []v1.Change{just},
	}}, report.Platform.Status.Incidents)
	for _, cluster := range report.Clusters {
		member := cluster.Status.DisplayName == "edge"
		assert.Equal(t, member, findingOf(&cluster.Status.Diagnosis, v1.MassDisconnection) != nil, cluster.Name)
		if text, _ := json.Marshal(cluster); cluster.Name != "c-edge0" {
			assert.NotContains(t, string(text), "c-edge0", "%s names another cluster", cluster.Name)
		}
		if member {
			assert.Equal(t, v1.AgentDisconnected, cluster.Status.CauseCode())
			assert.Contains(t, cluster.Status.Cause.Remedy[0].Text, "Change nothing in this cluster yet")
		}
	}
}

func TestAnIncidentIsAFaultOnlyWhileItLasts(t *testing.T) {
	starting := onPlatform(sites("edge", 3, fixture.Lost, 0)).at(time.Minute).report(t).Platform.Status
	assert.Equal(t, v1.Healthy, starting.Verdict, "an ordinary restart of Rancher raises an alarm")
	assert.Len(t, starting.Incidents, 1)

	recorded := map[string]evidence.ClusterHistory{"c-edge0": outages(0), "c-edge1": outages(0), "c-edge2": outages(time.Minute)}
	recovered := onPlatform(sites("edge", 3, fixture.Active, 0)).remembering(recorded)
	over := recovered.report(t).Platform.Status
	require.Len(t, over.Incidents, 1)
	assert.Equal(t, []int{3, 0}, []int{over.Incidents[0].Count, over.Incidents[0].Ongoing})
	assert.Empty(t, over.AllFindings())
	assert.Empty(t, recovered.at(evidence.HistoryAge+time.Hour).report(t).Platform.Status.Incidents)
}

func TestAFewDropsAreNoIncident(t *testing.T) {
	for name, s := range map[string]scenario{
		"in a large fleet":       onPlatform(sites("edge", 3, fixture.Lost, 0), sites("core", 80, fixture.Active, 0)),
		"of one cluster":         onPlatform(sites("edge", 3, fixture.Active, 0)).remembering(map[string]evidence.ClusterHistory{"c-edge0": outages(0, time.Minute, 2*time.Minute)}),
		"that never got through": onPlatform(sites("edge", 5, fixture.Redeployed, 0)),
	} {
		assert.Empty(t, s.report(t).Platform.Status.Incidents, name)
	}
}

func TestReadyChangesWithTheVerdict(t *testing.T) {
	statusAt := func(after time.Duration) v1.ClusterDiagnosticStatus {
		s := onPlatform(r.Import(id, "one", fixture.Active)).remembering(map[string]evidence.ClusterHistory{id: outages(10 * time.Minute)}).at(after)
		return s.report(t).Clusters[0].Status
	}
	reconnected := moment(10*time.Minute + 20*time.Second)
	assert.Len(t, statusAt(time.Hour).History, 3)
	assert.Equal(t, reconnected, statusAt(time.Hour).Conditions[0].LastTransitionTime)

	old := statusAt(2 * evidence.HistoryAge)
	assert.Equal(t, []v1.Transition{{Time: reconnected, Verdict: v1.Healthy}}, old.History)
	assert.Equal(t, reconnected, old.Conditions[0].LastTransitionTime)
}

func TestUnusableHistoryIsANoticeAndNoFault(t *testing.T) {
	for _, fault := range []evidence.HistoryFault{evidence.HistoryDamaged, evidence.HistoryNewer, evidence.HistoryMissing, evidence.HistoryUnreadable} {
		s := onPlatform(r.Import(id, "one", fixture.Active)).remembering(nil)
		s.history.Problems = []evidence.HistoryProblem{{Namespace: "somewhere", Name: "part", Fault: fault}}
		platform := s.report(t).Platform.Status
		assert.Equal(t, v1.Healthy, platform.Verdict)
		assert.Contains(t, fmt.Sprint(platform.Notices), " somewhere")
		assert.Contains(t, noticeIDs(s.subject(t)), "notice.historyGap")
	}
}

func TestTheSpellThatReachesIntoTheWindowIsShown(t *testing.T) {
	long := evidence.ClusterHistory{Transitions: []v1.Transition{
		{Time: moment(-30 * 24 * time.Hour), Verdict: v1.Healthy}, {Time: moment(-9 * 24 * time.Hour), Verdict: v1.Disconnected}, {Time: moment(0), Verdict: v1.Healthy},
	}}
	s := onPlatform(r.Import(id, "one", fixture.Active)).remembering(map[string]evidence.ClusterHistory{id: long})
	assert.Equal(t, long.Transitions[1:], s.report(t).Clusters[0].Status.History)
}

func TestAHistoryThatIsBehindSaysSo(t *testing.T) {
	s := onPlatform(r.Import(id, "one", fixture.Active)).remembering(nil)
	assert.NotContains(t, noticeIDs(s.subject(t)), "notice.historyBehind")
	s.history.BehindSince = fixture.Start
	assert.Contains(t, noticeIDs(s.subject(t)), "notice.historyBehind")
	assert.Contains(t, noticeIDs(&s.report(t).Platform.Status.Diagnosis), "notice.historyBehind")
}
