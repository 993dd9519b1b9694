package downstream

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

func (o *Objects) agentDeployment() *builtin.Deployment {
	return o.Deployments.Get(evidence.SystemNamespace, evidence.AgentName)
}

// said reads what Kubernetes says about the agent's workload.
func (o *Objects) said(message string, values fault.Params, seen ...v1.Evidence) fault.List {
	return text.InMessage(o.pass.Rules, message, string(evidence.SourceAgent), values, seen...)
}

func (o *Objects) workloadFaults() (faults fault.List) {
	faults = o.creationRefused()
	seenAtAll := o.agentDeployment() != nil || len(o.agents)+len(faults)+len(o.agentLines) > 0
	if !seenAtAll && o.values["provisioned"] == "" && (o.Deployments.Known() || o.Pods.Known()) {
		confidence := v1.Likely
		if o.Deployments.Known() {
			confidence = fault.Absence(o.Deployments.Coverage)
		}
		return fault.One(fault.New(v1.ManifestNotApplied, confidence, o.values, fault.Absent(evidence.Deployments, evidence.SystemNamespace, evidence.AgentName)))
	}
	judge := o.podFaults
	if o.AgentRuns() {
		judge = o.killedForMemory
	}
	for _, pod := range o.newestGeneration() {
		faults = append(faults, judge(pod)...)
	}
	return faults
}

// killedForMemory finds a crash loop between two of its turns. The agent has no readiness probe,
// and a kill leaves no line in its log.
func (o *Objects) killedForMemory(pod *builtin.Pod) fault.List {
	const fewestRestarts, longestTurn = 3, 15 * time.Minute
	for _, c := range pod.Status.Containers {
		last := c.LastState.Terminated
		if last != nil && last.Reason == "OOMKilled" && c.RestartCount >= fewestRestarts && !o.pass.Overdue(last.FinishedAt.Time(), longestTurn) {
			seen := fault.Field(evidence.Pods, pod, "status", fmt.Sprintf("OOMKilled at %s, restartCount %d", fault.Timestamp(last.FinishedAt.Time()), c.RestartCount))
			return fault.One(fault.New(v1.AgentCrashing, v1.Likely, fault.Plus(o.values, fault.Params{"pod": pod.Name}), seen))
		}
	}
	return nil
}

func (o *Objects) creationRefused() fault.List {
	refused := func(message string, seen v1.Evidence) fault.List {
		return fault.FirstOf(o.said(message, o.values, seen), fault.One(fault.New(v1.AgentUnschedulable, v1.Certain, o.values, seen)))
	}
	if deployment := o.agentDeployment(); deployment != nil && deployment.Status.Conditions.Get("ReplicaFailure").True() {
		failure := deployment.Status.Conditions.Get("ReplicaFailure")
		return refused(failure.Message, fault.Condition(evidence.Deployments, deployment, failure))
	}
	for _, event := range o.Events.List() {
		if len(o.agents) == 0 && event.Reason == "FailedCreate" && evidence.IsAgent(event.InvolvedObject.Name) {
			return refused(event.Message, fault.Field(evidence.Events, event, "message", event.Message))
		}
	}
	return nil
}

func (o *Objects) podFaults(pod *builtin.Pod) fault.List {
	values := fault.Plus(o.values, fault.Params{"pod": pod.Name})
	if len(pod.Spec.Containers) > 0 && pod.Spec.Containers[0].Image != "" {
		values["image"] = pod.Spec.Containers[0].Image
	}
	if pods.AwaitsInitImage(pod) {
		values["image"], values["initImage"] = "", "true"
	}
	trouble, seen := pods.Trouble(pod), pods.Evidence(pod)
	faults := o.said(trouble, values, seen)
	exited := slices.ContainsFunc(pod.Status.Containers, func(c builtin.ContainerStatus) bool { return c.State.Terminated != nil })
	if len(faults) == 0 && exited && pod.Status.Phase != "Pending" && !strings.HasPrefix(trouble, "Evicted") {
		faults = fault.One(fault.New(v1.AgentCrashing, v1.Certain, values, seen))
	}
	pending, unscheduled := len(faults) == 0 && pod.Status.Phase == "Pending", fault.New(v1.AgentUnschedulable, v1.Likely, values, seen)

	// A pod that is backing off no longer says why. Its events do, but they also tell of what it has overcome.
	for _, event := range o.Events.List() {
		if event.InvolvedObject.Name != pod.Name {
			continue
		}
		for _, f := range o.said(event.Message, values, seen, fault.Field(evidence.Events, event, "message", event.Message)) {
			overcome := f.Code == unscheduled.Code && len(pod.Status.Containers) > 0
			if pending && !overcome || len(faults) > 0 && (f.Code == faults[0].Code || o.pass.Rules.Explains(f.Code, faults[0].Code)) {
				faults = append(faults, f)
			}
		}
	}
	if creating := trouble == "ContainerCreating"; len(faults) == 0 && (creating || trouble == "Pending") && o.pass.Overdue(pod.CreationTimestamp.Time, o.pass.Patience) {
		faults = fault.One(unscheduled.AsIf(creating, "neverStarts"))
	}
	nodes := o.CoreNodes.List()
	allTainted := len(nodes) > 0 && !slices.ContainsFunc(nodes, func(n *builtin.Node) bool { return !pods.HasCloudTaint(n.Spec.Taints) })
	if allTainted && (faults.Has(unscheduled.Code) || trouble == "Pending") {
		// Not certain: a new cluster passes through this.
		faults = append(faults, fault.New(v1.CloudProviderNotInitialized, v1.Likely, values, seen, fault.Field(evidence.CoreNodes, nodes[0], "spec.taints", pods.CloudTaint)))
	}
	return faults
}
