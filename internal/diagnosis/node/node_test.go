package node_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/internal/sources/host"
	"github.com/rancher/rancher-diagnostics/test/fixture"
	"github.com/rancher/rancher-diagnostics/test/hosttree"
)

type tree = hosttree.Node

// A machine is a node that came as far as a step, and what then differs on it.
type machine struct {
	layout  string
	reached hosttree.Step
	change  func(*tree)
	// facts sets what no folder can show.
	facts func(*evidence.Host)
}

// diagnose reads a real tree, probes its real servers, and checks that no credential comes out.
func (m machine) diagnose(t *testing.T) *v1.Diagnosis {
	t.Helper()
	name, role, _ := strings.Cut(m.layout, " ")
	node := hosttree.New(t.TempDir(), name, role, m.reached)
	defer node.Close()
	if m.change != nil {
		m.change(node)
	}
	reader := files.NewReader()
	facts, err := host.Reader{Root: node.Root, Probes: true}.Read(t.Context(), reader.ReadLog)
	require.NoError(t, err)
	if m.facts != nil {
		m.facts(facts)
	}
	read := reader.Result()
	read.Host = facts
	d := &report.NewEngine().Diagnose(evidence.Input{Snapshot: read.Snapshot, HasText: read.HasText}, "", time.Now()).Review.Status
	encoded, err := json.Marshal(d)
	require.NoError(t, err)
	assert.NotContains(t, string(encoded), fixture.Secret)
	assert.NotContains(t, string(encoded), "nothingRecognised")
	return d
}

func states(d *v1.Diagnosis) (all string) {
	for _, stage := range d.Stages {
		all += string(stage.State[0])
	}
	return all
}

var layouts = []string{"rke2 server", "rke2 agent", "k3s server", "k3s agent"}

func TestAHealthyNodeRaisesNothing(t *testing.T) {
	for _, layout := range layouts {
		d := machine{layout: layout, reached: hosttree.Ready}.diagnose(t)
		assert.Equal(t, v1.Healthy, d.Verdict, layout)
		assert.Empty(t, d.AllFindings(), layout)
		assert.Empty(t, d.Unexplained, layout)
		assert.Equal(t, "PPPPPPPPU", states(d), layout)
	}
}

func TestANodeOnItsWayIsNeverHealthyAndIsStuckOnlyOnceOverdue(t *testing.T) {
	justNow := func(n *tree) {
		n.Age(hosttree.ConnectionFile, time.Minute)
		if n.Read(hosttree.PlanFile) != "" {
			n.Age(hosttree.PlanFile, time.Minute)
		}
		n.Start(n.Unit, time.Minute)
	}
	for _, layout := range layouts {
		for step, stage := range []string{"PlanReceived", "ImagesPulled", "ClusterJoined", "ServiceUp", "NetworkReady"} {
			t.Run(fmt.Sprint(layout, " ", stage), func(t *testing.T) {
				t.Parallel()
				fresh := machine{layout: layout, reached: hosttree.Step(step), change: justNow}.diagnose(t)
				assert.Equal(t, []any{v1.Progressing, stage}, []any{fresh.Verdict, fresh.Stage})
				assert.Regexp(t, "^P+WN*U*$", states(fresh))

				late := machine{layout: layout, reached: hosttree.Step(step)}.diagnose(t)
				if stage == "NetworkReady" { // a CNI may keep its files anywhere, so only the kubelet's log decides
					assert.Equal(t, v1.Unknown, late.Verdict)
					assert.NotEmpty(t, late.Next)
					return
				}
				assert.Equal(t, []any{v1.Blocked, stage}, []any{late.Verdict, late.Stage})
				assert.Regexp(t, "^P+FN+$", states(late))
				assert.Equal(t, v1.Possible, late.Cause.Confidence)
				assert.NotEmpty(t, late.Cause.Remedy)
			})
		}
	}
}

func TestANodeThatRancherDoesNotProvisionHasNoStagesOfTheSystemAgent(t *testing.T) {
	d := machine{layout: "k3s agent", reached: hosttree.Ready, change: func(n *tree) {
		n.Remove("/etc/rancher/agent", "/var/lib/rancher/agent", "/etc/systemd/system/"+hosttree.AgentUnit,
			"/etc/systemd/system/multi-user.target.wants/"+hosttree.AgentUnit)
	}}.diagnose(t)
	assert.Equal(t, []any{v1.Healthy, "PPPPPU"}, []any{d.Verdict, states(d)})
}

func TestWithoutSystemdTheLogDecidesAndTheGapsAreNamed(t *testing.T) {
	rescued := func(n *tree) { n.Remove("/proc", "/sys", "/run") }
	d := machine{layout: "rke2 server", reached: hosttree.Ready, change: rescued}.diagnose(t)
	assert.Equal(t, v1.Healthy, d.Verdict)
	assert.Contains(t, fmt.Sprint(d.Notices), "systemd is not running there")

	d = machine{layout: "rke2 server", reached: hosttree.Ready, change: func(n *tree) { rescued(n); n.Remove("/var/log") }}.diagnose(t)
	assert.Equal(t, v1.Unknown, d.Verdict)
	assert.Empty(t, d.AllFindings())
}

func TestARunningServiceWhoseLogCannotBeReadIsNotCalledStuck(t *testing.T) {
	d := machine{layout: "rke2 server", reached: hosttree.Ready, change: func(n *tree) { n.Remove("/var/log") }}.diagnose(t)
	assert.Equal(t, v1.Unknown, d.Verdict)
	assert.Empty(t, d.AllFindings())
}

func TestTheTroublesOfWorkloadsAreNotTheNodes(t *testing.T) {
	d := machine{layout: "rke2 agent", reached: hosttree.Ready, change: func(n *tree) {
		for _, line := range []string{
			`pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"cart\" with ImagePullBackOff: \"Back-off pulling image \\\"shop/cart:9\\\"\"" pod="shop/cart-6c8d7f9b5-x2k9q"`,
			`log.go:32] "PullImage from image service failed" err="rpc error: code = NotFound desc = failed to pull and unpack image \"docker.io/shop/cart:9\": failed to resolve reference \"docker.io/shop/cart:9\": not found" image="shop/cart:9"`,
			`pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"db\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=db\"" pod="shop/db-0"`,
			`prober.go:107] "Probe failed" probeType="Readiness" pod="shop/db-0" output="dial tcp 10.42.0.9:5432: connect: connection refused"`,
		} {
			for age := range 5 {
				n.Append(n.DataDir+"/agent/logs/kubelet.log", time.Now().UTC().Add(time.Duration(age-5)*time.Minute).Format("E0102 15:04:05.000000")+"     912 "+line)
			}
		}
	}, facts: func(h *evidence.Host) {
		h.Units[h.Distribution.Unit] = evidence.Unit{Enabled: true, State: evidence.UnitActive}
	}}.diagnose(t)
	assert.Equal(t, v1.Healthy, d.Verdict, d.Summary)
}

func TestAnErrorIsOverOnlyWhenItsProgramWorksAndHasLongBeenQuiet(t *testing.T) {
	const refused = `error while connecting to Kubernetes cluster: Get "https://rancher.example.com/version": dial tcp 192.0.2.1:443: connect: connection refused`
	cutOff := func(age time.Duration, running bool) *v1.Diagnosis {
		return machine{layout: "rke2 agent", reached: hosttree.Ready, change: func(n *tree) {
			n.Logrus(age, "rancher-system-agent", "fatal", refused)
			if !running {
				n.Stop(hosttree.AgentUnit)
			}
		}}.diagnose(t)
	}
	assert.Equal(t, v1.Healthy, cutOff(30*time.Minute, true).Verdict)
	assert.Equal(t, v1.ServerUnreachable, cutOff(time.Minute, true).CauseCode())
	assert.Equal(t, v1.ServerUnreachable, cutOff(30*time.Minute, false).CauseCode())
}

func TestAnUnexplainedErrorThatGoesOnIsNeverHealthy(t *testing.T) {
	erring := func(age time.Duration) *v1.Diagnosis {
		return machine{layout: "k3s server", reached: hosttree.Ready, change: func(n *tree) {
			for range 3 {
				n.Logrus(age, "k3s", "error", "The flux capacitor is out of phase")
			}
		}}.diagnose(t)
	}
	current, past := erring(time.Minute), erring(30*time.Minute)
	assert.Equal(t, []any{v1.Unknown, 1}, []any{current.Verdict, len(current.Unexplained)})
	assert.Equal(t, []any{v1.Healthy, 0}, []any{past.Verdict, len(past.Unexplained)})
}

func TestTimesWithoutAZoneAreTheHostsOwn(t *testing.T) {
	for _, hours := range []int{-7, 8} {
		for age, verdict := range map[time.Duration]v1.Verdict{time.Minute: v1.Degraded, 30 * time.Minute: v1.Healthy} {
			d := machine{layout: "rke2 agent", reached: hosttree.Ready, change: func(n *tree) {
				n.Zone(hours)
				local := time.Now().Add(-age).In(time.FixedZone("", hours*3600)).Format("E0102 15:04:05.000000")
				n.Append(n.DataDir+"/agent/logs/kubelet.log", local+"     912 store.go:12] write /var/lib/kubelet/state: no space left on device")
			}}.diagnose(t)
			assert.Equal(t, verdict, d.Verdict, "UTC%+d, %s ago", hours, age)
		}
	}
}

func TestTheClusterAgentsLogDecidesTheLastStage(t *testing.T) {
	logging := func(line string) *v1.Diagnosis {
		return machine{layout: "rke2 server", reached: hosttree.Ready, change: func(n *tree) {
			n.Append("/var/log/pods/cattle-system_cattle-cluster-agent-6c8d7f9b5-x2k9q_0a1b/cluster-register/0.log",
				time.Now().UTC().Format(time.RFC3339Nano)+" stderr F "+line)
		}}.diagnose(t)
	}
	connected := logging(`level=info msg="Starting steve aggregation client"`)
	assert.Equal(t, []any{v1.Healthy, "PPPPPPPPP"}, []any{connected.Verdict, states(connected)})
	lost := logging("ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)")
	assert.Equal(t, []any{v1.Blocked, v1.ServerNameUnresolved, "PPPPPPPPF"}, []any{lost.Verdict, lost.CauseCode(), states(lost)})
}
