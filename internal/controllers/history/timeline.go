package history

import (
	"cmp"
	"math"
	"slices"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// An entry says that a cluster, or a setting, came into a state.
//
// Its identity is its spell, its state and Nth. A spell is the time for which a cluster's Connected
// condition keeps one value, and is named by that condition's timestamp. So every replica gives an
// event the same identity, however late it learns of it.
type entry struct {
	// Time is in Unix seconds. It is from the objects, or else when the state was seen.
	Time int64 `json:"t"`
	// Into is how long after the start of its spell that was, in seconds.
	Into int64 `json:"i,omitempty"`
	// Lag is how long after Time it was first seen, in milliseconds.
	Lag   int64  `json:"l,omitempty"`
	State string `json:"s"`
	// Nth counts the earlier entries of this state in this spell.
	Nth int `json:"n,omitempty"`
}

func (e entry) spell() int64 { return e.Time - e.Into }
func (e entry) seen() int64  { return e.Time*1000 + e.Lag }

// at is the same entry, dated otherwise.
func (e entry) at(unix int64) entry {
	e.Time, e.Into, e.Lag = unix, unix-e.spell(), e.seen()-unix*1000
	return e
}

func byIdentity(a, b entry) int {
	return cmp.Or(cmp.Compare(a.spell(), b.spell()), cmp.Compare(a.State, b.State), cmp.Compare(a.Nth, b.Nth))
}

func inOrder(a, b entry) int {
	return cmp.Or(cmp.Compare(a.spell(), b.spell()), cmp.Compare(a.Time, b.Time), cmp.Compare(a.Lag, b.Lag), byIdentity(a, b))
}

// A timeline is a set of entries, in order. It is shared, and never changed.
type timeline []entry

// join is the union, with the first sighting of each entry. It is idempotent, commutative and associative.
func (t timeline) join(other timeline) timeline {
	if len(t) == 0 || slices.Equal(t, other) {
		return other
	}
	all := slices.Concat(t, other)
	slices.SortFunc(all, func(a, b entry) int { return cmp.Or(byIdentity(a, b), cmp.Compare(a.seen(), b.seen()), inOrder(a, b)) })
	all = slices.CompactFunc(all, func(a, b entry) bool { return byIdentity(a, b) == 0 })
	slices.SortFunc(all, inOrder)
	if slices.Equal(all, other) {
		return other
	}
	return slices.Clone(all) // half the size
}

// index finds an entry by its identity; -1 if there is none.
func (t timeline) index(e entry) int {
	return slices.IndexFunc(t, func(held entry) bool { return byIdentity(held, e) == 0 })
}

// addsTo reports whether t has news for stored. An earlier sighting within the same second is none.
func (t timeline) addsTo(stored timeline) bool {
	return !slices.Equal(t, stored) && slices.ContainsFunc(t, func(e entry) bool {
		i := stored.index(e)
		return i < 0 || stored[i].Time != e.Time
	})
}

// shown returns the changes of state.
func (t timeline) shown() timeline {
	// Mostly every entry is shown as it is, and then nothing is copied.
	var shown timeline
	show := func(e entry) {
		if n := len(shown); (n == 0 || &shown[0] == &t[0]) && t[n] == e {
			shown = t[: n+1 : n+1]
		} else {
			shown = append(shown, e)
		}
	}
	for rest := t; len(rest) > 0; {
		spell, end := rest, int64(math.MaxInt64)
		if next := slices.IndexFunc(rest, func(e entry) bool { return e.spell() != rest[0].spell() }); next > 0 {
			spell, end = rest[:next], rest[next].spell()
		}
		for i, e := range spell {
			// A replica that comes late dates the first state that it sees from the objects' last
			// timestamp. If an earlier witness saw another state then, this one came after it.
			if i > 0 && e.Time == spell[i-1].Time && e.Lag-spell[i-1].Lag >= 1000 {
				e = e.at(e.seen() / 1000)
			}
			// What it says of a spell that is over may rest on today's clock and platform.
			switch last := len(shown) - 1; {
			case e.Time >= end:
			case last < 0:
				show(e)
			case shown[last].State != e.State:
				show(e.at(max(e.Time, shown[last].Time)))
			}
		}
		rest = rest[len(spell):]
	}
	return shown
}

// maxEntries leaves room for those that are not shown.
const maxEntries = 2 * evidence.MaxHistory

// trimmed drops the entries that are too many, and those whose state had ended by horizon. It keeps one
// more than is served, because a setting's change needs the value before it.
func (t timeline) trimmed(horizon int64) timeline {
	if len(t) < 2 || len(t) <= evidence.MaxHistory && t[1].Time > horizon {
		return t
	}
	shown := t.shown()
	for len(shown) > evidence.MaxHistory+1 || len(shown) > 1 && shown[1].Time <= horizon {
		shown = shown[1:]
	}
	if first := max(t.index(shown[0]), len(t)-maxEntries); first > 0 {
		return slices.Clone(t[first:])
	}
	return t
}

func newest[T any](all []T) []T { return all[max(0, len(all)-evidence.MaxHistory):] }
