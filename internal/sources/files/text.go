package files

import (
	"bufio"
	"errors"
	"io"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/sources/logs"
)

const progressEvery = 8 << 20

// A textFile splits one text into documents, tables and the logs of separate programs.
type textFile struct {
	*Reader
	bundle     *bundle
	part       *part
	name       string
	number     int
	stream     *logs.Stream
	streams    []*logs.Stream
	podStreams []*logs.Stream
	byPod      map[string]*logs.Stream
	// partial and boxed are the start of a line that a container runtime or a frame has split.
	partial, boxed []byte
	unwrapper      logs.Unwrapper
	// namespace is the one that the latest command asked for.
	namespace   string
	document    *document
	table       *table
	mounts      []mountRow
	listing     listing
	description *description
	fragment    fragment
	recording   recording
	problems    []error
	// collectedPods says that it has the logs of pods that take part, as a collector took them.
	collectedPods bool
}

func (r *Reader) readText(b *bundle, name string, content io.Reader) error {
	content, err := decodeText(content)
	if err != nil {
		return err
	}
	f := &textFile{Reader: r, bundle: b, part: b.newPart(), name: redact.Message(name), byPod: map[string]*logs.Stream{}}
	if f.Transcribe {
		f.recording.named, f.recording.logs = map[*logs.Stream]bool{}, map[*evidence.Log]*logs.Stream{}
	}
	f.startLog(f.originOfPath(name))
	f.listing = f.startListing(name)
	r.collected = lo.Latest(r.collected, stampOfPath(name))

	lines := bufio.NewScanner(content)
	lines.Buffer(make([]byte, min(64<<10, r.Limits.Line)), r.Limits.Line)
	lines.Split(newLineSplitter())
	for start := r.read; err == nil && lines.Scan(); {
		f.Secrets.Learn(lines.Bytes())
		if err = f.takeLine(lines.Bytes(), 0); err == nil && r.read-start > skimAfter {
			err = f.skim(lines)
			break
		}
	}
	if err == nil {
		err = lines.Err()
	}
	if errors.Is(err, bufio.ErrTooLong) {
		return pastLimit("line %d is longer than %s", f.number+1, mebibytes(int64(r.Limits.Line)))
	}
	return f.end(err)
}

// takeLine reads the next line, which follows that many bytes that were passed over.
func (f *textFile) takeLine(line []byte, passed int) error {
	f.number++
	before := f.read
	if f.read += int64(passed+len(line)) + 1; f.Progress != nil && before/progressEvery != f.read/progressEvery {
		f.Progress(f.read)
	}
	return f.readLine(line)
}

func (f *textFile) finish() error {
	f.endMountTable()
	f.endFragment()
	useful := len(f.part.items) > 0
	for _, stream := range append(f.podStreams, f.streams...) {
		if log := stream.Finish(); log != nil {
			if f.logs = append(f.logs, log); f.collectedPods {
				f.bundle.podLogs = append(f.bundle.podLogs, log)
			}
			if f.observeLog(log); f.Transcribe {
				f.recording.logs[log] = stream
			}
			useful = useful || len(log.Sightings) > 0
		}
	}
	if !useful && len(f.problems) > 0 {
		return f.problems[0]
	}
	for _, problem := range f.problems {
		_ = f.tolerate(f.name, problem) // limits never get here
	}
	return nil
}
