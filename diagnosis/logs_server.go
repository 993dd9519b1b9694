package diagnosis

import (
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

const steveSession = "stv-cluster-"

var clusterID = regexp.MustCompile(`^(?:c-m-[a-z0-9]{8}|c-[a-z0-9]{5})$`)

// namedCluster is the cluster that a line is about, if it says.
func namedCluster(s *evidence.Sighting) string {
	if id := strings.TrimPrefix(s.Key, steveSession); clusterID.MatchString(id) {
		return id
	}
	return ""
}

// steveTunnels maps each cluster to the latest opening of its second tunnel.
func (r *reading) steveTunnels() map[string]*evidence.Sighting {
	opened := map[string]*evidence.Sighting{}
	for _, s := range r.lines.of(evidence.TunnelAccepted) {
		if id, isSteve := strings.CutPrefix(s.Key, steveSession); isSteve {
			opened[id] = s
		}
	}
	return opened
}

// serverFaults reads what Rancher logs about agents, one finding for each fault.
func (r *reading) serverFaults() (faults []v1.Finding) {
	lines, opened := r.lines.from(evidence.SourceServer), r.steveTunnels()
	byCode := map[string]sightings{}
	for _, s := range lines.where(recent) {
		var code v1.Code
		switch s.Signal {
		case evidence.UpgradeFailed:
			code = v1.WebsocketBlocked
		case evidence.TunnelRejected:
			// Any anonymous request is logged as "failed authentication".
			if code = classify(s.Text, connectionErrors); !containsAny(s.Text, "cluster not found", "websocket protocol") {
				continue
			}
		case evidence.DownstreamWebhook, evidence.NamespaceDeleting, evidence.CredentialRefused, evidence.AgentApplyFailed:
			if code = classify(s.Text, downstreamErrors); code == "" {
				code = v1.AgentRedeployFailing
			}
		default:
			continue
		}
		if success := opened[s.Key]; success != nil && success.After(s) {
			r.history = append(r.history, string(code))
			continue
		}
		byCode[string(code)] = append(byCode[string(code)], s)
	}
	for _, code := range sortedKeys(byCode) {
		found := byCode[code]
		values := plus(r.clusterValues(found), params{"failed": "true", "stray": "true", "terminating": "true"})
		finding := withSeverity(fromLog(v1.Code(code), v1.Likely, values, found...), v1.Error)
		if finding.Code == v1.TokenRejected || len(found.keys()) == 0 && r.values["cluster"] != "" { // it may be any cluster's
			finding.Confidence = v1.Possible
		}
		faults = append(faults, r.naming(finding, found))
	}
	if stale := r.lines.of(evidence.StaleProject); len(stale) > 0 {
		faults = append(faults, r.naming(withSeverity(fromLog(v1.PreviousImportLeftovers, v1.Certain, r.values, stale...), v1.Info), stale))
	}
	return faults
}

func (r *reading) clusterValues(found sightings) params {
	if ids := found.keys(); len(ids) == 1 && r.values["cluster"] == "" {
		return plus(r.values, params{"cluster": ids[0]})
	}
	return r.values
}

// naming lists the clusters concerned, unless the finding is for one cluster's own diagnosis.
func (r *reading) naming(finding v1.Finding, found sightings) v1.Finding {
	if ids := found.keys(); r.values["cluster"] == "" {
		finding.Affected = ids[:min(len(ids), maxNames)]
	}
	return finding
}

// steveTunnelMissing needs a main tunnel with no second one. That is also every import's state for
// its first moments, so only a log that goes on for long enough makes it Likely.
func (r *reading) steveTunnelMissing() []v1.Finding {
	if len(r.agentLines().of(evidence.SteveStarted)) > 0 {
		return nil
	}
	opened := r.steveTunnels()
	refused := r.lines.of(evidence.UpgradeFailed).keys()
	lonely := r.lines.of(evidence.TunnelAccepted).where(func(s *evidence.Sighting) bool {
		return clusterID.MatchString(s.Key) && opened[s.Key] == nil && !slices.Contains(refused, s.Key)
	})
	firstGeneration := r.firstGenerationOnly()
	if len(lonely) == 0 && (len(firstGeneration) == 0 || len(opened) > 0) {
		return nil
	}
	lines := slices.Concat(firstGeneration, lonely)
	confidence := v1.Possible
	if slices.ContainsFunc(lines, func(s *evidence.Sighting) bool { return !s.First.IsZero() && s.Log.End.Sub(s.First) >= r.Patience }) {
		confidence = v1.Likely
	} else if r.values["cluster"] == "" {
		r.note("shortWindow", nil)
	}
	values := r.clusterValues(slices.Concat(lonely, r.lines.of(evidence.ImportCommand)))
	finding := fromLog(v1.SteveTunnelMissing, confidence, plus(params{"features": defaultFeatures(r.agentVersion())}, values), lines...)
	finding.Count = 0
	return one(r.naming(withCandidates(finding, append([]v1.Code{v1.AgentRedeployFailing, v1.NodeRegistrationClosed}, steveTunnelCandidates...)...), lonely))
}

// plannerFaults reads the planner's waits, which Rancher logs and users copy from its UI. They are
// normal steps too, and a line does not say how long it has lasted.
func (r *reading) plannerFaults() (faults []v1.Finding) {
	for _, s := range r.lines.of(evidence.PlannerWaiting).where(recent) {
		code := classify(s.Text, plannerWaits)
		if code == "" {
			continue
		}
		confidence := v1.Possible
		if newWait(code, s.Last, "", v1.Evidence{}).certain {
			confidence = v1.Likely
		}
		values := plus(plus(r.values, waitValues(s.Text)), params{"names": submatch(plannedNodes, s.Text), "provisioned": "true"})
		values["capiNamespace"], values["capiName"], _ = strings.Cut(s.Key, "/")
		faults = append(faults, withCandidates(fromLog(code, confidence, values, s), candidatesOfWait[code]...))
	}
	return faults
}

// importResync recognises one cluster's start followed by Rancher waiting on, or giving up on, others.
func importResync(lines sightings) []v1.Finding {
	const aftermath = 2 * time.Minute
	noise := lines.of(evidence.ControllersCanceled, evidence.ClusterAwaited)
	noisy := noise.keys()
	starts := lines.of(evidence.ControllersStarting).where(func(s *evidence.Sighting) bool {
		_, found := slices.BinarySearch(noisy, s.Key)
		return !found && s.Key != evidence.LocalClusterID
	})
	for _, start := range slices.Backward(starts[max(0, len(starts)-100):]) {
		// After a restart every cluster starts; that is no import.
		restarted := slices.ContainsFunc(lines.of(evidence.ServerStarted), func(s *evidence.Sighting) bool {
			return s.Log == start.Log && start.After(s) && start.Last.Sub(s.Last) < quietFor
		})
		stirred := noise.where(func(s *evidence.Sighting) bool {
			return s.Log == start.Log && s.After(start) && !s.First.After(start.Last.Add(aftermath))
		})
		if names := stirred.keys(); !restarted && (len(names) >= 2 || len(stirred.of(evidence.ControllersCanceled)) > 0) {
			finding := fromLog(v1.ImportResync, v1.Likely, params{"started": start.Key, "names": few(names)}, slices.Concat(sightings{start}, stirred)...)
			finding.Affected = names[:min(len(names), maxNames)]
			return one(finding)
		}
	}
	return nil
}
