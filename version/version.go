// Package version names this build.
package version

import "runtime/debug"

// release is set by the linker in "make dist" and in the Dockerfile.
var release string

// String is the release, else the module's version after "go install", else "devel".
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
