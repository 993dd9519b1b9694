package node

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

func isAlive(unit evidence.Unit) bool {
	return slices.Contains([]evidence.UnitState{evidence.UnitActive, evidence.UnitActivating, evidence.UnitRunning}, unit.State)
}

func isDown(unit evidence.Unit) bool {
	return slices.Contains([]evidence.UnitState{evidence.UnitFailed, evidence.UnitRestarting, evidence.UnitInactive}, unit.State)
}

func (w *walk) stopped(code v1.Code, unit string) fault.Fault {
	return w.fault(code, v1.Certain, fault.Params{"unit": unit}, unitFact(unit, w.host.Units[unit])).As("stopped")
}

func unitFact(name string, unit evidence.Unit) v1.Evidence {
	seen := cmp.Or(string(unit.State), "enabled")
	if isAlive(unit) && !unit.Started.IsZero() {
		seen += " since " + fault.Timestamp(unit.Started)
	}
	return fact(name, seen)
}

// failure returns the first of a probe's checks that failed.
func failure(probe *evidence.Probe) (seen v1.Evidence, failed bool) {
	for _, check := range []evidence.Check{probe.Resolve, probe.Connect, probe.SystemStore.Check, probe.Ping} {
		if check.Outcome == evidence.Failed {
			return fault.Probed(probe.Target.URL, check), true
		}
	}
	return seen, false
}

// checkRegistries needs every endpoint to fail. Even then the images may have been put on the node by hand.
func (w *walk) checkRegistries() {
	var seen []v1.Evidence
	untrusted := false
	for _, probe := range w.host.Probes.Registries {
		why, failed := failure(probe)
		if !failed {
			return
		}
		if seen = append(seen, why); probe.SystemStore.Outcome == evidence.Failed {
			untrusted = true
		}
	}
	if len(seen) > 0 {
		w.add(imagesPulled, w.untilRestart(guessed(w.fault(v1.NodeImagePullFailing, v1.Likely, nil, seen...).AsIf(untrusted, "untrusted"))))
	}
}

func (w *walk) checkSupervisor() {
	d, probe := w.host.Distribution, w.host.Probes.Supervisor
	if d == nil || probe == nil {
		return
	}
	if seen, failed := failure(probe); failed {
		unreachable := w.fault(v1.JoinServerUnreachable, v1.Certain, fault.Params{"supervisor": d.Joins}, seen).
			AsIf(probe.Connect.Outcome == evidence.Passed, "wrongPort").AsIf(strings.HasPrefix(probe.Ping.Seen, "5"), "serverStarting").AsIf(probe.Stalled, "serverHangs")
		if d.Joined != "" { // it has learned of the other servers
			unreachable.Confidence, unreachable.Guess = v1.Likely, true
		}
		w.add(clusterJoined, w.untilRestart(unreachable))
	}
	if d.CAChecksum != "" && probe.ServedChecksum != "" && d.CAChecksum != probe.ServedChecksum {
		seen := fact(path.Join(d.DataDir, "server/tls/server-ca.crt"), "not the CA that "+d.Joins+" serves")
		w.add(hostFit, w.untilRestart(w.fault(v1.NodeLeftovers, v1.Likely, nil, seen)))
	}
}

func (w *walk) checkService() {
	d := w.host.Distribution
	if d == nil {
		return
	}
	if d.Damage != "" {
		w.add(serviceUp, w.untilRestart(w.fault(v1.NodeConfigInvalid, v1.Certain, nil, fact("configuration", d.Damage))))
	}
	// The installer leaves the unit stopped for a moment before it enables it.
	if unit := w.host.Units[d.Unit]; isDown(unit) && (unit.Enabled || d.Joined != "" || unit.State != evidence.UnitInactive) {
		w.add(serviceUp, w.serviceStopped())
	}
}

func (w *walk) serviceStopped() fault.Fault {
	return w.stopped(v1.NodeServiceFailing, w.host.Distribution.Unit)
}

func (w *walk) neverUp() fault.Fault {
	name := w.host.Distribution.Unit
	unit := w.host.Units[name]
	f := w.fault(v1.NodeProbesFailing, v1.Possible, nil, unitFact(name, unit)).As("starting")
	if unit.State == evidence.UnitActivating {
		f.Confidence = v1.Likely
	}
	if w.host.Distribution.Joined == "" {
		f = f.Given("neverJoined")
	}
	return f
}

// checkCertificates goes by Rancher's clock where it was seen, since the node's may be the fault.
func (w *walk) checkCertificates(d *evidence.Distribution) {
	var skew time.Duration
	if probe := w.host.Probes.Rancher; probe != nil && probe.Skew != nil {
		skew = *probe.Skew
	}
	var seen []v1.Evidence
	onlyProbes := true
	for _, certificate := range d.Certificates {
		if w.Overdue(certificate.NotAfter, skew) {
			seen = append(seen, fact(certificate.Path, "notAfter "+fault.Timestamp(certificate.NotAfter)))
			if name := path.Base(certificate.Path); name != "kube-scheduler.crt" && name != "kube-controller-manager.crt" {
				onlyProbes = false
			}
		}
	}
	if len(seen) > 0 {
		w.add(hostFit, w.fault(v1.NodeCertsExpired, v1.Likely, nil, seen...).AsIf(onlyProbes, "probes"))
	}
}
