package rulebook

import (
	"cmp"
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Want is the template of evidence that would decide.
type Want struct {
	// Source is whose output it is. It is wanted by a finding with a step that shows that source.
	Source string `yaml:"source"`
	// For are the codes that want it besides, as a finding or as a candidate. With Symptoms, every symptom does.
	For      []v1.Code `yaml:"for"`
	Symptoms bool      `yaml:"symptoms"`
	// Step names the step by which a person gets it. The want applies where that does.
	Step  string `yaml:"step"`
	Fetch *Fetch `yaml:"fetch"`
}

// Fetch is the template of a v1.Fetch.
type Fetch struct {
	Resource    string `yaml:"resource"`
	Namespace   string `yaml:"namespace"`
	Selector    string `yaml:"selector"`
	Pod         string `yaml:"pod"`
	PodContains List   `yaml:"podContains"`
	Container   string `yaml:"container"`
	Previous    bool   `yaml:"previous"`
	Mentions    List   `yaml:"mentions"`
}

// WordWant words a want in English, and reports whether it applies.
func (b *Book) WordWant(want Want, params Params) (worded v1.Want, applies bool) {
	worded.Source = want.Source
	if worded.Step, applies = b.Steps[want.Step].Word(params); want.Fetch == nil {
		return worded, applies
	}
	one := func(template string) string {
		text, _, complete := fill(template, params, verbatim)
		applies = applies && complete
		return text
	}
	// A list needs only one of its items.
	some := func(templates List) (texts []string) {
		for _, template := range templates {
			if text, _, complete := fill(template, params, verbatim); complete && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
		applies = applies && (len(templates) == 0 || len(texts) > 0)
		return texts
	}
	f := want.Fetch
	worded.Fetch = &v1.Fetch{
		Resource: cmp.Or(f.Resource, v1.FetchLogs), Namespace: one(f.Namespace), Selector: one(f.Selector), Pod: one(f.Pod),
		PodContains: some(f.PodContains), Container: f.Container, Previous: f.Previous, Mentions: some(f.Mentions),
	}
	return worded, applies
}

func (l *loader) loadWant(at place, want Want) {
	l.Wants = append(l.Wants, want)
	l.later(func() {
		l.require(want.Source != "", at, "source is missing")
		l.known(at, "source", "source", l.sourceNames, want.Source)
		l.knownCodes(at, "for", want.For)
		l.knownSteps(at, "step", []string{want.Step})
		if f := want.Fetch; f != nil {
			where := l.Steps[want.Step].Where
			l.require(where == v1.PlaceLocal || where == v1.PlaceDownstream, at.at("fetch"), "only what is in a cluster can be fetched")
			oneOf(l, at.at("fetch"), "resource", f.Resource, []string{v1.FetchLogs, v1.FetchPods, v1.FetchEvents})
			for _, template := range slices.Concat(List{f.Namespace, f.Selector, f.Pod}, f.PodContains, f.Mentions) {
				l.knownParameters(at, "fetch", l.Parameters, Placeholders(template)...)
			}
		}
	})
}
