package files

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
	"github.com/rancher/rancher-diagnostics/internal/sources/casefile"
)

// Relevance selects the lines of a fetched text that are about one cluster or the platform. Nobody
// chose that text, so it must not bring another cluster's fault in, nor a guess.
type Relevance struct {
	rules  *rulebook.Book
	id     string
	own    *regexp.Regexp
	others *casefile.Others
}

// NewRelevance is for the platform if cluster is nil. known gives the names of the other clusters.
func NewRelevance(rules *rulebook.Book, known *evidence.Snapshot, cluster *v1.ClusterDiagnostic) *Relevance {
	r, spared := &Relevance{rules: rules}, ""
	if cluster != nil {
		capiCluster := cluster.Status.Registration.CAPICluster
		_, name := evidence.SplitKey(capiCluster)
		r.id, r.own, spared = cluster.Name, wholeWords([]string{cluster.Name, cmp.Or(name, cluster.Name)}), cluster.Name+" rkecluster "+capiCluster
	}
	r.others, _ = casefile.NewScope(known, r.id).Others(spared)
	return r
}

// Lines keeps those of a want's text that count. It gives up when ctx ends.
func (v *Relevance) Lines(ctx context.Context, want v1.Want, text []byte) (kept []byte, err error) {
	counts := v.of(want)
	for line := range bytes.Lines(text) {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if counts(string(line)) {
			kept = append(kept, line...)
		}
	}
	return kept, nil
}

func (v *Relevance) of(want v1.Want) func(line string) bool {
	rules, others := reading.For(v.rules), v.others
	source := rules.Source(want.Source)
	if want.Where == v1.PlaceDownstream {
		// The rules do not know every program's lines, and would take its failures for an agent's.
		return func(line string) bool { return source.Pods != "" || !rules.Message(line, "").Guess }
	}
	if len(want.Fetch.Mentions) > 0 {
		mentioned := wholeWords(want.Fetch.Mentions)
		return func(line string) bool { return mentioned.MatchString(line) && others.Hide(line) == line }
	}
	if source.Subject != rulebook.Platform {
		return func(string) bool { return true }
	}
	return func(line string) bool {
		foreign := others.Hide(line) != line
		if v.id != "" && !foreign && v.own.MatchString(line) {
			return true
		}
		switch r := rules.Message(line, want.Source); {
		case v.id != "" && r.Cluster == v.id:
			return true
		case r.Rule == nil:
			return !foreign || r.Signal != nil && !r.Signal.Failure // a success may end a fault
		case r.Rule.Custom && r.Rule.Subject == "":
			return !foreign
		default: // a cluster's fault in a line that names none may be that of any, even of a deleted one
			return cmp.Or(r.Match.Subject, r.Rule.Subject) == rulebook.Platform
		}
	}
}

func wholeWords(words []string) *regexp.Regexp {
	return regexp.MustCompile(`\b(?:` + strings.Join(lo.Map(words, func(word string, _ int) string { return regexp.QuoteMeta(word) }), "|") + `)\b`)
}
