package diagnosis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func TestAForecastNeedsNoKindThatWhatIfLeavesUnread(t *testing.T) {
	paused := r.Custom("c-m-paused", "paused").Edit("Cluster.cluster", "spec: {paused: true}").With(r.Machine("paused", "joining", "worker", fixture.AwaitsProbes))
	helm := onPlatform(r.HealthyFleet(), paused)
	docker := helm.without("Deployment/rancher").with(fixture.Node("local", "local-node", "amd64"))
	proposal := evidence.Proposal{URL: fixture.ServerURL, NewCA: true, HadCA: true, HasCA: true, KeepsCA: true}
	for _, s := range []scenario{helm, docker} {
		whole, read, engine := s.listed().input(t).Snapshot, &evidence.Snapshot{}, report.NewEngine()
		for _, kind := range diagnosis.ChangeReads {
			read.Install(kind, whole.Coverage(kind), evidence.NewStore(kind, whole.List(kind)))
		}
		assert.Equal(t, engine.DecideChange(whole, proposal, s.now()), engine.DecideChange(read, proposal, s.now()))
	}
}
