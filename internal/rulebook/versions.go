package rulebook

import (
	"strconv"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Minor is the parameter that holds the N of Rancher 2.N, where that is known.
const Minor = "minor"

// hedged ends the name of a step's twin, which says for which versions it holds.
const hedged = ".hedged"

func (l *loader) addHedged(at place, file stepFile, step *Step) {
	twin := *step
	bound := func(key, version string) int {
		if version == "" {
			return 0
		}
		minor, err := strconv.Atoi(strings.TrimPrefix(version, "2."))
		l.require(err == nil && strings.HasPrefix(version, "2."), at.at(key), "%s must be a version such as '2.13'", key)
		hedge := l.Texts["label."+key]
		twin.EN, twin.ZH = strings.Replace(hedge.EN, "{{version}}", version, 1)+twin.EN, strings.Replace(hedge.ZH, "{{version}}", version, 1)+twin.ZH
		return minor
	}
	step.Before, step.Since = bound("before", file.Before), bound("since", file.Since)
	twin.ID += hedged
	l.Steps[file.ID+hedged], l.Texts[twin.ID] = twin, twin.Text
}

// StepFor returns a step's template, which names its versions unless the reader's is known.
func (b *Book) StepFor(name string, params Params) Step {
	if step := b.Steps[name]; step.Since+step.Before == 0 || params[Minor] != "" {
		return step
	}
	return b.Steps[name+hedged]
}

// suits reports whether a step is for the reader's version of Rancher, and for the node's operating system.
func (s Step) suits(params Params) bool {
	minor, _ := strconv.Atoi(params[Minor])
	otherVersion := minor != 0 && (minor < s.Since || s.Before != 0 && minor >= s.Before)
	forLinux := s.Where == v1.PlaceNode && s.Command != "" && !strings.Contains(s.When, "windows")
	return !otherVersion && (params["windows"] == "" || !forLinux)
}
