package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	securejoin "github.com/cyphar/filepath-securejoin"
	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

const maxFile = 8 << 20

var errNotRegular = errors.New("not a regular file")

// locate resolves links as the machine itself would, so that an absolute one stays beneath the root.
func (m *machine) locate(name string) (string, error) { return securejoin.SecureJoin(m.root, name) }

func (m *machine) stat(name string) (fs.FileInfo, error) {
	located, err := m.locate(name)
	if err != nil {
		return nil, err
	}
	return os.Stat(located)
}

// openFile refuses pipes and devices, on which a read may never return.
func (m *machine) openFile(name string) (*os.File, error) {
	located, err := m.locate(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(located); err == nil && !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	return os.Open(located)
}

// read returns nil for a file that is absent or unreadable, and notes the latter.
func (m *machine) read(name string) []byte {
	file, err := m.openFile(name)
	if m.failed(name, err) {
		return nil
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, maxFile))
	if m.failed(name, err) {
		return nil
	}
	return content
}

// list returns the sorted paths in a folder whose names match a pattern.
func (m *machine) list(folder, pattern string) (paths []string) {
	located, err := m.locate(folder)
	if m.failed(folder, err) {
		return nil
	}
	entries, err := os.ReadDir(located)
	m.failed(folder, err)
	for _, entry := range entries {
		if matches, _ := path.Match(pattern, entry.Name()); matches { // the patterns are constants
			paths = append(paths, path.Join(folder, entry.Name()))
		}
	}
	return paths
}

// glob is list with a pattern for each level.
func (m *machine) glob(folder string, patterns ...string) []string {
	paths := []string{folder}
	for _, pattern := range patterns {
		paths = lo.FlatMap(paths, func(parent string, _ int) []string { return m.list(parent, pattern) })
	}
	return paths
}

// first returns the first of the paths that exists, or "".
func (m *machine) first(names ...string) string {
	for _, name := range names {
		if _, err := m.stat(name); !m.failed(name, err) {
			return name
		}
	}
	return ""
}

func (m *machine) exists(name string) bool { return m.first(name) != "" }

func (m *machine) modified(name string) time.Time {
	info, err := m.stat(name)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime().UTC().Truncate(time.Second)
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// failed reports whether there is an error, and notes any but a path's absence.
func (m *machine) failed(name string, err error) bool {
	if err != nil && !absent(err) {
		m.unread(filepath.ToSlash(name), reason(err))
	}
	return err != nil
}

func (m *machine) unread(what, why string) {
	m.note(evidence.Unread{What: redact.Message(what), Why: redact.Message(why)})
}

func (m *machine) lack(gap evidence.Gap) { m.note(evidence.Unread{Gap: gap}) }

func (m *machine) note(entry evidence.Unread) {
	covers := func(held evidence.Unread) bool {
		return held == entry || held.What != "" && strings.HasPrefix(entry.What, held.What+"/")
	}
	if !slices.ContainsFunc(m.host.Unread, covers) {
		m.host.Unread = append(m.host.Unread, entry)
	}
}

func reason(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return err.Error()
}
