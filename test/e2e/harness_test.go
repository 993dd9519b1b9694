// Package e2e runs the built binary against real etcd, kube-apiserver, kubectl, helm and Steve.
package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/test/binaries"
	"github.com/rancher/rancher-diagnostics/test/controlplane"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

const r = fixture.Latest

var (
	binary             string
	clusterDiagnostics = v1.SchemeGroupVersion.WithResource(v1.ClusterDiagnosticResourceName)
	// A fresh control plane cannot hold old objects.
	impatient = []string{"--patience=1s", "--machine-patience=1s"}
)

func TestMain(m *testing.M) {
	var err error
	if binary, err = controlplane.BuildBinary(context.Background()); err != nil {
		log.Fatal(err)
	}
	// Fetched here, so that parallel tests do not race to.
	for _, tool := range []string{"etcd", "kube-apiserver", "kube-controller-manager", "kubectl", "helm"} {
		if _, err := binaries.Find(tool); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}

// An env is a control plane as one test sees it.
type env struct {
	*controlplane.ControlPlane
	t *testing.T
}

func start(t *testing.T, objects ...fixture.Set) env {
	t.Helper()
	t.Parallel()
	plane, err := controlplane.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(plane.Stop)
	e := env{plane, t}
	e.apply(objects...)
	return e
}

// step runs a subtest on the same control plane. Later steps build on it, so a failure ends the test.
func (e env) step(name string, body func(t *testing.T, e env)) {
	if !e.t.Run(name, func(t *testing.T) { body(t, env{e.ControlPlane, t}) }) {
		e.t.FailNow()
	}
}

func (e env) serve(args ...string) *controlplane.Replica {
	e.t.Helper()
	replica, err := e.Serve(e.t.Context(), binary, slices.Concat(impatient, args)...)
	require.NoError(e.t, err)
	return replica
}

func (e env) apply(objects ...fixture.Set) {
	e.t.Helper()
	require.NoError(e.t, e.Apply(e.t.Context(), objects...))
}

func (e env) remove(objects fixture.Set) {
	e.t.Helper()
	require.NoError(e.t, e.Delete(e.t.Context(), objects))
}

func (e env) run(tool string, args ...string) string {
	e.t.Helper()
	out, err := e.Run(e.t.Context(), tool, args...)
	require.NoError(e.t, err)
	return out
}

// kubectl takes arguments that hold no spaces.
func (e env) kubectl(line string) string {
	e.t.Helper()
	return e.run("kubectl", strings.Fields(line)...)
}

// kubectlAs returns what kubectl printed for a user, whether or not it failed.
func (e env) kubectlAs(user, line string) string {
	out, _ := e.Run(e.t.Context(), "kubectl", append(strings.Fields(line), "--token="+e.ConfigFor(user).BearerToken)...)
	return out
}

// await polls until get returns want.
func await[T comparable](t *testing.T, want T, get func() T) {
	t.Helper()
	require.NoError(t, controlplane.Poll(t.Context(), func() error {
		if got := get(); got != want {
			return fmt.Errorf("want %v, still have %v", want, got)
		}
		return nil
	}))
}

func awaitText(t *testing.T, want string, get func() string) {
	t.Helper()
	require.NoError(t, controlplane.Poll(t.Context(), func() error {
		if got := get(); !strings.Contains(got, want) {
			return fmt.Errorf("%q is not in: %s", want, got)
		}
		return nil
	}))
}

// raw returns the body of an answer from our API, or the error.
func (e env) raw(path string) string {
	data, err := e.Client.Discovery().RESTClient().Get().RequestURI(controlplane.APIPath + "/" + path).DoRaw(e.t.Context())
	if err != nil {
		return err.Error() + string(data)
	}
	return string(data)
}

func outcomeOf(d *v1.Diagnosis) string {
	return strings.TrimSpace(string(d.Verdict) + " " + string(d.CauseCode()))
}

// awaitOutcome waits for a verdict and a cause, such as "Blocked AgentNeverConnected".
func (e env) awaitOutcome(id, want string) {
	e.t.Helper()
	await(e.t, want, func() string {
		var cluster v1.ClusterDiagnostic
		if body := e.raw("clusterdiagnostics/" + id); json.Unmarshal([]byte(body), &cluster) != nil {
			return body
		}
		return outcomeOf(&cluster.Status.Diagnosis)
	})
}

// A transcript collects a stream while the test goes on.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// follow starts a command that ends with the test.
func follow(t *testing.T, command *exec.Cmd) *transcript {
	t.Helper()
	out := &transcript{}
	command.Stdout, command.Stderr = out, out
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() }) // its context has ended it
	return out
}

// cli runs the binary against this control plane. It never probes: the fixtures' server-url is not ours.
func (e env) cli(args ...string) *exec.Cmd {
	command := exec.CommandContext(e.t.Context(), binary, append([]string{"diagnose", "--probes=false", "--lang=en", "--kubeconfig=" + e.Kubeconfig}, args...)...)
	command.Dir = binaries.Root()
	return command
}

func finish(command *exec.Cmd) (out string, status int) {
	data, _ := command.CombinedOutput() // the status says how it ended
	return string(data), command.ProcessState.ExitCode()
}

// review posts one text as a user, and returns the answer or the refusal.
func (e env) review(user, cluster, text string) string {
	e.t.Helper()
	body, err := json.Marshal(map[string]any{
		"apiVersion": v1.SchemeGroupVersion.String(), "kind": "DiagnosticReview",
		"metadata": map[string]any{"annotations": map[string]string{"note": "an annotation"}},
		"spec":     v1.DiagnosticReviewSpec{ClusterName: cluster, Inputs: []v1.Input{{Text: text}}},
	})
	require.NoError(e.t, err)
	create := e.Command(e.t.Context(), "kubectl", "create", "--validate=false", "-f", "-", "-o", "json", "--token="+e.ConfigFor(user).BearerToken)
	create.Stdin = bytes.NewReader(body)
	out, _ := finish(create)
	return out
}
