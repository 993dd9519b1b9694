package diagnosis

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// assessImport covers generic imports, and Turtles, which applies the same manifest by itself.
func (c *clusterPass) assessImport() *assessment {
	status := c.cluster.Status
	nodes := c.Nodes.Linked(c.cluster.Name)
	nodesSince := c.condition("SystemAccountCreated").Since()
	if len(nodes) > 0 && nodesSince.IsZero() {
		nodesSince = slices.MinFunc(nodes, func(a, b *management.Node) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) }).CreationTimestamp.Time
	}
	deployed := c.condition("AgentDeployed")
	synced := stage{
		name: stageNodesSynced, unseen: !c.Nodes.Known(), since: c.condition("AgentTlsStrictCheck").Since(), patience: c.Patience, symptom: c.nodesNotSynced,
		done: len(nodes) > 0 || status.NodeCount > 0 || c.condition("SystemAccountCreated").True() || deployed.Present(),
	}
	if c.gates.stallsImports {
		synced.gates = c.gates.capi
	}
	stages := []stage{
		c.commandStage(),
		{
			name: stageAgentAuthenticated, done: status.Driver != "" || bool(status.APIEndpoint),
			since: c.cluster.CreationTimestamp.Time, patience: c.Patience, symptom: c.neverConnected,
		},
		{
			// A leftover webhook also keeps the version away, but not the CA check.
			name: stageTunnelEstablished, done: bool(status.Version) || c.condition("AgentTlsStrictCheck").Present(),
			since: c.authenticatedAt(), patience: c.Patience, symptom: c.noTunnel,
		},
		synced,
		c.redeployStage(nodesSince),
	}
	if !stages[1].done {
		// Rancher records an agent before the upgrade, so a blocked websocket gates only the next stage.
		stages[1].gates = firstOf(c.wayIn(), c.gates.webhook)
	} else if !stages[2].done {
		stages[2].gates = c.own(c.gates.websocket)
	}
	a := c.assessConnection(stages, c.wasConnected())
	if a.verdict != v1.Healthy && a.verdict != v1.Disconnected {
		c.needs(evidence.Tokens)
		if slices.ContainsFunc(a.stages, func(s v1.Stage) bool { return s.Name == stageNodesSynced && s.State != v1.StagePassed }) {
			// What gates a later stage is worth knowing now.
			a.add(slices.Concat(synced.gates, c.own(c.gates.websocket))...)
		}
		if a.stage == stageNodesSynced {
			c.needs(evidence.Nodes)
		}
	}
	return a
}

func (c *clusterPass) authenticatedAt() time.Time {
	if pending := c.condition("Pending"); pending.True() {
		return pending.Since()
	}
	return c.condition("Provisioned").Since()
}

func (c *clusterPass) commandStage() stage {
	tokens := c.Tokens.Linked(c.cluster.Name)
	s := stage{
		name: stageCommandIssued, done: slices.ContainsFunc(tokens, (*management.ClusterRegistrationToken).HasCommand),
		unseen: !c.Tokens.Known(), since: c.cluster.CreationTimestamp.Time, patience: c.Patience,
	}
	if s.done {
		return s
	}
	s.gates = firstOf(c.own(c.gates.unset), c.gates.webhook)
	if !s.unseen {
		s.symptom = func() []v1.Finding {
			if len(tokens) == 0 {
				return one(report(v1.RegistrationCommandMissing, absence(c.Tokens.Coverage), c.values(), absent(evidence.Tokens, c.cluster.Name, "")))
			}
			return one(report(v1.RegistrationCommandMissing, v1.Certain, c.values(), field(evidence.Tokens, tokens[0], "status.manifestUrl", "")))
		}
	}
	return s
}

// wayIn is the platform fault, if any, that keeps this cluster's agents from reaching Rancher.
func (c *clusterPass) wayIn() []v1.Finding {
	strict := c.gates.strict
	override, set := c.cluster.Spec.AgentEnvVars.Lookup("STRICT_VERIFY")
	if !set && c.twin != nil {
		override, set = c.twin.Spec.AgentEnvVars.Lookup("STRICT_VERIFY")
	}
	if set {
		strict = override == "true"
	}
	var noCA []v1.Finding
	if strict {
		noCA = c.gates.strictWithoutCA
	}
	return c.own(firstOf(c.gates.unset, c.gates.loopback, noCA, c.gates.wayIn))
}

func (c *clusterPass) neverConnected() []v1.Finding {
	seen := append([]v1.Evidence{field(evidence.Clusters, c.cluster, "status.driver", c.cluster.Status.Driver)}, c.shows("Connected")...)
	return one(withCandidates(report(v1.AgentNeverConnected, v1.Certain, c.values(), seen...),
		v1.ManifestNotApplied, v1.AgentImagePullFailing, v1.AgentUnschedulable, v1.ServerNameUnresolved, v1.ServerUnreachable,
		v1.ServerCertUntrusted, v1.CAChecksumMismatch, v1.TokenRejected))
}

func (c *clusterPass) noTunnel() []v1.Finding {
	seen := append([]v1.Evidence{
		field(evidence.Clusters, c.cluster, "status.driver", c.cluster.Status.Driver),
		field(evidence.Clusters, c.cluster, "status.version", ""),
	}, c.shows("AgentTlsStrictCheck")...)
	return one(withCandidates(report(v1.TunnelNotEstablished, v1.Likely, c.values(), seen...),
		v1.WebsocketBlocked, v1.AgentCrashing, v1.DownstreamCredentialInvalid))
}

func (c *clusterPass) nodesNotSynced() []v1.Finding {
	confidence, seen := v1.Possible, c.shows("SystemAccountCreated")
	if c.Nodes.Known() {
		confidence, seen = absence(c.Nodes.Coverage), append(seen, absent(evidence.Nodes, c.cluster.Name, ""))
	}
	finding := report(v1.NodesNotSynced, confidence, c.values(), seen...)
	if c.gates.stallsImports && len(c.gates.capi) == 0 {
		finding = withCandidates(finding, v1.NodeRegistrationClosed, v1.AgentDisconnected)
	}
	return append(c.refusal("Ready", "Provisioned"), finding)
}

// refusal looks for the downstream API server's own words in conditions that are not True.
func (c *clusterPass) refusal(conditions ...string) []v1.Finding {
	for _, name := range conditions {
		if c.condition(name).True() {
			continue
		}
		if found := downstreamRefusal(c.condition(name).Message, v1.Certain, c.values(), c.shows(name)...); found != nil {
			return found
		}
	}
	return nil
}

func (c *clusterPass) redeployStage(since time.Time) stage {
	deployed := c.condition("AgentDeployed")
	return stage{
		name: stageAgentRedeployed, done: deployed.True(), since: since, patience: c.Patience,
		urgent: deployed.False(), // Rancher says so only after five failed attempts
		symptom: func() []v1.Finding {
			confidence := v1.Likely
			if deployed.False() {
				confidence = v1.Certain
			}
			failing := report(v1.AgentRedeployFailing, confidence, plus(c.values(), params{"failed": flag(deployed.False())}), c.shows("AgentDeployed")...)
			return chain(c.refusal("AgentDeployed", "SystemAccountCreated", "Ready"), one(failing))
		},
	}
}

func (c *clusterPass) steveTunnelMissing() []v1.Finding {
	seen := c.shows("AgentDeployed", "Connected")
	values := plus(c.values(), c.agentValues())
	if c.cluster.Status.AgentImage != "" {
		seen = append(seen, field(evidence.Clusters, c.cluster, "status.agentImage", c.cluster.Status.AgentImage))
	}
	if nodes := c.Nodes.Linked(c.cluster.Name); values["architectures"] != "" {
		all := field(evidence.Nodes, nodes[0], "status.internalNodeStatus.nodeInfo.architecture", values["architectures"])
		if len(nodes) > 1 {
			all.Object.Name = ""
		}
		seen = append(seen, all)
	}
	return one(withCandidates(report(v1.SteveTunnelMissing, v1.Certain, plus(values, params{"redeployed": "true"}), seen...), steveTunnelCandidates...))
}

var steveTunnelCandidates = []v1.Code{v1.AgentImagePullFailing, v1.WrongArchitecture, v1.AgentUnschedulable, v1.AgentCrashing, v1.PreviousImportLeftovers}

// agentValues describe the agent that Rancher deploys to this cluster.
func (c *clusterPass) agentValues() params {
	image := cmp.Or(c.cluster.Status.AgentImage, c.cluster.Spec.AgentImageOverride, c.cluster.Spec.DesiredAgentImage)
	if image == "" && c.gates.agentImage != "" {
		image = strings.TrimPrefix(c.gates.registry+"/"+c.gates.agentImage, "/")
	}
	var architectures, features []string
	for _, node := range c.Nodes.Linked(c.cluster.Name) {
		architectures = append(architectures, node.Status.Internal.NodeInfo.Architecture)
	}
	for _, name := range sortedKeys(c.cluster.Status.AgentFeatures) {
		features = append(features, name+"="+strconv.FormatBool(c.cluster.Status.AgentFeatures[name]))
	}
	return params{
		"image": image, "registry": registryOf(image), "architectures": distinct(architectures),
		"features": cmp.Or(strings.Join(features, ","), defaultFeatures(c.gates.version)),
	}
}

func distinct(values []string) string {
	slices.Sort(values)
	return few(slices.DeleteFunc(slices.Compact(values), func(v string) bool { return v == "" }))
}

func registryOf(image string) string {
	if first, _, nested := strings.Cut(image, "/"); nested && (strings.ContainsAny(first, ".:") || first == "localhost") {
		return first
	}
	return "Docker Hub"
}

// defaultFeatures are those that Rancher gives every agent of that version.
func defaultFeatures(version minor) string {
	features := "fleet=false,multi-cluster-management=false,multi-cluster-management-agent=true,provisioningv2=false,rke2=false"
	if version.before(exactTurtlesEra) {
		features = "embedded-cluster-api=false," + features
	}
	if !version.before(turtlesEra) {
		features += ",turtles=false"
	}
	return features
}
