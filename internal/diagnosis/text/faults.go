package text

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/rank"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// shown reports whether a line has appeared often and long enough for its rule.
func (l *Line) shown() bool {
	match := l.Reading.Match
	return match != nil && l.Count >= match.AtLeast && l.Last.Sub(l.First) >= match.Lasting
}

// unsure marks a line whose reason is known, and whose target is only guessed.
func (l *Line) unsure() bool { return l.Reading.Guess && !l.Reading.Match.Guess }

// Severity is that of the line's fault.
func (l *Line) Severity() v1.Severity {
	return cmp.Or(l.Reading.Match.Severity, l.Reading.Rule.Severity)
}

// Doubting lowers a confidence if each of the lines may be a passing failure.
func (all Lines) Doubting(confidence v1.Confidence) v1.Confidence {
	if slices.ContainsFunc(all, func(l *Line) bool { return !l.doubted }) {
		return confidence
	}
	return v1.Possible
}

func (l *Line) confidence() v1.Confidence {
	if l.doubted {
		return v1.Possible
	}
	if l.Reading.Rule.Wait && l.Reading.Confidence == v1.Possible && l.Last.Sub(l.First) >= overdueWait {
		return v1.Likely
	}
	if l.Count >= repeated && l.Reading.Match.Repeatedly != "" && !l.unsure() {
		return l.Reading.Match.Repeatedly
	}
	return l.Reading.Confidence
}

// Faulty selects the lines that show a fault, whether or not it is over.
func (all Lines) Faulty() Lines {
	known, healthy := map[subject]bool{}, map[subject]bool{}
	for _, l := range all.Standing() {
		explains := l.shown() && !l.Reading.Guess && !l.Reading.Rule.Symptom && l.Severity() == v1.Error
		known[l.subject()], healthy[l.subject()] = known[l.subject()] || explains, healthy[l.subject()] || l.provesHealth()
	}
	return all.Where(func(l *Line) bool {
		if !l.shown() || !l.Reading.Guess {
			return l.shown()
		}
		stray := l.unsure() && (l.Over || healthy[l.subject()] && l.Reading.Level < logline.Fatal)
		return !known[l.subject()] && !stray
	})
}

// Ended names the faults that are over and have not come back: those that a success ended, and those
// that merely stopped.
func (all Lines) Ended() (mended, silent []string) {
	faulty := all.Faulty().Where(func(l *Line) bool { return !l.Reading.Rule.Wait && !l.Reading.Guess })
	ended := lo.Without(faulty.Codes(), faulty.Standing().Codes()...)
	mended = lo.Without(ended, faulty.Where(func(l *Line) bool { return !l.Mended }).Codes()...)
	return mended, lo.Without(ended, mended...)
}

// Faults makes one fault of all the lines that show the same and still hold, the best founded first.
func (all Lines) Faults(rules *reading.Reader, values fault.Params) (faults fault.List) {
	lines := all.Faulty().Standing()
	slices.SortStableFunc(lines, func(a, b *Line) int {
		fatal := func(l *Line) logline.Level { return max(l.Reading.Level, logline.Error) }
		return cmp.Or(rank.ByConfidence(a.confidence(), b.confidence()), cmp.Compare(fatal(b), fatal(a)), cmp.Compare(b.Count, a.Count))
	})
	kind := func(l *Line) string { return string(l.Reading.Code()) + "/" + string(l.Severity()) }
	groups := lo.PartitionBy(lines, func(l *Line) string { return kind(l) + "/" + l.Reading.Case })
	// The start of a message that was pasted over several lines says less than its end, and is the same fault.
	for vague := range groups {
		for g := range groups {
			if g != vague && groups[vague].leadInto(groups[g]) && kind(groups[g][0]) == kind(groups[vague][0]) {
				groups[g], groups[vague] = append(groups[g], groups[vague]...), nil
			}
		}
	}
	for _, group := range groups {
		if group != nil {
			faults = append(faults, group.fault(rules, values))
		}
	}
	return faults
}

// leadInto reports whether each of the lines fits only a catch-all, shortly before another that refines it.
func (all Lines) leadInto(others Lines) bool {
	const mostLines = 10
	return len(all) > 0 && !slices.ContainsFunc(all, func(l *Line) bool {
		return !slices.ContainsFunc(others, func(rest *Line) bool {
			broad, narrow := l.Reading.Match, rest.Reading.Match
			refines := broad.Contains != nil && broad.With == nil && narrow.With != nil && slices.Equal(broad.Contains, narrow.Contains)
			return refines && l.Last.Equal(rest.Last) && rest.Log == l.Log && rest.Line > l.Line && rest.Line <= l.Line+mostLines
		})
	})
}

func (all Lines) fault(rules *reading.Reader, known fault.Params) fault.Fault {
	best, values := all[0], known
	for _, l := range slices.Backward(all[:min(len(all), fault.MaxNames)]) {
		values = fault.Plus(values, l.values(rules))
	}
	if known["cluster"] == "" {
		values = fault.Plus(values, all.clusterValues())
	}
	for name, value := range fault.Plus(best.facts[:]...) {
		values[name] = cmp.Or(values[name], value)
	}
	f := fault.Of(best.Reading.Rule, best.confidence(), values).As(best.Reading.Case)
	f.Severity, f.Guess, f.Suspects = best.Severity(), best.Reading.Guess, best.Reading.Candidates
	return all.Showing(f, known)
}

func (l *Line) values(rules *reading.Reader) fault.Params {
	// The address that the failing program itself used is the one to test.
	address, _ := l.Log.Env.Lookup("CATTLE_SERVER")
	if l.Reading.Target == reading.RancherTarget {
		address += " " + l.Text
	}
	values := fault.Plus(fault.ServerParams(address), l.notes, fault.Params{"node": fault.Flag(l.Kind == rulebook.Node)})
	if isPodName(l.Log.Pod) {
		values["pod"] = l.Log.Pod
	}
	if l.Reading.SignalName() == string(evidence.PlannerWaiting) {
		values = fault.Plus(values, PlannerValues(l.Text))
	}
	values = fault.Plus(values, rules.Values(l.Reading, l.Text))
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	return values
}

func (all Lines) clusters() []string {
	return fault.DistinctBy(all, (*Line).NamedCluster)
}

// NamedCluster is the cluster that a line is about, if it says. Only Rancher's server speaks of many;
// what looks like an id in another program's error is seldom its own cluster's.
func (l *Line) NamedCluster() string {
	signal := l.Reading.Signal
	if l.Source == evidence.SourceServer || signal != nil && signal.Key == rulebook.KeyCluster {
		return l.Reading.Cluster
	}
	return ""
}

func (all Lines) clusterValues() fault.Params {
	clusters := fault.DistinctBy(all, func(l *Line) string { return l.Reading.Cluster })
	if len(clusters) != 1 {
		return nil
	}
	if namespace, name, provisioned := strings.Cut(clusters[0], "/"); provisioned {
		return fault.Params{"capiNamespace": namespace, "capiName": name}
	}
	return fault.Params{"cluster": clusters[0]}
}

// Showing gives a fault these lines as its evidence, with their count, times and subjects. It names
// their clusters, unless the known values are those of one.
func (all Lines) Showing(f fault.Fault, known fault.Params) fault.Fault {
	for _, l := range all {
		if len(f.Evidence) < fault.MaxNames {
			f.Evidence = append(f.Evidence, l.Cite())
		} else {
			f.MoreEvidence++
		}
		if !l.First.IsZero() && (f.FirstSeen.IsZero() || l.First.Before(f.FirstSeen)) {
			f.FirstSeen = l.First
		}
		f.Count, f.LastSeen = f.Count+l.Count, fault.Latest(f.LastSeen, l.Last)
	}
	if known["cluster"] == "" {
		f.Subject.Clusters = all.clusters()
		f = f.Naming(f.Subject.Clusters)
	}
	// A fault of the platform can be behind anyone's, and so can one in Rancher's own log.
	if !slices.ContainsFunc(all, func(l *Line) bool { return l.Kind == rulebook.Platform || l.Origin == "" }) {
		f.Subject.Origins = fault.DistinctBy(all, func(l *Line) string { return l.Origin })
		f.Subject.Hosts = fault.DistinctBy(all, func(l *Line) string { return l.Host })
	}
	return f
}

// The sources that objects speak for.
const (
	// DownstreamAPI is a downstream cluster's API server, as Rancher's conditions quote it.
	DownstreamAPI  = "downstream API"
	HostedOperator = "hosted operator"
)

// InMessage returns the fault that a condition or an event shows, if a rule is sure of it.
func InMessage(rules *reading.Reader, message, source string, values fault.Params, seen ...v1.Evidence) fault.List {
	r := rules.Message(message, source)
	if r.Rule == nil || r.Guess {
		return nil
	}
	f := fault.Of(r.Rule, r.Confidence, fault.Plus(values, rules.Values(&r, message)), seen...).As(r.Case)
	f.Severity, f.Suspects = cmp.Or(r.Match.Severity, f.Severity), r.Candidates
	return fault.One(f)
}
