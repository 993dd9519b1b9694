package logs

import (
	"github.com/rancher/rancher-diagnostics/internal/redact/memo"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Routine returns a quick test, for one goroutine, for lines that raise no alarm and have no rule's phrase.
func Routine(rules *rulebook.Book) func(line []byte) bool {
	reader, notable := reading.For(rules), &memo.Answers{}
	return func(line []byte) bool { return isRoutine(reader, notable, logline.Parse(line).Level, line) }
}

func isRoutine(reader *reading.Reader, notable *memo.Answers, level logline.Level, line []byte) bool {
	calm := level == logline.Info || level == logline.Warning
	if calm && logline.IsServer(line) { // other programs' lines never repeat, for their times
		return !notable.Of(logline.WithoutServerTime(line), reader.Notable)
	}
	return calm && !reader.Notable(line)
}
