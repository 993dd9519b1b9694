package platform

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

const (
	restartWindow = time.Hour
	manyRestarts  = 3
)

// restarts looks for the traces of a node that went down under its pods: CoreDNS, which has
// no reason of its own to restart, has done so often and lately, and containers ended as Unknown.
func (p *platformPass) restarts() fault.List {
	for _, pod := range p.Pods.Linked(evidence.KubeSystemNamespace) {
		if !strings.Contains(pod.Name, "coredns") || !pods.Ready(pod) || len(pod.Status.Containers) == 0 {
			continue
		}
		dns := pod.Status.Containers[0]
		last := dns.LastState.Terminated
		if dns.RestartCount < manyRestarts || last == nil || last.Reason == "OOMKilled" || p.Overdue(last.FinishedAt.Time(), restartWindow) {
			continue
		}
		// The count covers the pod's life: a few restarts over months are ordinary reboots.
		if last.FinishedAt.Time().Sub(pod.CreationTimestamp.Time)/time.Duration(dns.RestartCount) > 24*time.Hour {
			continue
		}
		seen := []v1.Evidence{pods.Evidence(pod)}
		if pod.Row == nil {
			seen[0] = fault.Field(evidence.Pods, pod, "status.containerStatuses[0].restartCount", fmt.Sprint(dns.RestartCount))
		}
		confidence := v1.Possible
		if other, found := lo.Find(p.Pods.Linked(evidence.SystemNamespace), lostWithNode); found {
			confidence, seen = v1.Likely, append(seen, pods.Evidence(other))
		} else if lostWithNode(pod) {
			confidence = v1.Likely
		} else if p.values["docker"] == "" {
			continue
		}
		return fault.One(fault.New(v1.LocalClusterRestarting, confidence, p.values, seen...))
	}
	return nil
}

func lostWithNode(pod *builtin.Pod) bool {
	return slices.ContainsFunc(pod.Status.Containers, func(c builtin.ContainerStatus) bool {
		return slices.ContainsFunc([]*builtin.StateDetail{c.State.Terminated, c.LastState.Terminated}, func(d *builtin.StateDetail) bool {
			return d != nil && strings.Contains(d.Reason, "Unknown")
		})
	})
}
