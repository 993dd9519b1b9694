package host

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/prometheus/procfs"
	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

type mount struct {
	point  string
	noExec bool
}

func newMount(point, options string) mount {
	noExec := false
	for option := range strings.SplitSeq(options, ",") {
		if option == "exec" || option == "noexec" { // the last one counts
			noExec = option == "noexec"
		}
	}
	return mount{point: point, noExec: noExec}
}

// holder finds the mount that a path is on. Of several on one point, the last hides the others.
func holder(mounts []mount, name string) (found mount) {
	for _, m := range mounts {
		if within(name, m.point) && len(m.point) >= len(found.point) {
			found = m
		}
	}
	return found
}

func within(name, folder string) bool {
	return strings.HasPrefix(name+"/", strings.TrimSuffix(folder, "/")+"/")
}

// Holders picks from a whole table's mount points those that hold a node's usual folders: the ones
// that programs run from, or else the ones that are written to.
func Holders(points []string, programs bool) (holders []string) {
	mounts := lo.Map(points, func(point string, _ int) mount { return mount{point: point} })
	// A table does not say what the node runs, unless one distribution's folder has a mount of its own.
	folders := slices.DeleteFunc([]string{"/var/lib/rancher/rke2", "/var/lib/rancher/k3s"}, func(folder string) bool { return !slices.Contains(points, folder) })
	if len(folders) == 0 {
		folders = []string{"/var/lib/rancher"}
	}
	if slices.Contains(points, agentDataFolder) {
		folders = append(folders, agentDataFolder)
	}
	for _, folder := range append(folders, lo.Ternary(programs, "/usr/local/bin", "/var/lib/kubelet")) {
		holders = append(holders, holder(mounts, folder).point)
	}
	return holders
}

// nodePaths lists where a node writes, and from where it runs programs.
func nodePaths(host *evidence.Host) (paths []evidence.Filesystem) {
	if host.Agent != nil {
		// The system agent unpacks each installer beneath its own folder, and runs it there.
		folder := agentDataFolder
		if host.Agent.Connection != nil {
			folder = path.Dir(host.Agent.Connection.File)
		}
		paths = append(paths, evidence.Filesystem{Path: folder, Runs: true})
	}
	if d := host.Distribution; d != nil {
		paths = append(paths, evidence.Filesystem{Path: d.DataDir, Runs: true}, evidence.Filesystem{Path: "/var/lib/kubelet"})
		if d.Binary != "" {
			paths = append(paths, evidence.Filesystem{Path: d.Binary, Runs: true, Fixed: true})
		}
	}
	return paths
}

func (m *machine) readFilesystems() {
	mounts, source := m.readMounts()
	ownMounts := mountsOf(procfs.GetMounts())
	for _, f := range nodePaths(m.host) {
		located, err := m.locate(f.Path)
		if err != nil {
			located = filepath.Join(m.root, f.Path) // its mount still tells
		}
		target := path.Join("/", filepath.ToSlash(strings.TrimPrefix(located, m.root)))
		if found := holder(mounts, target); found.point != "" {
			f.Mount, f.NoExec, f.Source = redact.Message(found.point), found.noExec, source
		}
		// A copy of a host's files lies on a disk that is not the host's.
		if point := holder(ownMounts, located).point; point != "" && within(point, m.root) {
			f.FreeSpace, f.FreeInodes, err = freeShares(point)
			m.failed(point, err)
			f.Mount = cmp.Or(f.Mount, path.Join("/", strings.TrimPrefix(point, m.root)))
		} else {
			m.lack(evidence.GapDisks)
		}
		m.host.Filesystems = append(m.host.Filesystems, f)
	}
}

// readMounts prefers process 1's view, which is the host's even from a container. A rescue system has only fstab.
func (m *machine) readMounts() (mounts []mount, source string) {
	if proc, err := m.proc(); err == nil {
		if mounts = mountsOf(proc.GetProcMounts(1)); len(mounts) > 0 {
			return mounts, "/proc/1/mountinfo"
		}
		if mounts = mountsOf(proc.GetMounts()); len(mounts) > 0 {
			return mounts, "/proc/self/mountinfo"
		}
	}
	for _, table := range []string{"/proc/mounts", "/etc/fstab"} {
		for _, fields := range rows(m.read(table), 4) {
			mounts = append(mounts, newMount(fields[1], fields[3]))
		}
		if len(mounts) > 0 {
			return mounts, table
		}
	}
	m.lack(evidence.GapMounts)
	return nil, ""
}

func mountsOf(infos []*procfs.MountInfo, _ error) (mounts []mount) {
	for _, info := range infos {
		_, noExec := info.Options["noexec"]
		mounts = append(mounts, mount{point: info.MountPoint, noExec: noExec})
	}
	return mounts
}

func (m *machine) proc() (procfs.FS, error) {
	located, err := m.locate("/proc")
	if err != nil {
		return procfs.FS{}, err
	}
	return procfs.NewFS(located)
}

// rows splits a table into fields, without its comments and the lines that have too few.
func rows(table []byte, columns int) (all [][]string) {
	for line := range strings.Lines(string(table)) {
		line, _, _ = strings.Cut(line, "#")
		all = append(all, strings.Fields(line))
	}
	return slices.DeleteFunc(all, func(fields []string) bool { return len(fields) < columns })
}
