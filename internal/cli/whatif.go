package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

type whatIfCommand struct {
	sources
	output   output
	proposal v1.Proposal

	caFile, certificateFile, trustedFile string
}

func newWhatIf() *cobra.Command {
	w := &whatIfCommand{}
	cmd := &cobra.Command{
		Use:   "what-if",
		Short: "Say what a new CA, certificate, address or TLS mode would do to each cluster",
		Long: "Say what a new CA, certificate, address or TLS mode would do to each cluster, and in which order to make the change " +
			"without an outage. It changes nothing. The exit status is 1 if any cluster would lose contact.",
		Example: `  rancher-diagnostics what-if --cacerts new-ca.pem --served-cert new-tls.crt
  rancher-diagnostics what-if --server-url https://rancher.example.org --old-url-gone
  rancher-diagnostics what-if --agent-tls-mode strict --from case.tar.gz`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return w.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&w.proposal.ServerURL, "server-url", "", "The new server-url.")
	flags.BoolVar(&w.proposal.OldURLGone, "old-url-gone", false, "The present server-url will stop answering.")
	flags.StringVar(&w.caFile, "cacerts", "", "A PEM `file` with the CA to publish. An empty file, such as /dev/null, publishes none.")
	flags.StringVar(&w.certificateFile, "served-cert", "", "A PEM `file` with the certificate to serve, and its intermediates. A key in it is ignored.")
	flags.StringVar(&w.proposal.AgentTLSMode, "agent-tls-mode", "", "strict or system-store.")
	flags.StringVar(&w.trustedFile, "trusted-cas", "", "A PEM `file` with CAs that all agents' images and hosts trust besides the public ones.")
	flags.StringArrayVar(&w.from, "from", nil, "Read Rancher's objects from a file, folder or archive, and not live. Can be repeated.")
	flags.BoolVar(&w.probes, "probes", true, "Ask the present server-url, anonymously, for its certificate.")
	w.output.addFlags(cmd)
	w.kube.addFlags(flags)
	return cmd
}

func (w *whatIfCommand) run(cmd *cobra.Command) error {
	silenceLibraries()
	w.in, w.errOut = cmd.InOrStdin(), cmd.ErrOrStderr()
	printer, errFormat := w.output.printer(cmd.OutOrStdout())
	ca, errCA := probe.ReadPEM(w.caFile)
	certificate, errCertificate := probe.ReadPEM(w.certificateFile)
	trusted, errTrusted := probe.ReadPEM(w.trustedFile)
	if err := errors.Join(errFormat, errCA, errCertificate, errTrusted); err != nil {
		return err
	}
	if w.certificateFile != "" && certificate == "" {
		return errors.New(w.certificateFile + " is empty")
	}
	if w.proposal.ServedCert = certificate; w.caFile != "" {
		w.proposal.CACerts = &ca
	}
	forecast, err := w.foretell(cmd.Context(), w.proposal, trusted, rulebook.Params{"caFile": w.caFile, "certificateFile": w.certificateFile})
	if err != nil {
		return err
	}
	if w.output.format == "json" || w.output.format == "yaml" {
		err = w.output.writeData(cmd.OutOrStdout(), forecast)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), printer.Forecast(forecast, w.output.details))
	}
	if err == nil && slices.ContainsFunc(forecast.Clusters, func(c v1.ClusterForecast) bool { return c.Outcome == v1.LosesContact }) {
		return errSomethingWrong
	}
	return err
}

func (s *sources) foretell(ctx context.Context, proposed v1.Proposal, alsoTrusted string, values rulebook.Params) (*v1.Forecast, error) {
	if err := probe.Validate(proposed); err != nil {
		return nil, err
	}
	found, err := s.gather(ctx, question{fleet: true, kinds: diagnosis.ChangeReads})
	if err != nil {
		return nil, err
	}
	if found.denied != nil {
		return nil, found.denied
	}
	if found.warn(s.errOut, false); !found.Clusters.Known() {
		return nil, errors.New("the input has no " + evidence.Clusters.String())
	}
	proposal, err := probe.Verify(found.Snapshot, proposed, alsoTrusted, time.Now())
	if err != nil {
		return nil, err
	}
	access := rulebook.Params{rulebook.LocalKubeconfig: s.kube.path, rulebook.LocalContext: s.kube.overrides.CurrentContext}
	return report.NewEngine().Foretell(found.Snapshot, proposal, rulebook.Merged(values, access), found.collected), nil
}
