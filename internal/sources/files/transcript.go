package files

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Breadth says how much a Transcript gives of the programs that are not known to take part in registration.
type Breadth int

// The breadths, narrowest first.
const (
	// Cited adds, of a program that the answer cites, the lines that rules read.
	Cited Breadth = iota
	// Noticed adds those of every program in which something was noticed.
	Noticed
	// Whole adds all lines of a program in which a rule recognised something.
	Whole
)

// shortPaste is the length up to which a cited text is kept whole: its lines may be wrapped, or explain each other.
const shortPaste = 50

// Transcript is the text of one file's logs.
type Transcript struct {
	Name string
	// Total counts the lines that the file had, apart from objects and tables.
	Total int

	lines    []recorded
	programs map[writer]*program
	// noticed are the numbers of the lines that the snapshot quotes.
	noticed map[int]bool
	rules   *reading.Reader
	secrets *redact.Secrets
}

type program struct {
	lines                          int
	takesPart, noticed, recognised bool
}

func (f *textFile) transcript() *Transcript {
	r := &f.recording
	t := &Transcript{
		Name: f.name, Total: r.count, lines: slices.Concat(r.head, r.middle.lines(), r.tail),
		programs: map[writer]*program{}, noticed: map[int]bool{}, rules: reading.For(f.Rules), secrets: &f.Secrets,
	}
	sightings := map[int][]*evidence.Sighting{}
	for log := range r.logs {
		for _, sighting := range log.Sightings {
			sightings[sighting.Line], t.noticed[sighting.Line] = append(sightings[sighting.Line], sighting), true
		}
	}
	for i, line := range t.lines {
		p := t.programs[line.writer]
		if p == nil {
			p = &program{takesPart: f.bundle.chosen || t.rules.SourceOfUnit(line.unit) != "" || line.unit == "" && r.named[line.stream]}
			t.programs[line.writer] = p
		}
		p.lines++
		for _, sighting := range sightings[line.number] {
			if r.logs[sighting.Log] == line.stream {
				p.noticed, p.recognised = true, p.recognised || sighting.Signal != evidence.Unexplained
				p.takesPart = p.takesPart || showsPartInRegistration(sighting)
			}
		}
		t.lines[i].text = withoutDockerJSON(line.text)
	}
	return t
}

// transcriptOf keeps the message of one of Rancher's objects.
func (r *Reader) transcriptOf(s stray) *Transcript {
	return &Transcript{Name: s.file, Total: 1, lines: []recorded{{text: s.text}}, programs: map[writer]*program{{}: {takesPart: true}}, secrets: &r.Secrets}
}

// showsPartInRegistration does not go by the format of Rancher's log alone, which many programs share.
func showsPartInRegistration(s *evidence.Sighting) bool {
	if s.Source == evidence.SourceServer {
		return s.Signal != evidence.Unexplained && !s.Reading.Guess
	}
	return s.Source != evidence.SourceUnknown && s.Source != evidence.SourceTerminal && s.Source != reading.Bystander
}

// Lines returns, without credentials, the lines of the programs that take part in registration, and
// as much of the others as breadth allows. cited are the numbers of the lines that an answer quotes.
func (t *Transcript) Lines(breadth Breadth, cited []int) []string {
	lines := t.Unmasked(breadth, cited)
	for i, line := range lines {
		lines[i] = t.secrets.Mask(line)
	}
	return redact.Lines(lines)
}

// Unmasked is Lines with their credentials, for a caller that only learns from them.
func (t *Transcript) Unmasked(breadth Breadth, cited []int) (lines []string) {
	isCited := map[writer]bool{}
	for _, line := range t.lines {
		isCited[line.writer] = isCited[line.writer] || slices.Contains(cited, line.number)
	}
	var sampled sample
	kept := map[int]bool{}
	for _, line := range t.lines {
		switch p := t.programs[line.writer]; {
		case line.command:
		case p.takesPart:
			kept[line.order] = line.unit != "systemd" || t.noticed[line.number] || nodeUnit.MatchString(line.text)
		case breadth >= Whole && p.recognised, isCited[line.writer] && p.lines <= shortPaste:
			kept[line.order] = true
		case breadth < Noticed && !isCited[line.writer], !p.noticed:
		case t.rules.Notable([]byte(line.text)):
			sampled.add(t.rules, line)
			fallthrough
		default:
			kept[line.order] = t.noticed[line.number]
		}
	}
	for _, line := range sampled.lines() {
		kept[line.order] = true
	}
	// A command goes with what it printed, and keeps that apart from the output before it.
	var command []string
	for _, line := range t.lines {
		switch {
		case line.command && t.noticed[line.number]:
			lines, command = append(lines, line.text), nil
		case line.command:
			command = []string{line.text}
		case kept[line.order]:
			lines, command = append(append(lines, command...), line.text), nil
		}
	}
	return lines
}

// withoutDockerJSON keeps masking from cutting off the time, which Docker writes after the line.
func withoutDockerJSON(line string) string {
	if !strings.HasPrefix(line, `{"log":`) {
		return line
	}
	return strings.TrimSpace(gjson.Get(line, "time").Str + " " + gjson.Get(line, "log").Str)
}
