// Package logline reads what programs and collectors put in front of a message: its level and its time.
package logline

import (
	"bytes"

	"github.com/rancher/rancher-diagnostics/internal/rulebook/phrases"
)

// Level is how serious its writer thinks a line is.
type Level uint8

// The levels. A line in no known format has none.
const (
	None Level = iota
	Info
	Warning
	Error
	Fatal
)

// Header is the start of a line.
type Header struct {
	Level Level
	// Time is the program's own timestamp, unparsed.
	Time []byte
	// Server marks the format of Rancher's server.
	Server bool
	// Body is where the part begins that repeats when the same thing happens again.
	Body int
}

// IsServer reports whether a line starts as the Rancher server's do: "2026/01/28 06:20:23 [INFO]".
func IsServer(line []byte) bool {
	return len(line) > 21 && line[4] == '/' && line[7] == '/' && line[10] == ' ' && line[13] == ':' && line[20] == '['
}

// WithoutServerTime leaves of the server's line what repeats. It leaves any other line whole.
func WithoutServerTime(line []byte) []byte {
	if IsServer(line) {
		return line[20:]
	}
	return line
}

// IsJournal reports whether a line starts with a journal's default time: "Jan 28 06:20:23".
func IsJournal(line []byte) bool {
	return len(line) > 16 && line[3] == ' ' && line[9] == ':' && line[12] == ':'
}

// IsProgram reports, quickly, whether a line starts as those of Rancher's server, logrus or klog do.
func IsProgram(line []byte) bool {
	return IsServer(line) || bytes.HasPrefix(line, []byte(`time="`)) || len(line) > 0 && isKlog(line)
}

// A header may follow a prefix that we do not know, such as a pod's name or a spreadsheet's cells.
const maxPrefixWords = 8

// Parse understands Rancher's server and scripts, logrus, klog, zap, Calico and kubectl.
func Parse(line []byte) (h Header) {
	for at, n := 0, 0; at < len(line) && n < maxPrefixWords; n++ {
		rest := line[at:]
		word := rest[:wordEnd(rest)]
		switch {
		case IsServer(rest):
			level := rest[20:][:wordEnd(rest[20:])]
			// nginx differs only by the process number that follows.
			nginx := bytes.IndexByte(rest[:min(len(rest), 40)], '#') >= 0
			return Header{Level: max(Info, levelOf(bytes.Trim(level, "[]"))), Time: rest[:19], Server: !nginx, Body: at + 20}
		case bytes.HasPrefix(rest, []byte(`{"`)):
			return parseJSON(rest)
		case phrases.HasPrefix(word, "time="):
			h.Time = bytes.Trim(word[len("time="):], `\"`)
		case phrases.HasPrefix(word, "level="):
			h.Level, h.Body = max(Info, levelOf(word[len("level="):])), at
			if h.Level == Info && relaysError(rest[len(word):]) {
				h.Level = Error
			}
			return h
		case isKlog(rest):
			return Header{Level: klogLevels[rest[0]|0x20], Time: rest[1:14], Body: at + 14}
		case isDate(word):
			h.Time = rest[:max(len(word), min(len(rest), 19))]
		default:
			if h.Level = markedLevel(word, rest, at == 0 || h.Time != nil); h.Level != None {
				h.Body = at
				return h
			}
		}
		for at += len(word); at < len(line) && isSpace(line[at]); {
			at++
		}
	}
	return Header{}
}

// relaysError reports whether a message passes on an error of curl or of the install script, which the
// system agent and rancherd log as information: msg="[0a1b_0:stderr]: curl: (60) …".
func relaysError(message []byte) bool {
	if !bytes.HasPrefix(message, []byte(` msg="[`)) {
		return false
	}
	_, inner, _ := bytes.Cut(message, []byte("stderr]: "))
	return phrases.HasPrefix(inner, "curl: (") || phrases.HasPrefix(inner, "[error]") || phrases.HasPrefix(inner, "[fatal]")
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' }
func isDigit(b byte) bool { return b-'0' < 10 }

func wordEnd(text []byte) int {
	for i, b := range text {
		if isSpace(b) {
			return i
		}
	}
	return len(text)
}

// fits reports whether text starts in a shape, in which 0 stands for any digit.
func fits(text []byte, shape string) bool {
	if len(text) < len(shape) {
		return false
	}
	for i := range len(shape) {
		if text[i] != shape[i] && (shape[i] != '0' || !isDigit(text[i])) {
			return false
		}
	}
	return true
}

func isDate(word []byte) bool { return fits(word, "0000-00-00") || fits(word, "0000/00/00") }

var klogLevels = [256]Level{'i': Info, 'w': Warning, 'e': Error, 'f': Fatal}

func isKlog(text []byte) bool {
	return klogLevels[text[0]|0x20] != None && fits(text[1:], "0000 00:00:00")
}

var levelNames = []struct {
	name  string
	level Level
}{
	{"info", Info}, {"error", Error}, {"warning", Warning}, {"debug", Info}, {"fatal", Fatal}, {"warn", Warning}, {"trace", Info},
	{"panic", Fatal}, {"erro", Error}, {"fata", Fatal}, {"debu", Info},
}

func levelOf(word []byte) Level {
	for _, known := range levelNames {
		if len(word) == len(known.name) && phrases.HasPrefix(word, known.name) {
			return known.level
		}
	}
	return None
}

// markedLevel finds a level that stands out from prose: in brackets, in capitals, before a colon at
// the line's start, or in the column of an event.
func markedLevel(word, rest []byte, leading bool) Level {
	name := bytes.TrimPrefix(word, []byte("["))
	bracketed := len(name) < len(word)
	if end := bytes.IndexAny(name, "[]:"); end >= 0 {
		name = name[:end]
	}
	inColumn := bytes.HasPrefix(rest[len(word):], []byte("  ")) || bytes.HasPrefix(rest[len(word):], []byte("\t"))
	switch level := levelOf(name); {
	case inColumn && string(word) == "Warning":
		return Error
	case inColumn && string(word) == "Normal":
		return Info
	case leading && (phrases.HasPrefix(rest, "curl: (") || phrases.HasPrefix(rest, "error from server")):
		return Error
	case leading && phrases.HasPrefix(rest, "fatal error: "):
		return Fatal
	case level == None, level == Warning && string(word) == "Warning:": // kubectl's, before any output
		return None
	case bracketed, name[1] <= 'Z', leading && (inColumn || len(name) < len(word)):
		return level
	}
	return None
}

func parseJSON(line []byte) (h Header) {
	h.Level = levelOf(jsonString(line, `"level":`, `"severity":`))
	if h.Level != None {
		h.Time = jsonString(line, `"time":`, `"ts":`, `"timestamp":`, `"@timestamp":`)
	}
	return h
}

// jsonString returns the first of these keys' values that is a string. Decoding the line would
// cost more than all else that is done with it.
func jsonString(line []byte, keys ...string) []byte {
	for _, key := range keys {
		_, rest, _ := bytes.Cut(line, []byte(key))
		if rest, isString := bytes.CutPrefix(bytes.TrimLeft(rest, " "), []byte(`"`)); isString {
			value, _, _ := bytes.Cut(rest, []byte(`"`))
			return value
		}
	}
	return nil
}
