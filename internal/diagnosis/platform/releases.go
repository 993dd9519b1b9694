package platform

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	catalog "github.com/rancher/rancher-diagnostics/apis/catalog.cattle.io/v1"
	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/pods"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

const (
	turtlesRelease    = "rancher-turtles"
	legacyCAPIRelease = "rancher-provisioning-capi"
	webhookRelease    = "rancher-webhook"
	proxyRelease      = "remotedialer-proxy"

	// releasePatience is twice the timeout that Rancher gives Helm.
	releasePatience = 10 * time.Minute
)

// systemReleases are those that Rancher installs by itself, the ones that gate most first.
var systemReleases = []release{
	{namespace: evidence.TurtlesNamespace, name: turtlesRelease, part: capiPart},
	{namespace: evidence.LegacyCAPINamespace, name: legacyCAPIRelease, part: capiPart},
	{namespace: evidence.SystemNamespace, name: webhookRelease, part: "Webhook"},
	{namespace: evidence.SystemNamespace, name: proxyRelease, part: "Aggregation"},
	{namespace: evidence.FleetNamespace, name: "fleet-crd", part: "Fleet"},
	{namespace: evidence.FleetNamespace, name: "fleet", part: "Fleet"},
	{namespace: evidence.SystemNamespace, name: "system-upgrade-controller"},
	{namespace: evidence.SystemNamespace, name: "rancher-eks-operator-crd"},
	{namespace: evidence.SystemNamespace, name: "rancher-eks-operator"},
	{namespace: evidence.SystemNamespace, name: "rancher-aks-operator-crd"},
	{namespace: evidence.SystemNamespace, name: "rancher-aks-operator"},
	{namespace: evidence.SystemNamespace, name: "rancher-gke-operator-crd"},
	{namespace: evidence.SystemNamespace, name: "rancher-gke-operator"},
}

type release struct {
	namespace, name string
	// part is the component that it brings, if registration depends on one.
	part     string
	app      *catalog.App
	deployed bool
	// working says that a live pod is on it, or that it is too early to tell.
	working bool
	// fault is SystemChartStuck or SystemChartFailing, if either.
	fault      v1.Code
	confidence v1.Confidence
	seen       []v1.Evidence
	pod        string
	// logged is that fault as the log of the pod shows it, which may name its case.
	logged fault.Fault
}

func (r *release) fail(code v1.Code, confidence v1.Confidence, seen ...v1.Evidence) {
	r.fault, r.confidence, r.seen = code, confidence, append(r.seen, seen...)
}

func (p *platformPass) release(name string) release {
	return p.releases[slices.IndexFunc(p.releases, func(r release) bool { return r.name == name })]
}

func (p *platformPass) judgeReleases() []release {
	p.Needs(evidence.Operations, evidence.Pods)
	releases := slices.Clone(systemReleases)
	for i := range releases {
		r := &releases[i]
		r.app = p.Apps.Get(r.namespace, r.name)
		p.judgeFromObjects(r)
		if r.app == nil && r.fault == "" && !r.working && p.Apps.Extent != evidence.Complete {
			p.judgeFromLogs(r)
		}
		own := p.lines.Where(func(l *text.Line) bool { return r.pod != "" && l.Log.Pod == r.pod && l.Reading.Code() == r.fault })
		if logged := own.Faults(p.Rules, p.values).Where(func(f fault.Fault) bool { return f.Case != "" }); len(logged) > 0 {
			r.logged = logged[0]
		}
	}
	return releases
}

func (p *platformPass) judgeFromObjects(r *release) {
	operations := p.Operations.Linked(evidence.Key(r.namespace, r.name))
	slices.SortStableFunc(operations, func(a, b *catalog.Operation) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	state, changed := "", time.Time{}
	if r.app != nil {
		state, changed = r.app.State(), fault.Latest(r.app.Spec.Info.LastDeployed.Time(), r.app.CreationTimestamp.Time)
		r.deployed = state == "deployed"
	}
	if r.deployed {
		r.working = p.livePod(operations, false) != nil
		return
	}
	if r.app != nil {
		r.seen = []v1.Evidence{fault.Field(evidence.Apps, r.app, "status.summary.state", strings.TrimSuffix(state+": "+r.app.Spec.Info.Description, ": "))}
	}
	if len(operations) > 0 {
		r.pod = operations[0].Status.PodName
	}
	pending := strings.HasPrefix(state, "pending")
	pod := p.livePod(operations, pending)
	switch {
	case pod != nil && !p.Overdue(pod.CreationTimestamp.Time, releasePatience):
		r.working = true
	case pod != nil:
		r.pod = pod.Name
		r.fail(v1.SystemChartFailing, v1.Likely, pods.Evidence(pod))
	case pending && p.Pods.Extent == evidence.Complete && p.Overdue(changed, assess.SettleTime):
		r.fail(v1.SystemChartStuck, v1.Certain)
	case pending && p.Overdue(changed, releasePatience):
		r.fail(v1.SystemChartStuck, v1.Likely)
	case pending:
		r.working = true
	case state == "failed":
		r.fail(v1.SystemChartFailing, v1.Certain)
	case r.app == nil && len(operations) > 0 && p.Apps.Known():
		if stalled := operations[0].Status.Conditions.Get("Stalled"); stalled.True() {
			r.fail(v1.SystemChartFailing, fault.Absence(p.Apps.Coverage), fault.Condition(evidence.Operations, operations[0], stalled), fault.Absent(evidence.Apps, r.namespace, r.name))
		}
	}
}

// livePod finds the newest pod that still works on a release. No label names a pod's release, so
// without its Operation any live helm pod that no other Operation claims may be the one.
func (p *platformPass) livePod(operations []*catalog.Operation, guess bool) *builtin.Pod {
	for _, operation := range operations {
		if pod := p.Pods.Get(cmp.Or(operation.Status.PodNamespace, evidence.SystemNamespace), operation.Status.PodName); helmRunning(pod) {
			return pod
		}
	}
	if !guess || len(operations) > 0 {
		return nil
	}
	for _, pod := range p.Pods.Linked(evidence.SystemNamespace) {
		claimed := func(o *catalog.Operation) bool { return o.Status.PodName == pod.Name }
		if strings.HasPrefix(pod.Name, "helm-operation-") && helmRunning(pod) &&
			!p.Overdue(pod.CreationTimestamp.Time, releasePatience) && !slices.ContainsFunc(p.Operations.List(), claimed) {
			return pod
		}
	}
	return nil
}

// helmRunning goes by the helm container, since the proxy beside it outlives it.
func helmRunning(pod *builtin.Pod) bool {
	if pod == nil || pod.Status.Phase == "Succeeded" || pod.Status.Phase == "Failed" || pod.Status.Phase == "Unknown" {
		return false
	}
	return !slices.ContainsFunc(pod.Status.Containers, func(c builtin.ContainerStatus) bool {
		return c.Name != "proxy" && c.State.Terminated != nil
	})
}

// judgeFromLogs reconstructs a release's state from the logs of its helm-operation pods.
func (p *platformPass) judgeFromLogs(r *release) {
	about := p.lines.Keyed(evidence.Key(r.namespace, r.name))
	succeeded := about.Of(evidence.HelmSucceeded)
	// Logs of separate pods carry no times. A success counts as the last word unless their ages say otherwise.
	current := func(s *text.Line) bool {
		return !slices.ContainsFunc(succeeded, func(success *text.Line) bool { return !p.helmLater(s, success) })
	}
	r.deployed = len(succeeded) > 0
	lastLine := map[*evidence.Log]int{}
	for _, l := range about {
		lastLine[l.Log] = max(lastLine[l.Log], l.Line)
	}
	for _, started := range about.Of(evidence.HelmStarted).Where(current) {
		pod := p.Pods.Get(evidence.SystemNamespace, started.Log.Pod)
		switch {
		case lastLine[started.Log] > started.Line: // it has an outcome
		case helmRunning(pod):
			r.working = true
		case pod != nil && pod.Status.Phase != "Succeeded":
			r.fail(v1.SystemChartStuck, v1.Likely, pods.Evidence(pod), started.Cite())
		case pod == nil && r.name == turtlesRelease:
			p.suspect(r, v1.SystemChartStuck, started.Cite())
		}
	}
	if busy := about.Of(evidence.HelmBusy).Where(current); len(busy) > 0 {
		r.fail(v1.SystemChartStuck, busy.Doubting(v1.Likely), busy[0].Cite())
	}
	failed := about.Of(evidence.HelmFailed).Where(current)
	if !r.deployed {
		failed = append(failed, p.lines.From(evidence.SourceServer).Of(evidence.ChartInstallFailed).Keyed(r.name).Standing()...)
	}
	if r.fault == "" && len(failed) > 0 {
		r.pod = failed[0].Log.Pod
		r.fail(v1.SystemChartFailing, failed.Doubting(v1.Likely), failed[0].Cite())
	}
	if r.working {
		r.fault = ""
	}
	r.deployed = r.deployed && r.fault == ""
}

// suspect gives a release a possible fault, if some line shows what would follow from it for provisioning.
func (p *platformPass) suspect(r *release, code v1.Code, seen v1.Evidence) {
	follows := func(l *text.Line) bool {
		return p.Rules.Explains(code, l.Reading.Code()) && l.Reading.Rule.Blocks.Has(assess.NodesSynced)
	}
	if slices.ContainsFunc(p.lines.About(rulebook.Platform), follows) {
		r.fail(code, v1.Possible, seen)
	}
}

func (p *platformPass) helmLater(a, b *text.Line) bool {
	podA, podB := p.Pods.Get(evidence.SystemNamespace, a.Log.Pod), p.Pods.Get(evidence.SystemNamespace, b.Log.Pod)
	if a.Log != b.Log && podA != nil && podB != nil {
		// Pods that raced start minutes apart; a later upgrade comes much later.
		return podA.CreationTimestamp.Sub(podB.CreationTimestamp.Time) > 3*releasePatience
	}
	return a.After(b.Sighting)
}

// releaseFault folds every release that shares the named one's fault into one finding.
func (p *platformPass) releaseFault(name string) fault.List {
	own := p.release(name)
	if own.fault == "" {
		return nil
	}
	var names []string
	var items []fault.Params
	var seen []v1.Evidence
	for _, r := range p.releases {
		if r.fault == own.fault && r.logged.Case == own.logged.Case {
			names, seen = append(names, r.name), append(seen, r.seen...)
			items = append(items, fault.Params{"release": r.name, "namespace": r.namespace, "pod": r.pod})
		}
	}
	values := fault.Plus(p.values, own.logged.Values, fault.Params{"names": strings.Join(names, ", ")})
	return fault.One(fault.New(own.fault, own.confidence, values, seen...).As(own.logged.Case).ForEach(items).Affecting(names)).About(cmp.Or(own.part, name))
}

func (p *platformPass) checkRepository() fault.List {
	p.Needs(evidence.ClusterRepos)
	var faults fault.List
	repo := p.ClusterRepos.Get("", "rancher-charts")
	if repo != nil && repo.Status.Conditions.Get("Downloaded").False() {
		seen := fault.Condition(evidence.ClusterRepos, repo, repo.Status.Conditions.Get("Downloaded"))
		faults = fault.One(fault.New(v1.ChartRepoUnavailable, v1.Certain, p.values, seen))
	}
	faults = slices.Concat(faults, p.takeLogged(v1.ChartRepoUnavailable))
	// By itself it stops nothing: what is installed keeps working.
	p.link("ChartRepository", "", seenAs(repo != nil && repo.Status.Conditions.Get("Downloaded").True()), faults.AsWarnings()...)
	return faults
}
