package diagnosis_test

import (
	"fmt"
	"slices"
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

func at(second int, level, message string) string {
	return fmt.Sprintf("time=%q level=%s msg=%q", fixture.At(time.Duration(second)*time.Second), level, message)
}

func journal(host, unit, line string) string {
	return "Mar 02 09:00:00 " + host + " " + unit + "[812]: " + line
}

const (
	untrusted     = "Failed to connect to proxy: x509: certificate signed by unknown authority"
	installerDone = "[Applyinator] Command sh [-c run.sh] finished with err: <nil> and exit code: 0"
	cutOff        = "error while connecting to Kubernetes cluster: x509: certificate signed by unknown authority"
	unheardOf     = "the widget could not be frobnicated"
)

var connectedAgent = []string{agent(0, started), agent(1, dialing), agent(2, connected), agent(3, steveUp)}

// reviewOf reads each text as a file of its own.
func reviewOf(t *testing.T, texts ...string) *v1.Diagnosis {
	t.Helper()
	reader := files.NewReader()
	for i, text := range texts {
		require.NoError(t, reader.Read(fmt.Sprint("file-", i), strings.NewReader(text)))
	}
	read := reader.Result()
	d := report.NewEngine().Status(report.NewEngine().DecideReview(evidence.Input{Snapshot: read.Snapshot, HasText: read.HasText}, read.Collected))
	return &d
}

func lines(parts ...string) string { return strings.Join(parts, "\n") }

func TestLogsAreNotHealthyOverAnErrorThatIsFatalOrRecent(t *testing.T) {
	after := func(more ...string) *v1.Diagnosis { return pasted(slices.Concat(connectedAgent, more)...).subject(t) }
	assert.Equal(t, v1.Unknown, after(at(9, "error", unheardOf)).Verdict, "it may be the start of a fault")
	assert.Equal(t, v1.Healthy, after(at(9, "error", unheardOf), at(10, "error", unheardOf), agent(900, "still here")).Verdict)
	assert.NotEqual(t, v1.Healthy, after(at(9, "fatal", unheardOf)).Verdict)

	repeating := after(at(9, "error", unheardOf+" in 12ms"), at(19, "error", unheardOf+" in 7ms"))
	assert.Equal(t, v1.Unknown, repeating.Verdict)
	require.Len(t, repeating.Unexplained, 1)
	assert.Equal(t, 2, repeating.Unexplained[0].Count)
	assert.Equal(t, fixture.Start.Add(9*time.Second), repeating.Unexplained[0].FirstSeen.Time)

	assert.NotEqual(t, v1.Healthy, pasted(agent(0, installerDone)).subject(t).Verdict, "a plan's command proves no node")
	assert.Equal(t, v1.Healthy, importAt(fixture.Active).logged(at(9, "error", unheardOf), at(19, "error", unheardOf)).subject(t).Verdict, "objects prove it")
}

func TestUnexplainedErrorsAreBoundedMaskedAndFatalFirst(t *testing.T) {
	text := []string{at(0, "fatal", "cannot log in with password=Hunter2Hunter2")}
	for n := range 3000 {
		text = append(text, at(1, "error", "the "+strings.Map(func(r rune) rune { return r + 'g' - '0' }, fmt.Sprint(n))+" is stuck"))
	}
	d := pasted(text...).subject(t)
	require.Len(t, d.Unexplained, 10)
	assert.True(t, d.Unexplained[0].Fatal)
	assert.NotContains(t, d.Unexplained[0].Example.Seen, "Hunter2")
	assert.Contains(t, noticeIDs(d), "notice.overflowed")
}

func TestRanchersUnexplainedErrorsStayWithThePlatform(t *testing.T) {
	s := importAt(fixture.Redeployed).logged("2026/03/02 09:00:09 [ERROR] error syncing '" + id + "': " + unheardOf)
	assert.Empty(t, s.subject(t).Unexplained)
	assert.Len(t, s.report(t).Platform.Status.Unexplained, 1)
}

func TestNextStepsFitTheSource(t *testing.T) {
	assert.NotContains(t, commands(pasted(journal("n1", "rke2", at(0, "error", unheardOf))).subject(t).Next), "cattle-cluster-agent")
	resync := pasted(server(0, "Starting cluster controllers for c-new01"), server(5, "failed to start cluster controllers c-old01: context canceled"))
	assert.Equal(t, "step.resyncExpected", resync.subject(t).Next[0].ID)
	assert.NotContains(t, commands(resync.subject(t).Next), "rancher-diagnostics")
}

func TestASubjectsLinesSayNothingOfAnother(t *testing.T) {
	assert.Equal(t, v1.ServerCertUntrusted, reviewOf(t, at(0, "error", untrusted), lines(connectedAgent...)).CauseCode())

	fault, success := journal("n1", "rancher-system-agent", at(0, "fatal", cutOff)), agent(9, installerDone)
	assert.Equal(t, v1.ServerCertUntrusted, reviewOf(t, lines(fault, journal("n2", "rancher-system-agent", success))).CauseCode())
	assert.Nil(t, reviewOf(t, fault, journal("n1", "rancher-system-agent", success)).Cause, "the same host, in two files")

	corrupt := at(5, "fatal", "unable to parse connection info file: EOF")
	assert.Empty(t, findingOf(reviewOf(t, at(0, "fatal", cutOff), corrupt), v1.ConnectionInfoCorrupt).CausedBy)
	assert.Equal(t, v1.ServerCertUntrusted, findingOf(reviewOf(t, lines(at(0, "fatal", cutOff), corrupt)), v1.ConnectionInfoCorrupt).CausedBy)

	const failure = ": Restoration from etcd snapshot is required"
	silent := booting(fixture.AwaitsAgent)
	assert.Nil(t, findingOf(silent.logged(server(9, "[planner] rkecluster fleet-default/other"+failure)).subject(t), v1.EtcdRestoreRequired))
	assert.NotNil(t, findingOf(silent.logged(server(9, "[planner] rkecluster fleet-default/rke"+failure)).subject(t), v1.EtcdRestoreRequired))
}

func TestAStaleProjectBelongsOnlyToTheClusterThatAloneHadStarted(t *testing.T) {
	const stale = "Namespace shop references project p-x2qs5 in namespace c-older which does not exist"
	start := func(id string) string { return server(0, "Starting cluster controllers for "+id) }
	assert.NotNil(t, findingOf(importAt(fixture.Active).logged(start(id), server(2, stale)).subject(t), v1.PreviousImportLeftovers))
	assert.Nil(t, findingOf(importAt(fixture.Active).logged(start("c-other"), start(id), server(2, stale)).subject(t), v1.PreviousImportLeftovers))
}

func TestOneLineDoesNotOverwriteTheReasonOfMany(t *testing.T) {
	const refused = "Failed to connect to proxy: connection refused"
	var text []string
	for n := range 50 {
		text = append(text, at(n, "error", untrusted))
	}
	text = append(text, at(50, "error", refused))
	assert.Equal(t, v1.ServerCertUntrusted, pasted(text...).subject(t).CauseCode())
	assert.Equal(t, v1.ServerUnreachable, pasted(append(text, at(60, "error", refused), at(70, "error", refused))...).subject(t).CauseCode())
}

func TestTimeOrdersLinesAndNotTheirPosition(t *testing.T) {
	for _, rule := range logRules() {
		for _, s := range []scenario{rule.fires, rule.nearMiss} {
			text := strings.Split(s.text, "\n")
			if !slices.ContainsFunc(text, func(line string) bool { return !strings.HasPrefix(line, "time=") }) {
				slices.Reverse(text)
				assert.Equal(t, s.subject(t).CauseCode(), pasted(text...).subject(t).CauseCode(), s.text)
			}
		}
	}
}

func TestOldLinesBlameNothing(t *testing.T) {
	d := importAt(fixture.CommandIssued).at(time.Minute).logged(at(-90*24*3600, "error", untrusted)).subject(t)
	assert.Equal(t, v1.Progressing, d.Verdict)
	assert.Contains(t, noticeIDs(d), "notice.olderThanCluster")

	crash := "2026/02/01 09:00:00 [FATAL] kube-apiserver did not contact the rancher imperative api in time"
	assert.Nil(t, reviewOf(t, crash, server(0, "Rancher version v2.15.1 (abc) is starting")).Cause)
	assert.NotNil(t, reviewOf(t, crash, "2026/02/01 09:06:00 [INFO] Rancher version v2.15.1 (abc) is starting").Cause, "a crash loop")
}

func TestATimeWithoutAZoneNeitherAgesAWaitNorRetiresAFaultSilently(t *testing.T) {
	reader := files.NewReader()
	require.NoError(t, reader.Read("objects", strings.NewReader(string(importAt(fixture.CommandIssued).local.JSON()))))
	require.NoError(t, reader.Read("log", strings.NewReader(server(8*3600, "Rancher startup complete"))))
	read := reader.Result()
	d := report.NewEngine().Status(report.NewEngine().DecideReview(evidence.Input{Snapshot: read.Snapshot, HasObjects: true, HasText: true, Inferred: true}, read.Collected))
	assert.Equal(t, v1.Unknown, d.Verdict)
	assert.Subset(t, noticeIDs(&d), []string{"notice.noZoneAhead", "notice.ifStillWaiting"})

	earlier := importAt(fixture.Authenticated).logged(server(-5*3600, "Error during upgrade for host ["+id+"]: not using the websocket protocol"))
	assert.Contains(t, noticeIDs(earlier.subject(t)), "notice.noZone")
}

func TestASuppressedSymptomDoesNotHideItsCause(t *testing.T) {
	s, engine := importAt(fixture.CommandIssued).logged(at(3000, "error", untrusted)), report.NewEngine()
	engine.Suppress = []v1.Code{v1.AgentNeverConnected}
	assert.Equal(t, v1.ServerCertUntrusted, engine.Diagnose(s.input(t), id, s.now()).Clusters[0].Status.CauseCode())
}

func TestAReviewOfALiveClusterGivesTheAnswerOfTheCLI(t *testing.T) {
	engine, live := report.NewEngine(), importAt(fixture.CommandIssued)
	log := []string{"INFO: Environment: CATTLE_SERVER=https://old.example.com", "ERROR: https://old.example.com/ping is not accessible (Could not resolve host: old.example.com)"}
	want := live.logged(log...).subject(t)
	require.Equal(t, v1.AgentServerURLStale, want.CauseCode())
	served, cluster := live.served(t)
	assert.Equal(t, *want, engine.Status(engine.DecideReviewOf(served, cluster, pasted(log...).input(t), live.now())))
}

func TestWrappingLetterCaseAndQuotingMakeNoDifference(t *testing.T) {
	wrapped := func(text string, width int) (out string) {
		for line := range strings.SplitSeq(text, "\n") {
			for piece := range slices.Chunk([]byte(line), width) {
				out += string(piece) + "\n"
			}
		}
		return out
	}
	for code, text := range map[v1.Code]string{
		v1.ServerNameUnresolved: lines(firstGeneration, "ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)"),
		v1.ServerCertUntrusted:  journal("node-1", "rancher-system-agent", at(0, "fatal", cutOff)),
		v1.TokenRejected:        at(0, "error", `Failed to connect to proxy. Response status: 400 - 400 Bad Request. Response body: "cluster not found"`),
	} {
		forms := []string{strings.ToUpper(text), strings.ToLower(text), fmt.Sprintf(`{"level":"error","msg":%q}`, text), "web-1 | " + text}
		for width := 60; width <= 140; width++ {
			forms = append(forms, wrapped(text, width))
		}
		for _, form := range forms {
			assert.Equal(t, code, reviewOf(t, form).CauseCode(), form)
		}
	}
}

func TestAReasonIsUnderstoodInAnyWrapper(t *testing.T) {
	cause := reviewOf(t, "some new wording: x509: certificate signed by unknown authority").Cause
	assert.Equal(t, v1.ServerCertUntrusted, cause.Code)
	assert.Equal(t, v1.Possible, cause.Confidence)

	unreadable := reviewOf(t, "ERROR: https://rancher.example.com/ping is not accessible (")
	assert.Nil(t, unreadable.Cause)
	assert.Len(t, unreadable.Unexplained, 1)
}

func TestAPanicIsQuotedWithItsFirstFrameOutsideTheLibraries(t *testing.T) {
	cause := reviewOf(t, lines(agent(0, started), "panic: runtime error: index out of range", "", "goroutine 7 [running]:",
		"k8s.io/apimachinery/pkg/util/runtime.HandleCrash({0x0})", "\t/go/pkg/mod/runtime.go:48 +0x75", "panic({0x3cee760})",
		"github.com/rancher/rancher/pkg/agent/cluster.(*client).Params(0xc0)", "main.main()")).Cause
	assert.Equal(t, v1.AgentCrashing, cause.Code)
	assert.Contains(t, cause.Evidence[0].Seen, "index out of range … at github.com/rancher/rancher/pkg/agent/cluster.(*client).Params")
}

func TestAMessageFromTheUIGivesItsStageCandidatesAndCommand(t *testing.T) {
	for message, stage := range map[string]string{"Waiting for Node Ref": "NodesLinked", "[Disconnected] Cluster agent is not connected": "AgentConnected"} {
		d := reviewOf(t, message)
		assert.Equal(t, stage, d.Stage)
		assert.True(t, d.Cause.Symptom)
		assert.NotEmpty(t, d.Cause.Candidates)
		assert.NotEmpty(t, d.Cause.Remedy[0].Command)
	}
}

func TestLongEvidenceIsCutAroundItsReason(t *testing.T) {
	padding := strings.Repeat("and so on ", 200)
	seen := reviewOf(t, at(0, "error", "Failed to connect to proxy "+padding+"connection refused "+padding)).Cause.Evidence[0].Seen
	assert.Contains(t, seen, "connection refused")
	assert.LessOrEqual(t, len(seen), 500)
}

func TestNoStepAsksForWhatWasGiven(t *testing.T) {
	const agentLog = "logs -l app=cattle-cluster-agent"
	lost := importAt(fixture.Lost)
	assert.Contains(t, commands(lost.subject(t).Cause.Remedy), agentLog)
	assert.NotContains(t, commands(lost.logged(connectedAgent...).subject(t).Cause.Remedy), agentLog)
}

func TestARecoveredSteveDialIsNoFault(t *testing.T) {
	failure := at(9, "error", "Failed to dial steve aggregation server: dial tcp 192.0.2.7:443: connect: connection refused")
	assert.Equal(t, v1.Healthy, pasted(slices.Concat(connectedAgent, []string{failure, agent(120, "still here")})...).subject(t).Verdict)
}

func TestAnErrorThatRancherDidNotRepeatIsOnlyPossible(t *testing.T) {
	later := server(150, "Starting catalog controller")
	for code, failure := range map[v1.Code]string{
		v1.WebhookUnavailable: `error syncing 'u-4fz8k': handler users: failed calling webhook "rancher.cattle.io.secrets": ` +
			`no endpoints available for service "rancher-webhook", requeuing`,
		v1.DownstreamAPIUnreachable: `error syncing 'c-7kq2m': handler cluster-deploy: dial tcp 10.43.0.1:443: connect: connection refused, requeuing`,
		v1.SystemChartFailing:       `Failed to install system chart fleet: pod cattle-system/helm-operation-x7k2p failed`,
	} {
		confidence := func(log ...string) v1.Confidence {
			d := reviewOf(t, lines(log...))
			require.Equal(t, code, d.CauseCode())
			return d.Cause.Confidence
		}
		assert.Equal(t, v1.Possible, confidence(serverAt(0, "ERROR", failure), later), code)
		assert.Equal(t, v1.Likely, confidence(serverAt(0, "ERROR", failure), serverAt(10, "ERROR", failure), serverAt(30, "ERROR", failure), later), code)
		assert.Equal(t, v1.Likely, confidence(serverAt(0, "ERROR", failure)), "%s: nothing says what followed", code)
	}
}

func TestAHostsFaultIsMendedWhereItWasLogged(t *testing.T) {
	const failure = "E0302 09:00:00.000000 57 proxier.go:1] can't initialize iptables table `nat': Table does not exist (do you need to insmod?)"
	for log, where := range map[string]string{failure: "RancherHost", journal("n1", "k3s", failure): "Node"} {
		d := reviewOf(t, log)
		require.Equal(t, v1.HostKernelModulesMissing, d.CauseCode())
		require.Len(t, d.Cause.Remedy, 1)
		assert.EqualValues(t, where, d.Cause.Remedy[0].Where)
	}
}

func TestASystemPodThatDoesNotServeIsShown(t *testing.T) {
	d := reviewOf(t, lines("NAMESPACE NAME READY STATUS RESTARTS", "kube-system kube-scheduler-n1 0/1 Running 31", "kube-system etcd-n1 1/1 Running 0", "shop web-0 0/1 Error 2"))
	require.Len(t, d.Unexplained, 1)
	assert.Contains(t, d.Unexplained[0].Example.Seen, "kube-scheduler-n1")
}

func TestAnObjectWithoutItsClusterIsReadByItsMessages(t *testing.T) {
	const condition = "status:\n  conditions:\n  - type: Updated\n    status: %q\n    message: 'configuring bootstrap node(s) custom-1: waiting\n      for probes: etcd'\n"
	const cluster = "apiVersion: provisioning.cattle.io/v1\nkind: Cluster\nmetadata: {name: edge, namespace: fleet-default}\n"
	const unread = "apiVersion: rke.cattle.io/v1\nkind: Novelty\nmetadata: {name: edge}\n"
	for _, head := range []string{"", cluster, unread} {
		assert.Equal(t, v1.NodeProbesFailing, reviewOf(t, head+fmt.Sprintf(condition, "Unknown")).CauseCode(), head)
		assert.Empty(t, reviewOf(t, head+fmt.Sprintf(condition, "True")).CauseCode(), head)
	}
	assert.Empty(t, reviewOf(t, "apiVersion: example.com/v1\nkind: Widget\n"+fmt.Sprintf(condition, "Unknown")).CauseCode())
}

func TestAFaultThatGoesOnBesideAnOpenTunnelIsNoHistory(t *testing.T) {
	const refused = `failed to list *v1.Node: nodes is forbidden: User "system:serviceaccount:cattle-system:cattle" cannot list resource "nodes"`
	logged := func(from int) *v1.Diagnosis {
		return importAt(fixture.Active).logged(at(from, "error", refused), at(from+10, "error", refused), at(from+20, "error", refused)).at(time.Hour).subject(t)
	}
	assert.Equal(t, v1.DownstreamCredentialInvalid, logged(3570).CauseCode())
	assert.Equal(t, v1.Degraded, logged(3570).Verdict)
	assert.Equal(t, v1.Healthy, logged(600).Verdict)
}

func TestTheInstallScriptsSuccessDoesNotEndItsErrors(t *testing.T) {
	const role, done = "[INFO]  Role requested: worker", "[INFO]  Successfully downloaded Rancher connection information"
	assert.Equal(t, v1.Healthy, reviewOf(t, lines(role, done)).Verdict)
	assert.Equal(t, v1.Unknown, reviewOf(t, lines(role, "frob: "+unheardOf, done)).Verdict)
}
