package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/cli/render"
	"github.com/rancher/rancher-diagnostics/diagnosis"
	"github.com/rancher/rancher-diagnostics/evidence"
)

type diagnoseCommand struct {
	engine diagnosis.Engine
	output output
	kube   kubeFlags

	from, downstreamFrom []string
	downstream           kubeFlags
	live, probes         bool
	platform             bool
	now                  string
	wait                 time.Duration
}

func newDiagnose() *cobra.Command {
	d := &diagnoseCommand{engine: diagnosis.NewEngine()}
	cmd := &cobra.Command{
		Use:   "diagnose [CLUSTER]",
		Short: "Diagnose a live Rancher, or files, logs and archives",
		Long: "Diagnose a live Rancher, or files, logs and archives. No server needs to be installed.\n\n" +
			"Without CLUSTER it lists all clusters, worst first. CLUSTER is an id or a display name.",
		Example: `  rancher-diagnostics diagnose
  rancher-diagnostics diagnose c-7kq2m --downstream-kubeconfig downstream.yaml
  rancher-diagnostics diagnose --from support.tar.gz -o markdown --anonymize
  docker logs rancher 2>&1 | rancher-diagnostics diagnose --live --from -
  rancher-diagnostics diagnose my-cluster --wait=20m`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, args []string) error { return d.run(cmd, strings.Join(args, "")) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&d.from, "from", nil, "A file, folder or archive to read, or - for standard input. Can be repeated.")
	flags.BoolVar(&d.live, "live", false, "Join the --from input to the live cluster.")
	flags.StringVar(&d.downstream.path, "downstream-kubeconfig", "", "Also read CLUSTER's agent and its surroundings through this kubeconfig. Nothing is written.")
	flags.StringVar(&d.downstream.overrides.CurrentContext, "downstream-context", "", "The context to use in that kubeconfig.")
	flags.StringArrayVar(&d.downstreamFrom, "downstream-from", nil, "Like --from, for downstream objects that do not show which cluster they are from.")
	flags.BoolVar(&d.platform, "platform", false, "Show only the diagnosis of Rancher itself.")
	flags.StringVar(&d.now, "now", "", `The time to judge at, in RFC 3339, or "now". Default: when the input was collected.`)
	flags.DurationVar(&d.wait, "wait", 0, "Follow CLUSTER until it is healthy or certainly blocked, for at most this long.")
	flags.Lookup("wait").NoOptDefVal = "30m"
	flags.BoolVar(&d.probes, "probes", true, "Send anonymous probes to a live Rancher's server-url. Files are never probed.")
	d.output.addFlags(cmd)
	flags.BoolVar(&d.output.anonymize, "anonymize", false, "Replace host names and addresses, consistently.")
	addEngineFlags(cmd, &d.engine)
	d.kube.addFlags(flags)
	return cmd
}

func (d *diagnoseCommand) isLive() bool { return d.live || len(d.from) == 0 }

func (d *diagnoseCommand) validate(cmd *cobra.Command, name string) error {
	switch waits := cmd.Flags().Changed("wait"); {
	case d.platform && name != "":
		return errors.New("--platform takes no CLUSTER")
	case waits && (name == "" || d.wait <= 0):
		return errors.New("--wait needs a CLUSTER, and a positive timeout written as --wait=10m")
	case waits && (len(d.from)+len(d.downstreamFrom) > 0 || d.now != "" || d.downstream.path != ""):
		return errors.New("--wait follows the live local cluster, and cannot be combined with --from, --downstream-kubeconfig or --now")
	case d.downstream.path != "" && name == "":
		return errors.New("--downstream-kubeconfig needs the CLUSTER that it belongs to")
	}
	return nil
}

func (d *diagnoseCommand) run(cmd *cobra.Command, name string) error {
	silenceLibraries()
	printer, err := d.output.printer(cmd.OutOrStdout())
	if err = errors.Join(err, d.validate(cmd, name)); err != nil {
		return err
	}
	now, err := parseNow(d.now)
	if err != nil {
		return err
	}
	input, collected, err := d.gather(cmd, name)
	if err != nil {
		return err
	}
	if input.Inferred = now.IsZero() && !d.isLive(); now.IsZero() {
		now = collected
	}
	id, err := resolveCluster(input, name)
	if err != nil {
		return err
	}
	report := d.engine.Diagnose(input, id, now)
	finished := true
	if d.wait > 0 {
		if report, finished, err = d.follow(cmd, printer, id); err != nil {
			return err
		}
		now = time.Now()
	}
	if d.platform && report.Platform != nil {
		report = &diagnosis.Report{Platform: report.Platform}
	}
	view := render.View{Now: now, Table: id == "" && !d.platform, Details: id != "" || d.platform || input.HasText || input.Downstream != nil}
	if err := d.output.write(cmd.OutOrStdout(), printer, report, view, nodeNames(input.Snapshot)); err != nil {
		return err
	}
	if !finished || slices.ContainsFunc(report.Diagnoses(), func(d *v1.Diagnosis) bool { return d.Verdict.Wrong() }) {
		return errSomethingWrong
	}
	return nil
}

func parseNow(value string) (time.Time, error) {
	switch value {
	case "":
		return time.Time{}, nil
	case "now":
		return time.Now(), nil
	}
	now, err := time.Parse(time.RFC3339, value)
	if err != nil {
		return now, fmt.Errorf("--now %q is not a time like 2026-01-02T15:04:05Z", value)
	}
	return now, nil
}

func resolveCluster(input diagnosis.Input, name string) (id string, err error) {
	if name == "" {
		return "", nil
	}
	var ids []string
	for _, cluster := range input.FindClusters(name) {
		ids = append(ids, cluster.Name)
	}
	switch {
	case len(ids) == 1:
		return ids[0], nil
	case len(ids) > 1:
		return "", fmt.Errorf("%d clusters are named %q; use one of their ids: %s", len(ids), name, strings.Join(ids, ", "))
	case !input.Clusters.Known():
		return "", fmt.Errorf("cluster %q not found: the input has no %s; add them or --live, or leave the name out", name, evidence.Clusters)
	}
	return "", fmt.Errorf("cluster %q not found by id or display name; run without it to list the clusters", name)
}

// interruptible returns at once when ctx ends, even if work is blocked on a terminal or a pipe.
func interruptible(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return errors.New("interrupted")
	}
}
