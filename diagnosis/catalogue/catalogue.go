// Package catalogue is the one source of every code's severity, explanation and remedy, and of
// every other sentence in a diagnosis, in each language. The API, the CLI, the UI and the reference
// page in docs all draw on it.
package catalogue

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Language selects a translation.
type Language string

// The languages. The API speaks English.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Text is one template in every language.
type Text struct {
	EN string `json:"en"`
	ZH string `json:"zh"`
}

// In returns the template in one language.
func (t Text) In(language Language) string {
	if language == Chinese {
		return t.ZH
	}
	return t.EN
}

// Area groups codes.
type Area struct {
	Title Text    `json:"area"`
	Codes []Entry `json:"codes"`
}

// Entry describes a code.
type Entry struct {
	Code v1.Code `json:"code"`
	// Severity is the usual one; a rule lowers or raises it by what the fault gates.
	Severity    v1.Severity `json:"severity"`
	Title       Text        `json:"title"`
	Explanation Text        `json:"explanation"`
	// Summaries are alternatives: the first that applies is used.
	Summaries []Wording `json:"summaries"`
	// Remedy names steps in steps.yaml.
	Remedy []string `json:"remedy"`
}

// Wording is a text that applies if all its placeholders have values and its conditions hold.
type Wording struct {
	Text
	// When names a parameter that must be set, and Unless one that must not be.
	When   string `json:"when"`
	Unless string `json:"unless"`
}

// Step is the template of a remedy step.
type Step struct {
	Wording
	Where       v1.Place `json:"where"`
	Command     string   `json:"command"`
	Destructive bool     `json:"destructive"`
	// Each repeats the step for every item of the finding.
	Each bool `json:"each"`
}

//go:embed data/*.yaml
var files embed.FS

type contents struct {
	areas   []Area
	entries map[v1.Code]*Entry
	steps   map[string]Step
	texts   map[string]Text
}

var loaded = sync.OnceValue(func() *contents {
	c := &contents{entries: map[v1.Code]*Entry{}}
	mustParse("data/messages.yaml", &c.texts)
	mustParse("data/ui.yaml", &c.texts)
	mustParse("data/steps.yaml", &c.steps)
	for name, step := range c.steps {
		c.texts[stepID(name)] = step.Text
	}
	names, _ := fs.Glob(files, "data/codes-*.yaml") // the pattern is valid
	for _, name := range names {
		var area Area
		mustParse(name, &area)
		c.areas = append(c.areas, area)
		for i := range area.Codes {
			entry := &area.Codes[i]
			c.entries[entry.Code] = entry
			c.texts[string(entry.Code)+".title"], c.texts[string(entry.Code)+".explanation"] = entry.Title, entry.Explanation
			for n, summary := range entry.Summaries {
				c.texts[summaryID(entry.Code, n)] = summary.Text
			}
		}
	}
	return c
})

func mustParse(name string, into any) {
	data, err := files.ReadFile(name)
	if err == nil {
		err = yaml.UnmarshalStrict(data, into)
	}
	if err != nil {
		panic(fmt.Sprintf("embedded catalogue %s: %v", name, err))
	}
}

func stepID(name string) string            { return "step." + name }
func summaryID(code v1.Code, n int) string { return fmt.Sprintf("%s.summary.%d", code, n) }

// Areas returns all codes, grouped and in order.
func Areas() []Area { return loaded().areas }

// Texts returns every template by its id.
func Texts() map[string]Text { return loaded().texts }

// Lookup finds a code, in any letter case.
func Lookup(code string) (*Entry, bool) {
	for _, entry := range loaded().entries {
		if strings.EqualFold(string(entry.Code), code) {
			return entry, true
		}
	}
	return nil, false
}

// Steps returns the templates of an entry's remedy.
func (e *Entry) Steps() []Step {
	steps := make([]Step, len(e.Remedy))
	for i, name := range e.Remedy {
		steps[i] = loaded().steps[name]
	}
	return steps
}
