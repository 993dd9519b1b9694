package logs

import (
	"bytes"
	"regexp"

	"github.com/rancher/rancher-diagnostics/evidence"
)

// Keys end up in suggested commands, so each extractor takes only characters that names can have.

func nextWord(_ *Stream, _, rest []byte) []byte {
	end := 0
	for end < len(rest) && end < 128 && isNameByte(rest[end]) {
		end++
	}
	// "c-abcde:m-12345" is a node's own session, and keeps its colon so that it is told apart.
	if end+1 < len(rest) && rest[end] == ':' && isNameByte(rest[end+1]) {
		end++
	}
	return rest[:end]
}

func isNameByte(b byte) bool {
	return 'a' <= b && b <= 'z' || '0' <= b && b <= '9' || b == '-' || b == '.' || b == '/'
}

var (
	httpStatus  = regexp.MustCompile(`\b(\d{3}) received while`)
	clusterID   = regexp.MustCompile(`\b(c-m-[a-z0-9]{8}|c-[a-z0-9]{5})\b`)
	manifestID  = regexp.MustCompile(`_(c-m-[a-z0-9]{8}|c-[a-z0-9]{5})\.yaml`)
	helmTarget  = regexp.MustCompile(` ([a-z0-9][a-z0-9.-]*) /home/shell/helm/\S+\.tgz`)
	helmNSFlag  = regexp.MustCompile(`--namespace[= ]([a-z0-9][a-z0-9-]*)`)
	agentMarker = regexp.MustCompile(`cattle-cluster-agent|rancher-agent[:@]`)
)

func firstGroup(pattern *regexp.Regexp, line []byte) []byte {
	if match := pattern.FindSubmatch(line); match != nil {
		return match[1]
	}
	return nil
}

func statusBefore(_ *Stream, line, _ []byte) []byte    { return firstGroup(httpStatus, line) }
func importedCluster(_ *Stream, line, _ []byte) []byte { return firstGroup(manifestID, line) }
func namedCluster(_ *Stream, line, _ []byte) []byte    { return firstGroup(clusterID, line) }

// Helm's outcome lines name no release, so the stream remembers the one last started.
func helmRelease(s *Stream, line, _ []byte) []byte {
	if name, namespace := firstGroup(helmTarget, line), firstGroup(helmNSFlag, line); name != nil && namespace != nil {
		s.release = bytes.Join([][]byte{namespace, name}, []byte("/"))
	}
	return s.release
}

func currentRelease(s *Stream, _, _ []byte) []byte { return s.release }
func insideHelmOperation(s *Stream, _ []byte) bool { return s.release != nil }

// A stale project's line names only the earlier cluster; it follows the start of the present one.
func startingCluster(s *Stream, line, rest []byte) []byte {
	s.startedCluster = append(s.startedCluster[:0], nextWord(s, line, rest)...)
	return s.startedCluster
}

func lastStartedCluster(s *Stream, _, _ []byte) []byte { return s.startedCluster }

func aboutAgent(s *Stream, line []byte) bool {
	return evidence.IsAgent(s.log.Pod) && s.source != agent || agentMarker.Match(line)
}
