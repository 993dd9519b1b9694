package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/test/controlplane"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func TestClustersThatWereConnected(t *testing.T) {
	edge := func(step fixture.ImportStep) (all fixture.Set) {
		for i := range 6 {
			all = all.With(imported(fmt.Sprint("c-edge", i), step))
		}
		return all.Edit(fixture.Mgmt, "metadata: {labels: {site: edge}}")
	}
	e := start(t, r.Platform(), r.Import("c-flap", "flap", fixture.Active), r.Import("c-core", "core", fixture.Active))
	for i := range 6 {
		e.apply(r.Import(fmt.Sprint("c-edge", i), "edge", fixture.Active))
	}
	require.NoError(t, e.SeedHistory(t.Context(), func(string) []v1.Transition { return nil }))
	server := e.serve(controlplane.KeepHistory, "--history-interval=1s")
	e.awaitStored("c-edge0", "Healthy")
	platform := func(t *testing.T, e env) v1.PlatformDiagnosticStatus {
		return decoded[v1.PlatformDiagnostic](t, e.raw("platformdiagnostics/local")).Status
	}

	e.step("deleted tokens", func(_ *testing.T, e env) {
		e.remove(r.Token("c-core"))
		e.awaitOutcome("c-core", "Degraded RegistrationTokensGone")
		e.apply(r.Token("c-core"))
		e.awaitOutcome("c-core", "Healthy")
	})
	e.step("a mass disconnection after a change of CA", func(t *testing.T, e env) {
		e.apply(fixture.Setting("cacerts", strings.Replace(fixture.CACerts, "\n", "\nAAAA", 1)))
		await(t, 1, func() int { return len(platform(t, e).Changes) })
		e.apply(edge(fixture.Lost))
		awaitText(t, "6 clusters disconnected together", func() string { return platform(t, e).Summary })

		status := platform(t, e)
		require.Len(t, status.Incidents, 1)
		assert.Equal(t, map[string]string{"site": "edge"}, status.Incidents[0].SharedLabels)
		assert.Contains(t, status.Summary, "just after a change of cacerts")
		awaitText(t, "one of many", func() string { return e.raw("clusterdiagnostics/c-edge0") })
		assert.NotContains(t, e.raw("clusterdiagnostics/c-edge0")+e.raw("clusterdiagnostics/local"), "c-edge1")
		uid := decoded[v1.ClusterDiagnostic](t, e.raw("clusterdiagnostics/c-edge0")).UID
		metrics, err := server.Get(t.Context(), "/metrics", e.Config.BearerToken)
		require.NoError(t, err)
		assert.Contains(t, metrics, `incident_clusters_away{incident="`+status.Incidents[0].ID+`"} 6`)
		assert.Contains(t, metrics, `platform_findings{code="MassDisconnection"} 1`)
		assert.Regexp(t, `cluster_fault{code="\w+",uid="`+string(uid)+`",verdict="Disconnected"} 1`, metrics)
		assert.NotContains(t, metrics, "c-edge")
	})
	e.step("its label leads to those still away", func(t *testing.T, e env) {
		label := v1.IncidentLabelPrefix + platform(t, e).Incidents[0].ID
		time.Sleep(time.Second) // a return within the second of the drop has the same timestamp
		e.apply(imported("c-edge0", fixture.Active).Edit(fixture.Mgmt, "metadata: {labels: {site: edge}}"))
		names := func(selector string) string {
			return e.kubectl("get cdiag -o jsonpath={.items[*].metadata.name} -l " + selector)
		}
		await(t, "c-edge1 c-edge2 c-edge3 c-edge4 c-edge5", func() string { return names(label + "=Away") })
		assert.Len(t, strings.Fields(names(label)), 6)
		printed, _ := finish(e.cli())
		assert.Contains(t, printed, "Still away: c-edge1, c-edge2, c-edge3, c-edge4, c-edge5")
	})
	e.step("it is remembered once they are back", func(t *testing.T, e env) {
		e.apply(edge(fixture.Active))
		e.redeploy("-l site=edge")
		// The two that stayed connected still have the old CA.
		await(t, "AgentsBehind, 0 of 6", func() string {
			status := platform(t, e)
			if len(status.Incidents) != 1 {
				return fmt.Sprint(status.Incidents)
			}
			return fmt.Sprintf("%s, %d of %d", status.CauseCode(), status.Incidents[0].Ongoing, status.Incidents[0].Count)
		})
	})
	e.step("it outlives its members", func(t *testing.T, e env) {
		await(t, true, func() bool { return strings.HasSuffix(verdictsOf(e.stored("c-edge5")), " Healthy") })
		before := platform(t, e).Incidents[0]
		require.NotNil(t, before.EndTime)
		e.remove(edge(fixture.Active))
		e.awaitStored("c-edge5", "")
		before.Clusters = nil
		await(t, fmt.Sprint([]v1.Incident{before}), func() string { return fmt.Sprint(platform(t, e).Incidents) })
	})
	e.step("a flap, without the drop that the change of CA had foretold", func(t *testing.T, e env) {
		e.awaitOutcome("c-flap", "Degraded CAChecksumMismatch")
		clock := time.Now()
		change := func(step fixture.ImportStep) { // Rancher's checks never fall in one second
			clock = clock.Add(time.Second)
			e.apply(imported("c-flap", step).ChangedAt(clock))
		}
		for _, cause := range []string{"CAChecksumMismatch", "AgentDisconnected", "AgentDisconnected", "AgentDisconnected", "AgentDisconnected"} {
			change(fixture.Lost)
			e.awaitOutcome("c-flap", "Disconnected "+cause)
			if change(fixture.Active); cause == "CAChecksumMismatch" {
				e.redeploy("c-flap")
				e.awaitOutcome("c-flap", "Healthy")
			}
			await(t, false, func() bool { return strings.Contains(e.kubectl("get cdiag c-flap"), "Disconnected") })
		}
		e.awaitOutcome("c-flap", "Degraded AgentFlapping")
		printed, _ := finish(e.cli("c-flap"))
		assert.Contains(t, printed, "The tunnel dropped 4 times", "the CLI does not read the server's history")
	})
}
