package node

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// evictionThreshold is the percentage of free space below which RKE2's and K3s's kubelets evict pods.
const evictionThreshold = 5

func (w *walk) checkHost() {
	w.checkFilesystems()
	w.checkLocalhost()
	w.checkKernel()
	w.checkNetworkServices()
	if d := w.host.Distribution; d != nil {
		w.checkSELinux(d)
		w.checkHardening(d)
		w.checkPorts(d)
		w.checkCertificates(d)
	}
	for _, path := range w.host.Leftovers {
		w.hints = append(w.hints, w.fault(v1.NodeLeftovers, v1.Possible, fault.Params{"leftovers": path}, fact(path, "exists")))
	}
}

func (w *walk) checkFilesystems() {
	for _, f := range w.host.Filesystems {
		values := fault.Params{"mount": f.Mount}
		if f.Runs && f.NoExec {
			confidence := v1.Certain
			if f.Source == "/etc/fstab" { // it may have been remounted
				confidence = v1.Likely
			}
			w.add(hostFit, w.fault(v1.NodeExecBlocked, confidence, values, fact(f.Source, f.Mount+" is noexec, and holds "+f.Path)).As("noexec"))
		}
		if !f.Fixed {
			w.checkFree(f.Mount, "space", f.FreeSpace)
			w.checkFree(f.Mount, "inodes", f.FreeInodes)
		}
	}
}

func (w *walk) checkFree(mount, resource string, percent *int) {
	if percent == nil || *percent >= evictionThreshold {
		return
	}
	values := fault.Params{"mount": mount}
	full := w.fault(v1.NodeDiskFull, v1.Likely, values, fact(mount, fmt.Sprintf("%s: %d%% free", resource, *percent))).As(resource)
	switch w.fullDisk = cmp.Or(w.fullDisk, &full); {
	case *percent == 0:
		w.add(hostFit, full)
	case resource == "inodes": // their kubelets evict only for space
		w.add(hostFit, full.WithSeverity(v1.Warning))
	default:
		w.add(hostFit, guessed(full))
	}
}

func (w *walk) checkLocalhost() {
	l := w.host.Localhost
	if l == nil {
		return
	}
	broken := func(kind string, seen ...v1.Evidence) fault.Fault {
		return w.fault(v1.NodeLoopbackBroken, v1.Likely, nil, seen...).As(kind)
	}
	ipv6Off := broken("ipv6", fact("/etc/hosts", "::1 localhost"), fact("net.ipv6.conf.lo.disable_ipv6", "1"))
	unlisted := broken("hosts", fact("/etc/hosts", "no line for localhost"))
	switch {
	case l.Down:
		w.add(hostFit, broken("down", fact("/sys/class/net/lo/flags", "lo is down")))
	case l.IPv4 && l.IPv6 && l.IPv6Off: // most programs go on to the next address
		w.hints = append(w.hints, ipv6Off)
	case l.IPv4, l.IPv6 && !l.IPv6Off:
	case l.IPv6:
		w.add(hostFit, ipv6Off)
	case l.Elsewhere != "":
		w.add(hostFit, broken("elsewhere", fact("/etc/hosts", l.Elsewhere+" localhost")))
	case l.Stub: // it answers the host, but pods get the name servers behind it
		w.hints = append(w.hints, unlisted)
	default:
		w.add(hostFit, unlisted)
	}
}

func (w *walk) checkKernel() {
	kernel := w.host.Kernel
	if cgroups := kernel.Cgroups; cgroups != nil {
		needed := []string{"memory"}
		if cgroups.Version == 2 {
			needed = append(needed, "cpu", "cpuset")
		}
		missing := slices.DeleteFunc(needed, func(name string) bool { return slices.Contains(cgroups.Controllers, name) })
		if len(missing) > 0 {
			seen := fact(fmt.Sprint("cgroup v", cgroups.Version), "missing: "+strings.Join(missing, ", "))
			w.add(hostFit, w.fault(v1.NodeKernelUnfit, v1.Certain, nil, seen).As("cgroups"))
		}
	}
	if len(kernel.MissingModules) > 0 {
		// Another snapshotter or CNI can do without them.
		seen := fact("kernel modules", "missing or switched off: "+strings.Join(kernel.MissingModules, ", "))
		w.add(hostFit, w.untilRestart(guessed(w.fault(v1.NodeKernelUnfit, v1.Likely, nil, seen).As("modules"))))
	}
}

func (w *walk) checkNetworkServices() {
	d := w.host.Distribution
	for _, name := range []string{evidence.CloudSetupUnit, evidence.CloudSetupTimer} {
		if !w.host.Units[name].Enabled {
			continue
		}
		conflict := w.fault(v1.NetworkManagerConflict, v1.Likely, nil, fact(name, "enabled"))
		switch {
		case d != nil && d.RefusesCloudSetup && name == evidence.CloudSetupUnit:
			conflict.Confidence = v1.Certain
			w.add(hostFit, w.untilRestart(conflict))
		case w.up || d != nil && d.Binary != "": // it has started, or its unit was read and lets it
			w.hints = append(w.hints, w.fault(v1.NetworkManagerConflict, v1.Possible, nil, conflict.Evidence...).As("cloudRoutes"))
		default:
			w.add(hostFit, guessed(conflict))
		}
	}
	firewall := w.host.Units[evidence.FirewallUnit]
	if firewall.State == evidence.UnitActive || firewall.State == evidence.UnitRunning || firewall.State == "" && firewall.Enabled {
		w.hints = append(w.hints, w.fault(v1.NodeFirewallRunning, v1.Possible, nil, unitFact(evidence.FirewallUnit, firewall)))
	}
}

// These are the types that a program keeps when it is moved from a home or a temporary folder.
var strayTypes = []string{"admin_home_t", "user_home_t", "user_tmp_t", "tmp_t", "unlabeled_t", "default_t"}

func (w *walk) checkSELinux(d *evidence.Distribution) {
	selinux := w.host.SELinux
	if selinux == nil {
		return
	}
	if slices.Contains(strayTypes, selinux.BinaryType) {
		seen := fact(d.Binary, "SELinux enforces, and the file's type is "+selinux.BinaryType)
		w.add(hostFit, w.untilRestart(w.fault(v1.NodeExecBlocked, v1.Likely, nil, seen).As("label")))
	}
	if selinux.PolicyMissing {
		seen := fact("SELinux", "enforcing, without "+d.Name+"-selinux")
		w.hints = append(w.hints, w.fault(v1.NodeExecBlocked, v1.Possible, nil, seen).As("containers"))
	}
}

func (w *walk) checkHardening(d *evidence.Distribution) {
	var seen []v1.Evidence
	if cis := d.Name == evidence.RKE2 && strings.HasPrefix(d.Profile, "cis"); cis || d.ProtectKernelDefaults {
		wanted := evidence.CISSysctls()
		for _, name := range slices.Sorted(maps.Keys(wanted)) {
			if value, known := w.host.Kernel.Sysctls[name]; known && value != wanted[name] {
				seen = append(seen, fact(name, value+" ≠ "+wanted[name]))
			}
		}
	}
	confidence := v1.Certain
	if len(seen) == 0 { // the account may be in a directory service
		confidence = v1.Likely
	}
	if d.Name == evidence.RKE2 && d.Server {
		for _, account := range d.MissingAccounts {
			seen = append(seen, fact(account+" etcd", "<absent>"))
		}
	}
	if len(seen) > 0 {
		w.add(hostFit, w.untilRestart(w.fault(v1.CISPrerequisitesMissing, confidence, nil, seen...)))
	}
}
