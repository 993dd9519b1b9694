// Package change foretells what a new address, CA, certificate or TLS mode does to each cluster.
package change

import (
	"slices"
	"strconv"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/flow"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Decision is a forecast in ids: no message in it has text yet.
type Decision struct {
	v1.Forecast
	// StepNames are in order, and Values are for their words.
	StepNames []string
	Values    fault.Params
}

type foresight struct {
	*assess.Pass
	evidence.Proposal
}

// Decide judges the change as if it were made all at once. Its steps are the way to do better.
func Decide(p *assess.Pass, proposal evidence.Proposal) Decision {
	f, d := foresight{p, proposal}, Decision{}
	d.Clusters = []v1.ClusterForecast{}
	var offline, missed []string
	awaited := "metadata.name!=local" // a field selector
	for _, cluster := range p.Fleet() {
		outcome, reason := f.outcomeOf(cluster)
		forecast := v1.ClusterForecast{Name: cluster.Name, DisplayName: cluster.Spec.DisplayName, Outcome: outcome, ReasonID: "forecast." + reason}
		if f.reachesAgents() {
			for _, machine := range p.UnreachedMachines(cluster) {
				forecast.MissedNodes = append(forecast.MissedNodes, machine.Name)
			}
		}
		if !connected(cluster) {
			if awaited += ",metadata.name!=" + cluster.Name; hasAgent(cluster) {
				offline = append(offline, cluster.Name)
			}
		}
		d.Clusters, missed = append(d.Clusters, forecast), append(missed, forecast.MissedNodes...)
	}
	slices.SortStableFunc(d.Clusters, func(a, b v1.ClusterForecast) int {
		return slices.Index(v1.Outcomes(), a.Outcome) - slices.Index(v1.Outcomes(), b.Outcome)
	})
	present := p.ProbeTarget().URL
	d.Values = fault.Plus(fault.ServerParams(f.URL), fault.Params{
		"oldServer": present, "urlPatch": `{"value":` + strconv.Quote(f.URL) + "}", "names": fault.Few(offline), "missedNodes": fault.Few(missed), "awaited": awaited,
	})
	d.Checks, d.StepNames, d.Notices = f.checks(present), f.steps(), f.notices()
	return d
}

func connected(cluster *management.Cluster) bool {
	return cluster.Status.Conditions.Get("Connected").True()
}

func hasAgent(cluster *management.Cluster) bool {
	return connected(cluster) || cluster.Status.Conditions.Get("AgentDeployed").True() || cluster.Status.Conditions.Get("Waiting").True()
}

func passed(c evidence.Check) bool { return c.Outcome == evidence.Passed }
func failed(c evidence.Check) bool { return c.Outcome == evidence.Failed }

// outdatesChecksum holds if agents have one, and it will differ.
func (f foresight) outdatesChecksum() bool { return f.NewCA && f.HadCA }

// reachesAgents holds if every agent has to be told.
func (f foresight) reachesAgents() bool { return f.NewCA || f.NewURL }

// A running cluster agent trusts the CA that it started with, and its image's roots.
func (f foresight) runningAgentsDistrust() bool {
	return f.NewChain && failed(f.ByOldCA) && failed(f.ByPublicCA)
}

// flaw is why an agent that is deployed after the change would fail, if it would.
func (f foresight) flaw(strict bool) string {
	switch {
	case strict && !f.HasCA:
		return "strictWithoutCA"
	case failed(f.CoversNew):
		return "nameNotCovered"
	case failed(f.ByNewCA) && (strict || failed(f.ByPublicCA)):
		return "caDoesNotVerify"
	}
	return ""
}

// needsChain holds if the outcome rests on a certificate that was not seen.
func (f foresight) needsChain() bool {
	return f.CoversNew.Outcome == evidence.Undecided && (f.NewURL || !f.KeepsCA)
}

func (f foresight) outcomeOf(cluster *management.Cluster) (v1.Outcome, string) {
	twin := f.Twin(cluster.Name)
	kind, strict := assess.FlowOf(cluster, twin), f.Strict
	override, overridden := f.AgentVariable(cluster, "STRICT_VERIFY")
	if overridden {
		strict = override == "true"
	}
	becomesStrict, check := f.NewMode && strict && !overridden, cluster.Status.Conditions.Get("AgentTlsStrictCheck")
	switch flaw := f.flaw(strict); {
	case kind == v1.FlowUnsupported:
		return v1.OutcomeUnknown, "unsupported"
	case !hasAgent(cluster) && f.reachesAgents():
		return v1.NeedsRedeploy, "notRegistered"
	case !hasAgent(cluster):
		return v1.Unaffected, "noAgent"
	case f.runningAgentsDistrust():
		return v1.LosesContact, "untrusted"
	case f.NewURL && (f.OldURLGone || f.NewChain && failed(f.CoversOld)):
		return v1.LosesContact, "oldNameGone"
	case flaw != "" && (f.reachesAgents() || f.NewChain || becomesStrict):
		return v1.LosesContact, flaw
	case becomesStrict && check.False() && !f.NewCA && !f.NewChain:
		return v1.LosesContact, "strictCheckFails"
	case f.needsChain(), becomesStrict && !passed(f.ByNewCA) && !check.True():
		return v1.OutcomeUnknown, "needsChain"
	case flow.Provisioned(kind):
		return f.outcomeOfProvisioned(cluster)
	case f.outdatesChecksum() && !connected(cluster):
		return v1.LosesContact, "offline"
	case f.outdatesChecksum():
		return v1.NeedsRedeploy, "oldChecksum"
	case f.NewURL:
		return v1.NeedsRedeploy, "staysOnOldName"
	}
	return v1.Unaffected, "keepsWorking"
}

func (f foresight) outcomeOfProvisioned(cluster *management.Cluster) (v1.Outcome, string) {
	controlPlanes := f.ControlPlanes.Linked(cluster.Name)
	switch {
	// A system agent that was given a CA trusts nothing else.
	case f.NewChain && f.HadCA && failed(f.ByOldCA):
		return v1.NeedsRedeploy, "systemAgentsDistrust"
	case !f.reachesAgents() && !f.NewMode:
		return v1.Unaffected, "keepsWorking"
	case len(controlPlanes) == 0:
		return v1.OutcomeUnknown, "noControlPlane"
	}
	controlPlane := controlPlanes[0]
	switch pause, _ := f.Pause(controlPlane.Namespace, controlPlane.Name); {
	case f.reachesAgents() && pause != nil:
		return v1.NeedsRedeploy, "paused"
	case f.reachesAgents() && !controlPlane.Status.Conditions.Get("SystemUpgradeControllerReady").True():
		return v1.NeedsRedeploy, "noUpgradeController"
	}
	return v1.MendsItself, "planner"
}
