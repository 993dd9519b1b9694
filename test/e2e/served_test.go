package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/test/binaries"
	"github.com/rancher/rancher-diagnostics/test/controlplane"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func TestTheCLIUsesWhatOnlyTheServerKnows(t *testing.T) {
	const diagnoses = "apiGroups: [diagnostics.cattle.io], verbs: [get, list, create], resources: "
	egress := r.Import("c-egres", "acme-egress", fixture.NodesSynced).
		Condition(fixture.Mgmt, "AgentDeployed=False:Error", "Error while applying agent YAML, it will be retried automatically: exit status 1, error: blocked by egress policy")
	e := start(t, r.Platform(), egress, r.Import("c-never", "acme-lab", fixture.CommandIssued), r.Import("c-flaps", "flaps", fixture.Active),
		r.Booting("c-m-b00t1ng2", "acme-metal", fixture.AwaitsAgent), r.CreatingMachine("c-m-dr1v3r22", "ec2", "ec2-pool-9"),
		fixture.CRD("Amazonec2Machine", "amazonec2machines.rke-machine.cattle.io", "v1", "Namespaced"),
		// bob reads every diagnosis and nothing else. alice owns one cluster.
		fixture.ClusterRole("reader", diagnoses+"[clusterdiagnostics, platformdiagnostics, diagnosticreviews]"), fixture.Binding("reader", "reader", "User/bob"),
		fixture.ClusterRole("owner", `apiGroups: [diagnostics.cattle.io, management.cattle.io], verbs: [get, list], resources: [clusterdiagnostics, clusters], resourceNames: [c-never]`),
		fixture.Binding("owner", "owner", "User/alice"))
	require.NoError(t, e.SeedHistory(t.Context(), func(id string) (past []v1.Transition) {
		for age := 65 * time.Minute; age > 0 && id == "c-flaps"; age -= 10 * time.Minute {
			at := time.Now().Add(-age)
			past = append(past, v1.Transition{Time: metav1.NewTime(at.Add(-time.Minute)), Verdict: v1.Healthy},
				v1.Transition{Time: metav1.NewTime(at), Verdict: v1.Disconnected, Code: v1.AgentDisconnected}, v1.Transition{Time: metav1.NewTime(at.Add(time.Minute)), Verdict: v1.Healthy})
		}
		return past
	}))
	e.serve(controlplane.KeepHistory, "--rules="+filepath.Join(binaries.Root(), "test", "demo", "rule.yaml"))
	e.awaitOutcome("c-egres", "Blocked EgressProxyRefuses")
	e.awaitOutcome("c-never", "Blocked AgentNeverConnected")

	e.step("its own rules", func(t *testing.T, e env) {
		d, _ := e.diagnosis("acme-egress")
		assert.Equal(t, "EgressProxyRefuses/general", caseOf(d))
		assert.Contains(t, noticeOf(d, "servedForRules"), "EgressProxyRefuses")
		out, _ := finish(e.cli())
		assert.Regexp(t, `(?s)note: This is the answer of the installed server.*\nEgressProxyRefuses: [^\n]*\n +acme-egress \(c-egres`, out)

		d, _ = e.diagnosis("acme-lab")
		assert.Empty(t, noticeOf(d, "servedForRules"), "they found nothing here")
		for _, user := range []string{"admin", "bob"} {
			withLog := e.cli("acme-lab", "--live", "--from=-", e.token(user))
			withLog.Stdin = strings.NewReader(`level=error msg="Failed to connect to proxy: blocked by egress policy"`)
			out, _ = finish(withLog)
			assert.Regexp(t, `(?s)acme-lab.*Cause[^\n]*(EgressProxyRefuses|company proxy)`, out, user)
		}
	})
	e.step("its rights", func(t *testing.T, e env) {
		for _, user := range []string{"bob", "alice"} {
			for _, name := range []string{"c-never", "acme-lab"} {
				d, out := e.diagnosis(name, e.token(user), "--context=demo")
				assert.Equal(t, "AgentNeverConnected/general", caseOf(d), user)
				assert.Contains(t, noticeOf(d, "servedForRights"), "you may not list", user)
				assert.Contains(t, noticeOf(d, "fetchRefused"), "administrators", user)
				assert.Contains(t, out, "kubectl --kubeconfig "+e.Kubeconfig+" --context demo ", user)
			}
			out, status := finish(e.cli(e.token(user)))
			assert.Equal(t, 1, status)
			assert.Contains(t, out, "c-never")
			assert.Equal(t, user == "bob", strings.Contains(out, "c-egres"), out)
		}
		out, _ := finish(e.cli("--platform", e.token("bob")))
		assert.Contains(t, out, "Healthy")
		_, out = e.diagnosis("--anonymize", e.token("bob"))
		assert.NotRegexp(t, `acme|rancher\.example\.com`, out)
		for _, refused := range [][]string{{"c-egres", e.token("alice")}, {"--platform", e.token("alice")}, {e.token("carol")}, {"c-never", "--wait=1m", e.token("carol")}} {
			out, status := finish(e.cli(refused...))
			assert.Equal(t, 2, status, out)
			assert.Regexp(t, "missing permission|not found", out)
		}

		waiting := e.cli("c-never", "--wait=2m", e.token("alice"))
		progress := follow(t, waiting)
		awaitText(t, "Blocked", progress.String)
		e.apply(r.Import("c-never", "acme-lab", fixture.Active))
		assert.NoError(t, waiting.Wait(), progress.String())
	})
	e.step("its history, while waiting", func(t *testing.T, e env) {
		out, status := finish(e.cli("flaps", "--wait=1m"))
		assert.Equal(t, 1, status)
		assert.Regexp(t, `^\S+ Degraded +AgentFlapping`, out)
	})
	e.step("its memory of a node driver's error", func(t *testing.T, e env) {
		for _, name := range []string{"ec2-pool-1", "ec2-pool-2"} {
			failed := fixture.Object("rke-machine.cattle.io/v1", "Amazonec2Machine", "fleet-default/"+name,
				`metadata: {labels: {cluster.x-k8s.io/cluster-name: ec2, rke.cattle.io/rke-machine-pool-name: pool}}, status: {failureReason: CreateError, failureMessage: %q}`,
				fixture.QuotaError+" via http://me:"+fixture.Secret+"@proxy.example.com")
			e.apply(failed)
			e.remove(failed)
		}
		awaitText(t, "ec2-pool-2", func() string { return e.raw("clusterdiagnostics/c-m-dr1v3r22") })
		d, out := e.diagnosis("ec2")
		assert.Equal(t, v1.MachineProvisionFailing, d.CauseCode())
		assert.Contains(t, d.Cause.Evidence[0].Seen, "VcpuLimitExceeded")
		assert.NotEmpty(t, noticeOf(d, "servedForMemory"))
		assert.NotContains(t, out, fixture.Secret)

		e.apply(r.Machine("ec2", "ec2-pool-9", fixture.AllRoles, fixture.AwaitsAgent).Edit("Machine", "metadata: {labels: {rke.cattle.io/rke-machine-pool-name: pool}}"))
		e.awaitOutcome("c-m-dr1v3r22", "Blocked SystemAgentSilent")
	})
	e.step("a wait outlasts kube-apiserver", func(t *testing.T, e env) {
		waiting := e.cli("acme-metal", "--wait=3m")
		progress := follow(t, waiting)
		awaitText(t, "Progressing", progress.String)
		e.KillAPIServer()
		require.NoError(t, e.StartAPIServer(t.Context()))
		e.apply(r.Custom("c-m-b00t1ng2", "acme-metal"))
		assert.NoError(t, waiting.Wait(), progress.String())
	})
}
