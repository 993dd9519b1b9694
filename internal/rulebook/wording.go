package rulebook

import (
	"maps"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

const (
	stepPrefix    = "step."
	commandSuffix = ".command"
)

// Summary words the first of a case's summaries that applies, and else the rule's title.
func (r *Rule) Summary(c *Case, params Params) v1.Message {
	for _, summary := range c.Summaries {
		if text, used, complete := fill(summary.EN, params, verbatim); complete && summary.allowed(params) {
			return v1.Message{Text: text, ID: summary.ID, Params: used}
		}
	}
	return v1.Message{Text: Generic(r.Title.EN) + ".", ID: string(r.Code) + ".title"}
}

// Merged returns the parameters of all sets; a later set wins.
func Merged(sets ...Params) Params { return lo.Assign(sets...) }

// Word words a step in English, and reports whether it applies.
func (s Step) Word(params Params) (worded v1.Step, applies bool) {
	if !s.allowed(params) || !s.suits(params) {
		return worded, false
	}
	return s.word(s.ID, params)
}

// word keeps the command's values beside the text's, so that the step can be worded again.
func (s Step) word(id string, params Params) (worded v1.Step, complete bool) {
	text, used, textComplete := fill(s.EN, params, verbatim)
	command, quoted, commandComplete := fill(aimed(s.Command, s.Where, params), params, Quote)
	if used == nil {
		used = quoted
	}
	maps.Copy(used, quoted)
	worded = v1.Step{Message: v1.Message{Text: text, ID: id, Params: used}, Command: command, Where: s.Where, Destructive: s.Destructive, Alternative: s.Alternative}
	return worded, textComplete && commandComplete
}

// GenericCommand is the step's command with its placeholders in capitals, for reference pages.
func (s Step) GenericCommand() string { return Generic(aimed(s.Command, s.Where, nil)) }

// Message words any other built-in sentence in English.
func Message(id string, params Params) v1.Message {
	text, used, _ := fill(Builtin().Texts[id].EN, params, verbatim)
	return v1.Message{Text: text, ID: id, Params: used}
}

// CustomWords returns the templates of users' rules that a reader of these codes needs.
func (b *Book) CustomWords(codes ...v1.Code) map[string]v1.Translation {
	var words map[string]v1.Translation
	for _, code := range codes {
		rule := b.byCode[code]
		if rule == nil || !rule.Custom {
			continue
		}
		if words == nil {
			words = map[string]v1.Translation{}
		}
		rule.eachText(func(id string, text Text) { words[id] = v1.Translation(text) })
		for _, c := range rule.Cases {
			for _, name := range c.Remedy {
				for _, step := range []Step{b.Steps[name], b.StepFor(name, nil)} {
					if words[step.ID] = v1.Translation(step.Text); step.Command != "" {
						words[step.ID+commandSuffix] = v1.Translation{EN: step.Command}
					}
				}
			}
		}
	}
	return words
}

// Say words a built-in sentence in a language.
func (l Language) Say(id string, params Params) string { return l.SayWith(nil, id, params) }

// SayWith is Say for a sentence that may be one of a diagnosis's own words.
func (l Language) SayWith(words map[string]v1.Translation, id string, params Params) string {
	template, known := Builtin().Texts[id]
	if !known {
		template = Text(words[id])
	}
	text, _, _ := fill(template.In(l), params, verbatim)
	return text
}

// SummaryOf words a diagnosis's summary in a language.
func (l Language) SummaryOf(d *v1.Diagnosis) string {
	switch {
	case d.Lead() != nil:
		return l.SayWith(d.Words, d.Lead().SummaryID, d.Lead().Params)
	case d.Verdict.Wrong():
		return l.Say("summary.Suppressed", nil)
	case d.Verdict == v1.Unknown && len(d.Unexplained) > 0:
		return l.Say("summary.Unexplained", nil)
	}
	return l.Say("summary."+string(d.Verdict), nil)
}
