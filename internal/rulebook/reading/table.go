package reading

import "slices"

// A table is a list of patterns with their meanings, indexed by phrase.
type table[T any] struct {
	patterns []*pattern
	meanings []T
	byPhrase [][]int
	// byPart has the patterns without a phrase, under the signal or reason that they need.
	byPart  map[string][]int
	general []int
}

func (t *table[T]) add(p *pattern, meaning T) {
	if t.byPart == nil {
		t.byPart = map[string][]int{}
	}
	row := len(t.patterns)
	switch parts := slices.Concat(p.Signal, p.Reason); {
	case p.contains != nil:
		for _, id := range p.contains {
			for len(t.byPhrase) <= id {
				t.byPhrase = append(t.byPhrase, nil)
			}
			t.byPhrase[id] = append(t.byPhrase[id], row)
		}
	case len(parts) > 0:
		for _, part := range parts {
			t.byPart[part] = append(t.byPart[part], row)
		}
	default:
		t.general = append(t.general, row)
	}
	t.patterns, t.meanings = append(t.patterns, p), append(t.meanings, meaning)
}

// rows lists, in order, the patterns that may fit a message. The list lasts until the next call.
func (t *table[T]) rows(m *message) []int {
	rows := m.rows[:0]
	for _, hit := range m.hits {
		if hit.Phrase < len(t.byPhrase) {
			rows = append(rows, t.byPhrase[hit.Phrase]...)
		}
	}
	if m.Signal != nil {
		rows = append(rows, t.byPart[m.Signal.Name]...)
	}
	if m.Reason != "" {
		rows = append(append(rows, t.byPart[m.Reason]...), t.byPart[m.ReasonKind]...)
	}
	if m.Panics {
		rows = append(rows, t.byPart[panicReason]...)
	}
	if len(rows) == 0 {
		return t.general
	}
	m.rows = append(rows, t.general...)
	slices.Sort(m.rows)
	return slices.Compact(m.rows)
}

func (t *table[T]) first(m *message) (meaning T, phrase found, ok bool) {
	for _, row := range t.rows(m) {
		if phrase, ok = t.patterns[row].fits(m); ok {
			return t.meanings[row], phrase, true
		}
	}
	return meaning, phrase, false
}
