package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rancher/rancher-diagnostics/internal/cli/examples"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// rulePaths are the files and folders of a user's own rules.
type rulePaths []string

func (p *rulePaths) addFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar((*[]string)(p), "rules", nil, "A file or folder of your own rules, beside the built-in ones. Can be repeated.")
}

// load fails on any bad rule. Only the server goes on without it.
func (p rulePaths) load() (*rulebook.Book, error) {
	book := rulebook.WithCustom(p...)
	return book, errors.Join(book.Problems...)
}

func newCheckRules() *cobra.Command {
	return &cobra.Command{
		Use:   "check-rules PATH...",
		Short: "Check your own rules against their examples",
		Long: "Check your own rules against their examples: each in fires.log, beside the rule, must give its code, " +
			"and none in quiet.log may. Blank lines separate the examples.",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			book, err := rulePaths(paths).load()
			if err != nil {
				return err
			}
			var outcome error
			for _, rule := range book.Rules {
				if !rule.Custom {
					continue
				}
				count, failures := examples.Check(book, rule)
				if len(failures) == 0 {
					_, _ = fmt.Fprintf(cmd.OutOrStdout(), "%s: %d examples passed\n", rule.Code, count)
				}
				for _, failure := range failures {
					_, _ = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", rule.Code, redact.Text(failure.Error()))
					outcome = errSomethingWrong
				}
			}
			return outcome
		},
	}
}
