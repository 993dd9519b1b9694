// Package redact makes text from clusters and logs safe to keep and to show. It runs where text
// enters the program, so no later layer has to remember to.
package redact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Mask replaces each credential.
const Mask = "[redacted]"

// placeholder stands for Mask while the rules run. Printable has removed it from the input.
const placeholder = "\x00"

// A rule masks one form of credential. Its hints, in lower case, spare most text the work.
type rule struct {
	hints []string
	mask  func(string) string
}

// A pattern is compiled at its first use, since most runs need few of them.
type pattern func() *regexp.Regexp

func lazily(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// between masks what a pattern matches, but for its first and its second group.
func between(expression string) func(string) string {
	compiled := lazily(expression)
	return func(s string) string { return compiled().ReplaceAllString(s, "${1}"+placeholder+"${2}") }
}

var rules = []rule{
	{[]string{"private key"}, between(`()-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----.*?(?:-----END [A-Z ]*-----|$)`)},
	{[]string{"environment:"}, maskEnvironment},
	{[]string{"sudo ", "env ", "export ", "| ", " -e "}, maskCommandVariables},
	{[]string{"[applyinator]", ":stdout]", ":stderr]"}, maskPlan},
	{[]string{"last-applied"}, between(`(last-applied-configuration\\*"?:\s*\\*["']?)\{.*`)},
	{[]string{"data"}, between(`(\b(?:data|stringData)\\*"*:\s*(?:\{|map\[))[^}\]]+`)},
	{[]string{"/v3/import/"}, between(`(/v3/import/)[^\s"'/]+?((?:_(?:c-[a-z0-9-]+|local))?\.yaml|[\s"']|$)`)},
	{[]string{"token starting with"}, between(`(?i)(token starting with\s+)[^\s"]+`)},
	{[]string{"@"}, maskUserInfo},
	{[]string{" -u", "-user", "-login", "-account"}, between(`(\s(?:-[uU]\s*|--(?:[a-z]+-)?(?:user|login|account)[\s=]+)\\*["']?[^\s:"'%]*[:%])[^\s"']+`)},
	{[]string{" -p", " -t ", " -a ", " -w ", " -k "}, maskShortFlags},
	{[]string{"echo ", "printf "}, between(`(\b(?:echo|printf)(?: -\w+| \\*["']?%s\S*)* +)[^|;]*[^|; ]( *\|[^|;]*?` + readsSecret + `)`)},
	{[]string{"<<<"}, between(`(` + readsSecret + `[^|;]*<<< *)` + argument)},
	{[]string{"htpasswd "}, between(`(\bhtpasswd(?: +-\w+(?: +\d+)?)*? +-\w*b\w* +(?:[^\s|;>&]+ +)+)` + `(?:\\*"[^"]*"|'[^']*'|[^\s"|;>&]+)`)},
	{[]string{"openssl passwd", "net user ", "mc alias set", "mc config host add"}, between(`(\b(?:openssl passwd(?: +-salt +\S+| +-\w+)*|net user +\S+|mc (?:alias set|config host add)(?: +\S+){3}) +)(?:\\*"[^"]*"|'[^']*'|[^\s"/*|-][^\s"]*)`)},
	{[]string{"identified "}, between(`(?i)(\bidentified (?:with \w+ )?by )\\*["'][^"']*["']`)},
	{[]string{""}, maskNamed},
	{[]string{"token-", "kubeconfig-"}, between(`(\b(?:token|kubeconfig)-[a-z0-9-]+:)[a-z0-9]{16,}`)},
	{[]string{"$"}, between(`()\$(?:2[aby]|apr1|[156y])\$[\w./$=]{16,}`)},
	{[]string{"hooks.slack.com/"}, between(`(hooks\.slack\.com/\w+/)[\w/]+`)},
	{[]string{"bearer ", "basic "}, between(`(\b(?:[Bb]earer|Basic)\s+)[\w.~+/=:-]+[A-Z0-9][\w.~+/=:-]{3,}`)},
	{[]string{"eyj"}, between(`()eyJ[\w-]{8,}(?:\.[\w-]+){0,2}=*`)},
	{[]string{"k10"}, between(`()K10[0-9a-f]{20,}::[^\s"]+`)},
	{[]string{"akia", "asia"}, between(`()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`)},
	{[]string{"ltai", "akid"}, between(`()\b(?:LTAI|AKID)[A-Za-z0-9]{12,}`)},
	{
		[]string{"ghp_", "gho_", "ghs_", "_pat_", "glpat-", "xox", "hvs.", "aiza", "ya29.", "tskey-", "dop_v1_"},
		between(`()\b(?:gh[pos]_|(?:github|dckr)_pat_|glpat-|xox[abp]-|hvs\.|AIza|ya29\.|tskey-|dop_v1_)[\w-]{16,}`),
	},
}

var escapes = lazily("\x1b(?:\\[[0-?]*[ -/]*[@-~]|\\][^\x07\x1b]*(?:\x07|\x1b\\\\)|[()][0-9A-B])")

// Text returns s as one printable line without credentials.
func Text(s string) string {
	s = strings.ReplaceAll(Printable(s), Mask, placeholder)
	lower := strings.ToLower(s)
	for _, r := range rules {
		if containsAny(lower, r.hints...) {
			s = r.mask(s)
		}
	}
	return strings.ReplaceAll(maskBootstrapTokens(maskRandomWords(s)), placeholder, Mask)
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// StripEscapes removes terminal colour, cursor and title sequences.
func StripEscapes(line []byte) []byte { return escapes().ReplaceAll(line, nil) }

// Printable returns s on one line, without anything that a terminal would act on or that
// reorders text.
func Printable(s string) string {
	if strings.IndexByte(s, 0x1b) >= 0 {
		s = escapes().ReplaceAllString(s, "")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, s)
}

// Shorten cuts the middle out of s so that it fits in limit bytes: errors name their subject
// first and their reason last.
func Shorten(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	const gap = " … "
	head := (limit - len(gap)) / 2
	tail := len(s) - head
	for head > 0 && !utf8.RuneStart(s[head]) {
		head--
	}
	for tail < len(s) && !utf8.RuneStart(s[tail]) {
		tail++
	}
	return s[:head] + gap + s[tail:]
}

// Message prepares free text, such as a condition's message, for the cache.
func Message(s string) string {
	if s == "" {
		return ""
	}
	return Shorten(strings.TrimSpace(Text(s)), 800)
}
