package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/internal/sources/host"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

// sources holds the flags that say where the evidence is.
type sources struct {
	from, downstreamFrom []string
	kube, downstream     kubeFlags
	live, node, probes   bool
	fetch                bool
	hostRoot             string
	// in is read for "-", and errOut gets the progress.
	in     io.Reader
	errOut io.Writer
	// rules is nil for the built-in ones.
	rules *rulebook.Book
	// transcribe keeps the text of the logs, and announce, if set, is told each source before it is read.
	transcribe bool
	announce   func(source string)
}

func (s *sources) addFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&s.from, "from", nil, "A file, folder or archive to read, or - for standard input. Can be repeated.")
	flags.BoolVar(&s.node, "node", false, "Read this machine, as a node that should join a cluster. Needs no kubeconfig, and changes nothing.")
	flags.StringVar(&s.hostRoot, "host-root", "", "Like --node, for a machine whose root is mounted here.")
	flags.BoolVar(&s.live, "live", false, "Join the other input to the live cluster.")
	flags.StringVar(&s.downstream.path, "downstream-kubeconfig", "", "Read the cluster agent and its surroundings through this kubeconfig. Nothing is written.")
	flags.StringVar(&s.downstream.overrides.CurrentContext, "downstream-context", "", "The context to use in that kubeconfig, or else in your own.")
	flags.StringArrayVar(&s.downstreamFrom, "downstream-from", nil, "Like --from, for downstream objects that do not show which cluster they are from.")
	flags.BoolVar(&s.fetch, "fetch", true, "Read the pods' logs and the Events that a live diagnosis of one cluster, or of the platform, wants.")
	flags.BoolVar(&s.probes, "probes", true, "Send anonymous probes to a live Rancher's server-url, or to the addresses in a node's configuration. Files are never probed.")
}

func (s *sources) paths() []string { return slices.Concat(s.from, s.downstreamFrom) }
func (s *sources) isNode() bool    { return s.node || s.hostRoot != "" }

// downstreamFlags is nil if no downstream cluster was named. A context alone is one of the caller's own kubeconfig.
func (s *sources) downstreamFlags() *kubeFlags {
	name := s.downstream.overrides.CurrentContext
	if s.downstream.path == "" && name == "" {
		return nil
	}
	return &kubeFlags{cmp.Or(s.downstream.path, s.kube.path), clientcmd.ConfigOverrides{CurrentContext: name, Timeout: s.kube.overrides.Timeout}}
}

// isLive reports whether Rancher's local cluster is read. A downstream cluster can be read without it.
func (s *sources) isLive(cluster string) bool {
	downstreamAlone := s.downstreamFlags() != nil && cluster == ""
	return s.live || len(s.from) == 0 && !s.isNode() && !downstreamAlone
}

// gather reads every source that the flags name.
func (s *sources) gather(ctx context.Context, q question) (*gathered, error) {
	cluster := q.cluster
	if s.isNode() && cluster != "" && len(s.from) == 0 && !s.live {
		return nil, errors.New("--node takes no CLUSTER: it finds the cluster in the node's own files")
	}
	reader := files.NewReader()
	// Beside a live cluster, its server may have to judge the text.
	reader.Rules, reader.Transcribe, reader.Now = s.rules, s.transcribe || s.isLive(cluster), q.now
	if err := interruptible(ctx, func() error { return s.readFiles(reader) }); err != nil {
		return nil, err
	}
	reader.Progress, reader.Downstream = nil, false
	node, err := s.readNode(ctx, reader)
	if err != nil {
		return nil, err
	}
	var warnings []string
	client, downstream, err := s.readDownstream(ctx)
	if downstream != nil && !downstream.Pods.Known() {
		warnings = []string{"the downstream cluster's API: " + downstream.Pods.Reason}
	}
	if errors.As(err, new(*live.ProxyError)) && (s.isLive(cluster) || len(s.paths()) > 0 || node != nil) {
		warnings, err = []string{"downstream cluster: " + err.Error()}, nil // the other sources still tell
	}
	if err != nil {
		return nil, fmt.Errorf("downstream cluster: %w", err)
	}

	read := reader.Result()
	found := &gathered{Input: read.Input, collected: read.Collected, paths: s.paths(), unread: read.Unread, transcripts: read.Transcripts, cluster: cmp.Or(cluster, read.Cluster)}
	found.downstream, found.secrets = client, reader.Secrets
	found.Warnings, found.Inferred = append(read.Warnings, warnings...), !read.Clocked
	if len(s.paths()) > 0 && read.Empty() {
		found.unread = nil // the error names them
		found.warn(s.errOut, false)
		return nil, fmt.Errorf("nothing recognisable in %s; expected %s", strings.Join(s.paths(), ", "), files.Understood)
	}
	if s.isLive(cluster) {
		if err := s.joinLocal(ctx, q, found, read.Local); err != nil {
			return nil, err
		}
	}
	if s.isLive(cluster) || node != nil || downstream != nil {
		found.collected, found.Inferred = time.Now().UTC().Truncate(time.Second), false
	}
	found.Host, found.Downstream = cmp.Or(node, found.Host), cmp.Or(downstream, found.Downstream)
	return found, nil
}

func (s *sources) reading(source string) {
	if s.announce != nil {
		s.announce(source)
	}
}

// fetching also tells a terminal, where someone is waiting.
func (s *sources) fetching(source string) {
	if s.reading(source); s.announce == nil && isTerminal(s.errOut) {
		_, _ = fmt.Fprintln(s.errOut, "reading", source)
	}
}

func (s *sources) readFiles(reader *files.Reader) error {
	// A List is held as text until its end, and the collector's default would double that.
	defer debug.SetGCPercent(debug.SetGCPercent(60))
	progress := &progress{out: s.errOut, shown: time.Now()}
	defer progress.clear()
	reader.Progress = progress.update
	for i, path := range s.paths() {
		s.reading(fmt.Sprintf("input %d of %d", i+1, len(s.paths())))
		var err error
		if reader.Downstream = i >= len(s.from); path != "-" {
			err = reader.ReadPath(path)
		} else {
			if isTerminal(s.in) {
				_, _ = fmt.Fprintln(s.errOut, "Paste the text, then press Ctrl-D.")
			}
			err = reader.Read("stdin", s.in)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *sources) readNode(ctx context.Context, reader *files.Reader) (*evidence.Host, error) {
	if !s.isNode() {
		return nil, nil
	}
	s.reading("the node")
	return host.Reader{Root: cmp.Or(s.hostRoot, "/"), Probes: s.probes, Secrets: &reader.Secrets}.Read(ctx, reader.ReadLog)
}

func (s *sources) readDownstream(ctx context.Context) (client *live.Client, snapshot *evidence.Snapshot, err error) {
	flags := s.downstreamFlags()
	if flags == nil {
		return nil, nil, nil
	}
	s.reading("the downstream cluster")
	if client, err = flags.client(); err != nil {
		return nil, nil, err
	}
	if snapshot, err = client.Downstream(ctx); err != nil {
		return nil, nil, err
	}
	return client, snapshot, nil
}

// joinLocal puts the live local cluster beneath what was found elsewhere.
func (s *sources) joinLocal(ctx context.Context, q question, found *gathered, fromFiles evidence.Objects) error {
	s.reading("Rancher's local cluster")
	client, err := s.kube.client()
	if err != nil {
		return err
	}
	found.local = client
	local, err := client.Local(ctx, q.cluster, q.kinds...)
	if apierrors.IsForbidden(err) {
		found.denied = err
		return nil
	} else if err != nil {
		return err
	}
	local.History = s.kube.history(ctx)
	if target := local.ProbeTarget(); s.probes && target.URL != "" {
		s.reading("the answers of server-url")
		local.Probe = probe.Prober{}.Run(ctx, target)
	}
	// The live cluster is newer than any file, so files fill only the kinds that it would not give.
	for kind := range fromFiles {
		if local.Coverage(kind).Extent == evidence.Unreadable {
			local.Install(kind, found.Coverage(kind), fromFiles.Store(kind))
		}
	}
	local.Logs, local.Downstream, local.Host = found.Logs, found.Downstream, found.Host
	found.Snapshot, found.HasObjects = local, true
	return nil
}
