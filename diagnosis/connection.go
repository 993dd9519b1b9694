package diagnosis

import (
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// wasConnected reads the two latches that disconnection does not reset.
func (c *clusterPass) wasConnected() bool {
	return c.condition("Waiting").True() || c.twin != nil && c.twin.Status.Ready
}

// assessConnection ends a flow with the stages that all agents share, and walks it.
func (c *clusterPass) assessConnection(before []stage, wasConnected bool) *assessment {
	connected, ready := c.condition("Connected"), c.condition("Ready")
	// Rancher before 2.6 has no Connected condition.
	isConnected := connected.True() || !connected.Present() && ready.True()
	last := stage{name: stageAgentConnected, done: isConnected, since: c.condition("AgentDeployed").Since(), patience: c.Patience, symptom: c.steveTunnelMissing}
	if c.flow == v1.FlowHosted && !isConnected {
		// Rancher dials a public endpoint directly, so having deployed the agent proves no tunnel.
		last.gates, last.symptom = firstOf(c.wayIn(), c.own(c.gates.websocket)), c.hostedAgentSilent
	}
	stages := implyEarlier(append(before, last))
	if wasConnected && !isConnected {
		for i := range before {
			stages[i].done = true
		}
		return c.disconnected(append(stages, stage{name: stageReady}))
	}
	a := c.walk(append(stages, stage{
		name: stageReady, done: isConnected && ready.True(), since: latest(connected.Since(), ready.Since()), patience: c.Patience, symptom: c.unhealthy,
	}))
	if a.verdict == v1.Blocked && wasConnected {
		a.degrade()
	}
	if deployed := c.redeployStage(a.since); isConnected && deployed.urgent {
		a.add(asWarnings(deployed.symptom())...)
	}
	return a
}

// degrade keeps the faults of a cluster that is connected and in use, without calling it Blocked.
func (a *assessment) degrade() {
	a.verdict, a.others, a.blocking = v1.Healthy, slices.Concat(a.blocking, a.others), nil
}

// disconnected walks stages in which all before AgentConnected are done.
func (c *clusterPass) disconnected(stages []stage) *assessment {
	lost := c.condition("Connected").Since()
	for i := range stages {
		stages[i].since = lost
		if stages[i].name != stageAgentConnected {
			continue
		}
		stages[i].gates, stages[i].urgent = nil, true
		stages[i].symptom = func() []v1.Finding {
			finding := report(v1.AgentDisconnected, v1.Certain, plus(c.values(), params{"time": timestamp(lost)}), c.shows("Connected", "Ready")...)
			// A probe that merely fails to connect is too weak to explain the loss of a working agent.
			known := slices.DeleteFunc(firstOf(c.refusal("Ready"), c.wayIn(), c.own(c.gates.websocket)), func(f v1.Finding) bool { return f.Confidence == v1.Possible })
			if len(known) == 0 {
				finding = withCandidates(finding, v1.ServerUnreachable, v1.ServerCertExpired, v1.CAChecksumMismatch, v1.TokenRejected, v1.AgentCrashing)
			}
			return chain(known, one(finding))
		}
	}
	a := c.walk(stages)
	a.verdict = v1.Disconnected
	return a
}

func (c *clusterPass) unhealthy() []v1.Finding {
	return chain(c.refusal("Ready"), one(report(v1.HealthCheckFailing, v1.Certain, c.values(), c.shows("Ready", "Connected")...)))
}

// cloudProviderWait reports nodes that the cloud controller has not initialised.
func (c *clusterPass) cloudProviderWait() []v1.Finding {
	var tainted roll
	for _, node := range c.Nodes.Linked(c.cluster.Name) {
		if hasCloudTaint(node.Spec.Internal.Taints) {
			tainted.add(evidence.Nodes, node, field(evidence.Nodes, node, "spec.internalNodeSpec.taints", cloudTaint))
		}
	}
	return tainted.report(v1.CloudProviderNotInitialized, v1.Likely, c.values())
}
