package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/report/anonymous"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

var sha256Hex = regexp.MustCompile(`^[0-9a-f]{64}$`)

func newPreflight() *cobra.Command {
	var server, checksum, caFile, resolve string
	var out output
	prober := probe.Prober{MeasureSkew: true}
	var privacy privacyFlags
	cmd := &cobra.Command{
		Use:   "preflight --server URL",
		Short: "Test the way to Rancher from this machine, as an agent would meet it",
		Long: "Test the way to Rancher from this machine: DNS, the connection, the certificate, websockets, node registration " +
			"and the clock. It needs no kubeconfig, sends no token, and honours HTTPS_PROXY and NO_PROXY.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			printer, err := out.printer(cmd.OutOrStdout())
			if err = errors.Join(err, privacy.validate()); err != nil {
				return err
			}
			address, err := probe.ParseURL(server)
			if err != nil {
				return fmt.Errorf("--server is %w", err)
			}
			if checksum = strings.ToLower(strings.TrimSpace(checksum)); checksum != "" && !sha256Hex.MatchString(checksum) {
				return errors.New("--ca-checksum is not a SHA-256 of 64 hexadecimal digits")
			}
			target := evidence.ProbeTarget{URL: address.String(), CAUnknown: caFile == "", Checksum: checksum}
			if target.CACerts, err = probe.ReadCA(caFile); err != nil {
				return fmt.Errorf("--cacerts: %w", err)
			}
			pinned, err := prober.Pin(address, resolve)
			if err != nil {
				return fmt.Errorf("--resolve: %w", err)
			}
			result := prober.Run(cmd.Context(), target)
			if cmd.Context().Err() != nil {
				return errInterrupted
			}
			engine := report.NewEngine()
			answer := &report.Answer{Review: report.NewReview(engine.Status(engine.DecidePreflight(result)))}
			if answer.Review.Name = "preflight"; pinned != "" {
				answer.Review.Status.Notices = append(answer.Review.Status.Notices, notice("resolved", rulebook.Params{"name": pinned}))
			}
			if privacy.on() {
				if answer, err = anonymous.Of(anonymous.Input{Snapshot: &evidence.Snapshot{Probe: result}, Words: privacy.words}).Report(answer, rulebook.Builtin()); err != nil {
					return err
				}
			}
			if err := out.write(cmd.OutOrStdout(), printer, answer, report.View{Now: time.Now(), ReviewTitle: "preflight", Checklist: true}); err != nil {
				return err
			}
			if answer.Review.Status.Verdict.Wrong() {
				return errSomethingWrong
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&server, "server", "", "Rancher's server-url.")
	cmd.Flags().StringVar(&checksum, "ca-checksum", "", "The --ca-checksum of the registration command, to compare with Rancher's CA.")
	cmd.Flags().StringVar(&caFile, "cacerts", "", "A PEM `file` with the CA to judge the certificate by, in place of the one that Rancher serves.")
	cmd.Flags().StringVar(&resolve, "resolve", "", "Send the requests straight to an address, without DNS or a proxy: `HOST:PORT:ADDRESS`.")
	cmd.Flags().DurationVar(&prober.Timeout, "timeout", 5*time.Second, "How long to wait for each request.")
	out.addFlags(cmd)
	privacy.addFlags(cmd.Flags())
	_ = cmd.MarkFlagRequired("server") // the flag exists
	return cmd
}
