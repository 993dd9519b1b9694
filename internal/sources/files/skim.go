package files

import (
	"bufio"

	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
	"github.com/rancher/rancher-diagnostics/internal/sources/logs"
)

const (
	// skimAfter is the size from which a second goroutine pays.
	skimAfter  = 4 << 20
	batchBytes = 64 << 10
	batches    = 4
)

// A batch holds lines, end to end. Each has the count and size of those that were passed over before it.
type batch struct {
	text  []byte
	lines []skimmed
	// early has the readings of the first few lines.
	early []logs.Early
}

type skimmed struct{ end, passed, passedBytes int }

// skim reads the rest of a large text. One goroutine splits it and passes over the lines that can
// mean nothing, while this one reads the others.
func (f *textFile) skim(lines *bufio.Scanner) (err error) {
	full, empty := make(chan *batch, batches), make(chan *batch, batches)
	for range batches {
		empty <- &batch{}
	}
	routine := logs.Routine(f.Rules)
	if f.Transcribe {
		routine = func([]byte) bool { return false }
	}
	go fillBatches(lines, reading.For(f.Rules), routine, &f.Secrets, empty, full)
	for b := range full {
		if err != nil {
			continue
		}
		if err = f.readBatch(b); err != nil {
			close(empty)
		} else {
			empty <- b
		}
	}
	return err
}

func (f *textFile) readBatch(b *batch) error {
	start := 0
	for i, line := range b.lines {
		stream := f.stream
		if f.number += line.passed; i > 0 && i <= len(b.early) {
			stream.Early = &b.early[i-1] // a line is read when the next one comes
		}
		err := f.takeLine(b.text[start:line.end:line.end], line.passedBytes)
		if stream.Early = nil; err != nil {
			return err
		}
		start = line.end
	}
	return nil
}

// fillBatches drops a routine line only between two others of Rancher's, so that it neither ends
// what came before, nor is continued by the next, nor is the log's last.
func fillBatches(lines *bufio.Scanner, reader *reading.Reader, routine func([]byte) bool, secrets *redact.Secrets, empty <-chan *batch, full chan<- *batch) {
	defer close(full)
	for b := range empty {
		b.text, b.lines = b.text[:0], b.lines[:0]
		more, afterServer, droppable := true, false, false
		for read := 0; read < batchBytes; {
			if more = lines.Scan(); !more {
				break
			}
			line, next := lines.Bytes(), skimmed{}
			ofServer := logline.IsServer(line)
			if droppable && ofServer {
				next = b.dropLast()
			}
			b.text, read = append(b.text, line...), read+len(line)+1
			next.end = len(b.text)
			b.lines = append(b.lines, next)
			if droppable, afterServer = afterServer && ofServer && routine(line), ofServer; !droppable {
				secrets.Learn(logline.WithoutServerTime(line))
			}
		}
		b.readEarly(reader, func() bool { return len(full) > 1 })
		if full <- b; !more {
			return
		}
	}
}

// readEarly takes work off the other goroutine for as long as that one is behind.
func (b *batch) readEarly(reader *reading.Reader, behind func() bool) {
	b.early = b.early[:0]
	for start, i := 0, 0; i < len(b.lines) && behind(); start, i = b.lines[i].end, i+1 {
		early, ok := logs.ReadEarly(reader, b.text[start:b.lines[i].end])
		if !ok {
			return
		}
		b.early = append(b.early, early)
	}
}

// dropLast removes the last of several lines, and returns what the next must account for.
func (b *batch) dropLast() skimmed {
	last, start := b.lines[len(b.lines)-1], b.lines[len(b.lines)-2].end
	b.text, b.lines = b.text[:start], b.lines[:len(b.lines)-1]
	return skimmed{passed: last.passed + 1, passedBytes: last.passedBytes + last.end - start + 1}
}
