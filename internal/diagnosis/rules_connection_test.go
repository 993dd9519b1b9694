package diagnosis_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

const rancherDeployment = "Deployment/rancher"

func lease(renewed time.Duration) fixture.Set {
	return fixture.Object("coordination.k8s.io/v1", "Lease", "kube-system/cattle-controllers", "spec: {renewTime: %q}", fixture.At(renewed))
}

func (s scenario) changed(subject v1.ChangeSubject, at time.Duration) scenario {
	s.changes = append(s.changes, v1.Change{Time: metav1.NewTime(fixture.Start.Add(at)), Subject: subject, From: "https://old.example.com", To: "new"})
	return s
}

func drops(period, count int) (lines []string) {
	for n := range count {
		lines = append(lines, agent(n*period, "Remotedialer proxy error: websocket: close 1006 (abnormal closure): unexpected EOF"))
	}
	return lines
}

func connectionRules() []rule {
	own, active := mgmt+"/"+id, importAt(fixture.Active)
	noReplica := active.edit(rancherDeployment, "status: {availableReplicas: 0, readyReplicas: 0}")
	withCA := func(cluster fixture.Set) fixture.Set { return cluster.Edit(mgmt, "status: {caCert: Y2E=}") }
	twice := onPlatform(withCA(r.Import(id, "edge", fixture.Lost)), withCA(r.Import("c-again", "again", fixture.Active)))
	agentBeside := func(server string) scenario {
		return active.with(fixture.Node("local", "worker-1", "arm64"), fixture.Deployment(agentDeployment, 1).
			Edit("Deployment", "spec: {template: {spec: {containers: [{name: agent, env: [{name: CATTLE_SERVER, value: %q}]}]}}}", server))
	}
	otherTokens := active.without("ClusterRegistrationToken").with(r.Token("c-other"))
	expires := func(after time.Duration) func(*evidence.Probe) {
		return func(p *evidence.Probe) {
			p.Certificate.NotAfter, p.ServerTime = fixture.Start.Add(after), fixture.Start
		}
	}
	untrusting := active.condition(own, "AgentTlsStrictCheck=False", "")
	fleetOfOne := onPlatform(r.Import("c-other", "other", fixture.Active))
	degraded := func(code v1.Code, fires, nearMiss, missing scenario) rule {
		return rule{code: code, verdict: v1.Degraded, fires: fires, nearMiss: nearMiss, missing: missing}
	}

	return []rule{
		{code: v1.RancherUnavailable, verdict: v1.Disconnected, fires: noReplica, nearMiss: noReplica.at(2 * time.Minute), missing: noReplica.without("Deployment")},
		{
			code: v1.RancherUnavailable, verdict: v1.Disconnected, fires: noReplica.edit(rancherDeployment, "spec: {replicas: 0}").at(time.Second),
			nearMiss: noReplica.with(lease(time.Hour - time.Minute)), missing: noReplica.without(rancherDeployment),
		},
		degraded(v1.RancherUnavailable, active.with(lease(0)).listed(), active.with(lease(time.Hour)).listed(), active.with(lease(0))),
		{code: v1.ClusterImportedTwice, verdict: v1.Disconnected, fires: twice, nearMiss: twice.edit(own, "status: {caCert: b3RoZXI=}"), missing: twice.without("Node")},
		degraded(v1.ClusterImportedTwice, agentBeside(fixture.ServerURL), agentBeside("https://upper-rancher.example.com"), agentBeside(fixture.ServerURL).without("Node")),
		degraded(v1.RegistrationTokensGone, otherTokens.listed(), active.listed(), otherTokens),
		degraded(v1.AgentServerURLStale, active.changed(v1.ChangedServerURL, time.Minute), active.changed(v1.ChangedServerURL, -time.Minute), active),
		degraded(v1.CAChecksumMismatch, active.changed(v1.ChangedCACerts, time.Minute), active.changed(v1.ChangedVersion, time.Minute), active),
		degraded(v1.AgentsBehind, fleetOfOne.changed(v1.ChangedCACerts, time.Minute), fleetOfOne.changed(v1.ChangedCACerts, -time.Minute), fleetOfOne),
		degraded(v1.StrictTLSWithoutCA, untrusting, untrusting.set("agent-tls-mode", "system-store"), untrusting.without("Setting")),
		degraded(v1.ServerCertExpiring, onPlatform().probed(expires(2*week)), onPlatform().probed(expires(5*week)), onPlatform()),
		degraded(v1.ServerCertExpiring, scenario{preflight: true, probe: expires(48 * time.Hour)}, scenario{preflight: true, probe: expires(5 * week)}, scenario{preflight: true, probe: allPass}),
		degraded(v1.FleetAgentUnregistered, active.with(fixture.FleetCluster(id, "")), active.with(fixture.FleetCluster(id, "")).at(time.Minute), active),
		degraded(v1.FleetAgentOffline, active.with(fixture.FleetCluster(id, fixture.At(0))), active.with(fixture.FleetCluster(id, fixture.At(50*time.Minute))), active),
		degraded(v1.AgentFlapping, active.logged(drops(60, 5)...), active.logged(drops(60, 2)...), active),
	}
}

func TestWhileRancherIsDownItsConditionsDiscountNothing(t *testing.T) {
	stopped := importAt(fixture.Active).edit(rancherDeployment, "spec: {replicas: 0}, status: {availableReplicas: 0}").probed(func(p *evidence.Probe) { p.Connect = failed })
	assert.Contains(t, noticeIDs(stopped.subject(t)), "notice.rancherDown")
	platform := stopped.report(t).Platform.Status
	assert.Equal(t, "RancherRunning", platform.Stages[0].Name)
	assert.Equal(t, v1.RancherUnavailable, platform.CauseCode())
	assert.Equal(t, v1.RancherUnavailable, findingOf(&platform.Diagnosis, v1.ServerUnreachable).CausedBy)
	assert.NotContains(t, noticeIDs(&platform.Diagnosis), "notice.probeWeighed")
}

func TestAnOrdinaryRestartRaisesNoAlarm(t *testing.T) {
	unanswered := importAt(fixture.Active).probed(func(p *evidence.Probe) { p.Ping, p.Upgrade = failed, failed })
	down := unanswered.edit(rancherDeployment, "status: {availableReplicas: 0, readyReplicas: 0}")
	back := unanswered.edit(rancherDeployment, `status: {conditions: [{type: Available, status: "True", lastTransitionTime: %q}]}`, fixture.At(0))
	for name, s := range map[string]scenario{"down": down, "back": back} {
		early := s.at(time.Minute).report(t).Platform.Status
		assert.Equal(t, v1.Progressing, early.Verdict, name)
		assert.Empty(t, early.AllFindings(), name)
		assert.NotNil(t, findingOf(&s.at(10*time.Minute).report(t).Platform.Status.Diagnosis, v1.ServerUnreachable), name)
	}

	unresolved := down.probed(func(p *evidence.Probe) { p.Resolve = failed }).at(time.Minute).report(t).Platform.Status
	assert.Equal(t, v1.ServerNameUnresolved, unresolved.CauseCode(), "no restart explains that")
}

func TestAWarningThatComesTrueIsTheCause(t *testing.T) {
	lostAfter := func(verdict v1.Verdict, code v1.Code, changed time.Duration) *v1.Diagnosis {
		return importAt(fixture.Lost).remembering(map[string]evidence.ClusterHistory{id: {Transitions: []v1.Transition{
			{Time: moment(changed), Verdict: verdict, Code: code}, {Time: moment(time.Minute), Verdict: v1.Disconnected, Code: v1.AgentDisconnected},
		}}}, v1.Change{Time: moment(changed), Subject: v1.ChangedCACerts, From: "old", To: "new"}).subject(t)
	}
	d := lostAfter(v1.Degraded, v1.CAChecksumMismatch, 30*time.Second)
	require.Equal(t, v1.CAChecksumMismatch, d.CauseCode())
	assert.Equal(t, v1.Likely, d.Cause.Confidence)
	assert.Equal(t, v1.AgentDisconnected, lostAfter(v1.Healthy, "", 30*time.Second).CauseCode(), "it had reconnected since")
	assert.Equal(t, v1.AgentDisconnected, lostAfter(v1.Degraded, v1.CAChecksumMismatch, -time.Minute).CauseCode(), "its agent was deployed since")
}

func TestAHealthyClusterIsReadySinceItConnected(t *testing.T) {
	old := importAt(fixture.Active).edit(mgmt+"/"+id, "metadata: {creationTimestamp: %q}", fixture.At(-week))
	assert.Equal(t, fixture.Start, old.subject(t).Conditions[0].LastTransitionTime.UTC())
}

func TestALogsCountOfDropsReplacesTheHistorys(t *testing.T) {
	assert.Contains(t, droppedAt(0, 10, 20, 30).logged(drops(300, 12)...).subject(t).Summary, "12 times")
}

func TestAHelmReleaseOfAnotherNameIsNoDockerInstall(t *testing.T) {
	renamed := fixture.Deployment("cattle-system/prod-rancher", 0).Edit("Deployment", "metadata: {labels: {chart: rancher-2.15.1}}")
	status := objects(r.TurtlesCrashLoop(), renamed).report(t).Platform.Status
	assert.Equal(t, "Helm", status.Installation)
	assert.Contains(t, commands(findingOf(&status.Diagnosis, v1.RancherUnavailable).Remedy), "prod-rancher")
}

func TestALateFirstConnectionIsUnderWay(t *testing.T) {
	recorded := importAt(fixture.CommandIssued).edit(mgmt+"/"+id, "status: {driver: imported}")
	assert.Equal(t, v1.Progressing, recorded.subject(t).Verdict)
}

func TestCandidatesFollowWhatIsKnown(t *testing.T) {
	own, lost := mgmt+"/"+id, importAt(fixture.Lost)
	candidates := func(s scenario) []v1.Code { return s.subject(t).Cause.Candidates }
	assert.NotContains(t, candidates(lost), v1.ProxyUnreachable)
	assert.Equal(t, v1.ProxyUnreachable, candidates(lost.edit(own, `spec: {agentEnvVars: [{name: HTTPS_PROXY, value: "http://proxy:3128"}]}`))[0])
	assert.Equal(t, v1.CAChecksumMismatch, candidates(lost.changed(v1.ChangedCACerts, 30*time.Second))[0])
	assert.Contains(t, candidates(lost), v1.ServerCertExpired)
	assert.NotContains(t, candidates(lost.probed(allPass)), v1.ServerCertExpired)

	heard := candidates(lost.edit("Node/machine-worker-1", "metadata: {creationTimestamp: %q}", fixture.At(10*time.Minute)))
	assert.Equal(t, v1.SteveTunnelMissing, heard[0])
	assert.NotContains(t, heard, v1.ServerUnreachable)
}

func TestAManifestThatWasAppliedAgainIsNamed(t *testing.T) {
	d := importAt(fixture.Lost).logged(firstGeneration, agent(60, started), agent(61, dialing), agent(62, connected)).subject(t)
	require.Equal(t, v1.SteveTunnelMissing, d.CauseCode())
	assert.False(t, d.Cause.Symptom)
	assert.Contains(t, commands(d.Cause.Remedy), "io.cattle.agent.force.deploy")
}

func TestADownstreamAPIThatDoesNotAnswerIsEvidence(t *testing.T) {
	lost := importAt(fixture.Lost)
	in := lost.input(t)
	in.Downstream = &evidence.Snapshot{}
	for _, kind := range evidence.DownstreamKinds() {
		in.Downstream.Install(kind, evidence.Coverage{Extent: evidence.Unreadable, Reason: "connection refused"}, nil)
	}
	assert.Equal(t, v1.DownstreamAPIUnreachable, report.NewEngine().Diagnose(in, id, lost.now()).Clusters[0].Status.CauseCode())
}

func TestASteadyPeriodPointsToATimeout(t *testing.T) {
	cause := pasted(append([]string{agent(0, started)}, drops(3600, 12)...)...).subject(t).Cause
	assert.Contains(t, cause.Summary, "12 times, every 60m")
	assert.Contains(t, cause.Summary, "timeout")
}

func TestAPauseForAnOperationIsUnderWay(t *testing.T) {
	paused := onPlatform(r.Custom(id, "rke").Planner("waiting for etcd restore")).edit("Cluster.cluster", "spec: {paused: true}")
	for _, operation := range []string{
		"status: {etcdSnapshotRestorePhase: Restore}", "status: {rotateEncryptionKeysPhase: Rotate}",
		"spec: {rotateCertificates: {generation: 2}}, status: {certificateRotationGeneration: 1}",
	} {
		operating := paused.edit("RKEControlPlane", "%s", operation)
		assert.Equal(t, v1.Progressing, operating.at(20*time.Minute).subject(t).Verdict, operation)
		assert.Nil(t, findingOf(operating.at(week).subject(t), v1.ClusterPaused), operation)
		assert.True(t, operating.at(week).subject(t).Verdict.Wrong(), operation)
	}
	assert.Equal(t, v1.ClusterPaused, paused.edit("RKEControlPlane", "status: {rotateEncryptionKeysPhase: Failed}").subject(t).CauseCode())
}

func TestASuppressionCanEndAndSayWhy(t *testing.T) {
	silenced := func(annotations string) *v1.Diagnosis {
		return importAt(fixture.Lost).edit(mgmt+"/"+id, "metadata: {annotations: {diagnostics.cattle.io/suppress: %s}}", annotations).subject(t)
	}
	until := func(at string) string { return `AgentDisconnected, diagnostics.cattle.io/suppress-until: "` + at + `"` }
	d := silenced(until(fixture.At(week)) + ", diagnostics.cattle.io/suppress-reason: site closed")
	assert.Nil(t, d.Cause)
	assert.Subset(t, noticeIDs(d), []string{"notice.suppressUntil", "notice.suppressReason"})

	for annotations, notice := range map[string]string{
		until(fixture.At(time.Minute)): "notice.suppressEnded", until("tomorrow"): "notice.suppressBadTime", "AgentDisconected": "notice.suppressUnknown",
	} {
		d := silenced(annotations)
		assert.Equal(t, v1.AgentDisconnected, d.CauseCode(), annotations)
		assert.Contains(t, noticeIDs(d), notice)
	}
}

func TestAClustersCopyOfAPlatformFaultKeepsItsSteps(t *testing.T) {
	stopped := importAt(fixture.Active).edit(rancherDeployment, "spec: {replicas: 0}, status: {availableReplicas: 0, readyReplicas: 0}")
	assert.Contains(t, commands(stopped.subject(t).Cause.Remedy), "scale deployment rancher")
}

func TestDiallingAgainIsNoCatchingUp(t *testing.T) {
	away := func(from, until time.Duration) scenario {
		transitions := []v1.Transition{{Time: moment(from), Verdict: v1.Disconnected}, {Time: moment(until), Verdict: v1.Healthy}}
		return importAt(fixture.Active).at(time.Hour).edit(mgmt+"/"+id,
			`status: {conditions: [{type: AgentDeployed, status: "True", lastUpdateTime: %q}, {type: Waiting, status: "True"}, {type: Ready, status: "True"},
			{type: Connected, status: "True", lastUpdateTime: %q}]}`, fixture.At(0), fixture.At(until),
		).remembering(map[string]evidence.ClusterHistory{id: {Transitions: transitions}}, v1.Change{Time: moment(time.Minute), Subject: v1.ChangedCACerts, From: "old", To: "new"})
	}
	for name, restarted := range map[string]scenario{"with the change": away(time.Minute, 3*time.Minute), "much later": away(40*time.Minute, 42*time.Minute)} {
		assert.Equal(t, v1.CAChecksumMismatch, restarted.subject(t).CauseCode(), name)
		assert.Equal(t, v1.AgentsBehind, restarted.report(t).Platform.Status.CauseCode(), name)
	}

	mayBeMended := away(2*time.Minute, 30*time.Minute)
	own, platform := mayBeMended.subject(t), &mayBeMended.report(t).Platform.Status.Diagnosis
	assert.Equal(t, v1.Healthy, own.Verdict)
	assert.Equal(t, v1.Possible, findingOf(own, v1.CAChecksumMismatch).Confidence)
	assert.False(t, platform.Verdict.Wrong())
	assert.Equal(t, "returnedAgents", findingOf(platform, v1.AgentsBehind).Case)
	assert.Equal(t, v1.CAChecksumMismatch, mayBeMended.edit(mgmt+"/"+id, `metadata: {annotations: {io.cattle.agent.force.deploy: "true"}}`).subject(t).CauseCode())
}
