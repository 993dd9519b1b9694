// Package platform diagnoses Rancher itself: can it register clusters and nodes?
package platform

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/past"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Shared is all that a downstream cluster's diagnosis takes from the platform. It quotes nothing
// that changes while a fault lasts, since every change recomputes the fleet.
type Shared struct {
	Target               evidence.ProbeTarget
	AgentImage, Registry string
	// Deployment is the name of Rancher's own, in a Helm install.
	Deployment                string
	Version                   assess.Minor
	Strict, NoCA, RotationOff bool

	// Stale says that Rancher is not keeping its objects current. Down says why, once that is no
	// mere restart, and Leaderless that its replicas serve all the same.
	Stale, Leaderless bool
	Down              fault.List
	// AgentsConnected says that some agent is. Clues are what the probes and the settings say about candidates.
	AgentsConnected bool
	Clues           []string
	// Doubles are the ids of entries for one and the same cluster, and Itself those for the local one.
	Doubles, Itself []string

	Unset, Loopback, StrictWithoutCA fault.List
	// WayIn is what probes found that would stop any agent; Websocket would stop only tunnels.
	WayIn, Websocket fault.List
	// CAPI is the chain that keeps Rancher from provisioning. Shut says that a probe confirmed it,
	// and StallsImports that this version also holds back node sync.
	CAPI                        fault.List
	Shut, StallsImports, NoCRDs bool
	Controller, Webhook         fault.List
	Outages                     []past.Outage
	Notices                     []v1.Message
}

// Platform is the decision about Rancher itself.
type Platform struct {
	assess.Decision
	// Faults and Links are what it rests on, for the diagnoses that take some of them over.
	Faults fault.List
	Links  []assess.Stage
	// Gates is all that a downstream cluster takes from it. While they stay equal, none changes with the platform.
	Gates                 Shared
	Local                 *management.Cluster
	Version, Installation string
	Incidents             []v1.Incident
	Changes               []v1.Change
	// Expires is when time alone may change the answer; zero for never.
	Expires time.Time
}

type platformPass struct {
	*assess.Pass
	shared Shared
	values fault.Params
	lines  text.Lines
	// logged holds the faults that lines show, until a check weighs them against the objects.
	logged   fault.List
	releases []release
	links    []assess.Stage
	faults   fault.List
}

// Decide judges the platform. The notices are those about the input.
func Decide(pass *assess.Pass, lines text.Lines, notices ...v1.Message) *Platform {
	p := &platformPass{Pass: pass, lines: lines}
	rancherVersion, _ := p.Setting("server-version")
	deployment := p.deployment()
	installation := p.installation(deployment)
	if deployment != nil {
		p.shared.Deployment = deployment.Name
	}
	p.shared.Version = assess.MinorOf(rancherVersion)
	p.shared.Target = p.ProbeTarget()
	shellImage, _ := p.Setting("shell-image")
	p.values = fault.Plus(fault.ServerParams(p.shared.Target.URL), fault.Params{
		"docker": fault.Flag(installation == "Docker"), "helm": fault.Flag(installation == "Helm"),
		rulebook.Minor: p.shared.Version.String(), "rancher": p.shared.Deployment, "shellImage": shellImage, "turtlesOff": fault.Flag(p.FeatureOff("turtles") && !p.shared.Version.Before(assess.ExactTurtlesEra)),
	})
	if p.shared.Version.Before(assess.OldestSupported) {
		p.Note("oldVersion", fault.Params{"version": rancherVersion})
	}
	p.Needs(evidence.Settings, evidence.CRDs, evidence.Apps)
	p.shared.Notices = p.Gaps()

	p.logged = lines.About(rulebook.Platform).Faults(p.Rules, p.values)

	restarts := slices.Concat(p.restarts(), p.takeLogged(v1.LocalClusterRestarting))
	p.values["restarting"] = fault.Flag(len(restarts) > 0)

	// In the order in which to repair them.
	p.faults = p.takeLogged(v1.HostKernelModulesMissing)
	p.checkRancher(deployment)
	p.checkSettings()
	p.checkWayIn(deployment)
	p.releases = p.judgeReleases()
	repository := p.checkRepository()
	p.checkCAPI(repository)
	p.checkComponents(repository)
	p.faults = append(p.faults, restarts...)
	incidents := p.checkIncidents()
	p.checkCaughtUp()
	p.checkFleetOfClusters()
	p.findDoubles(deployment)
	p.faults = slices.Concat(p.faults, p.logged, lines.ImportResync())

	for _, run := range []*fault.List{&p.shared.CAPI, &p.shared.Controller, &p.shared.Webhook} {
		*run = ForOwners(p.Rules.Book, *run).Each(withoutPods)
	}
	decided := &Platform{
		Faults: p.faults, Links: p.links, Gates: p.shared, Local: p.Clusters.Get("", evidence.LocalClusterID),
		Version: rancherVersion, Installation: installation, Incidents: incidents, Changes: past.Changes(pass),
	}
	a := p.assess(decided.Local)
	a.Notice(notices...)
	decided.Decision, decided.Expires = a.Decide(p.Rules.Book), pass.Expires
	return decided
}

// takeLogged hands a check the faults of one code that lines show, for it to emit.
func (p *platformPass) takeLogged(code v1.Code) (taken fault.List) {
	taken, p.logged = lo.FilterReject(p.logged, func(f fault.Fault, _ int) bool { return f.Code == code })
	return taken
}

// proofsOfHealth are the stages that must have been seen for the platform to be Healthy.
var proofsOfHealth = []string{"Settings", "CAPICRDs", "Webhook"}

// link records one stage of the platform's tree, and the faults found there.
func (p *platformPass) link(name, dependsOn string, state v1.StageState, faults ...fault.Fault) {
	if slices.ContainsFunc(faults, func(f fault.Fault) bool { return f.Confidence != v1.Possible }) {
		state = v1.StageFailed
	} else if len(faults) > 0 {
		state = v1.StageUnknown
	}
	p.links = append(p.links, assess.Stage{Name: name, DependsOn: dependsOn, State: state, Needed: slices.Contains(proofsOfHealth, name)})
	p.faults = append(p.faults, faults...)
}

func seenAs(known bool) v1.StageState { return lo.Ternary(known, v1.StagePassed, v1.StageUnknown) }

func (p *platformPass) assess(local *management.Cluster) *assess.Assessment {
	a := p.Walk(p.links)
	a.Faults, a.ErrorsBlock, a.Suppress, a.NotBefore = p.faults, true, p.Suppress, time.Unix(1, 0)
	if local != nil {
		a.Suppress, a.NotBefore = p.Suppressed(p.Suppress, local), fault.Latest(a.NotBefore, local.CreationTimestamp.Time)
	}
	a.Notices = assess.AppendNotice(p.RuleProblems(), p.Gaps()...)
	p.lines.Where(Concerns).Account(a)
	return a
}

// Concerns reports whether a line belongs in the platform's diagnosis.
func Concerns(l *text.Line) bool {
	return l.Kind == rulebook.Platform
}

// ForOwners copies faults for a ClusterDiagnostic, whose readers may see neither Rancher's logs nor
// other clusters' names.
func ForOwners(book *rulebook.Book, faults fault.List) fault.List {
	return faults.Where(func(f fault.Fault) bool { return !book.Rule(f.Code).NamesClusters }).Each(func(f *fault.Fault) {
		if !f.LastSeen.IsZero() || len(f.Subject.Clusters) > 0 {
			f.Affected, f.MoreAffected, f.Subject.Clusters = nil, 0, nil
		}
		if f.Quoted() {
			f.Values = fault.Plus(f.Values, fault.Params{"error": ""})
		}
		keepEvidence(f, func(e v1.Evidence) bool { return e.File == "" })
	})
}

// withoutPods leaves out a pod's status, which changes with every turn of a crash loop.
func withoutPods(f *fault.Fault) {
	keepEvidence(f, func(e v1.Evidence) bool { return e.Object == nil || e.Object.Kind != evidence.Pods.Name })
}

func keepEvidence(f *fault.Fault, keep func(v1.Evidence) bool) {
	if kept := slices.DeleteFunc(slices.Clone(f.Evidence), func(e v1.Evidence) bool { return !keep(e) }); len(kept) < len(f.Evidence) {
		f.Evidence, f.MoreEvidence = kept, 0
	}
}
