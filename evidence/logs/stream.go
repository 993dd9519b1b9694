package logs

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/redact"
)

const (
	// maxSubjects bounds memory when a log names ever more clusters.
	maxSubjects = 50_000
	// maxKept is how much of a line is examined and kept. Real ones end long before.
	maxKept = 8 << 10
	maxText = 1200
)

// Stream reads the lines of one program.
type Stream struct {
	log     *evidence.Log
	tallies map[tallyGroup]map[string]*tally
	size    int
	// source wrote the latest line that only one program writes; firstSource wrote the first.
	source, firstSource evidence.Source
	release             []byte
	startedCluster      []byte
	// clock is the timestamp of the latest line that had one; wrapped is the same for prefixes.
	clock, wrapped stamp
	firstWrapped   stamp
	formatted      bool
}

type tallyGroup struct {
	signal evidence.Signal
	source evidence.Source
}

type tally struct {
	sighting    evidence.Sighting
	first, last stamp
	line        []byte
}

// NewStream starts a log. The pod's name may be empty.
func NewStream(file, pod string, previous bool) *Stream {
	return &Stream{
		log:     &evidence.Log{File: file, Pod: pod, Previous: previous},
		tallies: map[tallyGroup]map[string]*tally{},
	}
}

// Add reads one line, already freed of its prefix. prefixTime is that prefix's timestamp, if any.
func (s *Stream) Add(line, prefixTime []byte, number int) {
	if len(line) > maxKept {
		line = line[:maxKept]
	}
	if prefixTime != nil {
		s.wrapped.set(prefixTime)
		if s.firstWrapped.empty() {
			s.firstWrapped = s.wrapped
		}
	}
	fromServer := IsServerLine(line)
	if own := ownTime(line, fromServer); own != nil {
		s.clock.set(own)
		if s.log.Start.IsZero() {
			s.log.Start = s.clock.parse()
		}
	}
	s.formatted = s.formatted || fromServer || logFormat.Match(line[:min(len(line), 80)])

	match, rest := known.find(s, line)
	if match == nil {
		return
	}
	g := &signatures[match.signature]
	source := g.source
	switch {
	case !g.shared:
		s.source, s.firstSource = source, cmp.Or(s.firstSource, source)
	case fromServer:
		source = server
	default:
		source = s.source
	}
	var key []byte
	if g.key != nil {
		key = g.key(s, line, rest)
	}
	if t := s.tally(tallyGroup{g.signal, source}, key); t != nil {
		t.last = s.clock
		if t.last.empty() {
			t.last = s.wrapped
		}
		if t.first.empty() {
			t.first = t.last
		}
		t.sighting.Count++
		t.sighting.Line, t.sighting.Phrase, t.sighting.Source = number, match.phrase, cmp.Or(source, g.source)
		t.line = append(t.line[:0], line...)
	}
}

func (s *Stream) tally(group tallyGroup, key []byte) *tally {
	if t := s.tallies[group][string(key)]; t != nil || s.size >= maxSubjects {
		return t
	}
	if s.tallies[group] == nil {
		s.tallies[group] = map[string]*tally{}
	}
	t := &tally{sighting: evidence.Sighting{Log: s.log, Signal: group.signal, Key: string(key)}}
	s.tallies[group][t.sighting.Key] = t
	s.size++
	return t
}

// Blank reports whether nothing so far looked like a log.
func (s *Stream) Blank() bool { return s.size == 0 && !s.formatted }

// Finish returns the log, or nil if nothing in it looked like one.
func (s *Stream) Finish() *evidence.Log {
	if s.Blank() {
		return nil
	}
	s.log.End = s.clock.parse()
	if s.log.End.IsZero() {
		s.log.Start, s.log.End = s.firstWrapped.parse(), s.wrapped.parse()
	}
	for group, tallies := range s.tallies {
		for _, t := range tallies {
			sighting := &t.sighting
			if group.source == anyone {
				sighting.Source = cmp.Or(s.firstSource, sourceOfPod(s.log.Pod), sighting.Source)
			}
			sighting.First, sighting.Last = t.first.parse(), t.last.parse()
			sighting.Text = s.quote(sighting, Straighten(t.line))
			s.log.Sightings = append(s.log.Sightings, sighting)
		}
	}
	slices.SortFunc(s.log.Sightings, func(a, b *evidence.Sighting) int { return cmp.Compare(a.Line, b.Line) })
	return s.log
}

func sourceOfPod(pod string) evidence.Source {
	switch {
	case evidence.IsAgent(pod):
		return agent
	case evidence.PodOf("rancher", pod):
		return server
	}
	return anyone
}

var agentVariable = regexp.MustCompile(`\b(CATTLE_SERVER|CATTLE_CA_CHECKSUM|CATTLE_FEATURES)=(\S*)`)

// quote returns what may be shown of a line. Some lines carry arbitrary secrets, so only their
// known parts are kept.
func (s *Stream) quote(sighting *evidence.Sighting, line []byte) string {
	switch {
	case sighting.Signal == evidence.AgentEnvironment:
		var shown []string
		for _, match := range agentVariable.FindAllSubmatch(line, 3) {
			v := slim.EnvVar{Name: string(match[1]), Value: redact.Message(string(match[2]))}
			s.log.Env = append(s.log.Env, v)
			shown = append(shown, v.Name+"="+v.Value)
		}
		if _, set := s.log.Env.Lookup("CATTLE_FEATURES"); !set {
			shown = append(shown, "(no CATTLE_FEATURES)")
		}
		return strings.Join(shown, " ")
	case sighting.Signal == evidence.ImportCommand, sighting.Signal == evidence.InstallCommand:
		return sighting.Phrase
	case bytes.Contains(line, []byte("agent YAML")), bytes.Contains(line, []byte("kubectl apply")), bytes.Contains(line, []byte("error when ")):
		return cmp.Or(redact.KubectlOutput(string(line)), sighting.Phrase)
	}
	return redact.Shorten(strings.TrimSpace(redact.Text(string(line))), maxText)
}

var typography = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00a0", " ", "\ufeff", "", "\u200b", "", "–", "--", "—", "--")

// Straighten undoes what forums and word processors do to quotes, spaces and dashes.
func Straighten(line []byte) []byte {
	for _, lead := range []byte{0xE2, 0xC2, 0xEF} {
		if bytes.IndexByte(line, lead) >= 0 {
			return []byte(typography.Replace(string(line)))
		}
	}
	return line
}
