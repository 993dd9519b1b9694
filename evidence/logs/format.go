package logs

import (
	"bytes"
	"regexp"
	"time"
)

// logFormat matches the start of a line from logrus, klog, zap or one of Rancher's scripts.
var logFormat = regexp.MustCompile(`^(?:time="|level=|[IWEF]\d{4} \d\d:|\[(?:INFO|WARN|ERROR|FATAL)\]|(?:INFO|ERROR): |(?:INFO|WARN|ERRO|FATA)\[|\{.*"level":)`)

// IsServerLine reports whether a line starts as the Rancher server's do: "2026/01/28 06:20:23 [INFO]".
func IsServerLine(line []byte) bool {
	return len(line) > 21 && line[4] == '/' && line[7] == '/' && line[10] == ' ' && line[13] == ':' && line[20] == '['
}

// ownTime returns the timestamp that the program itself wrote. klog's has no year and is not used.
func ownTime(line []byte, fromServer bool) []byte {
	if fromServer {
		return line[:19]
	}
	rest, found := bytes.CutPrefix(line, []byte(`time="`))
	if !found && len(line) > 0 && line[0] == '{' {
		_, rest, found = bytes.Cut(line, []byte(`"time":"`))
	}
	if end := bytes.IndexByte(rest, '"'); found && end > 0 {
		return rest[:end]
	}
	return nil
}

// A stamp is a timestamp that is not parsed yet: nearly all are overwritten by the next line's.
type stamp struct {
	text [39]byte
	size uint8
}

func (s *stamp) set(text []byte) { s.size = uint8(copy(s.text[:], text)) }
func (s *stamp) empty() bool     { return s.size == 0 }

func (s *stamp) parse() time.Time {
	if s.empty() {
		return time.Time{}
	}
	for _, layout := range []string{"2006/01/02 15:04:05", time.RFC3339, "2006-01-02T15:04:05Z0700", time.DateTime} {
		if t, err := time.Parse(layout, string(s.text[:s.size])); err == nil {
			return t.UTC().Truncate(time.Second)
		}
	}
	return time.Time{}
}
