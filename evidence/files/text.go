package files

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/rancher/rancher-diagnostics/evidence/logs"
	"github.com/rancher/rancher-diagnostics/redact"
)

const progressEvery = 8 << 20

// A textFile splits one text into documents, tables and the logs of separate programs.
type textFile struct {
	*Reader
	part    *part
	name    string
	number  int
	stream  *logs.Stream
	streams []*logs.Stream
	byPod   map[string]*logs.Stream
	partial []byte
	// namespace is the one that the latest command asked for.
	namespace string
	document  *document
	table     *table
	problems  []error
}

func (r *Reader) readText(b *bundle, name string, content io.Reader, head []byte) error {
	content, err := decodeText(content, head)
	if err != nil {
		return err
	}
	f := &textFile{Reader: r, part: b.newPart(), name: redact.Message(name), byPod: map[string]*logs.Stream{}}
	f.startLog(originOfPath(name))
	if stamp := stampOfPath(name); stamp.After(r.collected) {
		r.collected = stamp
	}

	lines := bufio.NewScanner(content)
	lines.Buffer(make([]byte, min(64<<10, r.Limits.Line)), r.Limits.Line)
	lines.Split(splitLines)
	for err == nil && lines.Scan() {
		line := lines.Bytes()
		f.number++
		before := r.read
		if r.read += int64(len(line)) + 1; r.Progress != nil && before/progressEvery != r.read/progressEvery {
			r.Progress(r.read)
		}
		err = f.addLine(line)
	}
	if err == nil {
		err = lines.Err()
	}
	if errors.Is(err, bufio.ErrTooLong) {
		return pastLimit("line %d is longer than %s", f.number+1, mebibytes(int64(r.Limits.Line)))
	}
	return errors.Join(err, f.finish())
}

func (f *textFile) addLine(raw []byte) error {
	if bytes.IndexByte(raw, 0x1b) >= 0 {
		raw = redact.StripEscapes(raw)
	}
	if f.document != nil {
		if f.document.add(raw) {
			if f.document.raw.Len() > f.Limits.Document {
				return pastLimit("the document at line %d is larger than %s", f.document.line, mebibytes(int64(f.Limits.Document)))
			}
			return nil
		}
		if err := f.endDocument(); err != nil {
			return err
		}
	}
	line := logs.Unwrap(bytes.TrimPrefix(raw, []byte("\ufeff")))
	if line.Time != nil && bytes.Contains(raw, []byte(`\u001b`)) {
		line.Text = redact.StripEscapes(line.Text)
	}
	if line.Partial || f.partial != nil {
		if f.partial = append(f.partial, line.Text...); line.Partial && len(f.partial) < 1<<20 {
			return nil
		}
		line.Text, f.partial = f.partial, nil
	}
	text := logs.Straighten(line.Text)
	if line.Pod != nil {
		f.switchToPod(string(line.Pod))
	}
	// Most of a large input is plain log lines, which can start nothing else.
	if logs.IsServerLine(text) || bytes.HasPrefix(text, []byte(`time="`)) {
		f.table = nil
	} else if line.Time == nil && f.addStructure(raw, text) {
		return nil
	} else if unquoted := bytes.TrimLeft(text, " \t>"); len(unquoted) < len(text) {
		text = logs.Unwrap(unquoted).Text
	}
	f.stream.Add(text, line.Time, f.number)
	return nil
}

// addStructure handles a line that is not a program's output, and reports whether it was used up.
func (f *textFile) addStructure(raw, text []byte) bool {
	if f.table != nil {
		if f.addRow(string(text)) {
			return true
		}
		f.table = nil
	}
	if f.document = startDocument(raw, text, f.number); f.document != nil {
		return true
	}
	if f.table = startTable(text); f.table != nil {
		return true
	}
	if origin, ok := originOfLine(text); ok {
		f.namespace = origin.namespace
		f.startLog(origin)
	}
	return false
}

func (f *textFile) startLog(o origin) {
	if last := len(f.streams) - 1; last >= 0 && f.streams[last].Blank() {
		f.streams = f.streams[:last]
	}
	f.stream = logs.NewStream(f.name, o.pod, o.previous)
	f.streams = append(f.streams, f.stream)
}

func (f *textFile) switchToPod(pod string) {
	if f.byPod[pod] == nil {
		f.byPod[pod] = logs.NewStream(f.name, pod, false)
		f.streams = append([]*logs.Stream{f.byPod[pod]}, f.streams...)
	}
	f.stream = f.byPod[pod]
}

func (f *textFile) endDocument() error {
	document := f.document
	f.document = nil
	err := f.decodeDocument(document)
	var limit *LimitError
	if err != nil && !errors.As(err, &limit) {
		f.problems = append(f.problems, err)
		return nil
	}
	return err
}

func (f *textFile) finish() error {
	if f.document != nil {
		if err := f.endDocument(); err != nil {
			return err
		}
	}
	useful := len(f.part.items) > 0
	for _, stream := range f.streams {
		if log := stream.Finish(); log != nil {
			f.logs = append(f.logs, log)
			f.observe(log.End)
			useful = useful || len(log.Sightings) > 0
		}
	}
	if !useful && len(f.problems) > 0 {
		return f.problems[0]
	}
	for _, problem := range f.problems[:min(len(f.problems), 5)] {
		_ = f.tolerate(f.name, problem) // limits never get here
	}
	return nil
}
