package diagnosis

import (
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// review diagnoses logs and downstream objects that belong to no known cluster. It has no stage's
// start to measure from, so it ignores patience. platform lists the platform's findings that belong in it.
func (e Engine) review(snapshot *evidence.Snapshot, logs []*evidence.Log, platform []v1.Finding, now time.Time) v1.Diagnosis {
	serverURL, _ := snapshot.Setting("server-url")
	r := &reading{pass: e.newPass(snapshot, now), lines: sightingsOf(logs), values: serverParams(serverURL)}
	agent, node := r.agentSide(), rank(r.nodeFaults())
	// A first-generation agent that cannot even connect is not missing its second tunnel.
	blamed := slices.DeleteFunc(slices.Clone(agent), func(f v1.Finding) bool { return f.Severity != v1.Error })
	if len(blamed) == 0 || !slices.Contains(depth[slices.Index(depth, v1.DownstreamAPIUnreachable):slices.Index(depth, v1.StaleDownstreamWebhook)], blamed[0].Code) {
		missing := r.steveTunnelMissing()
		if len(missing) > 0 && len(blamed) > 0 {
			missing[0].CausedBy, missing[0].Candidates = blamed[0].Code, nil
		}
		agent = append(agent, missing...)
	}
	if len(platform) > 0 && platform[0].Severity == v1.Error && closesRegistration(platform[0].Code) {
		for i := range node {
			if node[i].Code == v1.NodeRegistrationClosed {
				node[i].CausedBy, node[i].Candidates = platform[0].Code, nil
			}
		}
	}
	a := &assessment{verdict: v1.Unknown, errorsBlock: true, suppress: e.Suppress, harmless: harmlessLines(r.lines)}
	a.add(slices.Concat(platform, rank(slices.Concat(agent, node, r.plannerFaults())))...)
	a.stages = r.agentStages(a.others)
	if i := slices.IndexFunc(a.stages, func(s v1.Stage) bool { return s.State == v1.StageFailed }); i >= 0 {
		a.stage = a.stages[i].Name
	}
	if r.steveUp() || len(r.nodeLines().of(evidence.ConnectionInfoOK, evidence.PlanCommandOK)) > 0 {
		a.verdict = v1.Healthy
	}
	r.noteHistory()
	a.notices, a.next = r.notices, catalogue.Remedy(r.values, "diagnoseLive", "agentPods")
	if len(r.nodeLines()) > 0 {
		a.next = catalogue.Remedy(r.values, "diagnoseLive", "serviceLog")
	}
	return a.conclude()
}

func (r *reading) steveUp() bool {
	return len(r.agentLines().of(evidence.SteveStarted)) > 0 || len(r.steveTunnels()) > 0
}

// agentStages shows how far a cluster agent's log gets. Other input has no stages.
func (r *reading) agentStages(findings []v1.Finding) []v1.Stage {
	stages := []v1.Stage{}
	lines := r.agentLines()
	if len(lines.where(func(s *evidence.Sighting) bool { return s.Signal != evidence.Harmless })) == 0 {
		return stages
	}
	reached := 0
	switch {
	case r.steveUp():
		reached = 3
	case len(lines.of(evidence.AgentConnected, evidence.EmbeddedFailed)) > 0 || len(r.lines.of(evidence.TunnelAccepted)) > 0:
		reached = 2
	case len(lines.of(evidence.AgentDialing)) > 0:
		reached = 1
	}
	state := v1.StageUnknown
	for _, f := range findings {
		position := slices.Index(depth, f.Code)
		switch {
		case f.Severity != v1.Error || state == v1.StageFailed || closesRegistration(f.Code):
		case f.Code == v1.WebsocketBlocked || f.Code == v1.TokenRejected:
			reached, state = 1, v1.StageFailed
		case position >= slices.Index(depth, v1.DownstreamAPIUnreachable) && position <= slices.Index(depth, v1.ServerCertUntrusted):
			reached, state = 0, v1.StageFailed
		case f.Code == v1.SteveTunnelMissing || reached >= 2:
			reached, state = 2, v1.StageFailed
		}
	}
	for i, name := range []string{"ServerReached", stageTunnelEstablished, stageAgentConnected} {
		switch {
		case i < reached:
			stages = append(stages, newStage(name, v1.StagePassed))
		case i > reached && state == v1.StageFailed:
			stages = append(stages, newStage(name, v1.StageNotReached))
		default:
			stages = append(stages, newStage(name, state))
		}
	}
	return stages
}

// ReviewCluster joins pasted evidence to a live diagnosis. It sees the cluster only through that
// finished object, so the answer can hold nothing that the object's reader may not see.
func (e Engine) ReviewCluster(live *v1.ClusterDiagnostic, pasted Input, now time.Time) v1.Diagnosis {
	values := params{"cluster": live.Name}
	if isProvisioned(live.Status.Flow) {
		values["provisioned"], values["node"] = "true", "true"
	}
	lines, leftOut := linesAbout(live.Name, pasted.Logs, true)
	a := e.join(&live.Status, &evidence.Snapshot{Downstream: pasted.Downstream}, lines, values, now)
	// Rancher's own logs, if the caller pasted any, can show a platform fault.
	platform := e.Platform(&evidence.Snapshot{Logs: pasted.Logs}, now).Diagnostic.Status
	a.add(platform.AllFindings()...)
	a.harmless = harmlessLines(sightingsOf(pasted.Logs))
	if len(leftOut) > 0 {
		a.notices = appendNotice(a.notices, notice("otherCluster", nil))
	}
	if pasted.HasObjects {
		a.notices = appendNotice(a.notices, notice("objectsIgnored", nil))
	}
	a.notices = appendNotice(a.notices, pasted.notices()...)
	return a.conclude()
}

// Review gives the one answer that matters most for pasted evidence, without any live state.
func (e Engine) Review(pasted Input, now time.Time) v1.Diagnosis {
	report := e.Diagnose(pasted, "", now)
	var answers []v1.Diagnosis
	clusters := slices.DeleteFunc(report.Clusters, func(c *v1.ClusterDiagnostic) bool { return c.Status.Flow == v1.FlowLocal })
	if len(clusters) > 0 {
		worst := clusters[0].Status.Diagnosis
		if len(clusters) > 1 {
			worst.Notices = appendNotice(worst.Notices, notice("severalClusters", params{"count": count(len(clusters)), "name": clusters[0].Name}))
		}
		answers = append(answers, worst)
	}
	if report.Review != nil {
		answers = append(answers, report.Review.Status)
	}
	if report.Platform != nil {
		answers = append(answers, report.Platform.Status.Diagnosis)
	}
	if i := slices.IndexFunc(answers, func(d v1.Diagnosis) bool { return d.Verdict.Wrong() }); i >= 0 {
		return answers[i]
	}
	return answers[0]
}
