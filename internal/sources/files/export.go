package files

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
)

// An entry is a program's line as Grafana, Loki or Elasticsearch exported it, or a condition's message.
type entry struct {
	text, pod string
	time      time.Time
	// offset is its place in the document.
	offset int
}

// Where exports and log shippers put each part of an entry, as gjson paths.
var (
	textPaths = []string{"line", "log", "message"}
	timePaths = []string{"timestamp", `\@timestamp`, "time", "date"}
	podPaths  = []string{
		"fields.pod", "labels.pod", "pod", "pod_name", "k8s_pod_name",
		"kubernetes.pod_name", "kubernetes.pod.name", `kubernetes\.pod_name`, `kubernetes\.pod\.name`,
	}
	podName = regexp.MustCompile(`^[a-z0-9.-]+$`)
)

// startsExport reports whether a line is a whole export, or one hit of it.
func startsExport(line []byte) bool {
	return bytes.HasPrefix(line, []byte("{")) && containsAny(line, `"_source"`, `"_index"`, `"resultType"`, `"@timestamp"`, `"line"`, `"schema"`) &&
		len(exportedEntries(gjson.ParseBytes(line))) > 0
}

// exportedEntries returns nothing for JSON that is no export of logs.
func exportedEntries(value gjson.Result) (entries []entry) {
	if value.IsObject() && (value.Get("apiVersion").Exists() || value.Get("kind").Exists()) {
		return nil
	}
	hits := first(value, "hits.hits", "rawResponse.hits.hits", "data.result")
	switch {
	case value.IsArray():
		hits = value
	case !hits.IsArray():
		return entriesOfHit(value)
	}
	for hit := range hits.Values() {
		entries = append(entries, entriesOfHit(hit)...)
	}
	return entries
}

func entriesOfHit(hit gjson.Result) (entries []entry) {
	switch {
	case !hit.IsObject():
	case hit.Get("stream").IsObject(): // Loki's API
		pod := first(hit.Get("stream"), podPaths...).Str
		for pair := range hit.Get("values").Values() {
			entries = appendEntry(entries, pair.Get("1"), pair.Get("0"), pod)
		}
	case hit.Get("schema.fields").IsArray():
		return entriesOfFrame(hit)
	default:
		if hit.Get("_index").Exists() || hit.Get("_source").Exists() {
			hit = first(hit, "_source", "fields")
		}
		entries = appendEntry(nil, firstValue(hit, textPaths), firstValue(hit, timePaths), firstValue(hit, podPaths).Str)
	}
	return entries
}

// entriesOfFrame reads Grafana's data frame, which holds an array for each column.
func entriesOfFrame(frame gjson.Result) (entries []entry) {
	column := func(names ...string) []gjson.Result {
		at := slices.IndexFunc(frame.Get("schema.fields.#.name").Array(), func(name gjson.Result) bool { return slices.Contains(names, name.Str) })
		return frame.Get("data.values." + strconv.Itoa(at)).Array()
	}
	lines, times, labels := column("Line", "body"), column("Time", "timestamp"), column("labels")
	for i := range min(len(lines), len(times)) {
		entries = appendEntry(entries, lines[i], times[i], first(lo.NthOrEmpty(labels, i), podPaths...).Str)
	}
	return entries
}

func first(value gjson.Result, paths ...string) (found gjson.Result) {
	for _, path := range paths {
		if found = value.Get(path); found.Exists() {
			break
		}
	}
	return found
}

// firstValue finds a string or a number. Kibana puts each in an array.
func firstValue(hit gjson.Result, paths []string) gjson.Result {
	for _, path := range paths {
		found := hit.Get(path)
		if found.IsArray() {
			found = found.Get("0")
		}
		if found.Type == gjson.String || found.Type == gjson.Number {
			return found
		}
	}
	return gjson.Result{}
}

func appendEntry(entries []entry, text, stamp gjson.Result, pod string) []entry {
	at, ok := exportedTime(stamp.String())
	if !ok || text.Type != gjson.String {
		return entries
	}
	return append(entries, entry{text: text.Str, pod: podName.FindString(pod), time: at, offset: text.Index})
}

// exportedTime takes RFC 3339, and any unit from seconds to nanoseconds since 1970.
func exportedTime(stamp string) (time.Time, bool) {
	const nanosecondDigits = 19
	digits := strings.Replace(stamp, ".", "", 1)
	digits += strings.Repeat("0", max(0, nanosecondDigits-len(digits)))
	if nanoseconds, err := strconv.ParseInt(digits, 10, 64); err == nil && stamp != "" {
		return time.Unix(0, nanoseconds), true
	}
	at, err := time.Parse(time.RFC3339, stamp)
	return at, err == nil
}

// addEntries reads the entries oldest first, as "kubectl logs --prefix --timestamps" would print them.
func (f *textFile) addEntries(entries []entry, lineOf func(offset int) int) error {
	defer func(number int) { f.number = number }(f.number)
	numbers := map[int]int{}
	for _, e := range entries {
		numbers[e.offset] = lineOf(e.offset)
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.time.Compare(b.time) })
	for _, e := range entries {
		f.number = numbers[e.offset]
		var prefix string
		if !e.time.IsZero() {
			prefix = e.time.UTC().Format(time.RFC3339Nano) + " "
		}
		if e.pod != "" {
			prefix = "[pod/" + e.pod + "/export] " + prefix
		}
		for line := range strings.Lines(unshipped(e.text)) {
			if err := f.feed([]byte(prefix + strings.TrimRight(line, "\r\n"))); err != nil {
				return err
			}
		}
	}
	return nil
}

var criPrefix = regexp.MustCompile(`^\d{4}-\d\d-\d\dT\S+ std(?:out|err) [FP] `)

// unshipped removes what the container runtime or a shipper left around a stored line.
func unshipped(text string) string {
	if strings.HasPrefix(text, "{") {
		if inner := gjson.Get(text, "log"); inner.Type == gjson.String {
			return inner.Str
		}
	}
	return text[len(criPrefix.FindString(text)):]
}
