// Package redact makes text from clusters and logs safe to keep and to show. It runs where text
// enters the program, so no later layer has to remember to.
package redact

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Mask replaces each credential.
const Mask = "[redacted]"

// A rule masks what follows its first group. The hint, in lower case, spares most text the regexp.
type rule struct {
	hints   []string
	pattern *regexp.Regexp
	keep    string
}

const (
	quoted      = `\\"[^"]*\\"|"[^"]*"|'[^']*'`
	secretNames = `token|passw(?:or)?d|passphrase|secret(?:[-_]?(?:access[-_]?)?key)?|(?:api|access|private|ssh)[-_]?key(?:[-_]?id)?|key-data|credentials?`
)

var secretHints = []string{"token", "pass", "secret", "key", "credential"}

var rules = []rule{
	{[]string{"private key"}, regexp.MustCompile(`(?s)()-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*-----|$)`), ""},
	{[]string{"environment:"}, regexp.MustCompile(`((?:INFO|\[INFO\]):?\s+Environment: ).*`), ""},
	{[]string{"[applyinator]"}, regexp.MustCompile(`(\[Applyinator\] ).*`), ""},
	{[]string{":stdout]", ":stderr]"}, regexp.MustCompile(`(:std(?:out|err)\]: ).*`), ""},
	{[]string{"/v3/import/"}, regexp.MustCompile(`(/v3/import/)[^\s"'/]+?((?:_(?:c-[a-z0-9-]+|local))?\.yaml|[\s"']|$)`), "$2"},
	{[]string{"token starting with"}, regexp.MustCompile(`(?i)(token starting with\s+)[^\s"]+`), ""},
	{[]string{"://"}, regexp.MustCompile(`(://)(?:[^\s"/:]*:[^\s"]*|[^\s"/]*)(@)`), "$2"},
	{[]string{"@"}, regexp.MustCompile(`((?:^|[\s="'])[\w.-]+:)[^\s"'/@]+(@[\w.-]+:\d+)`), "$2"},
	{[]string{"bearer", "authorization"}, regexp.MustCompile(`(?i)(bearer\s+|authorization["']?[:=]\s*["'\[]?(?:(?:basic|bearer)\s+)?)[\w.~+/=:-]{6,}`), ""},
	{secretHints, regexp.MustCompile(`(?i)((?:^|\s)--?[\w-]*(?:` + secretNames + `)\s+)(?:` + quoted + `|\S+)`), ""},
	{secretHints, regexp.MustCompile(`(?i)((?:` + secretNames + `)(?:\\?["'])?(?:=|:\s*\\?["'\[]))(?:` + quoted + `|[^\s"'&,\]]+)`), ""},
	{[]string{"pass"}, regexp.MustCompile(`(?i)(pass(?:word|wd|phrase):\s*)[^\s"',]+`), ""},
	// After a bare colon, prose such as "token: error getting…" is commoner than a value.
	{secretHints, regexp.MustCompile(`(?i)((?:` + secretNames + `):\s*)(?:[\w+/=.:-]{14,}|[\w+/=.-]*\d[\w+/=.-]*)`), ""},
	{[]string{"eyj"}, regexp.MustCompile(`()eyJ[\w-]{8,}(?:\.[\w-]+){0,2}=*`), ""},
	{[]string{"k10"}, regexp.MustCompile(`()K10[0-9a-f]{20,}::\S+`), ""},
	{[]string{"akia", "asia"}, regexp.MustCompile(`()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`), ""},
}

// Rancher's tokens are 54 characters long. Checksums are longer, but hexadecimal and not secret.
var (
	longWord = regexp.MustCompile(`[A-Za-z0-9+]{50,}[A-Za-z0-9+/]*=*`)
	checksum = regexp.MustCompile(`^[0-9a-f]{64}$`)
	escapes  = regexp.MustCompile("\x1b(?:\\[[0-?]*[ -/]*[@-~]|\\][^\x07\x1b]*(?:\x07|\x1b\\\\)|[()][0-9A-B])")
)

// Text returns s as one printable line without credentials.
func Text(s string) string {
	s = Printable(s)
	lower := strings.ToLower(s)
	for _, r := range rules {
		for _, hint := range r.hints {
			if strings.Contains(lower, hint) {
				s = r.pattern.ReplaceAllString(s, "${1}"+placeholder+r.keep)
				break
			}
		}
	}
	if hasLongWord(s) {
		s = longWord.ReplaceAllStringFunc(s, func(word string) string {
			if checksum.MatchString(word) {
				return word
			}
			return placeholder
		})
	}
	return strings.ReplaceAll(s, placeholder, Mask)
}

// placeholder stands for Mask while the rules run. Printable has removed it from the input.
const placeholder = "\x00"

func hasLongWord(s string) bool {
	run := 0
	for i := range len(s) {
		if run++; s[i] == ' ' || s[i] == '-' || s[i] == '.' {
			run = 0
		}
		if run >= 50 {
			return true
		}
	}
	return false
}

// StripEscapes removes terminal colour, cursor and title sequences.
func StripEscapes(line []byte) []byte { return escapes.ReplaceAll(line, nil) }

// Printable returns s on one line, without anything that a terminal would act on or that
// reorders text.
func Printable(s string) string {
	if strings.IndexByte(s, 0x1b) >= 0 {
		s = escapes.ReplaceAllString(s, "")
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
