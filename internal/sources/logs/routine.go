package logs

import (
	"bytes"
	"hash/maphash"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Routine returns a quick test, for one goroutine, for lines that raise no alarm and have no rule's phrase.
func Routine(rules *rulebook.Book) func(line []byte) bool {
	reader, test := reading.For(rules), &routineTest{}
	return func(line []byte) bool { return test.passes(reader, logline.Parse(line).Level, line) }
}

// A routineTest remembers its answers once a log is long, because Rancher's server repeats itself.
type routineTest struct {
	asked int
	// answers are hashes of messages, whose last bit says that the message is notable.
	answers []uint64
}

const rememberedAnswers = 1 << 16

func (t *routineTest) passes(reader *reading.Reader, level logline.Level, line []byte) bool {
	if level != logline.Info && level != logline.Warning {
		return false
	}
	if t.asked++; t.asked < rememberedAnswers || !logline.IsServer(line) {
		return !reader.Notable(line)
	}
	if t.answers == nil {
		t.answers = make([]uint64, rememberedAnswers)
	}
	id := maphash.Bytes(seed, line[bytes.IndexByte(line, '['):]) >> 1
	answer := &t.answers[id%rememberedAnswers]
	if *answer>>1 != id {
		if *answer = id << 1; reader.Notable(line) {
			*answer |= 1
		}
	}
	return *answer&1 == 0
}
