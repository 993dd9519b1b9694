// Package review judges logs and downstream objects: joined to a cluster's own faults, or alone.
package review

import (
	"cmp"
	"slices"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/downstream"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/flow"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
)

// staleAfter is the age from which a log no longer proves the present.
const staleAfter = 24 * time.Hour

type joining struct {
	*flow.Cluster
	pass *assess.Pass
}

// Fits reports whether a line can be from a cluster of that flow. Only provisioned ones run the system agent.
func Fits(kind v1.Flow) func(*text.Line) bool {
	return func(l *text.Line) bool {
		return flow.Provisioned(kind) || l.Source != evidence.SourceScript && l.Source != evidence.SourceSystemAgent
	}
}

// Join adds to a cluster's assessment what its lines and its own objects show.
func Join(p *assess.Pass, cluster *flow.Cluster, lines text.Lines, beside *evidence.Snapshot) {
	j, a, values := &joining{Cluster: cluster, pass: p}, cluster.Assessment, cluster.Values
	lines = j.concerning(lines)
	objects := downstream.Read(p, beside, cluster.Registration, values, lines)
	// The objects know how long each wait has lasted, and a line does not.
	current := lines.Where(func(l *text.Line) bool { return l.Reading.Rule == nil || !l.Reading.Rule.Wait })
	flapping := lines.Flapping(values)
	// A log has every drop, and the history only the longer ones.
	a.Faults = a.Faults.Where(func(f fault.Fault) bool { return !flapping.Has(f.Code) })
	faults := slices.Concat(objects.Faults(), current.Faults(p.Rules, values), flapping)
	if a.Stage == assess.AgentConnected && !faults.Stops(assess.TunnelEstablished) {
		faults = append(faults, j.steveTunnelMissing(lines, values)...)
	}
	a.Add(j.weigh(faults)...)
	a.Clues, a.Given = append(a.Clues, objects.Clues()...), objects.Given()
	lines.Account(a)
	a.Notice(p.Notices...)
}

// concerning drops the lines that cannot be about the cluster as it is now.
func (j *joining) concerning(lines text.Lines) text.Lines {
	connected := j.Passed(assess.AgentConnected)
	return lines.Where(func(l *text.Line) bool {
		faulty := l.Reading.Rule != nil && l.Severity() == v1.Error && !l.Reading.Guess
		switch {
		case j.precedes(l, j.Object.CreationTimestamp.Time):
			j.pass.Note("olderThanCluster", nil)
		case !faulty || l.Kind != rulebook.Cluster || l.Over:
			return true
		case connected && j.outlastsConnection(l):
			return true
		case connected && !l.Reading.Rule.Blocks.Has(j.Stage):
			j.pass.Note("connectedNow", nil)
		case j.precedes(l, j.Since): // the cluster has since got further than this fault would have let it
			j.pass.Note("history", fault.Params{"names": string(l.Reading.Code())})
		default:
			return true
		}
		return false
	})
}

// outlastsConnection reports whether a fault that an open tunnel can survive keeps coming. Rancher's
// conditions may stay True over it until the agent restarts.
func (j *joining) outlastsConnection(l *text.Line) bool {
	return l.Last.After(j.Began()) && l.Count > 1 && l.Reading.Rule.Blocks.Has(assess.Ready) && !j.pass.Overdue(l.Last, text.QuietFor)
}

// precedes reports whether a line stopped well before a time. It says so if that rests on a zone.
func (j *joining) precedes(l *text.Line, t time.Time) bool {
	// A line without a time is no newer than the end of its log.
	last := cmp.Or(l.Last, l.Log.End)
	if last.IsZero() || !last.Add(text.QuietFor).Before(t) {
		return false
	}
	if l.Log.NoZone && last.Add(logline.MaxZoneOffset).After(t) {
		j.pass.Note("noZone", fault.Params{"name": l.Log.File})
		// A journal's times are local as a rule, and a container's are UTC.
		return !l.Log.NoYear
	}
	return true
}

// steveTunnelMissing is more evidence for an import that is known to lack it. For a cluster that had
// one it is the cause: applying the manifest again has removed the agent's features.
func (j *joining) steveTunnelMissing(lines text.Lines, values fault.Params) fault.List {
	if j.Verdict != v1.Disconnected {
		return lines.SteveTunnelMissing(j.pass.Patience, values).Where(func(f fault.Fault) bool { return j.Faults.Has(f.Code) })
	}
	since := lines.From(evidence.SourceAgent).Where(func(l *text.Line) bool { return !j.precedes(l, j.Since) })
	return since.SteveTunnelMissing(0, values).Each(func(f *fault.Fault) { f.Case, f.Symptom = "reapplied", false })
}

// weigh lets a certain fault end a wait, and keeps a doubtful one from spoiling a healthy cluster.
func (j *joining) weigh(faults fault.List) (kept fault.List) {
	for _, f := range faults {
		rule := j.pass.Rules.Rule(f.Code)
		if !f.LastSeen.IsZero() && f.Confidence == v1.Certain && j.pass.Overdue(f.LastSeen, staleAfter) {
			f.Confidence = v1.Likely
			j.pass.Note("oldLog", fault.Params{"time": fault.Timestamp(f.LastSeen)})
		}
		switch {
		case f.Severity == v1.Info:
		case j.Verdict == v1.Healthy && j.Stage == "" && f.Doubtful(), f.Guess && j.Passed(assess.AgentConnected) && !f.Stops(j.Stage):
			f.Severity, f.Confidence = v1.Info, v1.Possible
		case j.Passed(assess.AgentConnected) && f.LastSeen.IsZero() && f.Count == 0 && f.Severity == v1.Error && !f.Stops(j.Stage):
			// What the downstream objects show has not cost the connection.
			if f.Severity = v1.Warning; !rule.SparesTunnel {
				f.Severity = v1.Info
			}
		case j.Verdict == v1.Progressing && f.Severity == v1.Error && f.Confidence == v1.Certain && f.Stops(j.Stage) && !rule.Wait:
			j.Block()
		}
		kept = append(kept, f)
	}
	return kept
}
