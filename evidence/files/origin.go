package files

import (
	"bytes"
	"regexp"
	"strings"
	"time"
)

// An origin is what a command or a path says about the lines that follow. It only separates and
// labels logs: which program wrote them is recognised from their content.
type origin struct {
	namespace, pod string
	previous       bool
}

var (
	knownPod = regexp.MustCompile(`(?:cattle-cluster-agent|rancher-turtles-controller-manager|rancher)-[0-9a-f]{6,10}-[0-9a-z]{5}\b|helm-operation-[0-9a-z]{5}\b|cattle-cluster-agent`)
	// A command follows a shell's or PowerShell's prompt, or stands alone.
	command       = regexp.MustCompile(`^(?:.{0,120}?[$#%>❯➜]\s*|\s*)(?:sudo +)?(?:\S*/)?(?:(?:k3s +)?kubectl(?:\.exe)?|docker|podman|journalctl|crictl|curl) +\S`)
	namespaceFlag = regexp.MustCompile(`\s(?:-n[ =]?|--namespace[ =])\s*([a-z0-9-]+)`)
	previousFlag  = regexp.MustCompile(`\s(?:-p|--previous)\b`)
	dumpMarker    = regexp.MustCompile(`^==== START logs for container \S+ of pod ([a-z0-9-]+)/([a-z0-9.-]+)`)
	describedName = regexp.MustCompile(`^Name: {2,}([a-z0-9.-]+)\s*$`)
	archiveStamp  = regexp.MustCompile(`-(\d{4}-\d\d-\d\d)[T_](\d\d_\d\d_\d\d)`)
)

func originOfLine(line []byte) (origin, bool) {
	if match := dumpMarker.FindSubmatch(line); match != nil {
		return origin{namespace: string(match[1]), pod: string(match[2])}, true
	}
	if match := describedName.FindSubmatch(line); match != nil {
		return origin{pod: string(match[1])}, true
	}
	if !mentionsTool(line) || !command.Match(line) {
		return origin{}, false
	}
	o := origin{pod: string(knownPod.Find(line)), previous: previousFlag.Match(line)}
	if match := namespaceFlag.FindSubmatch(line); match != nil {
		o.namespace = string(match[1])
	}
	return o, true
}

func mentionsTool(line []byte) bool {
	for _, tool := range []string{"ctl", "docker ", "podman ", "curl "} {
		if bytes.Contains(line, []byte(tool)) {
			return true
		}
	}
	return false
}

func originOfPath(path string) origin {
	return origin{pod: knownPod.FindString(path), previous: strings.HasSuffix(strings.TrimSuffix(path, ".log"), "-previous")}
}

// stampOfPath reads the time in a collector's folder name. It is the node's local time, in a zone
// that is not recorded.
func stampOfPath(path string) time.Time {
	match := archiveStamp.FindStringSubmatch(path)
	if match == nil {
		return time.Time{}
	}
	stamp, _ := time.Parse("2006-01-0215_04_05", match[1]+match[2]) // zero if it is no date
	return stamp
}
