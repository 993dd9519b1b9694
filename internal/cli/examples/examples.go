// Package examples checks a rule against its examples.
package examples

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
)

// The files beside a rule.
const (
	Fires = "fires.log"
	Quiet = "quiet.log"
)

// Read returns the examples in a file, where blank lines separate them. A file that does not exist has none.
func Read(file string) (examples []rulebook.Example, err error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	next := rulebook.Example{File: file}
	for i, line := range strings.Split(string(data)+"\n", "\n") {
		switch {
		case strings.HasPrefix(line, comment) && !strings.HasPrefix(line, clock):
		case strings.TrimSpace(line) != "":
			next.Line, next.Text = cmp.Or(next.Line, i+1), next.Text+line+"\n"
		case next.Text != "":
			examples, next = append(examples, next), rulebook.Example{File: file}
		}
	}
	return examples, err
}

// A first line such as "# now: 2026-03-02T10:00:00Z" sets the time to judge at.
const (
	comment = "# "
	clock   = comment + "now: "
)

// Diagnose gives the answer that a review of the example would.
func Diagnose(book *rulebook.Book, e rulebook.Example) (d v1.Diagnosis, err error) {
	var now time.Time
	if rest, timed := strings.CutPrefix(e.Text, clock); timed {
		var written string
		written, e.Text, _ = strings.Cut(rest, "\n")
		if now, err = time.Parse(time.RFC3339, strings.TrimSpace(written)); err != nil {
			return d, err
		}
	}
	reader, engine := files.NewReader(), report.NewEngine()
	reader.Rules, engine.Rules = book, book
	if err := reader.Read(filepath.Base(e.File), strings.NewReader(e.Text)); err != nil {
		return d, err
	}
	read := reader.Result()
	return engine.Status(engine.DecideReview(read.Input, cmp.Or(now, read.Collected))), nil
}

// Check runs a rule's examples, and returns how many there are.
func Check(book *rulebook.Book, rule *rulebook.Rule) (count int, failures []error) {
	run := func(e rulebook.Example, check func(*v1.Diagnosis) error) {
		d, err := Diagnose(book, e)
		if count++; err == nil {
			err = check(&d)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s:%d: %w", e.File, e.Line, err))
		}
	}
	for _, c := range rule.Cases {
		for _, e := range c.Fires {
			run(e, func(d *v1.Diagnosis) error { return fires(d, rule.Code, c.ID) })
		}
	}
	beside, errFires := Read(filepath.Join(rule.Folder, Fires))
	for _, e := range beside {
		if !isNeighbours(book, rule, e) {
			run(e, func(d *v1.Diagnosis) error { return fires(d, rule.Code, "") })
		}
	}
	if count == 0 && slices.ContainsFunc(rule.Cases, func(c *rulebook.Case) bool { return len(c.Match) > 0 }) {
		failures = append(failures, fmt.Errorf("%s: there is no example that fires this rule", filepath.Join(rule.Folder, Fires)))
	}
	quiet, errQuiet := Read(filepath.Join(rule.Folder, Quiet))
	for _, e := range quiet {
		run(e, func(d *v1.Diagnosis) error {
			if slices.ContainsFunc(d.AllFindings(), func(f v1.Finding) bool { return f.Code == rule.Code }) {
				return errors.New("the rule fires, and must not")
			}
			return nil
		})
	}
	if err := errors.Join(errFires, errQuiet); err != nil {
		failures = append(failures, err)
	}
	return count, failures
}

// isNeighbours reports whether an example gives another rule of the same folder.
func isNeighbours(book *rulebook.Book, rule *rulebook.Rule, e rulebook.Example) bool {
	d, _ := Diagnose(book, e)
	found := d.AllFindings()
	return len(found) > 0 && found[0].Code != rule.Code && book.Rule(found[0].Code).Folder == rule.Folder
}

// fires checks for a code, and for a case unless that is empty.
func fires(d *v1.Diagnosis, code v1.Code, id string) error {
	all := d.AllFindings()
	at := slices.IndexFunc(all, func(f v1.Finding) bool { return f.Code == code })
	switch {
	case at < 0:
		return fmt.Errorf("the rule does not fire; the cause is %s", cmp.Or(d.CauseCode(), "none"))
	case d.CauseCode() != code && all[at].Severity == v1.Error:
		return fmt.Errorf("the rule fires, but the cause is %s", d.CauseCode())
	case id != "" && all[at].Case != id:
		return fmt.Errorf("the rule fires, but the case is %s and not %s", all[at].Case, id)
	case len(all[at].Remedy) == 0:
		return errors.New("the rule fires, but every step is left out: each lacks a value, or its condition does not hold")
	}
	return nil
}
