package files

import (
	"errors"
	"io"

	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// maxProblems is how many of one file's faults are reported.
const maxProblems = 5

// A text that has shown no sign of an answer by this line is none, which bounds what a long log pays for the search.
const answerWithin = 1000

var errCutShort = errors.New("cut short; only what comes before the cut was used")

func orCutShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}

// route gives a line to the open document, to the collector's table, to a description, or else to addLine.
func (f *textFile) route(raw []byte) error {
	if f.document != nil {
		if f.document.add(raw) {
			if f.document.size > f.Limits.Document {
				return pastLimit("the document at line %d is larger than %s", f.document.line, mebibytes(int64(f.Limits.Document)))
			}
			return nil
		}
		if err := f.endDocument(); err != nil {
			return err
		}
	}
	if f.listing != nil && f.listing(string(raw)) {
		return nil
	}
	if used, err := f.describe(raw); used || err != nil {
		return err
	}
	if !f.hasText() && f.number <= answerWithin {
		f.sawAnswer = reading.For(f.Rules).IsAnswer(raw)
	}
	return f.feed(raw)
}

func (f *textFile) endDocument() error {
	d := f.document
	d.complete()
	defer f.part.markBesideRancher(len(f.part.items))
	if f.document = nil; d.isJSON {
		return f.decodeJSON(d)
	}
	return f.decodeYAML(d)
}

// problem notes a fault that spoils only part of a file. It returns one that ends all reading.
func (f *textFile) problem(err error) error {
	if f.isFatal(err) {
		return err
	}
	if err != nil && len(f.problems) < maxProblems {
		f.problems = append(f.problems, err)
	} else if err != nil && len(f.problems) == maxProblems {
		f.problems = append(f.problems, errors.New("more parts are damaged"))
	}
	return nil
}

// end closes the file. If reading broke off with failure, what came before is used as a part of the whole.
func (f *textFile) end(failure error) error {
	if f.isFatal(failure) {
		return failure
	}
	if err := f.endBoxed(); err != nil {
		return err
	}
	if f.document != nil {
		f.document.cut = failure != nil
		if err := f.endDocument(); err != nil {
			return err
		}
	}
	if err := f.endDescription(); err != nil {
		return err
	}
	logsBefore := len(f.logs)
	if err := f.finish(); err != nil {
		return err
	}
	if f.Transcribe && len(f.logs) > logsBefore {
		f.transcripts = append(f.transcripts, f.transcript())
	}
	recognised := len(f.part.items) > 0 || len(f.logs) > logsBefore || f.part.listing
	switch {
	case failure != nil && recognised:
		markCut(f.part.items)
		return f.tolerate(f.name, orCutShort(failure))
	case failure == nil && !recognised && f.number > 0:
		f.unread = append(f.unread, f.name)
	}
	return failure
}
