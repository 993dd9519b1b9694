package diagnosis

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/evidence"
)

func (p *platformPass) checkSettings() {
	g := &p.gates
	_, known := p.Setting("server-url")
	g.agentImage, _ = p.Setting("agent-image")
	g.registry, _ = p.Setting("system-default-registry")
	g.rotationOff = p.FeatureOff("crt-token-ttl-rotation")
	mode, _ := p.Setting("agent-tls-mode")
	ca, caKnown := p.Setting("cacerts")
	g.strict, g.noCA = mode == "strict", caKnown && strings.TrimSpace(ca) == ""

	if known && g.serverURL == "" {
		g.unset = one(report(v1.ServerURLUnset, v1.Certain, p.values, p.setting("server-url")))
	}
	faults := slices.Clone(g.unset)
	if isLoopback(g.serverURL) {
		// A connected agent proves that something, such as a tunnel on each node, makes it work.
		finding := report(v1.ServerURLLoopback, v1.Certain, plus(p.values, params{"server": g.serverURL}), p.setting("server-url"))
		if p.agentsConnected() {
			faults = append(faults, doubted(finding))
		} else {
			g.loopback = one(finding)
			faults = append(faults, finding)
		}
	}
	if g.noCA {
		// Kept even in system-store mode, since one cluster can ask for strict mode by itself.
		g.strictWithoutCA = one(report(v1.StrictTLSWithoutCA, v1.Certain, p.values, p.setting("agent-tls-mode"), p.setting("cacerts")))
		if g.strict {
			faults = append(faults, g.strictWithoutCA...)
		}
	}
	p.link("Settings", "", seenAs(known), faults...)
}

func isLoopback(serverURL string) bool {
	parsed, err := url.Parse(serverURL)
	if err != nil {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

func (p *platformPass) agentsConnected() bool {
	return slices.ContainsFunc(p.Clusters.List(), func(c *management.Cluster) bool {
		return !isLocal(c) && c.Status.Conditions.Get("Connected").True()
	})
}

func doubted(finding v1.Finding) v1.Finding {
	finding.Severity, finding.Confidence = v1.Warning, v1.Possible
	return finding
}

// currentProbe ignores a result for settings that have changed since.
func (p *pass) currentProbe() *evidence.Probe {
	if p.Probe == nil || p.Probe.Target != p.ProbeTarget() {
		return nil
	}
	return p.Probe
}

// checkWayIn weighs the probes. They run inside the local cluster, whose way to server-url need
// not be the agents' way.
func (p *platformPass) checkWayIn() {
	probe := p.currentProbe()
	if probe == nil {
		p.note("notProbed", nil)
		p.link("ServerURL", "Settings", v1.StageUnknown)
		return
	}
	certificate := probe.SystemStore
	if p.gates.strict {
		certificate = probe.Strict
	}
	faults := probeFaults(probe, certificate, p.values)
	connected := len(faults) > 0 && p.agentsConnected()
	for i, f := range faults {
		faults[i].Confidence = v1.Likely
		switch {
		case connected && f.Code != v1.ServerCertExpired: // open tunnels outlive a certificate
			faults[i] = doubted(f)
			p.note("probeWeighed", nil)
		case f.Code == v1.ServerNameUnresolved || f.Code == v1.ServerUnreachable:
			faults[i].Confidence = v1.Possible
			p.gates.wayIn = one(faults[i])
		case f.Code == v1.WebsocketBlocked:
			p.gates.websocket = one(faults[i])
		case p.gates.wayIn == nil:
			p.gates.wayIn = one(faults[i])
		}
	}
	p.link("ServerURL", "Settings", seenAs(probe.Ping.Outcome == evidence.Passed), faults...)
}

func probed(request string, check evidence.Check) v1.Evidence {
	return v1.Evidence{Field: request, Seen: check.Seen}
}

// probeFaults lists what would stop an agent that stands where the probe stood.
func probeFaults(probe *evidence.Probe, certificate evidence.CertificateCheck, values params) (faults []v1.Finding) {
	fail := func(code v1.Code, request string, check evidence.Check) {
		if check.Outcome == evidence.Failed {
			faults = append(faults, report(code, v1.Certain, values, probed(request, check)))
		}
	}
	fail(v1.ServerNameUnresolved, "DNS", probe.Resolve)
	fail(v1.ServerUnreachable, "TCP", probe.Connect)
	fail(map[evidence.CertificateFault]v1.Code{
		evidence.CertificateUntrusted:    v1.ServerCertUntrusted,
		evidence.CertificateNameMismatch: v1.ServerCertNameMismatch,
		evidence.CertificateExpired:      v1.ServerCertExpired,
	}[certificate.Fault], "TLS", certificate.Check)
	fail(v1.ServerUnreachable, "GET /ping", probe.Ping)
	fail(v1.CAChecksumMismatch, "GET /cacerts", checksumCheck(probe))
	fail(v1.WebsocketBlocked, "GET /ping (Upgrade: websocket)", probe.Upgrade)
	return faults
}

func checksumCheck(probe *evidence.Probe) evidence.Check {
	switch {
	case probe.Target.Checksum == "" || probe.ServedCA.Outcome != evidence.Passed:
		return evidence.Check{}
	case probe.ServedChecksum == probe.Target.Checksum:
		return evidence.Check{Outcome: evidence.Passed}
	case probe.ServedChecksum == "":
		return evidence.Check{Outcome: evidence.Failed, Seen: "<empty> ≠ " + probe.Target.Checksum}
	}
	return evidence.Check{Outcome: evidence.Failed, Seen: probe.ServedChecksum + " ≠ " + probe.Target.Checksum}
}
