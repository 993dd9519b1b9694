package diagnosis

import (
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// Platform is the diagnosis of Rancher itself, with what clusters need to know of it.
type Platform struct {
	Diagnostic *v1.PlatformDiagnostic
	Gates      Gates
	// Expires is when time alone may change the answer; zero for never.
	Expires time.Time
}

// Gates is all that a downstream cluster's diagnosis takes from the platform. While it stays
// equal, no such diagnosis changes with the platform. It names no cluster and quotes no log.
type Gates struct {
	serverURL, agentImage, registry string
	version                         minor
	strict, noCA, rotationOff       bool

	unset, loopback, strictWithoutCA []v1.Finding
	// wayIn is what probes found that would stop any agent; websocket would stop only tunnels.
	wayIn, websocket []v1.Finding
	// capi is the chain that keeps Rancher from provisioning. shut says that a probe confirmed it,
	// and stallsImports that this version also holds back node sync.
	capi                []v1.Finding
	shut, stallsImports bool
	controller, webhook []v1.Finding
	notices             []v1.Message
}

type platformPass struct {
	*pass
	gates     Gates
	values    params
	sightings sightings
	releases  []release
	links     []v1.Stage
	findings  []v1.Finding
}

// Platform diagnoses Rancher itself.
func (e Engine) Platform(snapshot *evidence.Snapshot, now time.Time) *Platform {
	p := &platformPass{pass: e.newPass(snapshot, now), sightings: sightingsOf(snapshot.Logs)}
	rancherVersion, _ := p.Setting("server-version")
	installation := p.installation()
	p.gates.version = minorOf(rancherVersion)
	p.gates.serverURL, _ = p.Setting("server-url")
	shellImage, _ := p.Setting("shell-image")
	p.values = plus(serverParams(p.gates.serverURL), params{
		"docker": flag(installation == "Docker"), "helm": flag(installation == "Helm"),
		"shellImage": shellImage, "turtlesOff": flag(p.FeatureOff("turtles") && !p.gates.version.before(exactTurtlesEra)),
	})
	if p.gates.version.before(oldestSupported) {
		p.note("oldVersion", params{"version": rancherVersion})
	}
	p.needs(evidence.Settings, evidence.CRDs, evidence.Apps)
	p.gates.notices = p.gaps()

	// In the order in which to repair them.
	p.checkHost()
	p.checkSettings()
	p.checkWayIn()
	p.releases = p.judgeReleases()
	repository := p.checkRepository()
	p.checkCAPI(repository)
	p.checkComponents(repository)
	p.checkRestarts()
	p.checkFleetOfClusters()
	p.findings = append(p.findings, importResync(p.sightings)...)

	diagnostic := p.conclude()
	diagnostic.Status.RancherVersion, diagnostic.Status.Installation = rancherVersion, installation
	for _, run := range []*[]v1.Finding{&p.gates.capi, &p.gates.controller, &p.gates.webhook} {
		*run = withoutLogs(*run)
	}
	return &Platform{Diagnostic: diagnostic, Gates: p.gates, Expires: p.expires}
}

// link records one stage of the platform's tree, and the faults found there.
func (p *platformPass) link(name, dependsOn string, state v1.StageState, faults ...v1.Finding) {
	if len(faults) > 0 {
		state = v1.StageFailed
	}
	stage := newStage(name, state)
	stage.DependsOn = dependsOn
	p.links = append(p.links, stage)
	p.findings = append(p.findings, faults...)
}

func seenAs(known bool) v1.StageState {
	if known {
		return v1.StagePassed
	}
	return v1.StageUnknown
}

func (p *platformPass) conclude() *v1.PlatformDiagnostic {
	a := &assessment{verdict: v1.Unknown, stages: p.links, others: p.findings, errorsBlock: true, suppress: p.Suppress}
	for _, link := range p.links {
		if link.State == v1.StageWaiting {
			a.verdict = v1.Progressing
		} else if link.State == v1.StagePassed && a.verdict == v1.Unknown {
			a.verdict = v1.Healthy
		}
	}
	for _, state := range []v1.StageState{v1.StageFailed, v1.StageWaiting} {
		if i := slices.IndexFunc(p.links, func(s v1.Stage) bool { return s.State == state }); i >= 0 && a.stage == "" {
			a.stage = p.links[i].Name
		}
	}
	meta := metav1.ObjectMeta{Name: v1.PlatformName, UID: derivedUID("platform")}
	if local := p.Clusters.Get("", evidence.LocalClusterID); local != nil {
		meta.CreationTimestamp, meta.UID = local.CreationTimestamp, derivedUID("platform/"+string(local.UID))
		a.suppress = suppressed(p.Suppress, local)
	}
	a.created = latest(meta.CreationTimestamp.Time, time.Unix(1, 0))
	a.notices, a.harmless = p.gaps(), harmlessLines(p.sightings.from(evidence.SourceServer, evidence.SourceHelm, evidence.SourceTurtles))
	diagnostic := &v1.PlatformDiagnostic{TypeMeta: typeMeta("PlatformDiagnostic"), ObjectMeta: meta}
	diagnostic.Status.Diagnosis = a.conclude()
	diagnostic.Labels = labelsOf(&diagnostic.Status.Diagnosis, nil)
	return diagnostic
}

// installation tells a Docker install, which has no Rancher pods, from a Helm one.
func (p *platformPass) installation() string {
	hasRancherPod := slices.ContainsFunc(p.Pods.Linked(evidence.SystemNamespace), podOf("rancher"))
	switch {
	case hasRancherPod || p.Deployments.Get(evidence.SystemNamespace, "rancher") != nil:
		return "Helm"
	case len(p.Pods.Linked(evidence.KubeSystemNamespace)) > 0 && len(p.Pods.Linked(evidence.SystemNamespace)) > 0,
		len(p.sightings.of(evidence.K3sExited)) > 0:
		return "Docker"
	}
	for _, node := range p.Nodes.Linked(evidence.LocalClusterID) {
		if node.Status.NodeName == "local-node" {
			return "Docker"
		}
	}
	return ""
}

// withoutLogs copies findings for a ClusterDiagnostic, whose readers may not see Rancher's logs.
func withoutLogs(findings []v1.Finding) []v1.Finding {
	findings = slices.Clone(findings)
	for i := range findings {
		kept := slices.DeleteFunc(slices.Clone(findings[i].Evidence), func(e v1.Evidence) bool { return e.File != "" })
		if len(kept) == 0 {
			kept = []v1.Evidence{{
				Object: &v1.ObjectReference{Group: v1.SchemeGroupVersion.Group, Kind: "PlatformDiagnostic", Name: v1.PlatformName},
				Field:  "status", Seen: catalogue.English.Say("evidence.inPlatform", nil),
			}}
		}
		findings[i].Evidence = kept
	}
	return findings
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
