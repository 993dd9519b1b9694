package files

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
	"github.com/rancher/rancher-diagnostics/internal/sources/logs"
)

const (
	// A program says at its start how it is set up, and at its end what is wrong.
	keptHead = 64 << 10
	keptTail = 8 << 20
	// keptLine is more than rules examine.
	keptLine = 16 << 10
)

// A writer is one program among those whose lines a file holds.
type writer struct {
	stream *logs.Stream
	unit   string
}

// A recorded line is not masked yet, since most of a long log is dropped.
type recorded struct {
	writer
	text string
	// order counts the recorded lines. number is the line in the file, where an export may have many.
	order, number int
	// command marks a line that starts another program's output.
	command bool
}

// A recording holds a file's start and end, and a sample of what means something between them.
type recording struct {
	head, tail         []recorded
	middle             sample
	headSize, tailSize int
	count              int
	// unit and command describe the line that was just added.
	unit    []byte
	command bool
	// named are the streams whose command, pod or file names one of the programs that rules know.
	named map[*logs.Stream]bool
	logs  map[*evidence.Log]*logs.Stream
}

// feed gives a line to addLine, and records it unless it starts a document or is a table's.
func (f *textFile) feed(raw []byte) error {
	r := &f.recording
	r.command = false
	if err := f.addLine(raw); err != nil || !f.Transcribe || f.document != nil || f.table != nil {
		return err
	}
	r.count++
	line := recorded{writer{f.stream, string(r.unit)}, string(raw[:min(len(raw), keptLine)]), r.count, f.number, r.command}
	if r.headSize < keptHead {
		r.head, r.headSize = append(r.head, line), r.headSize+len(line.text)+1
		return nil
	}
	r.tail, r.tailSize = append(r.tail, line), r.tailSize+len(line.text)+1
	for ; r.tailSize > keptTail; r.tail = r.tail[1:] {
		r.middle.add(reading.For(f.Rules), r.tail[0])
		r.tailSize -= len(r.tail[0].text) + 1
	}
	return nil
}

const (
	// Rules count the repeats of a line, and time them.
	sampledFirst, sampledLast = 5, 50
	// Past roomySample only each meaning's first and last line are kept, and past largestSample no new meaning.
	roomySample, largestSample = 8 << 20, 32 << 20
)

// A sample keeps the first and the last lines of each meaning.
type sample struct {
	byMeaning map[meaning][]recorded
	size      int
}

type meaning struct {
	writer
	reading.Parts
	signal               *rulebook.Signal
	match                *rulebook.Match
	harmless, next, host string
	shape                uint64
}

func (s *sample) add(rules *reading.Reader, line recorded) {
	unwrapped := logs.Unwrap([]byte(line.text))
	text, id := unwrapped.Text, meaning{writer: line.writer, host: string(unwrapped.Host)}
	header := logline.Parse(text)
	switch {
	case line.command:
		id.shape = uint64(line.order)
	case rules.Notable(text) || header.Level >= logline.Error:
		r := rules.Read(text, reading.Context{Around: rules.SourceOfUnit(line.unit), Level: header.Level})
		id.Parts, id.signal, id.match, id.harmless, id.next = r.Parts, r.Signal, r.Match, r.Harmless, r.NextWord
		id.shape = logline.Shape(text[header.Body:], "")
	default:
		return
	}
	lines := s.byMeaning[id]
	switch {
	case s.byMeaning == nil:
		s.byMeaning = map[meaning][]recorded{}
	case len(lines) == 0 && s.size > largestSample:
		return
	case len(lines) >= sampledFirst+sampledLast, len(lines) > 1 && s.size > roomySample:
		oldest := min(sampledFirst, len(lines)-1)
		s.size -= len(lines[oldest].text)
		lines = slices.Delete(lines, oldest, oldest+1)
	}
	s.byMeaning[id], s.size = append(lines, line), s.size+len(line.text)
}

func (s *sample) lines() []recorded {
	lines := lo.Flatten(lo.Values(s.byMeaning))
	slices.SortFunc(lines, func(a, b recorded) int { return cmp.Compare(a.order, b.order) })
	return lines
}

// nodeUnit is in what systemd says about the units that matter.
var nodeUnit = regexp.MustCompile(`(?i)rke2|k3s|rancher|kubernetes|nm-cloud-setup|reboot|shutdown`)
