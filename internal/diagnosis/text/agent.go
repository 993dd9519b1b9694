package text

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func (all Lines) agents() map[string]Lines {
	return lo.GroupBy(all.From(evidence.SourceAgent), func(l *Line) string { return l.Origin })
}

func (all Lines) agentVersion() assess.Minor {
	if started := all.Of(evidence.AgentStarted).Latest(); started != nil {
		return assess.MinorOf(started.Key)
	}
	return 0
}

// judgeSilentDials covers agents before 2.13, for which a dial that works prints nothing. A failure
// with only another dial after it may be over, or that dial may have yet to fail.
func (all Lines) judgeSilentDials() {
	for _, own := range all.agents() {
		dial, version := own.Of(evidence.AgentDialing).Latest(), own.agentVersion()
		if dial == nil || version != 0 && !version.Before(assess.TurtlesEra) {
			continue
		}
		for _, failure := range own.Of(evidence.AgentDialFailed).Where(func(l *Line) bool { return dial.After(l.Sighting) }) {
			if version != 0 && failure.Reading.ReasonKind != "dial" { // any other failure comes at once
				failure.Over = true
			}
			failure.doubted = true
		}
	}
}

// firstGenerations finds agents that dialled without CATTLE_FEATURES, and went no further.
func (all Lines) firstGenerations() (lines Lines) {
	agents := all.agents()
	for _, origin := range slices.Sorted(maps.Keys(agents)) {
		own := agents[origin]
		start := own.Of(evidence.AgentEnvironment).Latest()
		if start != nil {
			if features, _ := start.Log.Env.Lookup("CATTLE_FEATURES"); features != "" {
				continue
			}
		} else if start = own.Of(evidence.AgentStarted).Latest(); start == nil {
			continue
		}
		since := own.Where(func(l *Line) bool { return l.After(start.Sighting) })
		dial := since.Of(evidence.AgentDialing, evidence.AgentConnected).Latest()
		// Without the environment, only the lack of anything further shows the generation.
		further := slices.ContainsFunc(since, func(l *Line) bool {
			return l.Signal == evidence.AgentTerminated || start.Signal == evidence.AgentStarted && (l.Reading.Alarming() || l.Signal == embeddedStarting)
		})
		if dial != nil && !further {
			lines = append(lines, start, dial)
		}
	}
	return lines
}

const embeddedStarting evidence.Signal = "EmbeddedStarting"

// SteveUp reports whether some agent's second tunnel has started.
func (all Lines) SteveUp() bool {
	return slices.ContainsFunc(all, func(l *Line) bool {
		return l.Source == evidence.SourceAgent && l.Signal == evidence.SteveStarted && !l.Over || l.step().signal == secondTunnel
	})
}

// SteveTunnelMissing needs a main tunnel with no second one. That is also every import's state for
// its first moments, so only a log that goes on for long enough makes it Likely.
func (all Lines) SteveTunnelMissing(patience time.Duration, known fault.Params) fault.List {
	if len(all.From(evidence.SourceAgent).Of(evidence.SteveStarted).Standing()) > 0 {
		return nil
	}
	tunnels := all.From(evidence.SourceServer).Of(evidence.TunnelAccepted)
	opened := tunnels.Where(func(l *Line) bool { return strings.HasPrefix(l.Key, steveSession) }).clusters()
	settled := fault.Distinct(slices.Concat(opened, all.Of(evidence.UpgradeFailed).Keys()))
	lines := tunnels.Where(func(l *Line) bool {
		_, found := slices.BinarySearch(settled, l.Key)
		return l.Key == l.Reading.Cluster && !found
	})
	values := fault.Plus(slices.Concat(lines, all.Of(evidence.ImportCommand)).clusterValues(), fault.Params{"features": all.agentVersion().AgentFeatures(), rulebook.Minor: all.agentVersion().String()}, known)
	if len(opened) == 0 || len(lines) > 0 || known["cluster"] != "" {
		lines = slices.Concat(all.firstGenerations(), lines)
	}
	if len(lines) == 0 {
		return nil
	}
	confidence := v1.Possible
	if slices.ContainsFunc(lines, func(l *Line) bool { return l.Lasted() >= patience }) {
		confidence = v1.Likely
	}
	f := lines.Showing(fault.New(v1.SteveTunnelMissing, confidence, values), known)
	f.Count, f.Subject.Origins = 0, nil
	return fault.One(f)
}
