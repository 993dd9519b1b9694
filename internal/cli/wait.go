package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/controllers"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

const (
	followEvery  = 500 * time.Millisecond
	refreshEvery = 30 * time.Second
)

type waitFlags struct {
	timeout  time.Duration
	creation bool
}

func (w *waitFlags) addFlags(flags *pflag.FlagSet) {
	flags.DurationVar(&w.timeout, "wait", 0, "Follow CLUSTER, the selected clusters or the platform until each is healthy or certainly blocked, for at most this long. Write it with =.")
	flags.Lookup("wait").NoOptDefVal = "30m"
	flags.BoolVar(&w.creation, "wait-for-creation", false, "With --wait, also wait for CLUSTER to exist.")
}

// explainWaitSyntax catches "--wait 20m": a flag whose value is optional leaves it as an argument.
func explainWaitSyntax(cmd *cobra.Command, args []string) error {
	for _, arg := range args {
		if _, err := time.ParseDuration(arg); err == nil && cmd.Flags().Changed("wait") {
			return fmt.Errorf("write --wait=%s, with the equals sign; --wait alone waits %s", arg, cmd.Flags().Lookup("wait").NoOptDefVal)
		}
	}
	return nil
}

// A follower looks at what was asked about again and again, with a line on standard error for each change.
type follower struct {
	*diagnoseCommand
	client  *live.Client
	caches  *controllers.Caches
	printer *report.Printer
	// name becomes the id once the cluster is found. latest is nil until then.
	name   string
	latest *inquiry
	shown  string
	// denied is set for a caller who may not watch the clusters, and so follows the installed server.
	denied error
	// These are not watched, and are read again at times.
	probed    *evidence.Probe
	history   *evidence.History
	refreshed time.Time
}

func (d *diagnoseCommand) follow(cmd *cobra.Command, printer *report.Printer, name string) error {
	config, err := d.kube.config()
	if err != nil {
		return err
	}
	f := &follower{diagnoseCommand: d, caches: controllers.NewCaches(config, nil), printer: printer, name: name}
	if f.client, err = live.NewClient(config); err != nil {
		return err
	}
	ctx, timeout := cmd.Context(), time.After(d.wait.timeout)
	watching, stop := context.WithCancel(ctx)
	defer stop()
	f.caches.Start(watching, config.Timeout)
	if clusters := f.caches.Snapshot().Clusters; clusters.Reason == string(metav1.StatusReasonForbidden) {
		f.denied = fmt.Errorf("missing permission to watch %s, or to get the ClusterDiagnostic %q", evidence.Clusters, name)
		stop()
	} else if !clusters.Known() {
		return fmt.Errorf("--wait cannot watch %s: %s", evidence.Clusters, cmp.Or(clusters.Reason, "this is not Rancher's local cluster"))
	}
	for {
		switch settled, err := f.look(ctx); {
		case err != nil:
			return err
		case settled:
			return f.conclude(cmd)
		}
		select {
		case <-ctx.Done():
			return errInterrupted
		case <-timeout:
			return f.giveUp(cmd)
		case <-time.After(followEvery):
		}
	}
}

func (f *follower) inquire(ctx context.Context) *inquiry {
	snapshot := *f.caches.Snapshot()
	if time.Since(f.refreshed) > refreshEvery && f.denied == nil {
		if target := snapshot.ProbeTarget(); f.probes && target.URL != "" {
			f.probed = probe.Prober{}.Run(ctx, target)
		}
		f.history, f.refreshed = f.kube.history(ctx), time.Now()
	}
	snapshot.Probe, snapshot.History = f.probed, f.history
	found := &gathered{Input: evidence.Input{Snapshot: &snapshot, HasObjects: true}, collected: time.Now(), cluster: f.name, local: f.client, denied: f.denied}
	return &inquiry{question: question{platform: f.platform, fleet: f.filter.isSet()}, sources: &f.sources, engine: f.engine, found: found}
}

// look reports whether waiting longer would be in vain.
func (f *follower) look(ctx context.Context) (settled bool, err error) {
	i := f.inquire(ctx)
	switch err := i.locate(ctx); {
	case errors.Is(err, errServerSilent) && f.latest != nil:
		f.say(errServerSilent.Error())
		return false, nil
	case errors.Is(err, errNotFound) && f.latest != nil:
		return false, fmt.Errorf("cluster %q was deleted while waiting for it", f.name)
	case errors.Is(err, errNotFound) && f.wait.creation:
		f.say(fmt.Sprintf("waiting for cluster %q to be created", f.name))
		return false, nil
	case errors.Is(err, errNotFound):
		return false, fmt.Errorf("%w (--wait-for-creation waits for a new one)", err)
	case err != nil:
		return false, err
	}
	if i.judge(ctx); i.fleet {
		return f.lookAtAll(i)
	}
	status := i.subject()
	if status == nil { // it has just been deleted, as the next look will find
		return false, nil
	}
	f.name, f.latest = i.id, i
	f.say(f.printer.Progress(status))
	return len(i.unsettled(map[string]*v1.Diagnosis{i.id: status})) == 0, nil
}

// lookAtAll follows the clusters that matched at first, since one that is mended may match no longer.
func (f *follower) lookAtAll(i *inquiry) (settled bool, err error) {
	if f.latest != nil {
		f.filter.names = slices.DeleteFunc(f.filter.names, func(id string) bool { return i.found.Clusters.Get("", id) == nil })
	}
	clusters, err := f.filter.apply(i)
	if err != nil && f.wait.creation && f.latest == nil {
		f.say("waiting for the clusters to be created")
		return false, nil
	} else if err != nil {
		return false, err
	}
	f.filter, f.latest = filter{names: []string{}}, i
	statuses := map[string]*v1.Diagnosis{}
	for _, c := range clusters {
		f.filter.names, statuses[c.Name] = append(f.filter.names, c.Name), &c.Status.Diagnosis
	}
	f.say(f.printer.Totals(clusters))
	return len(i.unsettled(statuses)) == 0, nil
}

// unsettled drops the diagnoses, by cluster id, that are healthy or have a certain fault which does not rest on
// something being slow.
func (i *inquiry) unsettled(statuses map[string]*v1.Diagnosis) map[string]*v1.Diagnosis {
	unhurried := sync.OnceValue(func() map[string]*v1.Diagnosis {
		answer, byID := endlesslyPatient(i.engine).Diagnose(i.found.Input, i.id, i.asOf), map[string]*v1.Diagnosis{}
		for _, c := range answer.Clusters {
			byID[c.Name] = &c.Status.Diagnosis
		}
		if answer.Platform != nil {
			byID[""] = &answer.Platform.Status.Diagnosis
		}
		return byID
	})
	maps.DeleteFunc(statuses, func(id string, status *v1.Diagnosis) bool {
		if !isCertainFault(status) {
			return status.Verdict == v1.Healthy
		}
		if rule := i.engine.Rules.OrBuiltin().Rule(status.Cause.Code); rule != nil && rule.Wait {
			return false
		}
		return whyServed(status) != "" || unhurried()[id] != nil && isCertainFault(unhurried()[id])
	})
	return statuses
}

// endlesslyPatient finds only the faults that do not rest on a stage being slow.
func endlesslyPatient(engine report.Engine) report.Engine {
	const century = 100 * 365 * 24 * time.Hour
	engine.Patience, engine.MachinePatience = century, century
	return engine
}

// isCertainFault leaves out Disconnected, which an agent's restart passes through.
func isCertainFault(d *v1.Diagnosis) bool {
	return d.Verdict != v1.Disconnected && d.Cause != nil && !d.Cause.Symptom && d.Cause.Confidence == v1.Certain
}

func (f *follower) say(line string) {
	if line != f.shown {
		f.shown = line
		_, _ = fmt.Fprintln(f.errOut, time.Now().Format(time.TimeOnly), line)
	}
}

func (f *follower) conclude(cmd *cobra.Command) error {
	if err := f.latest.settle(cmd.Context()); err != nil {
		return err
	}
	return f.show(cmd, f.printer, f.latest)
}

func (f *follower) giveUp(cmd *cobra.Command) error {
	_, _ = fmt.Fprintf(f.errOut, "timed out after %s\n", f.wait.timeout)
	if f.latest == nil {
		return errSomethingWrong
	}
	return cmp.Or(f.conclude(cmd), errSomethingWrong)
}
