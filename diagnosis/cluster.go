package diagnosis

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	provisioning "github.com/rancher/rancher-diagnostics/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
	"github.com/rancher/rancher-diagnostics/evidence"
)

type clusterPass struct {
	*pass
	gates   *Gates
	cluster *management.Cluster
	// twin is the provisioning Cluster; it may be nil.
	twin *provisioning.Cluster
	flow v1.Flow
	// capiNamespace and capiName locate the CAPI Cluster, for flows that have one.
	capiNamespace, capiName string
}

// Cluster diagnoses one management Cluster from the local cluster's objects. It also returns when
// time alone may change the answer; zero for never.
func (e Engine) Cluster(snapshot *evidence.Snapshot, platform *Platform, cluster *management.Cluster, now time.Time) (*v1.ClusterDiagnostic, time.Time) {
	c := e.newClusterPass(snapshot, platform, cluster, now)
	c.needs(evidence.Clusters)
	a := c.assess(platform)
	a.suppress, a.created = suppressed(e.Suppress, cluster), cluster.CreationTimestamp.Time
	if c.twin != nil {
		a.suppress = suppressed(a.suppress, c.twin)
	}
	if c.flow == v1.FlowLocal {
		a.notices = appendNotice(c.gaps(), a.notices...)
	} else if a.notices = c.gaps(); a.verdict != v1.Healthy || c.gates.version.before(oldestSupported) {
		a.notices = appendNotice(a.notices, c.gates.notices...)
	}
	return NewClusterDiagnostic(cluster, c.flow, a.conclude()), c.expires
}

func (e Engine) newClusterPass(snapshot *evidence.Snapshot, platform *Platform, cluster *management.Cluster, now time.Time) *clusterPass {
	c := &clusterPass{pass: e.newPass(snapshot, now), gates: &platform.Gates, cluster: cluster}
	c.twin = c.provisioningCluster(cluster.Name)
	c.flow = flowOf(cluster, c.twin)
	switch controlPlanes := c.ControlPlanes.Linked(cluster.Name); {
	case c.flow == v1.FlowTurtles:
		c.capiNamespace, c.capiName = cluster.Labels[management.TurtlesOwnerNSLabel], cluster.Labels[management.TurtlesOwnerLabel]
	case len(controlPlanes) > 0:
		c.capiNamespace, c.capiName = controlPlanes[0].Namespace, controlPlanes[0].Name
		if c.flow == v1.FlowImport {
			c.flow = v1.FlowCustom
		}
	case c.twin != nil && c.provisioned():
		c.capiNamespace, c.capiName = c.twin.Namespace, c.twin.Name
	}
	return c
}

// NewClusterDiagnostic wraps a diagnosis. Its identity derives from the management Cluster, so
// that every replica serves the same object.
func NewClusterDiagnostic(cluster *management.Cluster, flow v1.Flow, d v1.Diagnosis) *v1.ClusterDiagnostic {
	labels := labelsOf(&d, cluster.Labels)
	labels[v1.FlowLabel] = string(flow)
	return &v1.ClusterDiagnostic{
		TypeMeta: typeMeta("ClusterDiagnostic"),
		ObjectMeta: metav1.ObjectMeta{
			Name: cluster.Name, UID: derivedUID(cluster.Name + "/" + string(cluster.UID)), CreationTimestamp: cluster.CreationTimestamp, Labels: labels,
		},
		Status: v1.ClusterDiagnosticStatus{DisplayName: cmp.Or(cluster.Spec.DisplayName, cluster.Name), Flow: flow, Diagnosis: d},
	}
}

func (c *clusterPass) assess(platform *Platform) *assessment {
	// Without its conditions a cluster would look as if it had never connected.
	if path, bad := c.malformed(evidence.Clusters, c.cluster); bad && (path == "status" || strings.HasPrefix(path, "status.conditions")) {
		return &assessment{verdict: v1.Unknown, stages: []v1.Stage{}}
	}
	var a *assessment
	switch c.flow {
	case v1.FlowLocal:
		return localCluster(platform)
	case v1.FlowCustom, v1.FlowNodeDriver:
		a = c.assessProvisioned()
	case v1.FlowHosted:
		a = c.assessHosted()
	case v1.FlowUnsupported:
		c.note("unsupportedFlow", nil)
		a = c.assessConnection(nil, c.wasConnected())
		if a.verdict == v1.Blocked && a.stage == stageAgentConnected {
			a.verdict, a.blocking = v1.Unknown, nil
			a.mark(v1.StageUnknown)
		}
	default:
		a = c.assessImport()
	}
	c.checkTokens(a)
	c.checkInterruptions(a)
	return a
}

// localCluster mirrors the platform: Rancher forces its own cluster's conditions to True.
func localCluster(platform *Platform) *assessment {
	status := platform.Diagnostic.Status
	findings := withoutLogs(slices.DeleteFunc(status.AllFindings(), namesClusters))
	a := &assessment{verdict: v1.Healthy, stages: status.Stages, stage: status.Stage, others: findings, notices: status.Notices}
	if status.Verdict == v1.Progressing || status.Verdict == v1.Unknown {
		a.verdict = status.Verdict
	}
	return a
}

func (p *pass) provisioningCluster(id string) *provisioning.Cluster {
	if linked := p.ProvisioningClusters.Linked(id); len(linked) > 0 {
		return linked[0]
	}
	return nil
}

func isLocal(cluster *management.Cluster) bool {
	return cluster.Spec.Internal || cluster.Name == evidence.LocalClusterID
}

// flowOf never goes by status.driver alone: it is empty at first, and "imported" for custom clusters too.
func flowOf(cluster *management.Cluster, twin *provisioning.Cluster) v1.Flow {
	_, turtles := cluster.Labels[management.TurtlesOwnedLabel]
	provider, _ := hostedProvider(cluster)
	switch {
	case isLocal(cluster):
		return v1.FlowLocal
	case provider != "":
		return v1.FlowHosted
	case turtles:
		return v1.FlowTurtles
	case twin != nil && twin.Spec.RKEConfig != nil && len(twin.Spec.RKEConfig.MachinePools) > 0:
		return v1.FlowNodeDriver
	case twin != nil && twin.Spec.RKEConfig != nil, cluster.Annotations[management.AdministratedAnnotation] == "true":
		return v1.FlowCustom
	case bool(cluster.Spec.RKEConfig || cluster.Spec.GenericEngineConfig), cluster.Status.Driver == "rancherKubernetesEngine":
		return v1.FlowUnsupported
	}
	return v1.FlowImport
}

func isProvisioned(flow v1.Flow) bool { return flow == v1.FlowCustom || flow == v1.FlowNodeDriver }

func (c *clusterPass) provisioned() bool { return isProvisioned(c.flow) }

func (c *clusterPass) condition(name string) slim.Condition {
	return c.cluster.Status.Conditions.Get(name)
}

func (c *clusterPass) shows(conditions ...string) (seen []v1.Evidence) {
	for _, name := range conditions {
		seen = append(seen, condition(evidence.Clusters, c.cluster, c.condition(name)))
	}
	return seen
}

// values are this cluster's own words for the remedies.
func (c *clusterPass) values() params {
	values := plus(serverParams(c.gates.serverURL), params{
		"cluster": c.cluster.Name, "capiNamespace": c.capiNamespace, "capiName": c.capiName,
		"provisioned": flag(c.provisioned()), "pools": flag(c.flow == v1.FlowNodeDriver),
		"downstreamRead": flag(c.Downstream != nil && c.Downstream.Pods.Extent == evidence.Complete),
	})
	if c.provisioned() {
		values["node"] = "true"
		values["kubectl"], values["kubeconfig"] = "/var/lib/rancher/rke2/bin/kubectl", "/etc/rancher/rke2/rke2.yaml"
		if c.twin != nil && strings.Contains(c.twin.Spec.KubernetesVersion, "k3s") {
			values["kubectl"], values["kubeconfig"] = "/usr/local/bin/kubectl", "/etc/rancher/k3s/k3s.yaml"
		}
	}
	return values
}

// own words the platform's findings again with this cluster's values, where their remedy has any.
func (c *clusterPass) own(shared []v1.Finding) []v1.Finding {
	owned := slices.Clone(shared)
	for i, f := range owned {
		owned[i].Remedy = catalogue.Finding(f.Code, c.values()).Remedy
	}
	return owned
}

func suppressed(base []v1.Code, object metav1.Object) []v1.Code {
	codes := slices.Clone(base)
	for name := range strings.SplitSeq(object.GetAnnotations()[slim.SuppressAnnotation], ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		if entry, known := catalogue.Lookup(name); known && !slices.Contains(codes, entry.Code) {
			codes = append(codes, entry.Code)
		}
	}
	return codes
}

func typeMeta(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: v1.SchemeGroupVersion.String(), Kind: kind}
}

// derivedUID differs from its source, since the garbage collector takes a UID for one object.
func derivedUID(source string) types.UID {
	return types.UID(uuid.NewSHA1(uuid.NameSpaceURL, []byte(v1.SchemeGroupVersion.Group+"/"+source)).String())
}

func labelsOf(d *v1.Diagnosis, inherited map[string]string) map[string]string {
	labels := maps.Clone(inherited)
	if labels == nil {
		labels = map[string]string{}
	}
	// Wrangler's apply would take a copy with this label for an object of its own.
	delete(labels, "objectset.rio.cattle.io/hash")
	delete(labels, v1.CauseLabel)
	labels[v1.VerdictLabel] = string(d.Verdict)
	if d.Cause != nil {
		labels[v1.CauseLabel] = string(d.Cause.Code)
	}
	return labels
}

func count(n int) string { return strconv.Itoa(n) }
