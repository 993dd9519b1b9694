package live

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/client-go/rest"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

const (
	proxyPath = "/k8s/clusters/"
	// proxyTimeout is short, since Rancher holds a request while it waits for a tunnel.
	proxyTimeout = 10 * time.Second
)

// proxiedID is the cluster that the address asks Rancher's proxy for, if it does.
func (c *Client) proxiedID() string {
	_, id, _ := strings.Cut(c.host, proxyPath)
	return strings.Trim(id, "/")
}

// Through returns a client for a downstream cluster, with the same login. It is nil unless this
// one goes through Rancher, whose server-url may be unknown.
func (c *Client) Through(serverURL, id string) *Client {
	base, _, proxied := strings.Cut(c.host, proxyPath)
	if base = strings.TrimSuffix(base, "/"); !proxied && base != strings.TrimSuffix(serverURL, "/") {
		return nil
	}
	config := rest.CopyConfig(c.config)
	config.Host, config.Timeout = base+proxyPath+url.PathEscape(id), min(config.Timeout, proxyTimeout)
	client, _ := NewClient(config) // it differs from a valid one only in its path
	return client
}

// Identify checks that what this client has read is the cluster with that id. If it is another, other
// is its id. If that is only likely, strangers are its nodes.
func (c *Client) Identify(local, downstream *evidence.Snapshot, id string) (other string, strangers []string) {
	if proxied := c.proxiedID(); proxied == id {
		return "", nil
	} else if proxied != "" && local.Clusters.Get("", proxied) != nil {
		return proxied, nil
	}
	nodes := lo.Map(downstream.CoreNodes.List(), func(node *builtin.Node, _ int) string { return node.Name })
	for _, node := range local.Nodes.List() {
		if !slices.Contains(nodes, node.Status.NodeName) {
			continue
		}
		if other = node.Namespace; other == id {
			return "", nil
		}
	}
	for _, deployment := range downstream.Deployments.List() {
		if twin := local.Deployments.Get(deployment.Namespace, deployment.Name); twin != nil && twin.UID == deployment.UID {
			return evidence.LocalClusterID, nil
		}
	}
	// Names such as node1 recur, and nodes are replaced, so only both signs together are proof.
	switch known := len(local.Nodes.Linked(id)) > 0; {
	case known && other != "":
		return other, nil
	case known || other != "":
		return "", nodes
	}
	return "", nil
}
