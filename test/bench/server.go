//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"iter"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/rancher/rancher-diagnostics/test/binaries"
	"github.com/rancher/rancher-diagnostics/test/controlplane"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

const (
	diagnosesPath = controlplane.APIPath + "/clusterdiagnostics"
	clustersPath  = "/apis/management.cattle.io/v3/clusters"
	reader        = "bob"
)

type bench struct {
	options
	*controlplane.ControlPlane
	binary  string
	replica *controlplane.Replica
	// user is outside system:masters, which skips authorisation and fairness.
	user    rest.Interface
	renames atomic.Int64
}

func measureFleet(ctx context.Context, binary string, o options) {
	b := &bench{options: o, ControlPlane: must(controlplane.Start(ctx)), binary: binary}
	defer b.Stop()
	b.user = kubernetes.NewForConfigOrDie(b.ConfigFor(reader)).Discovery().RESTClient()
	check(b.Apply(ctx, r.Platform(), fixture.Binding(reader, reader, "User/"+reader),
		fixture.ClusterRole(reader, `apiGroups: [diagnostics.cattle.io, management.cattle.io], resources: ["*"], verbs: [get, list, watch]`)))

	b.load(ctx, o.fleet(0, o.clusters/10))
	small := b.startUp(ctx)
	b.replica.Kill()
	b.load(ctx, o.fleet(o.clusters/10, o.clusters))

	for lines := bufio.NewScanner(os.Stdin); ; must(controlplane.BuildBinary(ctx)) {
		large := b.startUp(ctx)
		growthRows(fmt.Sprintf("Start-up, from %d to %d clusters", o.clusters/10, o.clusters), small.cost, large.cost)
		ratioRow("Start-up, the server's own CPU time", large.cpu, small.cpu, 10)
		memoryRow("Peak resident memory at start-up", large.mebibytes, 200)
		b.profile(ctx, "heap", "heap?gc=1")
		b.measureLists(ctx)
		b.measureGets(ctx)
		b.measureEvents(ctx)
		b.measureWatchers(ctx)
		b.measureCounts(ctx)
		if log.Print("Measured"); !o.repeat || !lines.Scan() {
			return
		}
	}
}

func (b *bench) load(ctx context.Context, objects iter.Seq[object]) {
	group, count := errgroup.Group{}, 0
	group.SetLimit(16)
	for o := range objects {
		if count++; count%10_000 == 1 {
			log.Print("Loading object ", count)
		}
		check(b.EnsureNamespace(ctx, o.namespace))
		group.Go(func() error {
			return b.Client.Discovery().RESTClient().Post().AbsPath("/apis", o.kind.Group, o.kind.Versions[0]).NamespaceIfScoped(o.namespace, o.kind.Namespaced).
				Resource(o.kind.Resource).SetHeader("Content-Type", "application/json").Body(o.json).Do(ctx).Error()
		})
	}
	check(group.Wait())
}

type startUp struct {
	cost
	cpu time.Duration
}

// startUp returns the median time of three starts, and the highest memory.
func (b *bench) startUp(ctx context.Context) (result startUp) {
	var walls, cpus []time.Duration
	for range 3 {
		walls = append(walls, b.start(ctx))
		result.mebibytes = max(result.mebibytes, b.peakMemory())
		cpus = append(cpus, time.Duration(must(b.replica.Metric(ctx, "process_cpu_seconds_total"))*float64(time.Second)))
	}
	result.time, result.cpu = percentile(walls, 50), percentile(cpus, 50)
	return result
}

// start runs a new server, with the chart's memory setting, and returns how long it took to answer.
func (b *bench) start(ctx context.Context, args ...string) time.Duration {
	if b.replica != nil {
		b.replica.Kill()
	}
	var values struct{ GoMemoryLimit string }
	check(yaml.Unmarshal(must(os.ReadFile(filepath.Join(binaries.Root(), "charts/rancher-diagnostics/values.yaml"))), &values))
	check(os.Setenv("GOMEMLIMIT", values.GoMemoryLimit))
	defer func() { check(os.Unsetenv("GOMEMLIMIT")) }()
	return timed(func() {
		b.replica = must(b.Serve(ctx, b.binary, append([]string{"--patience=1s", "--machine-patience=1s", "--profiling"}, args...)...))
	})
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+)`)

func (b *bench) peakMemory() float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", b.replica.Process.Process.Pid)))
	return must(strconv.ParseFloat(string(highWaterMark.FindSubmatch(status)[1]), 64)) / 1024
}

func (b *bench) profile(ctx context.Context, name, endpoint string) {
	if b.profiles != "" {
		check(os.WriteFile(filepath.Join(b.profiles, name+".pprof"), []byte(must(b.replica.Get(ctx, "/debug/pprof/"+endpoint, b.Config.BearerToken))), 0o644))
	}
}

// measureCounts restarts the server behind a counter, which would have distorted the timings.
func (b *bench) measureCounts(ctx context.Context) {
	const quiet = 10 * time.Second
	kubeconfig, requests, err := b.CountRequests()
	check(err)
	b.start(ctx, "--kubeconfig="+kubeconfig, "--patience=1000h") // no deadline may fall into a count
	time.Sleep(quiet)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var events atomic.Int64
	b.watch(ctx, diagnosesPath, b.version(ctx, diagnosesPath), func([]byte) { events.Add(1) })
	during := func(kind string, work func()) (recomputed, sent, emitted int) {
		total := func() int { return int(must(b.replica.Metric(ctx, "rancher_diagnostics_recomputations_total"+kind))) }
		recomputed, sent, emitted = total(), int(requests.Load()), int(events.Load())
		work()
		time.Sleep(quiet)
		return total() - recomputed, int(requests.Load()) - sent, int(events.Load()) - emitted
	}

	recomputed, _, emitted := during("", func() {})
	countRow("Idle: recomputations and events", recomputed+emitted, 0)
	_, sent, _ := during("", func() {
		for i := range 100 {
			b.read(ctx, diagnosesPath+"/"+clusterID(i%b.clusters))
		}
		b.read(ctx, diagnosesPath)
	})
	countRow("Requests to kube-apiserver for 101 reads", sent, 0)

	// Its other objects come first: each would be a change of its own.
	added := r.Import(fmt.Sprint("c-more", b.renames.Add(1)), "more", fixture.Active)
	during("", func() { check(b.Apply(ctx, added.Without(fixture.Mgmt))) })
	recomputed, _, emitted = during(`{kind="ClusterDiagnostic"}`, func() { check(b.Apply(ctx, added.Only(fixture.Mgmt))) })
	countRow("One more import: cluster diagnoses recomputed", recomputed, 1)
	countRow("One more import: events for other clusters", emitted-1, 0)
}
