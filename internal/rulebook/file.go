package rulebook

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// words is a Text as it is written: {en, zh}, or one string for every language.
type words Text

func (w *words) UnmarshalYAML(unmarshal func(any) error) error {
	if unmarshal(&w.EN) == nil {
		return nil
	}
	return unmarshal((*Text)(w))
}

// ruleFile may have the keys of its general case at its top.
type ruleFile struct {
	Code        v1.Code     `yaml:"code"`
	Severity    v1.Severity `yaml:"severity"`
	Title       words       `yaml:"title"`
	Explanation words       `yaml:"explanation"`
	Traits      `yaml:",inline"`
	caseKeys    `yaml:",inline"`
	Cases       []caseFile `yaml:"cases"`
}

type caseFile struct {
	ID       string `yaml:"id"`
	IsCause  bool   `yaml:"isCause"`
	caseKeys `yaml:",inline"`
}

type caseKeys struct {
	Match     []Match       `yaml:"match"`
	Summary   words         `yaml:"summary"`
	Summaries []wordingFile `yaml:"summaries"`
	Remedy    []stepFile    `yaml:"remedy"`
	Fires     []yaml.Node   `yaml:"fires"`
}

type wordingFile struct {
	ID     string `yaml:"id"`
	Text   words  `yaml:"text"`
	When   string `yaml:"when"`
	Unless string `yaml:"unless"`
}

// stepFile is a step written out, or only the id of one that is written elsewhere.
type stepFile struct {
	wordingFile `yaml:",inline"`
	StepTraits  `yaml:",inline"`
	Since       string `yaml:"since"`
	Before      string `yaml:"before"`
	reference   bool
}

func (s *stepFile) UnmarshalYAML(unmarshal func(any) error) error {
	if s.reference = unmarshal(&s.ID) == nil; s.reference {
		return nil
	}
	type step stepFile
	return unmarshal((*step)(s))
}

// A place is a value in a file, for error messages.
type place struct {
	file string
	data []byte
	// path holds keys and list positions.
	path []any
}

func (p place) at(path ...any) place {
	p.path = append(p.path[:len(p.path):len(p.path)], path...)
	return p
}

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", p.file, p.line(), fmt.Sprintf(format, args...))
}

// line is that of the value, or of the nearest one around it if it is absent.
func (p place) line() int {
	var document yaml.Node
	if yaml.Unmarshal(p.data, &document) != nil || len(document.Content) == 0 {
		return 1
	}
	node := document.Content[0]
	line := node.Line
	for _, step := range p.path {
		for i, child := range node.Content {
			if node.Kind == yaml.SequenceNode && step == i {
				node, line = child, child.Line
				break
			}
			if node.Kind == yaml.MappingNode && i%2 == 0 && step == child.Value {
				node, line = node.Content[i+1], child.Line
				break
			}
		}
	}
	return line
}

var (
	yamlLine   = regexp.MustCompile(`line (\d+): (.*)`)
	unknownKey = regexp.MustCompile(`field (\S+) not found in type \S+`)
	wrongShape = regexp.MustCompile(`cannot unmarshal !!(\w+).* into .*`)
)

// decode refuses unknown keys, and words the parser's errors for someone who writes no Go.
func (p place) decode(into any) error {
	decoder := yaml.NewDecoder(bytes.NewReader(p.data))
	decoder.KnownFields(true)
	err := decoder.Decode(into)
	var more yaml.Node
	switch {
	case errors.Is(err, io.EOF):
		return p.errorf("the file is empty")
	case err == nil && decoder.Decode(&more) == nil && len(more.Content[0].Content) > 0:
		return fmt.Errorf("%s:%d: a second document starts here; give each rule a file of its own", p.file, more.Line)
	case err == nil:
		return nil
	}
	line, reason := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if match := yamlLine.FindStringSubmatch(reason); match != nil {
		line, _ = strconv.Atoi(match[1]) // digits
		reason = match[2]
	}
	reason = unknownKey.ReplaceAllString(reason, `unknown key "$1"`)
	reason = wrongShape.ReplaceAllString(reason, "this kind of value ($1) does not belong here")
	return fmt.Errorf("%s:%d: %s", p.file, line, reason)
}
