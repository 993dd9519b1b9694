package node

import (
	"slices"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

func (w *walk) weighHints() {
	for _, hint := range w.hints {
		relevant := false
		for i, f := range w.faults {
			if f.Severity == v1.Error && w.Rules.Explains(hint.Code, f.Code) {
				w.faults[i], relevant = f.Suspecting(hint.Code), true
			}
			relevant = relevant || f.Code == hint.Code
		}
		if relevant {
			w.add(hostFit, hint.Doubted())
		}
	}
}

// clues name the facts that were read, and so would have shown their faults.
func (w *walk) clues() []string {
	d, supervisor := w.host.Distribution, w.host.Probes.Supervisor
	return lo.Keys(lo.PickByValues(map[string]bool{
		"unitsRead":         len(w.host.Units) > 0,
		"localhostRead":     w.host.Localhost != nil,
		"hardeningRead":     d != nil && !d.Partial && w.host.Kernel.Sysctls != nil,
		"certificatesRead":  d != nil && len(d.Certificates) > 0,
		"supervisorAnswers": supervisor != nil && supervisor.Ping.Outcome == evidence.Passed,
	}, []bool{true}))
}

func (w *walk) account(a *assess.Assessment, cluster *assess.Assessment) {
	w.noteUnread()
	next := []string{"nodeStatus", "diagnoseLive", "collectNode"}
	if w.lacksWorkerJournal() {
		w.Note("workerJournalMissing", nil)
		next = slices.Insert(next, 0, "serviceLog")
	}
	a.Notices, a.Next, a.Values, a.Given = w.Notices, next, w.values, []string{"node's facts"}
	if w.host.Probes.Rancher != nil {
		a.Given = append(a.Given, platform.GivenProbes)
	}
	w.lines.Account(a)
	if cluster != nil {
		a.Harmless, a.Unexplained = append(a.Harmless, cluster.Harmless...), append(a.Unexplained, cluster.Unexplained...)
		a.Notice(cluster.Notices...)
	}
}

// lacksWorkerJournal holds for the logs collector's archive of a K3s agent, unless a syslog stands in.
func (w *walk) lacksWorkerJournal() bool {
	d := w.host.Distribution
	collected := slices.Contains(w.host.Unread, evidence.Unread{Gap: evidence.GapUncollected})
	return collected && d != nil && d.Name == evidence.K3s && !d.Server && len(w.lines.From(evidence.SourceService)) == 0
}

func (w *walk) noteUnread() {
	names := map[string][]string{}
	for _, unread := range w.host.Unread {
		if unread.Gap != "" {
			w.Note("hostGap."+string(unread.Gap), nil)
			continue
		}
		names[unread.Why] = append(names[unread.Why], unread.What)
	}
	for _, reason := range fault.Distinct(lo.Keys(names)) {
		w.Note("hostUnread", fault.Params{"names": fault.Few(names[reason]), "reason": reason})
		if reason == "permission denied" {
			w.Note("hostNeedsRoot", nil)
		}
	}
}
