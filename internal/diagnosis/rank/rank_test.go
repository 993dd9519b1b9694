package rank_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/rank"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func TestTheRankingNamesNoCode(t *testing.T) {
	for _, file := range []string{"rank.go", "merge.go"} {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, rule := range rulebook.Builtin().Rules {
			assert.NotContains(t, string(source), string(rule.Code))
		}
	}
}

func TestTheCauseIsAnUnsuppressedRootAndLinksFollowEdges(t *testing.T) {
	book, random := rulebook.Builtin(), rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		var faults fault.List
		for range 1 + random.IntN(12) {
			faults = append(faults, fault.New(book.Rules[random.IntN(len(book.Rules))].Code, v1.Likely, nil))
		}
		cause, others := rank.Rank(book, faults, rank.Question{Stage: "AgentConnected", Eligible: rank.Blockers})
		for _, f := range others {
			require.True(t, f.CausedBy == "" || book.Explains(f.CausedBy, f.Code), "%s ← %s", f.Code, f.CausedBy)
		}
		if faults.Stops("AgentConnected") {
			require.NotNil(t, cause)
			require.Empty(t, cause.CausedBy)
			require.False(t, slices.ContainsFunc(others, func(f rank.Finding) bool { return f.Code == cause.Code }))

			next, _ := rank.Rank(book, faults, rank.Question{Stage: "AgentConnected", Eligible: rank.Blockers, Suppress: []v1.Code{cause.Code}})
			require.True(t, next == nil || next.Code != cause.Code)
		}
	}
}

func TestAFaultExplainsOnlyItsOwnSubjectsAndOnlyTheStagesThatItBlocks(t *testing.T) {
	on := func(code v1.Code, origin string) fault.Fault {
		f := fault.New(code, v1.Certain, nil)
		f.Subject.Origins = []string{origin}
		return f
	}
	causedBy := func(stage, origin string) v1.Code {
		cause, others := rank.Rank(rulebook.Builtin(), fault.List{on(v1.AgentNeverConnected, "a"), on(v1.WebsocketBlocked, origin)}, rank.Question{Stage: stage, Eligible: rank.Blockers})
		all := append(others, *cause)
		return all[slices.IndexFunc(all, func(f rank.Finding) bool { return f.Code == v1.AgentNeverConnected })].CausedBy
	}
	assert.Equal(t, v1.WebsocketBlocked, causedBy("AgentConnected", "a"))
	assert.Empty(t, causedBy("AgentConnected", "b"))
	assert.Empty(t, causedBy("AgentAuthenticated", "a"))
}
