package files

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/sources/host"
)

// A mountRow is a line of df, findmnt or mount. What it means depends on the rest of its table:
// a folder lies on the longest mount point that holds it.
type mountRow struct {
	text   []byte
	point  string
	number int
	// hasOptions tells a row that shows mount options from one that shows free space.
	hasOptions bool
}

var (
	spaceRow   = regexp.MustCompile(`^(?:\S+\s+){3,6}(?:\d+%|-)\s+(/\S*)\s*$`)
	optionsRow = regexp.MustCompile(`^(?:[^\w/]*(/\S*)\s+\S+\s+\S+\s+|\S+ on (/\S*) type \S+ \()r[ow]\b`)
	// df puts a long device's name on a line of its own.
	deviceAlone = regexp.MustCompile(`^(?:\S*/\S*)?\s*$`)
)

// holdMountRow keeps a row until its table ends, and reports whether the line was part of one.
func (f *textFile) holdMountRow(text []byte) bool {
	const longest, deepest, most = 4096, 4, 10_000
	if len(f.mounts) > 0 && deviceAlone.Match(text) {
		return true
	}
	if len(text) > longest || !containsAny(text, "% ", " - ", " rw", " ro", "(rw", "(ro") { // this spares most lines the expressions
		return false
	}
	row := mountRow{number: f.number}
	if match := spaceRow.FindSubmatch(text); match != nil {
		row.point = string(match[1])
	} else if match = optionsRow.FindSubmatch(text); match != nil {
		row.point, row.hasOptions = string(match[1])+string(match[2]), true
	} else {
		return false
	}
	// A node has thousands of mounts for its pods, all deeper than any folder that matters.
	if f.sawAnswer = true; strings.Count(row.point, "/") <= deepest && len(f.mounts) < most {
		row.text = bytes.Clone(text)
		f.mounts = append(f.mounts, row)
	}
	return true
}

// endMountTable hands the rules the rows that hold a node's folders. Of several on one point, the last hides the others.
func (f *textFile) endMountTable() {
	if len(f.mounts) == 0 {
		return
	}
	points := lo.Map(f.mounts, func(row mountRow, _ int) string { return row.point })
	programs, data := host.Holders(points, true), host.Holders(points, false)
	for i, row := range f.mounts {
		holds := row.hasOptions && slices.Contains(programs, row.point) || !row.hasOptions && slices.Contains(data, row.point)
		if holds && !slices.Contains(points[i+1:], row.point) {
			f.stream.Add(row.text, nil, row.number)
		}
	}
	f.mounts = nil
}
