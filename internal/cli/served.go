package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
)

// The installed server can know more than this program: it has rights, rules and a memory of its own.

// consultTime keeps a server that hangs from holding up an answer that does not need it.
const consultTime = 5 * time.Second

// mayBeRecalled selects the diagnoses that can rest on the server's memory.
const mayBeRecalled = v1.FlowLabel + "=" + string(v1.FlowNodeDriver) + "," + v1.VerdictLabel + "!=" + string(v1.Healthy)

// relyOnServer is for a caller who may not read the clusters.
func (i *inquiry) relyOnServer(ctx context.Context, name string) (err error) {
	client, served := i.found.local, &report.Answer{}
	if name == "" {
		if served.Platform, err = client.PlatformDiagnostic(ctx); !i.platform {
			served.Clusters, err = client.ClusterDiagnostics(ctx, "")
		}
	} else if byID, failed := client.ClusterDiagnostic(ctx, name); failed == nil {
		served.Clusters = []*v1.ClusterDiagnostic{byID}
	} else {
		served.Clusters, err = client.ClusterDiagnostics(ctx, "")
	}
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return i.found.denied
	} else if err != nil {
		return fmt.Errorf("%w; %w: %w", i.found.denied, errServerSilent, err)
	}
	// The names stand in for the objects, to be looked up and anonymized.
	known := evidence.Objects{}
	for _, c := range served.Clusters {
		known.Add(evidence.Clusters, &management.Cluster{ObjectMeta: metav1.ObjectMeta{Name: c.Name}, Spec: management.ClusterSpec{DisplayName: c.Status.DisplayName}})
	}
	i.found.Install(evidence.Clusters, evidence.Coverage{Extent: evidence.Collected}, known.Store(evidence.Clusters))
	i.id, err = resolveCluster(i.found.Snapshot, name)
	served.Clusters = slices.DeleteFunc(served.Clusters, func(c *v1.ClusterDiagnostic) bool { return i.id != "" && c.Name != i.id })
	i.served = served
	return err
}

var errServerSilent = errors.New("the installed server did not answer")

// consultServer keeps the server's answers if any may be better. Without a server there are none.
func (i *inquiry) consultServer(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, consultTime)
	defer cancel()
	client, served := i.found.local, &report.Answer{}
	differs := len(i.forbidden()) > 0
	if i.id != "" {
		if own, err := client.ClusterDiagnostic(ctx, i.id); err == nil {
			served.Clusters, differs = []*v1.ClusterDiagnostic{own}, differs || own.Annotations[v1.OwnRulesAnnotation] != ""
		}
	} else if served.Platform, _ = client.PlatformDiagnostic(ctx); served.Platform != nil {
		selector := mayBeRecalled
		if differs = differs || served.Platform.Annotations[v1.OwnRulesAnnotation] != ""; differs {
			selector = ""
		}
		if !i.platform {
			served.Clusters, _ = client.ClusterDiagnostics(ctx, selector)
		}
	}
	if all := served.Diagnoses(); len(all) > 0 && differs || slices.ContainsFunc(all, recalls) {
		i.served = served
	}
}

func (i *inquiry) forbidden() (kinds []string) {
	if i.found.denied != nil {
		return []string{evidence.Clusters.String()}
	}
	for _, kind := range evidence.LocalKinds() {
		if i.found.Coverage(kind).Reason == string(metav1.StatusReasonForbidden) {
			kinds = append(kinds, kind.String())
		}
	}
	return kinds
}

func hasNotice(d *v1.Diagnosis, id string) bool {
	return slices.ContainsFunc(d.Notices, func(m v1.Message) bool { return m.ID == "notice."+id })
}

func recalls(d *v1.Diagnosis) bool { return hasNotice(d, "keptDriverError") }

// better reports whether a diagnosis of the server's is to be shown, and if so says why in it.
func (i *inquiry) better(d *v1.Diagnosis) bool {
	var foreign []string
	for _, f := range d.AllFindings() {
		if _, own := d.Words[string(f.Code)+".title"]; own && i.engine.Rules.OrBuiltin().Rule(f.Code) == nil {
			foreign = append(foreign, string(f.Code))
		}
	}
	var why v1.Message
	switch forbidden := i.forbidden(); {
	case len(forbidden) > 0:
		why = notice("servedForRights", rulebook.Params{"kinds": fault.Few(forbidden)})
	case len(foreign) > 0:
		why = notice("servedForRules", rulebook.Params{"names": fault.Few(fault.Distinct(foreign))})
	case recalls(d):
		why = notice("servedForMemory", nil)
	default:
		return false
	}
	d.Notices = slices.Insert(d.Notices, 0, why)
	return true
}

// adoptServed puts the server's diagnoses in the answer where they are better.
func (i *inquiry) adoptServed(ctx context.Context) {
	answer := i.answer
	reviewed, notices := i.review(ctx)
	byName := lo.KeyBy(answer.Clusters, (*v1.ClusterDiagnostic).GetName)
	for _, served := range i.served.Clusters {
		served = served.DeepCopy()
		if reviewed != nil && served.Name == i.id && !hasNotice(&reviewed.Status, "notJoined") {
			served.Status.Diagnosis, reviewed = reviewed.Status, nil
			served.Labels = report.LabelsOf(&served.Status.Diagnosis, served.Labels)
		}
		if served.Status.Notices = append(served.Status.Notices, notices...); i.better(&served.Status.Diagnosis) {
			served.TypeMeta = metav1.TypeMeta{APIVersion: v1.SchemeGroupVersion.String(), Kind: "ClusterDiagnostic"}
			byName[served.Name] = served
		}
	}
	answer.Clusters = slices.SortedFunc(maps.Values(byName), func(a, b *v1.ClusterDiagnostic) int {
		return cmp.Or(cmp.Compare(a.Status.Verdict.Rank(), b.Status.Verdict.Rank()), cmp.Compare(a.Name, b.Name))
	})
	if platform := i.served.Platform.DeepCopy(); platform != nil && i.better(&platform.Status.Diagnosis) {
		answer.Platform, platform.Status.Notices = platform, append(platform.Status.Notices, notices...)
	} else if i.id != "" && len(i.forbidden()) > 0 { // ours would rest on next to nothing
		answer.Platform = nil
	}
	if i.platform {
		answer.Review = nil
	}
	if reviewed != nil && i.better(&reviewed.Status) {
		answer.Review = reviewed
	}
}

// review has the server judge the logs and the downstream objects, if there are any.
func (i *inquiry) review(ctx context.Context) (reviewed *v1.DiagnosticReview, notices []v1.Message) {
	inputs, cut := i.found.reviewInputs()
	if len(inputs) == 0 {
		return nil, nil
	}
	request := report.NewReview(v1.Diagnosis{})
	request.Spec = v1.DiagnosticReviewSpec{ClusterName: i.id, Inputs: inputs}
	reviewed, err := i.found.local.Review(ctx, request)
	if err != nil {
		return nil, []v1.Message{notice("reviewFailed", rulebook.Params{"reason": live.Reason(err)})}
	}
	if len(cut) > 0 {
		reviewed.Status.Notices = append(reviewed.Status.Notices, notice("reviewedTail", rulebook.Params{"names": fault.Few(cut)}))
	}
	return reviewed, nil
}

// whyServed is empty for a diagnosis of this program's own.
func whyServed(d *v1.Diagnosis) string {
	if len(d.Notices) > 0 && strings.HasPrefix(d.Notices[0].ID, "notice.servedFor") {
		return d.Notices[0].Text
	}
	return ""
}

// noteServed says why a table has rows of the server's, which their own notices cannot.
func noteServed(out io.Writer, answer *report.Answer) {
	for _, reason := range fault.DistinctBy(answer.Diagnoses(), whyServed) {
		_, _ = fmt.Fprintln(out, "note:", reason)
	}
}
