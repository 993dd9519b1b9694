// Package node diagnoses one machine's way into its cluster, from its facts and its logs.
package node

import (
	"cmp"
	"path"
	"regexp"
	"slices"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/review"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

type walk struct {
	*assess.Pass
	host   *evidence.Host
	lines  text.Lines
	values fault.Params
	// up says that RKE2 or K3s has finished starting, and has not stopped since.
	up     bool
	faults fault.List
	// hints are facts that only might matter. Each is kept only beside a failure that it explains.
	hints fault.List
	// fullDisk is the first that was measured.
	fullDisk *fault.Fault
}

// Assess judges the snapshot's host by the lines of its own programs. The other lines that have
// joined no cluster, the downstream objects and the platform's faults decide its last stage.
func Assess(p *assess.Pass, lines, loose text.Lines, beside *evidence.Snapshot, ofPlatform fault.List) *assess.Assessment {
	w := &walk{Pass: p, host: p.Host, values: valuesOf(p.Host)}
	w.lines = lines.Where(w.owns)
	var cluster *assess.Assessment
	if others := loose.Where(func(l *text.Line) bool { return !w.owns(l) }); len(others)+len(ofPlatform) > 0 || beside != nil {
		cluster = review.Alone(p, others, beside, ofPlatform)
	}
	w.up = w.serviceIsUp()
	w.retireOldLines()
	w.values["planApplied"] = fault.Flag(w.planApplied())

	w.checkHost()
	w.checkRancher()
	w.checkSystemAgent()
	w.checkRegistries()
	w.checkSupervisor()
	w.checkService()
	w.addLineFaults()
	if cluster != nil {
		w.add(clusterAgent, cluster.Faults...)
	}
	a := w.assess(w.stages(cluster))
	w.weighHints()
	slices.SortStableFunc(w.faults, func(a, b fault.Fault) int { return cmp.Compare(position(a), position(b)) })
	a.Faults = w.faults
	w.account(a, cluster)
	return a
}

// plainFolder is a path that is safe to hand to the uninstall scripts, which remove it and do not always quote it.
var plainFolder = regexp.MustCompile(`^(?:/\w[\w.-]*)+/?$`)

func valuesOf(host *evidence.Host) fault.Params {
	values := fault.Params{"node": "true", "onNode": "true", "provisioned": fault.Flag(host.Agent != nil), "standalone": fault.Flag(host.Agent == nil)}
	if host.Distribution != nil {
		values["distribution"], values["unit"] = host.Distribution.Name, host.Distribution.Unit
		values["dataDir"] = plainFolder.FindString(host.Distribution.DataDir)
	}
	if connection := connectionOf(host); connection != nil {
		values = fault.Plus(values, fault.ServerParams(connection.Server), fault.Params{"machine": connection.Machine, "capiNamespace": connection.Namespace})
		if connection.Machine != "" {
			values["planSecret"] = connection.Machine + "-machine-plan"
		}
		values["agentDir"] = plainFolder.FindString(path.Dir(connection.File))
	}
	return values
}

func connectionOf(host *evidence.Host) *evidence.Connection {
	if host.Agent == nil {
		return nil
	}
	return host.Agent.Connection
}

func (w *walk) fault(code v1.Code, confidence v1.Confidence, values fault.Params, seen ...v1.Evidence) fault.Fault {
	return fault.New(code, confidence, fault.Plus(w.values, values), seen...)
}

func fact(what, seen string) v1.Evidence { return v1.Evidence{Field: what, Seen: seen} }

// add records faults as those of a stage. All are of this one machine, whichever log shows them.
func (w *walk) add(stage string, faults ...fault.Fault) {
	w.faults = append(w.faults, fault.List(faults).Blocking(stage).Each(func(f *fault.Fault) { f.Subject = fault.Subject{} })...)
}

// untilRestart is for a fault that stops a start, and so does a running service no harm yet.
func (w *walk) untilRestart(f fault.Fault) fault.Fault {
	if w.up {
		return f.WithSeverity(v1.Warning)
	}
	return f
}

func guessed(f fault.Fault) fault.Fault {
	f.Guess = true
	return f
}
