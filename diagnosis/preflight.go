package diagnosis

import (
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/evidence"
)

const tolerableSkew = time.Minute

// Preflight judges probes that were sent from a node, and so show just what its agent would meet.
func (e Engine) Preflight(probe *evidence.Probe) v1.Diagnosis {
	values := plus(serverParams(probe.Target.URL), params{"node": "true"})
	a := &assessment{verdict: v1.Healthy, errorsBlock: true, suppress: e.Suppress}
	note := func(id string, values params) { a.notices = append(a.notices, notice(id, values)) }

	// The node cannot know the TLS mode. What fails in the lenient one fails in both.
	faults := probeFaults(probe, probe.SystemStore, values)
	if probe.SystemStore.Outcome == evidence.Passed && probe.Strict.Outcome != evidence.Passed {
		note("strictOnly", nil)
	}
	if probe.ViaProxy {
		note("viaProxy", nil)
	}
	clock := evidence.Check{}
	if probe.Skew != nil {
		clock = evidence.Check{Outcome: evidence.Passed, Seen: probe.Skew.String()}
		if probe.Skew.Abs() > tolerableSkew {
			clock.Outcome = evidence.Failed
			skew := report(v1.ClockSkew, v1.Certain, params{"skew": clock.Seen}, probed("Date", clock))
			if hasCode(faults, v1.ServerCertExpired) && probe.ValidAtServerTime {
				faults = chain(one(withSeverity(skew, v1.Error)), faults)
			} else {
				faults = append(faults, skew)
			}
		}
	}
	if probe.Aggregation.Outcome == evidence.Failed {
		faults = append(faults, report(v1.AggregationUnavailable, v1.Certain, values, probed("GET /cacerts", probe.Aggregation)))
	}
	if probe.Registration.Outcome == evidence.Failed {
		faults = append(faults, registrationClosed(v1.Certain, values, probed("GET /v3/connect/agent", probe.Registration)))
	}
	for _, f := range faults {
		f.Remedy = withoutStep(f.Remedy, "step.preflight")
		a.add(f)
	}

	cutOff := false
	for _, step := range []struct {
		name  string
		check evidence.Check
		fatal bool
	}{
		{"DNS", probe.Resolve, true}, {"Connection", probe.Connect, true}, {"Certificate", probe.SystemStore.Check, false},
		{"Ping", probe.Ping, true}, {"CAChecksum", checksumCheck(probe), false}, {"Websocket", probe.Upgrade, false},
		{"NodeRegistration", probe.Registration, false}, {"Clock", clock, false},
	} {
		state := v1.StageUnknown
		switch {
		case step.name == "CAChecksum" && probe.Target.Checksum == "":
			continue
		case step.check.Outcome == evidence.Passed:
			state = v1.StagePassed
		case step.check.Outcome == evidence.Failed:
			state, cutOff = v1.StageFailed, cutOff || step.fatal
			if a.stage == "" {
				a.stage = step.name
			}
		case cutOff:
			state = v1.StageNotReached
		case step.check.Seen != "":
			note("undecided", params{"check": step.name, "seen": step.check.Seen})
		}
		a.stages = append(a.stages, newStage(step.name, state))
	}
	return a.conclude()
}

func withoutStep(steps []v1.Step, id string) (kept []v1.Step) {
	for _, step := range steps {
		if step.ID != id {
			kept = append(kept, step)
		}
	}
	return kept
}
