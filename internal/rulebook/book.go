// Package rulebook loads and checks rules, built-in and users' own alike, and fills in their templates.
package rulebook

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Book is a checked set of rules. It never changes.
type Book struct {
	Vocabulary
	// Problems are the reasons for which some of a user's rules were left out.
	Problems []error `json:"-"`
	// Areas group the codes, and Rules are in their order.
	Areas []Area
	Rules []*Rule
	// Steps are by name, and Texts has every template by its id.
	Steps map[string]Step
	Texts map[string]Text
	Clues map[string]Clue
	// Wants are best first.
	Wants []Want
	// States are the words of Rancher's UI that come closest to a code.
	States map[v1.Code]List
	// StageGroups are names for several stages.
	StageGroups map[string]List
	// Parameters are those that the walks in Go or a built-in rule provide.
	Parameters map[string]bool

	byCode map[v1.Code]*Rule
}

// OrBuiltin lets a nil Book stand for the built-in one.
func (b *Book) OrBuiltin() *Book {
	if b == nil {
		return Builtin()
	}
	return b
}

// Rule returns a code's rule, or nil.
func (b *Book) Rule(code v1.Code) *Rule { return b.byCode[code] }

// Lookup finds a code, in any letter case.
func (b *Book) Lookup(code string) (*Rule, bool) {
	return lo.Find(b.Rules, func(r *Rule) bool { return strings.EqualFold(string(r.Code), code) })
}

// Explains reports whether the graph has an edge from cause to effect.
func (b *Book) Explains(cause, effect v1.Code) bool {
	rule := b.byCode[cause]
	return rule != nil && slices.Contains(rule.Explains, effect)
}

// Causes follows the edges backwards: users' rules first, then the usual causes, and rare ones last.
func (b *Book) Causes(effect v1.Code) []*Rule {
	var custom, usual, common, rare []*Rule
	for _, code := range b.byCode[effect].Usually {
		usual = append(usual, b.byCode[code])
	}
	for _, rule := range b.Rules {
		switch {
		case !slices.Contains(rule.Explains, effect), slices.Contains(usual, rule):
		case rule.Custom:
			custom = append(custom, rule)
		case rule.Rare:
			rare = append(rare, rule)
		default:
			common = append(common, rule)
		}
	}
	return slices.Concat(custom, usual, common, rare)
}
