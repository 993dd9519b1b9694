package rulebook

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// A loader fills a Book. Names are checked last, since any file may use another's.
type loader struct {
	*Book
	files  fs.FS
	custom bool
	checks []func()
	errs   []error
}

// Load reads the built-in rules from the folders rules and locales.
func Load(files fs.FS) (*Book, error) {
	l := &loader{files: files, Book: &Book{byCode: map[v1.Code]*Rule{}, Steps: map[string]Step{}, Texts: map[string]Text{}, Parameters: map[string]bool{}}}
	eachFile(l, "rules/parameters.yaml", func(_ place, meanings map[string]string) {
		for name := range meanings {
			l.Parameters[name] = true
		}
	})
	eachFile(l, "rules/stages.yaml", func(_ place, groups map[string]List) { l.StageGroups = groups })
	eachFile(l, "locales/*.yaml", func(at place, texts map[string]words) {
		for id, text := range texts {
			l.addText(at.at(id), id, text)
		}
	})
	eachItem(l, "rules/steps/*.yaml", func(at place, step stepFile) { l.addStep(at, step, l.Parameters) })
	l.loadVocabulary()
	eachItem(l, "rules/areas.yaml", l.loadArea)
	eachItem(l, "rules/wants.yaml", l.loadWant)
	eachFile(l, "rules/clues.yaml", func(at place, clues map[string]Clue) {
		for name, clue := range clues {
			l.knownCodes(at.at(name), "favours", clue.Favours)
			l.knownCodes(at.at(name), "rulesOut", clue.RulesOut)
		}
		l.Clues = clues
	})
	eachFile(l, "rules/states.yaml", func(at place, states map[v1.Code]List) {
		l.knownCodes(at, "", slices.Collect(maps.Keys(states)))
		l.States = states
	})
	return l.Book, l.finish()
}

func eachFile[T any](l *loader, pattern string, use func(place, T)) {
	names, _ := fs.Glob(l.files, pattern) // the patterns are valid
	for _, name := range names {
		var content T
		data, err := fs.ReadFile(l.files, name)
		at := place{file: name, data: data}
		if err == nil {
			err = at.decode(&content)
		}
		if err != nil {
			l.errs = append(l.errs, err)
			continue
		}
		use(at, content)
	}
}

func eachItem[T any](l *loader, pattern string, use func(place, T)) {
	eachFile(l, pattern, func(at place, items []T) {
		for i, item := range items {
			use(at.at(i), item)
		}
	})
}

func (l *loader) later(check func()) { l.checks = append(l.checks, check) }

func (l *loader) require(ok bool, at place, format string, args ...any) {
	if !ok {
		l.errs = append(l.errs, at.errorf(format, args...))
	}
}

func (l *loader) finish() error {
	for _, check := range l.checks {
		check()
	}
	return errors.Join(l.errs...)
}

func (l *loader) loadVocabulary() {
	loadParts(l, "sources.yaml", &l.Sources, l.checkSource)
	loadParts(l, "signals/*.yaml", &l.Signals, l.checkSignal)
	loadParts(l, "targets.yaml", &l.Targets, func(at place, target Target) { l.checkPattern(at, target.Pattern) })
	loadParts(l, "reasons.yaml", &l.Reasons, func(at place, reason Reason) { l.checkPattern(at, reason.Pattern) })
	loadParts(l, "facts.yaml", &l.Facts, func(at place, fact Fact) { l.checkPattern(at, fact.Pattern) })
	loadParts(l, "answers.yaml", &l.Answers, func(at place, answer string) { l.checkExpressions(at, answer) })
	loadParts(l, "harmless/*.yaml", &l.Harmless, func(at place, harmless Harmless) {
		l.addText(at, "harmless."+harmless.ID, harmless.Text)
		for i, pattern := range harmless.Match {
			l.checkPattern(at.at("match", i), pattern)
		}
	})
	for _, signal := range l.Signals {
		for name := range signal.Set {
			l.Parameters[name] = true
		}
	}
}

func loadParts[T any](l *loader, files string, into *[]T, check func(place, T)) {
	eachItem(l, "rules/reading/"+files, func(at place, part T) {
		*into = append(*into, part)
		l.later(func() { check(at, part) })
	})
}

type areaFile struct {
	Folder string `yaml:"folder"`
	Title  words  `yaml:"title"`
}

func (l *loader) loadArea(at place, area areaFile) {
	l.Areas = append(l.Areas, Area{Title: l.translated(at, area.Title)})
	eachFile(l, "rules/"+area.Folder+"/*/rule.yaml", func(at place, file ruleFile) {
		folder := path.Dir(at.file)
		l.require(path.Base(folder) == string(file.Code), at.at("code"), "the folder of %s has another name", file.Code)
		var apart []writtenCase
		eachFile(l, folder+"/cases/*.yaml", func(at place, file caseFile) {
			l.require(path.Base(at.file) == file.ID+".yaml", at.at("id"), "the file of %s has another name", file.ID)
			apart = append(apart, writtenCase{at, file})
		})
		l.addRule(at, file, folder, apart...)
	})
}
