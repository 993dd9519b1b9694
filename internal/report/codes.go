package report

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Rules lists every code in a book. As Markdown it goes on to describe each, without its steps.
func (p *Printer) Rules(book *rulebook.Book) string {
	for _, area := range book.Areas {
		p.heading(2, area.Title.In(p.language))
		var rows [][]cell
		for _, name := range area.Codes {
			entry := book.Rule(name)
			code := cell{text: string(entry.Code), colour: anchor}
			rows = append(rows, []cell{code, {text: p.say("severity." + string(entry.Severity))}, {text: entry.Title.In(p.language)}})
		}
		p.table([]string{p.say("label.code"), p.say("label.severity"), p.say("label.meaning")}, rows)
	}
	if p.markdown {
		p.heading(2, p.say("label.meaning"))
		for _, rule := range book.Rules {
			p.rule(rule, func(c *rulebook.Case) {
				p.bullet(p.labelled(c.ID, p.plain(rulebook.Generic(rule.Gist(c).In(p.language)))))
			})
		}
	}
	return p.finish()
}

// Rule describes one code, with its place in the graph and its references.
func (p *Printer) Rule(book *rulebook.Book, rule *rulebook.Rule) string {
	p.rule(rule, func(c *rulebook.Case) { p.ruleCase(book, rule, c) })
	return p.finish()
}

func (p *Printer) rule(rule *rulebook.Rule, printCase func(*rulebook.Case)) {
	p.heading(3, string(rule.Code))
	p.paragraph(p.paint(bold, p.plain(rule.Title.In(p.language))) + p.aside(p.say("severity."+string(rule.Severity))))
	p.paragraph(p.plain(rule.Explanation.In(p.language)))
	if len(rule.Explains) > 0 {
		codes := lo.Map(rule.Explains, func(code v1.Code, _ int) string { return string(code) })
		p.paragraph(p.labelled(p.say("label.explains"), p.list(codes...)))
	}
	for _, c := range rule.Cases {
		printCase(c)
	}
	if len(rule.References) > 0 {
		p.line()
		p.paragraph(p.labelled(p.say("label.references"), ""))
	}
	for _, reference := range rule.References {
		p.bullet(p.plain(reference))
	}
}

func (p *Printer) ruleCase(book *rulebook.Book, rule *rulebook.Rule, c *rulebook.Case) {
	gist := rulebook.Generic(rule.Gist(c).In(p.language))
	if p.markdown {
		p.line("<details><summary><code>", c.ID, "</code> ", html.EscapeString(redact.Printable(gist)), "</summary>\n")
		defer p.line("\n</details>\n")
	} else {
		p.heading(3, p.say("label.case")+" "+c.ID)
		p.paragraph(p.plain(gist))
	}
	if phrases := phrasesOf(c); len(phrases) > 0 {
		for i, phrase := range phrases {
			if phrases[i] = p.literal(phrase); !p.markdown {
				phrases[i] = `"` + phrases[i] + `"`
			}
		}
		p.paragraph(p.say("label.recognised") + " " + p.list(phrases...))
	}
	var steps []v1.Step
	p.words = map[string]v1.Translation{}
	for _, name := range c.Remedy {
		step := book.StepFor(name, nil)
		text := p.conditions("label.when", step.When) + p.conditions("label.unless", step.Unless) + step.In(p.language)
		id := step.ID + ".conditional"
		p.words[id] = v1.Translation{EN: text, ZH: text}
		steps = append(steps, v1.Step{Message: v1.Message{ID: id}, Command: step.GenericCommand(), Where: step.Where, Destructive: step.Destructive, Alternative: step.Alternative})
	}
	p.steps(steps)
}

// phrasesOf returns a few of the wordings by which a case is known.
func phrasesOf(c *rulebook.Case) (phrases []string) {
	const most = 3
	for _, match := range c.Match {
		if len(match.Contains) > 0 && match.Regex == "" && len(phrases) < most {
			phrases = append(phrases, strings.Join(slices.Concat(match.Contains[:1], match.With[:min(1, len(match.With))]), " … "))
		}
	}
	return phrases
}

// conditions says when a step applies, or when it does not.
func (p *Printer) conditions(label, list string) (text string) {
	for _, c := range rulebook.Conditions(list) {
		values := rulebook.Params{"name": c.Name, "values": strings.Join(c.Values, " | ")}
		condition := cmp.Or(p.language.Say("if."+c.Name, values), p.language.Say("if.known", values))
		if c.Values != nil {
			condition = cmp.Or(p.language.Say("is."+c.Name, values), p.language.Say("is.other", values))
		}
		text += p.language.Say(label, rulebook.Params{"condition": condition})
	}
	return text
}

// NothingFits lists the rules nearest to a fragment, and says why there is no more.
func (p *Printer) NothingFits(near []rulebook.Near) (list, reason string) {
	if len(near) == 0 {
		return "", p.say("cli.nothingFits")
	}
	p.line(p.say("cli.nearest"))
	for _, n := range near {
		p.bullet(p.labelled(string(n.Rule.Code), p.plain(rulebook.Generic(n.Rule.Title.In(p.language)))))
	}
	return p.finish(), p.say("cli.nothingFits")
}
