package diagnosis

import (
	"slices"
	"time"

	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/flow"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// Live is what a server knows at this moment.
type Live struct {
	Snapshot *evidence.Snapshot
	Platform *platform.Platform
}

// DecideReviewOf joins pasted evidence to a live cluster. It takes from the live state just what that
// cluster's own diagnosis does, so the answer holds nothing that its reader may not see.
func (e Engine) DecideReviewOf(live Live, cluster *management.Cluster, pasted evidence.Input, now time.Time) assess.Decision {
	s, book := e.sort(pasted, now), e.Rules.OrBuiltin()
	fetched := len(pasted.Fetched) > 0
	if fetched {
		live.Platform = platform.Decide(s.newPass(live.Snapshot, now), s.lines)
	}
	assessed := flow.Assess(s.newPass(live.Snapshot, now), live.Platform, cluster)
	joined, a := s.join(assessed, true), assessed.Assessment
	// Rancher's own logs, if the caller pasted any, can show a platform fault.
	logged := platform.Decide(s.newPass(&evidence.Snapshot{}, now), s.lines)

	// What is not this cluster's has an answer of its own, as it has in the CLI.
	if rest := s.index.Loose(); !joined && !fetched && (len(rest) > 0 || s.loose != nil) {
		ofPlatform := logged.Faults
		if live.Platform.Gates.MeetsGate(rest) {
			ofPlatform = slices.Concat(ofPlatform, live.Platform.Gates.CAPI)
		}
		alone := s.assessRest(&evidence.Snapshot{}, rest, ofPlatform)
		alone.Notice(assess.Notice("notJoined", nil))
		return alone.Decide(book)
	}
	// Nobody chose fetched text, so a platform fault in it counts only where it holds this cluster up.
	if fetched {
		logged.Faults = logged.Faults.Where(func(f fault.Fault) bool { return a.Faults.Has(f.Code) })
	}
	a.Add(logged.Faults...)
	a.Harmless, a.Unexplained = append(a.Harmless, logged.Harmless...), append(a.Unexplained, logged.Unexplained...)
	if noteLeftOut(a, slices.Concat(s.index.Loose(), s.index.Foreign())); pasted.HasObjects {
		a.Notice(assess.Notice("objectsIgnored", nil))
	}
	a.Notice(s.ofInput...)
	a.Notice(s.newPass(pasted.Snapshot, now).RuleProblems()...)
	a.Given = slices.Concat(a.Given, pasted.Fetched)
	return a.Decide(book)
}

// DecideReviewOfPlatform joins pasted logs to the live platform.
func (e Engine) DecideReviewOfPlatform(live Live, pasted evidence.Input, now time.Time) assess.Decision {
	s := e.sort(pasted, now)
	decision := platform.Decide(s.newPass(live.Snapshot, now), s.lines, s.ofInput...).Decision
	decision.Given = slices.Concat(decision.Given, pasted.Fetched)
	return decision
}
