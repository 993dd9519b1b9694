package e2e

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

var (
	// kubectlQuestion only reads, and prints its answer.
	kubectlQuestion = regexp.MustCompile(`^kubectl (?:-n \S+ )?(?:get|describe) [^|>$]*(?:\| grep [^>$|]*|\| grep (?:-\w+ )*'[^']*')?$`)
	stepPlaceholder = regexp.MustCompile(`\{\{(\w+)(?:\|([^}]*))?\}\}`)
	stepValues      = map[string]string{
		"cluster": "c-m-boot", "capiNamespace": "fleet-default", "capiName": "boot", "machine": "boot-1",
		"namespace": "fleet-default", "resource": "machines.cluster.x-k8s.io", "name": "boot-1", "rancher": "rancher",
	}
)

// questions returns, by step, the commands that ask kubectl for something.
func questions() map[string]string {
	book, found := rulebook.Builtin(), map[string]string{}
	for id, step := range book.Steps {
		command := stepPlaceholder.ReplaceAllStringFunc(step.Command, func(placeholder string) string {
			match := stepPlaceholder.FindStringSubmatch(placeholder)
			return cmp.Or(stepValues[match[1]], match[2], "unknown")
		})
		doesMore := slices.ContainsFunc(strings.Split(command, "; "), func(part string) bool {
			return !kubectlQuestion.MatchString(part) || strings.Contains(part, "--watch") || strings.Contains(part, "--server")
		})
		if !doesMore {
			found[id] = command
		}
	}
	return found
}

func readPaste(t *testing.T, text string) *files.Result {
	t.Helper()
	reader := files.NewReader()
	require.NoError(t, reader.Read("paste", strings.NewReader(text)))
	return reader.Result()
}

func TestKubectlsOutputIsRead(t *testing.T) {
	e := start(t, r.Platform(), r.Booting("c-m-boot", "boot", fixture.AwaitsProbes), r.Import("c-stuck", "edge", fixture.Redeployed))

	e.step("a description gives the same object as YAML", func(t *testing.T, e env) {
		for _, kind := range evidence.LocalKinds() {
			if !kind.Custom() {
				continue
			}
			objects := func(verb string) string {
				data, err := json.Marshal(readPaste(t, e.kubectl(verb+" -A "+kind.String())).List(kind))
				require.NoError(t, err)
				return string(data)
			}
			assert.Equal(t, objects("get -o yaml"), objects("describe"), kind.String())
		}
	})
	e.step("no answer that a step asks for is refused", func(t *testing.T, e env) {
		all := questions()
		require.NotEmpty(t, all)
		for id, command := range all {
			kubectl := e.Command(t.Context(), "kubectl")
			shell := exec.CommandContext(t.Context(), "sh", "-c", command)
			shell.Env = append(kubectl.Env, "PATH="+filepath.Dir(kubectl.Path)+":"+os.Getenv("PATH"))
			// What fails here asks for a kind or an object that this control plane lacks.
			if answer, _ := shell.Output(); strings.TrimSpace(string(answer)) != "" {
				assert.False(t, readPaste(t, string(answer)).Empty(), "%s: %s\n%s", id, command, answer)
			}
		}
	})
}
