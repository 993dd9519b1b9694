package diagnosis

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// A reading is what logs and downstream objects say about one registration.
type reading struct {
	*pass
	lines  sightings
	values params
	// history lists the faults that a later success has overtaken.
	history []string
}

// agentLadder is what an agent logs as it gets further. Reaching a rung ends the faults below it.
var agentLadder = []evidence.Signal{evidence.AgentPingOK, evidence.AgentStarted, evidence.AgentDialing, evidence.AgentConnected, evidence.SteveStarted}

var endedByRung = map[evidence.Signal]int{
	evidence.AgentPingFailed:  0,
	evidence.ChecksumMismatch: 1,
	evidence.StrictWithoutCA:  2,
	evidence.AgentAPIFailed:   2,
	evidence.AgentTLSFailed:   2,
	evidence.AgentDialFailed:  3,
	evidence.EmbeddedFailed:   4,
}

func (r *reading) agentLines() sightings { return r.lines.from(evidence.SourceAgent) }

// valuesFor prefers the address that the failing agent itself used.
func (r *reading) valuesFor(s *evidence.Sighting) params {
	server, _ := s.Log.Env.Lookup("CATTLE_SERVER")
	return plus(plus(r.values, serverParams(server+" "+s.Text)), params{"pod": s.Log.Pod})
}

// agentFaults returns each agent's last word, if that was a failure.
func (r *reading) agentFaults() (faults []v1.Finding) {
	lines := r.agentLines()
	failures := lines.where(func(s *evidence.Sighting) bool {
		_, isFailure := endedByRung[s.Signal]
		return isFailure
	})
	for _, s := range failures {
		code, confidence := agentFault(s)
		superseded := failures.where(func(other *evidence.Sighting) bool { return other.Log.Pod == s.Log.Pod }).anyAfter(s)
		ended := lines.of(agentLadder[endedByRung[s.Signal]:]...).anyAfter(s)
		if s.Signal == evidence.AgentDialFailed && lines.of(evidence.AgentDialing).anyAfter(s) {
			// Before 2.13 a dial that works prints nothing. But neither does one that has yet to time out.
			version := r.agentVersion()
			ended = ended || version.before(turtlesEra) && code != v1.ServerUnreachable
			if version == 0 || version.before(turtlesEra) {
				confidence = v1.Possible
			}
		}
		switch {
		case ended:
			r.history = append(r.history, string(code))
		case !superseded:
			faults = append(faults, fromLog(code, confidence, r.valuesFor(s), s))
		}
	}
	for _, s := range lines.of(evidence.SteveDialFailed).where(recent).unless(lines.of(evidence.SteveStarted)) {
		confidence := v1.Likely
		if s.Count < 3 { // a success prints nothing, so one failure may be long over
			confidence = v1.Possible
		}
		code := classify(s.Text, connectionErrors)
		if code == "" || code == v1.TokenRejected {
			code = v1.SteveTunnelMissing
		}
		faults = append(faults, fromLog(code, confidence, r.valuesFor(s), s))
	}
	return faults
}

func (r *reading) agentVersion() minor {
	if started := r.lines.of(evidence.AgentStarted).last(); started != nil {
		return minorOf(started.Key)
	}
	return 0
}

var responseStatus = regexp.MustCompile(`Response status: (\d{3})`)

func agentFault(s *evidence.Sighting) (v1.Code, v1.Confidence) {
	switch s.Signal {
	case evidence.ChecksumMismatch:
		return v1.CAChecksumMismatch, v1.Certain
	case evidence.StrictWithoutCA:
		return v1.StrictTLSWithoutCA, v1.Certain
	case evidence.EmbeddedFailed:
		return cmp.Or(classify(s.Text, downstreamErrors), v1.AgentCrashing), v1.Certain
	case evidence.AgentAPIFailed:
		fallback, confidence := v1.AgentCrashing, v1.Likely // the API may well have answered
		if containsAny(s.Text, "forbidden", "Unauthorized", "not found") {
			fallback, confidence = v1.DownstreamCredentialInvalid, v1.Certain
		} else if classify(s.Text, connectionErrors) != "" {
			fallback = v1.DownstreamAPIUnreachable
		}
		return cmp.Or(classify(s.Text, downstreamErrors), fallback), confidence
	}
	// The agent's own "Failed to connect to proxy" must not read as curl's "Failed to connect to".
	if code := classify(strings.ReplaceAll(s.Text, "Failed to connect to proxy", ""), connectionErrors); code != "" {
		return code, v1.Certain
	}
	switch status := submatch(responseStatus, s.Text); {
	case status == "401":
		return v1.TokenRejected, v1.Likely
	case strings.Contains(s.Text, "API Aggregation not ready"):
		return v1.AggregationUnavailable, v1.Likely
	case status == "400":
		return v1.WebsocketBlocked, v1.Possible
	case status != "" && status < "500": // Rancher gives no other such answer, so a proxy did
		return v1.WebsocketBlocked, v1.Likely
	case status == "" && strings.Contains(s.Text, "bad handshake"):
		return v1.WebsocketBlocked, v1.Possible
	}
	return v1.ServerUnreachable, v1.Likely
}

// terminalFaults reads what kubectl printed about the agent: events, and errors from applying it.
func (r *reading) terminalFaults() (faults []v1.Finding) {
	lines := r.lines.unless(r.agentLines().of(evidence.SteveStarted))
	for _, s := range lines.of(evidence.AgentPodTrouble) {
		if code := classify(s.Text, podErrors); code != "" && !r.agentPodsRunning() {
			faults = append(faults, fromLog(code, v1.Likely, plus(r.values, podErrorValues(s.Text)), s))
		}
	}
	for _, s := range lines.of(evidence.ExecFormatError).unless(r.agentLines()) {
		// It has been seen on sound images too, and may be about any program.
		confidence := v1.Possible
		if evidence.IsAgent(s.Log.Pod) || strings.Contains(s.Text, "run.sh") {
			confidence = v1.Likely
		}
		if s.Source == evidence.SourceTerminal || s.Source == evidence.SourceAgent {
			faults = append(faults, fromLog(v1.WrongArchitecture, confidence, r.values, s))
		}
	}
	importing := len(r.lines.of(evidence.ImportCommand)) > 0
	elsewhere := lines.from(evidence.SourceTerminal, evidence.SourceUnknown)
	for _, s := range elsewhere.of(evidence.NamespaceDeleting, evidence.WebhookCallFailed, evidence.DownstreamWebhook).unless(r.agentLines().of(evidence.AgentDialing)) {
		found := downstreamRefusal(s.Text, v1.Likely, r.values, cite(s))
		if len(found) > 0 && s.Signal == evidence.WebhookCallFailed && !importing { // the local cluster words it the same
			found[0].Confidence, found[0].Candidates = v1.Possible, []v1.Code{v1.WebhookUnavailable}
		}
		faults = append(faults, found...)
	}
	for _, s := range slices.Concat(lines.of(evidence.ManifestUnavailable).where(recent), r.failedDownloads(evidence.ImportCommand)) {
		if code := classify(s.Text, connectionErrors); code != "" {
			faults = append(faults, fromLog(code, v1.Likely, r.valuesFor(s), s))
		}
	}
	if rejected := r.lines.of(evidence.FleetAgentRejected).unless(r.lines.of(evidence.FleetAgentOK)).where(recent); len(rejected) > 0 {
		faults = append(faults, fromLog(v1.FleetAgentUnregistered, v1.Likely, r.values, rejected...))
	}
	return faults
}

// failedDownloads finds curl's errors for one of Rancher's own commands, unless a later try worked.
// Any other curl that a user ran proves nothing about agents.
func (r *reading) failedDownloads(command evidence.Signal) sightings {
	commands := r.lines.of(command)
	return r.lines.of(evidence.CurlFailed).from(evidence.SourceTerminal).where(func(s *evidence.Sighting) bool {
		return slices.ContainsFunc(commands, func(c *evidence.Sighting) bool { return c.Log == s.Log })
	}).unless(slices.Concat(commands, r.lines.from(evidence.SourceAgent, evidence.SourceScript)))
}

var quotedImage = regexp.MustCompile(`image \\?"([\w./:@-]+)`)

func podErrorValues(text string) params {
	values := params{"podSecurity": flag(strings.Contains(text, "PodSecurity"))}
	if image := submatch(quotedImage, text); image != "" {
		values["image"] = image
	}
	return values
}

// firstGenerationOnly finds an agent that dialled without CATTLE_FEATURES and was not replaced.
func (r *reading) firstGenerationOnly() sightings {
	lines := r.agentLines()
	for _, environment := range lines.of(evidence.AgentEnvironment) {
		if _, hasFeatures := environment.Log.Env.Lookup("CATTLE_FEATURES"); hasFeatures {
			continue
		}
		own := lines.where(func(s *evidence.Sighting) bool { return s.Log == environment.Log && s.After(environment) })
		if dial := own.of(evidence.AgentDialing, evidence.AgentConnected).last(); dial != nil && len(own.of(evidence.AgentTerminated)) == 0 {
			return sightings{environment, dial}
		}
	}
	return nil
}
