// Package assess holds what every diagnosis shares: the pass over a snapshot, the walk through
// stages, and the conclusion.
package assess

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Options are the settings of the rules.
type Options struct {
	// Patience is how long a stage may wait before it counts as stuck.
	Patience time.Duration
	// MachinePatience is the same for machines that boot, and for deletions.
	MachinePatience time.Duration
	// Suppress lists codes that are never the cause.
	Suppress []v1.Code
	// Rules is nil for the built-in ones. Logs must have been read by the same rules.
	Rules *rulebook.Book
	// Unclocked says that the time is only the newest in the input, which may have been saved much later.
	Unclocked bool
}

// A Pass is one evaluation. It notes what it could not check, and when its answer expires.
type Pass struct {
	Options
	*evidence.Snapshot
	Rules *reading.Reader
	// Expires is the earliest future time at which the same snapshot gives another answer.
	Expires time.Time
	Notices []v1.Message

	now   time.Time
	used  []*evidence.Kind
	fleet []*management.Cluster
}

// NewPass starts an evaluation as of now.
func NewPass(options Options, snapshot *evidence.Snapshot, now time.Time) *Pass {
	return &Pass{Options: options, Snapshot: snapshot, Rules: reading.For(options.Rules), now: now}
}

// SettleTime covers the lag between an event and Rancher's record of it.
const SettleTime = time.Minute

// Overdue is the rules' only way to read the clock, so that no deadline goes unrecorded.
func (p *Pass) Overdue(since time.Time, patience time.Duration) bool {
	deadline := since.Add(patience)
	if !p.now.Before(deadline) {
		return true
	}
	if p.Expires.IsZero() || deadline.Before(p.Expires) {
		p.Expires = deadline
	}
	return false
}

// Needs records that the answer depends on these kinds, so that a gap in them is reported.
func (p *Pass) Needs(kinds ...*evidence.Kind) {
	for _, kind := range kinds {
		if !slices.Contains(p.used, kind) {
			p.used = append(p.used, kind)
		}
	}
}

// Note adds a notice.
func (p *Pass) Note(id string, values fault.Params) {
	p.Notices = AppendNotice(p.Notices, Notice(id, values))
}

// staleGrace keeps a brief loss of kube-apiserver from changing every diagnosis.
const staleGrace = 30 * time.Second

var gapNotices = map[evidence.Extent]string{evidence.NotCollected: "notCollected", evidence.NotInstalled: "notInstalled", evidence.Unreadable: "unreadable"}

// Gaps returns all notices, with one for each way in which needed kinds were missing.
func (p *Pass) Gaps() []v1.Message {
	var staleSince time.Time
	missing := slices.DeleteFunc(slices.Clone(p.used), func(kind *evidence.Kind) bool {
		coverage := p.Coverage(kind)
		if !coverage.StaleSince.IsZero() && p.Overdue(coverage.StaleSince, staleGrace) {
			staleSince = fault.Latest(staleSince, coverage.StaleSince)
			return false
		}
		return coverage.Known()
	})
	notices := slices.Clone(p.Notices)
	for _, kinds := range lo.PartitionBy(missing, func(kind *evidence.Kind) string { return gapNotices[p.Coverage(kind).Extent] + p.Coverage(kind).Reason }) {
		coverage, names := p.Coverage(kinds[0]), lo.Map(kinds, func(kind *evidence.Kind, _ int) string { return kind.String() })
		values := fault.Params{"kinds": strings.Join(names, ", "), "reason": coverage.Reason, "time": fault.Timestamp(staleSince)}
		notices = AppendNotice(notices, Notice(cmp.Or(gapNotices[coverage.Extent], "stale"), values))
	}
	return notices
}

// Malformed reports an object's mistyped field, and returns its path.
func (p *Pass) Malformed(kind *evidence.Kind, object evidence.Object) (string, bool) {
	field, bad := object.GetAnnotations()[slim.MalformedAnnotation]
	if bad {
		p.Note("malformed", fault.Params{"field": field, "object": kind.String() + "/" + object.GetName()})
	}
	return field, bad
}

// ShowSetting is one of Rancher's settings as evidence.
func (p *Pass) ShowSetting(name string) v1.Evidence {
	if setting := p.Settings.Get("", name); setting != nil {
		return fault.Field(evidence.Settings, setting, "value", setting.Effective())
	}
	return fault.Absent(evidence.Settings, "", name)
}

// RuleProblems says which of a user's rules were left out.
func (p *Pass) RuleProblems() (notices []v1.Message) {
	var more []v1.Message
	for _, problem := range AtMost(&more, p.Rules.Problems, fault.MaxNames, "moreBadRules") {
		notices = append(notices, Notice("badRule", fault.Params{"problem": redact.Message(problem.Error())}))
	}
	return append(notices, more...)
}
