package diagnosis_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func thrice(line func(second int) string) []string {
	return []string{line(3500), line(3510), line(3520)}
}

func TestAFaultOutlivesAnUnrelatedCluster(t *testing.T) {
	log := thrice(func(second int) string {
		return serverAt(second, "ERROR", "error syncing 'c-zz9x4': handler cluster-deploy: Unable to connect to the server: dial tcp 10.43.0.1:443: i/o timeout, requeuing")
	})
	want, beside := pasted(log...).subject(t).CauseCode(), importAt(fixture.Active).logged(log...)
	require.NotEmpty(t, want)
	assert.Equal(t, v1.Healthy, beside.subject(t).Verdict)
	assert.Equal(t, want, beside.report(t).Review.Status.CauseCode())

	one := report.NewEngine().Diagnose(beside.input(t), id, beside.now())
	assert.Contains(t, noticeIDs(&one.Clusters[0].Status.Diagnosis), "notice.otherSubjects")
}

func TestTwoHostsKeepTheirOwnCases(t *testing.T) {
	d := pasted(
		`Mar 02 09:14:28 w-1 rke2[8]: time="2026-03-02T09:14:28Z" level=error msg="failed to get CA certs: https://192.0.2.5:6443/cacerts: 401 Unauthorized"`,
		`Mar 02 09:14:29 w-2 rke2[9]: time="2026-03-02T09:14:29Z" level=error msg="failed to get CA certs: Get \"https://192.0.2.5:9345/cacerts\": Forbidden"`).subject(t)
	all := d.AllFindings()
	require.Len(t, all, 2)
	assert.Equal(t, all[0].Code, all[1].Code)
	assert.NotEqual(t, all[0].Case, all[1].Case)
	assert.ElementsMatch(t, []string{"w-1", "w-2"}, slices.Concat(all[0].Affected, all[1].Affected))
	assert.NotContains(t, commands(slices.Concat(all[0].Remedy, all[1].Remedy)), "JOIN_SERVER_URL")
}

func TestACaseThatSaysWhyIsNoSymptom(t *testing.T) {
	why := pasted("Out of memory: Killed process 1234 (k3s-server) total-vm:1234kB").subject(t).Cause
	where := pasted("Job for k3s.service failed because the control process exited with error code.").subject(t).Cause
	assert.Equal(t, why.Code, where.Code)
	assert.Equal(t, []bool{false, true}, []bool{why.Symptom, where.Symptom})
	assert.Empty(t, why.Candidates)
	assert.NotEmpty(t, where.Candidates)
}

func TestSilenceIsNoSuccess(t *testing.T) {
	failure := []string{agent(0, started), agent(1, "Failed to connect to proxy: no such host")}
	assert.Equal(t, []string{"notice.silence"}, noticeIDs(pasted(append(failure, agent(2000, "something else"))...).subject(t)))
	assert.Contains(t, noticeIDs(pasted(append(failure, agent(2, connected), agent(3, steveUp))...).subject(t)), "notice.history")
}

func TestAWaitOfUnknownAgeGivesItsCause(t *testing.T) {
	waiting := importAt(fixture.CommandIssued).without("Lease").at(time.Minute)
	assert.Equal(t, v1.Progressing, waiting.subject(t).Verdict)

	input := waiting.input(t)
	input.Inferred = true
	d := report.NewEngine().Status(report.NewEngine().DecideReview(input, waiting.now()))
	assert.Equal(t, v1.Unknown, d.Verdict)
	assert.Equal(t, v1.AgentNeverConnected, d.CauseCode())
}

func TestThePlatformIsHealthyOnlyWithProof(t *testing.T) {
	assert.Equal(t, v1.Healthy, onPlatform().subject(t).Verdict)
	assert.Equal(t, v1.Unknown, onPlatform().without("CustomResourceDefinition", "Deployment", "Pod").subject(t).Verdict)
}

func TestWhatIsNotAClustersOwnIsReviewedByItself(t *testing.T) {
	engine, healthy := report.NewEngine(), importAt(fixture.Active)
	live, imported := healthy.served(t)
	local := live.Snapshot.Clusters.Get("", "local")
	ofNode, ofAgent := pasted(refused503).input(t), pasted(agent(3000, started), agent(3001, "Failed to connect to proxy: no such host")).input(t)

	for _, d := range []v1.Diagnosis{engine.Status(engine.DecideReviewOf(live, local, ofNode, healthy.now())), engine.Status(engine.DecideReviewOf(live, imported, ofNode, healthy.now()))} {
		assert.Equal(t, v1.NodeRegistrationClosed, d.CauseCode())
		assert.Equal(t, []string{"notice.notJoined"}, noticeIDs(&d))
	}
	d := engine.Status(engine.DecideReviewOf(live, local, ofAgent, healthy.now()))
	assert.Equal(t, engine.Status(engine.DecideReview(ofAgent, healthy.now())).Cause, d.Cause)
	assert.Equal(t, v1.Blocked, d.Verdict, "it is the agent that is stuck, and not Rancher that is degraded")
}

func TestAnUndatedLineIsAsOldAsItsLog(t *testing.T) {
	const lastYear = -365 * 24 * 3600
	d := importAt(fixture.CommandIssued).logged("ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)", agent(lastYear, "tidying up")).subject(t)
	assert.Equal(t, v1.AgentNeverConnected, d.CauseCode())
	assert.Contains(t, noticeIDs(d), "notice.olderThanCluster")
}

func TestAVerdictIsEarned(t *testing.T) {
	const wait = "[planner] rkecluster fleet-default/a: configuring bootstrap node(s) custom-1: waiting for probes: kubelet"
	young := pasted(server(0, wait), server(60, wait)).subject(t)
	assert.Equal(t, v1.Unknown, young.Verdict)
	assert.Equal(t, v1.NodeProbesFailing, young.CauseCode())
	assert.NotEmpty(t, young.Cause.Remedy)
	assert.Equal(t, v1.Blocked, pasted(server(0, wait), server(3000, wait)).subject(t).Verdict)
}
