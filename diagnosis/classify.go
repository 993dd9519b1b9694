package diagnosis

import (
	"net/url"
	"regexp"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// A wording maps phrases in an error to a code. In a list of them, the first match wins.
type wording struct {
	code    v1.Code
	phrases []string
}

func classify(text string, wordings []wording) v1.Code {
	text = strings.ToLower(text)
	for _, w := range wordings {
		if containsAny(text, w.phrases...) {
			return w.code
		}
	}
	return ""
}

func containsAny(text string, phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			return true
		}
	}
	return false
}

// connectionErrors are Go's, curl's and the agent's words for failing to reach Rancher.
var connectionErrors = []wording{
	{v1.StrictTLSWithoutCA, []string{"failed to load system roots and no roots provided"}},
	{v1.ServerUnreachable, []string{"proxyconnect", "could not resolve proxy"}},
	{v1.ServerNameUnresolved, []string{"could not resolve host", "no such host", "server misbehaving", "resolving timed out", "dial tcp: lookup "}},
	{v1.ServerCertNameMismatch, []string{"certificate is valid for", "not valid for any names", "contain any ip sans", "correct dns and/or ip",
		"no alternative certificate subject name", "relies on legacy common name"}},
	{v1.ServerCertExpired, []string{"certificate has expired", "not yet valid", "server certificate is not valid"}},
	{v1.ServerCertUntrusted, []string{"unknown authority", "certificate chain is not complete", "local issuer certificate",
		"self signed certificate", "self-signed certificate", "x509:", "perhaps --ca-checksum"}},
	{v1.WebsocketBlocked, []string{"not using the websocket protocol", "error during upgrade"}},
	{v1.TokenRejected, []string{"cluster not found", "failed authentication"}},
	{v1.ServerUnreachable, []string{"connection refused", "i/o timeout", "timed out", "no route to host", "network is unreachable",
		"connection reset", "failed to connect to ", "couldn't connect", "context deadline exceeded", "handshake timeout", ": eof", "ssl_error_syscall"}},
}

// downstreamErrors are a downstream API server's reasons for refusing Rancher or its agent.
var downstreamErrors = []wording{
	{v1.StaleDownstreamWebhook, []string{`failed calling webhook "rancher.cattle.io`, `failed calling webhook \"rancher.cattle.io`,
		`service "rancher-webhook"`, `service \"rancher-webhook\"`}},
	{v1.PreviousImportLeftovers, []string{"namespace cattle-system because it is being terminated"}},
	{v1.DownstreamCredentialInvalid, []string{"unauthorized", "token has been invalidated", "provide credentials"}},
}

// podErrors are the kubelet's, the scheduler's and admission's reasons for a pod not running.
var podErrors = []wording{
	{v1.WrongArchitecture, []string{"no match for platform", "no matching manifest for", "no image found in manifest list", "exec format error"}},
	{v1.AgentImagePullFailing, []string{"imagepullbackoff", "errimage", "invalidimagename", "failed to pull", "back-off pulling"}},
	{v1.CloudProviderNotInitialized, []string{cloudTaint}},
	{v1.AgentUnschedulable, []string{"nodes are available", "unschedulable", "violates podsecurity", "exceeded quota", "is forbidden"}},
	{v1.AgentCrashing, []string{"crashloopbackoff", "oomkilled", "createcontainer", "runcontainererror"}},
}

const cloudTaint = "node.cloudprovider.kubernetes.io/uninitialized"

// downstreamRefusal words a refusal by the downstream API server, if its reason is known.
func downstreamRefusal(text string, confidence v1.Confidence, values params, seen ...v1.Evidence) []v1.Finding {
	code := classify(text, downstreamErrors)
	if code == "" {
		return nil
	}
	return one(withSeverity(report(code, confidence, plus(values, params{"terminating": flag(code == v1.PreviousImportLeftovers)}), seen...), v1.Error))
}

var serverInText = regexp.MustCompile(`(?:https|wss)://([A-Za-z0-9.-]+(?::\d+)?|\[[0-9a-fA-F:]+\](?::\d+)?)`)

// serverParams derives the remedies' values from server-url, or from any text that holds it.
func serverParams(text string) params {
	match := serverInText.FindStringSubmatch(text)
	if match == nil {
		return params{}
	}
	address := url.URL{Scheme: "https", Host: match[1]}
	port := address.Port()
	if port == "" {
		port = "443"
	}
	return params{"server": address.String(), "host": address.Hostname(), "hostPort": strings.TrimSuffix(address.Host, ":"+address.Port()) + ":" + port}
}
