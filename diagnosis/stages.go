package diagnosis

import (
	"time"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
)

// The stages of the cluster flows.
const (
	stageCommandIssued       = "CommandIssued"
	stageProviderReady       = "ProviderReady"
	stageAgentAuthenticated  = "AgentAuthenticated"
	stageTunnelEstablished   = "TunnelEstablished"
	stageNodesSynced         = "NodesSynced"
	stageAgentRedeployed     = "AgentRedeployed"
	stageAgentConnected      = "AgentConnected"
	stageReady               = "Ready"
	stageControlPlanePlanned = "ControlPlanePlanned"
	stageMachinesCreated     = "MachinesCreated"
	stageRolesRegistered     = "RolesRegistered"
	stagePlanApplied         = "PlanApplied"
	stageProbesPassing       = "ProbesPassing"
	stageNodesLinked         = "NodesLinked"
)

type stage struct {
	name string
	done bool
	// unseen says that the proof of this stage was not available.
	unseen bool
	// since is when the wait began. Zero means when the stage before began.
	since    time.Time
	patience time.Duration
	// gates are faults elsewhere that block this stage, deepest first.
	gates []v1.Finding
	// symptom describes the stage as stuck. It is nil if an unseen stage says nothing by itself.
	symptom func() []v1.Finding
	// urgent says that the symptom is a certain fault, so that there is no point in waiting.
	urgent bool
}

func newStage(name string, state v1.StageState) v1.Stage {
	return v1.Stage{Name: name, State: state, Message: catalogue.English.Say("stage."+name, nil)}
}

// implyEarlier lets a later stage prove the earlier ones, whose own proof may be gone or unseen.
func implyEarlier(stages []stage) []stage {
	for i := len(stages) - 2; i >= 0; i-- {
		stages[i].done = stages[i].done || stages[i+1].done
	}
	return stages
}

// walk finds the first unfinished stage, and judges whether it is stuck.
func (p *pass) walk(stages []stage) *assessment {
	a := &assessment{verdict: v1.Healthy, stages: make([]v1.Stage, 0, len(stages))}
	var since time.Time
	for _, s := range stages {
		state := v1.StageNotReached
		since = latest(since, s.since)
		switch {
		case s.done:
			state = v1.StagePassed
		case a.stage != "":
		case s.unseen && len(s.gates) == 0 && s.symptom == nil:
			state = v1.StageUnknown
		default:
			a.stage, a.since = s.name, since
			state = p.judge(a, s)
		}
		a.stages = append(a.stages, newStage(s.name, state))
	}
	return a
}

func (p *pass) judge(a *assessment, s stage) v1.StageState {
	certain := s.urgent || len(s.gates) > 0 && s.gates[0].Confidence == v1.Certain
	if !certain && !p.overdue(a.since, s.patience) {
		a.verdict = v1.Progressing
		a.add(s.gates...)
		p.note("patience", params{"time": timestamp(a.since.Add(s.patience))})
		return v1.StageWaiting
	}
	a.verdict = v1.Blocked
	switch {
	case s.symptom == nil:
		a.blame(s.gates)
	case s.urgent:
		a.blame(s.symptom())
		a.add(s.gates...)
	default:
		a.blame(chain(s.gates, s.symptom()))
	}
	if s.unseen && len(s.gates) == 0 {
		return v1.StageUnknown
	}
	return v1.StageFailed
}
