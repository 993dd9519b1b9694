package files

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// An origin is what a command or a path says about the lines that follow. It separates and labels
// logs. Which program wrote them is recognised from their content first.
type origin struct {
	namespace, pod, source string
	previous               bool
	// collected marks a pod's log that a collector took, together with those of the other pods.
	collected bool
}

var (
	// A command follows a shell's or PowerShell's prompt, or stands alone.
	command       = regexp.MustCompile(`^(?:.{0,120}?[$#%>❯➜]\s*|\s*)(?:sudo +)?(?:\S*/)?(?:(?:k3s +)?kubectl(?:\.exe)?|docker|podman|journalctl|systemctl|crictl|curl) +\S`)
	namespaceFlag = regexp.MustCompile(`\s(?:-n[ =]?|--namespace[ =])\s*([a-z0-9-]+)`)
	previousFlag  = regexp.MustCompile(`\s(?:-p|--previous)\b`)
	unitFlag      = regexp.MustCompile(`journalctl\b.*?\s(?:-[a-z]*u|--unit)[ =]*['"]?([a-z0-9-]+)|systemctl +status +([a-z0-9-]+)`)
	podFolder     = regexp.MustCompile(`-[0-9a-z]{5}$`)
	dumpMarker    = regexp.MustCompile(`^==== START logs for container \S+ of pod ([a-z0-9-]+)/([a-z0-9.-]+)`)
	describedName = regexp.MustCompile(`^Name: {2,}([a-z0-9.-]+)\s*$`)
	// collectedPod finds the pod in the layouts of Rancher's collector, of the kubelet, of support-bundle-kit and troubleshoot.sh, and of "cluster-info dump".
	collectedPod = regexp.MustCompile(`(?:^|/)(?:podlogs/([^/]+)|pods/[a-z0-9-]+_([^/_]+)_[^/]+/[^/]+/[^/]+|containers/([^/_]+)_[^/]+-[0-9a-f]{64}\.log|` +
		`logs/[a-z0-9-]+-system/([^/]+)/[^/]+\.log|[a-z-]*logs/(?:[a-z0-9-]+/)?([^/]{2,}-[b-df-hj-np-tv-xz24-9]{5})/[^/]+\.log|[a-z0-9-]+/([^/]+-[b-df-hj-np-tv-xz24-9]{5})/logs\.txt)$`)
	archiveStamp = regexp.MustCompile(`-(\d{4}-\d\d-\d\d)[T_](\d\d_\d\d_\d\d)`)
)

func (r *Reader) originOfLine(line []byte) (origin, bool) {
	if match := dumpMarker.FindSubmatch(line); match != nil {
		return r.ofCollectedPod(origin{namespace: string(match[1]), pod: string(match[2])}, string(match[2])), true
	}
	if match := describedName.FindSubmatch(line); match != nil {
		return origin{pod: string(match[1])}, true
	}
	if line = line[:min(len(line), 1000)]; !containsAny(line, "ctl", "docker ", "podman ", "curl ") || !command.Match(line) {
		return origin{}, false
	}
	rules := reading.For(r.Rules)
	o := origin{pod: rules.PodIn(string(line)), previous: previousFlag.Match(line)}
	if match := unitFlag.FindSubmatch(line); match != nil {
		o.source = rules.SourceOfUnit(string(match[1]) + string(match[2]))
	}
	if match := namespaceFlag.FindSubmatch(line); match != nil {
		o.namespace = string(match[1])
	}
	return o, true
}

func containsAny(line []byte, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return bytes.Contains(line, []byte(part)) })
}

// originOfPath goes by a file's own name, or by its folder's if that is a pod's. Other folders may be
// called anything.
func (r *Reader) originOfPath(name string) origin {
	rules := reading.For(r.Rules)
	parts := strings.FieldsFunc(name, func(c rune) bool { return strings.ContainsRune(`/\:`, c) })
	if len(parts) == 0 {
		return origin{}
	}
	file, previous := strings.CutSuffix(strings.TrimSuffix(parts[len(parts)-1], ".log"), "-previous")
	o := origin{pod: rules.PodIn(file), source: rules.SourceOfUnit(file), previous: previous}
	for _, folder := range parts[:len(parts)-1] {
		if pod := rules.PodIn(folder); o.pod == "" && podFolder.MatchString(pod) && strings.ContainsAny(pod, "0123456789") {
			o.pod = pod
		}
	}
	if match := collectedPod.FindStringSubmatch(strings.Join(parts, "/")); match != nil {
		return r.ofCollectedPod(o, strings.Join(match[1:], ""))
	}
	return o
}

// ofCollectedPod makes a bystander of any pod that nobody picked and that is not known to take part.
func (r *Reader) ofCollectedPod(o origin, pod string) origin {
	if o.collected = true; o.source == "" && reading.For(r.Rules).StandsBy(pod) {
		o.source = reading.Bystander
	}
	return o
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
