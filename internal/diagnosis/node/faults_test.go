package node_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/test/fixture"
	"github.com/rancher/rancher-diagnostics/test/hosttree"
)

// A faultCase breaks a node that is starting, and leaves a healthy one just short of the fault.
type faultCase struct {
	name             string
	code             v1.Code
	stage            string
	breaks, nearMiss func(*tree)
	facts, nearFacts func(*evidence.Host)
}

func both(changes ...func(*tree)) func(*tree) {
	return func(n *tree) {
		for _, change := range changes {
			change(n)
		}
	}
}

func writing(file, content string) func(*tree) { return func(n *tree) { n.Write(file, content) } }

func configuring(line string) func(*tree) { return func(n *tree) { n.Configure(line) } }

func expiring(file string, in time.Duration) func(*tree) {
	certificate, _ := hosttree.Certificate("component", time.Now().Add(in))
	return func(n *tree) { n.Write(n.DataDir+"/"+file, certificate) }
}

func free(space, inodes int) func(*evidence.Host) {
	return func(h *evidence.Host) { h.Filesystems[1].FreeSpace, h.Filesystems[1].FreeInodes = &space, &inodes }
}

func labelled(kind string) func(*evidence.Host) {
	return func(h *evidence.Host) { h.SELinux = &evidence.SELinux{BinaryType: kind, PolicyMissing: true} }
}

func hardened(n *tree) {
	for name, value := range evidence.CISSysctls() {
		n.Sysctl(name, value)
	}
}

func etcdAccount(n *tree) {
	n.Append("/etc/passwd", "etcd:x:999:999::/:/sbin/nologin")
	n.Append("/etc/group", "etcd:x:999:")
}

func ipv6Off(n *tree) { n.Sysctl("net.ipv6.conf.lo.disable_ipv6", "1") }

func hostCases() []faultCase {
	cis, noOverlay := configuring("profile: cis"), writing("/etc/modprobe.d/cis.conf", "install overlay /bin/true\n")
	cloudSetup := both(writing("/usr/lib/systemd/system/"+evidence.CloudSetupUnit, "[Service]\n"), func(n *tree) { n.Enable(evidence.CloudSetupUnit) })
	refusesCloudSetup := writing("/etc/systemd/system/rke2-server.service.d/old.conf", "[Service]\nExecStartPre=/bin/sh -xc '! systemctl is-enabled nm-cloud-setup.service'\n")
	otherCA, _ := hosttree.Certificate("another cluster", time.Now().AddDate(9, 0, 0))
	cases := []faultCase{
		{name: "noexec", code: v1.NodeExecBlocked,
			breaks: func(n *tree) { n.Mount("/var", "rw,noexec") }, nearMiss: func(n *tree) { n.Mount("/var/log", "rw,noexec") }},
		{name: "SELinux label", code: v1.NodeExecBlocked, facts: labelled("admin_home_t"), nearFacts: labelled("bin_t")},
		{name: "space", code: v1.NodeDiskFull, facts: free(4, 50), nearFacts: free(5, 50)},
		{name: "inodes", code: v1.NodeDiskFull, facts: free(50, 0), nearFacts: free(50, 5)},
		{name: "no localhost", code: v1.NodeLoopbackBroken,
			breaks: writing("/etc/hosts", "127.0.0.1 node-1 # localhost\n"), nearMiss: writing("/etc/hosts", "127.0.0.1 node-1 localhost\n")},
		{name: "IPv6 off", code: v1.NodeLoopbackBroken, breaks: both(ipv6Off, writing("/etc/hosts", "::1 localhost\n")), nearMiss: ipv6Off},
		{name: "lo down", code: v1.NodeLoopbackBroken,
			breaks: writing("/sys/class/net/lo/flags", "0x8\n"), nearMiss: func(n *tree) { n.Remove("/sys/class") }},
		{name: "cgroups", code: v1.NodeKernelUnfit,
			breaks: writing("/sys/fs/cgroup/cgroup.controllers", "cpuset cpu pids\n"), nearMiss: writing("/sys/fs/cgroup/cgroup.controllers", "cpuset cpu memory\n")},
		{name: "module", code: v1.NodeKernelUnfit, breaks: noOverlay, nearMiss: both(noOverlay, writing("/proc/modules", "overlay 1 0 - Live 0x0\n"))},
		{name: "sysctls", code: v1.CISPrerequisitesMissing, breaks: both(cis, etcdAccount), nearMiss: both(cis, etcdAccount, hardened)},
		{name: "etcd user", code: v1.CISPrerequisitesMissing, breaks: both(cis, hardened), nearMiss: both(configuring("profile: etcd"), etcdAccount)},
		{name: "nm-cloud-setup", code: v1.NetworkManagerConflict,
			breaks: both(cloudSetup, refusesCloudSetup), nearMiss: cloudSetup},
		{name: "port", code: v1.NodePortInUse,
			breaks:   func(n *tree) { n.Listen(2379, "etcd", "etcd.service") },
			nearMiss: func(n *tree) { n.Listen(2379, "etcd", "kubepods.slice"); n.Listen(8443, "haproxy", "haproxy.service") }},
		{name: "certificate", code: v1.NodeCertsExpired,
			breaks:   expiring("server/tls/kube-scheduler/kube-scheduler.crt", -time.Minute),
			nearMiss: expiring("server/tls/temporary-certs/apiserver-loopback-client__.crt", -time.Minute)},
		{name: "another cluster's data", code: v1.NodeLeftovers,
			breaks: func(n *tree) { n.Write(n.DataDir+"/server/tls/server-ca.crt", otherCA) }, nearMiss: writing("/etc/kubernetes/kubelet.conf", "")},
	}
	for i := range cases {
		cases[i].stage = "HostFit"
	}
	return cases
}

func wayInCases() []faultCase {
	otherCA, _ := hosttree.Certificate("another Rancher", time.Now().AddDate(1, 0, 0))
	// No proxy is used for a loopback address, so Rancher needs a name.
	deadProxy := func(n *tree) {
		n.Append("/etc/hosts", "127.0.0.1 rancher.test")
		n.Connect(strings.Replace(n.Rancher.URL, "127.0.0.1", "rancher.test", 1), n.Rancher.CA)
		n.Append(hosttree.AgentEnv, "HTTPS_PROXY=http://me:"+fixture.Secret+"@"+n.DeadAddress())
	}
	return []faultCase{
		{name: "Rancher down", code: v1.ServerUnreachable, stage: "ServerReached",
			breaks:   func(n *tree) { n.Connect("https://"+n.DeadAddress(), n.Rancher.CA) },
			nearMiss: func(n *tree) { n.Rancher.Handle((&fixture.Front{CA: n.Rancher.CA, Shut: true}).ServeHTTP) }},
		{name: "proxy down", code: v1.ProxyUnreachable, stage: "ServerReached",
			breaks: deadProxy, nearMiss: both(deadProxy, func(n *tree) { n.Append(hosttree.AgentEnv, "NO_PROXY=rancher.test") })},
		{name: "an earlier Rancher's CA", code: v1.CAChecksumMismatch, stage: "ServerReached",
			breaks: func(n *tree) { n.Connect(n.Rancher.URL, otherCA) }, nearMiss: func(n *tree) { n.Connect(n.Rancher.URL, otherCA+n.Rancher.CA) }},
		{name: "strict without a CA", code: v1.StrictTLSWithoutCA, stage: "ServerReached",
			breaks: func(n *tree) { n.Connect(n.Rancher.URL, "") },
			nearMiss: func(n *tree) {
				n.Connect(n.Rancher.URL, "")
				n.Append(hosttree.AgentEnv, "CATTLE_AGENT_STRICT_VERIFY=false")
				n.Write("/etc/ssl/certs/ca-certificates.crt", n.Rancher.CA)
			}},
		{name: "connection file", code: v1.ConnectionInfoCorrupt, stage: "SystemAgentRunning",
			breaks: writing(hosttree.ConnectionFile, ""), nearMiss: writing(hosttree.ConnectionFile+".tmp", "")},
		{name: "agent stopped", code: v1.SystemAgentSilent, stage: "SystemAgentRunning",
			breaks: func(n *tree) { n.Stop(hosttree.AgentUnit) }, nearMiss: func(n *tree) { n.Remove("/run/systemd") }},
		{name: "registry down", code: v1.NodeImagePullFailing, stage: "ImagesPulled",
			breaks: func(n *tree) { n.Configure("system-default-registry: " + n.DeadAddress()) },
			nearMiss: func(n *tree) {
				n.Configure("system-default-registry: " + n.DeadAddress())
				n.Write("/etc/rancher/rke2/registries.yaml", fmt.Sprintf(`{mirrors: {"*": {endpoint: [%q]}}, configs: {"*": {tls: {insecure_skip_verify: true}}}}`, n.Registry.URL))
			}},
		{name: "supervisor down", code: v1.JoinServerUnreachable, stage: "ClusterJoined",
			breaks: func(n *tree) { n.Configure("server: https://" + n.DeadAddress()) }, nearMiss: configuring(`server: ""`)},
		{name: "no supervisor", code: v1.JoinServerUnreachable, stage: "ClusterJoined", breaks: func(n *tree) { n.Supervisor.Handle(http.NotFound) }},
		{name: "configuration", code: v1.NodeConfigInvalid, stage: "ServiceUp", breaks: configuring("a: [b"), nearMiss: configuring("# nothing")},
		{name: "service stopped", code: v1.NodeServiceFailing, stage: "ServiceUp", breaks: func(n *tree) { n.Stop(n.Unit) }},
	}
}

// The expected codes are model-labelled.
func TestEachFaultIsNamed(t *testing.T) {
	for _, c := range append(hostCases(), wayInCases()...) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			d := machine{"rke2 server", hosttree.Joined, c.breaks, c.facts}.diagnose(t)
			require.Equal(t, c.code, d.CauseCode())
			assert.Equal(t, []any{v1.Blocked, c.stage}, []any{d.Verdict, d.Stage})
			assert.Contains(t, d.Cause.SummaryID, ".summary.")
			assert.NotEmpty(t, d.Cause.Evidence)
			assert.NotEmpty(t, d.Cause.Remedy)

			running := machine{"rke2 server", hosttree.Ready, c.breaks, c.facts}.diagnose(t)
			assert.Equal(t, c.code, running.CauseCode(), "on a node that has joined")

			quiet := machine{"rke2 server", hosttree.Ready, c.nearMiss, c.nearFacts}.diagnose(t)
			assert.Equal(t, v1.Healthy, quiet.Verdict, "the near miss: %s", quiet.Summary)
		})
	}
}

func TestWhatTheSupervisorDoesNamesTheCase(t *testing.T) {
	for id, change := range map[string]func(*tree){
		"general":   func(n *tree) { n.Configure("server: https://" + n.DeadAddress()) },
		"wrongPort": func(n *tree) { n.Supervisor.Handle(http.NotFound) },
		"serverStarting": func(n *tree) {
			n.Supervisor.Handle(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) })
		},
		"serverHangs": func(n *tree) { n.Supervisor.Hang() },
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			d := machine{layout: "rke2 agent", reached: hosttree.Installed, change: change}.diagnose(t)
			require.Equal(t, v1.JoinServerUnreachable, d.CauseCode())
			assert.EqualValues(t, id, d.Cause.Case)
		})
	}
}

func TestAHostFactExplainsTheFailureInTheLog(t *testing.T) {
	d := machine{layout: "rke2 agent", reached: hosttree.Joined, change: func(n *tree) {
		n.Mount("/var", "rw,noexec")
		n.Stop(n.Unit)
		n.Syslog(time.Minute, "systemd[1]", "rke2-agent.service: Main process exited, code=exited, status=1/FAILURE")
	}}.diagnose(t)
	require.Len(t, d.Findings, 1)
	assert.Equal(t, []v1.Code{v1.NodeExecBlocked, v1.NodeServiceFailing, v1.NodeExecBlocked}, []v1.Code{d.CauseCode(), d.Findings[0].Code, d.Findings[0].CausedBy})
}

func TestAFirewallMattersOnlyBesideAFailureThatItExplains(t *testing.T) {
	firewall := func(n *tree) { n.Enable(evidence.FirewallUnit); n.Start(evidence.FirewallUnit, time.Hour) }
	with := func(change func(*tree)) *v1.Diagnosis {
		return machine{layout: "rke2 agent", reached: hosttree.Installed, change: both(firewall, change)}.diagnose(t)
	}
	assert.Empty(t, machine{layout: "rke2 agent", reached: hosttree.Ready, change: firewall}.diagnose(t).AllFindings())
	assert.Empty(t, with(writing(hosttree.ConnectionFile, "")).Findings)

	d := with(func(n *tree) { n.Configure("server: https://" + n.DeadAddress()) })
	assert.Equal(t, v1.JoinServerUnreachable, d.CauseCode())
	require.Len(t, d.Findings, 1)
	assert.Equal(t, []any{v1.NodeFirewallRunning, v1.Possible}, []any{d.Findings[0].Code, d.Findings[0].Confidence})
}

func TestAWrongClockIsNotTakenForExpiredCertificates(t *testing.T) {
	d := machine{layout: "k3s agent", reached: hosttree.Ready, change: func(n *tree) {
		expiring("agent/client-kubelet.crt", -time.Minute)(n)
		n.Rancher.Handle(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Date", time.Now().Add(-30*time.Minute).UTC().Format(http.TimeFormat))
			(&fixture.Front{CA: n.Rancher.CA}).ServeHTTP(w, r)
		})
	}}.diagnose(t)
	assert.Equal(t, v1.ClockSkew, d.CauseCode())
	assert.Empty(t, d.Findings)
}

func TestAConnectionFileForADeletedMachine(t *testing.T) {
	d := machine{layout: "rke2 agent", reached: hosttree.AgentInstalled, change: func(n *tree) {
		n.Stop(hosttree.AgentUnit)
		n.Logrus(time.Minute, "rancher-system-agent", "fatal", "error while connecting to Kubernetes cluster: the server has asked for the client to provide credentials")
	}}.diagnose(t)
	assert.Contains(t, []v1.Code{v1.PlanSecretStale, v1.TokenRejected}, d.CauseCode())
}

func TestAnInstallScriptThatNeverFinished(t *testing.T) {
	unfinished := func(n *tree) {
		n.Remove(hosttree.ConnectionFile, "/etc/systemd/system", "/var/log/syslog")
	}
	assert.Equal(t, v1.InstallScriptFailing, machine{layout: "rke2 agent", change: unfinished}.diagnose(t).CauseCode())

	refused := strings.Repeat("[ERROR]  503 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again\n", 5)
	d := machine{layout: "rke2 agent", change: both(unfinished, writing("/var/log/cloud-init-output.log", refused))}.diagnose(t)
	assert.Equal(t, v1.NodeRegistrationClosed, d.CauseCode())
}
