package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rancher/rancher-diagnostics/diagnosis"
	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/evidence/files"
	"github.com/rancher/rancher-diagnostics/evidence/live"
	"github.com/rancher/rancher-diagnostics/evidence/probe"
)

// gather reads every source that the flags name, and returns when the evidence was collected.
func (d *diagnoseCommand) gather(cmd *cobra.Command, name string) (input diagnosis.Input, collected time.Time, err error) {
	reader := files.NewReader()
	if err := interruptible(cmd.Context(), func() error { return d.readFiles(cmd, reader) }); err != nil {
		return input, collected, err
	}
	var downstream *evidence.Snapshot
	var warnings []string
	if d.downstream.path != "" {
		if downstream, warnings, err = d.readDownstream(cmd, reader); err != nil {
			return input, collected, fmt.Errorf("downstream cluster: %w", err)
		}
	}
	read := reader.Result()
	for _, warning := range append(read.Warnings, warnings...) {
		_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "warning: could not read", warning)
	}
	if named := append(d.from, d.downstreamFrom...); len(named) > 0 && read.Empty() {
		return input, collected, fmt.Errorf("nothing recognisable in %s; expected %s", strings.Join(named, ", "), files.Expected)
	}
	input = diagnosis.Input{Snapshot: read.Snapshot, HasObjects: read.HasObjects, HasText: read.HasText, Warnings: append(read.Warnings, warnings...)}
	collected = read.Collected
	if d.isLive() {
		if input.Snapshot, err = d.readLocal(cmd, name); err != nil {
			return input, collected, err
		}
		input.Logs, input.Downstream, input.HasObjects = read.Snapshot.Logs, read.Snapshot.Downstream, true
		// The live cluster is newer than any file, so files fill only the kinds that it would not give.
		for kind, indexer := range read.Local {
			if input.Coverage(kind).Extent == evidence.Unreadable {
				input.Install(kind, evidence.Coverage{Extent: evidence.Collected}, indexer)
			}
		}
		collected = time.Now()
	}
	if downstream != nil {
		input.Downstream = downstream
	}
	return input, collected, nil
}

func (d *diagnoseCommand) readFiles(cmd *cobra.Command, reader *files.Reader) error {
	progress := &progress{out: cmd.ErrOrStderr(), shown: time.Now()}
	defer progress.clear()
	reader.Progress = progress.update
	for i, path := range append(d.from, d.downstreamFrom...) {
		var err error
		if reader.Downstream = i >= len(d.from); path != "-" {
			err = reader.ReadPath(path)
		} else {
			if isTerminal(cmd.InOrStdin()) {
				_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "Paste the text, then press Ctrl-D.")
			}
			err = reader.Read("stdin", cmd.InOrStdin())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (k *kubeFlags) client() (*live.Client, error) {
	config, err := k.config()
	if err != nil {
		return nil, err
	}
	return live.NewClient(config)
}

func (d *diagnoseCommand) readLocal(cmd *cobra.Command, name string) (*evidence.Snapshot, error) {
	client, err := d.kube.client()
	if err != nil {
		return nil, err
	}
	snapshot, err := client.Local(cmd.Context(), name)
	if err != nil {
		return nil, err
	}
	if target := snapshot.ProbeTarget(); d.probes && d.wait == 0 && target.URL != "" {
		snapshot.Probe = probe.Prober{}.Run(cmd.Context(), target)
	}
	return snapshot, nil
}

func (d *diagnoseCommand) readDownstream(cmd *cobra.Command, reader *files.Reader) (*evidence.Snapshot, []string, error) {
	client, err := d.downstream.client()
	if err != nil {
		return nil, nil, err
	}
	snapshot, err := client.Downstream(cmd.Context())
	if err != nil {
		return nil, nil, err
	}
	reader.Progress = nil
	return snapshot, client.AgentLogs(cmd.Context(), snapshot, reader.Read), nil
}

// progress reports on standard error how much of a long input has been read.
type progress struct {
	out   io.Writer
	shown time.Time
	dirty bool
}

func (p *progress) update(bytes int64) {
	every, format := 5*time.Second, "read %d MiB\n"
	if isTerminal(p.out) {
		every, format = 250*time.Millisecond, "\rread %d MiB"
	}
	if time.Since(p.shown) >= every {
		p.shown, p.dirty = time.Now(), isTerminal(p.out)
		_, _ = fmt.Fprintf(p.out, format, bytes>>20)
	}
}

func (p *progress) clear() {
	if p.dirty {
		_, _ = fmt.Fprintf(p.out, "\r%24s\r", "")
	}
}
