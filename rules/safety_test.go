package rules_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func TestStepsThatDestroyAreMarked(t *testing.T) {
	command := regexp.MustCompile(`\bdelete\b|(^| )rm |"finalizers"|uninstall|killall|\breboot\b|[ -]Restart\b|^Restart-|cluster-reset|force-machine-remove`)
	order := regexp.MustCompile(`(?i)(^|[.,;:] |\b(and|or|then|first|otherwise|you) )(delete|reboot|boot|uninstall|wipe|restore (the|a|that) (backup|snapshot)|run \S+-killall)\b`)
	for name, step := range steps(t) {
		assert.True(t, step.Destructive || !command.MatchString(step.Command) && !order.MatchString(step.EN), "%s is not marked destructive", name)
	}
}

// unambiguous lists the destructive steps that may come first, and why their evidence has no harmless reading.
var unambiguous = map[string]string{
	"step.dropEmptyPassword":     "the command removes the file only if it is empty",
	"step.dropEmptyID":           "the command removes the file only if it is empty",
	"step.dropKubeletCheckpoint": "the kubelet itself asks for it",
	"step.refreshCNIToken":       "a DaemonSet replaces the pod",
	"step.stopOwnAgent":          "objects prove that the entry is Rancher's own cluster",
	"step.setServerURL":          "no other machine can reach a loopback address, and Kubernetes answers on its own ports",
}

// situations are the parameters under which a step may appear: those that it asks for, beside each
// match's own and each kind of installation.
func situations(c *rulebook.Case, step rulebook.Step) (all []rulebook.Params) {
	asked := []rulebook.Params{{}}
	for _, name := range rulebook.Placeholders(step.EN + step.Command) {
		asked[0][name] = "value"
	}
	for condition := range strings.SplitSeq(step.When, ",") {
		name, values, _ := strings.Cut(strings.TrimSpace(condition), "=")
		var next []rulebook.Params
		for value := range strings.SplitSeq(values, "|") {
			for _, params := range asked {
				next = append(next, rulebook.Merged(params, rulebook.Params{name: cmp.Or(value, "true")}))
			}
		}
		asked = next
	}
	matches := c.Match
	if len(matches) == 0 || c.ID == rulebook.General {
		matches = append(slices.Clone(matches), rulebook.Match{})
	}
	for _, match := range matches {
		for _, kind := range []string{"", "docker", "helm", "node", "node standalone", "node provisioned", "node provisioned pools"} {
			for _, params := range asked {
				params = rulebook.Merged(match.Set, params)
				for flag := range strings.FieldsSeq(kind) {
					params[flag] = "true"
				}
				all = append(all, params)
			}
		}
	}
	return all
}

func TestNoDestructiveStepComesFirst(t *testing.T) {
	b, first := book(t), map[string]v1.Code{}
	// A step that fetches a log is left out once the log is given, and opening a shell decides nothing.
	noGuard := func(name string) bool {
		return b.Steps[name].Shows != "" && name != "diagnoseNode" && name != "preflight" || name == "dockerShell"
	}
	leading := func(c *rulebook.Case, params rulebook.Params) v1.Step {
		for _, name := range c.Remedy {
			if worded, applies := b.Steps[name].Word(params); applies && !noGuard(name) {
				return worded
			}
		}
		return v1.Step{}
	}
	for _, rule := range b.Rules {
		for _, c := range rule.Cases {
			for _, name := range c.Remedy {
				if !b.Steps[name].Destructive {
					continue
				}
				for _, params := range situations(c, b.Steps[name]) {
					if step := leading(c, params); step.Destructive {
						first[step.ID] = rule.Code + "/" + v1.Code(c.ID)
					}
				}
			}
		}
	}
	for id, code := range first {
		assert.NotEmpty(t, unambiguous[id], "%s can come first in %s; put a check before it", id, code)
	}
	for id := range unambiguous {
		assert.NotEmpty(t, first[id], "%s needs no exception", id)
	}
}

func TestAStepForOneClusterMayNotFollowOneForAll(t *testing.T) {
	const file = "settings/ServerURLUnset/rule.yaml"
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(folder, "rules"), os.DirFS(".")))
	require.NoError(t, os.CopyFS(filepath.Join(folder, "locales"), os.DirFS("../locales")))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "rules", file), []byte(strings.Replace(read(t, file), "touchAllTokens", "touchTokens", 1)), 0o600))
	_, err := rulebook.Load(os.DirFS(folder))
	assert.ErrorContains(t, err, "chooseServerURL changes all clusters, so it must come after touchTokens")
}

func TestStepsThatChangeAllClustersSaySo(t *testing.T) {
	changes := regexp.MustCompile(`(?i)patch settings\S* (server-url|agent-tls-mode|cacerts)|create secret generic tls-ca |set (server-url|agent-tls-mode)|publish the (new )?CA|checksum changes`)
	for name, step := range steps(t) {
		assert.True(t, step.AllClusters || !changes.MatchString(step.EN+" "+step.Command), "%s lacks allClusters", name)
		words := book(t).Texts["step."+name]
		assert.Equal(t, step.AllClusters, strings.HasPrefix(words.EN, "This affects all clusters. ") && strings.HasPrefix(words.ZH, "此步骤影响所有集群。"), name)
	}
}

func TestCommandsOnANodeFollowItsDataFolders(t *testing.T) {
	fallback := regexp.MustCompile(`\{\{(dataDir|agentDir)\|[^}]*\}\}`)
	for name, step := range steps(t) {
		if step.Where == v1.PlaceNode {
			assert.NotContains(t, fallback.ReplaceAllString(step.Command, ""), "/var/lib/rancher", name)
		}
	}
}

func TestOnlyStepsInAClusterRunABareKubectl(t *testing.T) {
	client := regexp.MustCompile(`(^|[;|&(] ?|xargs .*)(kubectl|helm) `)
	for name, step := range steps(t) {
		inCluster := step.Where == v1.PlaceLocal || step.Where == v1.PlaceDownstream
		assert.True(t, inCluster || !client.MatchString(step.Command), "%s names no cluster", name)
		if step.Where == v1.PlaceDownstream {
			assert.NotRegexp(t, `kubectl [^;|&']*\.(management|provisioning|fleet|rke)\.cattle\.io|(^|[;|&] )oc `, step.Command, name)
		}
	}
}

func TestAStepForAnUnknownClusterNeverNamesAKnownOne(t *testing.T) {
	for _, name := range []string{"stopStrayAgent", "oneAgentLog"} {
		step, applies := book(t).Steps[name].Word(rulebook.Params{rulebook.DownstreamKubeconfig: "known.yaml", rulebook.DownstreamContext: "known"})
		require.True(t, applies)
		assert.Contains(t, step.Command, "kubectl --context THAT_CLUSTER ")
		assert.NotContains(t, step.Command, "known")
	}
}
