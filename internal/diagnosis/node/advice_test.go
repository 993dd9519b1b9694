package node_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/hosttree"
)

func TestOnlyANodeWithASystemAgentIsToldOfPlans(t *testing.T) {
	m := machine{layout: "k3s server", reached: hosttree.Planned, change: func(n *tree) { n.Mount("/var", "rw,noexec") }}
	assert.Contains(t, fmt.Sprint(m.diagnose(t).Cause.Remedy), "step.retryPlan")
	m.facts = func(h *evidence.Host) { h.Agent = nil }
	assert.NotContains(t, fmt.Sprint(m.diagnose(t).Cause.Remedy), "Plan")
}

func fillDisk(h *evidence.Host) { h.Filesystems[0].Mount, h.Filesystems[0].FreeSpace = "/data", new(0) }

func TestAPlanThatFailedOnAFullDiskIsSentAgain(t *testing.T) {
	d := machine{layout: "rke2 agent", reached: hosttree.Planned, facts: fillDisk, change: func(n *tree) {
		n.Write(hosttree.ConnectionFile, strings.Replace(connectionOf(t, n), "fleet-default", "team-a", 1))
		n.Logrus(time.Minute, "rancher-system-agent", "error", "error while staging: write /var/lib/rancher/agent/work/1/run.sh: no space left on device")
	}}.diagnose(t)
	require.Equal(t, v1.NodeDiskFull, d.CauseCode())
	remedy := fmt.Sprint(d.Cause.Remedy)
	assert.Contains(t, remedy, "Enlarge the file system that holds /data,")
	assert.Contains(t, remedy, "kubectl -n team-a patch secret custom-0a1b2c3d4e5f-machine-plan ")
	assert.NotContains(t, remedy, "PLAN_SECRET")
	assert.Len(t, d.Cause.Evidence, 2, "the disk and the line")
	for _, other := range d.Findings {
		assert.False(t, other.Code == v1.NodeDiskFull && other.Case != d.Cause.Case, "the same disk twice")
	}
}

func connectionOf(t *testing.T, n *tree) string {
	content, err := os.ReadFile(filepath.Join(n.Root, hosttree.ConnectionFile))
	require.NoError(t, err)
	return string(content)
}

func TestAPlanThatWorkedIsNotSentAgain(t *testing.T) {
	d := machine{layout: "rke2 agent", reached: hosttree.Ready, facts: fillDisk}.diagnose(t)
	require.Equal(t, v1.NodeDiskFull, d.CauseCode())
	assert.NotContains(t, fmt.Sprint(d.Cause.Remedy), "Plan")
}

func TestTheCollectorsCountersAreNoErrors(t *testing.T) {
	archive := hosttree.Tree{Root: t.TempDir()}
	archive.Write("/systeminfo/systemd-unit-files", "rancher-system-agent.service enabled disabled\n")
	archive.Write("/networking/iplinkshow", "1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536\n    RX:  bytes packets errors dropped  missed   mcast\n")
	reader := files.NewReader()
	require.NoError(t, reader.ReadPath(archive.Root))
	read := reader.Result()
	assert.Empty(t, report.NewEngine().Diagnose(evidence.Input{Snapshot: read.Snapshot, HasText: read.HasText}, "", time.Now()).Review.Status.Unexplained)
}

func TestAWipeNamesTheNodesOwnDataFolder(t *testing.T) {
	for folder, named := range map[string]string{"/data/rke2": "/data/rke2", "/": "/var/lib/rancher/rke2", "/data/../etc": "/var/lib/rancher/rke2"} {
		d := machine{layout: "rke2 server", reached: hosttree.Joined, facts: func(h *evidence.Host) {
			h.Distribution.DataDir, h.Distribution.CAChecksum = folder, "another cluster's"
		}}.diagnose(t)
		require.Equal(t, v1.NodeLeftovers, d.CauseCode())
		assert.Contains(t, fmt.Sprint(d.Cause.Remedy), "RKE2_DATA_DIR="+named+" ")
	}
}

func TestAK3sWorkersArchiveAsksForItsJournal(t *testing.T) {
	archive := hosttree.Tree{Root: t.TempDir()}
	archive.Write("/systeminfo/systemd-unit-files", "k3s-agent.service enabled disabled\n")
	archive.Write("/systeminfo/systemd-units", "k3s-agent.service loaded activating start K3s\n")
	archive.Write("/k3s/config.yaml", "server: https://192.0.2.1:6443\n")
	diagnose := func() *v1.Diagnosis {
		reader := files.NewReader()
		require.NoError(t, reader.ReadPath(archive.Root))
		read := reader.Result()
		assert.Empty(t, read.Unread, "its configuration was used")
		return &report.NewEngine().Diagnose(evidence.Input{Snapshot: read.Snapshot, HasText: read.HasText}, "", time.Now()).Review.Status
	}
	d := diagnose()
	assert.Contains(t, fmt.Sprint(d.Notices), "journalctl -u k3s-agent")
	assert.Equal(t, "step.serviceLog", d.Next[0].ID)

	archive.Write("/systemlogs/syslog", `Mar  2 09:00:00 w-1 k3s[610]: time="2026-03-02T09:00:00Z" level=info msg="Starting k3s agent v1.33.3+k3s1 (0a1b2c3d)"`+"\n")
	assert.NotContains(t, fmt.Sprint(diagnose().Notices), "journalctl")
}

func TestANodesWrongCAIsNotMendedInTheClusterAgent(t *testing.T) {
	d := machine{layout: "rke2 agent", reached: hosttree.AgentInstalled, change: func(n *tree) { n.Connect(n.Rancher.URL, n.Registry.CA) }}.diagnose(t)
	require.Equal(t, v1.CAChecksumMismatch, d.CauseCode())
	assert.Contains(t, fmt.Sprint(d.Cause.Remedy), "step.rerunInstall")
	assert.NotContains(t, fmt.Sprint(d.Cause.Remedy), "cattle-cluster-agent")
}

func TestTheAgentsOwnHandshakeOutweighsAFailedProbe(t *testing.T) {
	for ago, cause := range map[time.Duration]v1.Code{5 * time.Second: v1.ServerCertUntrusted, 4 * time.Minute: v1.ServerUnreachable} {
		d := machine{layout: "rke2 agent", reached: hosttree.AgentInstalled, change: func(n *tree) {
			n.Connect("https://"+n.DeadAddress(), n.Rancher.CA)
			n.Logrus(ago, "rancher-system-agent", "fatal", "error while connecting to Kubernetes cluster: tls: failed to verify certificate: x509: certificate signed by unknown authority")
		}}.diagnose(t)
		assert.Equal(t, cause, d.CauseCode(), ago)
	}
}
