package past

import (
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

const (
	// fewestDrops within slowestFlap of each other are more than upgrades and restarts explain.
	fewestDrops = 4
	slowestFlap = 2 * time.Hour
	// Conditions miss most short drops, so a pause must be long before the flapping counts as over.
	calmAfter = time.Hour
	// It is then still mentioned, for whoever looks in the morning.
	mentionedFor = 24 * time.Hour
)

// Flapping reports the latest run of drops that came close together.
func Flapping(p *assess.Pass, cluster *management.Cluster, values fault.Params) fault.List {
	run := latestRun(unexplainedDrops(p.Rules.Book, p.History.Of(cluster)))
	if run == nil || p.Overdue(run[len(run)-1], mentionedFor) {
		return nil
	}
	first, last := run[0], run[len(run)-1]
	var pauses []time.Duration
	var seen []v1.Evidence
	for i, at := range run {
		if i > 0 {
			pauses = append(pauses, at.Sub(run[i-1]))
		}
		if i >= len(run)-fault.MaxNames {
			seen = append(seen, v1.Evidence{Object: reference("ClusterDiagnostic", cluster.Name), Field: "status.history", Seen: "Disconnected, " + fault.Timestamp(at)})
		}
	}
	period := last.Sub(first) / time.Duration(len(pauses))
	f := fault.New(v1.AgentFlapping, v1.Certain, fault.Plus(values, fault.Params{
		"count": strconv.Itoa(len(run)), "period": duration.HumanDuration(period),
	}), seen...).AsIf(slices.Max(pauses) <= slices.Min(pauses)*3/2, "steady")
	if f.MoreEvidence = len(run) - len(seen); p.Overdue(last, max(calmAfter, 2*period)) {
		f.Severity = v1.Info
	}
	return fault.One(f)
}

// unexplainedDrops leaves out those that Rancher's own outage caused, and those that were foretold.
func unexplainedDrops(book *rulebook.Book, transitions []v1.Transition) []time.Time {
	var drops []time.Time
	for _, absence := range recordedAbsences(transitions) {
		drops = append(drops, unix(absence.Dropped))
	}
	for i, t := range transitions {
		rule, before := book.Rule(t.Code), transitions[max(0, i-1)]
		outage := rule != nil && rule.Subject == rulebook.Platform && rule.Blocks.Has(rulebook.AnyStage)
		foretold := rule != nil && before.Verdict == v1.Degraded && (before.Code == t.Code || book.Explains(before.Code, t.Code))
		if outage || foretold {
			drops = slices.DeleteFunc(drops, t.Time.Time.Equal)
		}
	}
	return drops
}

func latestRun(drops []time.Time) (latest []time.Time) {
	start := 0
	for i := range drops {
		if i > 0 && drops[i].Sub(drops[i-1]) > slowestFlap {
			start = i
		}
		if i+1-start >= fewestDrops {
			latest = drops[start : i+1]
		}
	}
	return latest
}
