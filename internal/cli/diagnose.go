package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/report"
)

type diagnoseCommand struct {
	sources
	engine  report.Engine
	output  output
	privacy privacyFlags
	filter  filter
	wait    waitFlags

	layout   report.View
	platform bool
	now      string
}

func newDiagnose() *cobra.Command {
	d := &diagnoseCommand{engine: report.NewEngine()}
	cmd := &cobra.Command{
		Use:   "diagnose [CLUSTER...]",
		Short: "Diagnose a live Rancher, or files, logs and archives",
		Long: "Diagnose a live Rancher, or files, logs and archives. No server needs to be installed.\n\n" +
			"Without CLUSTER it sums up the fleet: what is new, then a group for each cause. CLUSTER is an id or a display name.",
		Example: `  rancher-diagnostics diagnose
  rancher-diagnostics diagnose c-7kq2m --downstream-kubeconfig downstream.yaml
  rancher-diagnostics diagnose -l site=shanghai --verdict Blocked,Disconnected -o wide
  rancher-diagnostics diagnose --node
  rancher-diagnostics diagnose --from support.tar.gz -o markdown --anonymize
  docker logs rancher 2>&1 | rancher-diagnostics diagnose --live --from -
  rancher-diagnostics diagnose my-cluster --wait=20m`,
		Args:              explainWaitSyntax,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				d.filter.names, args = args, nil
			}
			return d.run(cmd, strings.Join(args, ""))
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	d.addFlags(flags)
	flags.BoolVar(&d.platform, "platform", false, "Show only the diagnosis of Rancher itself.")
	flags.StringVar(&d.now, "now", "", `The time to judge at, in RFC 3339, or "now". Default: when the input was collected.`)
	d.wait.addFlags(flags)
	d.filter.addFlags(cmd)
	flags.StringVar(&d.layout.GroupBy, "group-by", report.ByCause, "Group the fleet by cause, or by the label of this key.")
	flags.BoolVar(&d.layout.All, "all", false, "List the healthy clusters too.")
	flags.StringSliceVarP(&d.layout.Labels, "label-columns", "L", nil, "Show these labels as columns.")
	d.output.addFlags(cmd, "wide", "name")
	d.privacy.addFlags(flags)
	addEngineFlags(cmd, &d.engine, false)
	d.kube.addFlags(flags)
	return cmd
}

func (d *diagnoseCommand) validate(cmd *cobra.Command, name string) error {
	switch waits := cmd.Flags().Changed("wait"); {
	case d.filter.since < 0:
		return errors.New("--since takes a positive duration, such as 12h")
	case d.platform && (name != "" || d.filter.names != nil):
		return errors.New("--platform takes no CLUSTER")
	case d.filter.isSet() && (name != "" || d.platform):
		return errors.New("--selector, --verdict and --since choose among all clusters; leave out CLUSTER and --platform")
	case d.wait.creation && !waits:
		return errors.New("--wait-for-creation needs --wait")
	case waits && (name == "" && !d.platform && !d.filter.isSet() || d.wait.timeout <= 0):
		return errors.New("--wait needs a CLUSTER, a selector or --platform, and a positive timeout written as --wait=10m")
	case waits && (len(d.paths()) > 0 || d.now != "" || d.downstreamFlags() != nil || d.isNode()):
		return errors.New("--wait follows the live local cluster, and cannot be combined with --from, a downstream cluster, --node or --now")
	}
	return nil
}

func (d *diagnoseCommand) run(cmd *cobra.Command, name string) error {
	silenceLibraries()
	d.transcribe, d.in, d.errOut = d.privacy.on(), cmd.InOrStdin(), cmd.ErrOrStderr()
	printer, err := d.output.printer(cmd.OutOrStdout())
	if err = errors.Join(err, d.validate(cmd, name), d.privacy.validate()); err != nil {
		return err
	}
	now, err := parseNow(d.now)
	if err != nil {
		return err
	}
	if d.wait.timeout > 0 {
		return d.follow(cmd, printer, name)
	}
	inquiry, err := d.investigate(cmd.Context(), d.engine, question{cluster: name, platform: d.platform, fleet: d.filter.isSet(), now: now})
	if err != nil {
		return err
	}
	return d.show(cmd, printer, inquiry)
}

// show prints an answer. Its error is errSomethingWrong if what it printed has a fault.
func (d *diagnoseCommand) show(cmd *cobra.Command, printer *report.Printer, inquiry *inquiry) (err error) {
	answer, found, id, now := inquiry.answer, inquiry.found, inquiry.id, inquiry.asOf
	view := d.layout
	view.Now, view.Table, view.Wide, view.Filtered = now, id == "" && !d.platform, d.output.format == "wide", d.filter.isSet()
	// A healthy cluster that was asked for is not merely counted.
	view.All = view.All || d.filter.names != nil || d.filter.since != 0 || slices.Contains(d.filter.verdicts, v1.Healthy)
	view.Details = !view.Table || found.HasText || found.Downstream != nil || len(answer.Downstream()) == 1
	if view.Node = found.Host != nil; view.Node && !d.privacy.on() {
		view.NodeName = found.Host.Name
	}
	if answer.Clusters, err = d.filter.apply(inquiry); err != nil {
		return err
	}
	if view.Table {
		noteServed(cmd.ErrOrStderr(), answer)
	}
	if d.privacy.on() {
		if answer, err = found.anonymize(answer, d.engine.Rules, d.privacy); err != nil {
			return err
		}
	}
	found.warn(cmd.ErrOrStderr(), d.output.details)
	if err := d.output.write(cmd.OutOrStdout(), printer, answer, view); err != nil {
		return err
	}
	if slices.ContainsFunc(answer.Diagnoses(), func(d *v1.Diagnosis) bool { return d.Verdict.Wrong() }) {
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
