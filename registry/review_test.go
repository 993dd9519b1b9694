package registry

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apiserver/pkg/registry/rest"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func review(ctx context.Context, language, text string) (*v1.DiagnosticReview, error) {
	spec := v1.DiagnosticReviewSpec{Language: language, Inputs: []v1.Input{{Text: text}}}
	object, err := NewDiagnosticReviews(report.NewEngine(), nil, newStorage(), nil).(rest.Creater).Create(ctx, &v1.DiagnosticReview{Spec: spec}, nil, nil)
	answer, _ := object.(*v1.DiagnosticReview)
	return answer, err
}

func TestAReviewCarriesAReportOnlyIfAsked(t *testing.T) {
	lost := string(fixture.Latest.Import("c-lost", "lost", fixture.Lost).YAML())
	answer, err := review(t.Context(), "zh", lost)
	require.NoError(t, err)
	assert.Contains(t, answer.Report, "AgentDisconnected")
	assert.Contains(t, answer.Report, rulebook.Chinese.Say("label.remedy", nil))

	answer, err = review(t.Context(), "", lost)
	require.NoError(t, err)
	assert.Empty(t, answer.Report)
	assert.True(t, answer.AsOf.Time.Equal(fixture.Start))

	_, err = review(t.Context(), "fr", lost)
	assert.True(t, apierrors.IsInvalid(err), "%v", err)
}

func TestAReviewOfTooManyClustersIsRefused(t *testing.T) {
	var stubs strings.Builder
	for i := range maxReviewClusters + 1 {
		fmt.Fprintf(&stubs, "---\napiVersion: management.cattle.io/v3\nkind: Cluster\nmetadata: {name: c-%d}\n", i)
	}
	_, err := review(t.Context(), "", stubs.String())
	assert.ErrorContains(t, err, "501 clusters, and the limit is 500")
}

func TestReadingStopsWhenTheCallerHasLeft(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	_, err := (&reviews{}).read(ctx, []v1.Input{{Text: string(fixture.Latest.HealthyFleet().YAML())}}, nil)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAReviewHasOneBudgetForAllItsParts(t *testing.T) {
	aliased := "---\napiVersion: v1\nkind: Pod\nmetadata: {name: a}\na: &a " + strings.Repeat("x", 2000) + "\nb: [" + strings.Repeat("*a,", 400) + "]\n"
	const piece = "$ kubectl logs web\nerror: x\n"
	for refusal, text := range map[string]string{"YAML aliases add more than 1 MiB to all documents": aliased, "more than 500 separate logs": strings.Repeat(piece, 300)} {
		_, err := (&reviews{}).read(t.Context(), []v1.Input{{Text: text}}, nil)
		require.NoError(t, err)
		_, err = review(t.Context(), "", text+text)
		assert.ErrorContains(t, err, refusal)
		_, err = (&reviews{}).read(t.Context(), []v1.Input{{Text: text}, {Text: text}}, nil)
		assert.ErrorContains(t, err, refusal)
	}
	_, err := review(t.Context(), "", strings.Repeat("$ kubectl get pods\n", 2000))
	require.NoError(t, err, "a command that prints nothing is no log")

	_, err = (&reviews{time: -1}).read(t.Context(), []v1.Input{{Text: piece}}, nil)
	assert.ErrorIs(t, err, errTakesTooLong)
}
