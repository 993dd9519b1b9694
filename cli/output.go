package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/rancher/rancher-diagnostics/cli/render"
	"github.com/rancher/rancher-diagnostics/diagnosis"
	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/redact"
)

// write prints a report. hosts are names that --anonymize could not recognise by their form.
func (o *output) write(out io.Writer, printer *render.Printer, report *diagnosis.Report, view render.View, hosts []string) (err error) {
	if o.anonymize {
		if report, err = anonymized(report, hosts); err != nil {
			return err
		}
	}
	if o.format == "text" || o.format == "markdown" {
		_, err = io.WriteString(out, printer.Report(report, view))
		return err
	}
	items := []any{}
	for _, cluster := range report.Clusters {
		items = append(items, cluster)
	}
	if report.Platform != nil {
		items = append(items, report.Platform)
	}
	if report.Review != nil {
		items = append(items, report.Review)
	}
	return o.writeData(out, map[string]any{"apiVersion": "v1", "kind": "List", "items": items})
}

func (o *output) writeData(out io.Writer, value any) (err error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err = encoder.Encode(value); err != nil {
		return err
	}
	data := buffer.Bytes()
	if o.format == "yaml" {
		if data, err = yaml.JSONToYAML(data); err != nil {
			return err
		}
	}
	_, err = out.Write(data)
	return err
}

// anonymized goes through JSON, so that no field that is added later can be forgotten.
func anonymized(report *diagnosis.Report, hosts []string) (*diagnosis.Report, error) {
	var tree any
	if err := convert(report, &tree); err != nil {
		return nil, err
	}
	anonymizer := redact.NewAnonymizer(hosts...)
	rewrite(tree, func(s string) string { anonymizer.Learn(s); return s })
	result := &diagnosis.Report{}
	return result, convert(rewrite(tree, anonymizer.Text), result)
}

func convert(from, into any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// ownKeys hold our own identifiers and Kubernetes' field paths, which only look like host names.
var ownKeys = []string{"id", "summaryID", "field", "group", "apiVersion"}

func rewrite(node any, change func(string) string) any {
	switch node := node.(type) {
	case string:
		return change(node)
	case []any:
		for i := range node {
			node[i] = rewrite(node[i], change)
		}
	case map[string]any:
		delete(node, "labels") // a user's own, and free to name anything
		for _, key := range slices.Sorted(maps.Keys(node)) {
			if !slices.Contains(ownKeys, key) {
				node[key] = rewrite(node[key], change)
			}
		}
	}
	return node
}

func nodeNames(s *evidence.Snapshot) (names []string) {
	for _, node := range s.Nodes.List() {
		names = append(names, node.Status.NodeName)
	}
	for _, machine := range s.Machines.List() {
		names = append(names, machine.NodeRef, machine.RequestedNodeName)
	}
	if s.Downstream != nil {
		for _, node := range s.Downstream.CoreNodes.List() {
			names = append(names, node.Name)
		}
	}
	return names
}
