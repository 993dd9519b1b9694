package reading

import (
	"cmp"
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/order"
)

// A meaning is a rule's match, or the id of a harmless line.
type meaning struct {
	rule     *rulebook.Rule
	ofCase   string
	match    *rulebook.Match
	harmless string
	always   bool
}

// A fit is a meaning that a message may have.
type fit struct {
	meaning
	*pattern
	phrase string
	// guessed counts from 1 the place of the pattern's target among those that the source reaches.
	guessed       int
	assumedSource bool
}

// weight is how much of the message a pattern accounts for. A phrase was written for this very
// fault, and so outweighs a target with a reason.
func (f fit) weight() (weight int) {
	for _, part := range []struct{ items, weight int }{
		{len(f.Contains) + len(f.Regex), 5}, {len(f.Signal), 2}, {len(f.Target), 2}, {len(f.Reason), 2}, {len(f.Address), 2},
		{len(f.With), 1}, {len(f.Status), 1}, {len(f.Level), 1},
	} {
		if part.items > 0 {
			weight += part.weight
		}
	}
	if f.Source != nil && !f.assumedSource {
		weight++
	}
	return weight
}

func (f fit) custom() bool  { return f.rule != nil && f.rule.Custom }
func (f fit) symptom() bool { return f.rule != nil && f.rule.Symptom }
func (f fit) lasting() bool { return f.match != nil && f.match.Lasting > 0 }
func (f fit) guess() bool   { return f.guessed > 0 || f.match != nil && f.match.Guess }

func better(a, b fit) int {
	return cmp.Or(
		order.TrueFirst(a.custom(), b.custom()),
		order.TrueFirst(a.always, b.always),
		order.TrueFirst(!a.guess(), !b.guess()),
		order.TrueFirst(!a.symptom(), !b.symptom()),
		cmp.Compare(a.guessed, b.guessed),
		cmp.Compare(b.weight(), a.weight()),
		cmp.Compare(len(b.phrase), len(a.phrase)),
	)
}

// interpret gives a message, whose parts are known, its best meaning.
func (r *Reader) interpret(m *message) {
	fits := r.fitsOf(m)
	if len(fits) == 0 {
		return
	}
	slices.SortStableFunc(fits, better)
	best := fits[0]
	for _, f := range fits[1:] {
		sure := f.rule != nil && !f.guess() && !f.assumedSource
		if sure && best.rule != nil && !best.custom() && r.Explains(f.rule.Code, best.rule.Code) {
			best = f
		}
	}
	if at := slices.IndexFunc(fits, fit.lasting); at >= 0 && best.harmless != "" && !best.always {
		lasting := m.Reading
		lasting.adopt(fits[at], nil)
		m.Lasting = &lasting
	}
	m.adopt(best, fits)
}

// adopt takes the best meaning, and the candidates that the others leave open.
func (r *Reading) adopt(best fit, fits []fit) {
	r.Rule, r.Case, r.Match, r.Harmless, r.Guess = best.rule, best.ofCase, best.match, best.harmless, best.guess()
	r.Phrase = cmp.Or(best.phrase, r.Phrase)
	if best.rule == nil {
		return
	}
	r.Confidence, r.Candidates = cmp.Or(best.match.Confidence, v1.Likely), slices.Clone(best.match.Candidates)
	for _, f := range fits {
		open := f.guessed > 0 && best.guess() || f.assumedSource && best.assumedSource
		if open && f.rule != nil && f.rule != best.rule && !slices.Contains(r.Candidates, f.rule.Code) {
			r.Candidates = append(r.Candidates, f.rule.Code)
		}
	}
	switch {
	case best.guessed > 0, best.assumedSource && len(r.Candidates) > len(best.match.Candidates):
		r.Confidence = v1.Possible
	case best.assumedSource:
		r.Confidence = lowered(r.Confidence)
	}
}

func (r *Reader) fitsOf(m *message) (fits []fit) {
	for _, row := range r.interpretation.rows(m) {
		phrase, ok := r.interpretation.patterns[row].fits(m)
		if !ok {
			continue
		}
		f := fit{meaning: r.interpretation.meanings[row], pattern: r.interpretation.patterns[row]}
		otherTarget := f.Target != nil && !f.Target.Has(m.Target)
		if m.Source == Bystander && !f.custom() || otherTarget && (m.Target != "" || f.harmless != "") || f.harmless != "" && m.Level == logline.Fatal {
			continue
		}
		if otherTarget {
			f.guessed = 1 + slices.IndexFunc(r.Source(m.Source).Reaches, f.Target.Has)
			ok = f.guessed > 0 && m.Alarming() && (m.Source != "" || !addressIn(m.text).ofApplication())
		}
		if ok {
			f.phrase, f.assumedSource = phrase.text, f.assumesSource(m)
			fits = append(fits, f)
		}
	}
	return fits
}
