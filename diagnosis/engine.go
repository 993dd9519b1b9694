// Package diagnosis decides, from a Snapshot and a time, which step of a registration is stuck and
// why. It does no I/O and reads no clock, so the server and the CLI give the same answer.
//
// Each flow is an ordered list of stages. The first unfinished one is where a cluster is stuck, and
// the cause is the deepest fault known to block that stage. Missing evidence is never a fault.
package diagnosis

import (
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
	"github.com/rancher/rancher-diagnostics/evidence"
)

// Engine holds the settings of the rules.
type Engine struct {
	// Patience is how long a stage may wait before it counts as stuck.
	Patience time.Duration
	// MachinePatience is the same for machines that boot, and for deletions.
	MachinePatience time.Duration
	// Suppress lists codes that are never the cause.
	Suppress []v1.Code
}

// NewEngine returns an Engine with the default patience.
func NewEngine() Engine { return Engine{Patience: 5 * time.Minute, MachinePatience: 15 * time.Minute} }

type params = catalogue.Params

// A pass is one evaluation. It notes what it could not check, and when its answer expires.
type pass struct {
	Engine
	*evidence.Snapshot
	now time.Time
	// expires is the earliest future time at which the same snapshot gives another answer.
	expires time.Time
	used    []*evidence.Kind
	notices []v1.Message
}

func (e Engine) newPass(snapshot *evidence.Snapshot, now time.Time) *pass {
	return &pass{Engine: e, Snapshot: snapshot, now: now}
}

// overdue is the rules' only way to read the clock, so that no deadline goes unrecorded.
func (p *pass) overdue(since time.Time, patience time.Duration) bool {
	deadline := since.Add(patience)
	if !p.now.Before(deadline) {
		return true
	}
	if p.expires.IsZero() || deadline.Before(p.expires) {
		p.expires = deadline
	}
	return false
}

// needs records that the answer depends on these kinds, so that a gap in them is reported.
func (p *pass) needs(kinds ...*evidence.Kind) {
	for _, kind := range kinds {
		if !slices.Contains(p.used, kind) {
			p.used = append(p.used, kind)
		}
	}
}

func notice(id string, values params) v1.Message { return catalogue.Message("notice."+id, values) }

func (p *pass) note(id string, values params) {
	p.notices = appendNotice(p.notices, notice(id, values))
}

const maxNotices = 12

func appendNotice(notices []v1.Message, more ...v1.Message) []v1.Message {
	for _, added := range more {
		if len(notices) < maxNotices && !slices.ContainsFunc(notices, func(m v1.Message) bool { return m.Text == added.Text }) {
			notices = append(notices, added)
		}
	}
	return notices
}

// staleGrace keeps a brief loss of kube-apiserver from changing every diagnosis.
const staleGrace = 30 * time.Second

// gaps returns all notices, with one for each way in which needed kinds were missing.
func (p *pass) gaps() []v1.Message {
	type gap struct{ id, reason string }
	var order []gap
	kinds := map[gap][]string{}
	var staleSince time.Time
	for _, kind := range p.used {
		coverage := p.Coverage(kind)
		g := gap{reason: coverage.Reason}
		switch {
		case coverage.Extent == evidence.NotCollected:
			g.id = "notCollected"
		case coverage.Extent == evidence.NotInstalled:
			g.id = "notInstalled"
		case coverage.Extent == evidence.Unreadable:
			g.id = "unreadable"
		case !coverage.StaleSince.IsZero() && p.overdue(coverage.StaleSince, staleGrace):
			g.id, staleSince = "stale", latest(staleSince, coverage.StaleSince)
		default:
			continue
		}
		if kinds[g] == nil {
			order = append(order, g)
		}
		kinds[g] = append(kinds[g], kind.String())
	}
	notices := slices.Clone(p.notices)
	for _, g := range order {
		values := params{"kinds": strings.Join(kinds[g], ", "), "reason": g.reason, "time": timestamp(staleSince)}
		notices = appendNotice(notices, notice(g.id, values))
	}
	return notices
}

// malformed reports an object's mistyped field, and returns its path.
func (p *pass) malformed(kind *evidence.Kind, object evidence.Object) (string, bool) {
	field, bad := object.GetAnnotations()[slim.MalformedAnnotation]
	if bad {
		p.note("malformed", params{"field": field, "object": kind.String() + "/" + object.GetName()})
	}
	return field, bad
}

// absence is how sure one can be that an object which was not found does not exist.
func absence(coverage evidence.Coverage) v1.Confidence {
	if coverage.Extent == evidence.Collected {
		return v1.Likely
	}
	return v1.Certain
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

func timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

func optionalTime(t time.Time) *metav1.Time {
	if t.IsZero() {
		return nil
	}
	return &metav1.Time{Time: t.UTC().Truncate(time.Second)}
}
