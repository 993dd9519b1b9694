package diagnosis

import (
	"cmp"
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/redact"
)

// sightings is a selection of recognised log lines.
type sightings []*evidence.Sighting

// sightingsOf orders by time and then by place, so that the order of inputs does not matter.
func sightingsOf(logs []*evidence.Log) (all sightings) {
	for _, log := range logs {
		all = append(all, log.Sightings...)
	}
	slices.SortStableFunc(all, func(a, b *evidence.Sighting) int {
		return cmp.Or(a.Last.Compare(b.Last), cmp.Compare(a.Log.File, b.Log.File), cmp.Compare(a.Line, b.Line))
	})
	return all
}

func (all sightings) where(keep func(*evidence.Sighting) bool) (kept sightings) {
	for _, s := range all {
		if keep(s) {
			kept = append(kept, s)
		}
	}
	return kept
}

func (all sightings) of(signals ...evidence.Signal) sightings {
	return all.where(func(s *evidence.Sighting) bool { return slices.Contains(signals, s.Signal) })
}

func (all sightings) from(sources ...evidence.Source) sightings {
	return all.where(func(s *evidence.Sighting) bool { return slices.Contains(sources, s.Source) })
}

func (all sightings) keyed(key string) sightings {
	return all.where(func(s *evidence.Sighting) bool { return s.Key == key })
}

// unless drops what is history, because one of the successes came after it.
func (all sightings) unless(successes sightings) sightings {
	return all.where(func(s *evidence.Sighting) bool { return !successes.anyAfter(s) })
}

func (all sightings) anyAfter(s *evidence.Sighting) bool {
	return slices.ContainsFunc(all, func(other *evidence.Sighting) bool { return other.After(s) })
}

func (all sightings) last() (last *evidence.Sighting) {
	for _, s := range all {
		if last == nil || !last.After(s) {
			last = s
		}
	}
	return last
}

func (all sightings) keys() []string {
	keys := map[string]bool{}
	for _, s := range all {
		if s.Key != "" {
			keys[s.Key] = true
		}
	}
	return sortedKeys(keys)
}

// quietFor is longer than Rancher's longest retry interval.
const quietFor = 5 * time.Minute

// recent is the test for faults that no success line ends: they repeat for as long as they last.
func recent(s *evidence.Sighting) bool { return s.Last.IsZero() || s.Log.End.Sub(s.Last) <= quietFor }

func cite(s *evidence.Sighting) v1.Evidence {
	return v1.Evidence{File: s.Log.File, Line: s.Line, Seen: redact.Shorten(s.Text, maxSeen)}
}

// fromLog makes one finding of any number of repeats.
func fromLog(code v1.Code, confidence v1.Confidence, values params, lines ...*evidence.Sighting) v1.Finding {
	var seen []v1.Evidence
	var first, last time.Time
	total := 0
	for _, s := range lines {
		if len(seen) < maxNames {
			seen = append(seen, cite(s))
		}
		if !s.First.IsZero() && (first.IsZero() || s.First.Before(first)) {
			first = s.First
		}
		total, last = total+s.Count, latest(last, s.Last)
	}
	finding := report(code, confidence, values, seen...)
	finding.Count, finding.FirstSeen, finding.LastSeen = total, optionalTime(first), optionalTime(last)
	return finding
}

func harmlessLines(all sightings) (lines []v1.HarmlessLine) {
	byReason := map[string]sightings{}
	for _, s := range all.of(evidence.Harmless, evidence.HelmLostRace) {
		reason := s.Key
		if s.Signal == evidence.HelmLostRace {
			reason = "lostRace"
		}
		byReason[reason] = append(byReason[reason], s)
	}
	for _, reason := range sortedKeys(byReason) {
		line := v1.HarmlessLine{Reason: catalogue.Message("harmless."+reason, nil), Example: cite(byReason[reason].last())}
		for _, s := range byReason[reason] {
			line.Count += s.Count
		}
		lines = append(lines, line)
	}
	return lines
}
