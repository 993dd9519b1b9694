package platform

import (
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

const tolerableSkew = time.Minute

// Preflight assesses probes that were sent from a node, and so show just what its agent would meet.
func Preflight(p *assess.Pass, probe *evidence.Probe) *assess.Assessment {
	values := fault.Plus(fault.ServerParams(probe.Target.URL), fault.Params{"node": "true"})
	// The node cannot know the TLS mode. What fails in the lenient one fails in both.
	faults := SeenFromNode(p, probe, probe.SystemStore, values)
	if probe.SystemStore.Outcome == evidence.Passed && probe.Strict.Outcome != evidence.Passed {
		p.Note("strictOnly", nil)
	}
	if probe.ViaProxy {
		p.Note("viaProxy", nil)
	}
	if probe.Aggregation.Outcome == evidence.Failed {
		faults = append(faults, fault.New(v1.AggregationUnavailable, v1.Certain, values, fault.Probed("GET /cacerts", probe.Aggregation)))
	}
	if probe.Registration.Outcome == evidence.Failed {
		faults = append(faults, fault.New(v1.NodeRegistrationClosed, v1.Certain, values, fault.Probed("GET /v3/connect/agent", probe.Registration)))
	}
	var stages []assess.Stage
	check := func(name, dependsOn string, check evidence.Check) {
		s := assess.Stage{Name: name, DependsOn: dependsOn, Done: check.Outcome == evidence.Passed, Unseen: true}
		if check.Outcome == evidence.Failed {
			s.State = v1.StageFailed
		} else if !s.Done && check.Seen != "" {
			p.Note("undecided", fault.Params{"check": name, "seen": check.Seen})
		}
		stages = append(stages, s)
	}
	check("DNS", "", probe.Resolve)
	check("Connection", "DNS", probe.Connect)
	check("Certificate", "Connection", probe.SystemStore.Check)
	if check("Ping", "Connection", probe.Ping); probe.Target.Checksum != "" {
		check("CAChecksum", "Ping", checksumCheck(probe))
	}
	check("Websocket", "Ping", probe.Upgrade)
	check("NodeRegistration", "Ping", probe.Registration)
	check("Clock", "Ping", clockCheck(probe))
	a := p.Walk(stages)
	a.Faults, a.ErrorsBlock, a.Suppress, a.Notices, a.Given = faults, true, p.Suppress, p.Notices, []string{GivenProbes}
	return a
}

// GivenProbes names, as a step's "shows" does, the way to Rancher as a node sees it.
const GivenProbes = "probes from a node"

// SeenFromNode is ProbeFaults with the node's clock, and the certificate's coming expiry.
func SeenFromNode(p *assess.Pass, probe *evidence.Probe, certificate evidence.CertificateCheck, values fault.Params) fault.List {
	faults := ProbeFaults(probe, certificate, values)
	if clock := clockCheck(probe); clock.Outcome == evidence.Failed {
		skew := fault.New(v1.ClockSkew, v1.Certain, fault.Params{"skew": clock.Seen}, fault.Probed("Date", clock))
		if certificate.Fault == evidence.CertificateExpired && probe.ValidAtServerTime {
			faults = slices.Concat(fault.One(skew.WithSeverity(v1.Error)), faults)
		} else {
			faults = append(faults, skew)
		}
	}
	return append(faults, Expiring(p, probe, values)...)
}

func clockCheck(probe *evidence.Probe) evidence.Check {
	switch {
	case probe.Skew == nil:
		return evidence.Check{}
	case probe.Skew.Abs() > tolerableSkew:
		return evidence.Check{Outcome: evidence.Failed, Seen: probe.Skew.String()}
	}
	return evidence.Check{Outcome: evidence.Passed, Seen: probe.Skew.String()}
}
