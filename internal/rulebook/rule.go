package rulebook

import (
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Subject is the kind of thing that a fault is about.
type Subject string

// The subjects.
const (
	Platform Subject = "platform"
	Cluster  Subject = "cluster"
	Node     Subject = "node"
)

const (
	// AnyStage in a rule's blocks stands for every stage.
	AnyStage = "any"
	// Silence in endedBy ends a fault once its program goes on for some minutes without repeating it.
	Silence = "silence"
)

// General is the id of the case that holds when nothing shows a more particular one.
const General = "general"

// Area groups codes.
type Area struct {
	Title Text
	Codes []v1.Code
}

// Step is the template of a remedy step.
type Step struct {
	Wording
	StepTraits
	// Since and Before bound the N of the Ranchers 2.N for which it holds. Zero is no bound.
	Since, Before int
}

// StepTraits are the keys of a step that are not words.
type StepTraits struct {
	Where       v1.Place `yaml:"where"`
	Command     string   `yaml:"command"`
	Destructive bool     `yaml:"destructive"`
	// AllClusters marks a change that reaches every cluster. The text then begins by saying so.
	AllClusters bool `yaml:"allClusters"`
	// Alternative marks a step to take instead of the one before it.
	Alternative bool `yaml:"alternative"`
	// Leads puts the step before the cause's own, even if its finding is not the cause.
	Leads bool `yaml:"leads"`
	// Each repeats the step for every item of the finding.
	Each bool `yaml:"each"`
	// Shows is the source whose output the step fetches. It is left out once that output was given.
	Shows string `yaml:"shows"`
}

// Rule is all that is known of one code.
type Rule struct {
	Code v1.Code
	// Severity is the usual one; a walk lowers or raises it by what the fault gates.
	Severity           v1.Severity
	Title, Explanation Text
	Traits
	// Cases has the general one last, if there is one.
	Cases []*Case
	// Folder holds the rule and its near misses.
	Folder string
	// Custom marks a user's own rule.
	Custom bool
}

// Case is one way to get to a code, with one fix.
type Case struct {
	ID    string
	Match []Match
	// IsCause marks a case of a symptom that does say why.
	IsCause bool `json:",omitempty"`
	// Summaries are alternatives: the first that applies is used.
	Summaries []Wording
	// Remedy names its steps.
	Remedy []string
	// Fires are inputs that must give this case. The binary has none of its own.
	Fires []Example `json:"-"`
}

// Example is an input, and where it is written.
type Example struct {
	File string
	Line int
	Text string
}

// Case returns the case of that id, or else the last.
func (r *Rule) Case(id string) *Case {
	return lo.FindOrElse(r.Cases, r.Cases[len(r.Cases)-1], func(c *Case) bool { return c.ID == id })
}

// Gist is the summary of a case that needs the least to be known.
func (r *Rule) Gist(c *Case) Text {
	if len(c.Summaries) == 0 {
		return r.Title
	}
	return c.Summaries[len(c.Summaries)-1].Text
}

// Clue is what a fact that a walk has seen says about candidates.
type Clue struct {
	Favours  []v1.Code `yaml:"favours"`
	RulesOut []v1.Code `yaml:"rulesOut"`
}

// Traits are the keys of rule.yaml that are not words.
type Traits struct {
	Subject Subject `yaml:"subject"`
	// Symptom marks a state that says where things are stuck, and not why.
	Symptom bool `yaml:"symptom"`
	// Wait marks a state that every registration passes through. Only time makes it a fault.
	Wait bool `yaml:"wait"`
	// Rare puts the code last among candidates.
	Rare     bool      `yaml:"rare"`
	Blocks   List      `yaml:"blocks"`
	Explains []v1.Code `yaml:"explains"`
	// Usually ranks the commonest causes of a symptom, which come first among its candidates.
	Usually    []v1.Code `yaml:"usually"`
	EndedBy    List      `yaml:"endedBy"`
	References List      `yaml:"references"`
	// OnNode is the stage of a node's own way in that it stops, whichever program logs it.
	OnNode string `yaml:"onNode"`
	// NamesClusters keeps it out of a ClusterDiagnostic, whose reader may not know the other clusters.
	NamesClusters bool `yaml:"namesClusters"`
	// SparesTunnel says that it lets an open tunnel be, and stops the next one.
	SparesTunnel bool `yaml:"sparesTunnel"`
}

// Pattern selects lines. Every key that is set must hold, and any one item of a list will do.
type Pattern struct {
	Contains List   `yaml:"contains"`
	Regex    string `yaml:"regex"`
	With     List   `yaml:"with"`
	Without  List   `yaml:"without"`
	// Source also admits a line whose source is unknown, at lower confidence, unless KnownSource is set.
	Source      List  `yaml:"source"`
	KnownSource bool  `yaml:"knownSource"`
	Signal      List  `yaml:"signal"`
	Target      List  `yaml:"target"`
	Address     List  `yaml:"address"`
	Reason      List  `yaml:"reason"`
	Status      []int `yaml:"status"`
	// Level is the least that the line must have, error or fatal, or else NoLevel.
	Level string `yaml:"level"`
}

// NoLevel selects what a command prints, and no line of a log.
const NoLevel = "none"

// Match is one way in which text shows a case.
type Match struct {
	Pattern    `yaml:",inline"`
	Confidence v1.Confidence `yaml:"confidence"`
	// Repeatedly is the confidence once the line has appeared three times.
	Repeatedly v1.Confidence `yaml:"repeatedly"`
	// AtLeast is how often the line must appear to be a fault at all.
	AtLeast int `yaml:"atLeast"`
	// Lasting is for how long it must go on appearing. Until then it is part of a normal start.
	Lasting time.Duration `yaml:"lasting"`
	// Guess makes the match give way to any other fault of the same subject.
	Guess bool `yaml:"guess"`
	// Candidates are other causes that produce the same line.
	Candidates []v1.Code `yaml:"candidates"`
	// Extract holds expressions whose named groups become parameters, if they match. Set gives fixed ones.
	Extract List   `yaml:"extract"`
	Set     Params `yaml:"set"`
	// These replace the rule's own.
	Severity v1.Severity `yaml:"severity"`
	Subject  Subject     `yaml:"subject"`
	EndedBy  List        `yaml:"endedBy"`
	// OrNode is for a fault of whichever machine logged it, be that Rancher's or a node.
	OrNode bool `yaml:"orNode"`
}

// List is a list of strings that may be written as one string.
type List []string

// UnmarshalYAML implements yaml's older interface, which keeps the decoder strict.
func (l *List) UnmarshalYAML(unmarshal func(any) error) error {
	var single string
	if unmarshal(&single) == nil {
		*l = List{single}
		return nil
	}
	return unmarshal((*[]string)(l))
}

// Has reports whether the item is in the list.
func (l List) Has(item string) bool { return slices.Contains(l, item) }
