package platform

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// findDoubles notes the entries that stand for a cluster which Rancher already has. Only the
// platform sees all clusters; each is told no more than that it is one of them.
func (p *platformPass) findDoubles(deployment *builtin.Deployment) {
	var hosts []string
	if p.runsOwnAgent() {
		for _, pod := range p.rancherPods(deployment) {
			hosts = append(hosts, pod.Spec.NodeName)
		}
		hosts = append(hosts, p.nodeNames(evidence.LocalClusterID)...)
	}
	// Clusters that were cloned from one image share a CA, but not their nodes too.
	type identity struct {
		ca   slim.Digest
		node string
	}
	byCA, owners := lo.CountValuesBy(p.Fleet(), func(c *management.Cluster) slim.Digest { return c.Status.CACert }), map[identity]string{}
	for _, cluster := range p.Fleet() {
		ca := cluster.Status.CACert
		shared := ca != "" && byCA[ca] > 1
		if !shared && len(hosts) == 0 {
			continue
		}
		for _, node := range p.nodeNames(cluster.Name) {
			if slices.Contains(hosts, node) {
				p.shared.Itself = append(p.shared.Itself, cluster.Name)
			}
			if other := owners[identity{ca, node}]; shared && other != "" {
				p.shared.Doubles = append(p.shared.Doubles, other, cluster.Name)
			}
			owners[identity{ca, node}] = cluster.Name
		}
	}
	p.shared.Itself, p.shared.Doubles = fault.Distinct(p.shared.Itself), fault.Distinct(p.shared.Doubles)
}

// runsOwnAgent is false for a local cluster that another Rancher manages, which is a supported set-up.
func (p *platformPass) runsOwnAgent() bool {
	agent := p.Deployments.Get(evidence.SystemNamespace, evidence.AgentName)
	if agent == nil || len(agent.Spec.Template.Spec.Containers) == 0 {
		return false
	}
	address, _ := agent.Spec.Template.Spec.Containers[0].Env.Lookup("CATTLE_SERVER")
	theirs := fault.ServerParams(address)["hostPort"]
	return theirs != "" && strings.EqualFold(theirs, p.values["hostPort"])
}

func (p *platformPass) nodeNames(id string) []string {
	return fault.DistinctBy(p.Nodes.Linked(id), func(node *management.Node) string { return node.Status.NodeName })
}
