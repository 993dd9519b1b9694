// Command derive writes the files that follow from the catalogue and from the fixtures.
// Run it through "make generate".
package main

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

const codesIntroduction = `# Codes

<!-- Generated from rules by "make generate". -->

Each code is permanent and has one meaning. The severity here is the usual one: a fault that gates nothing yet is
reported lower. The command "explain CODE" gives the steps of each case.

`

func main() {
	messages := lo.Must(json.MarshalIndent(rulebook.Builtin().Texts, "", "  "))
	write("ui/pkg/rancher-diagnostics/generated/messages.json", append(messages, '\n'))
	write("docs/codes.md", []byte(codesIntroduction+report.NewPrinter(rulebook.English, true, false).Rules(rulebook.Builtin())))
	for name, objects := range fixture.Examples() {
		write("examples/"+name, append([]byte("# Generated from test/fixture by \"make generate\".\n"), objects.YAML()...))
	}
}

func write(path string, content []byte) {
	lo.Must0(os.MkdirAll(filepath.Dir(path), 0o755))
	lo.Must0(os.WriteFile(path, content, 0o644))
}
