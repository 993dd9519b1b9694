package diagnosis

import (
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
)

// hostedProvider returns the provider's name, and the prefix of its operator's Deployment if known.
func hostedProvider(cluster *management.Cluster) (name, operator string) {
	spec, driver := cluster.Spec, cluster.Status.Driver
	switch {
	case bool(spec.EKSConfig), driver == "EKS":
		return "EKS", "eks"
	case bool(spec.AKSConfig), driver == "AKS":
		return "AKS", "aks"
	case bool(spec.GKEConfig), driver == "GKE":
		return "GKE", "gke"
	case bool(spec.AliConfig), driver == "Alibaba":
		return "Alibaba", ""
	}
	return "", ""
}

func (c *clusterPass) assessHosted() *assessment {
	provisioned, waiting := c.condition("Provisioned"), c.condition("Waiting")
	needsImport := strings.Contains(waiting.Message, "waiting for cluster agent to be deployed")
	failure := c.providerFailure("Provisioned", "Waiting")
	stages := []stage{{
		name: stageProviderReady, done: provisioned.True() && failure == nil, since: c.cluster.CreationTimestamp.Time,
		patience: 3 * c.MachinePatience, // a control plane and then its node groups
		urgent:   failure != nil,
		symptom: func() []v1.Finding {
			return firstOf(failure, one(report(v1.HostedProviderFailing, v1.Possible, plus(c.providerValues(), params{"overdue": "true"}), c.shows("Provisioned")...)))
		},
	}}
	if needsImport && !c.condition("Connected").True() { // a private endpoint: someone must run the command
		stages = append(stages, stage{
			name: stageAgentAuthenticated, done: c.condition("AgentDeployed").True(), since: latest(provisioned.Since(), waiting.Since()),
			patience: c.Patience, gates: c.wayIn(), symptom: c.hostedAgentSilent,
		})
	}
	stages = append(stages, c.redeployStage(provisioned.Since()))
	// The health check can pass over a public endpoint before any agent exists.
	wasConnected := c.wasConnected() && c.condition("AgentDeployed").True() && !c.condition("Connected").Since().Before(c.condition("AgentDeployed").Since())
	a := c.assessConnection(stages, wasConnected || c.twin != nil && c.twin.Status.Ready)
	a.add(firstOf(failure, c.providerFailure("Updated"))...)
	return a
}

func (c *clusterPass) providerValues() params {
	provider, operator := hostedProvider(c.cluster)
	return plus(c.values(), params{"provider": provider, "operator": operator})
}

func (c *clusterPass) providerFailure(conditions ...string) []v1.Finding {
	for _, name := range conditions {
		failed := c.condition(name)
		if !failed.False() || failed.Message == "" {
			continue
		}
		// Here "Unauthorized" is the cloud credential, not Rancher's ServiceAccount.
		if found := c.refusal(name); found != nil && found[0].Code != v1.DownstreamCredentialInvalid {
			return found
		}
		return one(report(v1.HostedProviderFailing, v1.Certain, c.providerValues(), c.shows(name)...))
	}
	return nil
}

func (c *clusterPass) hostedAgentSilent() []v1.Finding {
	finding := c.neverConnected()[0]
	finding.Confidence, finding.Evidence = v1.Likely, c.shows("Waiting", "AgentDeployed", "Connected")
	return one(finding)
}
