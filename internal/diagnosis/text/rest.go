package text

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/order"
)

// Account adds to an assessment all that the lines say besides their faults.
func (all Lines) Account(a *assess.Assessment) {
	a.Harmless, a.Unexplained, a.Given = all.harmless(), all.unexplained(), append(a.Given, all.Sources()...)
	mended, silent := all.Ended()
	if len(mended) > 0 {
		a.Notice(assess.Notice("history", fault.Params{"names": fault.Few(mended)}))
	}
	if len(silent) > 0 {
		a.Notice(assess.Notice("silence", fault.Params{"names": fault.Few(silent)}))
	}
	if l, found := lo.Find(all, func(l *Line) bool { return l.Log.Overflowed }); found {
		a.Notice(assess.Notice("overflowed", fault.Params{"name": l.Log.File}))
	}
}

func (all Lines) harmless() (lines []v1.HarmlessLine) {
	byReason := lo.GroupBy(all, func(l *Line) string { return l.Reading.Harmless })
	for _, reason := range fault.Distinct(lo.Keys(byReason)) {
		count := lo.SumBy(byReason[reason], func(l *Line) int { return l.Count })
		lines = append(lines, v1.HarmlessLine{Reason: v1.Message{ID: "harmless." + reason}, Count: count, Example: byReason[reason].Latest().Cite()})
	}
	return lines
}

// isUnexplained also holds for a guess. Where one becomes a finding, it is taken off the list again.
func (l *Line) isUnexplained() bool {
	r := l.Reading
	return r.Alarming() && r.Harmless == "" && (r.Rule == nil || l.unsure() || l.Count < r.Match.AtLeast || !l.shown() && !l.Over)
}

// unexplained folds like errors from different logs, and puts the fatal first, then those of known programs, then those that last.
func (all Lines) unexplained() (lines []v1.UnexplainedLine) {
	groups := lo.PartitionBy(all.Where((*Line).isUnexplained), func(l *Line) uint64 { return logline.Shape([]byte(l.Text), string(l.Source)) })
	recent := map[v1.Evidence]bool{}
	for _, group := range groups {
		last, folded := group.Latest(), group.Showing(fault.Fault{}, nil)
		recent[last.Cite()] = last.Recent
		lines = append(lines, v1.UnexplainedLine{
			Count: folded.Count, FirstSeen: fault.OptionalTime(folded.FirstSeen), LastSeen: fault.OptionalTime(folded.LastSeen),
			Fatal: last.Reading.Level == logline.Fatal, Source: string(last.Source), Example: last.Cite(),
		})
	}
	slices.SortStableFunc(lines, func(a, b v1.UnexplainedLine) int {
		return cmp.Or(order.TrueFirst(a.Fatal, b.Fatal), order.TrueFirst(a.Source != "", b.Source != ""),
			order.TrueFirst(recent[a.Example], recent[b.Example]), cmp.Compare(b.Count, a.Count))
	})
	return lines
}

func (l *Line) provesHealth() bool {
	return l.Reading.Signal != nil && l.Reading.Signal.Healthy || l.step().signal == secondTunnel
}

// Healthy reports whether lines alone show that all is well: each host, pod or file has a proof of
// it, and no unexplained error is fatal or follows it. Rancher's own log need prove only one cluster.
func (all Lines) Healthy() bool {
	proofs := map[string]*Line{}
	for _, l := range all.Standing().Where((*Line).provesHealth) {
		proofs[l.Origin] = later(proofs[l.Origin], l)
	}
	return len(proofs) > 0 && !slices.ContainsFunc(all, func(l *Line) bool {
		proof := proofs[l.Origin]
		if proof == nil {
			return l.isUnexplained() || l.Origin != "" && l.Source != evidence.SourceUnknown && l.Source != evidence.SourceTerminal
		}
		// Rancher's server proves clusters, not itself, and the install script carries on past a failed step.
		provesItself := l.Origin != "" && proof.Source == l.Source && l.Source != evidence.SourceScript
		outlived := proof.After(l.Sighting) && (provesItself || !l.Recent)
		lasts := !l.Over && (l.Recent || l.Reading.Signal != nil && l.Reading.Signal.Failure)
		return l.isUnexplained() && !outlived && (l.Reading.Level == logline.Fatal || lasts)
	})
}
