package diagnosis_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// A rule is tested three ways: it fires, it does not on a near miss, and it does not when the input
// that it needs is missing. The expected codes are model-labelled.
type rule struct {
	code v1.Code
	// verdict is that of the firing case. The code is its cause, unless aside is set.
	verdict                  v1.Verdict
	aside                    bool
	fires, nearMiss, missing scenario
}

func allRules() []rule {
	return slices.Concat(wayInRules(), platformRules(), agentRules(), downstreamRules(), nodeRules(), logRules(), hostRules(), historyRules(), connectionRules())
}

func TestRules(t *testing.T) {
	for _, rule := range allRules() {
		t.Run(string(rule.code), func(t *testing.T) {
			t.Parallel()
			d := rule.fires.subject(t)
			assert.Equal(t, rule.verdict, d.Verdict)
			if !rule.aside {
				assert.Equal(t, rule.code, d.CauseCode())
			}
			finding := findingOf(d, rule.code)
			require.NotNil(t, finding, "it does not fire")
			assert.NotEmpty(t, finding.Evidence)
			assert.NotEmpty(t, finding.Remedy)
			assert.NotRegexp(t, `\{\{\w`, finding.Summary+commands(finding.Remedy), "a placeholder is left")
			assert.True(t, strings.Contains(finding.SummaryID, ".summary."), "no summary applies, so the title stands in")

			for name, quiet := range map[string]scenario{"near miss": rule.nearMiss, "missing input": rule.missing} {
				require.True(t, len(quiet.local) > 0 || quiet.text != "" || quiet.preflight, "the %s is empty", name)
				for _, d := range quiet.report(t).Diagnoses() {
					assert.Nil(t, findingOf(d, rule.code), "it fires on the "+name)
				}
			}
		})
	}
}

// Those that text shows have their examples in their folders, which the tests of package rules walk.
func TestEveryCodeHasAFiringCase(t *testing.T) {
	rows := allRules()
	written, err := rulebook.Load(os.DirFS("../.."))
	require.NoError(t, err)
	for _, known := range written.Rules {
		hasRow := slices.ContainsFunc(rows, func(r rule) bool { return r.code == known.Code })
		hasMatch := slices.ContainsFunc(known.Cases, func(c *rulebook.Case) bool { return len(c.Match) > 0 })
		assert.True(t, hasRow || hasMatch || len(known.Cases[0].Fires) > 0, "%s has no example, and no row in the rule tables", known.Code)
	}
}
