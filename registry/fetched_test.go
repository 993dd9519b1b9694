package registry

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/registry/rest"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// staged returns a hidden cause's live diagnoses, and a way to ask for reviews as an administrator or an owner.
func staged(t *testing.T, hidden fixture.Hidden, admin bool) (*report.Answer, func(v1.DiagnosticReviewSpec) (v1.Diagnosis, error)) {
	reader, engine, storage := files.NewReader(), report.NewEngine(), newStorage()
	platform := fixture.Latest.Platform()
	replaced := platform.Like(hidden.Local)
	platform = slices.DeleteFunc(platform, func(o *unstructured.Unstructured) bool { return slices.Contains(replaced, o) })
	objects := platform.With(hidden.Local, fixture.Latest.Import(fixture.OtherCluster, "bystander", fixture.Active))
	require.NoError(t, reader.Read("objects", bytes.NewReader(objects.YAML())))
	snapshot := reader.Result().Snapshot
	live := diagnosis.Live{Snapshot: snapshot, Platform: engine.DecidePlatform(snapshot, time.Now())}
	cluster, _ := engine.Cluster(snapshot, engine.Platform(snapshot, time.Now()), snapshot.Clusters.Get("", hidden.Cluster), time.Now())
	storage.store.Put(cluster)
	rights := authorizer.AuthorizerFunc(func(_ context.Context, a authorizer.Attributes) (authorizer.Decision, string, error) {
		if admin || a.GetName() == hidden.Cluster {
			return authorizer.DecisionAllow, "", nil
		}
		return authorizer.DecisionDeny, "", nil
	})
	reviews := NewDiagnosticReviews(engine, func() diagnosis.Live { return live }, storage, rights).(rest.Creater)
	return &report.Answer{Clusters: []*v1.ClusterDiagnostic{cluster}, Platform: engine.Platform(snapshot, time.Now()).Diagnostic},
		func(spec v1.DiagnosticReviewSpec) (v1.Diagnosis, error) {
			answer, err := reviews.Create(t.Context(), &v1.DiagnosticReview{Spec: spec}, nil, nil)
			if err != nil {
				return v1.Diagnosis{}, err
			}
			return answer.(*v1.DiagnosticReview).Status, nil
		}
}

func fetchedFor(d v1.Diagnosis, logs map[string]string) (inputs []v1.Input) {
	sources := map[string]string{"Rancher server": "rancher-", "helm operation": "helm-", "provisioning job": "ec2-", "cluster agent": "cattle-"}
	for _, want := range d.Wants {
		for pod, log := range logs {
			if prefix := sources[want.Source]; prefix != "" && strings.HasPrefix(pod, prefix) {
				text := strings.ReplaceAll(log, "{rancherNow}", time.Now().UTC().Format("2006/01/02 15:04:05"))
				inputs = append(inputs, v1.Input{Name: strings.Replace(pod, "/", "-", 1), Text: text, Want: &want})
			}
		}
	}
	return inputs
}

func TestFetchedLogsGiveTheCauseAndNoOtherClustersFault(t *testing.T) {
	for _, hidden := range fixture.Latest.HiddenCauses() {
		for _, admin := range []bool{true, false} {
			live, ask := staged(t, hidden, admin)
			d, err := ask(v1.DiagnosticReviewSpec{ClusterName: hidden.Cluster, Inputs: fetchedFor(live.Clusters[0].Status.Diagnosis, hidden.Logs)})
			require.NoError(t, err, hidden.Name)
			require.NotNil(t, d.Cause, hidden.Name)
			found := string(d.Cause.Code) + "/" + d.Cause.Case
			assert.True(t, strings.HasPrefix(found, hidden.Cause) && found != hidden.Symptom, "%s: %s", hidden.Name, found)
			assert.True(t, slices.ContainsFunc(d.Cause.Evidence, func(e v1.Evidence) bool { return e.File != "" }), hidden.Name)
			assert.False(t, slices.ContainsFunc(d.Findings, func(f v1.Finding) bool { return f.Code == d.Cause.Code }), hidden.Name)
			all, _ := json.Marshal(d)
			assert.NotRegexp(t, fixture.OtherCluster+`|"code":"TokenRejected"|notJoined|otherSubjects`, string(all))
		}
	}
}

func TestAReviewJoinsThePlatformForThoseWhoMaySeeIt(t *testing.T) {
	hidden := fixture.Latest.HiddenCauses()[3]
	live, ask := staged(t, hidden, true)
	spec := v1.DiagnosticReviewSpec{Platform: true, Inputs: fetchedFor(live.Platform.Status.Diagnosis, hidden.Logs)}
	d, err := ask(spec)
	require.NoError(t, err)
	assert.Equal(t, hidden.Cause, string(d.Cause.Code)+"/"+d.Cause.Case)
	assert.Equal(t, len(live.Platform.Status.Stages), len(d.Stages))

	_, asOwner := staged(t, hidden, false)
	_, err = asOwner(spec)
	assert.True(t, apierrors.IsForbidden(err), "%v", err)

	for _, bad := range []v1.DiagnosticReviewSpec{
		{Platform: true, ClusterName: hidden.Cluster, Inputs: spec.Inputs},
		{Inputs: []v1.Input{{Want: &v1.Want{}}}},
		{Inputs: []v1.Input{{Want: &v1.Want{Fetch: &v1.Fetch{Mentions: make([]string, 2*maxMentionBytes)}}}}},
	} {
		_, err = ask(bad)
		assert.True(t, apierrors.IsInvalid(err), "%v", err)
	}
	_, err = ask(v1.DiagnosticReviewSpec{Platform: true, Inputs: []v1.Input{{Text: "x", Want: &v1.Want{Source: "newer", Fetch: &v1.Fetch{}}}}})
	assert.NoError(t, err, "a source may be unknown")
}

func TestAPlatformErrorThatTheObjectsRefuteIsNotTheClustersCause(t *testing.T) {
	hidden := fixture.Latest.HiddenCauses()[1]
	live, ask := staged(t, hidden, true)
	logs := map[string]string{fixture.RancherPod: `{rancherNow} [ERROR] error syncing 'all': Internal error occurred: failed calling webhook "rancher.cattle.io.settings.management.cattle.io": ` +
		`failed to call webhook: Post "https://rancher-webhook.cattle-system.svc:443/v1/webhook": no endpoints available for service "rancher-webhook"` + "\n"}
	spec := v1.DiagnosticReviewSpec{ClusterName: hidden.Cluster, Inputs: fetchedFor(live.Clusters[0].Status.Diagnosis, logs)}
	shown := func() bool {
		d, err := ask(spec)
		require.NoError(t, err)
		return slices.ContainsFunc(d.AllFindings(), func(f v1.Finding) bool { return f.Code == v1.WebhookUnavailable })
	}
	assert.False(t, shown())
	spec.Inputs[0].Want = nil
	assert.True(t, shown(), "a user who pastes the line asks about it")
}

func TestAnOwnerLearnsNoOtherClustersNameFromWhatIsDropped(t *testing.T) {
	hidden := fixture.Latest.HiddenCauses()[0]
	for admin, quoted := range map[bool]int{true: 0, false: 1} {
		live, ask := staged(t, hidden, admin)
		logs := map[string]string{fixture.RancherPod: "{rancherNow} [ERROR] something odd befell bystander today\n"}
		d, err := ask(v1.DiagnosticReviewSpec{ClusterName: hidden.Cluster, Inputs: fetchedFor(live.Clusters[0].Status.Diagnosis, logs)})
		require.NoError(t, err)
		assert.Len(t, d.Unexplained, quoted)
	}
}
