//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/rancher/rancher-diagnostics/evidence/logs"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// Lines of a busy Rancher server. The first three are ones that we recognise.
var serverLines = []string{
	"[INFO] Handling backend connection request [stv-cluster-%s]",
	"[ERROR] error syncing '%s': handler cluster-deploy: Operation cannot be fulfilled on clusters.management.cattle.io: the object has been modified; please apply your changes to the latest version and try again, requeuing",
	"[INFO] [planner] rkecluster fleet-default/%s: configuring bootstrap node(s) custom-0a1b2c3d4e5f: waiting for probes: calico, kube-apiserver",
	"[INFO] [mgmt-auth-crtb-controller] Creating clusterRoleBinding for membership in cluster %s for subject user-x7k2p",
	"[INFO] Watching metadata for management.cattle.io/v3, Kind=ProjectRoleTemplateBinding in %s",
	"[INFO] Updating TLS secret for cattle-system/serving-cert (count: 5): map[field.cattle.io/projectId:%s:p-8tq3n listener.cattle.io/cn-127.0.0.1:127.0.0.1 listener.cattle.io/cn-localhost:localhost]",
	"[ERROR] error syncing '%s/p-4hx9w': handler pipeline-controller: projects.management.cattle.io not found, requeuing",
	"[INFO] namespaceHandler: addProjectIDLabelToNamespace: adding label field.cattle.io/projectId=p-b6v2z to namespace=%s",
	"[INFO] Starting rbac.authorization.k8s.io/v1, Kind=RoleBinding controller for %s",
	"[DEBUG] DesiredSet - No change(2) /v1, Kind=ServiceAccount fleet-default/%s-machine-plan for rke-bootstrap",
	"[INFO] [mgmt-project-rbac-create] Updating project p-d5r7k of %s",
	"[WARNING] could not send message to the channel of %s: buffer is full",
}

func writeLog(file *os.File, size int) {
	out, random := bufio.NewWriterSize(file, 1<<20), rand.New(rand.NewPCG(1, 1))
	for written, line := 0, 0; written < size; line++ {
		stamp := fixture.Start.Add(time.Duration(line) * 10 * time.Millisecond).Format("2006/01/02 15:04:05 ")
		written += must(fmt.Fprintf(out, stamp+serverLines[random.IntN(len(serverLines))]+"\n", clusterID(random.IntN(2000))))
	}
	check(out.Flush())
}

func measureLog(ctx context.Context, binary string, mebibytes int) {
	file := must(os.CreateTemp("", "rancher-diagnostics-*.log"))
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
	writeLog(file, mebibytes<<20)

	var patterns []string
	for _, phrase := range logs.Phrases() {
		patterns = append(patterns, regexp.QuoteMeta(phrase))
	}
	peak := 0.0
	ours, grep := sideBySide(3, timing(func() {
		diagnose := exec.CommandContext(ctx, binary, "diagnose", "--from", file.Name(), "-o", "json")
		if _, err := diagnose.Output(); diagnose.ProcessState.ExitCode() != 1 { // 1 is a finding
			check(err)
		}
		peak = max(peak, float64(diagnose.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}), timing(func() {
		// Into a pipe: with /dev/null, grep stops at the first match.
		search := exec.CommandContext(ctx, "grep", "-Ec", strings.Join(patterns, "|"), file.Name())
		search.Env = append(os.Environ(), "LC_ALL=C")
		must(search.Output())
	}))
	ratioRow(fmt.Sprintf("A %d MiB server log, beside `grep -Ec`", mebibytes), ours, grep, 3)
	memoryRow("Peak resident memory for that log", peak, 100)
}
