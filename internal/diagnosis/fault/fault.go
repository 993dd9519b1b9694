// Package fault holds what every source hands to the ranking: a code, a case and a subject, with
// values and evidence. It has no words.
package fault

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// These keep an object small however many machines or lines share a fault.
const (
	MaxNames    = 5
	MaxEvidence = 12
	MaxSeen     = 500
)

// Fault is something that the evidence shows to be wrong, before it is ranked.
type Fault struct {
	Code v1.Code
	// Case is empty where nothing shows which it is.
	Case    string
	Subject Subject

	Severity   v1.Severity
	Confidence v1.Confidence
	// Symptom marks a state that says where things are stuck, and not why.
	Symptom bool
	// Guess marks a fault that any better-founded one outranks.
	Guess bool
	// Blocks are the stages that it stops by itself. With none, it stops those that its consequences do.
	Blocks []string
	// Suspects are candidates that the evidence names. Clues, from rules/clues.yaml, favour or exclude others.
	Suspects []v1.Code
	Clues    []string

	// Values go into its words. Items are those of each object, for steps that repeat.
	Values   Params
	Items    []Params
	Evidence []v1.Evidence
	// Count is how many objects or lines share it, and Affected names the first few.
	Count               int
	Affected            []string
	FirstSeen, LastSeen time.Time
	// MoreEvidence and MoreAffected count what the two lists leave out.
	MoreEvidence, MoreAffected int

	cases []*rulebook.Case
}

// Subject says what a fault is about. An empty list says nothing, and so fits any other.
type Subject struct {
	// Parts are components of the platform. Origins are the hosts, pods or files that logs came from.
	Parts, Clusters, Origins []string
	// Hosts are those of the origins that are machines.
	Hosts []string
}

// New returns a fault of a built-in rule.
func New(code v1.Code, confidence v1.Confidence, values Params, seen ...v1.Evidence) Fault {
	return Of(rulebook.Builtin().Rule(code), confidence, values, seen...)
}

// Of returns a fault of any rule.
func Of(rule *rulebook.Rule, confidence v1.Confidence, values Params, seen ...v1.Evidence) Fault {
	return Fault{
		Code: rule.Code, Severity: rule.Severity, Symptom: rule.Symptom, Blocks: rule.Blocks,
		Confidence: confidence, Values: values, Evidence: seen, cases: rule.Cases,
	}.Quoting(MaxEvidence)
}

// Quoting keeps the first of the evidence, and counts the rest.
func (f Fault) Quoting(most int) Fault {
	if more := len(f.Evidence) - most; more > 0 {
		f.Evidence, f.MoreEvidence = f.Evidence[:most:most], f.MoreEvidence+more
	}
	return f
}

// Naming keeps the first names of what is affected, and counts the rest.
func (f Fault) Naming(names []string) Fault {
	f.Affected, f.MoreAffected = slices.Clone(names[:min(len(names), MaxNames)]), max(0, len(names)-MaxNames)
	return f
}

// As names the case.
func (f Fault) As(id string) Fault {
	if f.Case = id; id == rulebook.General {
		f.Case = ""
	}
	f.Symptom = f.Symptom && !slices.ContainsFunc(f.cases, func(c *rulebook.Case) bool { return c.ID == id && c.IsCause })
	return f
}

// AsIf names the case where the evidence proves it.
func (f Fault) AsIf(proven bool, id string) Fault {
	if proven {
		return f.As(id)
	}
	return f
}

// ForEach repeats the remedy's per-item steps.
func (f Fault) ForEach(items []Params) Fault {
	f.Items = items
	return f
}

// Doubtful reports whether any known cause outweighs the fault.
func (f *Fault) Doubtful() bool { return f.Guess || f.Confidence == v1.Possible }

// Quoted reports whether a line of text shows the fault.
func (f *Fault) Quoted() bool {
	return slices.ContainsFunc(f.Evidence, func(e v1.Evidence) bool { return e.File != "" })
}

// WithSeverity replaces the rule's usual severity.
func (f Fault) WithSeverity(severity v1.Severity) Fault {
	f.Severity = severity
	return f
}

// Doubted is a fault that other evidence speaks against.
func (f Fault) Doubted() Fault {
	f.Severity, f.Confidence = v1.Warning, v1.Possible
	return f
}

// Affecting names what shares the fault.
func (f Fault) Affecting(names []string) Fault {
	f.Count = len(names)
	return f.Naming(names)
}

// Suspecting puts some candidates first.
func (f Fault) Suspecting(codes ...v1.Code) Fault {
	f.Suspects = slices.Concat(f.Suspects, codes)
	return f
}

// Given adds clues. A code that one rules out is neither a candidate nor the cause of this fault.
func (f Fault) Given(clues ...string) Fault {
	f.Clues = slices.Concat(f.Clues, clues)
	return f
}

// Stops reports whether the fault itself blocks a stage.
func (f *Fault) Stops(stage string) bool {
	return slices.Contains(f.Blocks, stage) || slices.Contains(f.Blocks, rulebook.AnyStage)
}

// List is some faults. Where nothing else decides between two, the earlier is the cause.
type List []Fault

// Has reports whether a fault of that code is in the list.
func (l List) Has(code v1.Code) bool {
	return slices.ContainsFunc(l, func(f Fault) bool { return f.Code == code })
}

// Stops reports whether an error in the list blocks a stage.
func (l List) Stops(stage string) bool {
	return slices.ContainsFunc(l, func(f Fault) bool { return f.Severity == v1.Error && f.Stops(stage) })
}

// Where selects faults.
func (l List) Where(keep func(Fault) bool) List {
	return slices.DeleteFunc(slices.Clone(l), func(f Fault) bool { return !keep(f) })
}

// Each changes copies of the faults: those of the platform are shared between clusters.
func (l List) Each(change func(*Fault)) List {
	l = slices.Clone(l)
	for i := range l {
		change(&l[i])
	}
	return l
}

// AsWarnings is for faults that gate nothing now.
func (l List) AsWarnings() List { return l.Each(func(f *Fault) { f.Severity = v1.Warning }) }

// Blocking is for faults that the evidence shows to hold up this stage, whatever they usually block.
func (l List) Blocking(stage string) List {
	return l.Each(func(f *Fault) { f.Blocks = []string{stage} })
}

// Aside is for faults that are known not to be what holds up the stuck stage.
func (l List) Aside() List { return l.Blocking("") }

// About names the component of the platform that the faults are in.
func (l List) About(part string) List {
	return l.Each(func(f *Fault) { f.Subject.Parts = []string{part} })
}

// Gating returns the first group that has a fault which blocks the stage. The rest of a group lies
// behind that fault, and so blocks the stage as well.
func Gating(stage string, groups ...List) List {
	return lo.FindOrElse(groups, nil, func(group List) bool { return group.Stops(stage) })
}

// One is the list of one fault.
func One(f Fault) List { return List{f} }

// FirstOf returns the first list that is not empty.
func FirstOf(lists ...List) List {
	return lo.FindOrElse(lists, nil, func(l List) bool { return len(l) > 0 })
}
