package logs

import (
	"bytes"
	"encoding/json"
	"regexp"
)

// Line is a program's own line, with what the tool that collected it had put around it.
type Line struct {
	Text []byte
	Time []byte
	// Pod comes from "kubectl logs --prefix".
	Pod []byte
	// Partial marks a piece of a long line that the container runtime split.
	Partial bool
}

var (
	journald = regexp.MustCompile(`^(?:\S{2,6} +\d\d? \d\d:\d\d:\d\d(?:\.\d+)? )?\S+ [\w./@-]+\[\d+\]: `)
	podTag   = regexp.MustCompile(`^\[pod/([a-z0-9.-]+)/[a-z0-9-]+\] `)
)

// Unwrap removes Docker's JSON, CRI, journald, --timestamps and --prefix wrappings, in any nesting
// that the tools produce.
func Unwrap(text []byte) (line Line) {
	if bytes.HasPrefix(text, []byte(`{"log":`)) {
		var entry struct{ Log, Time string }
		if json.Unmarshal(text, &entry) == nil {
			text = bytes.TrimRight([]byte(entry.Log), "\r\n")
			line.Time = []byte(entry.Time)
		}
	}
	if bytes.HasPrefix(text, []byte("[pod/")) {
		if match := podTag.FindSubmatch(text); match != nil {
			line.Pod, text = match[1], text[len(match[0]):]
		}
	}
	if len(text) > 19 && text[4] == '-' && text[10] == 'T' && text[13] == ':' {
		line.Time, text, _ = bytes.Cut(text, []byte(" "))
		if len(text) >= 8 && (string(text[:7]) == "stdout " || string(text[:7]) == "stderr ") {
			line.Partial = text[7] == 'P'
			text = text[min(9, len(text)):]
		}
	}
	if !IsServerLine(text) && bytes.Contains(text[:min(len(text), 160)], []byte("]: ")) {
		text = text[len(journald.Find(text)):]
	}
	line.Text = text
	return line
}
