package review

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/downstream"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/flow"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Alone assesses lines and downstream objects that belong to no known cluster, beside the platform's
// faults that belong with them. It has no stage's start to measure from, so it ignores patience.
func Alone(p *assess.Pass, lines text.Lines, beside *evidence.Snapshot, ofPlatform fault.List) *assess.Assessment {
	expected := flow.Expectation(p.ProbeTarget())
	values := fault.ServerParams(expected.ServerURL)
	objects := downstream.Read(p, beside, expected, values, lines)
	a := p.Walk(agentStages(lines))
	a.Verdict, a.ErrorsBlock, a.Locate, a.Suppress, a.Clues, a.Given = v1.Unknown, true, true, p.Suppress, objects.Clues(), objects.Given()
	a.Add(slices.Concat(ofPlatform, objects.Faults(), lines.About(rulebook.Cluster, rulebook.Node).Faults(p.Rules, values), lines.Flapping(values))...)
	next := nextSteps(p, lines)
	// A first-generation agent that cannot even connect is not missing its second tunnel.
	if missing := lines.SteveTunnelMissing(p.Patience, values); len(missing) > 0 && !a.Faults.Stops(assess.TunnelEstablished) {
		switch f := missing[0].Given("firstAgentOnly"); {
		case f.Confidence != v1.Possible:
			a.Add(f)
		case len(lines.Of(evidence.TunnelAccepted)) > 0:
			a.Add(f)
			p.Note("shortWindow", nil)
		default: // every sound first agent's log ends like this
			next = []string{"agentPods", "redeployWithFeatures"}
			p.Note("firstAgent", nil)
		}
	}
	if a.Passed(assess.TunnelEstablished) && !a.Passed(assess.AgentConnected) { // the tunnel stands, so it is the next pod's fault
		a.Faults = a.Faults.Each(func(f *fault.Fault) {
			if f.Stops(assess.AgentConnected) && !f.Stops(assess.ServerReached) {
				f.Blocks = []string{assess.AgentConnected}
			}
		})
	}
	if lines.Healthy() {
		a.Verdict = v1.Healthy
	}
	if len(lines.About(rulebook.Node))+len(lines.Of(evidence.PlannerWaiting)) > 0 {
		a.Among = flow.ProvisionedStages
	}
	a.Notices, a.Next, a.Values = p.Notices, next, values
	lines.Account(a)
	a.Unexplained = append(a.Unexplained, troubledRows(p.Pods.List(), objects.Pods.List())...)
	return a
}

// troubledRows shows the system pods in a pasted table that do not serve. Those that a finding cites
// are taken off the list again.
func troubledRows(tables ...[]*builtin.Pod) (rows []v1.UnexplainedLine) {
	for _, pod := range slices.Concat(tables...) {
		ofSystem := pod.Namespace == evidence.KubeSystemNamespace || strings.HasPrefix(pod.Namespace, "cattle-") || strings.HasPrefix(pod.Namespace, "calico-")
		ended := pod.Status.Phase == "Succeeded" || pod.DeletionTimestamp != nil || strings.HasPrefix(pod.Name, "helm-operation-")
		if pod.Row != nil && ofSystem && !ended && !pods.Ready(pod) {
			rows = append(rows, v1.UnexplainedLine{Count: 1, Example: pods.Evidence(pod)})
		}
	}
	return rows
}

// nextSteps asks for what usually tells more than the output of these programs did.
func nextSteps(p *assess.Pass, lines text.Lines) []string {
	sources := lo.CoalesceSliceOrEmpty(lines.Sources(), []string{string(evidence.SourceUnknown)})
	return lo.FlatMap(sources, func(source string, _ int) []string { return p.Rules.Source(source).Next })
}

// agentStages are as far as a cluster agent's log gets. Other text has none.
func agentStages(lines text.Lines) []assess.Stage {
	agent := lines.From(evidence.SourceAgent).Where(func(l *text.Line) bool { return l.Reading.Signal != nil && l.Reading.Harmless == "" })
	if len(agent) == 0 {
		return nil
	}
	return assess.ImplyEarlier([]assess.Stage{
		{Name: assess.ServerReached, Unseen: true, Done: len(agent.Of(evidence.AgentDialing)) > 0},
		{Name: assess.TunnelEstablished, Unseen: true, Done: len(agent.Of(evidence.AgentConnected, evidence.EmbeddedFailed))+len(lines.Of(evidence.TunnelAccepted)) > 0},
		{Name: assess.AgentConnected, Unseen: true, Done: lines.SteveUp()},
	})
}
