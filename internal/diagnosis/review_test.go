package diagnosis_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func TestAFirstGenerationAgentIsReportedAtHonestConfidence(t *testing.T) {
	lines := []string{firstGeneration, agent(0, started), agent(1, dialing), agent(2, connected)}
	short := pasted(lines...).subject(t)
	require.Nil(t, short.Cause)
	assert.Equal(t, "notice.firstAgent", short.Notices[0].ID)
	assert.Equal(t, "step.agentPods", short.Next[0].ID)

	assert.Equal(t, v1.Likely, pasted(append(lines, agent(900, "still here"))...).subject(t).Cause.Confidence)
	assert.Equal(t, v1.Healthy, pasted(append(lines, agent(9, steveUp))...).subject(t).Verdict)
}

func TestRepeatsAreOneFindingWithACountAndTimes(t *testing.T) {
	lines := []string{agent(0, started)}
	for n := range 1000 {
		lines = append(lines, agent(10+n, "Failed to connect to proxy: connection refused"))
	}
	d := pasted(lines...).subject(t)
	assert.Empty(t, d.Findings)
	assert.Equal(t, 1000, d.Cause.Count)
	assert.Equal(t, fixture.Start.Add(10*time.Second), d.Cause.FirstSeen.Time)
	assert.Equal(t, fixture.Start.Add(1009*time.Second), d.Cause.LastSeen.Time)
	assert.Equal(t, 1001, d.Cause.Evidence[0].Line)
}

func TestNoiseIsExplainedAndNeverBlamed(t *testing.T) {
	d := pasted(server(0, "http: TLS handshake error from 192.0.2.1:4711: EOF"), server(1, "error syncing: the object has been modified"),
		server(2, "error syncing: the object has been modified"), server(3, "something unheard of went terribly wrong")).subject(t)
	assert.Equal(t, v1.Unknown, d.Verdict)
	assert.Empty(t, d.AllFindings())
	require.Len(t, d.Harmless, 2)
	assert.Equal(t, 2, d.Harmless[0].Count)
	assert.NotEmpty(t, commands(d.Next))
}

func TestLogsJoinOnlyTheClusterThatTheyAreAbout(t *testing.T) {
	fault := []string{agent(3000, started), agent(3001, "Failed to connect to proxy: no such host")}
	only := importAt(fixture.CommandIssued).logged(fault...)
	assert.Equal(t, v1.ServerNameUnresolved, only.subject(t).CauseCode())
	assert.Nil(t, only.report(t).Review)

	ambiguous := only.with(r.Import("c-other", "other", fixture.CommandIssued))
	assert.Equal(t, v1.AgentNeverConnected, ambiguous.subject(t).CauseCode())
	assert.Equal(t, v1.ServerNameUnresolved, ambiguous.report(t).Review.Status.CauseCode())

	named := ambiguous.logged(append([]string{"$ kubectl apply -f " + fixture.ServerURL + "/v3/import/token_" + id + ".yaml"}, fault...)...)
	assert.Equal(t, v1.ServerNameUnresolved, named.subject(t).CauseCode())

	assert.Equal(t, v1.Healthy, importAt(fixture.Active).logged(fault...).subject(t).Verdict, "the agent has connected since")
}

func TestReadingTheDownstreamClusterIsSuggestedUntilItHasBeenRead(t *testing.T) {
	stuck := importAt(fixture.Redeployed).beside(agentPod("Running", "running: {}"))
	assert.Contains(t, commands(stuck.subject(t).Cause.Remedy), "--downstream-kubeconfig", "files may hold only a part of it")

	input := stuck.input(t)
	input.Downstream.Pods.Extent = evidence.Complete
	remedy := commands(report.NewEngine().Diagnose(input, id, stuck.now()).Clusters[0].Status.Cause.Remedy)
	assert.NotContains(t, remedy, "--downstream-kubeconfig")
	assert.Contains(t, remedy, "CATTLE_FEATURES")
}

func TestAReviewOfAClusterIgnoresPastedObjectsOfTheLocalCluster(t *testing.T) {
	engine, live := report.NewEngine(), wrongTurtles(r).with(r.Custom(id, "rke"))
	served, cluster := live.served(t)
	d := engine.Status(engine.DecideReviewOf(served, cluster, objects(r.Import("c-other", "other", fixture.Lost)).logged(refused503).input(t), live.now()))
	assert.Equal(t, v1.SystemChartVersionMismatch, d.CauseCode())
	assert.Equal(t, v1.SystemChartVersionMismatch, findingOf(&d, v1.NodeRegistrationClosed).CausedBy)
	assert.Contains(t, noticeIDs(&d), "notice.objectsIgnored")
}

func FuzzReview(f *testing.F) {
	for _, rule := range logRules() {
		f.Add(rule.nearMiss.text)
		f.Add(rule.fires.text)
	}
	f.Add(string(r.Booting(id, "rke", fixture.AwaitsProbes).WithNodeDriver().YAML()))
	f.Add(string(r.Import(id, "edge", fixture.Redeployed).With(fixture.Examples()["downstream-image-pull.yaml"]).YAML()))
	engine := report.NewEngine()
	stuck := importAt(fixture.Redeployed)
	live, cluster := stuck.served(f)
	f.Fuzz(func(t *testing.T, text string) {
		reader := files.NewReader()
		if reader.Read("paste", strings.NewReader(text)) != nil {
			return
		}
		read := reader.Result()
		input := read.Input
		alone := engine.Status(engine.DecideReview(input, stuck.now()))
		assert.False(t, read.Empty() && alone.Verdict != v1.Unknown, "nothing was recognised, and yet there is a verdict")
		for _, d := range []v1.Diagnosis{alone, engine.Status(engine.DecideReviewOf(live, cluster, input, stuck.now()))} {
			assert.Contains(t, v1.Verdicts(), d.Verdict)
			data, err := json.Marshal(d)
			require.NoError(t, err)
			assert.NotContains(t, strings.ReplaceAll(string(data), `\\`, ""), `\u001b`)
		}
	})
}
