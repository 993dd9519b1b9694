package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/report/anonymous"
	"github.com/rancher/rancher-diagnostics/internal/sources/casefile"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/version"
)

// An archive is the least of the evidence that gives the answer that all of it does.
type archive struct {
	data  []byte
	saved *casefile.Case
	// logs has one for each transcript, with no lines if it was left out.
	logs        []casefile.Log
	transcripts []*files.Transcript
	// faithful says that it was opened again, and gave the same answer.
	faithful bool
}

func pack(found *gathered, privacy privacyFlags) (*archive, error) {
	id, err := resolveCluster(found.Snapshot, found.cluster)
	if err != nil {
		return nil, err
	}
	answer := report.NewEngine().Diagnose(found.Input, id, found.collected)
	want, cited, findings := outcomes(answer), citedLines(answer), findingsOf(answer)
	scope := casefile.NewScope(found.Snapshot, id)
	others, named := scope.Others(findings)
	_, extras := scope.Case(named)
	saved, _ := scope.Case(append(named, fewest(extras, func(extras []string) bool {
		trial, _ := scope.Case(slices.Concat(named, extras))
		input := found.Input
		input.Snapshot = trial.Snapshot()
		input.Logs = found.Logs
		got := report.NewEngine().Diagnose(input, id, found.collected)
		return slices.Equal(want, outcomes(got)) && findings == findingsOf(got)
	})...))
	saved.Collected, saved.Inferred = found.collected, found.Inferred
	saved.HasObjects, saved.HasText, saved.Warnings = found.HasObjects, found.HasText, found.Warnings

	// From here on the snapshot, whose objects the case shares, is changed.
	var names *anonymous.Names
	if privacy.on() {
		names = found.names(privacy)
	}
	if redact.Strings(saved, others.Hide); names != nil {
		names.Case(saved)
	}
	saved.Version = version.String()

	var narrowest *archive
	for _, attempt := range []struct {
		breadth    files.Breadth
		withOthers bool
	}{{files.Cited, false}, {files.Noticed, false}, {files.Noticed, true}, {files.Whole, true}} {
		a := &archive{saved: saved, transcripts: found.transcripts}
		for _, transcript := range found.transcripts {
			a.logs = append(a.logs, logOf(transcript, attempt.breadth, cited[transcript.Name], others, attempt.withOthers))
		}
		if names != nil {
			names.Logs(a.logs)
		}
		if err := a.write(want); err != nil || a.faithful {
			return a, err
		}
		narrowest = cmp.Or(narrowest, a)
	}
	return narrowest, nil
}

// logOf leaves out the lines that name another cluster, or with withOthers only the names.
func logOf(transcript *files.Transcript, breadth files.Breadth, cited []int, others *casefile.Others, withOthers bool) casefile.Log {
	log := casefile.Log{Name: transcript.Name}
	for _, line := range transcript.Lines(breadth, cited) {
		if hidden := others.Hide(line); hidden == line || withOthers {
			log.Lines = append(log.Lines, hidden)
		}
	}
	// The log of another cluster's program may name it only in its path.
	if log.Name = others.Hide(log.Name); log.Name != transcript.Name && !withOthers && len(cited) == 0 {
		log.Lines = nil
	}
	return log
}

func (a *archive) write(want []string) error {
	var data bytes.Buffer
	if err := casefile.Write(&data, a.saved, slices.DeleteFunc(slices.Clone(a.logs), func(log casefile.Log) bool { return len(log.Lines) == 0 })); err != nil {
		return err
	}
	a.data = data.Bytes()
	reader := files.NewReader()
	if err := reader.Read("case", &data); err != nil {
		return fmt.Errorf("reading the archive back: %w", err)
	}
	read := reader.Result()
	read.Inferred = a.saved.Inferred
	a.faithful = slices.Equal(want, outcomes(report.NewEngine().Diagnose(read.Input, a.saved.Cluster, a.saved.Collected)))
	return nil
}

// fewest returns few of the items that are still enough, by halving. All of them must be.
func fewest(items []string, enough func([]string) bool) []string {
	trials := 200 // each is a diagnosis
	var reduce func(rest, part []string) []string
	reduce = func(rest, part []string) []string {
		if trials--; len(part) == 0 || trials >= 0 && enough(rest) {
			return nil
		}
		if len(part) == 1 || trials < 0 {
			return part
		}
		first, second := part[:len(part)/2], part[len(part)/2:]
		first = reduce(slices.Concat(rest, second), first)
		return slices.Concat(first, reduce(slices.Concat(rest, first), second))
	}
	return reduce(nil, items)
}

// outcomes lists what an archive must not change of each diagnosis: all but its names, numbers and quotations.
func outcomes(answer *report.Answer) (all []string) {
	for _, d := range answer.Diagnoses() {
		parts := []string{string(d.Verdict), "cause " + string(d.CauseCode())}
		for _, finding := range d.AllFindings() {
			parts = append(parts, fmt.Sprint(finding.Code, finding.Confidence, finding.SummaryID, finding.CausedBy))
		}
		if d.Verdict == v1.Unknown && d.Cause == nil && len(d.Unexplained) > 0 {
			parts = append(parts, "unexplained") // these lines are then all that the answer has
		}
		slices.Sort(parts)
		all = append(all, strings.Join(parts, " "))
	}
	slices.Sort(all)
	return all
}

// findingsOf is the text of what the findings are about, and rest on.
func findingsOf(answer *report.Answer) string {
	var about []any
	for _, finding := range answer.Findings() {
		about = append(about, finding.Summary, finding.Affected)
		for _, seen := range finding.Evidence {
			if about = append(about, seen.Seen); seen.Object != nil {
				about = append(about, seen.Object.Namespace, seen.Object.Name)
			}
		}
	}
	text, _ := json.Marshal(about) // strings only
	return string(text)
}

// citedLines are the numbers of the lines that the findings quote, by file.
func citedLines(answer *report.Answer) map[string][]int {
	cited := map[string][]int{}
	for _, finding := range answer.Findings() {
		for _, seen := range finding.Evidence {
			cited[seen.File] = append(cited[seen.File], seen.Line)
		}
	}
	return cited
}
