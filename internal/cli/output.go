package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"github.com/samber/lo"
	"sigs.k8s.io/yaml"

	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/report"
)

func (o *output) write(out io.Writer, printer *report.Printer, answer *report.Answer, view report.View) error {
	if o.format == "name" {
		var names strings.Builder
		for _, cluster := range answer.Clusters {
			names.WriteString(redact.Printable(cluster.Name) + "\n")
		}
		_, err := io.WriteString(out, names.String())
		return err
	}
	if o.format != "json" && o.format != "yaml" {
		view.Full = o.details
		_, err := io.WriteString(out, printer.Report(answer, view))
		return err
	}
	items := lo.ToAnySlice(answer.Clusters)
	if answer.Platform != nil {
		items = append(items, answer.Platform)
	}
	if answer.Review != nil {
		items = append(items, answer.Review)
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
