// Package probe asks server-url what an agent would meet there. Its requests are anonymous, go to
// that one host, follow no redirect, and are bounded in time and size.
package probe

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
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
	// Hosts maps names to addresses ahead of the resolver, as another machine's /etc/hosts does.
	Hosts map[string]string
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

// Pin sends a server's requests straight to the address in curl's HOST:PORT:ADDRESS, if one is given, and returns it.
func (p *Prober) Pin(server *url.URL, resolve string) (string, error) {
	if resolve == "" {
		return "", nil
	}
	host, port := strings.ToLower(server.Hostname()), cmp.Or(server.Port(), map[string]string{"http": "80", "https": "443"}[server.Scheme])
	rest, fits := strings.CutPrefix(strings.ToLower(resolve), host+":"+port+":")
	address, err := netip.ParseAddr(strings.Trim(rest, "[]"))
	if !fits || err != nil {
		return "", fmt.Errorf("for this server, write %s:%s:ADDRESS with an IP address", host, port)
	}
	p.Hosts, p.Proxy = map[string]string{host: address.String()}, http.ProxyURL(nil)
	return address.String(), nil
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
	return p.ask(ctx, target, "/ping", func(r *run, ping *response) {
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
	})
}

func (p Prober) ask(ctx context.Context, target evidence.ProbeTarget, path string, judge func(*run, *response)) *evidence.Probe {
	result := &evidence.Probe{Target: target}
	base, err := ParseURL(target.URL)
	if err != nil {
		result.Connect = failed(err.Error())
		return result
	}
	r := p.prepare(base, result)
	defer r.client.CloseIdleConnections()
	var accepted atomic.Bool
	trace := &httptrace.ClientTrace{ConnectDone: func(_, _ string, err error) { accepted.CompareAndSwap(false, err == nil) }}
	answer, err := r.get(httptrace.WithClientTrace(ctx, trace), path, nil)
	if result.Stalled = accepted.Load() && !result.ViaProxy && os.IsTimeout(err); r.judgeConnection(err) {
		judge(r, answer)
	}
	return result
}

func (p Prober) prepare(base *url.URL, result *evidence.Probe) *run {
	p.Timeout = cmp.Or(p.Timeout, 5*time.Second)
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
			DialContext:            p.dial,
			MaxResponseHeaderBytes: 64 << 10,
			// Nothing secret is sent, and judgeCertificate verifies the chain once for each TLS mode.
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, //nolint:gosec // see above
		},
	}}
}

func (p Prober) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if name, port, err := net.SplitHostPort(address); err == nil && p.Hosts[strings.ToLower(name)] != "" {
		address = net.JoinHostPort(p.Hosts[strings.ToLower(name)], port)
	}
	// The shorter timeout lets a slow name server be told from a slow server.
	dialer := net.Dialer{Resolver: p.Resolver, Timeout: p.Timeout * 9 / 10}
	return dialer.DialContext(ctx, network, address)
}

func (r *run) get(ctx context.Context, path string, header http.Header) (*response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.base.JoinPath(path).String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "rancher-diagnostics")
	maps.Copy(request.Header, header)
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
