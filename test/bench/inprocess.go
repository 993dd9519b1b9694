//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"time"

	json "github.com/go-json-experiment/json/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/registry"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// measureInProcess gives each run a process of its own, as a server has. In a shared one the small
// fleet would find the memory that the large one has left ready.
func measureInProcess(ctx context.Context, o options) {
	run := func(clusters int, c *cost) func() time.Duration {
		return func() time.Duration {
			child := exec.CommandContext(ctx, must(os.Executable()), append(os.Args[1:], fmt.Sprint("--child=", clusters))...)
			child.Stderr = os.Stderr
			must(fmt.Sscan(string(must(child.Output())), &c.time, &c.mebibytes))
			return c.time
		}
	}
	var small, large cost
	small.time, large.time = sideBySide(5, run(o.clusters, &small), run(10*o.clusters, &large))
	growthRows(fmt.Sprintf("In-process, from %d to %d clusters", o.clusters, 10*o.clusters), small, large)
}

func runChild(o options) {
	if o.profiles != "" {
		check(pprof.StartCPUProfile(must(os.Create(filepath.Join(o.profiles, fmt.Sprint("in-process-", o.child, ".pprof"))))))
		defer pprof.StopCPUProfile()
		defer func() {
			check(pprof.WriteHeapProfile(must(os.Create(filepath.Join(o.profiles, fmt.Sprint("in-process-heap-", o.child, ".pprof"))))))
		}()
	}
	c := inProcess(o, o.child)
	must(fmt.Println(int64(c.time), c.mebibytes))
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// inProcess does the server's work without a network: it decodes, indexes, diagnoses and stores.
func inProcess(o options, clusters int) (c cost) {
	before, objects, snapshot, store := heap(), evidence.Objects{}, &evidence.Snapshot{}, registry.NewStore[v1.ClusterDiagnostic]()
	add := func(item object) {
		c.time += timed(func() {
			decoded := item.kind.New()
			check(json.Unmarshal(item.json, decoded))
			objects.Add(item.kind, decoded)
		})
	}
	for _, item := range templateOf(r.Platform()) {
		add(item)
	}
	// One buffer for all, or collecting the fixtures' garbage would be timed as the server's work.
	for item := range o.fleet(0, clusters, new(bytes.Buffer)) {
		add(item)
	}
	c.time += timed(func() {
		objects.InstallIn(snapshot, evidence.Complete)
		engine, now := report.NewEngine(), fixture.Start.Add(time.Hour)
		platform := engine.Platform(snapshot, now)
		for _, cluster := range snapshot.Clusters.List() {
			diagnostic, _ := engine.Cluster(snapshot, platform, cluster, now)
			store.Put(diagnostic)
		}
	})
	c.mebibytes = heap() - before
	runtime.KeepAlive([]any{objects, snapshot, store})
	return c
}
