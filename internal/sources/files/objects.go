package files

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

const maxListDepth = 4

var (
	allKinds = slices.Concat(evidence.LocalKinds(), evidence.DownstreamKinds())
	// Only times at which something happened: an expiry or a deletion deadline lies in the future.
	pastKey = regexp.MustCompile(`(?i)(?:creationTimestamp|last(?:Update|Transition|Heartbeat)Time|lastTimestamp|lastUpdated|lastDeployed|startedAt|finishedAt|downloadTime)"?:\s*["'“‘]?$`)

	errInvalidJSON = errors.New("invalid JSON")
)

// observeTimes notes when the things in YAML or JSON happened, whatever their kind.
func (f *textFile) observeTimes(text string) {
	const dateLength, longest = len("2006-01-02"), 40
	for at := dateLength; at+3 < len(text); at++ {
		if text[at] != 'T' || text[at-3] != '-' || text[at+3] != ':' {
			continue
		}
		start := at - dateLength
		before, stamp := text[max(0, start-longest):start], text[start:min(start+longest, len(text))]
		if end := strings.IndexAny(stamp, "\"'”’, }\n"); end > 0 {
			stamp = stamp[:end]
		}
		t, err := time.Parse(time.RFC3339, stamp)
		if err == nil && t.After(f.latest) && pastKey.MatchString(before) {
			f.observe(t.UTC())
		}
	}
}

// A header is an object's type. The items of a typed list inherit it.
type header struct{ apiVersion, kind string }

func (h header) of(value gjson.Result) header {
	return header{cmp.Or(value.Get("apiVersion").Str, h.apiVersion), cmp.Or(value.Get("kind").Str, h.kind)}
}

func (h header) ofItems() header { return header{h.apiVersion, strings.TrimSuffix(h.kind, "List")} }

func (h header) known() *evidence.Kind {
	group, _, grouped := strings.Cut(h.apiVersion, "/")
	if !grouped {
		group = ""
	}
	if group == evidence.DriverGroup && strings.HasSuffix(h.kind, "Machine") {
		return evidence.CustomMachines
	}
	return lo.FindOrElse(allKinds, nil, func(kind *evidence.Kind) bool { return kind.Group == group && kind.Name == h.kind })
}

// mayBeRead reports whether rules read a kind of that name, or it is a list.
func mayBeRead(name string) bool {
	return strings.HasSuffix(name, "List") || strings.HasSuffix(name, "Machine") ||
		slices.ContainsFunc(allKinds, func(kind *evidence.Kind) bool { return kind.Name == name })
}

// A decoding reads the objects of one document.
type decoding struct {
	*textFile
	// lineOf finds a byte of the JSON in the file.
	lineOf func(offset int) int
	// first is the document's first item in the part.
	first int
	// lost says that an object could not be read.
	lost bool
}

// addValue takes an object, a List, a typed list, a collection from Steve or a bare array.
func (d *decoding) addValue(value gjson.Result, inherited header, depth int) error {
	if err := d.cancelled(); err != nil {
		return err
	}
	if depth > maxListDepth {
		return pastLimit("lists nested more than %d deep", maxListDepth)
	}
	h, items := inherited, value
	if value.IsObject() {
		if h, items = inherited.of(value), value.Get("items"); h.kind == "" && !items.Exists() {
			items = value.Get("data")
		}
	}
	if !items.IsArray() {
		return d.addObject(value, h)
	}
	for item := range items.Values() {
		if err := d.addValue(item, h.ofItems(), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoding) addObject(value gjson.Result, h header) error {
	d.noteStrays(value, h)
	kind := h.known()
	if kind == nil {
		return nil
	}
	line := d.lineOf(value.Index)
	if err := d.checkValues(value.Raw, line); err != nil {
		return err
	}
	object := kind.New()
	err := json.Unmarshal([]byte(value.Raw), object)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		return d.skip(fmt.Errorf("line %d: %w: %s", d.lineOf(value.Index+int(syntax.Offset)-1), errInvalidJSON, syntax.Error()))
	case err != nil || object.GetName() == "":
		return d.skip(fmt.Errorf("line %d: skipped a %s whose metadata has no name, or a time that is not RFC 3339", line, kind.Name))
	}
	// An API server validates names, namespaces and labels; a file can hold anything.
	redact.Strings(object, printableUnlessPEM)
	if !kind.Namespaced {
		object.SetNamespace("")
	}
	d.part.items = append(d.part.items, item{kind: kind, object: object})
	return nil
}

// skip keeps one bad item from spoiling its list.
func (d *decoding) skip(problem error) error {
	d.lost = true
	return d.problem(problem)
}

// close marks the kinds of which the document may have held more than was read.
func (d *decoding) close(cut bool) {
	items := d.part.items[d.first:]
	if cut {
		markCut(items)
	}
	for i := range items {
		items[i].partial = items[i].partial || d.lost
	}
}

// markCut marks the kinds that may have gone on after the cut. kubectl prints kind after kind,
// so that is only the last one, unless they are mixed.
func markCut(items []item) {
	runs, kinds := 0, map[*evidence.Kind]bool{}
	for i, found := range items {
		if kinds[found.kind] = true; i == 0 || found.kind != items[i-1].kind {
			runs++
		}
	}
	for i := range items {
		items[i].partial = items[i].partial || runs > len(kinds) || i == len(items)-1
	}
}
