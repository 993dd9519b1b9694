package diagnosis

import (
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// depth orders the faults that logs and downstream objects show: each can bring about later ones.
var depth = []v1.Code{
	v1.PreviousImportLeftovers, v1.ManifestNotApplied, v1.AgentServerURLStale, v1.CloudProviderNotInitialized, v1.WrongArchitecture,
	v1.AgentImagePullFailing, v1.AgentUnschedulable, v1.DownstreamAPIUnreachable, v1.StrictTLSWithoutCA, v1.ServerNameUnresolved,
	v1.ServerUnreachable, v1.CAChecksumMismatch, v1.ServerCertNameMismatch, v1.ServerCertExpired, v1.ServerCertUntrusted,
	v1.AggregationUnavailable, v1.WebsocketBlocked, v1.TokenRejected, v1.NodeRegistrationClosed, v1.ConnectionInfoCorrupt,
	v1.StaleDownstreamWebhook, v1.DownstreamCredentialInvalid, v1.DuplicateNodeName, v1.PlanFailing, v1.AgentRedeployFailing, v1.AgentCrashing,
}

// symptoms describe where a cluster is stuck without saying why, so any deeper fault replaces them.
var symptoms = []v1.Code{
	v1.AgentNeverConnected, v1.TunnelNotEstablished, v1.NodesNotSynced, v1.AgentRedeployFailing, v1.SteveTunnelMissing, v1.AgentDisconnected,
	v1.HealthCheckFailing, v1.NodeRolesMissing, v1.SystemAgentSilent, v1.PlanFailing, v1.NodeProbesFailing, v1.NodeRefMissing, v1.ProvisioningStalled,
}

var (
	agentStages = []string{stageAgentAuthenticated, stageTunnelEstablished, stageNodesSynced, stageAgentRedeployed, stageAgentConnected}
	nodeStages  = []string{stageControlPlanePlanned, stageMachinesCreated, stageRolesRegistered, stagePlanApplied, stageProbesPassing, stageNodesLinked}
)

// isRancherService marks the one leftover that stops only the second tunnel, once all else works.
func isRancherService(f v1.Finding) bool {
	return f.Code == v1.PreviousImportLeftovers && f.Evidence[0].Object != nil && f.Evidence[0].Object.Kind == evidence.Services.Name
}

// rank sorts by severity, then puts mere possibilities last, then sorts by depth.
func rank(faults []v1.Finding) []v1.Finding {
	key := func(f v1.Finding) int {
		position := slices.Index(depth, f.Code)
		if position < 0 {
			position = len(depth)
		}
		if f.Confidence == v1.Possible {
			position += 100
		}
		if isRancherService(f) {
			position += len(depth)
		}
		return 1000*severityRank(f.Severity) + position
	}
	slices.SortStableFunc(faults, func(a, b v1.Finding) int { return key(a) - key(b) })
	faults = merge(faults)
	for i := 1; i < len(faults); i++ {
		if faults[i].Code == v1.AgentCrashing || faults[i].Code == v1.ConnectionInfoCorrupt || faults[0].Code == v1.AgentServerURLStale && faults[i].Severity == v1.Error {
			faults[i].CausedBy = faults[0].Code
		}
	}
	return faults
}

// agentSide gathers the faults of the cluster agent, from every source.
func (r *reading) agentSide() []v1.Finding {
	logged := r.agentFaults()
	if environment := r.agentLines().of(evidence.AgentEnvironment).last(); environment != nil && len(logged) > 0 {
		stale := r.staleEnvironment(environment.Log.Env, r.values, func(string, string) v1.Evidence { return cite(environment) })
		logged = append(logged, slices.DeleteFunc(stale, func(f v1.Finding) bool { return f.Code != v1.AgentServerURLStale })...)
	}
	return rank(slices.Concat(r.downstreamFaults(), logged, r.terminalFaults(), r.serverFaults()))
}

func (r *reading) noteHistory() {
	if len(r.history) > 0 {
		r.note("history", params{"names": distinct(r.history)})
	}
}

// join deepens a cluster's finished diagnosis with logs and downstream objects. It reads nothing of
// the local cluster but what the snapshot offers, so a review can pass one that offers nothing.
func (e Engine) join(status *v1.ClusterDiagnosticStatus, snapshot *evidence.Snapshot, lines sightings, values params, now time.Time) *assessment {
	a := reopen(&status.Diagnosis)
	r := &reading{pass: e.newPass(snapshot, now), lines: lines, values: values}
	agent, node := r.agentSide(), rank(r.nodeFaults())
	connected := slices.ContainsFunc(a.stages, func(s v1.Stage) bool { return s.Name == stageAgentConnected && s.State == v1.StagePassed })
	if a.stage == stageAgentConnected && hasCode(a.blocking, v1.SteveTunnelMissing) {
		a.add(r.steveTunnelMissing()...) // as more evidence
	}
	agent = slices.DeleteFunc(agent, func(f v1.Finding) bool {
		// The cluster has since got further than this fault would have let it.
		overtaken := f.Severity == v1.Error && f.LastSeen != nil && a.verdict != v1.Disconnected && a.stage != stageAgentAuthenticated &&
			f.LastSeen.Add(quietFor).Before(a.since)
		if connected && f.Severity == v1.Error && (a.stage != stageReady || f.Code != v1.DownstreamCredentialInvalid) {
			r.note("connectedNow", nil)
			return true
		}
		if overtaken {
			r.history = append(r.history, string(f.Code))
		}
		return overtaken
	})
	a.deepen(agent, slices.Contains(agentStages, a.stage) || a.stage == stageReady)
	if isProvisioned(status.Flow) {
		a.deepen(node, slices.Contains(nodeStages, a.stage) || a.stage == "")
	} else if len(node) > 0 {
		r.note("otherCluster", nil) // only provisioned clusters run the install script
	}
	r.noteHistory()
	if a.verdict != v1.Progressing {
		a.notices = slices.DeleteFunc(a.notices, func(m v1.Message) bool { return m.ID == "notice.patience" })
	}
	a.notices, a.harmless = appendNotice(a.notices, r.notices...), harmlessLines(lines.where(func(s *evidence.Sighting) bool { return !fromPlatform(s) }))
	return a
}

func fromPlatform(s *evidence.Sighting) bool {
	return s.Source == evidence.SourceServer || s.Source == evidence.SourceHelm || s.Source == evidence.SourceTurtles
}

// deepen makes the first of faults the cause, if it gates the stuck stage and says more than the
// present cause does.
func (a *assessment) deepen(faults []v1.Finding, gates bool) {
	if len(faults) == 0 {
		return
	}
	first := faults[0]
	if first.Severity != v1.Error || isRancherService(first) && a.stage != stageAgentConnected {
		gates = false
	}
	present := slices.Concat(a.blocking, a.others)
	if first.Code == v1.NodeRegistrationClosed && len(present) > 0 && closesRegistration(present[0].Code) {
		faults[0].CausedBy, faults[0].Candidates, gates = present[0].Code, nil, false
	}
	switch {
	case !gates:
	case a.verdict == v1.Healthy:
		if len(a.others) > 0 && slices.Contains(symptoms, a.others[0].Code) {
			a.others, faults = chain(faults[:1], a.others[:1]), slices.Concat(a.others[1:], faults[1:])
		}
	case a.verdict == v1.Progressing && first.Confidence == v1.Certain && first.Code != v1.ManifestNotApplied: // someone may be about to
		a.verdict = v1.Blocked
		a.mark(v1.StageFailed)
		a.blame(faults[:1])
	case len(a.blocking) > 0 && a.blocking[0].Code != first.Code && (slices.Contains(symptoms, a.blocking[0].Code) || a.blocking[0].Confidence == v1.Possible):
		if i := slices.IndexFunc(a.blocking, func(f v1.Finding) bool { return slices.Contains(symptoms, f.Code) }); i >= 0 {
			a.blocking[i].CausedBy, a.blocking[i].Candidates = first.Code, nil
		}
		a.blame(faults[:1])
	}
	a.add(faults...)
}

func closesRegistration(code v1.Code) bool {
	return slices.Contains([]v1.Code{
		v1.ChartRepoUnavailable, v1.SystemChartStuck, v1.SystemChartFailing, v1.SystemChartMissing, v1.SystemChartVersionMismatch,
		v1.TurtlesUnavailable, v1.CAPIProviderNotReady, v1.CAPICRDsMissing,
	}, code)
}

// linesAbout selects the lines that concern one cluster. A server's log is about all of them, so
// its lines are picked one by one, and lose their text: the cluster's owner may not read that log.
func linesAbout(id string, logs []*evidence.Log, chosen bool) (lines sightings, leftOut []*evidence.Log) {
	var kept []*evidence.Log
	for _, log := range logs {
		var named []string
		ofServer := isServerLog(log)
		if ofServer {
			named = sightings(log.Sightings).clusters()
		} else {
			named = clustersNamedIn(log.File, logs)
		}
		if slices.Contains(named, id) || chosen && (len(named) == 0 || ofServer) {
			kept = append(kept, log)
		} else {
			leftOut = append(leftOut, log)
		}
	}
	for _, s := range sightingsOf(kept) {
		if about := namedCluster(s); s.Source != evidence.SourceServer {
			lines = append(lines, s)
		} else if about == id || about == "" && chosen {
			private := *s
			private.Text = privateText(s)
			lines = append(lines, &private)
		}
	}
	return lines, leftOut
}

// privateText keeps only fixed wordings: the recognised one, and those that classify it.
func privateText(s *evidence.Sighting) string {
	text := s.Phrase
	if s.Signal == evidence.TunnelAccepted {
		text += s.Key + "]"
	}
	for _, w := range slices.Concat(downstreamErrors, connectionErrors) {
		for _, phrase := range w.phrases {
			if classify(s.Text, []wording{{w.code, []string{phrase}}}) != "" {
				return text + " … " + phrase
			}
		}
	}
	return text
}

func isServerLog(log *evidence.Log) bool {
	return slices.ContainsFunc(log.Sightings, func(s *evidence.Sighting) bool { return s.Source == evidence.SourceServer })
}

func (all sightings) clusters() (ids []string) {
	for _, s := range all {
		if id := namedCluster(s); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// clustersNamedIn looks at the whole file: in a paste, the import command names the cluster whose
// agent's log follows.
func clustersNamedIn(file string, logs []*evidence.Log) (ids []string) {
	for _, log := range logs {
		if log.File == file && !isServerLog(log) {
			ids = append(ids, sightings(log.Sightings).clusters()...)
		}
	}
	return ids
}
