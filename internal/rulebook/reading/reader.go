package reading

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/phrases"
)

// Reader is a Book made ready for reading. It is safe for concurrent use.
type Reader struct {
	*rulebook.Book
	// all has every phrase of the book, and gate those without which a calm line means nothing.
	all, gate *phrases.Set
	// ungated says that some pattern has no phrase to look for.
	ungated        bool
	spellings      []string
	gatingPhrases  []string
	ids            map[string]int
	answer         lazyRegex
	pods           []lazyRegex
	extractors     map[*rulebook.Match][]lazyRegex
	sources        table[*rulebook.Source]
	signals        table[*rulebook.Signal]
	targets        table[*rulebook.Target]
	reasons        table[*rulebook.Reason]
	facts          table[*rulebook.Fact]
	interpretation table[meaning]

	beforePlannedCluster, beforeAddress []int
}

var readers sync.Map

// For returns the reader of a book; nil stands for the built-in one.
func For(book *rulebook.Book) *Reader {
	book = book.OrBuiltin()
	build, known := readers.Load(book)
	if !known {
		build, _ = readers.LoadOrStore(book, sync.OnceValue(func() *Reader { return newReader(book) }))
	}
	return build.(func() *Reader)()
}

func newReader(book *rulebook.Book) *Reader {
	r := &Reader{Book: book, ids: map[string]int{}, extractors: map[*rulebook.Match][]lazyRegex{}}
	for i := range book.Sources {
		source := &book.Sources[i]
		r.pods = append(r.pods, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b(?:` + source.Pods + `)`) }))
		if len(source.Contains) > 0 {
			r.sources.add(r.compile(&rulebook.Pattern{Contains: source.Contains}, gatesIfQuick), source)
		}
	}
	for i := range book.Signals {
		r.signals.add(r.compile(&book.Signals[i].Pattern, gates), &book.Signals[i])
	}
	for i := range book.Targets {
		r.targets.add(r.compile(&book.Targets[i].Pattern, neverGates), &book.Targets[i])
	}
	for i := range book.Reasons {
		r.reasons.add(r.compile(&book.Reasons[i].Pattern, gatesIfQuick), &book.Reasons[i])
	}
	for i := range book.Facts {
		r.facts.add(r.compile(&book.Facts[i].Pattern, gatesIfQuick), &book.Facts[i])
	}
	for _, harmless := range book.Harmless {
		for i := range harmless.Match {
			r.interpretation.add(r.compile(&harmless.Match[i], gates), meaning{harmless: harmless.ID, always: harmless.Always})
		}
	}
	for _, rule := range book.Rules {
		for _, c := range rule.Cases {
			for i := range c.Match {
				r.addMatch(meaning{rule: rule, ofCase: c.ID, match: &c.Match[i]})
			}
		}
	}
	r.answer = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[ >]*(?:` + strings.Join(book.Answers, "|") + `)`) })
	r.beforePlannedCluster, r.beforeAddress = r.intern([]string{"rkecluster "}), r.intern(addressLeads)
	r.all, r.gate = phrases.New(r.spellings), phrases.New(r.gatingPhrases)
	return r
}

func (r *Reader) addMatch(m meaning) {
	pattern := r.compile(&m.match.Pattern, gates)
	r.interpretation.add(pattern, m)
	if pattern.regex != nil {
		r.extractors[m.match] = append(r.extractors[m.match], pattern.regex)
	}
	for _, expression := range m.match.Extract {
		r.extractors[m.match] = append(r.extractors[m.match], anyCase(expression))
	}
}

// Phrases lists the wordings that are looked for in every line.
func (r *Reader) Phrases() []string {
	return slices.Compact(slices.Sorted(slices.Values(r.gatingPhrases)))
}

// Notable reports, quickly, whether a line that raises no alarm may mean something all the same.
func (r *Reader) Notable(line []byte) bool {
	var hits [8]phrases.Hit
	return r.ungated || len(r.gate.Find(line, hits[:0])) > 0
}

// IsAnswer is true for output that people are asked for, and that may well show no fault.
func (r *Reader) IsAnswer(line []byte) bool {
	return r.answer().Match(bytes.Join(bytes.Fields(line[:min(len(line), 300)]), []byte(" ")))
}

// Spans reports whether some phrase reaches across a position of a text.
func (r *Reader) Spans(text []byte, at int) bool {
	return slices.ContainsFunc(r.all.Find(text, nil), func(hit phrases.Hit) bool {
		phrase := r.spellings[hit.Phrase]
		return len(phrase) >= phrases.Quick && hit.Start < at && at < hit.Start+len(phrase)
	})
}

// Message reads what an object says, on behalf of a source.
func (r *Reader) Message(text, source string) Reading {
	return r.Read([]byte(text), Context{Source: source, Level: logline.Error})
}

// Read finds the parts of one message, and its meaning.
func (r *Reader) Read(raw []byte, context Context) Reading {
	m := messages.Get().(*message)
	defer messages.Put(m)
	m.Reading, m.text, m.spellings = Reading{Parts: Parts{Level: context.Level}}, plain(m.text, raw), r.spellings
	m.hits = r.all.Find(m.text, m.hits[:0])

	if source, _, found := r.sources.first(m); found {
		m.Source, m.Identifies = source.Name, context.Source == ""
	}
	m.Source = cmp.Or(context.Source, m.Source, context.Around)
	if reason, phrase, found := r.reasons.first(m); found {
		m.Reason, m.ReasonKind, m.ReasonPhrase = reason.Name, reason.Kind, phrase.text
	}
	if m.Panics = m.Reason == panicReason; m.Panics {
		m.Level = logline.Fatal
		r.readThroughPanic(m)
	}
	if m.Status = statusIn(m.text); m.Reason == "" && m.Status != 0 {
		m.Reason, m.ReasonKind = rulebook.StatusReason, "http"
	}
	if signal, phrase, found := r.signals.first(m); found && m.Source != Bystander {
		m.Signal, m.Phrase, m.NextWord = signal, phrase.text, nextWord(m.text[phrase.end:])
		if signal.From != "" && context.Source == "" {
			m.Source, m.Identifies = signal.From, true
		}
		m.Source = cmp.Or(m.Source, signal.Usually)
	}
	m.Cluster = r.clusterOf(m)
	_, addressed := m.longest(r.beforeAddress)
	if m.Target = r.targetOf(m, context.Server, addressed); addressed {
		m.Address = addressIn(m.text).kinds()
	}
	r.interpret(m)
	for _, row := range r.facts.rows(m) {
		if _, fits := r.facts.patterns[row].fits(m); fits {
			values := rulebook.Merged(r.facts.meanings[row].Set)
			extract(r.facts.patterns[row].regex, m.text, values)
			m.Facts = append(m.Facts, Fact{Values: values, WholeInput: r.facts.meanings[row].WholeInput})
		}
	}
	return m.Reading
}

// extract adds the named groups of an expression, where it fits.
func extract(expression lazyRegex, text []byte, values rulebook.Params) {
	if expression == nil {
		return
	}
	for i, group := range expression().FindSubmatch(text) {
		if name := expression().SubexpNames()[i]; name != "" && len(group) > 0 {
			values[name] = string(group)
		}
	}
}

// The names of the vocabulary that the reader itself gives.
const (
	panicReason      = "panic"
	proxyTarget      = "proxy"
	supervisorTarget = "supervisor"
)

// RancherTarget is Rancher, at its server URL.
const RancherTarget = "Rancher"

// Bystander is any program that has no part in registration.
const Bystander = "bystander"

// readThroughPanic takes the reason for which a program gave up, where its panic names one.
func (r *Reader) readThroughPanic(m *message) {
	for _, row := range r.reasons.rows(m) {
		reason := r.reasons.meanings[row]
		if phrase, fits := r.reasons.patterns[row].fits(m); fits && reason.Name != panicReason {
			m.Reason, m.ReasonKind, m.ReasonPhrase = reason.Name, reason.Kind, phrase.text
			return
		}
	}
}

func (r *Reader) targetOf(m *message, server string, addressed bool) string {
	if addressed && dialsAnotherHost(m.text) {
		return proxyTarget
	}
	if target, _, found := r.targets.first(m); found {
		return target.Name
	}
	if m.Signal != nil && m.Signal.Dials != "" {
		return m.Signal.Dials
	}
	if server != "" && strings.EqualFold(urlHost(m.text), server) {
		return RancherTarget
	}
	return ""
}

// Values returns the parameters that a message gives its rule's words. Pass it masked text.
func (r *Reader) Values(reading *Reading, text string) rulebook.Params {
	values := reading.params()
	if reading.Match == nil {
		return values
	}
	unescaped := plain(nil, []byte(text))
	values["error"] = innermost(unescaped)
	addressIn(unescaped).fill(values)
	// On loopback it is the node's own load balancer, which names no server.
	if reading.Target == supervisorTarget && reading.Address&addressKinds("loopback") == 0 {
		values[supervisorTarget] = values["dialled"]
	}
	for _, expression := range r.extractors[reading.Match] {
		extract(expression, unescaped, values)
	}
	return rulebook.Merged(values, reading.Match.Set)
}
