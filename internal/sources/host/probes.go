package host

import (
	"context"
	"crypto/x509"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

// startProbes sends all probes at once, each as the program that needs the address would.
func (m *machine) startProbes(ctx context.Context, eachRequest time.Duration) (await func()) {
	base := probe.Prober{Timeout: eachRequest, SystemRoots: m.trustedRoots(), Hosts: m.mountedHosts()}
	var running sync.WaitGroup
	start := func(result **evidence.Probe, env environment, run func(probe.Prober) *evidence.Probe) {
		prober := base
		prober.Proxy = env.anonymousProxy
		running.Go(func() {
			*result = run(prober)
			(*result).Target.CACerts = "" // a file that should hold a CA may hold a key too
			excuseLogin(*result, env)
		})
	}
	probes := &m.host.Probes

	if agent := m.host.Agent; agent != nil && agent.Connection != nil && agent.Connection.Server != "" {
		target := evidence.ProbeTarget{URL: agent.Connection.Server, CACerts: m.agentCA, Checksum: agent.Connection.CAChecksum}
		start(&probes.Rancher, m.agentService.environment, func(p probe.Prober) *evidence.Probe {
			p.MeasureSkew = true
			return p.Run(ctx, target)
		})
	}
	if d := m.host.Distribution; d != nil && d.Joins != "" {
		env := m.distributionService.environment
		if allowed, _ := strconv.ParseBool(env[strings.ToUpper(d.Name)+"_AGENT_HTTP_PROXY_ALLOWED"]); !allowed {
			env = nil
		}
		start(&probes.Supervisor, env, func(p probe.Prober) *evidence.Probe { return p.Supervisor(ctx, d.Joins) })
	}
	endpoints, env := m.registryEndpoints()
	probes.Registries = make([]*evidence.Probe, len(endpoints))
	for i, e := range endpoints {
		start(&probes.Registries[i], env, func(p probe.Prober) *evidence.Probe { return p.Registry(ctx, e.target, e.verify) })
	}
	return running.Wait
}

// excuseLogin leaves a probe undecided that failed only because it withheld the proxy's password.
func excuseLogin(result *evidence.Probe, env environment) {
	if proxy := env.proxy(result.Target.URL); proxy == nil || proxy.User == nil {
		return
	}
	for _, check := range []*evidence.Check{&result.Connect, &result.Ping} {
		if strings.Contains(strings.ToLower(check.Seen), strings.ToLower(http.StatusText(http.StatusProxyAuthRequired))) {
			*check = evidence.Check{Seen: "the proxy asks for its password, which probes do not send"}
		}
	}
}

// trustedRoots reads the host's own bundle, from where Go's programs look for it.
func (m *machine) trustedRoots() *x509.CertPool {
	if m.isLive() {
		return nil
	}
	for _, bundle := range []string{"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"} {
		if roots := x509.NewCertPool(); roots.AppendCertsFromPEM(m.read(bundle)) {
			return roots
		}
	}
	return nil
}

func (m *machine) mountedHosts() map[string]string {
	if m.isLive() {
		return nil
	}
	return lo.MapValues(parseHosts(m.read("/etc/hosts")), func(addresses []netip.Addr, _ string) string { return addresses[0].String() })
}
