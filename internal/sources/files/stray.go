package files

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/sources/logs"
)

// People paste one machine, a cloud operator's object or only a status. Without a management Cluster
// no flow would look at those, so what they say is then read as text.

const (
	maxStrays     = 200
	maxStraySize  = 64 << 10
	longestStatus = 4000
)

// A stray is a message in the status of an object that belongs to some cluster.
type stray struct {
	file, text string
	line       int
}

var clusterGroups = regexp.MustCompile(`(?:cluster\.x-k8s\.io|\b(?:provisioning|rke|rke-machine|eks|aks|gke|ali|elemental)\.cattle\.io)/v\d`)

// mayHaveStrays spares the parser large documents, and those of other programs.
func mayHaveStrays(yaml, kind string) bool {
	return len(yaml) < maxStraySize && strings.Contains(yaml, "essage:") && (kind == "" || clusterGroups.MatchString(yaml))
}

func (d *decoding) noteStrays(object gjson.Result, h header) {
	if h.kind != "" && !clusterGroups.MatchString(h.apiVersion) || len(d.strays) >= maxStrays {
		return
	}
	status := object.Get("status")
	messages := slices.Concat(status.Get("failureMessage").Array(), status.Get(`conditions.#(status!="True")#.message`).Array())
	for _, message := range messages {
		text := strings.Join(strings.Fields(redact.Message(message.Str[:min(len(message.Str), longestStatus)])), " ")
		if found := (stray{d.name, text, d.lineOf(object.Index)}); text != "" && !slices.Contains(d.strays, found) {
			d.strays = append(d.strays, found)
		}
	}
}

// addStrays makes a log of each message, since none continues or ends another.
func (r *Reader) addStrays(result *Result) {
	if len(r.strays) >= maxStrays {
		result.Warnings = append(result.Warnings, fmt.Sprintf("the status messages after the first %d", len(r.strays)))
	}
	for _, s := range r.strays {
		stream := logs.NewStream(r.Rules, s.file, "", false)
		stream.Add([]byte(s.text), nil, s.line)
		if log := stream.Finish(); log != nil {
			result.Logs, result.HasText = append(result.Logs, log), true
		}
		if r.Transcribe {
			result.Transcripts = append(result.Transcripts, r.transcriptOf(s))
		}
	}
}
