package report

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func TestAGroupsCommandDoesWhatEachClustersWould(t *testing.T) {
	words := map[string]v1.Translation{"step.Own.0": {EN: "Mend {{name}}."}, "step.Own.0.command": {EN: "echo {{namespace}} {{name}} {{server}}"}}
	var uses []v1.Step
	for _, name := range []string{"a", "it's; $(b)"} {
		uses = append(uses, v1.Step{Where: v1.PlaceLocal, Message: v1.Message{ID: "step.Own.0", Params: rulebook.Params{"namespace": "ns-" + name, "name": name, "server": "same"}}})
	}
	step := together(uses, words)
	assert.Equal(t, "Mend NAME.", step.Text)
	ran, err := exec.Command("sh", "-c", step.Command).Output()
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"ns-a a same", "ns-it's; $(b) it's; $(b) same"}, strings.Split(strings.TrimSpace(string(ran)), "\n"))

	uses[0].Where = v1.PlaceDownstream
	assert.Equal(t, "echo NAMESPACE NAME same", together(uses, words).Command)
}

func TestTheFleetsDigestStaysSmall(t *testing.T) {
	answer, rules, now := &Answer{}, rulebook.Builtin().Rules, time.Now()
	for i := range 2000 {
		c := &v1.ClusterDiagnostic{}
		c.Name, c.Status.DisplayName, c.Status.Verdict = fmt.Sprintf("c-m-%08d", i), strings.Repeat("名", 200), v1.Blocked
		c.Status.Cause = &v1.Finding{Code: rules[i%len(rules)].Code, Case: "someRatherLongCaseName"}
		c.Status.History = make([]v1.Transition, 2)
		c.Status.History[1].Verdict, c.Status.History[1].Time.Time = v1.Blocked, now
		answer.Clusters = append(answer.Clusters, c)
	}
	brief := BriefFleet(answer, now)
	data, err := json.Marshal(brief)
	require.NoError(t, err)
	assert.Less(t, len(data), 8000)
	assert.Equal(t, len(rules), len(brief.Groups)+brief.More)
	assert.NotEmpty(t, brief.News)
}
