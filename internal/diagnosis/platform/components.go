package platform

import (
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// checkComponents follows repository → release → workload for the components beside CAPI.
func (p *platformPass) checkComponents(repository fault.List) {
	webhook := p.checkWorkload(v1.WebhookUnavailable, evidence.SystemNamespace, "rancher-webhook", p.release(webhookRelease).deployed)
	if logged := p.takeLogged(v1.WebhookUnavailable); len(logged) > 0 {
		if webhook.state == v1.StagePassed {
			logged[0] = logged[0].Doubted()
		}
		webhook.faults = slices.Concat(webhook.faults, logged)
	}
	if run := p.component("Webhook", webhook, repository, webhookRelease); len(run) > 0 && run[0].Severity == v1.Error {
		p.shared.Webhook = run
	}
	if !p.FeatureOff("fleet") {
		fleet := p.checkWorkload(v1.FleetUnavailable, evidence.FleetNamespace, "fleet-controller", p.release("fleet").deployed)
		p.component("Fleet", fleet, repository, "fleet-crd", "fleet")
	}
	if aggregation := p.checkAggregation(); aggregation.state != "" {
		p.component("Aggregation", aggregation, repository, proxyRelease)
	}
	for _, r := range p.releases {
		p.faults = append(p.faults, p.releaseFault(r.name).AsWarnings()...)
	}
}

// component records a link. Its release's fault is as severe as what it has broken.
func (p *platformPass) component(name string, workload check, repository fault.List, releases ...string) fault.List {
	var causes fault.List
	for _, release := range releases {
		// A release holds up only what its workload does.
		causes = fault.FirstOf(causes, p.releaseFault(release).Each(func(f *fault.Fault) { f.Blocks = nil }))
		if r := p.release(release); workload.state == v1.StageUnknown && r.working {
			workload.state = v1.StageWaiting
		}
	}
	causes = slices.Concat(p.explaining(repository, causes), causes)
	if len(workload.faults) == 0 || workload.faults[0].Severity != v1.Error {
		causes = causes.AsWarnings()
	}
	run := slices.Concat(causes, workload.faults.About(name))
	p.link(name, "ChartRepository", workload.state, run...)
	return run
}

func (p *platformPass) checkAggregation() check {
	p.Needs(evidence.APIServices)
	service := p.APIServices.Get("", "v1.ext.cattle.io")
	logged := p.takeLogged(v1.AggregationUnavailable)
	switch probe := p.currentProbe(); {
	case probe != nil && probe.Aggregation.Outcome == evidence.Failed:
		return failed(fault.New(v1.AggregationUnavailable, v1.Certain, p.values, fault.Probed("GET /cacerts", probe.Aggregation)))
	case service == nil && len(logged) > 0:
		return failed(logged...)
	case service == nil && p.shared.Version.Before(assess.OldestSupported+1):
		return check{} // optional in 2.11, and absent before
	case service == nil:
		return unknown
	}
	available := service.Status.Conditions.Get("Available")
	switch {
	case !available.False():
		return check{state: seenAs(available.True())}
	case !p.Overdue(available.Since(), p.Patience):
		return waiting
	}
	return failed(fault.New(v1.AggregationUnavailable, v1.Certain, p.values, fault.Condition(evidence.APIServices, service, available)))
}

// checkWorkload judges a Deployment by itself or by its pods. If expected, its absence is a fault.
func (p *platformPass) checkWorkload(code v1.Code, namespace, name string, expected bool) check {
	p.Needs(evidence.Deployments, evidence.Pods)
	values := fault.Plus(p.values, fault.Params{"namespace": namespace, "workload": name})
	deployment := p.Deployments.Get(namespace, name)
	own := slices.DeleteFunc(p.Pods.Linked(namespace), func(pod *builtin.Pod) bool { return !pods.Of(name)(pod) })
	if deployment != nil && max(deployment.Status.AvailableReplicas, deployment.Status.ReadyReplicas) > 0 || deployment == nil && slices.ContainsFunc(own, pods.Ready) {
		return passed
	}
	if deployment == nil && len(own) == 0 {
		// Rancher always runs some Deployment here, so none at all means that they cannot be seen.
		if expected && p.Deployments.Extent == evidence.Complete && len(p.Deployments.Linked(evidence.SystemNamespace)) > 0 {
			return failed(fault.New(code, v1.Likely, values, fault.Absent(evidence.Deployments, namespace, name)))
		}
		return unknown
	}
	var seen []v1.Evidence
	var since time.Time
	broken := false
	if deployment != nil {
		since = fault.Latest(deployment.CreationTimestamp.Time, deployment.Status.Conditions.Get("Available").Since())
		seen = append(seen, fault.Field(evidence.Deployments, deployment, "status.availableReplicas", "0"))
		if failure := deployment.Status.Conditions.Get("ReplicaFailure"); failure.True() {
			seen, broken = append(seen, fault.Condition(evidence.Deployments, deployment, failure)), true
		}
	}
	for _, pod := range own {
		seen = append(seen, pods.Evidence(pod))
		broken = broken || strings.Contains(pods.Trouble(pod), "BackOff")
		if deployment == nil {
			since = fault.Latest(since, pod.CreationTimestamp.Time)
		}
	}
	if !broken && !p.Overdue(since, p.Patience) {
		return waiting
	}
	down := fault.New(code, v1.Certain, values, seen...)
	if len(own) > 0 && !slices.ContainsFunc(own, func(pod *builtin.Pod) bool { return pod.Status.Phase != "Pending" }) {
		down = down.Given("neverStarted")
	}
	return failed(down)
}

// explaining selects the causes that explain the first of some faults.
func (p *platformPass) explaining(causes, faults fault.List) fault.List {
	return causes.Where(func(cause fault.Fault) bool { return len(faults) > 0 && p.Rules.Explains(cause.Code, faults[0].Code) })
}
