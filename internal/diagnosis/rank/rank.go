// Package rank chooses the cause among faults. It knows no code: all that it goes by are the stages
// that each rule blocks and the causes that it explains.
package rank

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/order"
)

// Eligibility says which faults may be the cause.
type Eligibility int

// The eligibilities.
const (
	// None is for a wait that is not overdue, and for evidence that could not be read.
	None Eligibility = iota
	// Blockers are the faults that block the stage.
	Blockers
	// All is for when nothing is stuck, or nothing says where.
	All
)

// Question is what a ranking is to answer.
type Question struct {
	// Stage is the unfinished one, if that is known.
	Stage    string
	Eligible Eligibility
	Suppress []v1.Code
	// Clues bear on the candidates of every fault here. A cause whose subject is Unrelated is none.
	Clues     []string
	Unrelated []rulebook.Subject
}

// Finding is a fault that has its place among the others.
type Finding struct {
	fault.Fault
	CausedBy v1.Code
	// Follows says that it ends with its cause.
	Follows    bool
	Candidates []v1.Code
	Suppressed bool
}

type node struct {
	Finding
	parent *node
	// blocks says that it, or something that follows from it, blocks the stage.
	blocks bool
}

type ranking struct {
	Question
	book  *rulebook.Book
	nodes []*node
}

// Rank returns the cause, if there is one, and the other findings: its consequences, then the rest.
func Rank(book *rulebook.Book, faults fault.List, question Question) (cause *Finding, others []Finding) {
	r := &ranking{Question: question, book: book, nodes: merge(faults)}
	for _, n := range r.nodes {
		n.Suppressed = slices.Contains(r.Suppress, n.Code)
		n.parent = r.parentOf(n)
	}
	for _, n := range r.nodes {
		for ancestor := n; ancestor != nil && (r.Stage == "" || n.Stops(r.Stage)); ancestor = ancestor.parent {
			ancestor.blocks = true
		}
	}
	slices.SortStableFunc(r.nodes, func(a, b *node) int {
		return cmp.Or(bySeverity(&a.Fault, &b.Fault), order.TrueFirst(a.blocks, b.blocks))
	})
	chosen, _ := lo.Find(r.nodes, r.mayBeCause)
	slices.SortStableFunc(r.nodes, func(a, b *node) int { return cmp.Compare(a.distanceFrom(chosen), b.distanceFrom(chosen)) })

	others = make([]Finding, 0, len(r.nodes))
	for _, n := range r.nodes {
		if n.Candidates = r.candidatesOf(n); n.parent != nil {
			n.CausedBy, n.Follows = n.parent.Code, !n.parent.Suppressed
		}
		if n == chosen {
			cause = &n.Finding
		} else {
			others = append(others, n.Finding)
		}
	}
	return cause, others
}

// mayBeCause holds for a fault that nothing but suppressed faults explains.
func (r *ranking) mayBeCause(n *node) bool {
	for ancestor := n.parent; ancestor != nil; ancestor = ancestor.parent {
		if !ancestor.Suppressed {
			return false
		}
	}
	return !n.Suppressed && n.Severity != v1.Info && (r.Eligible == All || r.Eligible == Blockers && n.blocks)
}

const unrelated = 1 << 10

func (n *node) distanceFrom(ancestor *node) int {
	for distance := 0; n != nil; distance, n = distance+1, n.parent {
		if n == ancestor {
			return distance
		}
	}
	return unrelated
}

// parentOf finds the nearest of the faults that explain one: that which the others explain in turn.
func (r *ranking) parentOf(effect *node) (parent *node) {
	for _, cause := range r.nodes {
		if r.explains(cause, effect) && (parent == nil || r.explains(parent, cause)) {
			parent = cause
		}
	}
	return parent
}

func (r *ranking) explains(cause, effect *node) bool {
	if !r.book.Explains(cause.Code, effect.Code) {
		return false
	}
	// A fault that blocks only other stages is not why this one is stuck.
	elsewhere := r.Stage != "" && effect.Stops(r.Stage) && len(cause.Blocks) > 0 && !cause.Stops(r.Stage)
	// Any lead is better than a symptom, but a mere possibility does not displace a known cause.
	open := effect.Symptom || r.book.Rule(effect.Code).Wait
	weaker := bySeverity(&cause.Fault, &effect.Fault) > 0 || !open && cause.Doubtful() && !effect.Doubtful()
	return !elsewhere && !weaker && compatible(cause.Subject, effect.Subject) && !r.rulesOut(effect.Clues, cause.Code)
}

func (r *ranking) rulesOut(clues []string, code v1.Code) bool {
	return slices.ContainsFunc(clues, func(clue string) bool { return slices.Contains(r.book.Clues[clue].RulesOut, code) })
}

const maxCandidates = 5

// candidatesOf follows the edges into a symptom backwards, and drops what the evidence rules out.
func (r *ranking) candidatesOf(n *node) []v1.Code {
	if n.parent != nil {
		return nil
	}
	var candidates []v1.Code
	for _, clue := range n.Clues {
		candidates = append(candidates, r.book.Clues[clue].Favours...)
	}
	if candidates = append(candidates, n.Suspects...); n.Symptom {
		own := r.book.Rule(n.Code).Subject
		for _, rule := range r.book.Causes(n.Code) {
			related := rule.Subject == own || !slices.Contains(r.Unrelated, rule.Subject)
			here := !n.Stops(r.Stage) || r.Stage == "" || rule.Blocks == nil || rule.Blocks.Has(r.Stage) || rule.Blocks.Has(rulebook.AnyStage)
			if related && here {
				candidates = append(candidates, rule.Code)
			}
		}
	}
	var kept []v1.Code
	for _, code := range candidates {
		found := slices.ContainsFunc(r.nodes, func(other *node) bool { return other.Code == code })
		if len(kept) < maxCandidates && !slices.Contains(kept, code) && !r.rulesOut(n.Clues, code) && (found || !r.rulesOut(r.Clues, code)) {
			kept = append(kept, code)
		}
	}
	return kept
}
