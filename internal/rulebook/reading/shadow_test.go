package reading

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp/syntax"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
)

// shortest writes a text that an expression matches, by the first of each choice.
func shortest(node *syntax.Regexp) string {
	switch node.Op {
	case syntax.OpLiteral:
		return string(node.Rune)
	case syntax.OpCharClass:
		for _, r := range "a1 " {
			for pair := range slices.Chunk(node.Rune, 2) {
				if pair[0] <= r && r <= pair[1] {
					return string(r)
				}
			}
		}
		return string(node.Rune[0])
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCapture, syntax.OpPlus, syntax.OpAlternate:
		return shortest(node.Sub[0])
	case syntax.OpRepeat:
		return strings.Repeat(shortest(node.Sub[0]), node.Min)
	case syntax.OpConcat:
		var text string
		for _, part := range node.Sub {
			text += shortest(part)
		}
		return text
	}
	return ""
}

var sampleAddresses = map[string]string{
	"loopback": "https://localhost", "unspecified": "https://0.0.0.0", "ip": "https://192.0.2.1", "dockerBridge": "https://172.17.0.2",
	"serviceName": "https://a.b.svc", "serviceIP": "https://10.43.0.9", "shortName": "https://host", "apiPort": "https://a.example:6443",
	"supervisorPort": "https://a.example:9345", "nodePort": "https://a.example:30443", "plainHTTP": "http://a.example",
}

// sample writes a message that has a phrase, and whatever else the pattern asks for.
func (r *Reader) sample(p *rulebook.Pattern, phrase string, context *Context) string {
	first := func(list rulebook.List) string { return append(slices.Clone(list), "")[0] }
	var parts []string
	if p.Regex != "" {
		parsed, _ := syntax.Parse(p.Regex, syntax.Perl)
		parts = append(parts, shortest(parsed))
	}
	parts = append(parts, sampleAddresses[first(p.Address)], cmp.Or(phrase, first(p.Contains)), first(p.With))
	if strings.HasSuffix(p.Regex, "$") && p.Level != rulebook.NoLevel { // nothing may follow it
		context.Source = cmp.Or(context.Source, first(p.Source))
		if strings.Contains(p.Regex, phrase) {
			return phrase
		}
		return phrase + " " + parts[0]
	}
	context.Source = cmp.Or(context.Source, first(p.Source))
	dials := ""
	if i := slices.IndexFunc(r.Signals, func(s rulebook.Signal) bool { return s.Name == first(p.Signal) }); i >= 0 {
		parts, dials = append(parts, r.sample(&r.Signals[i].Pattern, "", context)), r.Signals[i].Dials
	}
	if i := slices.IndexFunc(r.Targets, func(t rulebook.Target) bool { return t.Name == first(p.Target) }); i >= 0 && dials != first(p.Target) {
		parts = append(parts, r.sample(&r.Targets[i].Pattern, "", context))
	}
	if i := slices.IndexFunc(r.Reasons, func(x rulebook.Reason) bool {
		return p.Reason != nil && (x.Name == p.Reason[0] || x.Kind == p.Reason[0])
	}); i >= 0 {
		parts = append(parts, r.sample(&r.Reasons[i].Pattern, "", context))
	}
	if len(p.Status) > 0 || p.Reason.Has(rulebook.StatusReason) {
		status := append(slices.Clone(p.Status), http.StatusTeapot)[0]
		parts = append(parts, fmt.Sprint(status, " ", http.StatusText(status)))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ; ")
}

// A phrase that another case always wins is knowledge that can never be given.
func TestEveryPhraseReachesItsOwnCase(t *testing.T) {
	r := For(nil)
	for _, rule := range r.Rules {
		for _, c := range rule.Cases {
			for _, match := range c.Match {
				for _, phrase := range append(slices.Clone(match.Contains), "")[:max(1, len(match.Contains))] {
					context := Context{Level: map[string]logline.Level{"": logline.Error, "error": logline.Error, "fatal": logline.Fatal}[match.Level]}
					text := r.sample(&match.Pattern, phrase, &context)
					got := r.Read([]byte(text), context)
					if got.Lasting != nil {
						got = *got.Lasting
					}
					assert.True(t, got.Rule == rule && got.Case == c.ID, "%s/%s: %q gives %s/%s%s", rule.Code, c.ID, text, got.Code(), got.Case, got.Harmless)
				}
			}
		}
	}
}
