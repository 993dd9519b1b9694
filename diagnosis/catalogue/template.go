package catalogue

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/rancher/rancher-diagnostics/redact"
)

// Params are the values of a template's placeholders. An empty value counts as not set.
//
// A placeholder is {{name}}, or {{name|fallback}} if the template applies without it too. In a
// command each value is quoted for the shell, so a placeholder must never stand inside quotes.
type Params map[string]string

const maxValue = 2000

var placeholder = regexp.MustCompile(`\{\{(\w+)(?:\|([^}]*))?\}\}`)

// fill returns the text, the parameters that it used, and whether all that it needs were set.
func fill(template string, params Params, quote func(string) string) (text string, used Params, complete bool) {
	if !strings.Contains(template, "{{") {
		return template, nil, true
	}
	complete = true
	text = placeholder.ReplaceAllStringFunc(template, func(match string) string {
		name, fallback, _ := strings.Cut(match[2:len(match)-2], "|")
		// Most values were cleaned on their way in; an image name from a file, say, was not.
		value := redact.Shorten(redact.Printable(params[name]), maxValue)
		if value == "" {
			complete = complete && fallback != ""
			return cmp.Or(fallback, strings.ToUpper(name))
		}
		if used == nil {
			used = Params{}
		}
		used[name] = value
		return quote(value)
	})
	return text, used, complete
}

func verbatim(value string) string { return value }

var shellSafe = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Quote makes a value one harmless word of a POSIX shell command.
func Quote(value string) string {
	// No name starts with a dash, and kubectl would take such a value for a flag, quoted or not.
	value = strings.TrimLeft(value, "-")
	if shellSafe.MatchString(value) {
		return value
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}

// Generic returns a template with its placeholders in capitals, for reference pages.
func Generic(template string) string {
	text, _, _ := fill(template, nil, verbatim)
	return text
}

func (w Wording) allowed(params Params) bool {
	return (w.When == "" || params[w.When] != "") && params[w.Unless] == ""
}
