package assess

import (
	"slices"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// AgentVariable looks in a cluster's agentEnvVars.
func (p *Pass) AgentVariable(cluster *management.Cluster, name string) (string, bool) {
	value, set := cluster.Spec.AgentEnvVars.Lookup(name)
	if twin := p.Twin(cluster.Name); !set && twin != nil {
		return twin.Spec.AgentEnvVars.Lookup(name)
	}
	return value, set
}

// Pause shows what stops the planner of a CAPI Cluster, if anything. For an annotation it also returns the resource that has it.
func (p *Pass) Pause(namespace, name string) (seen *v1.Evidence, annotated string) {
	const field = "metadata.annotations[" + capi.PausedAnnotation + "]"
	switch cluster, controlPlane := p.CAPIClusters.Get(namespace, name), p.ControlPlanes.Get(namespace, name); {
	case cluster != nil && cluster.Spec.Paused:
		return new(fault.Field(evidence.CAPIClusters, cluster, "spec.paused", "true")), ""
	case cluster != nil && metav1.HasAnnotation(cluster.ObjectMeta, capi.PausedAnnotation):
		return new(fault.Field(evidence.CAPIClusters, cluster, field, "<present>")), evidence.CAPIClusters.String()
	case controlPlane != nil && metav1.HasAnnotation(controlPlane.ObjectMeta, capi.PausedAnnotation):
		return new(fault.Field(evidence.ControlPlanes, controlPlane, field, "<present>")), evidence.ControlPlanes.String()
	}
	return nil, ""
}

// UnreachedMachines are those whose system agents Rancher does not tell of a new CA or address. It does
// that with a job on each working Linux node.
func (p *Pass) UnreachedMachines(cluster *management.Cluster) (unreached []*capi.Machine) {
	for _, controlPlane := range p.ControlPlanes.Linked(cluster.Name) {
		for _, m := range p.Machines.Linked(evidence.Key(controlPlane.Namespace, controlPlane.Name)) {
			if m.DeletionTimestamp == nil && (m.NodeRef == "" || m.Windows || m.Conditions.Get("NodeHealthy").Present()) {
				unreached = append(unreached, m)
			}
		}
	}
	return unreached
}

// ChangesSinceDeploy are the recorded changes after Rancher last deployed the cluster's agent, the newest first.
func (p *Pass) ChangesSinceDeploy(cluster *management.Cluster) (changes []v1.Change) {
	since := fault.Latest(p.History.Record(cluster).Redeployed, cluster.Status.Conditions.Get("AgentDeployed").Since(), cluster.CreationTimestamp.Time)
	for _, change := range slices.Backward(lo.FromPtr(p.History).Changes) {
		if change.Time.After(since) {
			changes = append(changes, change)
		}
	}
	return changes
}

// Outdates reports whether a change leaves agents with an address or a CA's checksum that no longer holds.
func (p *Pass) Outdates(change v1.Change) bool {
	present, _ := p.Setting("server-url")
	return change.From != "" && (change.Subject == v1.ChangedCACerts || change.Subject == v1.ChangedServerURL && change.From != present)
}

// ShowChange is a recorded change as evidence.
func ShowChange(change v1.Change) v1.Evidence {
	seen := fault.Absent(evidence.Settings, "", string(change.Subject))
	seen.Field, seen.Seen = "value", change.From+" → "+change.To+" ("+fault.Timestamp(change.Time.Time)+")"
	return seen
}
