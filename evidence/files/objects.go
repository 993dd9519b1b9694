package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	yamlnode "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/evidence/logs"
	"github.com/rancher/rancher-diagnostics/redact"
)

var (
	allKinds = slices.Concat(evidence.LocalKinds(), evidence.DownstreamKinds())
	// Only times at which something happened: an expiry or a deletion deadline lies in the future.
	pastTime   = regexp.MustCompile(`"(?:creationTimestamp|last(?:Update|Transition|Heartbeat)Time|lastTimestamp|lastUpdated|lastDeployed|startedAt|finishedAt|downloadTime)":\s*"([^"]+)"`)
	yamlAtLine = regexp.MustCompile(`line (\d+): ([a-z][a-z ':,<>-]*)`)
)

func (f *textFile) decodeDocument(d *document) error {
	raw := d.raw.Bytes()
	if !bytes.Contains(raw, []byte("kind")) && !bytes.Contains(raw, []byte("apiVersion")) {
		return nil
	}
	// Curly quotes are nearly always a forum's doing, but may be part of a value.
	data, err := toJSON(logs.Straighten(raw), d.isJSON)
	if err != nil {
		data, err = toJSON(raw, d.isJSON)
	}
	if err != nil {
		return d.locate(err)
	}
	for _, match := range pastTime.FindAllSubmatch(data, -1) {
		if t, err := time.Parse(time.RFC3339, string(match[1])); err == nil {
			f.observe(t.UTC())
		}
	}
	return f.addObjects(data, header{}, 0)
}

// locate gives a parser's error the file's own line number. Parsers can quote values, so only
// their fixed words are repeated.
func (d *document) locate(err error) error {
	var limit *LimitError
	var syntax *json.SyntaxError
	if errors.As(err, &limit) {
		return err
	}
	if errors.As(err, &syntax) {
		before := d.raw.Bytes()[:min(int(syntax.Offset), d.raw.Len()-1)]
		return fmt.Errorf("line %d: invalid JSON: %s", d.line+bytes.Count(before, []byte("\n")), syntax.Error())
	}
	if match := yamlAtLine.FindStringSubmatch(err.Error()); match != nil {
		line, _ := strconv.Atoi(match[1])
		return fmt.Errorf("line %d: invalid YAML: %s", d.line+line-1, strings.TrimSpace(match[2]))
	}
	return fmt.Errorf("line %d: the document that starts here is not valid YAML", d.line)
}

func toJSON(raw []byte, isJSON bool) ([]byte, error) {
	if isJSON {
		err := json.Unmarshal(raw, &json.RawMessage{})
		if err != nil {
			if values, complete := adjacentValues(raw); complete {
				return values, nil
			}
		}
		return raw, err
	}
	if err := checkAliases(raw); err != nil {
		return nil, err
	}
	data, err := yaml.YAMLToJSON(raw)
	if err != nil && strings.Contains(err.Error(), "exceeded max depth") {
		return nil, pastLimit("YAML nested too deeply")
	}
	return data, err
}

// adjacentValues reads JSON that ended without a newline, so that the next document or the
// shell's prompt follows on its last line.
func adjacentValues(raw []byte) (array []byte, complete bool) {
	var values [][]byte
	for decoder := json.NewDecoder(bytes.NewReader(raw)); ; {
		rest := bytes.TrimSpace(raw[decoder.InputOffset():])
		if len(values) > 0 && !bytes.HasPrefix(rest, []byte("{")) {
			return fmt.Appendf(nil, "[%s]", bytes.Join(values, []byte(","))), !bytes.Contains(rest, []byte("\n"))
		}
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			return nil, false
		}
		values = append(values, value)
	}
}

// checkAliases refuses YAML whose aliases expand to far more than was written.
func checkAliases(raw []byte) error {
	if bytes.IndexByte(raw, '&') < 0 || bytes.IndexByte(raw, '*') < 0 {
		return nil
	}
	var root yamlnode.Node
	if err := yamlnode.Unmarshal(raw, &root); err != nil {
		return err
	}
	limit := 10*len(raw) + 1<<20
	sizes := map[*yamlnode.Node]int{}
	var expanded func(*yamlnode.Node) int
	expanded = func(node *yamlnode.Node) int {
		if node.Alias != nil {
			return cmp.Or(sizes[node.Alias], limit+1) // not measured yet: it contains itself
		}
		size := len(node.Value) + 1
		for _, child := range node.Content {
			size = min(size+expanded(child), limit+1)
		}
		if node.Anchor != "" {
			sizes[node] = size
		}
		return size
	}
	if expanded(&root) > limit {
		return pastLimit("YAML aliases expand to more than ten times the document")
	}
	return nil
}

type header struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Items      []json.RawMessage `json:"items"`
	// Data holds the items of a collection from Steve.
	Data json.RawMessage `json:"data"`
}

// addObjects takes an object, a List, a typed list whose items name no kind, or a bare array.
func (f *textFile) addObjects(data []byte, inherited header, depth int) error {
	if depth > 4 {
		return pastLimit("lists nested more than 4 deep")
	}
	var h header
	if json.Unmarshal(data, &h.Items) != nil {
		_ = json.Unmarshal(data, &h) // a mistyped header leaves the kind empty, and the item is skipped
	}
	if h.Kind == "" && h.Items == nil {
		_ = json.Unmarshal(h.Data, &h.Items) // any other data is no collection
	}
	h.APIVersion, h.Kind = cmp.Or(h.APIVersion, inherited.APIVersion), cmp.Or(h.Kind, inherited.Kind)
	for _, item := range h.Items {
		if err := f.addObjects(item, header{APIVersion: h.APIVersion, Kind: strings.TrimSuffix(h.Kind, "List")}, depth+1); err != nil {
			return err
		}
	}
	kind := kindOf(h)
	if kind == nil || h.Items != nil {
		return nil
	}
	object := kind.New()
	if json.Unmarshal(data, object) != nil || object.GetName() == "" {
		f.problems = append(f.problems, fmt.Errorf("skipped a %s whose metadata has no name, or a time that is not RFC 3339", kind.Name))
		return nil //nolint:nilerr // one bad item must not spoil its list
	}
	// An API server validates names; a file can hold anything.
	object.SetName(redact.Printable(object.GetName()))
	if !kind.Namespaced {
		object.SetNamespace("")
	}
	f.part.items = append(f.part.items, item{kind: kind, object: object})
	return nil
}

func kindOf(h header) *evidence.Kind {
	group, _, grouped := strings.Cut(h.APIVersion, "/")
	if !grouped {
		group = ""
	}
	if group == "rke-machine.cattle.io" && strings.HasSuffix(h.Kind, "Machine") {
		return evidence.CustomMachines
	}
	for _, kind := range allKinds {
		if kind.Group == group && kind.Name == h.Kind {
			return kind
		}
	}
	return nil
}
