package logs

import (
	"bytes"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// An Early reading is made before its line's turn, by a goroutine with time to spare.
type Early struct {
	text    []byte
	context reading.Context
	reading reading.Reading
}

// ReadEarly takes only the lines of Rancher's server, whose context can be foreseen. It keeps line.
func ReadEarly(reader *reading.Reader, line []byte) (early Early, ok bool) {
	if !logline.IsServer(line) || len(line) > maxKept {
		return early, false
	}
	const server = string(evidence.SourceServer)
	c := reading.Context{Source: server, Around: server, Level: logline.Parse(line).Level}
	return Early{line, c, reader.Read(line, c)}, true
}

// readingOf uses the early reading only if it is of the same text in the same context.
func (s *Stream) readingOf(text []byte, c reading.Context) reading.Reading {
	if s.Early != nil && s.Early.context == c && bytes.Equal(s.Early.text, text) {
		return s.Early.reading
	}
	return s.reader.Read(text, c)
}
