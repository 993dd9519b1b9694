package files_test

import (
	"context"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

var settingsThenCRDs = fixture.Setting("server-url", fixture.ServerURL).With(fixture.RancherCRDs(), fixture.Latest.CAPICRDs())

func TestAListThatIsCutAnywhereNeverShowsAnAbsence(t *testing.T) {
	whole := read(t, string(settingsThenCRDs.YAML())).Snapshot
	for form, text := range map[string]string{
		"YAML": string(settingsThenCRDs.YAML()), "JSON": string(settingsThenCRDs.JSON()), "gzip": gzipped(string(settingsThenCRDs.YAML())),
	} {
		partials := 0
		for size := len(text) / 2; size < len(text); size += 7 {
			reader := files.NewReader()
			if reader.Read("input", strings.NewReader(text[:size])) != nil {
				continue
			}
			got := reader.Result()
			crds := got.CRDs
			for _, crd := range crds.List() {
				require.Equal(t, whole.CRDs.Get("", crd.Name), crd, "half an object in %s cut at %d", form, size)
			}
			if len(crds.List()) > 0 && len(crds.List()) < len(whole.CRDs.List()) {
				partials++
				require.False(t, crds.Known(), "%s cut at %d", form, size)
				require.True(t, got.Settings.Known(), "the kinds before the last are whole")
				require.Len(t, got.Warnings, 1)
				require.Contains(t, got.Warnings[0], "cut short")
			}
		}
		assert.NotZero(t, partials, form)
	}
}

func TestACutGzipGivesTheLinesBeforeTheCut(t *testing.T) {
	packed := gzipped(agentLog)
	got := read(t, packed[:len(packed)-10])
	assert.Len(t, got.Logs, 1)
	assert.Equal(t, []string{"input: cut short; only what comes before the cut was used"}, got.Warnings)
}

func TestOneBadItemSpoilsOnlyItself(t *testing.T) {
	got := read(t, "apiVersion: v1\nkind: PodList\nitems:\n  - metadata: {name: a}\n  - metadata: {name: [}\n  - metadata:\n      name: c\n")
	assert.Len(t, got.Pods.List(), 2)
	assert.Equal(t, evidence.Unreadable, got.Pods.Extent)
	require.Len(t, got.Warnings, 1)
	assert.Contains(t, got.Warnings[0], "line 5: ")
}

func TestItemsMayShareAnAnchor(t *testing.T) {
	got := read(t, "apiVersion: v1\nitems:\n- metadata: {name: a}\n  status: &id001\n    phase: Failed\n- metadata: {name: b}\n  status: *id001\nkind: PodList\n")
	assert.Equal(t, "Failed", got.Pods.Get("", "b").Status.Phase)
}

func TestNoFieldKeepsAControlCharacter(t *testing.T) {
	got := read(t, `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a","namespace":"b\u009b\u202e"},"status":{"phase":"\u001b[2JFailed"}}`)
	assert.Equal(t, "Failed", got.Pods.Get("b", "a").Status.Phase)
}

func TestAFileWithNothingKnownIsNamed(t *testing.T) {
	assert.Equal(t, []string{"input:prose"}, read(t, tarred(map[string]string{"prose": "some words\n", "empty": "", "log": agentLog})).Unread)
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestAPasteIsNotParsedInVain(t *testing.T) {
	flood := "data: [" + strings.Repeat("{a},", 250_000) + "]\n"
	for text, refusal := range map[string]string{
		"kind: ConfigMap\n" + flood:                                                                         "",
		"kind: List\nitems:\n- kind: ConfigMap\n  " + flood:                                                 "",
		"kind: Pod\n" + flood:                                                                               "more than 25000 values",
		"kind: List\nitems:\n- &a {kind: Pod}\n- " + flood:                                                  "more than 25000 values",
		"kind: PodList\nitems:\n" + strings.Repeat("- {metadata: {}}\n", 70_000):                            "larger than",
		`{"apiVersion":"v1","kind":"Pod","spec":{"containers":[` + strings.Repeat("{},", 300_000) + "{}]}}": "more than 25000 values",
	} {
		reader := files.NewReader()
		reader.Limits = files.PasteLimits()
		reader.Limits.Document = 1 << 20
		var err error
		assert.Less(t, allocatedBy(func() { err = reader.Read("input", strings.NewReader(text)) }), uint64(24<<20), text[:30])
		if refusal == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, refusal)
		}
	}
}

func TestAnOversizedDocumentIsRefusedBeforeItIsHeld(t *testing.T) {
	text := strings.Repeat("some words ", 90)
	for start, line := range map[string]string{"kind: ConfigMap\ndata:\n": "  a: " + text + "\n", "{\n": `"a": "` + text + "\",\n"} {
		parts, mebibyte := []io.Reader{strings.NewReader(start)}, strings.Repeat(line, 1<<10)
		for range 70 {
			parts = append(parts, strings.NewReader(mebibyte))
		}
		reader := files.NewReader()
		reader.Limits.Document = 64 << 20
		var err error
		assert.Less(t, allocatedBy(func() { err = reader.Read("input", io.MultiReader(parts...)) }), uint64(64<<20))
		assert.ErrorContains(t, err, "larger than 64 MiB")
	}
}

func TestALargeDocumentIsReadWhole(t *testing.T) {
	filler := strings.Repeat("x", 1<<20)
	for _, form := range [][3]string{
		{"apiVersion: v1\nkind: List\nitems:\n", "- kind: ConfigMap\n  a: " + filler + "\n", "- {apiVersion: v1, kind: Pod, metadata: {name: last}}\n"},
		{"{\"kind\": \"List\", \"items\": [\n", `{"a": "` + filler + "\"},\n", `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "last"}}]}`},
	} {
		reader := files.NewReader()
		require.NoError(t, reader.Read("input", strings.NewReader(form[0]+strings.Repeat(form[1], 10)+form[2])))
		assert.NotNil(t, reader.Result().Pods.Get("", "last"))
	}
}

type cancelAtEnd struct{ cancel context.CancelFunc }

func (c cancelAtEnd) Read([]byte) (int, error) {
	c.cancel()
	return 0, io.EOF
}

func TestReadingStopsWhenTheCallerLeaves(t *testing.T) {
	for _, text := range []string{string(settingsThenCRDs.YAML()), string(settingsThenCRDs.JSON())} {
		ctx, cancel := context.WithCancel(t.Context())
		reader := files.NewReader()
		reader.Context = ctx
		require.ErrorIs(t, reader.Read("input", io.MultiReader(strings.NewReader(text), cancelAtEnd{cancel})), context.Canceled)
		assert.True(t, reader.Result().Empty())
		assert.ErrorIs(t, reader.Read("next", strings.NewReader(agentLog)), context.Canceled)
	}
}

func TestAMaskedNameHidesNoOtherObject(t *testing.T) {
	const secret = "m9f3kq27x"
	reader := files.NewReader()
	pods := "apiVersion: v1\nkind: PodList\nitems:\n"
	for _, name := range []string{"a", "b", secret, "x", "z"} {
		pods += "- metadata: {name: " + name + "}\n"
	}
	require.NoError(t, reader.Read("pods.yaml", strings.NewReader(pods)))
	require.NoError(t, reader.Read("agent.log", strings.NewReader("2026/03/02 09:00:01 [ERROR] ran widgetctl --password "+secret+"\n")))
	got := reader.Result().Pods
	require.Len(t, got.List(), 5)
	for _, pod := range got.List() {
		assert.NotContains(t, pod.Name, secret)
		assert.Same(t, pod, got.Get("", pod.Name))
	}
}
