package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/test/controlplane"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// diagnosis is the first that the CLI prints, with all that it printed.
func (e env) diagnosis(args ...string) (d v1.Diagnosis, out string) {
	e.t.Helper()
	out, _ = finish(e.cli(slices.Concat(args, impatient, []string{"-o", "json"})...))
	var printed v1.ClusterDiagnosticList
	require.NoError(e.t, json.Unmarshal([]byte(out[max(0, strings.Index(out, "{")):]), &printed), out)
	require.NotEmpty(e.t, printed.Items)
	return printed.Items[0].Status.Diagnosis, out
}

func caseOf(d v1.Diagnosis) string {
	if d.Cause == nil {
		return string(d.Verdict)
	}
	return string(d.Cause.Code) + "/" + d.Cause.Case
}

func noticeOf(d v1.Diagnosis, id string) string {
	if at := slices.IndexFunc(d.Notices, func(m v1.Message) bool { return m.ID == "notice."+id }); at >= 0 {
		return d.Notices[at].Text
	}
	return ""
}

func (e env) token(user string) string { return "--token=" + e.ConfigFor(user).BearerToken }

func TestTheDecidingEvidenceIsFetched(t *testing.T) {
	// bob may list all that the rules read, and no log or Event.
	e := start(t, r.Platform(), r.Import(fixture.OtherCluster, "bystander", fixture.Active).Without("Node"), fixture.Node(fixture.OtherCluster, "far-1", "amd64"),
		fixture.ClusterRole("lister", `apiGroups: ["*"], verbs: [list], resources: [clusters, nodes, settings, features, clusterregistrationtokens, rkecontrolplanes,
			custommachines, machines, apps, operations, clusterrepos, capiproviders, leases, customresourcedefinitions, apiservices, namespaces, pods, deployments]`),
		fixture.Binding("lister", "lister", "User/bob"))
	stage, err := e.NewStage(t.Context())
	require.NoError(t, err)
	rancher := fixture.ServeTLS(t, stage.Proxy(func(*http.Request) string { return "admin" }))
	ca := filepath.Join(t.TempDir(), "ca.pem")
	require.NoError(t, os.WriteFile(ca, []byte(fixture.CAOf(rancher)), 0o600))
	throughRancher := []string{"--server=" + rancher.URL + "/k8s/clusters/local", "--certificate-authority=" + ca}

	more := map[string]func(*testing.T, env, fixture.Hidden){
		"stale-webhook": archiveHoldsTheLog,
		"second-tunnel": func(t *testing.T, e env, hidden fixture.Hidden) {
			downstream, err := stage.Downstream()
			require.NoError(t, err)
			downstreamByContext(t, e, downstream, hidden)
			podTestHasTheAgentsSettings(t, env{downstream, t})
		},
		"system-chart": func(t *testing.T, e env, hidden fixture.Hidden) {
			e.apply(fixture.Object("v1", "Event", "cattle-system/mount", `type: Warning, reason: FailedMount, message: 'secret "odd" not found',
				involvedObject: {kind: Pod, namespace: cattle-system, name: rancher-webhook-5f6d7c8b9-x2x4k}`))
			platform, out := e.diagnosis("--platform")
			assert.Equal(t, hidden.Cause, caseOf(platform))
			assert.Contains(t, out, "FailedMount")
			_, out = e.diagnosis()
			assert.NotContains(t, out, "notice.fetch", "a list never fetches")
		},
	}
	for _, hidden := range r.HiddenCauses() {
		e.step(hidden.Name, func(t *testing.T, e env) {
			require.NoError(t, stage.Show(t.Context(), hidden))
			var unfetched v1.Diagnosis
			await(t, hidden.Symptom, func() string {
				unfetched, _ = e.diagnosis(hidden.Name, "--fetch=false")
				return caseOf(unfetched)
			})
			assert.True(t, slices.ContainsFunc(unfetched.Wants, func(w v1.Want) bool { return w.Fetch != nil }))

			fetched, out := e.diagnosis(append(throughRancher, hidden.Name)...)
			assert.True(t, strings.HasPrefix(caseOf(fetched), hidden.Cause) && caseOf(fetched) != hidden.Symptom, "%s in %s", caseOf(fetched), out)
			assert.False(t, fetched.Cause.Symptom)
			assert.NotRegexp(t, fixture.OtherCluster+`|"code": "TokenRejected"`, out)
			assert.Empty(t, noticeOf(fetched, "otherSubjects"))
			for pod := range hidden.Logs {
				assert.Contains(t, noticeOf(fetched, "fetched"), strings.Replace(pod, "/", "-", 1))
			}

			refused, _ := e.diagnosis(hidden.Name, e.token("bob"))
			assert.Contains(t, noticeOf(refused, "fetchRefused"), "get pods/log -n cattle-system")
			refused.Notices = slices.DeleteFunc(refused.Notices, func(m v1.Message) bool { return strings.HasPrefix(m.ID, "notice.fetch") })
			assert.ElementsMatch(t, unfetched.Notices, refused.Notices)
			refused.Notices = unfetched.Notices
			assert.Equal(t, unfetched, refused)
			if check := more[hidden.Name]; check != nil {
				check(t, e, hidden)
			}
		})
	}
	e.step("a long log says that it was cut", func(t *testing.T, e env) {
		long := r.HiddenCauses()[0]
		long.Logs[fixture.RancherPod] = strings.Repeat("{rancherNow} [INFO] Watching metadata\n", 20_000) + long.Logs[fixture.RancherPod]
		require.NoError(t, stage.Show(t.Context(), long))
		var d v1.Diagnosis
		await(t, long.Cause, func() string { d, _ = e.diagnosis(long.Name); return caseOf(d) })
		assert.Contains(t, noticeOf(d, "fetchedTail"), "last 20000 lines")
	})
}

func archiveHoldsTheLog(t *testing.T, e env, hidden fixture.Hidden) {
	archive := filepath.Join(t.TempDir(), "case.tar.gz")
	out, status := finish(exec.CommandContext(t.Context(), binary, "collect", hidden.Name, "--probes=false", "--kubeconfig="+e.Kubeconfig, "--file="+archive))
	require.Zero(t, status, out)
	assert.NotContains(t, out, "warning")
	saved, _ := e.diagnosis("--from="+archive, "--now="+time.Now().Add(time.Minute).Format(time.RFC3339))
	assert.Equal(t, hidden.Cause, caseOf(saved))
}

func downstreamByContext(t *testing.T, e env, downstream *controlplane.ControlPlane, hidden fixture.Hidden) {
	config, err := clientcmd.LoadFromFile(e.Kubeconfig)
	require.NoError(t, err)
	config.Clusters["edge"] = &clientcmdapi.Cluster{Server: downstream.Config.Host, CertificateAuthority: downstream.Config.CAFile}
	config.AuthInfos["edge"] = &clientcmdapi.AuthInfo{Token: downstream.Config.BearerToken}
	config.Contexts["edge"] = &clientcmdapi.Context{Cluster: "edge", AuthInfo: "edge"}
	both := filepath.Join(t.TempDir(), "both")
	require.NoError(t, clientcmd.WriteToFile(*config, both))
	with := func(args ...string) (v1.Diagnosis, string) {
		return e.diagnosis(append(args, hidden.Name, "--kubeconfig="+both)...)
	}

	d, _ := with()
	assert.Equal(t, hidden.Symptom, caseOf(d), "no other context is tried unasked")

	d, out := with("--downstream-context=edge")
	assert.Equal(t, hidden.Cause, caseOf(d))
	assert.Contains(t, noticeOf(d, "doubtfulDownstream"), fixture.KubeletNode, "Rancher knows other nodes")
	assert.NotContains(t, out, "--context edge")

	e.apply(fixture.Node(hidden.Cluster, fixture.KubeletNode, "amd64"))
	d, out = with("--downstream-context=edge")
	assert.Empty(t, noticeOf(d, "doubtfulDownstream"))
	assert.Contains(t, out, "--context edge")
	e.remove(fixture.Node(hidden.Cluster, fixture.KubeletNode, "amd64"))

	d, out = with("--downstream-context=demo")
	assert.Equal(t, hidden.Symptom, caseOf(d))
	assert.Contains(t, noticeOf(d, "wrongDownstream"), "is local")
	assert.NotContains(t, out, "--context demo")
}

// No container runs here. kubectl builds the pod from the step's command, and its script runs in a shell.
func podTestHasTheAgentsSettings(t *testing.T, downstream env) {
	front := &fixture.Front{}
	server := fixture.ServeTLS(t, front)
	downstream.apply(fixture.Deployment("cattle-system/cattle-cluster-agent", 0).Edit("Deployment", `spec: {template: {spec: {hostAliases: [{ip: 192.0.2.1, hostnames: [rancher.test]}],
		containers: [{name: cluster-register, image: mirror.test/agent:v1, imagePullPolicy: Always, env: [{name: CATTLE_SERVER, value: %q}]}]}}}`, server.URL))
	step, _ := rulebook.Builtin().Steps["testFromPod"].Word(rulebook.Params{rulebook.DownstreamContext: "demo"})
	command := strings.NewReplacer("--rm --attach --quiet", "--dry-run=server -o json", " | rancher-diagnostics diagnose --from -", "").Replace(step.Command)
	kubectl := downstream.Command(t.Context(), "kubectl")
	shell := exec.CommandContext(t.Context(), "sh", "-c", command)
	shell.Env = append(kubectl.Env, "PATH="+filepath.Dir(kubectl.Path)+":"+os.Getenv("PATH"))
	out, status := finish(shell)
	require.Zero(t, status, out)
	pod := decoded[corev1.Pod](t, out).Spec
	require.Len(t, pod.Containers, 1)
	test := pod.Containers[0]
	assert.Equal(t, "mirror.test/agent:v1 Never 192.0.2.1", fmt.Sprint(test.Image, " ", pod.RestartPolicy, " ", pod.HostAliases[0].IP))

	result := func() v1.Diagnosis {
		script := exec.CommandContext(t.Context(), test.Command[0], test.Command[1], strings.TrimPrefix(test.Command[2], "sleep 3; "))
		script.Env = []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + t.TempDir(), test.Env[0].Name + "=" + test.Env[0].Value}
		printed, _ := finish(script)
		file := filepath.Join(t.TempDir(), "output")
		// A loopback address would be the fault.
		require.NoError(t, os.WriteFile(file, []byte(strings.ReplaceAll(printed, "127.0.0.1", "rancher.example.com")), 0o600))
		d, _ := downstream.diagnosis("--from=" + file)
		return d
	}
	unrelated, _, err := fixture.SelfSigned("other.test", time.Now().Add(time.Hour))
	require.NoError(t, err)
	front.CA = string(unrelated)
	assert.Equal(t, v1.ServerCertUntrusted, new(result()).CauseCode())
	front.CA = fixture.CAOf(server)
	assert.Nil(t, result().Cause)
	server.Close()
	assert.Equal(t, v1.ServerUnreachable, new(result()).CauseCode())
}
