package diagnosis

import (
	"regexp"
	"strconv"
)

// A minor is the N of Rancher 2.N, or 0 for a development build or an unknown version.
type minor int

var rancherVersion = regexp.MustCompile(`^v?2\.(\d{1,3})\b`)

func minorOf(version string) minor {
	match := rancherVersion.FindStringSubmatch(version)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1]) // at most three digits
	return minor(n)
}

// before is false for an unknown version, which is taken for a new one.
func (m minor) before(other minor) bool { return m != 0 && m < other }

// What changed when.
const (
	oldestSupported minor = 11
	// From here Turtles installs CAPI, Rancher waits for its CRDs, and agents log a successful dial.
	turtlesEra minor = 13
	// From here Rancher also waits for the Turtles release at the exact version.
	exactTurtlesEra minor = 14
)
