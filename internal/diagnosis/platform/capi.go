package platform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

var capiCRDs = []string{
	"clusters.cluster.x-k8s.io", "machines.cluster.x-k8s.io", "machinesets.cluster.x-k8s.io",
	"machinedeployments.cluster.x-k8s.io", "machinehealthchecks.cluster.x-k8s.io",
}

const capiPart = "CAPI"

// A check is the result for one link of the CAPI chain, before it is known which of its faults gate anything.
type check struct {
	state  v1.StageState
	faults fault.List
}

func failed(faults ...fault.Fault) check { return check{v1.StageFailed, faults} }

var passed, waiting, unknown = check{state: v1.StagePassed}, check{state: v1.StageWaiting}, check{state: v1.StageUnknown}

// checkCAPI follows release → Turtles → CAPIProvider → CRDs and controller → node registration.
func (p *platformPass) checkCAPI(repository fault.List) {
	if p.FeatureOff("rke2") {
		return // no provisioning, and the registration route does not exist
	}
	usesTurtles := p.usesTurtles()
	p.shared.StallsImports = !p.shared.Version.Before(assess.TurtlesEra) && (p.shared.Version != 0 || usesTurtles || !p.hasLegacyCAPI())
	name := lo.Ternary(usesTurtles, turtlesRelease, legacyCAPIRelease)
	installing := p.release(name).working
	crds := p.checkCRDs(installing)
	rel := p.checkCAPIRelease(name, usesTurtles, len(crds.faults) > 0 && len(repository) == 0)
	var turtles, provider check
	if usesTurtles {
		turtles = p.checkWorkload(v1.TurtlesUnavailable, evidence.TurtlesNamespace, "rancher-turtles-controller-manager", false)
		provider = p.checkProvider(p.release(name).deployed, crds.state == v1.StagePassed)
	}
	controller := p.checkController(usesTurtles, crds.state == v1.StagePassed && !installing)

	rel.faults = slices.Concat(p.explaining(repository, fault.FirstOf(rel.faults, crds.faults)), rel.faults)
	p.shared.NoCRDs = len(crds.faults) > 0
	wanted, _ := p.Setting("rancher-turtles-version")
	releaseGates := usesTurtles && !p.shared.Version.Before(assess.ExactTurtlesEra) && (wanted != "" || p.Settings.Get("", "rancher-turtles-version") == nil)
	var shut fault.List
	switch {
	case len(crds.faults) > 0 && len(turtles.faults) > 0 && turtles.faults[0].Clues == nil: // Turtles cannot start without the CRDs
		shut = slices.Concat(fault.FirstOf(rel.faults, provider.faults), crds.faults, turtles.faults)
	case len(crds.faults) > 0:
		shut = slices.Concat(rel.faults, turtles.faults, provider.faults, crds.faults)
	case releaseGates:
		shut = rel.faults
	}
	registration := p.checkRegistration(shut, len(crds.faults) == 0)
	if len(controller.faults) > 0 {
		p.shared.Controller = controller.faults
		if len(provider.faults) > 0 && provider.faults[0].Values["phase"] == "Failed" {
			p.shared.Controller = slices.Concat(provider.faults, controller.faults)
		}
	}
	p.shared.CAPI, p.shared.Controller = p.shared.CAPI.About(capiPart), p.shared.Controller.About(capiPart)
	p.faults = slices.Concat(p.faults, p.shared.CAPI, p.shared.Controller)

	parent := "ChartRepository"
	for _, link := range []struct {
		name string
		check
	}{{"CAPIRelease", rel}, {"Turtles", turtles}, {"CAPIProvider", provider}, {"CAPICRDs", crds}, {"CAPIController", controller}, {"NodeRegistration", registration}} {
		if link.state != "" {
			// Those that gate were added above, and absorb their copies here.
			p.link(link.name, parent, link.state, link.faults.AsWarnings().About(capiPart)...)
			parent = link.name
		}
	}
}

func (p *platformPass) hasLegacyCAPI() bool {
	return p.release(legacyCAPIRelease).app != nil || p.Deployments.Get(evidence.LegacyCAPINamespace, "capi-controller-manager") != nil
}

func (p *platformPass) usesTurtles() bool {
	if p.FeatureOff("turtles") || p.shared.Version.Before(assess.TurtlesEra) {
		return false
	}
	return p.shared.Version != 0 || !p.hasLegacyCAPI() || p.release(turtlesRelease).app != nil
}

func (p *platformPass) checkCRDs(installing bool) check {
	logged := p.takeLogged(v1.CAPICRDsMissing)
	var seen []v1.Evidence
	confidence := fault.Absence(p.CRDs.Coverage)
	found := 0
	for _, name := range capiCRDs {
		switch crd := p.CRDs.Get("", name); {
		case crd != nil && crd.Established():
			found++
		case crd != nil:
			seen = append(seen, fault.Condition(evidence.CRDs, crd, crd.Status.Conditions.Get("Established")))
		case p.CRDs.Known():
			seen = append(seen, fault.Absent(evidence.CRDs, "", name))
		}
	}
	switch {
	case found == len(capiCRDs):
		return passed
	case p.CRDs.Extent == evidence.Collected && found == 0 && (p.Machines.Known() || p.CAPIClusters.Known()):
		return unknown // CAPI objects exist, so their CRDs were merely left out
	case p.CRDs.Extent == evidence.Collected && found == 0 && len(logged) == 0 && !p.showsRancher():
		return unknown
	case !p.CRDs.Known() && p.Machines.Extent == evidence.NotInstalled:
		seen = append(seen, fault.Absent(evidence.CRDs, "", evidence.Machines.String()))
	}
	if gate := p.lastGateLine(); gate != nil && gate.Signal == evidence.GateAwaitsCRDs && hasSettled(gate) {
		logged = append(logged, text.Lines{gate}.Showing(fault.New(v1.CAPICRDsMissing, v1.Likely, p.values), nil))
	}
	switch {
	case len(seen) == 0 && len(logged) == 0:
		return unknown
	case installing:
		return waiting
	case len(seen) == 0:
		return check{v1.StageFailed, logged}
	}
	return failed(fault.New(v1.CAPICRDsMissing, confidence, p.values, seen...))
}

// showsRancher tells the files of Rancher's own cluster from those of any other, which needs no CAPI.
func (p *platformPass) showsRancher() bool {
	ofRancher := func(crd *builtin.CustomResourceDefinition) bool {
		return strings.HasSuffix(crd.Name, ".management.cattle.io")
	}
	return p.Settings.Known() || p.Clusters.Known() || p.Apps.Known() || p.deployment() != nil || slices.ContainsFunc(p.CRDs.List(), ofRancher)
}

// MeetsGate reports whether some program was refused, or failed, for want of CAPI.
func (s *Shared) MeetsGate(lines text.Lines) bool {
	return slices.ContainsFunc(lines, func(l *text.Line) bool {
		return l.Signal == evidence.ConnectionInfoDenied || s.CAPI.Has(l.Reading.Code())
	})
}

// hasSettled allows for the minutes in which a sound Rancher installs Fleet, its webhook and then CAPI.
func hasSettled(l *text.Line) bool { return l.Until.Sub(l.Last) >= text.QuietFor }

func (p *platformPass) lastGateLine() *text.Line {
	return p.lines.From(evidence.SourceServer).Of(evidence.GateAwaitsCRDs, evidence.GateAwaitsApp, evidence.GateOpened, evidence.GateRefused).Latest()
}

func (p *platformPass) checkCAPIRelease(name string, isTurtles, saysNothingNew bool) check {
	r := p.release(name)
	wanted, _ := p.Setting("rancher-turtles-version")
	exact := isTurtles && wanted != "" && !p.shared.Version.Before(assess.ExactTurtlesEra)
	switch {
	case r.fault != "":
		return check{v1.StageFailed, p.releaseFault(name)}
	case r.working:
		return waiting
	case r.app != nil && exact && r.app.Spec.Chart.Metadata.Version != wanted:
		version := r.app.Spec.Chart.Metadata.Version
		return failed(fault.New(v1.SystemChartVersionMismatch, v1.Certain, fault.Plus(p.values, fault.Params{"version": version, "wanted": wanted}),
			fault.Field(evidence.Apps, r.app, "spec.chart.metadata.version", version), p.ShowSetting("rancher-turtles-version")))
	case r.deployed:
		return passed
	case r.app != nil || !p.Apps.Known() || !exact, saysNothingNew: // its absence may say no more than the CRDs' does
		return unknown
	}
	return failed(fault.New(v1.SystemChartMissing, fault.Absence(p.Apps.Coverage), fault.Plus(p.values, fault.Params{"names": name}), fault.Absent(evidence.Apps, r.namespace, name)))
}

func (p *platformPass) checkProvider(releaseDeployed, crdsEstablished bool) check {
	p.Needs(evidence.CAPIProviders)
	provider := p.CAPIProviders.Get(evidence.CAPINamespace, "cluster-api")
	switch {
	case provider == nil && p.CAPIProviders.Known() && releaseDeployed && !crdsEstablished:
		return failed(fault.New(v1.CAPIProviderNotReady, fault.Absence(p.CAPIProviders.Coverage), p.values, fault.Absent(evidence.CAPIProviders, evidence.CAPINamespace, "cluster-api")))
	case provider == nil:
		return unknown
	case provider.Status.Phase == "Ready":
		return passed
	}
	since := provider.CreationTimestamp.Time
	seen := []v1.Evidence{fault.Field(evidence.CAPIProviders, provider, "status.phase", provider.Status.Phase)}
	for _, c := range provider.Status.Conditions {
		if since = fault.Latest(since, c.Since()); c.False() {
			seen = append(seen, fault.Condition(evidence.CAPIProviders, provider, c))
		}
	}
	if provider.Status.Phase != "Failed" && !p.Overdue(since, p.Patience) {
		return waiting
	}
	return failed(fault.New(v1.CAPIProviderNotReady, v1.Certain, fault.Plus(p.values, fault.Params{"phase": cmp.Or(provider.Status.Phase, "Pending")}), seen...))
}

func (p *platformPass) checkController(usesTurtles, expected bool) check {
	const name = "capi-controller-manager"
	logged := p.takeLogged(v1.CAPIControllerDown)
	namespace, other := evidence.LegacyCAPINamespace, evidence.CAPINamespace
	if usesTurtles {
		namespace, other = other, namespace
	}
	// Turtles as a separate chart, or a half-finished migration, puts it in the other place.
	elsewhere := func(namespace string) bool {
		return p.checkWorkload(v1.CAPIControllerDown, namespace, name, false).state == v1.StagePassed
	}
	if elsewhere(other) || elsewhere(evidence.UpstreamCAPINamespace) {
		return passed
	}
	result := p.checkWorkload(v1.CAPIControllerDown, namespace, name, expected)
	if result.state == v1.StageUnknown && len(logged) > 0 {
		return check{v1.StageFailed, logged}
	}
	return result
}

// checkRegistration compares the prerequisites with the gate itself. The gate is a latch in
// Rancher's memory: once open it stays so, whatever breaks, until Rancher restarts.
func (p *platformPass) checkRegistration(shut fault.List, crdsPresent bool) check {
	var answer evidence.Check
	if probe := p.currentProbe(); probe != nil {
		answer = probe.Registration
	}
	seen := fault.Probed("GET /v3/connect/agent", answer)
	logged := p.lastGateLine()
	var closed fault.List
	switch {
	case answer.Outcome == evidence.Failed:
		closed, p.shared.Shut = fault.One(fault.New(v1.NodeRegistrationClosed, v1.Certain, p.values, seen)), true
	case answer.Outcome == evidence.Passed && len(shut) > 0 && crdsPresent:
		p.faults = append(p.faults, slices.Concat(shut.AsWarnings(), fault.One(fault.New(v1.CAPIGateAtRisk, v1.Likely, p.values, seen)))...)
		return passed
	case answer.Outcome == evidence.Passed && len(shut) == 0:
		return passed
	case logged != nil && (logged.Signal == evidence.GateRefused && logged.Recent ||
		logged.Signal == evidence.GateAwaitsApp && !p.Apps.Known() && hasSettled(logged)):
		closed = fault.One(fault.New(v1.NodeRegistrationClosed, v1.Likely, p.values, logged.Cite()))
	}
	p.shared.CAPI = slices.Concat(shut, closed)
	switch {
	case len(closed) > 0:
		return check{state: v1.StageFailed}
	case len(shut) > 0:
		return check{state: v1.StageNotReached}
	}
	return unknown
}
