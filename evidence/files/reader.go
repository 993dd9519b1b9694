// Package files turns whatever people have into a Snapshot: objects, logs, terminal pastes,
// folders and archives. It streams, recognises content rather than names, and extracts nothing to disk.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/redact"
)

// Limits bound the work that an input can cause.
type Limits struct {
	// Unpacked is the most that all compressed input may unpack to, in bytes.
	Unpacked int64
	// Entries is the most files in all folders and archives.
	Entries int
	// Nesting is the most archives and compressions inside one another.
	Nesting int
	// Line is the longest line, Document the largest YAML or JSON document, and Buffered the
	// largest zip that is not a file of its own and so must be held in memory.
	Line, Document, Buffered int
}

// DefaultLimits are well above any real support archive.
func DefaultLimits() Limits {
	return Limits{Unpacked: 16 << 30, Entries: 200_000, Nesting: 6, Line: 64 << 20, Document: 256 << 20, Buffered: 512 << 20}
}

// LimitError refuses an input that is past a limit. Unlike other errors, it is never a mere warning.
type LimitError struct{ what string }

func (e *LimitError) Error() string { return "refused: " + e.what }

func pastLimit(format string, args ...any) error { return &LimitError{fmt.Sprintf(format, args...)} }

// Expected says what the readers understand, for input that held none of it.
const Expected = "Rancher objects as YAML or JSON, logs of the cluster agent, system agent, install script, " +
	"Rancher server, helm operations or Turtles, a terminal paste, or a support archive"

// Reader gathers inputs. Call Result once, after the last.
type Reader struct {
	Limits Limits
	// Progress, if set, is told the bytes read so far, every few megabytes.
	Progress func(bytes int64)
	// Downstream marks the next inputs as coming from the downstream cluster.
	Downstream bool

	bundles   []*bundle
	logs      []*evidence.Log
	warnings  []string
	collected time.Time
	latest    time.Time
	read      int64
	unpacked  int64
	entries   int
}

// NewReader returns a Reader with the default limits.
func NewReader() *Reader { return &Reader{Limits: DefaultLimits()} }

// Result is what the inputs held.
type Result struct {
	Snapshot *evidence.Snapshot
	// Local holds the local cluster's objects, for a caller that joins them to other sources.
	Local evidence.Objects
	// Collected is when the input was collected: its newest timestamp, an archive's own time if
	// that is clearly later, or the present if it has neither.
	Collected time.Time
	// HasObjects says that there were objects of the local cluster; HasText that there were logs or tables.
	HasObjects, HasText bool
	Warnings            []string
}

// Empty reports whether nothing was recognised.
func (r *Result) Empty() bool { return !r.HasObjects && !r.HasText && r.Snapshot.Downstream == nil }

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
		case !entry.Type().IsRegular(): // troubleshoot.sh links a .yaml to each .json
			return nil
		}
		return r.readEntry(name, func() error { return r.readFile(b, name) })
	})
}

// Read reads standard input or pasted text.
func (r *Reader) Read(name string, content io.Reader) error {
	return describe(name, r.readStream(r.newBundle(), name, content, 0))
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

func (r *Reader) countEntry() error {
	if r.entries++; r.entries > r.Limits.Entries {
		return pastLimit("more than %d files", r.Limits.Entries)
	}
	return nil
}

func (r *Reader) tolerate(name string, err error) error {
	var limit *LimitError
	if errors.As(err, &limit) {
		return describe(name, err)
	}
	if err != nil && !errors.Is(err, errBinary) {
		r.warnings = append(r.warnings, redact.Message(describe(name, err).Error()))
	}
	return nil
}

func describe(name string, err error) error {
	if err == nil {
		return nil
	}
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

func (r *Reader) observe(t time.Time) {
	if t.After(r.latest) {
		r.latest = t
	}
}

const maxZoneOffset = 14 * time.Hour

// Result sorts what was read into the local and the downstream cluster.
func (r *Reader) Result() *Result {
	result := &Result{Snapshot: &evidence.Snapshot{Logs: r.logs}, Local: evidence.Objects{}, Collected: r.latest, Warnings: r.warnings}
	// An archive's stamp is in an unknown zone. Trust it only where no zone explains the difference.
	if r.collected.Sub(r.latest) > maxZoneOffset {
		result.Collected = r.collected
	}
	if result.Collected.IsZero() {
		result.Collected = time.Now().UTC().Truncate(time.Second)
	}
	result.HasText = len(r.logs) > 0
	downstream := evidence.Objects{}
	r.eachPlaced(func(found item, isDownstream bool) {
		if found.anchor != nil {
			found.anchor(result.Collected)
			result.HasText = true
		}
		if isDownstream {
			downstream.Add(found.kind, found.object)
			return
		}
		result.Local.Add(found.kind, found.object)
		result.HasObjects = result.HasObjects || found.anchor == nil
	})
	result.Local.InstallIn(result.Snapshot, evidence.Collected)
	if len(downstream) > 0 {
		result.Snapshot.Downstream = &evidence.Snapshot{}
		downstream.InstallIn(result.Snapshot.Downstream, evidence.Collected)
	}
	return result
}
