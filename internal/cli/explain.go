package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/cli/examples"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

type explainCommand struct {
	output output
	book   *rulebook.Book
}

func newExplain() *cobra.Command {
	e, rules := &explainCommand{}, rulePaths{}
	cmd := &cobra.Command{
		Use:   "explain [CODE | MESSAGE]",
		Short: "Describe a code, or a message from Rancher's UI or a log; or list all codes",
		Example: `  rancher-diagnostics explain SteveTunnelMissing
  rancher-diagnostics explain "Waiting for Node Ref"`,
		ValidArgsFunction: completeCodes,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if e.book, err = rules.load(); err != nil {
				return err
			}
			return e.run(cmd.OutOrStdout(), strings.Join(args, " "))
		},
	}
	e.output.addFlags(cmd)
	rules.addFlag(cmd)
	return cmd
}

func (e *explainCommand) run(out io.Writer, subject string) error {
	printer, err := e.output.printer(out)
	if err != nil {
		return err
	}
	book := e.book
	rules, text := book.Rules, ""
	if subject == "" {
		text = printer.Rules(book)
	} else if rule, known := book.Lookup(subject); known {
		rules, text = []*rulebook.Rule{rule}, printer.Rule(book, rule)
	} else {
		return e.explainMessage(out, printer, book, subject)
	}
	if e.output.format == "json" || e.output.format == "yaml" {
		return e.output.writeData(out, describeCodes(book, rules))
	}
	_, err = io.WriteString(out, text)
	return err
}

// explainMessage reviews the message as a paste, and adds what its code means. A fragment stands for the message that it is part of.
func (e *explainCommand) explainMessage(out io.Writer, printer *report.Printer, book *rulebook.Book, message string) error {
	review := func(text string) (v1.Diagnosis, error) {
		return examples.Diagnose(book, rulebook.Example{File: "message", Text: text})
	}
	d, err := review(message)
	if err != nil {
		return err
	}
	if len(d.AllFindings())+len(d.Harmless) == 0 {
		near := book.Nearest(message)
		if len(near) > 0 && near[0].Named {
			return e.run(out, string(near[0].Rule.Code))
		}
		if len(near) > 0 && near[0].Message != "" {
			message = near[0].Message
			if d, err = review(message); err == nil && len(d.AllFindings()) == 0 {
				return e.run(out, string(near[0].Rule.Code))
			}
		}
		if err != nil || len(d.AllFindings()) == 0 {
			list, reason := printer.NothingFits(near)
			_, _ = io.WriteString(out, list)
			return cmp.Or(err, errors.New(reason))
		}
	}
	view := report.View{ReviewTitle: redact.Shorten(redact.Text(message), 100), Explained: book.Rule(d.CauseCode())}
	return e.output.write(out, printer, &report.Answer{Review: report.NewReview(d)}, view)
}

func describeCodes(book *rulebook.Book, rules []*rulebook.Rule) (described []map[string]any) {
	for _, rule := range rules {
		var cases, remedy []map[string]any
		for _, c := range rule.Cases {
			remedy = nil
			for _, name := range c.Remedy {
				step := book.StepFor(name, nil)
				remedy = append(remedy, map[string]any{
					"text": rulebook.Generic(step.EN), "command": step.GenericCommand(), "where": step.Where, "destructive": step.Destructive,
					"when": step.When, "unless": step.Unless,
				})
			}
			cases = append(cases, map[string]any{"id": c.ID, "summary": rulebook.Generic(rule.Gist(c).EN), "remedy": remedy})
		}
		// The code's own remedy is that of its last case, the general one.
		described = append(described, map[string]any{
			"code": rule.Code, "severity": rule.Severity, "title": rule.Title.EN, "explanation": rule.Explanation.EN, "remedy": remedy, "cases": cases,
			"explains": rule.Explains, "references": rule.References,
		})
	}
	return described
}

func lookupCode(book *rulebook.Book, name string) (*rulebook.Rule, error) {
	if rule, known := book.Lookup(name); known {
		return rule, nil
	}
	for _, rule := range book.Rules {
		if len(name) > 3 && strings.Contains(strings.ToLower(string(rule.Code)), strings.ToLower(name)) {
			return nil, fmt.Errorf("unknown code %q; did you mean %s?", name, rule.Code)
		}
	}
	return nil, fmt.Errorf(`unknown code %q; "rancher-diagnostics explain" lists them`, name)
}

func completeCodes(*cobra.Command, []string, string) (codes []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, rule := range rulebook.Builtin().Rules {
		codes = append(codes, cobra.CompletionWithDesc(string(rule.Code), rule.Title.EN))
	}
	return codes, cobra.ShellCompDirectiveNoFileComp
}
