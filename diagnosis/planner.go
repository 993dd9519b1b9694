package diagnosis

import (
	"regexp"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// plannerWaits are the planner's reasons, on a control plane or on one Machine.
var plannerWaits = []wording{
	{v1.KubernetesVersionUnknown, []string{"kdm release data is empty"}},
	{v1.ClusterPaused, []string{"rkecontrolplane is paused"}},
	{v1.EtcdRestoreRequired, []string{"restoration from etcd snapshot is required"}},
	{v1.NodeRolesMissing, []string{"waiting for at least one "}},
	{v1.MachineProvisionFailing, []string{"failed creating server", "createerror"}},
	{v1.PlanFailing, []string{"failure while applying plan", "error applying plan"}},
	{v1.SystemAgentSilent, []string{"waiting for agent to check in", "waiting for plan to be applied"}},
	{v1.NodeProbesFailing, []string{"waiting for probes", "waiting on probes"}},
	{v1.AgentNeverConnected, []string{"waiting for cluster agent to connect"}},
	{v1.NodeRefMissing, []string{"non-ready ", "waiting for node ref", "waiting for providerid", "to report spec.providerid"}},
}

// stageOfWait is where each of those reasons holds a cluster.
var stageOfWait = map[v1.Code]string{
	v1.KubernetesVersionUnknown: stageControlPlanePlanned,
	v1.ClusterPaused:            stageControlPlanePlanned,
	v1.EtcdRestoreRequired:      stageControlPlanePlanned,
	v1.MachineProvisionFailing:  stageMachinesCreated,
	v1.NodeRolesMissing:         stageRolesRegistered,
	v1.PlanFailing:              stagePlanApplied,
	v1.SystemAgentSilent:        stagePlanApplied,
	v1.NodeProbesFailing:        stageProbesPassing,
	v1.AgentNeverConnected:      stageAgentConnected,
	v1.NodeRefMissing:           stageNodesLinked,
	v1.ProvisioningStalled:      stageReady,
}

var (
	probeList      = regexp.MustCompile(`(?i)waiting (?:for|on) probes: ((?:[a-z0-9-]+(?:, ?)?)+)`)
	plannedNodes   = regexp.MustCompile(`(?:node|machine)\(s\) ([a-z0-9.-]+(?:,[a-z0-9.-]+)*)`)
	unknownVersion = regexp.MustCompile(`KDM release data is empty for ([\w.+-]+)`)

	// Each of these needs the ones before it.
	probeOrder = []string{"kubelet", "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "calico"}
)

func submatch(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// waitValues extracts from the planner's words what the summary and the remedy need.
func waitValues(message string) params {
	values := params{"version": submatch(unknownVersion, message)}
	probes := strings.FieldsFunc(submatch(probeList, message), func(r rune) bool { return r == ',' || r == ' ' })
	if len(probes) == 0 {
		return values
	}
	probe := probes[0]
	if i := slices.IndexFunc(probeOrder, func(name string) bool { return slices.Contains(probes, name) }); i >= 0 {
		probe = probeOrder[i]
	}
	return plus(values, params{
		"probe": probe, "etcd": flag(probe == "etcd"), "calico": flag(probe == "calico"),
		"certificates": flag(probe == "kube-controller-manager" || probe == "kube-scheduler"),
	})
}

// candidatesOfWait are the deeper causes that the local cluster cannot tell apart.
var candidatesOfWait = map[v1.Code][]v1.Code{
	v1.SystemAgentSilent: {v1.ConnectionInfoCorrupt, v1.ServerUnreachable, v1.ServerCertUntrusted, v1.PlanFailing},
	v1.AgentNeverConnected: {
		v1.AgentImagePullFailing, v1.CloudProviderNotInitialized, v1.ServerNameUnresolved, v1.ServerUnreachable, v1.ServerCertUntrusted, v1.WebsocketBlocked,
	},
	v1.NodeRefMissing: {v1.CloudProviderNotInitialized, v1.DuplicateNodeName, v1.NodeProbesFailing},
}
