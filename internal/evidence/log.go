package evidence

import (
	"time"

	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Source is the program that wrote a log line.
type Source string

// The sources that Go code names; rules/reading/sources.yaml has them all. SourceTerminal is the
// output of kubectl and similar tools.
const (
	SourceUnknown     Source = ""
	SourceAgent       Source = "cluster agent"
	SourceScript      Source = "install script"
	SourceSystemAgent Source = "system agent"
	SourceService     Source = "RKE2 or K3s"
	SourceServer      Source = "Rancher server"
	SourceTerminal    Source = "terminal"
)

// Log is one program's output, reduced to the lines that mean something.
type Log struct {
	File string
	// Pod is the pod's name, where a prompt, a prefix or a path gave it.
	Pod string
	// Previous marks the log of a container that has since been restarted.
	Previous   bool
	Start, End time.Time
	// NoZone says that its times name no zone, and were read as UTC. With NoYear they name no year either.
	NoZone, NoYear bool
	// NewestFirst marks a log that runs backwards.
	NewestFirst bool
	// Overflowed says that it had too many subjects or kinds of error to keep them all apart.
	Overflowed bool
	// Env holds the allow-listed part of the agent's latest "Environment:" line.
	Env   slim.Env
	Facts []Fact
	// Sightings are in order of their last appearance.
	Sightings []*Sighting
}

// Fact is what a log says in passing, of one host if it is a journal.
type Fact struct {
	reading.Fact
	Host string
}

// Sighting folds all lines with the same meaning, subject and reason.
type Sighting struct {
	Log    *Log
	Signal Signal
	Source Source
	// Key is what the line is about: a cluster, a release or an HTTP status, depending on Signal.
	Key   string
	Count int
	// First and Last are zero if the lines have no timestamps.
	First, Last time.Time
	// Line and Text are those of the last appearance. Text is redacted.
	Line int
	Text string
	// Phrase is the fixed wording that was recognised.
	Phrase string
	// Host is the machine that wrote the lines, where a journal names it.
	Host string
	// Until is the last time at which the same program wrote anything in this log.
	Until  time.Time
	Rhythm Rhythm
	// Reading holds the lines' parts, and the rule that explains them.
	Reading *reading.Reading
}

// Rhythm describes the pauses between repeats, leaving out those of a few seconds.
type Rhythm struct {
	Pauses            int
	Shortest, Longest time.Duration
}

// After reports whether s is known to have appeared after other did for the last time. Time
// decides, and position only where there is no time to tell them apart.
func (s *Sighting) After(other *Sighting) bool {
	timed := !s.Last.IsZero() && !other.Last.IsZero() && s.Log.NoYear == other.Log.NoYear
	switch {
	case s.Log.Pod == other.Log.Pod && s.Log.Previous != other.Log.Previous:
		return other.Log.Previous
	case timed && !s.Last.Equal(other.Last):
		return s.Last.After(other.Last)
	case s.Log == other.Log && s.Log.NewestFirst:
		return s.Line < other.Line
	}
	return s.Log.File == other.Log.File && s.Log.Pod == other.Log.Pod && s.Line > other.Line
}

// Signal is what a recognised line means. The wordings are in the folder rules.
type Signal string

// The cluster agent, and what kubectl says about it.
const (
	AgentEnvironment Signal = "AgentEnvironment"
	AgentPingOK      Signal = "AgentPingOK"
	AgentStarted     Signal = "AgentStarted" // key: version
	AgentDialing     Signal = "AgentDialing"
	AgentDialFailed  Signal = "AgentDialFailed" // key: cluster, if named
	AgentConnected   Signal = "AgentConnected"
	AgentTerminated  Signal = "AgentTerminated"
	SteveStarted     Signal = "SteveStarted"
	EmbeddedFailed   Signal = "EmbeddedFailed"
	ImportCommand    Signal = "ImportCommand" // key: cluster
)

// The install script and the system agent.
const (
	InstallCommand       Signal = "InstallCommand"
	ConnectionInfoDenied Signal = "ConnectionInfoDenied" // key: HTTP status
)

// The Rancher server, its helm operations, and Turtles.
const (
	ServerStarted       Signal = "ServerStarted"
	TunnelAccepted      Signal = "TunnelAccepted" // key: session
	UpgradeFailed       Signal = "UpgradeFailed"  // key: cluster
	GateAwaitsCRDs      Signal = "GateAwaitsCRDs"
	GateAwaitsApp       Signal = "GateAwaitsApp"
	GateRefused         Signal = "GateRefused"
	GateOpened          Signal = "GateOpened"
	ControllersStarting Signal = "ControllersStarting" // key: cluster
	ControllersCanceled Signal = "ControllersCanceled" // key: cluster
	ClusterAwaited      Signal = "ClusterAwaited"      // key: cluster
	StaleProject        Signal = "StaleProject"        // key: the cluster being started
	PlannerWaiting      Signal = "PlannerWaiting"      // key: namespace/name, if named
	K3sExited           Signal = "K3sExited"
	ChartInstallFailed  Signal = "ChartInstallFailed" // key: chart
	HelmStarted         Signal = "HelmStarted"        // key of all Helm signals: namespace/release
	HelmSucceeded       Signal = "HelmSucceeded"
	HelmBusy            Signal = "HelmBusy"
	HelmFailed          Signal = "HelmFailed"
)

// Harmless is the signal of lines that look alarming and are not. Its key names the reason.
const Harmless Signal = "Harmless"

// Fault is the signal of lines that a rule explains, and Unexplained that of errors that none does,
// where they have no other.
const (
	Fault       Signal = "Fault"
	Unexplained Signal = "Unexplained"
)
