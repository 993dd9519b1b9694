package platform

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

func (p *platformPass) checkSettings() {
	g := &p.shared
	_, known := p.Setting("server-url")
	g.AgentImage, _ = p.Setting("agent-image")
	g.Registry, _ = p.Setting("system-default-registry")
	g.RotationOff = p.FeatureOff("crt-token-ttl-rotation")
	mode, _ := p.Setting("agent-tls-mode")
	ca, caKnown := p.Setting("cacerts")
	g.Strict, g.NoCA = mode == "strict", caKnown && strings.TrimSpace(ca) == ""

	g.AgentsConnected = !g.Stale && slices.ContainsFunc(p.Fleet(), func(c *management.Cluster) bool { return c.Status.Conditions.Get("Connected").True() })
	if caKnown && !g.NoCA {
		g.Clues = append(g.Clues, "caPublished")
	}
	// The Rancher inside Harvester manages no other cluster, and runs without one.
	if known && g.Target.URL == "" && !p.FeatureOff("multi-cluster-management") {
		g.Unset = fault.One(fault.New(v1.ServerURLUnset, v1.Certain, p.values, p.ShowSetting("server-url")))
	}
	faults := slices.Clone(g.Unset)
	if fault.IsLoopback(g.Target.URL) {
		// A connected agent proves that something, such as a tunnel on each node, makes it work.
		finding := fault.New(v1.ServerURLLoopback, v1.Certain, fault.Plus(p.values, fault.Params{"server": g.Target.URL}), p.ShowSetting("server-url"))
		if g.AgentsConnected {
			faults = append(faults, finding.Doubted())
		} else {
			g.Loopback = fault.One(finding)
			faults = append(faults, finding)
		}
	}
	if g.NoCA {
		// Kept even in system-store mode, since one cluster can ask for strict mode by itself.
		g.StrictWithoutCA = fault.One(fault.New(v1.StrictTLSWithoutCA, v1.Certain, p.values, p.ShowSetting("agent-tls-mode"), p.ShowSetting("cacerts")))
		if g.Strict {
			faults = append(faults, g.StrictWithoutCA...)
		}
	}
	p.link("Settings", rancherStage, seenAs(known), faults...)
}

// currentProbe ignores a result for settings that have changed since.
func (p *platformPass) currentProbe() *evidence.Probe {
	if p.Probe == nil || p.Probe.Target != p.ProbeTarget() {
		return nil
	}
	return p.Probe
}

// checkWayIn weighs the probes. They run inside the local cluster, whose way to server-url need
// not be the agents' way.
func (p *platformPass) checkWayIn(deployment *builtin.Deployment) {
	probe := p.currentProbe()
	if probe == nil {
		p.Note("notProbed", nil)
		p.link("ServerURL", "Settings", v1.StageUnknown)
		return
	}
	certificate := probe.SystemStore
	if p.shared.Strict {
		certificate = probe.Strict
	}
	faults := ProbeFaults(probe, certificate, p.values)
	state := seenAs(probe.Ping.Outcome == evidence.Passed)
	if slices.ContainsFunc(faults, Unanswered) && p.restarting(deployment) {
		faults, state = slices.DeleteFunc(faults, Unanswered), v1.StageWaiting
	}
	connected := p.shared.AgentsConnected
	for i, f := range faults {
		faults[i].Confidence = v1.Likely
		switch request := f.Evidence[0].Field; {
		case connected && (request != handshake || certificate.Fault != evidence.CertificateExpired): // open tunnels outlive a certificate
			faults[i] = f.Doubted()
			p.Note("probeWeighed", nil)
		case request == lookup, request == proxyDial, request == dial, request == ping:
			faults[i].Confidence = v1.Possible
			p.shared.WayIn = fault.One(faults[i])
		case request == upgrade:
			p.shared.Websocket = fault.One(faults[i])
		case p.shared.WayIn == nil:
			p.shared.WayIn = fault.One(faults[i])
		}
	}
	p.link("ServerURL", "Settings", state, faults...)
	if certificate.Outcome == evidence.Passed {
		p.shared.Clues = append(p.shared.Clues, "certificateValid")
	}
	p.faults = append(p.faults, Expiring(p.Pass, probe, p.values)...)
}

// The requests of a probe, as its faults' evidence names them.
const lookup, proxyDial, dial, handshake, ping, upgrade = "DNS", "proxy", "TCP", "TLS", "GET /ping", "GET /ping (Upgrade: websocket)"

// Unanswered is true of what a probe finds whenever no replica of Rancher is behind a sound way in.
func Unanswered(f fault.Fault) bool {
	return slices.Contains([]string{dial, ping, upgrade}, f.Evidence[0].Field)
}

const expiryNotice = 30 * 24 * time.Hour

// Expiring warns of the served certificate, or of its CA, that is valid now and soon will not be.
func Expiring(p *assess.Pass, probe *evidence.Probe, values fault.Params) fault.List {
	first, ofCA := probe.Certificate, !probe.CA.NotAfter.IsZero() && probe.CA.NotAfter.Before(probe.Certificate.NotAfter)
	if ofCA {
		first = probe.CA
	}
	if first.NotAfter.IsZero() || !p.Overdue(first.NotAfter, -expiryNotice) || p.Overdue(first.NotAfter, 0) {
		return nil
	}
	values = fault.Plus(values, fault.Params{"time": fault.Timestamp(first.NotAfter)})
	seen := v1.Evidence{Field: handshake, Seen: first.Subject + ": notAfter " + fault.Timestamp(first.NotAfter)}
	return fault.One(fault.New(v1.ServerCertExpiring, v1.Certain, values, seen).AsIf(ofCA, "ofCA"))
}

// ProbeFaults lists what would stop an agent that stands where the probe stood.
func ProbeFaults(probe *evidence.Probe, certificate evidence.CertificateCheck, values fault.Params) (faults fault.List) {
	fail := func(code v1.Code, request string, check evidence.Check) {
		if check.Outcome == evidence.Failed {
			faults = append(faults, fault.New(code, v1.Certain, values, fault.Probed(request, check)))
		}
	}
	fail(v1.ServerNameUnresolved, lookup, probe.Resolve)
	fail(v1.ProxyUnreachable, proxyDial, probe.Proxy)
	fail(v1.ServerUnreachable, dial, probe.Connect)
	fail(map[evidence.CertificateFault]v1.Code{
		evidence.CertificateUntrusted:    v1.ServerCertUntrusted,
		evidence.CertificateNameMismatch: v1.ServerCertNameMismatch,
		evidence.CertificateExpired:      v1.ServerCertExpired,
	}[certificate.Fault], handshake, certificate.Check)
	fail(v1.ServerUnreachable, ping, probe.Ping)
	if checksumCheck(probe).Outcome == evidence.Failed {
		faults = append(faults, checksumMismatch(probe, values))
	}
	fail(v1.WebsocketBlocked, upgrade, probe.Upgrade)
	return faults
}

// checksumMismatch shows each side under the name of its source.
func checksumMismatch(probe *evidence.Probe, values fault.Params) fault.Fault {
	served := v1.Evidence{Field: "GET /cacerts", Seen: "Rancher serves " + cmp.Or(probe.ServedChecksum, "no CA")}
	expected := v1.Evidence{Field: "setting cacerts", Seen: "agents are given " + probe.Target.Checksum}
	if values["node"] != "" {
		expected = v1.Evidence{Field: "--ca-checksum", Seen: "the agent was given " + probe.Target.Checksum}
		values = fault.Plus(values, fault.Params{"servedChecksum": probe.ServedChecksum})
	}
	return fault.New(v1.CAChecksumMismatch, v1.Certain, values, served, expected).AsIf(probe.ServedChecksum == "", "noCA")
}

func checksumCheck(probe *evidence.Probe) evidence.Check {
	switch {
	case probe.Target.Checksum == "" || probe.ServedCA.Outcome != evidence.Passed:
		return evidence.Check{}
	case probe.ServedChecksum == probe.Target.Checksum:
		return evidence.Check{Outcome: evidence.Passed}
	}
	return evidence.Check{Outcome: evidence.Failed}
}
