package rulebook

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const maxRuleBytes = 1 << 20

var customArea = Text{EN: "Your own rules", ZH: "自定义规则"}

// WithCustom returns the built-in rules with those in some files or folders. A rule that is wrong
// is left out, with the reason in Problems, and so is any rule that needs it.
func WithCustom(paths ...string) *Book {
	if len(paths) == 0 {
		return Builtin()
	}
	var files []place
	var problems []error
	for _, path := range paths {
		found, errs := readRules(path)
		files, problems = append(files, found...), append(problems, errs...)
	}
	for {
		book, failures := extend(Builtin(), files)
		if len(failures) == 0 {
			book.Problems = problems
			return book
		}
		files = slices.DeleteFunc(files, func(at place) bool {
			problems = append(problems, failures[at.file]...)
			return failures[at.file] != nil
		})
	}
}

// extend adds rules to a copy of base, and returns the errors by file.
func extend(base *Book, files []place) (*Book, map[string][]error) {
	book := *base
	book.Areas, book.Rules = append(slices.Clone(base.Areas), Area{Title: customArea}), slices.Clone(base.Rules)
	book.byCode, book.Steps, book.Texts = maps.Clone(base.byCode), maps.Clone(base.Steps), maps.Clone(base.Texts)
	loaders := make([]*loader, len(files))
	for i, at := range files {
		var file ruleFile
		loaders[i] = &loader{Book: &book, custom: true}
		if err := at.decode(&file); err != nil {
			loaders[i].errs = []error{err}
		} else {
			loaders[i].addRule(at, file, filepath.Dir(at.file))
		}
	}
	failures := map[string][]error{}
	for i, l := range loaders {
		if l.finish() != nil {
			failures[files[i].file] = l.errs
		}
	}
	return &book, failures
}

// readRules takes a file, or every YAML file in a folder. Hidden entries are passed over, as a
// mounted ConfigMap has each file a second time beneath "..data".
func readRules(root string) (files []place, problems []error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, []error{fmt.Errorf("%s: %w", root, errors.Unwrap(err))}
	}
	add := func(name string) {
		if data, err := readRule(name); err != nil {
			problems = append(problems, err)
		} else {
			files = append(files, place{file: name, data: data})
		}
	}
	if !info.IsDir() {
		add(root)
		return files, problems
	}
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && entry != nil && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			problems = append(problems, fmt.Errorf("%s: %w", root, err))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(name)):
			add(filepath.Join(root, name))
		}
		return nil
	})
	if len(files)+len(problems) == 0 {
		problems = append(problems, fmt.Errorf("%s: the folder holds no .yaml file", root))
	}
	return files, problems
}

func readRule(name string) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && info.Size() > maxRuleBytes {
		return nil, fmt.Errorf("%s: too large for a rule", name)
	}
	return os.ReadFile(name)
}
