package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/report"
)

// filter holds the flags that choose among the clusters.
type filter struct {
	selector labels.Selector
	verdicts []v1.Verdict
	since    time.Duration
	// names are the CLUSTER arguments, if there are several.
	names []string
}

func (f *filter) addFlags(cmd *cobra.Command) {
	names := lo.Map(v1.Verdicts(), func(verdict v1.Verdict, _ int) string { return string(verdict) })
	cmd.Flags().FuncP("selector", "l", "Show only the clusters that this label `selector` matches.", func(value string) (err error) {
		f.selector, err = labels.Parse(value)
		return err
	})
	cmd.Flags().Func("verdict", "Show only the clusters with these `verdicts`: "+strings.Join(names, ", ")+".", func(value string) error {
		for typed := range strings.SplitSeq(value, ",") {
			at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(typed)) })
			if at < 0 {
				return fmt.Errorf("use any of %s", strings.Join(names, ", "))
			}
			f.verdicts = append(f.verdicts, v1.Verdict(names[at]))
		}
		return nil
	})
	cmd.Flags().DurationVar(&f.since, "since", 0, "Show only the clusters whose verdict or cause has changed in this time, such as 12h.")
	_ = cmd.RegisterFlagCompletionFunc("verdict", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func (f *filter) isSet() bool {
	return f.selector != nil || f.verdicts != nil || f.since != 0 || f.names != nil
}

// apply fails if the selector matches nothing, so that a mistyped one passes no gate. No cluster with a verdict is good news.
func (f *filter) apply(i *inquiry) ([]*v1.ClusterDiagnostic, error) {
	ids := map[string]bool{}
	for _, name := range f.names {
		id, err := resolveCluster(i.found.Snapshot, name)
		if err != nil {
			return nil, err
		}
		ids[id] = true
	}
	clusters := slices.DeleteFunc(slices.Clone(i.answer.Clusters), func(c *v1.ClusterDiagnostic) bool {
		return f.names != nil && !ids[c.Name] || f.selector != nil && !f.selector.Matches(labels.Set(c.Labels))
	})
	switch {
	case len(clusters) > 0 || !f.isSet() || f.names != nil && f.selector == nil:
	case f.selector == nil:
		return nil, errors.New("--verdict and --since choose among clusters, and the input has none")
	default:
		return nil, fmt.Errorf("no cluster has the labels %q; -o yaml without --selector shows those that they have", f.selector)
	}
	return slices.DeleteFunc(clusters, func(c *v1.ClusterDiagnostic) bool {
		return f.verdicts != nil && !slices.Contains(f.verdicts, c.Status.Verdict) || f.since != 0 && i.asOf.Sub(report.Changed(c)) > f.since
	}), nil
}
