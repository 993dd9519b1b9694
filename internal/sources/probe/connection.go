package probe

import (
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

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
	via := lo.Ternary(r.result.ViaProxy, " through the proxy", "")
	var operation *net.OpError
	if errors.As(err, &operation) && operation.Op == "proxyconnect" {
		r.result.Proxy = failed(stableError(err))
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
	return Innermost(err).Error()
}

// Innermost is the last of a chain of wrapped errors.
func Innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (r *response) status() string {
	if location, err := r.Location(); err == nil {
		return fmt.Sprintf("%d, a redirect to %s://%s", r.StatusCode, location.Scheme, location.Host)
	}
	return fmt.Sprintf("%d %s", r.StatusCode, http.StatusText(r.StatusCode))
}
