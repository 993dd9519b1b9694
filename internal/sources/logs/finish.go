package logs

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
)

const maxText = 1200

// Finish returns the log, or nil if nothing in it looked like one.
func (s *Stream) Finish() *evidence.Log {
	if s.Blank() {
		return nil
	}
	now := cmp.Or(s.Now, time.Now())
	s.describe(s.log, now)
	s.keepUnexplained(keptUnexplained)
	s.log.Overflowed = s.overflowed
	for _, t := range append(lo.Values(s.known), s.unexplained...) {
		s.log.Sightings = append(s.log.Sightings, s.sighting(t, now))
	}
	slices.SortFunc(s.log.Sightings, func(a, b *evidence.Sighting) int { return cmp.Compare(a.Line, b.Line) })
	return s.log
}

func (s *Stream) sighting(t *tally, now time.Time) *evidence.Sighting {
	first, last := s.time(t.first, now), s.time(t.last, now)
	if l := t.Lasting; l != nil && t.count >= l.Match.AtLeast && last.Sub(first) >= l.Match.Lasting {
		t.Reading = *l
	}
	meaning := t.Reading
	sighting := &evidence.Sighting{
		Log: s.log, Signal: t.signal(), Source: evidence.Source(t.Source), Key: cmp.Or(t.key, t.Harmless), Host: t.host, Reading: &meaning,
		Count: t.count, First: first, Last: last, Rhythm: t.rhythm, Line: t.number, Phrase: t.Phrase,
	}
	if sighting.Until = s.log.End; s.units[t.unit] != nil {
		sighting.Until = s.time(s.units[t.unit].last, now)
	}
	sighting.Text = s.quote(sighting, string(Straighten(t.text)))
	if t.frame != "" {
		sighting.Text = redact.Shorten(sighting.Text, maxText/4) + " … at " + redact.Message(t.frame)
	}
	return sighting
}

func (t *tally) signal() evidence.Signal {
	switch {
	case t.Harmless != "" && (t.Signal == nil || t.Signal.Failure):
		return evidence.Harmless
	case t.Signal != nil:
		return evidence.Signal(t.Signal.Name)
	case t.Rule != nil:
		return evidence.Fault
	}
	return evidence.Unexplained
}

var agentVariable = regexp.MustCompile(`\b(CATTLE_SERVER|CATTLE_CA_CHECKSUM|CATTLE_FEATURES)=(\S*)`)

func (s *Stream) readEnvironment(line []byte) {
	s.log.Env = nil
	for _, match := range agentVariable.FindAllSubmatch(line, 3) {
		s.log.Env = append(s.log.Env, slim.EnvVar{Name: string(match[1]), Value: redact.Message(string(match[2]))})
	}
	address, _ := s.log.Env.Lookup("CATTLE_SERVER")
	if parsed, err := url.Parse(address); err == nil {
		s.server = parsed.Hostname()
	}
}

// quote returns what may be shown of a line. Some lines carry arbitrary secrets, so only their
// known parts are kept.
func (s *Stream) quote(sighting *evidence.Sighting, line string) string {
	switch sighting.Signal {
	case evidence.AgentEnvironment:
		var shown []string
		for _, v := range s.log.Env {
			shown = append(shown, v.Name+"="+v.Value)
		}
		if _, set := s.log.Env.Lookup("CATTLE_FEATURES"); !set {
			shown = append(shown, "(no CATTLE_FEATURES)")
		}
		return strings.Join(shown, " ")
	case evidence.ImportCommand, evidence.InstallCommand:
		return sighting.Phrase
	}
	return cmp.Or(logline.Excerpt(strings.TrimSpace(redact.Line(line)), sighting.Reading.Focus(), maxText), sighting.Phrase)
}
