package report

import (
	"regexp"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/width"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

type punctuation struct{ colon, comma, enumeration, open, close string }

var punctuations = map[rulebook.Language]punctuation{
	rulebook.English: {": ", ", ", ", ", " (", ")"},
	rulebook.Chinese: {"：", "，", "、", "（", "）"},
}

func (p *Printer) labelled(label, text string) string {
	return label + punctuations[p.language].colon + text
}

func (p *Printer) list(items ...string) string {
	return strings.Join(items, punctuations[p.language].enumeration)
}

func (p *Printer) clauses(parts ...string) string {
	return strings.Join(lo.Compact(parts), punctuations[p.language].comma)
}

// aside puts notes in brackets, if there are any.
func (p *Printer) aside(notes ...string) string {
	if text, marks := p.clauses(notes...), punctuations[p.language]; text != "" {
		return marks.open + text + marks.close
	}
	return ""
}

var (
	colourCode = regexp.MustCompile("\x1b\\[[\\d;]*m")
	// A line breaks after a space or a Chinese character, and never before closing punctuation. So a URL stays whole.
	unbreakable = regexp.MustCompile(`[（“]*(?:\p{Han}|[^ \p{Han}，。：；、（）“”]+)?(?:[，。：；、）”]|\x1b\[0m)* *`)
)

// wrapped prints text after a first indent, and its further lines after another. Markdown wraps itself.
func (p *Printer) wrapped(first, further, text string) {
	line, used := first, columns(first)
	for i, word := range unbreakable.FindAllString(text, -1) {
		if !p.markdown && p.Width > 0 && i > 0 && used+columns(strings.TrimRight(word, " ")) > p.Width {
			p.line(strings.TrimRight(line, " "))
			line, used = further, columns(further)
		}
		line, used = line+word, used+columns(word)
	}
	p.line(strings.TrimRight(line, " "))
}

// columns is the width in a terminal, where Chinese characters take two.
func columns(text string) (total int) {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	for _, r := range text {
		if total++; width.LookupRune(r).Kind() == width.EastAsianWide || width.LookupRune(r).Kind() == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}
