package catalogue

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestEveryCodeIsDeclaredDescribedAndDocumented(t *testing.T) {
	page := read(t, "../../docs/codes.md")
	declared := regexp.MustCompile(`Code = "(\w+)"`).FindAllStringSubmatch(read(t, "../../apis/diagnostics.cattle.io/v1/codes.go"), -1)
	assert.Len(t, loaded().entries, len(declared))
	for _, match := range declared {
		entry, known := Lookup(match[1])
		require.True(t, known, "%s is not in the catalogue", match[1])
		assert.Contains(t, []string{"Error", "Warning", "Info"}, string(entry.Severity))
		assert.NotEmpty(t, entry.Summaries, entry.Code)
		assert.NotEmpty(t, entry.Remedy, entry.Code)
		assert.True(t, strings.Contains(page, "### "+match[1]+"\n"), `%s is not in docs/codes.md: run "make generate"`, entry.Code)
		for i, step := range entry.Steps() {
			assert.NotEmpty(t, step.Where, "%s names the unknown step %s", entry.Code, entry.Remedy[i])
		}
	}
}

func placeholdersOf(template string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryTextIsTranslatedWithTheSameValues(t *testing.T) {
	chinese := regexp.MustCompile(`\p{Han}`)
	for id, text := range Texts() {
		assert.NotEmpty(t, text.EN, id)
		if id != "flow.Turtles" { // a proper name
			assert.Regexp(t, chinese, text.ZH, "%s has no Chinese translation", id)
		}
		assert.Equal(t, placeholdersOf(text.EN), placeholdersOf(text.ZH), id)
	}
}

// A placeholder inside quotes would undo the quoting of its value.
func TestValuesReachTheShellAsPlainWords(t *testing.T) {
	for name, step := range loaded().steps {
		var open rune
		for i, r := range step.Command {
			switch {
			case r == open:
				open = 0
			case open == 0 && (r == '\'' || r == '"'):
				open = r
			case open != 0:
				assert.Nil(t, regexp.MustCompile(`^`+placeholder.String()).FindStringIndex(step.Command[i:]), "step %s quotes a placeholder", name)
			}
		}
		assert.NoError(t, exec.Command("sh", "-n", "-c", Generic(step.Command)).Run(), "step %s is not valid shell", name)
	}
	for _, value := range []string{"plain", "two words", "it's", "$(echo x)", "`echo x`", "a;b|c&d", `back\slash "quoted"`, "*", "集群"} {
		echoed, err := exec.Command("sh", "-c", "printf %s "+Quote(value)).Output()
		require.NoError(t, err)
		assert.Equal(t, value, string(echoed))
	}
	assert.Equal(t, "all", Quote("--all"), "a value must not become a flag")
}

func TestStepsThatDeleteAreMarkedDestructive(t *testing.T) {
	for name, step := range loaded().steps {
		if regexp.MustCompile(`\bdelete\b|(^| )rm |finalizers`).MatchString(step.Command) && !strings.Contains(step.Command, " get ") {
			assert.True(t, step.Destructive, name)
		}
	}
}
