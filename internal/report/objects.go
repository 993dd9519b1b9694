package report

import (
	"cmp"
	"maps"

	"github.com/google/uuid"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
)

func (e Engine) clusterDiagnostic(c *diagnosis.Cluster) *v1.ClusterDiagnostic {
	diagnostic := NewClusterDiagnostic(c.Object, v1.ClusterDiagnosticStatus{
		Flow: c.Flow, Registration: c.Registration, Diagnosis: e.Status(c.Decision), History: c.History, Incidents: c.Incidents,
	})
	if c.Missed != nil {
		diagnostic.Labels[v1.BehindLabel] = string(c.Missed.Subject)
	}
	diagnostic.Annotations = e.annotations()
	return diagnostic
}

// annotations tell the CLI that its built-in rules may give another answer.
func (e Engine) annotations() map[string]string {
	if rules := e.Rules.OrBuiltin().Rules; rules[len(rules)-1].Custom { // a user's come last
		return map[string]string{v1.OwnRulesAnnotation: "true"}
	}
	return nil
}

// NewClusterDiagnostic wraps a status. Its identity derives from the management Cluster, so that
// every replica serves the same object.
func NewClusterDiagnostic(cluster *management.Cluster, status v1.ClusterDiagnosticStatus) *v1.ClusterDiagnostic {
	labels := LabelsOf(&status.Diagnosis, cluster.Labels)
	labels[v1.FlowLabel], status.DisplayName = string(status.Flow), cmp.Or(cluster.Spec.DisplayName, cluster.Name)
	for _, incident := range status.Incidents {
		labels[v1.IncidentLabelPrefix+incident.ID] = string(incident.State)
	}
	return &v1.ClusterDiagnostic{
		TypeMeta: typeMeta("ClusterDiagnostic"),
		ObjectMeta: metav1.ObjectMeta{
			Name: cluster.Name, UID: derivedUID(cluster.Name + "/" + string(cluster.UID)), CreationTimestamp: cluster.CreationTimestamp, Labels: labels,
		},
		Status: status,
	}
}

func (e Engine) platformDiagnostic(p *platform.Platform) *v1.PlatformDiagnostic {
	status := v1.PlatformDiagnosticStatus{RancherVersion: p.Version, Installation: p.Installation, Diagnosis: e.Status(p.Decision), Incidents: p.Incidents, Changes: p.Changes}
	meta := metav1.ObjectMeta{Name: v1.PlatformName, UID: derivedUID("platform"), Labels: LabelsOf(&status.Diagnosis, nil), Annotations: e.annotations()}
	if p.Local != nil {
		meta.CreationTimestamp, meta.UID = p.Local.CreationTimestamp, derivedUID("platform/"+string(p.Local.UID))
	}
	return &v1.PlatformDiagnostic{TypeMeta: typeMeta("PlatformDiagnostic"), ObjectMeta: meta, Status: status}
}

// NewReview wraps a diagnosis as a DiagnosticReview.
func NewReview(d v1.Diagnosis) *v1.DiagnosticReview {
	return &v1.DiagnosticReview{TypeMeta: typeMeta("DiagnosticReview"), ObjectMeta: metav1.ObjectMeta{Name: "review"}, Status: d}
}

func typeMeta(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: v1.SchemeGroupVersion.String(), Kind: kind}
}

// derivedUID differs from its source, since the garbage collector takes a UID for one object.
func derivedUID(source string) types.UID {
	return types.UID(uuid.NewSHA1(uuid.NameSpaceURL, []byte(v1.SchemeGroupVersion.Group+"/"+source)).String())
}

// LabelsOf adds to some labels those that follow from a diagnosis.
func LabelsOf(d *v1.Diagnosis, inherited map[string]string) map[string]string {
	labels := make(map[string]string, len(inherited)+3)
	maps.Copy(labels, inherited)
	// Wrangler's apply would take a copy with this label for an object of its own.
	delete(labels, "objectset.rio.cattle.io/hash")
	delete(labels, v1.CauseLabel)
	labels[v1.VerdictLabel] = string(d.Verdict)
	if d.Cause != nil {
		labels[v1.CauseLabel] = string(d.Cause.Code)
	}
	return labels
}
