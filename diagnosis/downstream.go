package diagnosis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/evidence"
)

func hasCloudTaint(taints []slim.Taint) bool {
	return slices.ContainsFunc(taints, func(t slim.Taint) bool { return t.Key == cloudTaint })
}

// agentPods returns the agent's pods, newest first, without those that are on their way out.
func (r *reading) agentPods() []*builtin.Pod {
	if r.Downstream == nil {
		return nil
	}
	pods := slices.DeleteFunc(r.Downstream.Pods.List(), func(p *builtin.Pod) bool { return !evidence.IsAgent(p.Name) || p.DeletionTimestamp != nil })
	// A table's ages are coarse. Of two pods of one age the ready one is the older, or the other would be gone.
	slices.SortStableFunc(pods, func(a, b *builtin.Pod) int {
		return cmp.Or(b.CreationTimestamp.Compare(a.CreationTimestamp.Time), cmp.Compare(flag(podReady(a)), flag(podReady(b))))
	})
	return pods
}

// newestGeneration keeps the pods of the newest pod's ReplicaSet.
func newestGeneration(pods []*builtin.Pod) []*builtin.Pod {
	replicaSet := func(p *builtin.Pod) string { return p.Name[:max(0, strings.LastIndexByte(p.Name, '-'))] }
	return slices.DeleteFunc(slices.Clone(pods), func(p *builtin.Pod) bool { return replicaSet(p) != replicaSet(pods[0]) })
}

// One ready pod of the newest generation is enough to connect, whatever happens to its twin.
func (r *reading) agentPodsRunning() bool {
	return slices.ContainsFunc(newestGeneration(r.agentPods()), podReady)
}

// downstreamFaults reads the downstream cluster's own objects.
func (r *reading) downstreamFaults() []v1.Finding {
	d := r.Downstream
	if d == nil {
		return nil
	}
	values := r.values
	var architectures []string
	for _, node := range d.CoreNodes.List() {
		architectures = append(architectures, node.Status.NodeInfo.Architecture)
	}
	if len(architectures) > 0 {
		values = plus(values, params{"architectures": distinct(architectures)})
	}
	faults := slices.Concat(r.leftovers(values), r.workloadFaults(values), r.staleAgent(values))
	for i := range faults {
		for n := range faults[i].Evidence {
			if object := faults[i].Evidence[n].Object; object != nil && object.Group != evidence.Settings.Group {
				object.Downstream = true
			}
		}
	}
	return faults
}

func (r *reading) leftovers(values params) (faults []v1.Finding) {
	d := r.Downstream
	leftover := func(variant string, confidence v1.Confidence, seen v1.Evidence) {
		faults = append(faults, withSeverity(report(v1.PreviousImportLeftovers, confidence, plus(values, params{variant: "true"}), seen), v1.Error))
	}
	if namespace := d.Namespaces.Get("", evidence.SystemNamespace); namespace != nil && (namespace.DeletionTimestamp != nil || namespace.Status.Phase == "Terminating") {
		leftover("terminating", v1.Certain, field(evidence.Namespaces, namespace, "status.phase", "Terminating"))
	}
	if service := d.Services.Get(evidence.SystemNamespace, "rancher"); service != nil && !slices.ContainsFunc(d.Pods.List(), readyPodOf("rancher")) {
		leftover("rancherService", v1.Likely, field(evidence.Services, service, "metadata.name", service.Name))
	}
	const webhook = "rancher-webhook"
	deployment := d.Deployments.Get(evidence.SystemNamespace, webhook)
	if slices.ContainsFunc(d.Pods.List(), readyPodOf(webhook)) || deployment != nil && deployment.Status.AvailableReplicas > 0 {
		return faults
	}
	var gone v1.Evidence
	confidence := v1.Likely
	switch {
	case d.Services.Known() && d.Services.Get(evidence.SystemNamespace, webhook) == nil, d.Services.Extent == evidence.Complete && deployment == nil:
		gone, confidence = absent(evidence.Services, evidence.SystemNamespace, webhook), absence(d.Services.Coverage)
		if d.Services.Get(evidence.SystemNamespace, webhook) != nil {
			gone = absent(evidence.Deployments, evidence.SystemNamespace, webhook)
		}
	case deployment != nil:
		gone = field(evidence.Deployments, deployment, "status.availableReplicas", "0")
	case d.Deployments.Known() || d.Pods.Known():
		gone = absent(evidence.Deployments, evidence.SystemNamespace, webhook)
	default:
		return faults
	}
	for kind, table := range map[*evidence.Kind]evidence.Table[*builtin.WebhookConfiguration]{evidence.ValidatingWebhooks: d.ValidatingWebhooks, evidence.MutatingWebhooks: d.MutatingWebhooks} {
		configuration := table.Get("", "rancher.cattle.io")
		if configuration != nil && (kind == evidence.ValidatingWebhooks || d.ValidatingWebhooks.Get("", configuration.Name) == nil) &&
			(len(configuration.Webhooks) == 0 || slices.ContainsFunc(configuration.Webhooks, func(w builtin.Webhook) bool { return w.FailurePolicy != "Ignore" })) {
			faults = append(faults, report(v1.StaleDownstreamWebhook, confidence, values, field(kind, configuration, "metadata.name", configuration.Name), gone))
		}
	}
	return faults
}

func readyPodOf(deployment string) func(*builtin.Pod) bool {
	return func(pod *builtin.Pod) bool { return podOf(deployment)(pod) && podReady(pod) }
}

func (r *reading) workloadFaults(values params) (faults []v1.Finding) {
	d := r.Downstream
	deployment, pods := d.Deployments.Get(evidence.SystemNamespace, evidence.AgentName), r.agentPods()
	refused := func(text string, seen v1.Evidence) {
		faults = append(faults, firstOf(downstreamRefusal(text, v1.Certain, values, seen), one(report(v1.AgentUnschedulable, v1.Certain, plus(values, podErrorValues(text)), seen)))...)
	}
	if deployment != nil && deployment.Status.Conditions.Get("ReplicaFailure").True() {
		failure := deployment.Status.Conditions.Get("ReplicaFailure")
		refused(failure.Message, condition(evidence.Deployments, deployment, failure))
	} else if len(pods) == 0 {
		for _, event := range d.Events.List() {
			if event.Reason == "FailedCreate" && evidence.IsAgent(event.InvolvedObject.Name) {
				refused(event.Message, field(evidence.Events, event, "message", event.Message))
				break
			}
		}
	}
	if deployment == nil && len(pods) == 0 && len(faults) == 0 && r.values["provisioned"] == "" && len(r.agentLines()) == 0 && (d.Deployments.Known() || d.Pods.Known()) {
		coverage := d.Deployments.Coverage
		if !coverage.Known() {
			coverage.Extent = evidence.Collected
		}
		return one(report(v1.ManifestNotApplied, absence(coverage), values, absent(evidence.Deployments, evidence.SystemNamespace, evidence.AgentName)))
	}
	if r.agentPodsRunning() {
		return faults
	}
	for _, pod := range newestGeneration(pods) {
		faults = append(faults, r.podFault(pod, values)...)
	}
	return faults
}

func (r *reading) podFault(pod *builtin.Pod, values params) []v1.Finding {
	trouble, seen := podTrouble(pod), []v1.Evidence{podEvidence(pod)}
	code := classify(trouble, podErrors)
	if code == "" && pod.Status.Phase != "Pending" && slices.ContainsFunc(pod.Status.Containers, func(c builtin.ContainerStatus) bool { return c.State.Terminated != nil }) {
		code = v1.AgentCrashing
	}
	// A pod that is backing off no longer says why; its events do.
	for _, event := range r.Downstream.Events.List() {
		deeper := classify(event.Message, podErrors)
		if event.InvolvedObject.Name != pod.Name || deeper == "" {
			continue
		}
		if deeper == code || code == "" && !pod.Status.Conditions.Get("PodScheduled").True() && len(pod.Status.Containers) == 0 ||
			deeper == v1.WrongArchitecture && code != v1.AgentUnschedulable {
			code, trouble, seen = deeper, trouble+" "+event.Message, append(seen, field(evidence.Events, event, "message", event.Message))
		}
	}
	nodes := r.Downstream.CoreNodes.List()
	untainted := slices.ContainsFunc(nodes, func(n *builtin.Node) bool { return !hasCloudTaint(n.Spec.Taints) })
	if len(nodes) > 0 && !untainted && (code == v1.AgentUnschedulable || code == "" && podTrouble(pod) == "Pending") {
		code, seen = v1.CloudProviderNotInitialized, append(seen, field(evidence.CoreNodes, nodes[0], "spec.taints", cloudTaint))
	}
	confidence := v1.Certain
	switch {
	case code == "" && trouble == "Pending" && r.overdue(pod.CreationTimestamp.Time, r.Patience):
		code, confidence = v1.AgentUnschedulable, v1.Likely
	case code == "":
		return nil
	case code == v1.AgentUnschedulable, code == v1.CloudProviderNotInitialized, strings.Contains(trouble, "exec format error"):
		confidence = v1.Likely // a new cluster passes through the first two
	}
	values = plus(plus(values, podErrorValues(trouble)), params{"pod": pod.Name})
	if len(pod.Spec.Containers) > 0 && pod.Spec.Containers[0].Image != "" {
		values["image"] = pod.Spec.Containers[0].Image
	}
	return one(report(code, confidence, values, seen...))
}

// staleAgent compares what the agent was given with what this Rancher has now.
func (r *reading) staleAgent(values params) (faults []v1.Finding) {
	var env slim.Env
	var seen func(name, value string) v1.Evidence
	if deployment := r.Downstream.Deployments.Get(evidence.SystemNamespace, evidence.AgentName); deployment != nil && len(deployment.Spec.Template.Spec.Containers) > 0 {
		env = deployment.Spec.Template.Spec.Containers[0].Env
		seen = func(name, value string) v1.Evidence {
			return field(evidence.Deployments, deployment, "env["+name+"]", value)
		}
	} else if pods := r.agentPods(); len(pods) > 0 && len(pods[0].Spec.Containers) > 0 {
		env = pods[0].Spec.Containers[0].Env
		seen = func(name, value string) v1.Evidence { return field(evidence.Pods, pods[0], "env["+name+"]", value) }
	}
	return r.staleEnvironment(env, values, seen)
}

func (r *reading) staleEnvironment(env slim.Env, values params, seen func(name, value string) v1.Evidence) (faults []v1.Finding) {
	target := r.ProbeTarget()
	theirs, _ := env.Lookup("CATTLE_SERVER")
	if a, b := serverParams(theirs)["hostPort"], serverParams(target.URL)["hostPort"]; a != "" && b != "" && !strings.EqualFold(a, b) {
		// Both addresses may lead here, so this is not certain.
		faults = one(report(v1.AgentServerURLStale, v1.Likely, plus(values, params{"agentServer": theirs, "server": target.URL}), seen("CATTLE_SERVER", theirs), r.setting("server-url")))
	}
	if checksum, _ := env.Lookup("CATTLE_CA_CHECKSUM"); len(checksum) == 64 && !target.CAUnknown && checksum != target.Checksum {
		ours := r.setting("cacerts")
		ours.Field, ours.Seen = "sha256(value)", cmp.Or(target.Checksum, "<empty>")
		faults = append(faults, report(v1.CAChecksumMismatch, v1.Likely, values, seen("CATTLE_CA_CHECKSUM", checksum), ours))
	}
	return faults
}
