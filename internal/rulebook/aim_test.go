package rulebook

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

func TestACommandNamesItsCluster(t *testing.T) {
	both := Params{LocalContext: "rancher", DownstreamKubeconfig: "my edge.yaml"}
	for _, row := range []struct {
		command string
		where   v1.Place
		params  Params
		want    string
	}{
		{"kubectl get pods; helm list", v1.PlaceDownstream, nil, "kubectl --context DOWNSTREAM_CONTEXT get pods; helm --kube-context DOWNSTREAM_CONTEXT list"},
		{"kubectl get x $(kubectl get y)", v1.PlaceDownstream, both, "kubectl --kubeconfig 'my edge.yaml' get x $(kubectl --kubeconfig 'my edge.yaml' get y)"},
		{"kubectl logs x | rancher-diagnostics diagnose --from -", v1.PlaceLocal, both, "kubectl --context rancher logs x | rancher-diagnostics diagnose --from -"},
		{"rancher-diagnostics diagnose --platform", v1.PlaceLocal, both, "rancher-diagnostics diagnose --context rancher --platform"},
		{"kubectl get secrets -l owner=helm", v1.PlaceLocal, nil, "kubectl get secrets -l owner=helm"},
		{"kubectl get nodes", v1.PlaceNode, both, "kubectl get nodes"},
	} {
		worded, _ := Step{StepTraits: StepTraits{Command: row.command, Where: row.where}}.word("", row.params)
		assert.Equal(t, row.want, worded.Command)
	}
}

func TestNoDownstreamStepHasABareClient(t *testing.T) {
	call := regexp.MustCompile(`(?:^|[\s('"])(?:kubectl|helm) (\S+)`)
	for name, step := range Builtin().Steps {
		for _, match := range call.FindAllStringSubmatch(step.GenericCommand(), -1) {
			assert.True(t, step.Where != v1.PlaceDownstream || match[1] == "--context" || match[1] == "--kube-context", "%s: %s", name, match[0])
		}
	}
}
