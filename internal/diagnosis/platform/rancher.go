package platform

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

const rancherStage = "RancherRunning"

var (
	// A release that is not named rancher puts its name in front.
	rancherChart = regexp.MustCompile(`^rancher-v?\d`)
	rancherPod   = regexp.MustCompile(`^(?:[a-z0-9-]+-)?rancher-[0-9a-z]*\d[0-9a-z]*-[0-9a-z]{5}$`)
)

// deployment returns Rancher's own, under whatever name its Helm release has.
func (p *platformPass) deployment() *builtin.Deployment {
	if d := p.Deployments.Get(evidence.SystemNamespace, "rancher"); d != nil {
		return d
	}
	return lo.FindOrElse(p.Deployments.List(), nil, func(d *builtin.Deployment) bool { return rancherChart.MatchString(d.Labels[builtin.ChartLabel]) })
}

func (p *platformPass) rancherPods(deployment *builtin.Deployment) []*builtin.Pod {
	if deployment != nil {
		return slices.DeleteFunc(p.Pods.Linked(deployment.Namespace), func(pod *builtin.Pod) bool { return !pods.Of(deployment.Name)(pod) })
	}
	return slices.DeleteFunc(p.Pods.Linked(evidence.SystemNamespace), func(pod *builtin.Pod) bool { return !rancherPod.MatchString(pod.Name) })
}

// installation tells a Docker install, which has no Rancher pods, from a Helm one.
func (p *platformPass) installation(deployment *builtin.Deployment) string {
	isEmbedded := func(node *management.Node) bool { return node.Status.NodeName == "local-node" }
	switch {
	case deployment != nil || len(p.rancherPods(nil)) > 0:
		return "Helm"
	case slices.ContainsFunc(p.Nodes.Linked(evidence.LocalClusterID), isEmbedded), len(p.lines.Of(evidence.K3sExited)) > 0,
		len(p.Pods.Linked(evidence.KubeSystemNamespace)) > 0 && len(p.Pods.Linked(evidence.SystemNamespace)) > 0:
		return "Docker"
	}
	return ""
}

// Installation gives the values by which steps suit the way in which Rancher is installed.
func Installation(pass *assess.Pass) fault.Params {
	p := &platformPass{Pass: pass}
	deployment := p.deployment()
	values := fault.Params{"docker": fault.Flag(p.installation(deployment) == "Docker")}
	if deployment != nil {
		values["rancher"] = deployment.Name
	}
	return values
}

// An outage is a sign that Rancher is not running, and when it began.
type outage struct {
	ofCase string
	since  time.Time
	// final says that waiting will not end it.
	final bool
	seen  []v1.Evidence
}

// checkRancher comes first: while Rancher does not run, its objects keep their last values.
func (p *platformPass) checkRancher(deployment *builtin.Deployment) {
	logged := p.takeLogged(v1.RancherUnavailable)
	lease := p.Leases.Get(evidence.KubeSystemNamespace, evidence.LeaderLease)
	down := cmp.Or(p.noReplica(deployment, lease), p.noLeader(lease))
	switch {
	case down == nil && deployment != nil: // a replica serves, whatever one of them once logged
		p.link(rancherStage, "", v1.StagePassed)
		p.faults = append(p.faults, logged.AsWarnings()...)
	case down == nil:
		p.link(rancherStage, "", seenAs(p.Leases.Extent == evidence.Complete && lease != nil), logged...)
	case !down.final && !p.Overdue(down.since, p.Patience): // a restart or an upgrade
		p.link(rancherStage, "", v1.StageWaiting)
		p.faults, p.shared.Stale = append(p.faults, logged...), true
	default:
		faults := fault.One(fault.New(v1.RancherUnavailable, v1.Certain, p.values, down.seen...).As(down.ofCase))
		p.link(rancherStage, "", v1.StageFailed, slices.Concat(faults, logged)...)
		p.shared.Stale, p.shared.Leaderless = true, down.ofCase == "noLeader"
		p.shared.Down = ForOwners(p.Rules.Book, faults).Each(withoutPods)
	}
}

// restarting lasts until the ingress, and then the next probe, can have found Rancher again.
func (p *platformPass) restarting(deployment *builtin.Deployment) bool {
	if p.shared.Stale || deployment == nil {
		return p.shared.Stale && len(p.shared.Down) == 0
	}
	available := deployment.Status.Conditions.Get("Available")
	return available.True() && !p.Overdue(available.Since(), 2*assess.SettleTime)
}

func (p *platformPass) noReplica(deployment *builtin.Deployment, lease *builtin.Lease) *outage {
	own := p.rancherPods(deployment)
	if deployment == nil && len(own) == 0 || slices.ContainsFunc(own, pods.Ready) || deployment != nil && deployment.Status.AvailableReplicas > 0 {
		return nil
	}
	down := &outage{ofCase: "noReplica"}
	if deployment != nil {
		down.since = fault.Latest(deployment.CreationTimestamp.Time, deployment.Status.Conditions.Get("Available").Since())
		down.seen = []v1.Evidence{fault.Field(evidence.Deployments, deployment, "status.availableReplicas", "0")}
	}
	if lease != nil {
		down.since = fault.Latest(down.since, lease.Spec.RenewTime.Time())
	}
	for _, pod := range own {
		down.seen, down.final = append(down.seen, pods.Evidence(pod)), down.final || strings.Contains(pods.Trouble(pod), "BackOff")
		if strings.Contains(pods.Trouble(pod), "OOMKilled") {
			down.ofCase = "outOfMemory"
		}
		if deployment == nil {
			down.since = fault.Latest(down.since, pod.CreationTimestamp.Time)
		}
	}
	if deployment != nil && deployment.Spec.Replicas != nil && *deployment.Spec.Replicas == 0 {
		down.ofCase, down.final = "scaledDown", true
		down.seen = []v1.Evidence{fault.Field(evidence.Deployments, deployment, "spec.replicas", "0")}
	}
	return down
}

// noLeader needs a Lease that is being followed. One in a file is merely as old as the file.
func (p *platformPass) noLeader(lease *builtin.Lease) *outage {
	if lease == nil || p.Leases.Extent != evidence.Complete || !p.Leases.StaleSince.IsZero() {
		return nil
	}
	renewed := lease.Spec.RenewTime.Time()
	if renewed.IsZero() || !p.Overdue(renewed, 2*assess.SettleTime) {
		return nil
	}
	return &outage{ofCase: "noLeader", since: renewed, seen: []v1.Evidence{fault.Field(evidence.Leases, lease, "spec.renewTime", fault.Timestamp(renewed))}}
}
