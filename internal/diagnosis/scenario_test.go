package diagnosis_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

const (
	id   = "c-7kq2m"
	mgmt = fixture.Mgmt
	r    = fixture.Latest
)

// A scenario is one input of the engine, read as the CLI reads files.
type scenario struct {
	local, downstream fixture.Set
	text              string
	// probe changes a result in which every check passed. Without it nothing was probed.
	probe func(*evidence.Probe)
	// history is what a server has recorded, if one has.
	history *evidence.History
	// live makes every kind that has objects complete, as a list from the API is.
	live bool
	// after is the time since the objects last changed. Zero means an hour.
	after time.Duration
	// changes are those that the server has recorded.
	changes []v1.Change
	// preflight judges the probe as if a node had sent it.
	preflight bool
	host      *evidence.Host
}

func objects(sets ...fixture.Set) scenario { return scenario{local: fixture.Join(sets...)} }

// onPlatform puts objects beside a healthy Rancher.
func onPlatform(sets ...fixture.Set) scenario { return objects(r.Platform(), fixture.Join(sets...)) }

func pasted(lines ...string) scenario { return scenario{text: strings.Join(lines, "\n")} }

func (s scenario) at(after time.Duration) scenario { s.after = after; return s }
func (s scenario) listed() scenario                { s.live = true; return s }
func (s scenario) without(selectors ...string) scenario {
	s.local, s.downstream = s.local.Without(selectors...), s.downstream.Without(selectors...)
	return s
}

func (s scenario) with(sets ...fixture.Set) scenario { s.local = s.local.With(sets...); return s }
func (s scenario) beside(sets ...fixture.Set) scenario {
	s.downstream = fixture.Join(sets...)
	return s
}
func (s scenario) probed(change func(*evidence.Probe)) scenario { s.probe = change; return s }
func (s scenario) logged(lines ...string) scenario {
	s.text = strings.Join(lines, "\n")
	return s
}

func (s scenario) edit(selector, patch string, args ...any) scenario {
	s.local = s.local.Edit(selector, patch, args...)
	return s
}

func (s scenario) condition(selector, spec, message string) scenario {
	s.local = s.local.Condition(selector, spec, message)
	return s
}

func (s scenario) set(name, value string) scenario {
	return s.edit("Setting/"+name, "value: %q", value)
}

func allPass(*evidence.Probe) {}

var failed = evidence.Check{Outcome: evidence.Failed, Seen: "it failed"}

func (s scenario) input(t testing.TB) evidence.Input {
	t.Helper()
	reader := files.NewReader()
	require.NoError(t, reader.Read("objects.json", bytes.NewReader(s.local.JSON())))
	require.NoError(t, reader.Read("paste.txt", strings.NewReader(s.text)))
	reader.Downstream = true
	require.NoError(t, reader.Read("downstream.json", bytes.NewReader(s.downstream.JSON())))
	read := reader.Result()
	require.Empty(t, read.Warnings)
	read.History = s.history
	read.Host = s.host
	if s.live {
		read.Local.InstallIn(read.Snapshot, evidence.Complete)
	}
	if s.changes != nil {
		read.History = &evidence.History{Changes: s.changes}
	}
	if s.probe != nil {
		ok := evidence.Check{Outcome: evidence.Passed, Seen: "fine"}
		target := read.ProbeTarget()
		read.Probe = &evidence.Probe{
			Target: target, Resolve: ok, Connect: ok, Ping: ok, Upgrade: ok, Registration: ok, ServedCA: ok, ServedChecksum: target.Checksum,
			Strict: evidence.CertificateCheck{Check: ok}, SystemStore: evidence.CertificateCheck{Check: ok},
		}
		s.probe(read.Probe)
	}
	return read.Input
}

func (s scenario) now() time.Time { return fixture.Start.Add(cmp.Or(s.after, time.Hour)) }

func (s scenario) report(t testing.TB) *report.Answer {
	t.Helper()
	input := s.input(t)
	if s.preflight {
		return &report.Answer{Review: report.NewReview(report.NewEngine().Status(report.NewEngine().DecidePreflight(input.Probe)))}
	}
	return report.NewEngine().Diagnose(input, "", s.now())
}

// served is the scenario as a server holds it, and the cluster under test.
func (s scenario) served(t testing.TB) (diagnosis.Live, *management.Cluster) {
	snapshot := s.input(t).Snapshot
	return diagnosis.Live{Snapshot: snapshot, Platform: report.NewEngine().DecidePlatform(snapshot, s.now())}, snapshot.Clusters.Get("", id)
}

// subject is the diagnosis of the cluster under test, else the review, else the platform's.
func (s scenario) subject(t testing.TB) *v1.Diagnosis {
	t.Helper()
	report := s.report(t)
	for _, cluster := range report.Clusters {
		if cluster.Name == id {
			return &cluster.Status.Diagnosis
		}
	}
	if report.Review != nil {
		return &report.Review.Status
	}
	return &report.Platform.Status.Diagnosis
}

func findingOf(d *v1.Diagnosis, code v1.Code) *v1.Finding {
	all := d.AllFindings()
	if i := slices.IndexFunc(all, func(f v1.Finding) bool { return f.Code == code }); i >= 0 {
		return &all[i]
	}
	return nil
}

func commands(steps []v1.Step) (all string) {
	for _, step := range steps {
		all += step.Command + "\n"
	}
	return all
}

func noticeIDs(d *v1.Diagnosis) (ids []string) {
	for _, notice := range d.Notices {
		ids = append(ids, notice.ID)
	}
	return ids
}

// agent is a line from logrus, as the cluster agent and the system agent write them.
func agent(second int, message string) string {
	return fmt.Sprintf("time=%q level=info msg=%q", fixture.At(time.Duration(second)*time.Second), message)
}

// server is a line of the Rancher server's.
func server(second int, message string) string { return serverAt(second, "INFO", message) }

func serverAt(second int, level, message string) string {
	return fixture.Start.Add(time.Duration(second)*time.Second).Format("2006/01/02 15:04:05") + " [" + level + "] " + message
}

const (
	firstGeneration = "INFO: Environment: CATTLE_CLUSTER=true CATTLE_SERVER=" + fixture.ServerURL
	started         = "Rancher agent version v2.15.1 is starting"
	dialing         = "Connecting to wss://rancher.example.com/v3/connect/register with token starting with abcdefgh"
	connected       = "Connected to proxy wss://rancher.example.com/v3/connect/register"
	steveUp         = "Starting steve aggregation client"
)
