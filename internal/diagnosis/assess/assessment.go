package assess

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// An Assessment gathers the faults of every source, before the cause is chosen.
type Assessment struct {
	// Verdict is what the stages alone say.
	Verdict v1.Verdict
	Stages  []Stage
	Stage   string
	Since   time.Time
	Faults  fault.List
	// Overdue says that the walk found a stage stuck, whether or not it is known why.
	Overdue bool
	// IfStillWaiting are the faults of a wait whose age the input does not tell.
	IfStillWaiting fault.List
	// ErrorsBlock makes any Error Blocked, not Degraded: no connection is at stake.
	ErrorsBlock bool
	// Locate says that the faults, and not the walk, show which stages have failed. Without stages
	// the cause names one, from Among if that is set.
	Locate   bool
	Among    []string
	Suppress []v1.Code
	// Clues bear on every fault's candidates, and causes whose subject is Unrelated are none.
	Clues     []string
	Unrelated []rulebook.Subject
	// NotBefore is the earliest time at which the verdict can have begun.
	NotBefore time.Time
	Context
}

// Context is what an answer says besides its faults. Its messages have an id and values, and no text yet.
type Context struct {
	Notices     []v1.Message
	Harmless    []v1.HarmlessLine
	Unexplained []v1.UnexplainedLine
	// Next names the steps to take if no cause is found, and Values are for their words.
	Next   []string
	Values fault.Params
	// Given lists the sources whose output is in the evidence, so that no step asks for it again.
	Given []string
}

// Add appends faults.
func (a *Assessment) Add(faults ...fault.Fault) { a.Faults = append(a.Faults, faults...) }

// Notice adds those notices that are new.
func (c *Context) Notice(more ...v1.Message) {
	c.Notices = AppendNotice(slices.Clip(c.Notices), more...)
}

// Mark changes the state of the unfinished stage.
func (a *Assessment) Mark(state v1.StageState) {
	for i := range a.Stages {
		if a.Stages[i].Name == a.Stage {
			a.Stages[i].State = state
		}
	}
}

// Block ends a wait that a fault has made pointless.
func (a *Assessment) Block() {
	a.Verdict = v1.Blocked
	a.Add(a.IfStillWaiting...)
	a.Mark(v1.StageFailed)
}

// Passed reports whether a stage has.
func (a *Assessment) Passed(stage string) bool {
	return slices.ContainsFunc(a.Stages, func(s Stage) bool { return s.Name == stage && s.State == v1.StagePassed })
}

// Began is when the verdict did. It is taken from the objects, never from the clock, so that replicas agree.
func (a *Assessment) Began() time.Time { return fault.Latest(a.Since, a.NotBefore) }

func (a *Assessment) firstIn(state v1.StageState) string {
	return lo.FindOrElse(a.Stages, Stage{}, func(s Stage) bool { return s.State == state }).Name
}
