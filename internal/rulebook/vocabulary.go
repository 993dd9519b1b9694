package rulebook

import "time"

// Vocabulary holds the parts of which errors are made, so that each is written once.
type Vocabulary struct {
	Sources []Source
	// Of the signals, targets and reasons that a line fits, it gets the first.
	Signals  []Signal
	Targets  []Target
	Reasons  []Reason
	Harmless []Harmless
	Facts    []Fact
	// Answers are expressions for the start of a line that a step's command prints.
	Answers []string
}

// Source is a program that writes lines.
type Source struct {
	Name    string  `yaml:"name"`
	Subject Subject `yaml:"subject"`
	// Units are its names in a journal, and Pods an expression for its pods' names.
	Units List   `yaml:"units"`
	Pods  string `yaml:"pods"`
	// Except has, for the bystander, words in the names of the pods that do take part, and have no source of their own.
	Except List `yaml:"except"`
	// Contains are phrases that only its output has.
	Contains List `yaml:"contains"`
	// Reaches lists what an error that names no target is probably about, the likeliest first.
	Reaches List `yaml:"reaches"`
	// Next are the steps to take when its output shows no cause.
	Next List `yaml:"next"`
}

// Signal is a step that a program attempts, fails at or completes, whatever the reason.
type Signal struct {
	Name    string `yaml:"name"`
	Pattern `yaml:",inline"`
	// From is the only source that writes it. Usually is its source if nothing else tells.
	From    string `yaml:"from"`
	Usually string `yaml:"usually"`
	// Dials is its target if the line names none.
	Dials string `yaml:"dials"`
	// Key names the way to find what the line is about.
	Key Key `yaml:"key"`
	// Failure marks a failed step, at whatever level it is logged.
	Failure bool `yaml:"failure"`
	// Healthy marks the proof that the program has done its part.
	Healthy bool `yaml:"healthy"`
	EndedBy List `yaml:"endedBy"`
	// RetriesEvery is how often a step that logs no success is tried. It is over after a few such
	// pauses, and one or two failures are no more than a possible fault.
	RetriesEvery time.Duration `yaml:"retriesEvery"`
	// Set gives parameters to every fault in the same log.
	Set Params `yaml:"set"`
}

// Key is a way to find what a line is about.
type Key string

// The keys.
const (
	KeyNextWord        Key = "nextWord"
	KeyCluster         Key = "cluster"
	KeyStatus          Key = "status"
	KeyRelease         Key = "release"
	KeyStartingCluster Key = "startingCluster"
	KeyStartedCluster  Key = "startedCluster"
)

// Target is something that a program tries to reach.
type Target struct {
	Name    string `yaml:"name"`
	Pattern `yaml:",inline"`
}

// Reason is why an attempt failed.
type Reason struct {
	Name string `yaml:"name"`
	// Kind groups reasons. A pattern may name either.
	Kind    string `yaml:"kind"`
	Pattern `yaml:",inline"`
}

// StatusReason is that of a line with an HTTP status and no other reason.
const StatusReason = "status"

// Fact is something that a line says in passing, such as a version. Its regex's named groups are parameters too.
type Fact struct {
	Pattern `yaml:",inline"`
	Set     Params `yaml:"set"`
	// WholeInput makes it hold beyond its own log and host.
	WholeInput bool `yaml:"wholeInput"`
}

// Harmless is a kind of line that looks alarming and is not.
type Harmless struct {
	ID    string    `yaml:"id"`
	Text  words     `yaml:"text"`
	Match []Pattern `yaml:"match"`
	// Always makes it win over every built-in rule: the line is about something that has no part in registration.
	Always bool `yaml:"always"`
}

// Source returns the named source, or the one for lines that nobody is known to have written.
func (v *Vocabulary) Source(name string) *Source {
	var unknown *Source
	for i := range v.Sources {
		switch v.Sources[i].Name {
		case name:
			return &v.Sources[i]
		case "":
			unknown = &v.Sources[i]
		}
	}
	return unknown
}
