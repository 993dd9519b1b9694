package diagnosis

import (
	"cmp"
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// nodeSuccesses lists, for each failure on a node, the lines that show it to be over.
var nodeSuccesses = map[evidence.Signal][]evidence.Signal{
	evidence.NoRoleSelected:       {evidence.ScriptReachOK, evidence.ConnectionInfoOK},
	evidence.ScriptReachFailed:    {evidence.ScriptReachOK, evidence.ConnectionInfoDenied, evidence.ConnectionInfoOK},
	evidence.ChecksumMismatch:     {evidence.ConnectionInfoDenied, evidence.ConnectionInfoOK},
	evidence.StrictWithoutCA:      {evidence.ScriptReachOK, evidence.ConnectionInfoOK, evidence.SystemAgentWatching},
	evidence.ConnectionInfoDenied: {evidence.ConnectionInfoOK},
	evidence.ConnectionInfoBroken: {evidence.ConnectionInfoOK, evidence.SystemAgentWatching, evidence.SystemAgentCutOff, evidence.PlanCommandOK},
	evidence.SystemAgentCutOff:    {evidence.SystemAgentWatching, evidence.PlanCommandOK, evidence.PlanFailed},
	evidence.PlanFailed:           {evidence.PlanCommandOK},
	evidence.PlanAbandoned:        {evidence.PlanCommandOK},
	evidence.NodePasswordRejected: {},
}

func (r *reading) nodeLines() sightings {
	return r.lines.from(evidence.SourceScript, evidence.SourceSystemAgent)
}

// nodeFaults reads the install script and the system agent. Files may come from different nodes,
// so a success ends only the failures in its own.
func (r *reading) nodeFaults() (faults []v1.Finding) {
	lines := r.nodeLines()
	for _, s := range lines {
		successes, isFailure := nodeSuccesses[s.Signal]
		if !isFailure {
			continue
		}
		sameFile := lines.where(func(other *evidence.Sighting) bool { return other.Log.File == s.Log.File })
		finding := r.nodeFault(s, sameFile)
		switch {
		case sameFile.of(successes...).anyAfter(s), s.Signal == evidence.NodePasswordRejected && !recent(s):
			r.history = append(r.history, string(finding.Code))
		case !sameFile.of(s.Signal).anyAfter(s): // a later answer of another status replaces this one
			faults = append(faults, finding)
		}
	}
	for _, s := range r.failedDownloads(evidence.InstallCommand) {
		faults = append(faults, fromLog(cmp.Or(classify(s.Text, connectionErrors), v1.ServerUnreachable), v1.Likely, plus(r.valuesFor(s), params{"node": "true"}), s))
	}
	return faults
}

func (r *reading) nodeFault(s *evidence.Sighting, sameFile sightings) v1.Finding {
	values := plus(r.valuesFor(s), params{"node": "true"})
	certain := func(code v1.Code) v1.Finding { return fromLog(code, v1.Certain, values, s) }
	switch s.Signal {
	case evidence.NoRoleSelected:
		values["noRole"] = "true"
		return certain(v1.NodeRolesMissing)
	case evidence.ChecksumMismatch:
		return certain(v1.CAChecksumMismatch)
	case evidence.StrictWithoutCA:
		return certain(v1.StrictTLSWithoutCA)
	case evidence.ConnectionInfoBroken:
		return certain(v1.ConnectionInfoCorrupt)
	case evidence.NodePasswordRejected:
		return fromLog(v1.DuplicateNodeName, v1.Likely, values, s)
	case evidence.PlanFailed, evidence.PlanAbandoned:
		if classify(s.Text, podErrors) == v1.WrongArchitecture {
			return certain(v1.WrongArchitecture)
		}
		return certain(v1.PlanFailing)
	case evidence.ConnectionInfoDenied:
		switch s.Key {
		case "503": // an ingress without backends says the same, but would have failed the steps before
			finding := fromLog(v1.NodeRegistrationClosed, v1.Likely, values, s)
			finding.Candidates = registrationClosed(v1.Likely, values).Candidates
			return finding
		case "500": // Rancher's answer to a wrong token, and to a Machine that never appears
			return withCandidates(fromLog(v1.TokenRejected, v1.Likely, values, s), v1.CAPIControllerDown)
		case "401":
			return fromLog(v1.TokenRejected, v1.Possible, values, s)
		}
	}
	// The script prints only a status. curl's own line, just before it, has the reason.
	lines := sightings{s}
	if curl := sameFile.of(evidence.CurlFailed).last(); curl != nil && max(s.Line-curl.Line, curl.Line-s.Line) <= 8 {
		lines = slices.Insert(lines, 0, curl)
	}
	for _, line := range lines {
		if code := classify(line.Text, connectionErrors); code != "" && (code != v1.ServerUnreachable || s.Signal != evidence.ConnectionInfoDenied) {
			finding := fromLog(code, v1.Certain, values, lines...)
			finding.Count = s.Count
			return finding
		}
	}
	if s.Signal == evidence.ConnectionInfoDenied { // the script gives up before Rancher does
		return withCandidates(fromLog(v1.ServerUnreachable, v1.Possible, values, lines...), v1.CAPIControllerDown, v1.WebhookUnavailable)
	}
	return withCandidates(fromLog(v1.ServerUnreachable, v1.Likely, values, lines...), v1.ServerNameUnresolved, v1.ServerCertUntrusted)
}
