package anonymous_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/report/anonymous"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func anonymized(t *testing.T, d v1.Diagnosis, words ...string) v1.Diagnosis {
	names := anonymous.Of(anonymous.Input{Snapshot: &evidence.Snapshot{}, Words: words})
	got, err := names.Report(&report.Answer{Review: report.NewReview(d)}, rulebook.Builtin())
	require.NoError(t, err)
	return got.Review.Status
}

// everyStep words each built-in step with one value for all its placeholders.
func everyStep(value string) (d v1.Diagnosis) {
	book := rulebook.Builtin()
	for _, id := range slices.Sorted(maps.Keys(book.Texts)) {
		if strings.HasPrefix(id, "step.") {
			step := v1.Step{Message: v1.Message{ID: id, Params: map[string]string{}}}
			written := book.Steps[strings.TrimPrefix(id, "step.")]
			for _, name := range rulebook.Placeholders(written.EN + written.Command) {
				if name != rulebook.DownstreamKubeconfig { // it has a stand-in of its own
					step.Params[name] = value
				}
			}
			step.Where = written.Where
			d.Next = append(d.Next, step)
		}
	}
	book.Reword(&d, func(_, value string) string { return value })
	return d
}

func TestEveryStepKeepsItsFixedText(t *testing.T) {
	// Even words that the steps are full of are masked only in values.
	got, want := anonymized(t, everyStep("api.acme.org"), "kubectl", "cattle", "the"), everyStep("host-2.host-1.example")
	require.Greater(t, len(want.Next), 100)
	for i, step := range want.Next {
		assert.NotEmpty(t, step.Text, step.ID)
		assert.Equal(t, step, got.Next[i])
	}
}

func TestAnEvidencesFieldLosesItsHostAndKeepsItsPath(t *testing.T) {
	seen := []v1.Evidence{{Field: "GET https://acme-first:9345/cacerts"}, {Field: "status.conditions[Ready]"}, {Field: "spec.template.spec.containers[0].image"}}
	got := anonymized(t, v1.Diagnosis{Findings: []v1.Finding{{Evidence: seen}}}).Findings[0].Evidence
	assert.Equal(t, "GET https://host-1:9345/cacerts", got[0].Field)
	assert.Equal(t, seen[1:], got[1:])
}
