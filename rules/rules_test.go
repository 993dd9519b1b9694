package rules_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/cli/examples"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/phrases"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
	"github.com/rancher/rancher-diagnostics/rules"
)

var load = sync.OnceValues(func() (*rulebook.Book, error) { return rulebook.Load(os.DirFS("..")) })

func book(t *testing.T) *rulebook.Book {
	t.Helper()
	written, err := load()
	require.NoError(t, err)
	return written
}

func TestTheBinaryHasTheRulesAsTheyAreWritten(t *testing.T) {
	compiled, err := book(t).Compile()
	require.NoError(t, err)
	again, err := rulebook.Builtin().Compile()
	require.NoError(t, err)
	assert.True(t, bytes.Equal(compiled, rules.Compiled) && bytes.Equal(compiled, again), `run "make rules"`)
	assert.Equal(t, book(t).Texts, rulebook.Builtin().Texts)
}

func examplesIn(t *testing.T, file string) []rulebook.Example {
	t.Helper()
	all, err := examples.Read(file)
	require.NoError(t, err)
	return all
}

// The expected codes are model-labelled.
func TestEveryFolder(t *testing.T) {
	folders, _ := filepath.Glob("*/*/rule.yaml")
	require.Len(t, book(t).Rules, len(folders), "a folder is in no area")
	for _, written := range book(t).Rules {
		rule := *written
		rule.Folder = filepath.Join("..", rule.Folder)
		t.Run(string(rule.Code), func(t *testing.T) {
			t.Parallel()
			assert.NotEmpty(t, rule.References, "no upstream reference")
			_, failures := examples.Check(book(t), &rule)
			assert.Empty(t, failures)
			for _, c := range rule.Cases {
				if len(c.Match) > 0 { // package diagnosis tests the cases that no text shows
					assert.NotEmpty(t, c.Fires, "the case %s has no example", c.ID)
					assert.NotEmpty(t, examplesIn(t, filepath.Join(rule.Folder, examples.Quiet)), "no near miss")
				}
				for _, example := range c.Fires {
					if d, _ := examples.Diagnose(book(t), example); d.CauseCode() == rule.Code {
						assert.Contains(t, d.Cause.SummaryID, ".summary.", "%s:%d: no summary applies", example.File, example.Line)
					}
				}
			}
		})
	}
}

func TestHealthyLogsRaiseNothing(t *testing.T) {
	logs, _ := filepath.Glob("reading/harmless/*.log")
	require.NotEmpty(t, logs)
	for _, file := range logs {
		for _, example := range examplesIn(t, file) {
			d, err := examples.Diagnose(book(t), example)
			require.NoError(t, err)
			assert.Empty(t, d.CauseCode(), "%s:%d", file, example.Line)
			assert.Empty(t, d.Unexplained, "%s:%d", file, example.Line)
		}
	}
}

// One short phrase would triple the positions that the reader looks at in every line.
func TestEveryPatternHasALongPhrase(t *testing.T) {
	reader := reading.For(book(t))
	assert.False(t, reader.Notable([]byte("an ordinary line")), "some regex has no fixed words; give it a contains")
	for _, phrase := range reader.Phrases() {
		assert.GreaterOrEqual(t, len(phrase), phrases.Quick, "%q needs more fixed words, or a signal, reason or level beside it", phrase)
	}
}

func TestTheReferencePageIsCurrent(t *testing.T) {
	page := read(t, "../docs/codes.md")
	for _, rule := range book(t).Rules {
		assert.True(t, strings.Contains(page, string(rule.Code)), `%s is not in docs/codes.md: run "make generate"`, rule.Code)
	}
}
