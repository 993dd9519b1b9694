// Package text turns what the reader made of logs and messages into faults. It decides which
// faults are over, what they are about, and what is left unexplained.
package text

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Line is a sighting, judged against the rest of the input.
type Line struct {
	*evidence.Sighting
	// Kind is what sort of thing it is about. Origin is the host, pod or file that it came from,
	// and is empty for Rancher's server.
	Kind   rulebook.Subject
	Origin string
	// Recent says that its program did not go on for long without it.
	Recent bool
	// Over says that it no longer holds. Mended says that a success shows this, and not just silence.
	Over, Mended bool
	// doubted says that its fault is no more than possible.
	doubted bool
	// notes are the parameters that other lines of its log have set.
	notes fault.Params
	// facts are what the input says in passing, which gives way to what objects say.
	facts [2]fault.Params
}

// Lines is a selection of lines.
type Lines []*Line

// Read orders lines by time and then by place, so that the order of inputs does not matter.
func Read(rules *reading.Reader, logs []*evidence.Log) (all Lines) {
	shared := sharedFacts(logs)
	for _, log := range logs {
		host, notes, facts := onlyHost(log), fault.Params{}, factsOf(log)
		for _, s := range log.Sightings {
			if signal := s.Reading.Signal; signal != nil {
				maps.Copy(notes, signal.Set)
			}
			all = append(all, &Line{Sighting: s, Kind: kindOf(rules, s), Origin: originOf(s, host), notes: notes, facts: [2]fault.Params{shared, facts[s.Host]}})
		}
	}
	slices.SortStableFunc(all, func(a, b *Line) int {
		return cmp.Or(a.Last.Compare(b.Last), cmp.Compare(a.Log.File, b.Log.File), cmp.Compare(a.Line, b.Line))
	})
	all.judge()
	all.judgeSilentDials()
	return all
}

func kindOf(rules *reading.Reader, s *evidence.Sighting) rulebook.Subject {
	r := s.Reading
	ofSource := rules.Source(r.Source).Subject
	switch {
	case r.Rule == nil:
		return cmp.Or(ofSource, rulebook.Cluster)
	case r.Match.OrNode && s.Host != "" && ofSource == rulebook.Node:
		return rulebook.Node
	case r.Match.Subject != "":
		return r.Match.Subject
	case r.Rule.Subject == rulebook.Cluster && ofSource == rulebook.Node: // any client can fail to reach Rancher
		return rulebook.Node
	case r.Rule.Subject == "" && r.Cluster != "":
		return rulebook.Cluster
	}
	return cmp.Or(r.Rule.Subject, ofSource, rulebook.Cluster)
}

// onlyHost lets a journal's lines claim those that were pasted beside them without a prefix.
func onlyHost(log *evidence.Log) (host string) {
	for _, s := range log.Sightings {
		if s.Host != "" && host != "" && s.Host != host {
			return ""
		}
		host = cmp.Or(s.Host, host)
	}
	return host
}

func originOf(s *evidence.Sighting, logHost string) string {
	host := cmp.Or(s.Host, logHost)
	switch {
	case s.Source == evidence.SourceServer:
		return ""
	case host != "" && !strings.HasPrefix(host, "localhost"):
		return "host " + host
	case isPodName(s.Log.Pod):
		return "pod " + s.Log.Pod
	}
	return "file " + strings.Replace(s.Log.File, "-previous", "", 1)
}

// isPodName tells one pod's name from its Deployment's, which a file or a selector may give instead.
func isPodName(name string) bool {
	return strings.Count(name, "-") >= 2 && len(name)-strings.LastIndexByte(name, '-') == 6 && name != evidence.AgentName
}

// Where selects lines.
func (all Lines) Where(keep func(*Line) bool) (kept Lines) {
	for _, line := range all {
		if keep(line) {
			kept = append(kept, line)
		}
	}
	return kept
}

// Of selects by signal.
func (all Lines) Of(signals ...evidence.Signal) Lines {
	return all.Where(func(l *Line) bool { return slices.Contains(signals, l.Signal) })
}

// From selects by source.
func (all Lines) From(sources ...evidence.Source) Lines {
	return all.Where(func(l *Line) bool { return slices.Contains(sources, l.Source) })
}

// About selects by the kind of subject.
func (all Lines) About(kinds ...rulebook.Subject) Lines {
	return all.Where(func(l *Line) bool { return slices.Contains(kinds, l.Kind) })
}

// Keyed selects by key.
func (all Lines) Keyed(key string) Lines {
	return all.Where(func(l *Line) bool { return l.Key == key })
}

// Standing selects the lines that still hold.
func (all Lines) Standing() Lines { return all.Where(func(l *Line) bool { return !l.Over }) }

// Latest returns the line that came last, or nil.
func (all Lines) Latest() (last *Line) {
	for _, line := range all {
		last = later(last, line)
	}
	return last
}

func later(a, b *Line) *Line {
	if a != nil && a.After(b.Sighting) {
		return a
	}
	return b
}

// Keys lists the lines' keys.
func (all Lines) Keys() []string { return fault.DistinctBy(all, func(l *Line) string { return l.Key }) }

// Codes lists what the lines mean.
func (all Lines) Codes() []string {
	return fault.DistinctBy(all, func(l *Line) string { return string(l.Reading.Code()) })
}

// Sources lists who wrote the lines.
func (all Lines) Sources() []string {
	return fault.DistinctBy(all, func(l *Line) string { return string(l.Source) })
}

// Cite quotes a line, around the part that matters.
func (l *Line) Cite() v1.Evidence {
	return v1.Evidence{File: l.Log.File, Line: l.Line, Seen: logline.Excerpt(l.Text, l.Reading.Focus(), fault.MaxSeen)}
}

// Lasted is how long its log went on after the line first appeared.
func (l *Line) Lasted() time.Duration {
	if l.First.IsZero() {
		return 0
	}
	return l.Until.Sub(l.First)
}
