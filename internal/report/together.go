package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Remedy is one for the whole group. A command for the local cluster runs for every cluster that has
// that step; any other has capitals where the clusters differ.
func (g *Group) Remedy() (steps []v1.Step) {
	all := lo.FlatMap(g.Clusters, func(c *v1.ClusterDiagnostic, _ int) []v1.Step { return c.Status.Cause.Remedy })
	for _, uses := range lo.PartitionBy(all, func(step v1.Step) string { return step.ID }) {
		steps = append(steps, together(uses, g.Clusters[0].Status.Words))
	}
	return steps
}

func together(uses []v1.Step, words map[string]v1.Translation) v1.Step {
	known := rulebook.Params{}
	for _, use := range uses {
		maps.Copy(known, use.Params)
	}
	differing := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool {
		return !slices.ContainsFunc(uses, func(use v1.Step) bool { return use.Params[name] != known[name] })
	})
	with := func(value func(name string) string) v1.Step {
		d := v1.Diagnosis{Words: words, Next: []v1.Step{uses[0]}}
		rulebook.Builtin().Reword(&d, func(name, own string) string {
			if slices.Contains(differing, name) {
				return value(name)
			}
			return own
		})
		return d.Next[0]
	}
	step := with(func(string) string { return "" })
	// Ours would answer each cluster at length, or write each to one file.
	if step.Where != v1.PlaceLocal || strings.Contains(step.Command, "rancher-diagnostics") {
		return step
	}
	body := with(marker).Command
	differing = slices.DeleteFunc(differing, func(name string) bool { return !strings.Contains(body, marker(name)) })
	var rows []string
	for _, use := range uses {
		var row []string
		for _, name := range differing {
			if use.Params[name] == "" { // its command has a fallback in that place
				return step
			}
			row = append(row, rulebook.Quote(use.Params[name]))
		}
		rows = append(rows, strings.Join(row, " "))
	}
	if len(differing) > 0 {
		step.Command = loop(body, differing, slices.Compact(slices.Sorted(slices.Values(rows))))
	}
	return step
}

// marker stands for a value in a command, and needs no quotes.
func marker(name string) string { return "%%" + name + "%%" }

// loop runs a command once for each row of quoted values.
func loop(body string, names, rows []string) string {
	if len(names) == 1 {
		return fmt.Sprintf("for %s in %s; do %s; done", names[0], strings.Join(rows, " "), strings.ReplaceAll(body, marker(names[0]), `"$`+names[0]+`"`))
	}
	for i, name := range names {
		body = strings.ReplaceAll(body, marker(name), fmt.Sprintf(`"$%d"`, i+1))
	}
	return "each() { " + body + "; }; each " + strings.Join(rows, "; each ")
}
