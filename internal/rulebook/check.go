package rulebook

import (
	"cmp"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/phrases"
)

var (
	codeForm    = regexp.MustCompile(`^[A-Z][A-Za-z0-9]{0,62}$`) // it becomes a label's value
	caseForm    = regexp.MustCompile(`^[a-z][A-Za-z0-9]{0,62}$`)
	severities  = []v1.Severity{v1.Error, v1.Warning, v1.Info}
	confidences = []v1.Confidence{v1.Certain, v1.Likely, v1.Possible}
	subjects    = []Subject{Platform, Cluster, Node}
	places      = []v1.Place{v1.PlaceLocal, v1.PlaceDownstream, v1.PlaceNode, v1.PlaceRancherHost, v1.PlaceRancherUI}
	keys        = []Key{KeyNextWord, KeyCluster, KeyStatus, KeyRelease, KeyStartingCluster, KeyStartedCluster}
)

// oneOf checks a value that may be left out.
func oneOf[T ~string](l *loader, at place, key string, value T, allowed []T) {
	l.require(value == "" || slices.Contains(allowed, value), at.at(key), "%s is %q, and must be one of %q", key, value, allowed)
}

// known checks names, and lists the valid ones for any that is not.
func (l *loader) known(at place, key, what string, valid func() []string, names ...string) {
	for i, name := range names {
		if name != "" && !slices.Contains(valid(), name) {
			choices := lo.Compact(slices.Sorted(maps.Keys(lo.Keyify(valid()))))
			l.require(false, at.at(key, i), "unknown %s %q; use one of: %s", what, name, strings.Join(choices, ", "))
		}
	}
}

func (l *loader) knownParameters(at place, key string, parameters map[string]bool, names ...string) {
	if slices.ContainsFunc(names, func(name string) bool { return !parameters[name] }) {
		l.known(at, key, "parameter", func() []string { return slices.Collect(maps.Keys(parameters)) }, names...)
	}
}

func (l *loader) knownSteps(at place, key string, names []string) {
	for i, name := range names {
		_, exists := l.Steps[name]
		l.require(exists, at.at(key, i), "unknown step %q", name)
	}
}

// translated lets one language stand for the other in a user's rule, and in no built-in one.
func (l *loader) translated(at place, written words) Text {
	text := Text(written)
	if l.custom {
		text = Text{EN: cmp.Or(text.EN, text.ZH), ZH: cmp.Or(text.ZH, text.EN)}
	}
	key := at.path[len(at.path)-1]
	l.require(text.EN != "", at, "%v is missing", key)
	l.require(text.EN == "" || text.ZH != "", at, "%v has no Chinese translation", key)
	l.require(text.ZH == "" || slices.Equal(Placeholders(text.EN), Placeholders(text.ZH)), at, "the translations have different placeholders")
	return text
}

// parametersOf adds a rule's own parameters to the known ones. Built-in rules share steps, and so
// share their parameters too.
func (l *loader) parametersOf(cases []writtenCase) map[string]bool {
	parameters := l.Parameters
	if l.custom {
		parameters = maps.Clone(parameters)
	}
	for _, written := range cases {
		for _, match := range written.Match {
			for name := range match.Set {
				parameters[name] = true
			}
			for _, expression := range append(List{match.Regex}, match.Extract...) {
				for _, group := range namedGroup.FindAllStringSubmatch(expression, -1) {
					parameters[group[1]] = true
				}
			}
		}
	}
	return parameters
}

var namedGroup = regexp.MustCompile(`\(\?P?<(\w+)>`)

func (l *loader) checkWording(at place, w Wording, parameters map[string]bool) {
	l.knownParameters(at, "text", parameters, Placeholders(w.EN)...)
	valid := map[string]func() []string{"source": l.sourceNames, "target": l.targetNames, "reason": l.reasonNames, "reasonKind": l.reasonNames}
	for i, list := range []string{w.When, w.Unless} {
		key := []string{"when", "unless"}[i]
		for _, c := range Conditions(list) {
			l.knownParameters(at, key, parameters, c.Name)
			if names := valid[c.Name]; names != nil {
				l.known(at, key, c.Name, names, c.Values...)
			}
		}
	}
}

func (l *loader) checkStep(at place, step Step, parameters map[string]bool) {
	l.require(l.custom || step.Where != "", at, "the step does not say where to carry it out")
	oneOf(l, at, "where", step.Where, places)
	l.knownParameters(at, "command", parameters, Placeholders(step.Command)...)
	l.known(at, "shows", "source", l.sourceNames, step.Shows)
	l.require(!quotesPlaceholder(step.Command), at.at("command"), "a placeholder stands inside quotes; its value is quoted already")
	l.require(!strings.Contains(strings.TrimSpace(step.Command), "\n"), at.at("command"), "a command must be one line")
}

func (l *loader) checkRule(at place, rule *Rule) {
	l.require(codeForm.MatchString(string(rule.Code)), at.at("code"), "code must be one CamelCase word, and is %q", rule.Code)
	l.require(rule.Severity != "", at, "severity is missing")
	l.require(l.custom || rule.Subject != "", at, "subject is missing")
	oneOf(l, at, "severity", rule.Severity, severities)
	oneOf(l, at, "subject", rule.Subject, subjects)
	l.known(at, "onNode", "stage", l.stageNames, rule.OnNode)
	l.known(at, "blocks", "stage", l.stageNames, rule.Blocks...)
	l.known(at, "endedBy", "signal", l.endingNames, rule.EndedBy...)
	l.knownCodes(at, "explains", rule.Explains)
	for i, cause := range rule.Usually {
		l.require(l.Explains(cause, rule.Code), at.at("usually", i), "%s does not explain %s", cause, rule.Code)
	}
	if cycle := l.route(rule.Code, rule.Code, map[v1.Code]bool{}); cycle != nil {
		l.require(false, at.at("explains"), "explains forms a cycle: %s → %s", rule.Code, strings.Join(cycle, " → "))
	}
}

func (l *loader) checkCase(at place, c *Case) {
	l.require(caseForm.MatchString(c.ID), at.at("id"), "a case's id must be one camelCase word, and is %q", c.ID)
	l.require(len(c.Remedy) > 0, at, "remedy is missing")
	l.require(!l.custom || len(c.Match) > 0, at, "match is missing, so the rule could never fire")
	l.require(l.custom || len(c.Summaries) > 0, at, "summary is missing")
	l.knownSteps(at, "remedy", c.Remedy)
	for i := 1; i < len(c.Remedy) && !l.custom; i++ {
		wide, next := c.Remedy[i-1], c.Remedy[i]
		l.require(!l.Steps[wide].AllClusters || l.Steps[next].AllClusters, at.at("remedy", i), "%s changes all clusters, so it must come after %s", wide, next)
	}
	for i, match := range c.Match {
		at := at.at("match", i)
		l.checkPattern(at, match.Pattern)
		oneOf(l, at, "confidence", match.Confidence, confidences)
		oneOf(l, at, "repeatedly", match.Repeatedly, confidences)
		oneOf(l, at, "severity", match.Severity, severities)
		oneOf(l, at, "subject", match.Subject, subjects)
		l.known(at, "endedBy", "signal", l.endingNames, match.EndedBy...)
		l.knownCodes(at, "candidates", match.Candidates)
		l.checkExpressions(at.at("extract"), match.Extract...)
	}
}

func (l *loader) knownCodes(at place, key string, codes []v1.Code) {
	for i, code := range codes {
		l.require(l.byCode[code] != nil, at.at(key, i), "unknown code %q", code)
	}
}

// route returns the codes on a way along the edges, or nil if there is none.
func (l *loader) route(from, to v1.Code, visited map[v1.Code]bool) []string {
	if visited[from] || l.byCode[from] == nil {
		return nil
	}
	visited[from] = true
	for _, next := range l.byCode[from].Explains {
		if next == to {
			return []string{string(to)}
		}
		if rest := l.route(next, to, visited); rest != nil {
			return append([]string{string(next)}, rest...)
		}
	}
	return nil
}

func (l *loader) checkPattern(at place, p Pattern) {
	selects := len(p.Contains)+len(p.Regex)+len(p.Signal)+len(p.Reason)+len(p.Status) > 0 || p.Level != "" && p.Level != NoLevel
	l.require(selects, at, "this would match every line; give it contains or regex")
	for _, phrase := range slices.Concat(p.Contains, p.With, p.Without) {
		l.require(len(phrase) >= phrases.Shortest, at, "the phrase %q is shorter than %d bytes", phrase, phrases.Shortest)
	}
	l.checkExpressions(at.at("regex"), p.Regex)
	l.known(at, "source", "source", l.sourceNames, p.Source...)
	l.known(at, "signal", "signal", l.signalNames, p.Signal...)
	l.known(at, "target", "target", l.targetNames, p.Target...)
	l.known(at, "reason", "reason", l.reasonNames, p.Reason...)
	l.known(at, "address", "address", func() []string { return AddressKinds }, p.Address...)
	for _, status := range p.Status {
		l.require(status >= http.StatusMultipleChoices && http.StatusText(status) != "", at.at("status"), "%d is no standard status of 300 or more; use contains", status)
	}
	oneOf(l, at, "level", p.Level, []string{"error", "fatal", NoLevel})
}

func (l *loader) checkExpressions(at place, expressions ...string) {
	for _, expression := range expressions {
		compiled, err := regexp.Compile(expression)
		l.require(err == nil, at, "%v", err)
		l.require(err != nil || expression == "" || !compiled.MatchString(""), at, "the expression matches every line")
	}
}

func (l *loader) checkSource(at place, source Source) {
	oneOf(l, at, "subject", source.Subject, subjects)
	l.checkExpressions(at.at("pods"), source.Pods)
	l.known(at, "reaches", "target", l.targetNames, source.Reaches...)
	l.knownSteps(at, "next", source.Next)
	if len(source.Contains) > 0 {
		l.checkPattern(at, Pattern{Contains: source.Contains})
	}
}

func (l *loader) checkSignal(at place, signal Signal) {
	l.checkPattern(at, signal.Pattern)
	oneOf(l, at, "key", signal.Key, keys)
	l.known(at, "from", "source", l.sourceNames, signal.From, signal.Usually)
	l.known(at, "dials", "target", l.targetNames, signal.Dials)
	l.known(at, "endedBy", "signal", l.endingNames, signal.EndedBy...)
}
