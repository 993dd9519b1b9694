//go:build unix

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
	"github.com/rancher/rancher-diagnostics/test/binaries"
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

// writeLines fills a file to a size.
func writeLines(path string, size int, line func(n int) string) {
	file := must(os.Create(path))
	out := bufio.NewWriterSize(file, 1<<20)
	for written, n := 0, 0; written < size; n++ {
		written += must(out.WriteString(line(n) + "\n"))
	}
	check(errors.Join(out.Flush(), file.Sync(), file.Close())) // or the kernel would write it out while we measure
}

func serverTime(line int) string {
	return fixture.Start.Add(time.Duration(line) * 10 * time.Millisecond).Format("2006/01/02 15:04:05 ")
}

// spelt is a number in letters, so that lines with different ones do not fold.
func spelt(number int) string {
	return strings.Map(func(digit rune) rune { return 'g' + digit - '0' }, strconv.Itoa(number))
}

// diagnoseFiles returns the CPU time and the peak memory of one run.
func diagnoseFiles(ctx context.Context, binary string, args ...string) cost {
	diagnose := exec.CommandContext(ctx, binary, append([]string{"diagnose", "-o", "json"}, args...)...)
	if _, err := diagnose.Output(); diagnose.ProcessState.ExitCode() != 1 { // 1 is a finding
		check(err)
	}
	state := diagnose.ProcessState
	return cost{state.UserTime() + state.SystemTime(), float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

func measureLog(ctx context.Context, binary string, mebibytes int) {
	folder := must(os.MkdirTemp("", "rancher-diagnostics-"))
	defer func() { _ = os.RemoveAll(folder) }()
	file, patterns := filepath.Join(folder, "server.log"), filepath.Join(folder, "phrases")
	peak := 0.0
	diagnose := timing(func() { peak = max(peak, diagnoseFiles(ctx, binary, "--from", file).mebibytes) })

	random := rand.New(rand.NewPCG(1, 1))
	writeLines(file, mebibytes<<20, func(n int) string {
		return serverTime(n) + fmt.Sprintf(serverLines[random.IntN(len(serverLines))], clusterID(random.IntN(2000)))
	})
	phrases := reading.For(nil).Phrases()
	check(os.WriteFile(patterns, []byte(strings.Join(phrases, "\n")), 0o600))
	ripgrep := must(binaries.Find("rg"))
	ours, beside := sideBySide(3, diagnose, timing(func() { must(exec.CommandContext(ctx, ripgrep, "-cF", "-f", patterns, file).Output()) }))
	ratioRow(fmt.Sprintf("A %d MiB server log, beside `rg -cF` with the same %d phrases", mebibytes, len(phrases)), ours, beside, 1.5)
	memoryRow("Peak resident memory for that log", peak, 100)

	size := mebibytes << 18
	writeLines(file, size, func(n int) string {
		return serverTime(n) + "[ERROR] error syncing '" + clusterID(n%2000) + "': handler " + spelt(n) + "-controller: the widget could not be frobnicated, requeuing"
	})
	peak = 0
	speed := float64(size) / 1e6 / percentile([]time.Duration{diagnose(), diagnose(), diagnose()}, 50).Seconds()
	row(fmt.Sprintf("%d MiB in which every line is another unexplained error", size>>20), fmt.Sprintf("%.0f MB/s", speed), "", "", "≥ 50 MB/s", speed >= 50)
	memoryRow("Peak resident memory for that log", peak, 100)

	measureLogGrowth(ctx, binary, folder)
}
