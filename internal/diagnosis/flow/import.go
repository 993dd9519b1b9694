package flow

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// assessImport covers generic imports, and Turtles, which applies the same manifest by itself.
func (c *clusterPass) assessImport() *assess.Assessment {
	status := c.cluster.Status
	nodes := c.Nodes.Linked(c.cluster.Name)
	nodesSince := c.condition("SystemAccountCreated").Since()
	if len(nodes) > 0 && nodesSince.IsZero() {
		nodesSince = lo.EarliestBy(nodes, func(n *management.Node) time.Time { return n.CreationTimestamp.Time }).CreationTimestamp.Time
	}
	deployed := c.condition("AgentDeployed")
	synced := assess.Stage{
		Name: assess.NodesSynced, Unseen: !c.Nodes.Known(), Since: c.condition("AgentTlsStrictCheck").Since(), Patience: c.Patience, Symptom: c.nodesNotSynced,
		Done: len(nodes) > 0 || status.NodeCount > 0 || c.condition("SystemAccountCreated").True() || deployed.Present(),
	}
	if c.shared.StallsImports {
		synced.Gates = c.shared.CAPI
	}
	stages := []assess.Stage{
		c.commandStage(),
		{
			Name: assess.AgentAuthenticated, Done: status.Driver != "" || bool(status.APIEndpoint),
			Since: c.cluster.CreationTimestamp.Time, Patience: c.Patience, Symptom: c.neverConnected,
		},
		{
			// A leftover webhook also keeps the version away, but not the CA check.
			Name: assess.TunnelEstablished, Done: bool(status.Version) || c.condition("AgentTlsStrictCheck").Present(),
			// The agent is recorded a moment before the conditions that date it.
			Untimed: c.condition("Pending").Present() && !c.condition("Pending").True() && !c.condition("Provisioned").True(),
			Since:   c.authenticatedAt(), Patience: c.Patience, Symptom: c.noTunnel,
		},
		synced,
		c.redeployStage(nodesSince),
	}
	if !stages[1].Done {
		// Rancher records an agent before the upgrade, so a blocked websocket gates only the next stage.
		stages[1].Gates = fault.FirstOf(c.wayIn(), c.shared.Webhook)
	} else if !stages[2].Done {
		stages[2].Gates = c.personalised(c.shared.Websocket)
	}
	a := c.assessConnection(stages, c.wasConnected())
	if a.Verdict != v1.Healthy && a.Verdict != v1.Disconnected {
		c.Needs(evidence.Tokens)
		if slices.ContainsFunc(a.Stages, func(s assess.Stage) bool { return s.Name == assess.NodesSynced && s.State != v1.StagePassed }) {
			// What gates a later stage is worth knowing now.
			a.Add(slices.Concat(synced.Gates, c.personalised(c.shared.Websocket)).Aside()...)
		}
		if a.Stage == assess.NodesSynced {
			c.Needs(evidence.Nodes)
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

func (c *clusterPass) commandStage() assess.Stage {
	tokens := c.Tokens.Linked(c.cluster.Name)
	s := assess.Stage{
		Name: assess.CommandIssued, Done: slices.ContainsFunc(tokens, (*management.ClusterRegistrationToken).HasCommand),
		Unseen: !c.Tokens.Known(), Since: c.cluster.CreationTimestamp.Time, Patience: c.Patience,
	}
	if s.Done {
		return s
	}
	s.Gates = fault.FirstOf(c.personalised(c.shared.Unset), c.shared.Webhook)
	if !s.Unseen {
		s.Symptom = func() fault.List {
			if len(tokens) == 0 {
				return fault.One(fault.New(v1.RegistrationCommandMissing, fault.Absence(c.Tokens.Coverage), c.values(), fault.Absent(evidence.Tokens, c.cluster.Name, "")))
			}
			return fault.One(fault.New(v1.RegistrationCommandMissing, v1.Certain, c.values(), fault.Field(evidence.Tokens, tokens[0], "status.manifestUrl", "")))
		}
	}
	return s
}

// wayIn is the platform fault, if any, that keeps this cluster's agents from reaching Rancher.
func (c *clusterPass) wayIn() fault.List {
	var noCA fault.List
	if c.strict() {
		noCA = c.shared.StrictWithoutCA
	}
	return c.personalised(fault.FirstOf(c.shared.Unset, c.shared.Loopback, noCA, c.shared.WayIn))
}

func (c *clusterPass) neverConnected() fault.List {
	seen := append([]v1.Evidence{fault.Field(evidence.Clusters, c.cluster, "status.driver", c.cluster.Status.Driver)}, c.shows("Connected")...)
	silent := fault.New(v1.AgentNeverConnected, v1.Certain, c.values(), seen...).Given(c.shared.Clues...)
	if c.usesProxy() {
		silent = silent.Given("agentHasProxy")
	}
	return fault.One(silent)
}

func (c *clusterPass) noTunnel() fault.List {
	seen := append([]v1.Evidence{
		fault.Field(evidence.Clusters, c.cluster, "status.driver", c.cluster.Status.Driver),
		fault.Field(evidence.Clusters, c.cluster, "status.version", ""),
	}, c.shows("AgentTlsStrictCheck")...)
	return fault.One(fault.New(v1.TunnelNotEstablished, v1.Likely, c.values(), seen...))
}

func (c *clusterPass) nodesNotSynced() fault.List {
	confidence, seen := v1.Possible, c.shows("SystemAccountCreated")
	if c.Nodes.Known() {
		confidence, seen = fault.Absence(c.Nodes.Coverage), append(seen, fault.Absent(evidence.Nodes, c.cluster.Name, ""))
	}
	finding := fault.New(v1.NodesNotSynced, confidence, c.values(), seen...)
	if c.shared.StallsImports && len(c.shared.CAPI) == 0 {
		finding = finding.Given("syncAwaitsCAPI")
	}
	return append(c.refusal("Ready", "Provisioned"), finding)
}

func (c *clusterPass) redeployStage(since time.Time) assess.Stage {
	deployed := c.condition("AgentDeployed")
	return assess.Stage{
		Name: assess.AgentRedeployed, Done: deployed.True(), Since: since, Patience: c.Patience,
		Urgent: deployed.False(), // Rancher says so only after five failed attempts
		Symptom: func() fault.List {
			failing := fault.New(v1.AgentRedeployFailing, lo.Ternary(deployed.False(), v1.Certain, v1.Likely), c.values(), c.shows("AgentDeployed")...).AsIf(deployed.False(), "failed")
			return slices.Concat(c.refusal("AgentDeployed", "SystemAccountCreated", "Ready"), fault.One(failing))
		},
	}
}

func (c *clusterPass) steveTunnelMissing() fault.List {
	seen := c.shows("AgentDeployed", "Connected")
	if c.cluster.Status.AgentImage != "" {
		seen = append(seen, fault.Field(evidence.Clusters, c.cluster, "status.agentImage", c.cluster.Status.AgentImage))
	}
	nodes := c.Nodes.Linked(c.cluster.Name)
	architectures := fault.DistinctBy(nodes, func(node *management.Node) string { return node.Status.Internal.NodeInfo.Architecture })
	values := fault.Plus(c.values(), fault.Params{"architectures": fault.Few(architectures)})
	if values["architectures"] != "" {
		all := fault.Field(evidence.Nodes, nodes[0], "status.internalNodeStatus.nodeInfo.architecture", values["architectures"])
		if len(nodes) > 1 {
			all.Object.Name = ""
		}
		seen = append(seen, all)
	}
	return fault.One(fault.New(v1.SteveTunnelMissing, v1.Certain, values, seen...).As("redeployed").Given("redeployed"))
}
