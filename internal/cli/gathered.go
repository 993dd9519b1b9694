package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/report/anonymous"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
)

// gathered is the evidence from all sources.
type gathered struct {
	evidence.Input
	collected time.Time
	// paths are the inputs as they were typed, and unread the files in which nothing was recognised.
	paths, unread []string
	transcripts   []*files.Transcript
	// cluster is the one that was named, here or when a case was collected.
	cluster string
	// local and downstream are nil for a cluster that is not read live.
	local, downstream *live.Client
	// denied is why the caller could not read the local cluster's objects at all.
	denied error
	// secrets are those that the inputs have shown.
	secrets redact.Secrets
}

// fewNamed is how many files a warning names unless all are asked for. A support archive has hundreds.
const fewNamed = 4

// warn says what was left out.
func (g *gathered) warn(out io.Writer, all bool) {
	few := func(items []string) (shown []string, more int) {
		if all || len(items) <= fewNamed+1 {
			return items, 0
		}
		return items[:fewNamed], len(items) - fewNamed
	}
	warnings, more := few(g.Warnings)
	for _, warning := range warnings {
		_, _ = fmt.Fprintln(out, "warning: could not read", warning)
	}
	if more > 0 {
		_, _ = fmt.Fprintf(out, "warning: could not read %d more; diagnose --details names them\n", more)
	}
	if unread, more := few(g.unread); more > 0 {
		_, _ = fmt.Fprintf(out, "note: nothing was used from %d files; diagnose --details names them\n", len(g.unread))
	} else if len(unread) > 0 {
		_, _ = fmt.Fprintln(out, "note: nothing was used from", listFiles(unread))
	}
}

// listFiles names each folder once, as a shell's braces do.
func listFiles(names []string) string {
	folderOf := func(name string) string { return name[:strings.LastIndexAny(name, `/\`)+1] }
	var groups []string
	for _, files := range lo.PartitionBy(names, folderOf) {
		folder := folderOf(files[0])
		list := strings.Join(lo.Map(files, func(file string, _ int) string { return file[len(folder):] }), ", ")
		groups = append(groups, folder+lo.Ternary(len(files) > 1 && folder != "", "{"+list+"}", list))
	}
	return strings.Join(groups, ", ")
}

// names learns the same for a report as for an archive, so that both have the same stand-ins.
func (g *gathered) names(privacy privacyFlags) *anonymous.Names {
	input := anonymous.Input{Snapshot: g.Snapshot, Paths: g.paths, Words: privacy.words}
	for _, transcript := range g.transcripts {
		input.Lines = append(input.Lines, transcript.Unmasked(files.Noticed, nil)...)
	}
	return anonymous.Of(input)
}

// anonymize returns the report with stand-ins, and puts the same ones in the warnings.
func (g *gathered) anonymize(answer *report.Answer, rules *rulebook.Book, privacy privacyFlags) (*report.Answer, error) {
	names := g.names(privacy)
	answer, err := names.Report(answer, rules.OrBuiltin())
	g.Warnings, g.unread = names.Files(g.Warnings), names.Files(g.unread)
	return answer, err
}
