package redact

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

var (
	// The first alternatives take an escape, whose last character is not part of what follows.
	ipv6Like = lazily(escape + `|[0-9A-Za-z]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*`)
	ipv4Like = lazily(escape + `|\d+(?:\.\d+){3}|\d+(?:-\d+){3}`)
	// macLike also takes a longer run of such pairs, which is a fingerprint.
	macLike    = lazily(`\b[0-9a-fA-F]{2}(?:(?::[0-9a-fA-F]{2}){5,}|(?:-[0-9a-fA-F]{2}){5,})\b|\b[0-9a-fA-F]{4}(?:\.[0-9a-fA-F]{4}){2,}\b`)
	separators = strings.NewReplacer(":", "", "-", "", ".", "")
	// Each distribution gives its own API the same address in every cluster.
	wellKnown = []string{"10.43.0.1", "10.96.0.1", "10.100.0.1", "172.20.0.1", "169.254.169.254"}
	// An address of a pod, a Service or Docker's bridge stays in its default range, by which rules know it.
	defaultRanges = []string{"10.42.", "10.43.", "172.17."}
)

// addresses replaces MAC and IP addresses, also in the form that clouds put in host names.
func (a *Anonymizer) addresses(s string) string {
	s = macLike().ReplaceAllStringFunc(s, func(word string) string {
		digits := strings.ToLower(separators.Replace(word))
		if len(digits) != 12 {
			return word
		}
		n := a.number("mac", digits)
		return fmt.Sprintf("02:00:00:%02x:%02x:%02x", n>>16, n>>8&0xff, n&0xff)
	})
	s = ipv6Like().ReplaceAllStringFunc(s, a.ipv6)
	return ipv4Like().ReplaceAllStringFunc(s, func(word string) string {
		standIn, ok := a.address(strings.ReplaceAll(word, "-", "."))
		switch {
		case !ok:
			return word
		case strings.Contains(word, "-"):
			return strings.ReplaceAll(standIn, ".", "-")
		}
		return standIn
	})
}

// ipv6 finds the address in a word that may have a label before it, and a port or punctuation after.
func (a *Anonymizer) ipv6(word string) string {
	for _, start := range []int{0, strings.IndexByte(word, ':') + 1} {
		for _, end := range []int{len(word), len(strings.TrimRight(word, ":.")), strings.LastIndexByte(strings.TrimRight(word, ":."), ':')} {
			if end <= start || strings.Contains(word[start:end], ".") {
				continue
			}
			if standIn, ok := a.address(word[start:end]); ok {
				return word[:start] + standIn + word[end:]
			}
		}
	}
	return word
}

// address gives a stand-in from its default range, or else from the ranges that are reserved for tests and documents.
func (a *Anonymizer) address(text string) (standIn string, ok bool) {
	parsed, err := netip.ParseAddr(text)
	switch {
	case err != nil:
		return "", false
	case parsed.IsLoopback(), parsed.IsUnspecified(), slices.Contains(wellKnown, text): // these are the diagnosis
		return text, true
	case parsed.Is4():
		n := a.number("ipv4", text)
		for _, prefix := range defaultRanges {
			if strings.HasPrefix(text, prefix) {
				return fmt.Sprintf("%s%d.%d", prefix, (200+n>>8)&0xff, n&0xff), true
			}
		}
		return fmt.Sprintf("198.%d.%d.%d", 18+n>>16, n>>8&0xff, n&0xff), true
	}
	return fmt.Sprintf("2001:db8::%x", a.number("ipv6", parsed.String())), true
}
