package diagnosis

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/apis/slim"
	"github.com/rancher/rancher-diagnostics/diagnosis/catalogue"
	"github.com/rancher/rancher-diagnostics/evidence"
	"github.com/rancher/rancher-diagnostics/redact"
)

// These keep an object small however many machines or lines share a fault.
const (
	maxNames    = 5
	maxEvidence = 12
	maxFindings = 20
	maxSeen     = 500
)

func report(code v1.Code, confidence v1.Confidence, values params, seen ...v1.Evidence) v1.Finding {
	return reportEach(code, confidence, values, nil, seen...)
}

// reportEach also repeats the remedy's per-item steps.
func reportEach(code v1.Code, confidence v1.Confidence, values params, items []params, seen ...v1.Evidence) v1.Finding {
	finding := catalogue.Finding(code, values, items...)
	finding.Confidence, finding.Evidence = confidence, seen[:min(len(seen), maxEvidence)]
	return finding
}

func one(finding v1.Finding) []v1.Finding { return []v1.Finding{finding} }

func withCandidates(finding v1.Finding, codes ...v1.Code) v1.Finding {
	finding.Candidates = codes
	return finding
}

func withSeverity(finding v1.Finding, severity v1.Severity) v1.Finding {
	finding.Severity = severity
	return finding
}

func affecting(finding v1.Finding, names []string) v1.Finding {
	finding.Count, finding.Affected = len(names), slices.Clone(names[:min(len(names), maxNames)])
	return finding
}

// few lists the first names, and counts the rest in a way that needs no translation.
func few(names []string) string {
	if len(names) <= maxNames {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s (+%d)", strings.Join(names[:maxNames], ", "), len(names)-maxNames)
}

// chain joins runs of findings, deepest first, and links each to the one before it.
func chain(runs ...[]v1.Finding) []v1.Finding {
	linked := slices.Concat(runs...)
	for i := 1; i < len(linked); i++ {
		if linked[i].CausedBy == "" && linked[i].Code != linked[i-1].Code {
			linked[i].CausedBy = linked[i-1].Code
		}
	}
	return linked
}

func firstOf(runs ...[]v1.Finding) []v1.Finding {
	for _, run := range runs {
		if len(run) > 0 {
			return run
		}
	}
	return nil
}

func hasCode(findings []v1.Finding, code v1.Code) bool {
	return slices.ContainsFunc(findings, func(f v1.Finding) bool { return f.Code == code })
}

func plus(base params, more params) params {
	merged := make(params, len(base)+len(more))
	maps.Copy(merged, base)
	maps.Copy(merged, more)
	return merged
}

// flag is the value of a parameter that only selects a wording or a step.
func flag(set bool) string {
	if set {
		return "true"
	}
	return ""
}

func field(kind *evidence.Kind, object evidence.Object, path, seen string) v1.Evidence {
	return v1.Evidence{
		Object: &v1.ObjectReference{Group: kind.Group, Kind: kind.Name, Namespace: object.GetNamespace(), Name: object.GetName()},
		Field:  path,
		Seen:   redact.Shorten(redact.Printable(cmp.Or(seen, "<empty>")), maxSeen),
	}
}

func absent(kind *evidence.Kind, namespace, name string) v1.Evidence {
	return v1.Evidence{Object: &v1.ObjectReference{Group: kind.Group, Kind: kind.Name, Namespace: namespace, Name: name}, Seen: "<absent>"}
}

func condition(kind *evidence.Kind, object evidence.Object, c slim.Condition) v1.Evidence {
	seen := cmp.Or(string(c.Status), "<absent>")
	if detail := cmp.Or(c.Message, c.Reason); detail != "" {
		seen += ": " + detail
	}
	return field(kind, object, "status.conditions["+c.Type+"]", seen)
}

func (p *pass) setting(name string) v1.Evidence {
	if setting := p.Settings.Get("", name); setting != nil {
		return field(evidence.Settings, setting, "value", setting.Effective())
	}
	return absent(evidence.Settings, "", name)
}

func confidenceRank(c v1.Confidence) int {
	return slices.Index([]v1.Confidence{v1.Certain, v1.Likely, v1.Possible}, c)
}

func severityRank(s v1.Severity) int {
	return slices.Index([]v1.Severity{v1.Error, v1.Warning, v1.Info}, s)
}
