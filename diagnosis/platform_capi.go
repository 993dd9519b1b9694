package diagnosis

import (
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

var capiCRDs = []string{
	"clusters.cluster.x-k8s.io", "machines.cluster.x-k8s.io", "machinesets.cluster.x-k8s.io",
	"machinedeployments.cluster.x-k8s.io", "machinehealthchecks.cluster.x-k8s.io",
}

// A step is one link of the CAPI chain, before it is known which of its faults gate anything.
type step struct {
	state  v1.StageState
	faults []v1.Finding
}

// checkCAPI follows release → Turtles → CAPIProvider → CRDs and controller → node registration.
func (p *platformPass) checkCAPI(repository []v1.Finding) {
	if p.FeatureOff("rke2") {
		return // no provisioning, and the registration route does not exist
	}
	usesTurtles := p.usesTurtles()
	p.gates.stallsImports = !p.gates.version.before(turtlesEra) && (p.gates.version != 0 || usesTurtles || !p.hasLegacyCAPI())
	name := legacyCAPIRelease
	if usesTurtles {
		name = turtlesRelease
	}
	installing := p.release(name).working
	crds := p.checkCRDs(installing)
	rel := p.checkCAPIRelease(name, usesTurtles, len(crds.faults) > 0)
	var turtles, provider step
	if usesTurtles {
		turtles = p.checkWorkload(v1.TurtlesUnavailable, evidence.TurtlesNamespace, "rancher-turtles-controller-manager", false)
		provider = p.checkProvider(p.release(name).deployed, crds.state == v1.StagePassed)
	}
	controller := p.checkController(usesTurtles, crds.state == v1.StagePassed && !installing)

	if len(rel.faults) > 0 && rel.faults[0].Code != v1.SystemChartStuck { // a pending release blocks by itself
		rel.faults = chain(repository, rel.faults)
	}
	wanted, _ := p.Setting("rancher-turtles-version")
	releaseGates := usesTurtles && !p.gates.version.before(exactTurtlesEra) && (wanted != "" || p.Settings.Get("", "rancher-turtles-version") == nil)
	var shut []v1.Finding
	switch {
	case len(crds.faults) > 0 && crashLooping(turtles.faults): // Turtles cannot start without the CRDs
		shut = chain(firstOf(rel.faults, provider.faults), crds.faults, turtles.faults)
	case len(crds.faults) > 0:
		shut = chain(rel.faults, turtles.faults, provider.faults, crds.faults)
	case releaseGates:
		shut = rel.faults
	}
	registration := p.checkRegistration(shut, len(crds.faults) == 0)
	if len(controller.faults) > 0 {
		p.gates.controller = controller.faults
		if len(provider.faults) > 0 && provider.faults[0].Params["phase"] == "Failed" {
			p.gates.controller = chain(provider.faults, controller.faults)
		}
	}
	p.findings = slices.Concat(p.findings, p.gates.capi, p.gates.controller)

	parent := "ChartRepository"
	for _, link := range []struct {
		name string
		step
	}{{"CAPIRelease", rel}, {"Turtles", turtles}, {"CAPIProvider", provider}, {"CAPICRDs", crds}, {"CAPIController", controller}, {"NodeRegistration", registration}} {
		if link.state != "" {
			// Those that gate were added above, and absorb their copies here.
			p.link(link.name, parent, link.state, asWarnings(link.faults)...)
			parent = link.name
		}
	}
}

func (p *platformPass) hasLegacyCAPI() bool {
	return p.release(legacyCAPIRelease).app != nil || p.Deployments.Get(evidence.LegacyCAPINamespace, "capi-controller-manager") != nil
}

func (p *platformPass) usesTurtles() bool {
	if p.FeatureOff("turtles") || p.gates.version.before(turtlesEra) {
		return false
	}
	return p.gates.version != 0 || !p.hasLegacyCAPI() || p.release(turtlesRelease).app != nil
}

func crashLooping(faults []v1.Finding) bool {
	return len(faults) > 0 && !slices.ContainsFunc(faults[0].Evidence, func(e v1.Evidence) bool {
		code := classify(e.Seen, podErrors)
		return code != "" && code != v1.AgentCrashing
	})
}

func (p *platformPass) checkCRDs(installing bool) step {
	var seen []v1.Evidence
	confidence := absence(p.CRDs.Coverage)
	found := 0
	for _, name := range capiCRDs {
		switch crd := p.CRDs.Get("", name); {
		case crd != nil && crd.Established():
			found++
		case crd != nil:
			seen = append(seen, condition(evidence.CRDs, crd, crd.Status.Conditions.Get("Established")))
		case p.CRDs.Known():
			seen = append(seen, absent(evidence.CRDs, "", name))
		}
	}
	switch {
	case found == len(capiCRDs):
		return step{state: v1.StagePassed}
	case p.CRDs.Extent == evidence.Collected && found == 0 && (p.Machines.Known() || p.CAPIClusters.Known()):
		return step{state: v1.StageUnknown} // CAPI objects exist, so their CRDs were merely left out
	case !p.CRDs.Known() && p.Machines.Extent == evidence.NotInstalled:
		seen = append(seen, absent(evidence.CRDs, "", evidence.Machines.String()))
	}
	logged := p.sightings.of(evidence.CAPIKindMissing).unless(p.sightings.of(evidence.TurtlesWorking))
	if gate := p.lastGateLine(); gate != nil && gate.Signal == evidence.GateAwaitsCRDs && gate.Log.End.Sub(gate.Last) >= settleTime {
		logged = append(logged, gate)
	}
	switch {
	case len(seen) == 0 && len(logged) == 0:
		return step{state: v1.StageUnknown}
	case installing:
		return step{state: v1.StageWaiting}
	case len(seen) == 0:
		return step{v1.StageFailed, one(fromLog(v1.CAPICRDsMissing, v1.Likely, p.values, logged...))}
	}
	return step{v1.StageFailed, one(report(v1.CAPICRDsMissing, confidence, p.values, seen...))}
}

func (p *platformPass) lastGateLine() *evidence.Sighting {
	return p.sightings.from(evidence.SourceServer).of(evidence.GateAwaitsCRDs, evidence.GateAwaitsApp, evidence.GateOpened, evidence.GateRefused).last()
}

func (p *platformPass) checkCAPIRelease(name string, isTurtles, crdsMissing bool) step {
	r := p.release(name)
	wanted, _ := p.Setting("rancher-turtles-version")
	exact := isTurtles && wanted != "" && !p.gates.version.before(exactTurtlesEra)
	switch {
	case r.fault != "":
		return step{v1.StageFailed, p.releaseFault(name)}
	case r.working:
		return step{state: v1.StageWaiting}
	case r.app != nil && exact && r.app.Spec.Chart.Metadata.Version != wanted:
		version := r.app.Spec.Chart.Metadata.Version
		return step{v1.StageFailed, one(report(v1.SystemChartVersionMismatch, v1.Certain, plus(p.values, params{"version": version, "wanted": wanted}),
			field(evidence.Apps, r.app, "spec.chart.metadata.version", version), p.setting("rancher-turtles-version")))}
	case r.deployed:
		return step{state: v1.StagePassed}
	case r.app != nil || !p.Apps.Known() || !exact:
		return step{state: v1.StageUnknown}
	case crdsMissing && !hasCode(p.findings, v1.ChartRepoUnavailable):
		return step{state: v1.StageUnknown} // its absence says no more than the CRDs' does
	}
	return step{v1.StageFailed, one(report(v1.SystemChartMissing, absence(p.Apps.Coverage), plus(p.values, params{"names": name}), absent(evidence.Apps, r.namespace, name)))}
}

func (p *platformPass) checkProvider(releaseDeployed, crdsEstablished bool) step {
	p.needs(evidence.CAPIProviders)
	provider := p.CAPIProviders.Get(evidence.CAPINamespace, "cluster-api")
	switch {
	case provider == nil && p.CAPIProviders.Known() && releaseDeployed && !crdsEstablished:
		return step{v1.StageFailed, one(report(v1.CAPIProviderNotReady, absence(p.CAPIProviders.Coverage), p.values, absent(evidence.CAPIProviders, evidence.CAPINamespace, "cluster-api")))}
	case provider == nil:
		return step{state: v1.StageUnknown}
	case provider.Status.Phase == "Ready":
		return step{state: v1.StagePassed}
	}
	since := provider.CreationTimestamp.Time
	seen := []v1.Evidence{field(evidence.CAPIProviders, provider, "status.phase", provider.Status.Phase)}
	for _, c := range provider.Status.Conditions {
		if since = latest(since, c.Since()); c.False() {
			seen = append(seen, condition(evidence.CAPIProviders, provider, c))
		}
	}
	if provider.Status.Phase != "Failed" && !p.overdue(since, p.Patience) {
		return step{state: v1.StageWaiting}
	}
	phase := provider.Status.Phase
	if phase == "" {
		phase = "Pending"
	}
	return step{v1.StageFailed, one(report(v1.CAPIProviderNotReady, v1.Certain, plus(p.values, params{"phase": phase}), seen...))}
}

func (p *platformPass) checkController(usesTurtles, expected bool) step {
	const name = "capi-controller-manager"
	namespace, other := evidence.LegacyCAPINamespace, evidence.CAPINamespace
	if usesTurtles {
		namespace, other = other, namespace
	}
	// Turtles as a separate chart, or a half-finished migration, puts it in the other place.
	elsewhere := func(namespace string) bool {
		return p.checkWorkload(v1.CAPIControllerDown, namespace, name, false).state == v1.StagePassed
	}
	if elsewhere(other) || elsewhere("capi-system") {
		return step{state: v1.StagePassed}
	}
	result := p.checkWorkload(v1.CAPIControllerDown, namespace, name, expected)
	if logged := p.sightings.of(evidence.CAPIWebhookFailed).where(recent); result.state == v1.StageUnknown && len(logged) > 0 {
		values := plus(p.values, params{"namespace": namespace, "workload": name})
		return step{v1.StageFailed, one(fromLog(v1.CAPIControllerDown, v1.Likely, values, logged...))}
	}
	return result
}

func registrationClosed(confidence v1.Confidence, values params, seen ...v1.Evidence) v1.Finding {
	return withCandidates(report(v1.NodeRegistrationClosed, confidence, values, seen...),
		v1.CAPICRDsMissing, v1.SystemChartStuck, v1.SystemChartVersionMismatch, v1.SystemChartMissing)
}

// checkRegistration compares the prerequisites with the gate itself. The gate is a latch in
// Rancher's memory: once open it stays so, whatever breaks, until Rancher restarts.
func (p *platformPass) checkRegistration(shut []v1.Finding, crdsPresent bool) step {
	var answer evidence.Check
	if probe := p.currentProbe(); probe != nil {
		answer = probe.Registration
	}
	seen := probed("GET /v3/connect/agent", answer)
	logged := p.lastGateLine()
	var closed []v1.Finding
	switch {
	case answer.Outcome == evidence.Failed:
		closed, p.gates.shut = one(registrationClosed(v1.Certain, p.values, seen)), true
	case answer.Outcome == evidence.Passed && len(shut) > 0 && crdsPresent:
		p.findings = append(p.findings, chain(asWarnings(shut), one(report(v1.CAPIGateAtRisk, v1.Likely, p.values, seen)))...)
		return step{state: v1.StagePassed}
	case answer.Outcome == evidence.Passed && len(shut) == 0:
		return step{state: v1.StagePassed}
	case logged != nil && (logged.Signal == evidence.GateRefused && recent(logged) ||
		logged.Signal == evidence.GateAwaitsApp && !p.Apps.Known() && logged.Log.End.Sub(logged.Last) >= settleTime):
		closed = one(registrationClosed(v1.Likely, p.values, cite(logged)))
	}
	if len(closed) > 0 && len(shut) > 0 {
		closed[0].Candidates = nil
	}
	p.gates.capi = chain(shut, closed)
	switch {
	case len(closed) > 0:
		return step{state: v1.StageFailed}
	case len(shut) > 0:
		return step{state: v1.StageNotReached}
	}
	return step{state: v1.StageUnknown}
}
