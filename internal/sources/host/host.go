// Package host reads a node: what is installed on it, the facts that RKE2 and K3s depend on, and
// its logs. It changes nothing, judges nothing, and keeps no secret.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// ErrNoNode is returned for a machine that has no trace of being a node.
var ErrNoNode = errors.New("no system agent, RKE2 or K3s is installed")

// defaultTimeout leaves the rest of a diagnosis five of its fifteen seconds.
const defaultTimeout = 10 * time.Second

// Reader reads one machine.
type Reader struct {
	// Root is "/", or where the machine's root is mounted.
	Root string
	// Probes allows anonymous requests to the addresses in the node's own configuration.
	Probes bool
	// Timeout bounds the probes and systemd's tools, all together. The default is ten seconds.
	Timeout time.Duration
	// Secrets, if set, is given the credentials in the node's configuration, before any log is handed over.
	Secrets *redact.Secrets
}

// LogFunc is given the end of each log, unmasked.
type LogFunc func(name string, log io.Reader) error

// Read gathers the facts, and hands the logs to onLog one after another.
func (r Reader) Read(ctx context.Context, onLog LogFunc) (*evidence.Host, error) {
	m, err := open(r.Root)
	if err != nil {
		return nil, err
	}
	r.Timeout = cmp.Or(r.Timeout, defaultTimeout)
	bounded, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()

	m.readUnits(bounded)
	m.readAgent()
	m.readDistribution()
	if !m.host.IsNode() {
		return nil, fmt.Errorf("%s is not a node: %w", m.label(), ErrNoNode)
	}
	if r.Secrets != nil {
		m.noteSecrets(r.Secrets)
	}
	m.host.Name = m.hostname()
	m.host.UTCOffset = m.utcOffset()
	m.readFilesystems()
	m.readKernel()
	m.readSELinux()
	m.readLocalhost()
	m.readListeners()

	awaitProbes := func() {}
	if r.Probes {
		awaitProbes = m.startProbes(bounded, r.Timeout/2)
	}
	err = m.readLogs(bounded, onLog)
	awaitProbes()
	return m.host, errors.Join(err, ctx.Err())
}

// A machine is a host while it is being read.
type machine struct {
	root string
	host *evidence.Host
	// These may hold credentials, and so stay out of the facts.
	agentService, distributionService service
	config                            config
	agentCA                           string
}

func open(root string) (*machine, error) {
	resolved, err := filepath.Abs(root)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err == nil {
		_, err = os.ReadDir(resolved)
	}
	if err != nil {
		return nil, fmt.Errorf("host root %s: %s", root, reason(err))
	}
	return &machine{root: resolved, host: &evidence.Host{Time: time.Now().UTC().Truncate(time.Second)}}, nil
}

func (m *machine) isLive() bool { return m.root == "/" }

func (m *machine) label() string { return lo.Ternary(m.isLive(), "this machine", m.root) }

// hostname prefers the file, since /proc gives the name of the reader's own container.
func (m *machine) hostname() string {
	return cmp.Or(m.value("/etc/hostname"), m.value("/proc/sys/kernel/hostname"))
}

func (m *machine) utcOffset() *time.Duration {
	if !m.exists("/etc/localtime") {
		return new(time.Duration(0))
	}
	zone, err := time.LoadLocationFromTZData("local", m.read("/etc/localtime"))
	if err != nil {
		return nil
	}
	_, seconds := m.host.Time.In(zone).Zone()
	return new(time.Duration(seconds) * time.Second)
}
