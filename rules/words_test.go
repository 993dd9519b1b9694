package rules_test

import (
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func steps(t *testing.T) map[string]rulebook.Step { return book(t).Steps }

func TestEveryTextIsInChinese(t *testing.T) {
	chinese := regexp.MustCompile(`\p{Han}|[：（]`)
	for id, text := range book(t).Texts {
		if id != "flow.Turtles" { // a proper name
			assert.Regexp(t, chinese, text.ZH, "%s has no Chinese translation", id)
		}
	}
}

func TestEveryConditionHasWords(t *testing.T) {
	for name, step := range steps(t) {
		for _, c := range rulebook.Conditions(step.When + "," + step.Unless) {
			_, isFlag := book(t).Texts["if."+c.Name]
			isValue := c.Values != nil || slices.ContainsFunc(slices.Collect(maps.Values(steps(t))), func(s rulebook.Step) bool {
				return slices.Contains(rulebook.Placeholders(s.EN+s.Command), c.Name)
			})
			assert.True(t, isFlag || isValue, "%s depends on %s: make that a case, or word it as if.%[2]s in locales/conditions.yaml", name, c.Name)
		}
	}
}

func TestEveryCommandIsValidShell(t *testing.T) {
	for name, step := range steps(t) {
		if step.When != "windows" { // PowerShell
			assert.NoError(t, exec.Command("sh", "-n", "-c", step.GenericCommand()).Run(), "step %s", name)
		}
	}
}

func TestValuesReachTheShellAsPlainWords(t *testing.T) {
	for _, value := range []string{"plain", "two words", "it's", "$(echo x)", "`echo x`", "a;b|c&d", `back\slash "quoted"`, "*", "集群"} {
		echoed, err := exec.Command("sh", "-c", "printf %s "+rulebook.Quote(value)).Output()
		require.NoError(t, err)
		assert.Equal(t, value, string(echoed))
	}
	assert.Equal(t, "all", rulebook.Quote("--all"), "a value must not become a flag")
}
