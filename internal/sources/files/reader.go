// Package files turns whatever people have into a Snapshot: objects, logs, terminal pastes,
// folders and archives. It streams, recognises content rather than names, and extracts nothing to disk.
package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/casefile"
)

// Understood says what the readers understand, for input that held none of it.
const Understood = "Rancher objects as YAML or JSON, kubectl's output, logs of Rancher, its agents or the install script, " +
	"an RKE2 or K3s journal, a message from Rancher's UI, or a support archive"

// Reader gathers inputs. Call Result once, after the last.
type Reader struct {
	Limits Limits
	// Progress, if set, is told the bytes read so far, every few megabytes.
	Progress func(bytes int64)
	// Rules is nil for the built-in ones.
	Rules *rulebook.Book
	// Downstream marks the next inputs as coming from the downstream cluster.
	Downstream bool
	// Context, if set, stops the reading when it ends.
	Context context.Context
	// Transcribe keeps the text of the logs, for Result.Transcripts.
	Transcribe bool
	// Now gives a year to the times that name none. It is zero for the present.
	Now time.Time
	// Secrets are masked wherever they occur. Those that the inputs show are added.
	Secrets redact.Secrets

	bundles     []*bundle
	logs        []*evidence.Log
	strays      []stray
	warnings    []string
	unread      []string
	cases       []*casefile.Case
	transcripts []*Transcript
	collected   time.Time
	latest      time.Time
	// zoneless is the latest time in logs that name no zone.
	zoneless time.Time
	read     int64
	unpacked int64
	// sawAnswer says that there was a command's output, even if none that rules read.
	sawAnswer bool
	entries   int
	// streamCount and aliased are what all inputs have used of Limits.Logs and Limits.Aliases.
	streamCount, aliased int
}

// NewReader returns a Reader with the default limits.
func NewReader() *Reader { return &Reader{Limits: DefaultLimits()} }

// ReadPath reads a file, an archive or a folder.
func (r *Reader) ReadPath(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return describe(path, err)
	}
	b := r.newBundle()
	if !info.IsDir() {
		return describe(path, r.readFile(b, path))
	}
	// The separator makes WalkDir enter a folder that is itself a link.
	return filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return r.tolerate(name, err)
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.IsDir():
			return nil
		case !entry.Type().IsRegular(): // troubleshoot.sh links a .yaml to each .json
			return r.readEntry(name, func() error { return errNotAFile })
		}
		return r.readEntry(name, func() error { return r.readFile(b, name) })
	})
}

// Read reads standard input or pasted text.
func (r *Reader) Read(name string, content io.Reader) error {
	return describe(name, r.readStream(r.newBundle(), name, content, 0))
}

// ReadLog reads one of the logs of a live node or cluster. It is no fault if one is damaged or says nothing.
func (r *Reader) ReadLog(name string, content io.Reader) error {
	defer func(unread []string) { r.unread = unread }(r.unread)
	b := r.newBundle()
	b.chosen = true
	return r.tolerate(name, r.readStream(b, name, content, 0))
}

func (r *Reader) readFile(b *bundle, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return r.readStream(b, path, file, 0)
}

// readEntry reads one of many files, where one that is unreadable must not spoil the rest.
func (r *Reader) readEntry(name string, read func() error) error {
	if err := r.countEntry(); err != nil {
		return err
	}
	return r.tolerate(name, read())
}

var errNotAFile = errors.New("not a regular file")

// tolerate notes why a file was not read, unless that ends all reading.
func (r *Reader) tolerate(name string, err error) error {
	switch {
	case r.isFatal(err):
		return describe(name, err)
	case errors.Is(err, errBinary), errors.Is(err, errNotAFile):
		r.unread = append(r.unread, redact.Message(name))
	case err != nil:
		r.warnings = append(r.warnings, redact.Message(describe(name, err).Error()))
	}
	return nil
}

func describe(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
