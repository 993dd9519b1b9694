package node

import (
	"cmp"
	"slices"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
)

const (
	planFailed     evidence.Signal = "PlanFailed"
	planAbandoned  evidence.Signal = "PlanAbandoned"
	serviceStarted evidence.Signal = "ServiceStarted"
	serviceReady   evidence.Signal = "ServiceReady"
)

// owns reports whether a line is from the node's own programs, and not from its cluster's or Rancher's.
func (w *walk) owns(l *text.Line) bool {
	writer := w.Rules.Source(string(l.Source)).Subject
	return writer == rulebook.Node || writer == "" && l.Kind != rulebook.Platform
}

func ofAgent(l *text.Line) bool {
	return l.Source == evidence.SourceSystemAgent || l.Source == evidence.SourceScript
}

func (w *walk) stageOf(l *text.Line) string {
	rule := l.Reading.Rule
	switch {
	case rule != nil && rule.OnNode != "":
		return rule.OnNode
	case rule != nil && rule.Blocks.Has(rancherReached) && w.host.Agent != nil:
		return rancherReached
	case ofAgent(l) && w.host.Agent != nil:
		return systemAgent
	case l.Kind == rulebook.Node:
		return serviceUp
	}
	return clusterAgent
}

// serviceIsUp believes systemd, to which RKE2 and K3s report when they are ready, and else the log.
func (w *walk) serviceIsUp() bool {
	if w.host.Distribution == nil {
		return false
	}
	unit := w.host.Units[w.host.Distribution.Unit]
	if unit.State != "" && unit.State != evidence.UnitRunning {
		return unit.State == evidence.UnitActive
	}
	ready, stopped := w.lines.Of(serviceReady).Latest(), w.serviceStopped().Code
	return ready != nil && !slices.ContainsFunc(w.lines, func(l *text.Line) bool {
		ended := l.Signal == serviceStarted || l.Reading.Code() == stopped || l.Source == ready.Source && l.Reading.Level == logline.Fatal
		return ended && l.Log == ready.Log && l.After(ready.Sighting)
	})
}

func (w *walk) agentRuns() bool {
	switch w.host.Units[evidence.SystemAgentUnit].State {
	case evidence.UnitActive, evidence.UnitRunning:
		return true
	case "":
		last := w.lines.From(evidence.SourceSystemAgent).Latest()
		return last != nil && last.Reading.Level != logline.Fatal
	}
	return false
}

// retireOldLines ends what a log alone cannot: a journal keeps the errors of months, and a quiet
// program writes nothing after them. An error is over once its program works and has long not repeated it.
func (w *walk) retireOldLines() {
	ready := w.lines.Of(serviceReady).Latest()
	for i, l := range w.lines {
		works := w.up
		if ofAgent(l) {
			works = w.agentRuns() && (w.up || w.stageOf(l) == rancherReached && w.rancherAnswers())
		}
		beforeReady := !ofAgent(l) && ready != nil && ready.After(l.Sighting)
		if works && (w.isOld(l) || beforeReady) {
			over := *l // a cluster's diagnosis may share the line
			over.Over, over.Mended, over.Recent = true, true, false
			w.lines[i] = &over
		}
	}
	// Old noise that no rule explains would bury the errors of today.
	w.lines = w.lines.Where(func(l *text.Line) bool { return !l.Over || l.Recent || l.Reading.Rule != nil || !l.Reading.Alarming() })
}

func (w *walk) isOld(l *text.Line) bool {
	const crashLoop, westernmostZone = 15 * time.Minute, -12 * time.Hour
	window := text.QuietFor
	if l.Reading.Level == logline.Fatal {
		window = crashLoop
	}
	if l.Log.NoZone { // its local times were read as UTC
		window -= *cmp.Or(w.host.UTCOffset, new(westernmostZone))
	}
	return !l.Last.IsZero() && w.Overdue(l.Last, window)
}

func (w *walk) addLineFaults() {
	shown := w.lines.Faulty().Standing()
	for _, f := range w.lines.Faults(w.Rules, w.values) {
		i := slices.IndexFunc(shown, func(l *text.Line) bool { return l.Cite() == f.Evidence[0] })
		// What failed for want of space is evidence of the disk that was measured, and no second fault.
		if measured := w.fullDisk; measured != nil && measured.Code == f.Code {
			f = f.As(measured.Case)
		}
		w.add(w.stageOf(shown[i]), f)
	}
}

// alarmed reports whether some error that no rule explains speaks against the node's health.
// systemd's word outweighs any but a fatal one.
func (w *walk) alarmed() bool {
	vouchedFor := w.host.Units[w.host.Distribution.Unit].State == evidence.UnitActive
	return slices.ContainsFunc(w.lines.Standing(), func(l *text.Line) bool {
		unexplained := l.Reading.Alarming() && l.Reading.Harmless == "" && l.Reading.Rule == nil
		return unexplained && (l.Reading.Level == logline.Fatal || l.Count > 1 && !vouchedFor)
	})
}
