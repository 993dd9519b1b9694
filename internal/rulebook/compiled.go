package rulebook

import (
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/rules"
)

// Compile returns the content of rules.Compiled. Parsing and checking the YAML would take longer than a diagnosis.
func (b *Book) Compile() ([]byte, error) {
	c := *b
	c.Texts = maps.Clone(b.Texts)
	b.eachOwnText(func(id string, _ Text) { delete(c.Texts, id) })
	duration := json.MarshalToFunc(func(e *jsontext.Encoder, d time.Duration) error { return e.WriteToken(jsontext.Int(int64(d))) })
	data, err := json.Marshal(c, json.Deterministic(true), json.OmitZeroStructFields(true), json.WithMarshalers(duration), jsontext.WithIndent(""))
	return append(data, '\n'), err
}

var (
	builtin     Book
	loadBuiltin sync.Once
)

// Builtin returns the rules that ship in the binary.
func Builtin() *Book {
	loadBuiltin.Do(func() {
		duration := json.UnmarshalFromFunc(func(d *jsontext.Decoder, into *time.Duration) error { return json.UnmarshalDecode(d, (*int64)(into)) })
		if err := json.Unmarshal(rules.Compiled, &builtin, json.WithUnmarshalers(duration), jsontext.AllowDuplicateNames(true)); err != nil {
			panic(fmt.Sprintf(`the built-in rules are broken; run "make generate": %v`, err))
		}
		builtin.byCode = lo.KeyBy(builtin.Rules, func(rule *Rule) v1.Code { return rule.Code })
		builtin.eachOwnText(func(id string, text Text) { builtin.Texts[id] = text })
	})
	return &builtin
}

func (b *Book) eachOwnText(use func(id string, text Text)) {
	for _, rule := range b.Rules {
		rule.eachText(use)
	}
	for _, step := range b.Steps {
		use(step.ID, step.Text)
	}
}

func (r *Rule) eachText(use func(id string, text Text)) {
	use(string(r.Code)+".title", r.Title)
	use(string(r.Code)+".explanation", r.Explanation)
	for _, c := range r.Cases {
		for _, summary := range c.Summaries {
			use(summary.ID, summary.Text)
		}
	}
}
