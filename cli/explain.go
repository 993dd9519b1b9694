package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
)

func newExplain() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:               "explain [CODE]",
		Short:             "Describe a code and its remedy, or list all codes",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeCodes,
		RunE: func(cmd *cobra.Command, args []string) error {
			printer, err := out.printer(cmd.OutOrStdout())
			if err != nil {
				return err
			}
			entries, text := allEntries(), ""
			if len(args) == 0 {
				text = printer.Codes()
			} else {
				entry, err := lookupCode(args[0])
				if err != nil {
					return err
				}
				entries, text = []catalogue.Entry{*entry}, printer.Code(entry)
			}
			if out.format == "json" || out.format == "yaml" {
				return out.writeData(cmd.OutOrStdout(), describeCodes(entries))
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	out.addFlags(cmd)
	return cmd
}

func allEntries() (entries []catalogue.Entry) {
	for _, area := range catalogue.Areas() {
		entries = append(entries, area.Codes...)
	}
	return entries
}

func describeCodes(entries []catalogue.Entry) (described []map[string]any) {
	for _, entry := range entries {
		var remedy []map[string]any
		for _, step := range entry.Steps() {
			remedy = append(remedy, map[string]any{
				"text": catalogue.Generic(step.EN), "command": catalogue.Generic(step.Command), "where": step.Where, "destructive": step.Destructive,
			})
		}
		described = append(described, map[string]any{
			"code": entry.Code, "severity": entry.Severity, "title": entry.Title.EN, "explanation": entry.Explanation.EN, "remedy": remedy,
		})
	}
	return described
}

func lookupCode(name string) (*catalogue.Entry, error) {
	if entry, known := catalogue.Lookup(name); known {
		return entry, nil
	}
	for _, entry := range allEntries() {
		if len(name) > 3 && strings.Contains(strings.ToLower(string(entry.Code)), strings.ToLower(name)) {
			return nil, fmt.Errorf("unknown code %q; did you mean %s?", name, entry.Code)
		}
	}
	return nil, fmt.Errorf(`unknown code %q; "rancher-diagnostics explain" lists them`, name)
}

func completeCodes(*cobra.Command, []string, string) (codes []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, entry := range allEntries() {
		codes = append(codes, cobra.CompletionWithDesc(string(entry.Code), entry.Title.EN))
	}
	return codes, cobra.ShellCompDirectiveNoFileComp
}
