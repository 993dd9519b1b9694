package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/cli/render"
	"github.com/rancher/rancher-diagnostics/controllers"
	"github.com/rancher/rancher-diagnostics/diagnosis"
	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/evidence/probe"
)

const (
	followEvery = 500 * time.Millisecond
	probeEvery  = 30 * time.Second
)

// follow watches one cluster, with a line on standard error for each change. finished is false
// if the time ran out first.
func (d *diagnoseCommand) follow(cmd *cobra.Command, printer *render.Printer, id string) (report *diagnosis.Report, finished bool, err error) {
	config, err := d.kube.config()
	if err != nil {
		return nil, false, err
	}
	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	timeout := time.After(d.wait)
	caches := controllers.NewCaches(config, nil)
	caches.Start(ctx, config.Timeout)

	var probed *evidence.Probe
	var probedAt time.Time
	var shown string
	for {
		snapshot := *caches.Snapshot()
		if !snapshot.Clusters.Known() {
			return nil, false, fmt.Errorf("--wait cannot watch %s: %s", evidence.Clusters, snapshot.Clusters.Reason)
		}
		if target := snapshot.ProbeTarget(); d.probes && target.URL != "" && time.Since(probedAt) > probeEvery {
			probed, probedAt = probe.Prober{}.Run(ctx, target), time.Now()
		}
		snapshot.Probe = probed
		report = d.engine.Diagnose(diagnosis.Input{Snapshot: &snapshot, HasObjects: true}, id, time.Now())
		if len(report.Clusters) == 0 {
			return nil, false, fmt.Errorf("cluster %q was deleted while waiting for it", id)
		}
		status := &report.Clusters[0].Status.Diagnosis
		if line := printer.Progress(status); line != shown {
			shown = line
			_, _ = fmt.Fprintln(cmd.ErrOrStderr(), time.Now().Format(time.TimeOnly), line)
		}
		if isFinal(status) {
			return report, true, nil
		}
		select {
		case <-ctx.Done():
			return nil, false, errors.New("interrupted")
		case <-timeout:
			_, _ = fmt.Fprintf(cmd.ErrOrStderr(), "timed out after %s\n", d.wait)
			return report, false, nil
		case <-time.After(followEvery):
		}
	}
}

// isFinal leaves out Disconnected, which an agent's restart passes through.
func isFinal(d *v1.Diagnosis) bool {
	return d.Verdict == v1.Healthy || d.Verdict != v1.Disconnected && d.Cause != nil && d.Cause.Confidence == v1.Certain
}
