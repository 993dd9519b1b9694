package node

import (
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

func (w *walk) certificate() evidence.CertificateCheck {
	if w.host.Agent.Strict {
		return w.host.Probes.Rancher.Strict
	}
	return w.host.Probes.Rancher.SystemStore
}

func (w *walk) rancherAnswers() bool {
	probe := w.host.Probes.Rancher
	return probe != nil && w.host.Agent != nil && probe.Ping.Outcome == evidence.Passed && w.certificate().Outcome == evidence.Passed
}

func (w *walk) checkRancher() {
	connection := connectionOf(w.host)
	if connection == nil || connection.Server == "" {
		return
	}
	if w.host.Agent.Strict && connection.CAChecksum == "" {
		seen := []v1.Evidence{fact("CATTLE_AGENT_STRICT_VERIFY", "true"), fact(connection.File, "certificate-authority-data: <absent>")}
		w.add(rancherReached, w.fault(v1.StrictTLSWithoutCA, v1.Certain, nil, seen...))
	}
	if w.host.Probes.Rancher == nil {
		w.Note("notProbed", nil)
		return
	}
	probe := *w.host.Probes.Rancher
	if w.certificate().Fault != evidence.CertificateUntrusted {
		probe.Target.Checksum = "" // the agent never compares it; only a CA that no longer fits matters
	}
	if probe.ViaProxy {
		w.Note("agentProxy", fault.Params{"name": w.host.Agent.Proxy})
	}
	if probe.Connect.Outcome == evidence.Undecided && probe.Connect.Seen != "" {
		w.Note("undecided", fault.Params{"check": probe.Target.URL, "seen": probe.Connect.Seen})
	}
	// The probe stands in for the system agent, so the steps for the cluster agent's pod do not apply.
	asAgent := fault.Plus(w.values, fault.Params{"source": string(evidence.SourceSystemAgent)})
	for _, f := range platform.SeenFromNode(w.Pass, &probe, w.certificate(), asAgent) {
		if platform.Unanswered(f) && f.Stops(rancherReached) && w.agentSeesACertificate() { // a busy node's probe can time out
			f = f.Doubted()
		}
		if f.Stops(rancherReached) || f.Severity != v1.Error {
			w.add(rancherReached, f)
		} else {
			// The system agent needs no websocket, and the cluster agent may run elsewhere.
			w.add(clusterAgent, f.WithSeverity(v1.Warning))
		}
	}
}

// agentSeesACertificate reports whether the agent's attempt of a moment ago got as far as Rancher's certificate.
func (w *walk) agentSeesACertificate() bool {
	last := w.lines.From(evidence.SourceSystemAgent).Faulty().Standing().Latest()
	return last != nil && last.Reading.Target == reading.RancherTarget && last.Reading.ReasonKind == "tls" && !last.Last.IsZero() && !w.Overdue(last.Last, time.Minute)
}

func (w *walk) checkSystemAgent() {
	if w.host.Agent == nil {
		return
	}
	unit, installed := w.host.Units[evidence.SystemAgentUnit]
	switch connection := connectionOf(w.host); {
	case connection != nil && connection.Damage != "":
		w.add(systemAgent, w.fault(v1.ConnectionInfoCorrupt, v1.Certain, nil, fact(connection.File, connection.Damage)))
	case connection != nil && connection.Missing && installed:
		w.add(systemAgent, w.fault(v1.ConnectionInfoCorrupt, v1.Certain, nil, fact(connection.File, "<absent>")))
	case connection != nil && connection.Missing && w.host.Distribution == nil:
		// The script tries for hours, so it may still be running.
		seen := []v1.Evidence{fact(connection.File, "<absent>"), fact(evidence.SystemAgentUnit, "<absent>")}
		w.add(systemAgent, guessed(w.fault(v1.InstallScriptFailing, v1.Possible, nil, seen...).As("unfinished")))
	case installed && isDown(unit):
		w.add(systemAgent, w.stopped(v1.SystemAgentSilent, evidence.SystemAgentUnit))
	}
}

// planApplied reports whether the installer has run to its end, so that running it again mends nothing.
func (w *walk) planApplied() bool {
	if w.host.Distribution == nil {
		return false
	}
	_, installed := w.host.Units[w.host.Distribution.Unit]
	return installed && len(w.lines.Of(planFailed, planAbandoned).Standing()) == 0
}

func (w *walk) noPlan() fault.Fault {
	connection := w.host.Agent.Connection
	seen := fact(connection.File, "written "+fault.Timestamp(connection.Written)+", and no plan since")
	return w.fault(v1.ProvisioningStalled, v1.Possible, nil, seen).As("noPlan").Given("noPlan")
}

func (w *walk) neverInstalled() fault.Fault {
	seen := fact("plan", "received "+fault.Timestamp(w.host.Plan().Received)+", and nothing installed since")
	return w.fault(v1.PlanFailing, v1.Possible, nil, seen).As("uninstalled").Given("nothingInstalled")
}
