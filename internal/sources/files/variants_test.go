package files_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/rancher/rancher-diagnostics/internal/sources/files"
)

type variant func(string) string

func eachLine(format string) variant {
	return func(text string) (out string) {
		for line := range strings.Lines(text) {
			out += fmt.Sprintf(format, strings.TrimSuffix(line, "\n")) + "\n"
		}
		return out
	}
}

func utf16(order unicode.Endianness) variant {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
}

// savedForms are what editors, shells, forums and archivers do to any text.
var savedForms = map[string]variant{
	"CRLF":              eachLine("%s\r"),
	"CR":                func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"BOM":               func(s string) string { return "\ufeff" + s },
	"NUL padding":       func(s string) string { return strings.Repeat("\x00", 5000) + s },
	"no final newline":  func(s string) string { return strings.TrimSuffix(s, "\n") },
	"trailing spaces":   eachLine("%s  "),
	"UTF-16":            utf16(unicode.LittleEndian),
	"UTF-16 big-endian": utf16(unicode.BigEndian),
	"colours":           eachLine("\x1b[36m%s\x1b[0m"),
	"indented":          eachLine("    %s"),
	"quoted":            eachLine("> %s"),
	"no-break spaces":   func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
	"curly quotes":      func(s string) string { return regexp.MustCompile(`"([^"]*)"`).ReplaceAllString(s, "“$1”") },
	"kubectl warning":   func(s string) string { return "Warning: v1 Endpoints is deprecated\n" + s },
	"forum post": func(s string) string {
		return "导入集群一直卡住，输出如下：\n\x60\x60\x60\n[root@node ~]# kubectl get it\n" + s + "[root@node ~]#\n\x60\x60\x60\n请问怎么办？\n"
	},
	"gzip":   gzipped,
	"tar.gz": func(s string) string { return gzipped(tarred(map[string]string{"folder/file": s})) },
	"zip":    func(s string) string { return zipped(map[string]string{`folder\file`: s}) },
}

// collectedForms are what log collectors put around each line.
var collectedForms = map[string]variant{
	"journald":     eachLine("Mar 02 09:00:00 node-1 rancher-system-agent[812]: %s"),
	"journald zh":  eachLine("3月 02 09:00:00 node-1 rancher-system-agent[812]: %s"),
	"journald ISO": eachLine("2026-03-02T09:00:00+0000 node-1 rancher-system-agent[812]: %s"),
	"CRI":          eachLine("2026-03-02T09:00:00.123456789Z stderr F %s"),
	"timestamps":   eachLine("2026-03-02T09:00:00.123456789Z %s"),
	"prefix":       eachLine("[pod/cattle-cluster-agent-79c4b8d6f5-z5v8w/cluster-register] %s"),
	"Docker JSON": func(text string) (out string) {
		for line := range strings.Lines(text) {
			quoted, _ := json.Marshal(line)
			out += fmt.Sprintf(`{"log":%s,"stream":"stderr","time":"2026-03-02T09:00:00.1Z"}`+"\n", quoted)
		}
		return out
	},
}

// content is all that was read, without the line numbers and file names that a variant moves.
func content(t *testing.T, result *files.Result) (all []string) {
	t.Helper()
	for _, log := range result.Logs {
		for _, s := range log.Sightings {
			all = append(all, fmt.Sprint(s.Signal, s.Source, s.Key, s.Count, s.Text, log.Env))
		}
	}
	objects, err := json.Marshal([]any{result.Clusters.List(), result.Nodes.List(), result.Settings.List(), result.Tokens.List()})
	require.NoError(t, err)
	return append(append(all, string(objects), result.Collected.String()), result.Warnings...)
}

func TestVariantsChangeNothing(t *testing.T) {
	check := func(kind, clean string, forms map[string]variant) {
		want := read(t, clean)
		require.False(t, want.Empty())
		for name, form := range forms {
			t.Run(kind+"/"+name, func(t *testing.T) { assert.Equal(t, content(t, want), content(t, read(t, form(clean)))) })
		}
	}
	check("log", agentLog, savedForms)
	check("log", agentLog, collectedForms)
	check("YAML", string(upstream.YAML()), savedForms)
	check("JSON", string(upstream.JSON()), savedForms)
	check("JSON", string(upstream.JSON()), map[string]variant{"two files joined by cat": func(string) string {
		return string(upstream[:1].JSON()) + string(upstream[1:].JSON())
	}})
}
