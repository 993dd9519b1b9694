package assess

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/rank"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

const (
	maxFindings    = 20
	maxUnexplained = 10
)

// A Decision is a whole answer, in ids. Nothing reopens it.
type Decision struct {
	Verdict v1.Verdict
	Stages  []v1.Stage
	Stage   string
	// Since is when the wait at that stage began, and Began when the verdict did.
	Since, Began time.Time
	Cause        *rank.Finding
	Findings     []rank.Finding
	Suppress     []v1.Code
	Context
}

// All returns the cause, if any, followed by the other findings.
func (d *Decision) All() []rank.Finding {
	if d.Cause == nil {
		return d.Findings
	}
	return slices.Concat([]rank.Finding{*d.Cause}, d.Findings)
}

// Decide ranks the faults, and derives the verdict from the cause.
func (a *Assessment) Decide(book *rulebook.Book) Decision {
	d := Decision{Verdict: a.Verdict, Stage: a.Stage, Since: a.Since, Began: a.Began(), Suppress: a.Suppress, Context: a.Context}
	faults, question := a.Faults, rank.Question{Stage: a.Stage, Suppress: a.Suppress, Clues: a.Clues, Unrelated: a.Unrelated}
	switch {
	case a.Verdict == v1.Progressing && len(a.IfStillWaiting) > 0 && !a.ErrorsBlock:
		faults, question.Eligible, d.Verdict = slices.Concat(a.IfStillWaiting, faults), rank.Blockers, v1.Unknown
		d.Notices = slices.Concat([]v1.Message{Notice("ifStillWaiting", nil)}, d.Notices)
	case a.ErrorsBlock:
		question.Eligible, question.Stage = rank.All, ""
	case a.Verdict == v1.Healthy:
		question.Eligible = rank.All
	case a.Verdict.Wrong():
		question.Eligible = rank.Blockers
	}
	if d.Cause, d.Findings = rank.Rank(book, faults, question); d.Cause != nil && question.Eligible == rank.All {
		a.earn(&d)
	}
	d.Notices = slices.DeleteFunc(slices.Clone(d.Notices), func(m v1.Message) bool {
		ofClock := m.ID == "notice.collectedAt" || m.ID == "notice.noZoneAhead"
		return m.ID == "notice.patience" && d.Verdict != v1.Progressing || ofClock && (a.Verdict != v1.Progressing || d.Verdict.Wrong())
	})
	stages := a.Stages
	if a.Locate {
		stages = a.locate(&d)
	}
	d.Stages = lo.Map(stages, func(s Stage, _ int) v1.Stage { return v1.Stage{Name: s.Name, State: s.State, DependsOn: s.DependsOn} })
	d.Findings = AtMost(&d.Notices, d.Findings, maxFindings, "moreFindings")
	d.Unexplained = AtMost(&d.Notices, d.uncited(), maxUnexplained, "moreUnexplained")
	return d
}

// earn gives the verdict where no stage is known to be stuck. A fault that is only possible raises no alarm.
func (a *Assessment) earn(d *Decision) {
	sure := func(severity v1.Severity) bool {
		return slices.ContainsFunc(d.All(), func(f rank.Finding) bool {
			return f.Severity == severity && f.Confidence != v1.Possible && !f.Suppressed
		})
	}
	switch {
	case a.Verdict == v1.Blocked, sure(v1.Error) && a.ErrorsBlock:
		d.Verdict = v1.Blocked
	case a.Overdue, sure(v1.Error), sure(v1.Warning):
		d.Verdict = v1.Degraded
	case d.Cause.Severity == v1.Error || a.Verdict == v1.Unknown:
		d.Verdict = v1.Unknown
	default: // what was proved outweighs a possible warning
		d.Cause, d.Findings = nil, d.All()
	}
}

// locate marks the stage of each error. One that only follows from another undoes no stage that has passed.
func (a *Assessment) locate(d *Decision) []Stage {
	stages := slices.Clone(a.Stages)
	if len(stages) == 0 && d.Cause != nil && d.Cause.Severity == v1.Error {
		named := func(name string) bool {
			return name != rulebook.AnyStage && name != "" && (a.Among == nil || slices.Contains(a.Among, name))
		}
		if name, found := lo.Find(d.Cause.Blocks, named); found {
			stages = []Stage{{Name: name, State: v1.StageUnknown}}
		}
	}
	roots, others := map[int]bool{}, map[int]bool{}
	for n, f := range d.All() {
		at := slices.IndexFunc(stages, func(s Stage) bool { return slices.Contains(f.Blocks, s.Name) })
		if f.Severity != v1.Error || at < 0 {
			continue
		}
		if roots[at], others[at] = roots[at] || f.CausedBy == "", true; n == 0 && d.Cause != nil {
			d.Stage = stages[at].Name
		}
	}
	if !d.Verdict.Wrong() {
		return stages
	}
	for i := range stages {
		switch s := &stages[i]; {
		case roots[i]:
			s.State = v1.StageFailed
		case behind(stages[:i], s):
			s.State = v1.StageNotReached
		case others[i] && s.State != v1.StagePassed:
			s.State = v1.StageFailed
		case s.State == v1.StageNotReached, s.State == v1.StageWaiting && s.Name != d.Stage:
			s.State = v1.StageUnknown
		}
	}
	return stages
}

// uncited leaves out the errors that some finding has come to explain.
func (d *Decision) uncited() (lines []v1.UnexplainedLine) {
	for _, line := range d.Unexplained {
		same := func(e v1.Evidence) bool {
			return e == line.Example || e.File != "" && e.File == line.Example.File && e.Line == line.Example.Line
		}
		cited := slices.ContainsFunc(d.All(), func(f rank.Finding) bool { return slices.ContainsFunc(f.Evidence, same) })
		if !cited {
			lines = append(lines, line)
		}
	}
	return lines
}

// Notice is one of those in locales.
func Notice(id string, values fault.Params) v1.Message {
	return v1.Message{ID: "notice." + id, Params: values}
}

const maxNotices = 12

var moreNotices = Notice("moreNotices", nil)

// AppendNotice adds those notices that are new, up to a bound.
func AppendNotice(notices []v1.Message, more ...v1.Message) []v1.Message {
	for _, added := range more {
		same := func(m v1.Message) bool { return m.ID == added.ID && maps.Equal(m.Params, added.Params) }
		switch {
		case slices.ContainsFunc(notices, same):
		case len(notices) < maxNotices:
			notices = append(notices, added)
		case !slices.ContainsFunc(notices, func(m v1.Message) bool { return m.ID == moreNotices.ID }):
			notices = append(notices, moreNotices)
		}
	}
	return notices
}

// AtMost returns the first items. If there are more, it adds a notice that counts them.
func AtMost[T any](notices *[]v1.Message, items []T, most int, notice string) []T {
	if more := len(items) - most; more > 0 {
		*notices = append(slices.Clip(*notices), Notice(notice, fault.Params{"count": strconv.Itoa(more)}))
		return items[:most]
	}
	return items
}
