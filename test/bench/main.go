//go:build unix

// Command bench measures the product beside the alternatives, on a real control plane. It reads
// /proc, so it runs on Linux. Run it through "make bench".
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/rancher/rancher-diagnostics/test/controlplane"
)

type options struct {
	clusters, machines, logMiB int
	profiles                   string
	repeat, server, inProcess  bool
	child                      int
}

func main() {
	var o options
	flag.IntVar(&o.clusters, "clusters", 2000, "Clusters in the fleet. 0 skips it.")
	flag.IntVar(&o.machines, "machines", 20000, "Machines in the fleet.")
	flag.IntVar(&o.logMiB, "log-mib", 1024, "Size of the server log. 0 skips it.")
	flag.StringVar(&o.profiles, "profiles", "", "An existing folder for CPU and heap profiles.")
	flag.BoolVar(&o.repeat, "repeat", false, "Keep the fleet, and rebuild and measure again at each line on standard input.")
	flag.BoolVar(&o.server, "server", true, "Measure the server on a control plane.")
	flag.BoolVar(&o.inProcess, "in-process", true, "Measure ten times the fleet, without a control plane.")
	flag.IntVar(&o.child, "child", 0, "Make one in-process run of this many clusters, and print its nanoseconds and MiB.")
	flag.Parse()
	log.SetFlags(log.Ltime)

	if o.child > 0 {
		runChild(o)
		return
	}
	ctx := context.Background()
	binary := must(controlplane.BuildBinary(ctx))
	fmt.Println("| Work | Ours | Beside | Ratio | Target | |\n|---|---|---|---|---|---|")
	// First, because a child's peak memory starts from its parent's.
	if o.logMiB > 0 {
		measurePaste(ctx, binary)
		measureYAML(ctx, binary)
		measureLog(ctx, binary, o.logMiB)
	}
	if o.clusters > 0 && o.server {
		measureFleet(ctx, binary, o)
	}
	if o.clusters > 0 && o.inProcess {
		measureInProcess(ctx, o)
	}
}

// must ends the run, whose deferred clean-ups then stop the control plane.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func row(work string, ours, beside any, ratio, target string, met bool) {
	_, _ = fmt.Fprintf(os.Stdout, "| %s | %v | %v | %s | %s | %s |\n", work, ours, beside, ratio, target, map[bool]string{true: "met", false: "missed"}[met])
}

func ratioRow(work string, ours, beside time.Duration, most float64) {
	ratio := float64(ours) / float64(beside)
	row(work, milliseconds(ours), milliseconds(beside), fmt.Sprintf("%.2f", ratio), fmt.Sprint("≤ ", most), ratio <= most)
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func size(mebibytes float64) string { return fmt.Sprintf("%.0f MiB", mebibytes) }

func memoryRow(work string, mebibytes, most float64) {
	row(work, size(mebibytes), "", "", "≤ "+size(most), mebibytes <= most)
}

func atMostRow(work string, count, most int) {
	row(work, count, "", "", fmt.Sprint("≤ ", most), count <= most)
}

func countRow(work string, count, want int) {
	row(work, count, "", "", fmt.Sprint(want), count == want)
}

// A cost is what one size of fleet took.
type cost struct {
	time      time.Duration
	mebibytes float64
}

func growthRows(work string, small, large cost) {
	ratioRow(work+", time", large.time, small.time, 10)
	ratio := large.mebibytes / small.mebibytes
	row(work+", memory", size(large.mebibytes), size(small.mebibytes), fmt.Sprintf("%.2f", ratio), "≤ 10", ratio <= 10)
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func timing(work func()) func() time.Duration {
	return func() time.Duration { return timed(work) }
}

func percentile(samples []time.Duration, percent int) time.Duration {
	slices.Sort(samples)
	return samples[(len(samples)-1)*percent/100]
}

// sideBySide alternates two measurements, and returns their medians after one warming round.
func sideBySide(rounds int, ours, beside func() time.Duration) (time.Duration, time.Duration) {
	var a, b []time.Duration
	for range rounds + 1 {
		a, b = append(a, ours()), append(b, beside())
	}
	return percentile(a[1:], 50), percentile(b[1:], 50)
}
