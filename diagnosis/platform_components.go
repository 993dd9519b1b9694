package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// checkComponents follows repository → release → workload for the components beside CAPI.
func (p *platformPass) checkComponents(repository []v1.Finding) {
	webhook := p.checkWorkload(v1.WebhookUnavailable, evidence.SystemNamespace, "rancher-webhook", p.release(webhookRelease).deployed)
	if logged := p.sightings.from(evidence.SourceServer).of(evidence.WebhookCallFailed).where(recent); len(webhook.faults) == 0 && len(logged) > 0 {
		values := plus(p.values, params{"namespace": evidence.SystemNamespace, "workload": "rancher-webhook"})
		finding := fromLog(v1.WebhookUnavailable, v1.Likely, values, logged...)
		if webhook.state == v1.StagePassed {
			finding = doubted(finding)
		}
		webhook.faults = one(finding)
	}
	if run := p.component("Webhook", webhook, repository, webhookRelease); len(run) > 0 && run[0].Severity == v1.Error {
		p.gates.webhook = run
	}
	if !p.FeatureOff("fleet") {
		fleet := p.checkWorkload(v1.FleetUnavailable, evidence.FleetNamespace, "fleet-controller", p.release("fleet").deployed)
		p.component("Fleet", fleet, repository, "fleet-crd", "fleet")
	}
	if aggregation := p.checkAggregation(); aggregation.state != "" {
		p.component("Aggregation", aggregation, repository, proxyRelease)
	}
	for _, r := range p.releases {
		p.findings = append(p.findings, asWarnings(p.releaseFault(r.name))...)
	}
}

// component records a link. Its release's fault is as severe as what it has broken.
func (p *platformPass) component(name string, workload step, repository []v1.Finding, releases ...string) []v1.Finding {
	var causes []v1.Finding
	for _, release := range releases {
		causes = firstOf(causes, p.releaseFault(release))
		if r := p.release(release); workload.state == v1.StageUnknown && r.working {
			workload.state = v1.StageWaiting
		}
	}
	if len(causes) > 0 && causes[0].Code == v1.SystemChartFailing {
		causes = chain(repository, causes)
	}
	if len(workload.faults) == 0 || workload.faults[0].Severity != v1.Error {
		causes = asWarnings(causes)
	}
	run := chain(causes, workload.faults)
	p.link(name, "ChartRepository", workload.state, run...)
	return run
}

func (p *platformPass) checkAggregation() step {
	p.needs(evidence.APIServices)
	var faults []v1.Finding
	service := p.APIServices.Get("", "v1.ext.cattle.io")
	logged := p.sightings.of(evidence.AggregationTimeout).where(recent)
	switch probe := p.currentProbe(); {
	case probe != nil && probe.Aggregation.Outcome == evidence.Failed:
		faults = one(report(v1.AggregationUnavailable, v1.Certain, p.values, probed("GET /cacerts", probe.Aggregation)))
	case service == nil && len(logged) > 0:
		faults = one(fromLog(v1.AggregationUnavailable, v1.Certain, p.values, logged...))
	case service == nil && p.gates.version.before(oldestSupported+1):
		return step{} // optional in 2.11, and absent before
	case service == nil:
		return step{state: v1.StageUnknown}
	case !service.Status.Conditions.Get("Available").False():
		return step{state: seenAs(service.Status.Conditions.Get("Available").True())}
	default:
		available := service.Status.Conditions.Get("Available")
		if !p.overdue(available.Since(), p.Patience) {
			return step{state: v1.StageWaiting}
		}
		faults = one(report(v1.AggregationUnavailable, v1.Certain, p.values, condition(evidence.APIServices, service, available)))
	}
	return step{v1.StageFailed, faults}
}

func podOf(deployment string) func(*builtin.Pod) bool {
	return func(pod *builtin.Pod) bool { return evidence.PodOf(deployment, pod.Name) }
}

// checkWorkload judges a Deployment by itself or by its pods. If expected, its absence is a fault.
func (p *platformPass) checkWorkload(code v1.Code, namespace, name string, expected bool) step {
	p.needs(evidence.Deployments, evidence.Pods)
	values := plus(p.values, params{"namespace": namespace, "workload": name})
	deployment := p.Deployments.Get(namespace, name)
	pods := slices.DeleteFunc(p.Pods.Linked(namespace), func(pod *builtin.Pod) bool { return !podOf(name)(pod) })
	if deployment != nil && max(deployment.Status.AvailableReplicas, deployment.Status.ReadyReplicas) > 0 || deployment == nil && slices.ContainsFunc(pods, podReady) {
		return step{state: v1.StagePassed}
	}
	if deployment == nil && len(pods) == 0 {
		// Rancher always runs some Deployment here, so none at all means that they cannot be seen.
		if expected && p.Deployments.Extent == evidence.Complete && len(p.Deployments.Linked(evidence.SystemNamespace)) > 0 {
			return step{v1.StageFailed, one(report(code, v1.Likely, values, absent(evidence.Deployments, namespace, name)))}
		}
		return step{state: v1.StageUnknown}
	}
	var seen []v1.Evidence
	var since time.Time
	broken := false
	if deployment != nil {
		since = latest(deployment.CreationTimestamp.Time, deployment.Status.Conditions.Get("Available").Since())
		seen = append(seen, field(evidence.Deployments, deployment, "status.availableReplicas", "0"))
		if failure := deployment.Status.Conditions.Get("ReplicaFailure"); failure.True() {
			seen, broken = append(seen, condition(evidence.Deployments, deployment, failure)), true
		}
	}
	for _, pod := range pods[:min(len(pods), maxNames)] {
		seen = append(seen, podEvidence(pod))
		broken = broken || strings.Contains(podTrouble(pod), "BackOff")
		if deployment == nil {
			since = latest(since, pod.CreationTimestamp.Time)
		}
	}
	if !broken && !p.overdue(since, p.Patience) {
		return step{state: v1.StageWaiting}
	}
	return step{v1.StageFailed, one(report(code, v1.Certain, values, seen...))}
}

func podReady(pod *builtin.Pod) bool {
	if pod.Status.Phase != "Running" || pod.DeletionTimestamp != nil {
		return false
	}
	return !slices.ContainsFunc(pod.Status.Containers, func(c builtin.ContainerStatus) bool { return !c.Ready })
}

// podTrouble is a pod's own account of why it is not ready.
func podTrouble(pod *builtin.Pod) string {
	if scheduled := pod.Status.Conditions.Get("PodScheduled"); scheduled.False() {
		return scheduled.Reason + ": " + scheduled.Message
	}
	for _, c := range slices.Concat(pod.Status.InitContainers, pod.Status.Containers) {
		detail := cmp.Or(c.State.Waiting, c.State.Terminated)
		if detail == nil || detail.Reason == "Completed" {
			continue
		}
		trouble := strings.TrimSuffix(detail.Reason+": "+detail.Message, ": ")
		if last := c.LastState.Terminated; last != nil && last.Reason != "" {
			trouble += strings.TrimSuffix(fmt.Sprintf("; %s (%d): %s", last.Reason, last.ExitCode, last.Message), ": ")
		}
		return trouble
	}
	return cmp.Or(pod.Status.Phase, "Pending")
}

func podEvidence(pod *builtin.Pod) v1.Evidence {
	if pod.Row != nil {
		return v1.Evidence{File: pod.Row.File, Line: pod.Row.Line, Seen: pod.Row.Text}
	}
	return field(evidence.Pods, pod, "status", podTrouble(pod))
}
