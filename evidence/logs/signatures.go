// Package logs reduces a program's output to sightings of known lines, in one pass and in bounded
// memory. What a sequence of sightings means is decided in package diagnosis.
package logs

import (
	"bytes"

	"github.com/rancher/rancher-diagnostics/evidence"
)

// A signature recognises one kind of line. Of several that match, the first in the table wins.
type signature struct {
	signal evidence.Signal
	// source wrote the line. If several programs write it, shared is set: the lines around it
	// decide, and source is only the fallback.
	source evidence.Source
	shared bool
	// phrases are wordings, old and new, of at least minPhrase bytes.
	phrases []string
	// when is a further test of the line.
	when func(s *Stream, line []byte) bool
	// key extracts the subject; rest is what follows the phrase.
	key func(s *Stream, line, rest []byte) []byte
}

const (
	agent    = evidence.SourceAgent
	script   = evidence.SourceScript
	system   = evidence.SourceSystemAgent
	server   = evidence.SourceServer
	helm     = evidence.SourceHelm
	turtles  = evidence.SourceTurtles
	terminal = evidence.SourceTerminal
	anyone   = evidence.SourceUnknown
)

func from(source evidence.Source, signal evidence.Signal, phrases ...string) signature {
	return signature{signal: signal, source: source, phrases: phrases}
}

func usually(source evidence.Source, signal evidence.Signal, phrases ...string) signature {
	return signature{signal: signal, source: source, shared: true, phrases: phrases}
}

func harmless(reason string, phrases ...string) signature {
	key := []byte(reason)
	return usually(anyone, evidence.Harmless, phrases...).keyed(func(*Stream, []byte, []byte) []byte { return key })
}

func (g signature) keyed(key func(s *Stream, line, rest []byte) []byte) signature {
	g.key = key
	return g
}

func (g signature) only(when func(s *Stream, line []byte) bool) signature {
	g.when = when
	return g
}

func (g signature) with(anyOf ...string) signature {
	return g.only(func(_ *Stream, line []byte) bool {
		for _, text := range anyOf {
			if bytes.Contains(line, []byte(text)) {
				return true
			}
		}
		return false
	})
}

var signatures = []signature{
	from(agent, evidence.AgentEnvironment, "Environment: CATTLE_"),
	from(agent, evidence.AgentPingFailed, "/ping is not accessible"),
	from(agent, evidence.AgentPingOK, "/ping is accessible"),
	from(agent, evidence.AgentStarted, "Rancher agent version ").keyed(nextWord),
	from(agent, evidence.StrictWithoutCA, "Strict CA verification is enabled but encountered error finding root CA"),
	from(agent, evidence.AgentTLSFailed, "Could not securely connect to", "Certificate chain is not complete",
		"Server certificate is not valid", "does not contain correct DNS and/or IP address"),
	from(agent, evidence.AgentAPIFailed, "looking up cattle-system/cattle ca/token"),
	from(agent, evidence.EmbeddedFailed, "Embedded rancher failed to"),
	from(agent, evidence.AgentDialing, "Connecting to wss://", "Connecting to proxy").with("/v3/connect"),
	from(agent, evidence.AgentConnected, "Connected to proxy").with("/v3/connect"),
	usually(agent, evidence.AgentDialFailed, "Failed to connect to proxy").keyed(namedCluster),
	usually(agent, evidence.SteveStarted, "Starting steve aggregation client"),
	usually(agent, evidence.SteveDialFailed, "Failed to dial steve aggregation server"),
	usually(anyone, evidence.AgentTerminated, "signal received: "),
	usually(agent, evidence.ChecksumMismatch, "does not match given --ca-checksum", "there is no CA certificate configured at"),

	from(script, evidence.StrictWithoutCA, "strict CA verification with no CA checksum"),
	from(script, evidence.ConnectionInfoDenied, " received while downloading Rancher connection information").keyed(statusBefore),
	from(script, evidence.ConnectionInfoOK, "Successfully downloaded Rancher connection information",
		"Successfully downloaded and validated Rancher connection"),
	from(script, evidence.ConnectionInfoBroken, "Downloaded connection info failed validation"),
	from(script, evidence.ScriptReachFailed, " received while testing Rancher connection", " received while downloading the ",
		"while connecting to Rancher to verify CA necessity", "Error received while testing necessity of CA",
		"Error connecting to Rancher. Perhaps"),
	from(script, evidence.ScriptReachOK, "Successfully tested Rancher connection", "Successfully downloaded CA certificate",
		"Successfully downloaded the rancher-system-agent"),
	from(script, evidence.NoRoleSelected, "You must select at least one role"),
	usually(terminal, evidence.CurlFailed, "curl: (5) Could", "curl: (6) Could", "curl: (7) Failed", "curl: (28) ",
		"curl: (35) ", "curl: (51) ", "curl: (60) "),

	from(system, evidence.SystemAgentStarted, "Rancher System Agent version"),
	from(system, evidence.StrictWithoutCA, "CA Data in provided kubeconfig was empty"),
	from(system, evidence.ConnectionInfoBroken, "unable to parse connection info file", "connection info file not found",
		"invalid connection info file"),
	harmless("retryWithoutCA", "removing CA data and trying again"),
	from(system, evidence.SystemAgentCutOff, "error while connecting to Kubernetes cluster"),
	from(system, evidence.PlanFailed, "error while staging", "error executing instruction"),
	from(system, evidence.PlanAbandoned, "Maximum failure threshold exceeded"),
	from(system, evidence.PlanCommandOK, "finished with err: <nil> and exit code: 0"),
	from(system, evidence.SystemAgentWatching, "updated plan secret", "Applying one-time instructions for plan"),
	usually(anyone, evidence.SystemAgentWatching, "Starting /v1, Kind=Secret controller"),
	from(system, evidence.NodePasswordRejected, "Node password rejected"),

	from(helm, evidence.HelmSucceeded, "SUCCESS: helm upgrade", "SUCCESS: helm install").keyed(helmRelease),
	from(helm, evidence.HelmStarted, "helm upgrade --", "helm install --").with("/home/shell/helm/").keyed(helmRelease),
	usually(helm, evidence.HelmBusy, "another operation (install/upgrade/rollback) is in progress").keyed(currentRelease),
	usually(helm, evidence.HelmLostRace, "release: already exists").keyed(currentRelease),
	usually(anyone, evidence.HelmFailed, "Error: UPGRADE FAILED", "Error: INSTALLATION FAILED", "Error: failed pre-", "Error: failed post-",
		"Error: context deadline exceeded", "Error: timed out waiting", "Error: Unable to continue with install",
		"Error: Internal error occurred").only(insideHelmOperation).keyed(currentRelease),

	usually(anyone, evidence.DownstreamWebhook, "failed calling webhook").
		with("service account token", "impersonat", "agent YAML", "kubectl apply", "cluster-deploy").keyed(namedCluster),
	usually(anyone, evidence.CAPIWebhookFailed, "failed calling webhook").with("capi-webhook-service"),
	usually(anyone, evidence.WebhookCallFailed, "failed calling webhook").with("rancher.cattle.io", "rancher-webhook"),
	usually(terminal, evidence.NamespaceDeleting, "namespace cattle-system because it is being terminated").keyed(namedCluster),
	usually(server, evidence.AgentApplyFailed, "Error while applying agent YAML").keyed(namedCluster),
	usually(server, evidence.CredentialRefused, "namespace check: Unauthorized").keyed(namedCluster),
	usually(turtles, evidence.ManifestUnavailable, "failed downloading import manifest"),

	from(server, evidence.ServerStarted, "Rancher version ").with(" is starting"),
	from(server, evidence.TunnelAccepted, "Handling backend connection request [").keyed(nextWord),
	from(server, evidence.UpgradeFailed, "Error during upgrade for host [").keyed(nextWord),
	from(server, evidence.TunnelRejected, "Failed to handle tunnel request from remote address"),
	usually(anyone, evidence.GateOpened, "initializing CAPI factory"),
	usually(anyone, evidence.GateAwaitsCRDs, "waiting for CAPI CRDs to be established"),
	usually(anyone, evidence.GateAwaitsApp, "waiting for CAPI catalog App to be ready"),
	usually(server, evidence.GateRefused, "CAPI not ready yet"),
	usually(server, evidence.AggregationTimeout, "did not contact the rancher imperative api in time"),
	from(server, evidence.ControllersStarting, "Starting cluster controllers for ", "Starting cluster agent for ").keyed(startingCluster),
	from(server, evidence.ControllersCanceled, "failed to start cluster controllers ").with("context canceled").keyed(nextWord),
	from(server, evidence.ClusterAwaited, "waiting for cluster [", "No active connection for cluster [").keyed(nextWord),
	from(server, evidence.StaleProject, " references project ").with("which does not exist").keyed(lastStartedCluster),
	from(server, evidence.PlannerWaiting, "[planner] rkecluster ").keyed(nextWord),
	usually(server, evidence.PlannerWaiting, "waiting for probes: ", "Waiting for probes: ", "KDM release data is empty",
		"aiting for agent to check in and apply initial plan", "aiting for at least one control plane, etcd, and worker"),
	from(server, evidence.K3sExited, "k3s exited with"),
	usually(server, evidence.IPTablesMissing, "initialize iptables table").with("insmod", "does not exist"),
	harmless("watchClosed", "failed, watch closed"),
	usually(anyone, evidence.ChartNotInIndex, "Failed to find system chart ").keyed(nextWord),
	usually(anyone, evidence.ChartInstallFailed, "Failed to install system chart ").keyed(nextWord),

	harmless("optionalCRD", "no matches for kind").with("operator.cluster.x-k8s.io"),
	usually(turtles, evidence.CAPIKindMissing, "no matches for kind").with(`"cluster.x-k8s.io/`),
	from(turtles, evidence.TurtlesWorking, "Starting workers").with(`controller="cluster" controllerGroup="cluster.x-k8s.io"`),
	usually(terminal, evidence.FleetAgentRejected, "Failed to register agent"),
	usually(terminal, evidence.FleetAgentOK, "Starting bundledeployment", "successfully registered with upstream"),

	usually(terminal, evidence.AgentPodTrouble, "Failed to pull image", "Back-off pulling image", "no match for platform",
		"nodes are available", "violates PodSecurity").only(aboutAgent),
	usually(terminal, evidence.ExecFormatError, "exec format error"),
	usually(terminal, evidence.ImportCommand, "/v3/import/").keyed(importedCluster),
	usually(terminal, evidence.InstallCommand, "/system-agent-install.sh"),

	harmless("conflict", "the object has been modified", "Operation cannot be fulfilled"),
	harmless("handshake", "TLS handshake error"),
	harmless("remoteDialer", "RDPClient: "),
	harmless("proxyContainer", "container not found (").with("helm-operation"),
	harmless("featureToggle", "feature ManagedSystemUpgradeController"),
	harmless("serviceAccountSecret", "EnsureSecretForServiceAccount: waiting", "Rolling back ServiceAccount secret"),
	harmless("probeCA", "error loading CA cert for probe"),
	harmless("agentNotReady", "cluster agent is not ready"),
	harmless("forbiddenClusters", "cannot get resource ").with(`"clusters"`, `\"clusters\"`),
	harmless("clusterUnavailable", "ClusterUnavailable 503"),
	harmless("turtlesOff", "turtles is not enabled"),
}

// Phrases lists every wording that is looked for.
func Phrases() []string {
	var all []string
	for _, g := range signatures {
		all = append(all, g.phrases...)
	}
	return all
}
