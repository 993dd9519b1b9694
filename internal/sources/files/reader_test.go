package files_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

var (
	upstream   = fixture.Latest.Import("c-7kq2m", "边缘", fixture.Redeployed).With(fixture.Setting("server-url", fixture.ServerURL))
	downstream = fixture.Examples()["downstream-image-pull.yaml"]
)

const agentLog = `INFO: Environment: CATTLE_CLUSTER=true CATTLE_SERVER=https://rancher.example.com
time="2026-03-02T09:00:00Z" level=info msg="Rancher agent version v2.15.1 is starting"
time="2026-03-02T09:00:01Z" level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp: no such host"
time="2026-03-02T09:00:11Z" level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp: no such host"
`

func read(t testing.TB, inputs ...string) *files.Result {
	t.Helper()
	reader := files.NewReader()
	for _, input := range inputs {
		require.NoError(t, reader.Read("input", strings.NewReader(input)))
	}
	return reader.Result()
}

// Writing to memory cannot fail, so the packers ignore errors.
func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

func tarred(members map[string]string) string {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		_ = w.WriteHeader(&tar.Header{Name: name, Size: int64(len(members[name])), Mode: 0o600})
		_, _ = w.Write([]byte(members[name]))
	}
	_ = w.Close()
	return out.String()
}

func zipped(members map[string]string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, text := range members {
		member, _ := w.Create(name)
		_, _ = member.Write([]byte(text))
	}
	_ = w.Close()
	return out.String()
}

func TestOneBadFileInAnArchiveIsAWarning(t *testing.T) {
	got := read(t, gzipped(tarred(map[string]string{
		"a/broken.yaml": "apiVersion: v1\nkind: [", "a/cut.gz": gzipped(agentLog)[:30], "a/core": strings.Repeat("\x00\x90", 200) + agentLog,
		"b/clusters.yaml": string(upstream.YAML()),
	})))
	assert.Len(t, got.Clusters.List(), 1)
	assert.Equal(t, []string{"input:a/core"}, got.Unread)
	require.Len(t, got.Warnings, 2)
	assert.Contains(t, got.Warnings[0], "a/broken.yaml: line 2: invalid YAML")
	assert.Contains(t, got.Warnings[1], "a/cut.gz")
}

func TestUpstreamAndDownstreamArchivesAreToldApart(t *testing.T) {
	// A downstream cluster has Settings and a "local" Cluster of its own.
	itsOwn := fixture.Setting("server-url", "").With(fixture.Latest.Platform().Only(fixture.Mgmt))
	archives := []string{
		tarred(map[string]string{"rancher/objects.yaml": string(upstream.YAML())}),
		zipped(map[string]string{"pods.json": string(downstream.JSON()), "settings.yaml": string(itsOwn.YAML())}),
	}
	for range 2 {
		slices.Reverse(archives)
		got := read(t, archives...).Snapshot
		url, _ := got.Setting("server-url")
		assert.Equal(t, fixture.ServerURL, url)
		assert.Empty(t, got.Pods.List())
		assert.Len(t, got.Downstream.Pods.List(), 2)
	}
}

func TestClusterInfoDumpSeparatesThePodsLogs(t *testing.T) {
	const marker = "==== %s logs for container cluster-register of pod cattle-system/cattle-cluster-agent-%s ====\n"
	dump := string(downstream.JSON()) + "\n"
	for _, pod := range []string{"5d8f7c6b49-h2n6q", "79c4b8d6f5-z5v8w"} {
		dump += fmt.Sprintf(marker, "START", pod) + agentLog + fmt.Sprintf(marker, "END", pod)
	}
	got := read(t, dump).Snapshot
	assert.Len(t, got.Downstream.Pods.List(), 2)
	require.Len(t, got.Logs, 2)
	assert.Equal(t, "cattle-cluster-agent-79c4b8d6f5-z5v8w", got.Logs[1].Pod)
}

func TestAPastedPodTableGivesPods(t *testing.T) {
	got := read(t, agentLog+`[root@node ~]# kubectl -n cattle-system get pods
NAME READY STATUS RESTARTS AGE
cattle-cluster-agent-79c4b8d6f5-z5v8w   0/1   CrashLoopBackOff   7 (2m ago)   1h5m
`)
	pods := got.Downstream.Pods.List()
	require.Len(t, pods, 1)
	assert.Equal(t, "CrashLoopBackOff", pods[0].Status.Containers[0].State.Waiting.Reason)
	assert.Equal(t, 65*time.Minute, got.Collected.Sub(pods[0].CreationTimestamp.Time))
}

func TestAFolderIsReadWithoutFollowingLinks(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "agent"), []byte(agentLog), 0o600))
	require.NoError(t, os.Symlink("agent", filepath.Join(folder, "again")))
	require.NoError(t, os.Symlink(".", filepath.Join(folder, "loop")))
	reader := files.NewReader()
	require.NoError(t, reader.ReadPath(folder))
	assert.Len(t, reader.Result().Logs, 1)
	assert.Equal(t, []string{filepath.Join(folder, "again"), filepath.Join(folder, "loop")}, reader.Result().Unread)
}

func TestLimitsRefuseAndNameThemselves(t *testing.T) {
	aliases := "kind: List\na0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 9 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for want, input := range map[string]string{
		"unpacks to more than":  gzipped(strings.Repeat("line\n", 1<<20)),
		"more than 2 files":     tarred(map[string]string{"a": "", "b": "", "c": ""}),
		"nested more than 2":    gzipped(gzipped(gzipped(agentLog))),
		"line 2 is longer than": "short\n" + strings.Repeat("x", 70_000),
		"document at line 1":    "kind: List\n" + strings.Repeat("key: value\n", 20_000),
		"pass it as a file":     zipped(map[string]string{"a": agentLog}),
		"YAML aliases":          aliases,
		"YAML nested":           "kind: " + strings.Repeat("[", 20_000),
	} {
		reader := files.NewReader()
		reader.Limits = files.Limits{Unpacked: 1 << 20, Entries: 2, Nesting: 2, Line: 65536, Document: 100_000, Buffered: 100, Aliases: 1 << 20}
		err := reader.Read("input", strings.NewReader(input))
		require.ErrorAs(t, err, new(*files.LimitError), want)
		assert.ErrorContains(t, err, want)
	}
}

func TestAParserErrorQuotesNoValue(t *testing.T) {
	err := files.NewReader().Read("input", strings.NewReader("prose\n\nkind: Pod\ndata: *s3cr3t\n"))
	require.ErrorContains(t, err, "input: line 3")
	assert.NotContains(t, err.Error(), "s3cr3t")
}

func FuzzRead(f *testing.F) {
	for _, variant := range savedForms {
		f.Add(variant(agentLog))
		f.Add(variant(string(downstream.Only("Deployment").YAML())))
	}
	f.Add("NAME READY STATUS RESTARTS AGE\nhelm-operation-abcde 1/2 Error 0 5m\n{\"kind\":\"PodList\",\"items\":[{\"metadata\":{\"name\":\"a\"}}]}")
	for _, export := range exports {
		f.Add(export(agentLog))
	}
	f.Add(describedCluster)
	f.Add(collectorArchive(agentPod))
	f.Add(`["a"][{"type":"Ready","status":"False","message":"waiting for probes: calico"}]`)
	f.Add(`{"kind":"DiagnosticCase","format":1,"collected":"2026-03-02T09:00:00Z","local":[{"resource":"pods","extent":"Complete","items":[{"metadata":{"name":"a"}}]}]}`)
	f.Fuzz(func(t *testing.T, input string) {
		reader := files.NewReader()
		reader.Limits.Unpacked, reader.Transcribe = 1<<20, true
		if reader.Read("input", strings.NewReader(input)) != nil {
			return
		}
		got := reader.Result()
		assert.False(t, got.Collected.IsZero())
		assert.NotContains(t, strings.Join(got.Warnings, ""), "\x1b")
	})
}
