package flow

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/past"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// tokensGone needs a list from the API: files may leave a cluster's tokens out.
func (c *clusterPass) tokensGone() fault.List {
	if c.Tokens.Extent != evidence.Complete || len(c.Tokens.Linked(c.cluster.Name)) > 0 || c.cluster.DeletionTimestamp != nil {
		return nil
	}
	values := fault.Plus(c.values(), fault.Params{"connected": fault.Flag(c.condition("Connected").True())})
	return fault.One(fault.New(v1.RegistrationTokensGone, v1.Certain, values, fault.Absent(evidence.Tokens, c.cluster.Name, "")))
}

// checkReconnect warns of what an open tunnel hides: an agent proves itself and Rancher only when it dials.
func (c *clusterPass) checkReconnect(a *assess.Assessment) {
	if !c.condition("Connected").True() || c.flow == v1.FlowUnsupported {
		return
	}
	faults := slices.Concat(c.tokensGone(), c.wayIn())
	values := fault.Plus(c.values(), fault.Params{"connected": "true"})
	if c.strict() && c.condition("AgentTlsStrictCheck").False() && !c.shared.NoCA {
		faults = append(faults, fault.New(v1.StrictTLSWithoutCA, v1.Likely, values, c.shows("AgentTlsStrictCheck")...))
	}
	faults = append(faults, c.outdated(values)...)
	a.Add(faults.AsWarnings().Aside()...)
}

// checkCaughtUp tells a cluster that is offline of a change that it has missed, and says what is not known of a provisioned one's nodes.
func (c *clusterPass) checkCaughtUp(a *assess.Assessment) {
	of := func(change v1.Change) fault.Params {
		return fault.Params{"changed": string(change.Subject), "time": fault.Timestamp(change.Time.Time)}
	}
	missed := past.Missed(c.Pass, c.cluster)
	if missed != nil && a.Verdict == v1.Disconnected && len(c.foretold()) == 0 && !c.provisioned() {
		a.Add(fault.New(v1.AgentsBehind, v1.Likely, fault.Plus(c.values(), of(*missed)), assess.ShowChange(*missed)).As("offline"))
	}
	for _, change := range slices.Backward(past.Changes(c.Pass)) {
		if c.provisioned() && c.Outdates(change) && change.Time.After(c.cluster.CreationTimestamp.Time) {
			c.Note("nodesAfterChange", of(change))
			return
		}
	}
}

// outdated reports the changes that have left the agent with an old address or an old CA.
func (c *clusterPass) outdated(values fault.Params) (faults fault.List) {
	for _, change := range past.Unapplied(c.Pass, c.cluster) {
		switch seen, confidence := assess.ShowChange(change), past.StillLacks(c.Pass, c.cluster, change); change.Subject {
		case v1.ChangedServerURL:
			faults = append(faults, fault.New(v1.AgentServerURLStale, confidence, fault.Plus(values, fault.Params{"agentServer": change.From}), seen))
		case v1.ChangedCACerts:
			faults = append(faults, fault.New(v1.CAChecksumMismatch, confidence, values, seen))
		}
	}
	return faults
}

// foretold is what the cluster was being warned of when it dropped, unless its agent has been deployed since.
func (c *clusterPass) foretold() fault.List {
	warned := past.LastWarning(c.Pass, c.cluster)
	return c.outdated(c.values()).Where(func(f fault.Fault) bool { return f.Code == warned })
}

// cluesToLoss are what the objects say about why an agent was lost, the weightiest first.
func (c *clusterPass) cluesToLoss(since time.Time) (clues []string) {
	if c.heardSince(since) {
		return []string{"mainTunnelCarries"}
	}
	note := func(clue string, holds bool) {
		if holds {
			clues = append(clues, clue)
		}
	}
	for _, change := range c.ChangesSinceDeploy(c.cluster) {
		note("changed "+string(change.Subject), change.Time.Before(&metav1.Time{Time: since.Add(assess.SettleTime)}))
	}
	tokens := c.Tokens.Linked(c.cluster.Name)
	older := func(t *management.ClusterRegistrationToken) bool {
		return !t.CreationTimestamp.After(c.condition("AgentDeployed").Since())
	}
	note("agentHasProxy", c.usesProxy())
	note("agentHasNoProxy", !c.usesProxy())
	note("tokensReplaced", len(tokens) > 0 && !slices.ContainsFunc(tokens, older))
	note("othersConnected", c.shared.AgentsConnected)
	note("imported", !c.provisioned())
	return slices.Concat(clues, c.shared.Clues, []string{"entriesChecked"})
}

// heardSince reports whether Rancher has recorded anything that it can only have learnt through the tunnel.
func (c *clusterPass) heardSince(lost time.Time) bool {
	after := lost.Add(assess.SettleTime)
	return c.condition("AgentTlsStrictCheck").Since().After(after) || c.condition("AgentDeployed").True() && c.condition("AgentDeployed").Since().After(after) ||
		slices.ContainsFunc(c.Nodes.Linked(c.cluster.Name), func(n *management.Node) bool { return n.CreationTimestamp.After(after) })
}

func (c *clusterPass) usesProxy() bool {
	return slices.ContainsFunc(slim.ProxyVariables, func(name string) bool {
		_, set := c.AgentVariable(c.cluster, name)
		return set
	})
}

func (c *clusterPass) strict() bool {
	if override, set := c.AgentVariable(c.cluster, "STRICT_VERIFY"); set {
		return override == "true"
	}
	return c.shared.Strict
}

// checkHistory adds what the cluster's past, and the fleet's, say about it.
func (c *clusterPass) checkHistory(a *assess.Assessment) {
	if c.flow == v1.FlowLocal {
		return
	}
	past.NoteGap(c.Pass, c.cluster)
	a.Add(past.Flapping(c.Pass, c.cluster, c.values())...)
	if a.Verdict == v1.Disconnected {
		a.Add(past.OneOfMany(c.Pass, c.shared.Outages, c.cluster, c.values())...)
	}
}
