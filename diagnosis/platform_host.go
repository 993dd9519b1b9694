package diagnosis

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

const (
	restartWindow = time.Hour
	manyRestarts  = 3
)

func (p *platformPass) checkHost() {
	if logged := p.sightings.of(evidence.IPTablesMissing).where(recent); len(logged) > 0 {
		p.findings = append(p.findings, fromLog(v1.HostKernelModulesMissing, v1.Likely, p.values, logged...))
	}
}

// checkRestarts looks for the traces of a node that went down under its pods: CoreDNS, which has
// no reason of its own to restart, has done so often and lately, and containers ended as Unknown.
func (p *platformPass) checkRestarts() {
	if exits := p.sightings.of(evidence.K3sExited).where(recent); len(exits) > 0 {
		confidence := v1.Possible
		if exits[0].Count > 1 {
			confidence = v1.Certain
		}
		p.findings = append(p.findings, fromLog(v1.LocalClusterRestarting, confidence, p.values, exits...))
	}
	for _, pod := range p.Pods.Linked(evidence.KubeSystemNamespace) {
		if !strings.Contains(pod.Name, "coredns") || !podReady(pod) || len(pod.Status.Containers) == 0 {
			continue
		}
		dns := pod.Status.Containers[0]
		last := dns.LastState.Terminated
		if dns.RestartCount < manyRestarts || last == nil || last.Reason == "OOMKilled" || p.overdue(last.FinishedAt.Time(), restartWindow) {
			continue
		}
		// The count covers the pod's life: a few restarts over months are ordinary reboots.
		if last.FinishedAt.Time().Sub(pod.CreationTimestamp.Time)/time.Duration(dns.RestartCount) > 24*time.Hour {
			continue
		}
		seen := []v1.Evidence{podEvidence(pod)}
		if pod.Row == nil {
			seen[0] = field(evidence.Pods, pod, "status.containerStatuses[0].restartCount", fmt.Sprint(dns.RestartCount))
		}
		confidence := v1.Possible
		others := p.Pods.Linked(evidence.SystemNamespace)
		if i := slices.IndexFunc(others, lostWithNode); i >= 0 {
			confidence, seen = v1.Likely, append(seen, podEvidence(others[i]))
		} else if lostWithNode(pod) {
			confidence = v1.Likely
		} else if p.values["docker"] == "" {
			continue
		}
		p.findings = append(p.findings, report(v1.LocalClusterRestarting, confidence, p.values, seen...))
		return
	}
}

func lostWithNode(pod *builtin.Pod) bool {
	return slices.ContainsFunc(pod.Status.Containers, func(c builtin.ContainerStatus) bool {
		return slices.ContainsFunc([]*builtin.StateDetail{c.State.Terminated, c.LastState.Terminated}, func(d *builtin.StateDetail) bool {
			return d != nil && strings.Contains(d.Reason, "Unknown")
		})
	})
}
