package text

import (
	"regexp"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

var (
	probeList    = regexp.MustCompile(`(?i)waiting (?:for|on) probes: ((?:[a-z0-9-]+(?:, ?)?)+)`)
	plannedNodes = regexp.MustCompile(`(?i)(?:node|machine)\(s\) ([a-z0-9.-]+(?:,[a-z0-9.-]+)*)`)

	// ProbeOrder lists a node's probes. Each needs the ones before it.
	ProbeOrder = []string{"kubelet", "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "calico"}
)

func listed(pattern *regexp.Regexp, message string) []string {
	match := pattern.FindStringSubmatch(message)
	if match == nil {
		return nil
	}
	return strings.FieldsFunc(strings.ToLower(match[1]), func(r rune) bool { return r == ',' || r == ' ' })
}

// PlannedMachines lists the machines that the planner's message names.
func PlannedMachines(message string) []string { return listed(plannedNodes, message) }

// BasicProbe is the most basic of the probes that the planner waits for, if any.
func BasicProbe(message string) string {
	probes := listed(probeList, message)
	return lo.FindOrElse(ProbeOrder, lo.FirstOrEmpty(probes), rulebook.List(probes).Has)
}

// PlannerValues extracts from the planner's words what summaries and remedies need.
func PlannerValues(message string) fault.Params {
	values := fault.Params{"provisioned": "true", "probe": BasicProbe(message)}
	if machines := PlannedMachines(message); len(machines) > 0 {
		values["names"], values["machine"] = fault.Few(machines), machines[0]
	}
	return values
}
