// Package logs reduces a program's output to sightings, in one pass and in bounded memory. What one
// line means is decided in package reading, and what a sequence of them means in package diagnosis.
package logs

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"maps"
	"slices"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact/memo"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

const (
	// maxKept is how much of a line is examined and kept. Real ones end long before.
	maxKept = 8 << 10
	// maxWaiting is how many lines wait for one that shows who wrote them.
	maxWaiting    = 200
	maxRemembered = 1 << 15
	maxUnits      = 100
)

// Stream reads the lines of one program, or of one journal.
type Stream struct {
	// Now gives a year to the times that name none. It is zero for the present.
	Now time.Time
	// Early may be a reading of the line that was added last.
	Early *Early

	log    *evidence.Log
	reader *reading.Reader

	// held waits for the next line, which may be its rest.
	held, spare entry
	wrapping
	clock
	context
	tallies
	formatted bool

	// sources has, by journal unit, who wrote the latest line that showed its writer.
	sources   map[string]string
	waiting   []entry
	settled   bool
	suggested string
	// server is the host at which a cluster agent knows Rancher.
	server    string
	panicking *tally
	// remembered spares a repeated message a second reading.
	remembered map[uint64]*tally
	notable    memo.Answers
}

// NewStream starts a log. The pod's name may be empty, and so may the rules, for the built-in ones.
func NewStream(rules *rulebook.Book, file, pod string, previous bool) *Stream {
	s := &Stream{log: &evidence.Log{File: file, Pod: pod, Previous: previous}, reader: reading.For(rules), sources: map[string]string{}}
	if source := s.reader.SourceOfPod(pod); source != "" {
		s.sources[""], s.settled = source, true
	}
	return s
}

// Suggest names the source of the lines, for the case that none of them shows it.
func (s *Stream) Suggest(source string) {
	if !s.settled {
		s.suggested = source
	}
}

// Add reads one line, already freed of its prefix. prefixTime is that prefix's timestamp, if any.
func (s *Stream) Add(line, prefixTime []byte, number int) {
	s.AddLine(&Line{Text: line, Time: prefixTime, Width: len(line)}, number)
}

// AddLine reads one line as Unwrap returned it.
func (s *Stream) AddLine(line *Line, number int) {
	next := &s.spare
	next.text, next.number, next.prefixed = appendKept(next.text[:0], line.Text), number, line.Prefixed()
	next.header = logline.Parse(next.text)
	if gap, joined := s.continues(s.reader, &s.held, next, line); joined && len(s.held.text) < maxKept {
		s.held.text = append(append(s.held.text, gap...), next.text...)
		s.held.header = logline.Parse(s.held.text)
		s.advance(line, number, false)
		return
	}
	next.host, next.unit, next.prefixTime = sameOr(s.held.host, line.Host), sameOr(s.held.unit, line.Unit), s.prefix.Parse(line.Time)
	if next.unitSource = s.held.unitSource; next.unit != s.held.unit {
		next.unitSource = s.reader.SourceOfUnit(next.unit)
	}
	s.advance(line, number, next.prefixed || next.header.Level != logline.None)
	s.readHeld()
	s.held, s.spare = s.spare, s.held
}

// appendKept keeps both ends of a long line: errors name their subject first and their reason last.
func appendKept(kept, text []byte) []byte {
	if text = bytes.TrimRight(text, " "); len(text) <= maxKept {
		return append(kept, text...)
	}
	// Half a credential would escape the masking, so no word is cut.
	head, tail := text[:maxKept*3/4], text[len(text)-maxKept/5:]
	head = head[:max(bytes.LastIndexByte(head, ' '), len(head)/2)]
	_, tail, _ = bytes.Cut(tail, []byte(" "))
	return append(append(append(kept, head...), " … "...), tail...)
}

func sameOr(before string, text []byte) string {
	if before == string(text) {
		return before
	}
	return string(text)
}

// readHeld reads the held entry, which is complete now.
func (s *Stream) readHeld() {
	e := &s.held
	if len(e.text) == 0 {
		return
	}
	if e.stamp = s.tick(e.header.Time, e.prefixTime); e.unit != "" {
		s.heardFrom(e.unit)
	}
	s.formatted = s.formatted || e.header.Level != logline.None || e.unit != ""
	if isRoutine(s.reader, &s.notable, e.header.Level, e.text) {
		if e.header.Server {
			s.identify("", string(evidence.SourceServer))
		}
		return
	}
	if !s.settled && e.unit == "" && !e.header.Server {
		r := s.reader.Read(e.text, s.contextOf(e))
		if !r.Identifies && len(s.waiting) < maxWaiting {
			s.waiting = append(s.waiting, *e)
			s.waiting[len(s.waiting)-1].text = slices.Clone(e.text)
			return
		}
		if r.Identifies {
			s.sources[""] = r.Source
		}
		s.settle()
	}
	s.read(e)
}

// learnFrom notes a line's writer for the lines after it. A program that has a name in the journal
// may quote another's words, but does not take its steps.
func (s *Stream) learnFrom(r *reading.Reading, e *entry) {
	if r.Identifies && (e.unitSource == "" || r.Signal != nil && r.Signal.From != "") {
		s.identify(e.unit, r.Source)
	}
}

func (s *Stream) identify(unit, source string) {
	if s.sources[unit] != source && len(s.sources) < maxUnits {
		s.sources[unit] = source
	}
	if unit == "" {
		s.settle()
	}
}

// settle reads the lines that waited to learn who wrote them.
func (s *Stream) settle() {
	if s.settled {
		return
	}
	if s.sources[""] == "" {
		s.sources[""] = s.suggested
	}
	waiting := s.waiting
	s.waiting, s.settled = nil, true
	for i := range waiting {
		s.read(&waiting[i])
	}
}

func (s *Stream) contextOf(e *entry) reading.Context {
	c := reading.Context{Around: cmp.Or(s.sources[e.unit], e.unitSource), Level: e.header.Level, Server: s.server}
	if e.header.Server {
		c.Source = string(evidence.SourceServer)
	}
	return c
}

var seed = maphash.MakeSeed()

func (s *Stream) read(e *entry) {
	c := s.contextOf(e)
	if source := cmp.Or(c.Source, e.unitSource); source != "" {
		s.identify("", source)
	}
	if s.panicking != nil && s.followsPanic(e) {
		return
	}
	id := maphash.Bytes(seed, e.text[e.header.Body:]) ^ maphash.String(seed, cmp.Or(c.Source, c.Around)+e.host)>>1 ^ uint64(c.Level)
	t := s.remembered[id]
	if t == nil || t.dropped {
		var settled bool
		if t, settled = s.classify(e, c); settled {
			s.remember(id, t)
		}
	}
	if t == meaningless {
		return
	}
	s.learnFrom(&t.Reading, e)
	if t.add(e); t.Panics {
		s.panicking = t
	}
}

func (s *Stream) remember(id uint64, t *tally) {
	switch {
	case t.count == 0: // most messages that have not come twice never will
		return
	case s.remembered == nil, len(s.remembered) >= maxRemembered:
		s.remembered = map[uint64]*tally{}
	}
	s.remembered[id] = t
}

var meaningless = &tally{count: 1}

// classify returns the tally that an entry belongs to.
func (s *Stream) classify(e *entry, c reading.Context) (t *tally, settled bool) {
	prose := isProse(e)
	if c.Level == logline.None && !prose && readsAsError(e) {
		c.Level = logline.Error
	}
	r := s.readingOf(e.text, c)
	s.learnFrom(&r, e)
	s.noteFacts(&r, e.host)
	switch {
	case evidence.Signal(r.SignalName()) == evidence.AgentEnvironment:
		s.readEnvironment(e.text)
		return s.ofKnown(&r, "", e), false
	case r.Signal != nil || r.Rule != nil || r.Harmless != "":
		key, settled := s.keyOf(&r, e)
		if r.Signal == nil && r.Rule == nil {
			key = ""
		}
		return s.ofKnown(&r, key, e), settled
	case r.Alarming() && !prose:
		return s.ofUnexplained(&r, e), true
	}
	return meaningless, c.Level != logline.None && !r.Identifies
}

func (s *Stream) noteFacts(r *reading.Reading, host string) {
	for _, fact := range r.Facts {
		known := func(f evidence.Fact) bool { return f.Host == host && maps.Equal(f.Values, fact.Values) }
		// Rancher's server speaks of every host, and so shows nothing of one.
		ofAnyHost := !fact.WholeInput && r.Source == string(evidence.SourceServer)
		if !ofAnyHost && len(s.log.Facts) < maxUnits && !slices.ContainsFunc(s.log.Facts, known) {
			s.log.Facts = append(s.log.Facts, evidence.Fact{Fact: fact, Host: host})
		}
	}
}

// Follow takes over the facts of a blank stream, such as the prose before a command.
func (s *Stream) Follow(blank *Stream) { s.log.Facts = blank.log.Facts }

// Blank reports whether nothing so far looked like a log. The next line starts a new message.
func (s *Stream) Blank() bool {
	s.readHeld()
	s.held.text, s.piece = s.held.text[:0], 0
	s.settle()
	return s.empty() && !s.formatted
}
