package live

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

// ProxyError says that Rancher's proxy, or the way to it, failed. That shows nothing of the cluster's API.
type ProxyError struct{ Reason string }

func (e *ProxyError) Error() string {
	return fmt.Sprintf("the kubeconfig goes through Rancher, which did not reach the cluster (%s); use a kubeconfig that bypasses Rancher", e.Reason)
}

// proxyWords are the answers of Rancher's proxy, for a kubeconfig whose address does not give it away.
var proxyWords = regexp.MustCompile(`cluster agent disconnected|ClusterUnavailable|lost connection to cluster|failed to find Session|tunnel disconnect`)

func (c *Client) goesThroughRancher(err error) bool {
	return c.proxiedID() != "" || proxyWords.MatchString(err.Error())
}

// Downstream reads the agent's workload and what surrounds it. An API that does not answer is
// evidence, not an error: every kind is then unreadable, for that reason.
func (c *Client) Downstream(ctx context.Context) (*evidence.Snapshot, error) {
	snapshot := &evidence.Snapshot{}
	var silence error
	for _, kind := range evidence.DownstreamKinds() {
		if silence != nil {
			snapshot.Install(kind, evidence.Coverage{Extent: evidence.Unreadable, Reason: Reason(silence)}, nil)
			continue
		}
		var options metav1.ListOptions
		if kind == evidence.Namespaces {
			options.FieldSelector = "metadata.name=" + evidence.SystemNamespace
		}
		switch err := c.load(ctx, snapshot, kind, evidence.SystemNamespace, options); {
		case isSilence(err) && c.goesThroughRancher(err):
			return nil, &ProxyError{redact.Message(probe.Innermost(err).Error())}
		case isSilence(err):
			silence = err
		case err != nil && (kind == evidence.Pods || !apierrors.IsForbidden(err)):
			return nil, c.explain(kind, err)
		}
	}
	return snapshot, ctx.Err()
}

// isSilence tells an API that is down from a kubeconfig that is wrong.
func isSilence(err error) bool {
	var status apierrors.APIStatus
	var dial *net.OpError
	switch {
	case errors.As(err, &status):
		return status.Status().Code >= http.StatusInternalServerError
	case errors.As(err, &dial):
		return dial.Op != "remote error" // how TLS refuses a client's certificate
	}
	return utilnet.IsTimeout(err) || utilnet.IsProbableEOF(err)
}
