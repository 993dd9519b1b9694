package rulebook

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A Near is a rule that some typed words resemble.
type Near struct {
	Rule *Rule
	// Message is the wording of a match that has every word, if one has.
	Message string
	// Named says that the words are among those by which the rule is known.
	Named bool
	score float64
}

// A term is a word, one part of a CamelCase word, or a Chinese character.
var term = regexp.MustCompile(`[A-Z]{2,}\b|[A-Z]?[a-z]+|[A-Z]|\d+|\p{Han}`)

func termsOf(text string) []string {
	terms := term.FindAllString(text, -1)
	for i := range terms {
		terms[i] = strings.ToLower(terms[i])
	}
	return slices.DeleteFunc(terms, func(t string) bool {
		return slices.Contains([]string{"a", "the", "for", "to", "is", "my", "of", "in", "cluster", "rancher"}, t)
	})
}

// resemblance is the share of the typed terms that a text has, less a little for each that it has besides.
func resemblance(typed []string, text string) float64 {
	terms, found := termsOf(text), 0
	for _, t := range typed {
		alike := func(other string) bool {
			return t == other || min(len(t), len(other)) > 3 && (strings.HasPrefix(other, t) || len(t) > 4 && levenshtein.ComputeDistance(t, other) == 1)
		}
		if slices.ContainsFunc(terms, alike) {
			found++
		}
	}
	return float64(found)/float64(max(1, len(typed))) - float64(max(0, len(terms)-found))/1000
}

// Nearest returns the five rules that a fragment resembles most, the nearest first.
func (b *Book) Nearest(fragment string) (near []Near) {
	const most, enough, whole = 5, 0.4, 0.95
	typed := termsOf(fragment)
	for _, rule := range b.Rules {
		n := Near{Rule: rule, Named: slices.ContainsFunc(b.States[rule.Code], func(state string) bool { return slices.Equal(termsOf(state), typed) })}
		for _, c := range rule.Cases {
			for _, match := range c.Match {
				for _, phrase := range match.Contains {
					message := strings.Join(append(match.With[:min(1, len(match.With)):min(1, len(match.With))], phrase), ": ")
					if score := resemblance(typed, phrase); score > n.score {
						if n.score, n.Message = score, ""; score > whole && len(typed) > 1 {
							n.Message = message
						}
					}
				}
			}
		}
		for _, text := range []string{string(rule.Code), rule.Title.EN, rule.Title.ZH} {
			n.score = max(n.score, resemblance(typed, text))
		}
		if n.Named {
			n.score = 2
		}
		if n.score >= enough {
			near = append(near, n)
		}
	}
	slices.SortStableFunc(near, func(a, b Near) int { return cmp.Compare(b.score, a.score) })
	return near[:min(len(near), most)]
}
