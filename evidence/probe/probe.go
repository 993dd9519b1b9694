// Package probe asks server-url what an agent would meet there. Its requests are anonymous, go to
// that one host, follow no redirect, and are bounded in time and size.
package probe

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/redact"
)

const maxBody = 256 << 10

// Prober holds the settings of a run. The zero value is ready for production.
type Prober struct {
	// Timeout bounds each request; the default is five seconds.
	Timeout time.Duration
	// MeasureSkew compares clocks. The result differs from run to run, so the server leaves it off.
	MeasureSkew bool
	// Proxy, Resolver, SystemRoots and Now default to the machine's own.
	Proxy       func(*http.Request) (*url.URL, error)
	Resolver    *net.Resolver
	SystemRoots *x509.CertPool
	Now         func() time.Time
}

// ParseURL checks a server URL, and drops any credentials and query from it.
func ParseURL(raw string) (*url.URL, error) {
	parsed, err := url.Parse(strings.Replace(strings.TrimSpace(raw), redact.Mask+"@", "", 1))
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return nil, errors.New("not a URL like https://rancher.example.com")
	}
	// Like Rancher's own commands, keep only the origin: a pasted path may hold a token.
	return &url.URL{Scheme: parsed.Scheme, Host: parsed.Host}, nil
}

type run struct {
	Prober
	base   *url.URL
	client *http.Client
	result *evidence.Probe
}

type response struct {
	*http.Response
	body string
}

// Run probes the target.
func (p Prober) Run(ctx context.Context, target evidence.ProbeTarget) *evidence.Probe {
	result := &evidence.Probe{Target: target}
	base, err := ParseURL(target.URL)
	if err != nil {
		result.Connect = failed(err.Error())
		return result
	}
	r := p.prepare(base, result)
	defer r.client.CloseIdleConnections()

	ping, err := r.get(ctx, "/ping", nil)
	if !r.judgeConnection(err) {
		return result
	}
	r.judgeClock(ping)
	served := ""
	if r.judgePing(ping) {
		served = r.fetchCA(ctx)
		r.probeUpgrade(ctx)
		r.probeRegistration(ctx)
	}
	if ping.TLS != nil {
		r.judgeCertificate(ping.TLS.PeerCertificates, served)
	}
	return result
}

func (p Prober) prepare(base *url.URL, result *evidence.Probe) *run {
	if p.Timeout == 0 {
		p.Timeout = 5 * time.Second
	}
	if p.Proxy == nil {
		p.Proxy = http.ProxyFromEnvironment
	}
	if p.Now == nil {
		p.Now = time.Now
	}
	proxy, _ := p.Proxy(&http.Request{URL: base}) // a bad proxy setting fails the first request too
	result.ViaProxy = proxy != nil
	return &run{Prober: p, base: base, result: result, client: &http.Client{
		Timeout:       p.Timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// Setting TLSClientConfig also keeps to HTTP/1.1, which the upgrade probe needs.
		Transport: &http.Transport{
			Proxy:                  p.Proxy,
			DialContext:            (&net.Dialer{Resolver: p.Resolver, Timeout: p.Timeout * 9 / 10}).DialContext,
			MaxResponseHeaderBytes: 64 << 10,
			// Nothing secret is sent, and judgeCertificate verifies the chain once for each TLS mode.
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, //nolint:gosec // see above
		},
	}}
}

func (r *run) get(ctx context.Context, path string, header http.Header) (*response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.base.JoinPath(path).String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "rancher-diagnostics")
	for name, values := range header {
		request.Header[name] = values
	}
	answer, err := r.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = answer.Body.Close() }()
	if answer.StatusCode == http.StatusSwitchingProtocols { // its body is a connection, which no timeout covers
		return &response{Response: answer}, nil
	}
	body, err := io.ReadAll(io.LimitReader(answer.Body, maxBody))
	return &response{answer, string(body)}, err
}

func passed(seen string) evidence.Check { return evidence.Check{Outcome: evidence.Passed, Seen: seen} }

func failed(seen string) evidence.Check {
	return evidence.Check{Outcome: evidence.Failed, Seen: redact.Message(seen)}
}

func undecided(seen string) evidence.Check { return evidence.Check{Seen: redact.Message(seen)} }

func (r *run) judgeConnection(err error) bool {
	var lookup *net.DNSError
	if errors.As(err, &lookup) && !r.result.ViaProxy {
		r.result.Resolve = failed("lookup " + r.base.Hostname() + ": " + stableError(err))
		return false
	}
	if !r.result.ViaProxy {
		r.result.Resolve = passed(r.base.Hostname())
	}
	via := ""
	if r.result.ViaProxy {
		via = " through the proxy"
	}
	if err != nil {
		r.result.Connect = failed(r.base.Host + via + ": " + stableError(err))
		return false
	}
	r.result.Connect = passed(r.base.Host + via)
	return true
}

// stableError leaves out the ports and resolver addresses that change between runs.
func stableError(err error) string {
	var lookup *net.DNSError
	var network net.Error
	switch {
	case errors.As(err, &network) && network.Timeout():
		return "no answer in time"
	case errors.As(err, &lookup) && lookup.IsNotFound:
		return "no such host"
	case lookup != nil:
		return "the name server failed"
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

func (r *response) status() string {
	if location, err := r.Location(); err == nil {
		return fmt.Sprintf("%d, a redirect to %s://%s", r.StatusCode, location.Scheme, location.Host)
	}
	return fmt.Sprintf("%d %s", r.StatusCode, http.StatusText(r.StatusCode))
}
