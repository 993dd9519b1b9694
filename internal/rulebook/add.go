package rulebook

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rancher/rancher-diagnostics/internal/rulebook/order"
)

type writtenCase struct {
	at place
	caseFile
}

// addRule puts a rule into the last area, with the cases that have files of their own.
func (l *loader) addRule(at place, file ruleFile, folder string, cases ...writtenCase) {
	if _, taken := l.Lookup(string(file.Code)); taken {
		l.require(false, at.at("code"), "the code %s is taken; to add a cause of it, use a new code with explains: [%[1]s]", file.Code)
		return
	}
	if l.custom {
		file.Explanation = cmp.Or(file.Explanation, file.Title)
	}
	rule := &Rule{Code: file.Code, Severity: file.Severity, Traits: file.Traits, Folder: folder, Custom: l.custom}
	rule.Title = l.addText(at.at("title"), string(file.Code)+".title", file.Title)
	rule.Explanation = l.addText(at.at("explanation"), string(file.Code)+".explanation", file.Explanation)
	rule.Blocks = l.stagesOf(file.Blocks)

	for i, written := range file.Cases {
		cases = append(cases, writtenCase{at.at("cases", i), written})
	}
	if len(cases) == 0 || len(file.Match)+len(file.Remedy) > 0 {
		cases = append(cases, writtenCase{at, caseFile{ID: General, caseKeys: file.caseKeys}})
	}
	slices.SortStableFunc(cases, func(a, b writtenCase) int { return order.TrueFirst(a.ID != General, b.ID != General) })
	parameters := l.parametersOf(cases)
	for _, written := range cases {
		l.addCase(rule, written, parameters)
	}

	area := &l.Areas[len(l.Areas)-1]
	area.Codes, l.Rules, l.byCode[rule.Code] = append(area.Codes, rule.Code), append(l.Rules, rule), rule
	l.later(func() { l.checkRule(at, rule) })
}

func (l *loader) addCase(rule *Rule, written writtenCase, parameters map[string]bool) {
	at, c := written.at, &Case{ID: written.ID, Match: written.Match, IsCause: written.IsCause}
	l.require(!slices.ContainsFunc(rule.Cases, func(other *Case) bool { return other.ID == c.ID }), at.at("id"), "the case %s is defined twice", c.ID)
	prefix := string(rule.Code)
	if c.ID != General {
		prefix += "." + c.ID
	}
	summaries := written.Summaries
	if written.Summary != (words{}) {
		summaries = append(summaries, wordingFile{Text: written.Summary})
	}
	number := 0
	for i, summary := range summaries {
		if summary.ID == "" {
			summary.ID = fmt.Sprint(number)
			number++
		}
		c.Summaries = append(c.Summaries, l.addWording(at.at("summaries", i), prefix+".summary."+summary.ID, summary, parameters))
	}
	for i, step := range written.Remedy {
		if l.custom && !step.reference {
			step.ID = fmt.Sprintf("%s.%d", prefix, i)
		}
		if !step.reference {
			l.addStep(at.at("remedy", i), step, parameters)
		}
		c.Remedy = append(c.Remedy, step.ID)
	}
	for _, example := range written.Fires {
		l.require(example.Value != "", at.at("fires"), "an example is a string; write one of several lines after |")
		c.Fires = append(c.Fires, Example{File: at.file, Line: example.Line, Text: example.Value})
	}
	rule.Cases = append(rule.Cases, c)
	l.later(func() { l.checkCase(at, c) })
}

// stagesOf spells out the groups among stages. A user's rule that names none may block any.
func (l *loader) stagesOf(names List) (stages List) {
	if l.custom && names == nil {
		return List{AnyStage}
	}
	for _, name := range names {
		if group, isGroup := l.StageGroups[name]; isGroup {
			stages = append(stages, group...)
		} else {
			stages = append(stages, name)
		}
	}
	return stages
}

func (l *loader) addStep(at place, file stepFile, parameters map[string]bool) {
	l.require(file.ID != "", at, "a step needs an id")
	step := Step{Wording: l.addWording(at, stepPrefix+file.ID, file.wordingFile, parameters), StepTraits: file.StepTraits}
	if warning := l.Texts["label.allClusters"]; step.AllClusters {
		step.Text = Text{EN: warning.EN + " " + step.EN, ZH: warning.ZH + step.ZH}
		l.Texts[step.ID] = step.Text
	}
	if file.Since+file.Before != "" {
		l.addHedged(at, file, &step)
	}
	l.Steps[file.ID] = step
	l.later(func() { l.checkStep(at, step, parameters) })
}

func (l *loader) addWording(at place, id string, file wordingFile, parameters map[string]bool) Wording {
	wording := Wording{ID: id, Text: l.addText(at.at("text"), id, file.Text), When: file.When, Unless: file.Unless}
	l.later(func() { l.checkWording(at, wording, parameters) })
	return wording
}

func (l *loader) addText(at place, id string, written words) Text {
	_, taken := l.Texts[id]
	l.require(!taken, at, "%s is defined twice", id)
	l.Texts[id] = l.translated(at, written)
	return l.Texts[id]
}
