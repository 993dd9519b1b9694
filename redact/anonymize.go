package redact

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// Anonymizer replaces host names and addresses, each always with the same stand-in.
type Anonymizer struct {
	standIns map[string]string
	hosts    map[string]bool
	counts   [3]int
}

// NewAnonymizer also takes names that do not look like hosts, such as those of nodes.
func NewAnonymizer(hosts ...string) *Anonymizer {
	a := &Anonymizer{standIns: map[string]string{}, hosts: map[string]bool{}}
	for _, host := range hosts {
		a.learn(host)
	}
	return a
}

var (
	hostContext = regexp.MustCompile(`(?:(?:://|\]@|\blookup |resolve host: |connect to |valid for |, not )([\w.-]+)|([\w.-]+?)-\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d)`)
	hostLike    = regexp.MustCompile(`[0-9a-fA-F]*:[0-9a-fA-F:]*:[0-9a-fA-F.]*|[A-Za-z0-9](?:[A-Za-z0-9.-]*[A-Za-z0-9])?`)
	stampSuffix = regexp.MustCompile(`-\d{4}-\d\d-\d\d$`)

	privateSuffixes = []string{"local", "internal", "lan", "corp", "home", "intra", "intranet", "private", "example", "test", "localdomain"}
	// These name APIs and public projects, or are file names and field paths with a country's ending.
	publicDomains = []string{"cattle.io", "k8s.io", "x-k8s.io", "kubernetes.io", "docker.io", "cluster.local", "ingress.local", "deployment.apps"}
	notHosts      = regexp.MustCompile(`^(?:metadata|spec|status)\.|\.(?:sh|md|py|zip|run|go)$`)
	ordinaryWords = []string{"proxy", "rancher", "localhost", "kubernetes", "the", "local", "only", "verify", "etcd", "worker"}
)

func (a *Anonymizer) learn(host string) {
	if host = strings.ToLower(strings.Trim(host, ".")); host != "" && !slices.Contains(ordinaryWords, host) && !isPublic(host) {
		a.hosts[host] = true
	}
}

// Learn notes the words that s uses as hosts. Call it on every text before the first Text.
func (a *Anonymizer) Learn(s string) {
	for _, match := range hostContext.FindAllStringSubmatch(s, -1) {
		// Prose also follows these phrases, so a bare word counts only in a URL or a lookup.
		if host := match[1] + match[2]; strings.ContainsAny(host, ".-0123456789") || !containsAny(match[0], "connect to ", ", not ", "valid for ") {
			if !strings.Contains(host, "_") {
				a.learn(host)
			}
		}
	}
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

func isPublic(name string) bool {
	return slices.ContainsFunc(publicDomains, func(domain string) bool { return name == domain || strings.HasSuffix(name, "."+domain) }) ||
		strings.Contains(name, ".cattle.io.")
}

// Text replaces every host and address in s.
func (a *Anonymizer) Text(s string) string {
	return hostLike.ReplaceAllStringFunc(s, func(word string) string {
		if address, err := netip.ParseAddr(word); err == nil {
			return a.address(address, word)
		}
		stamp := stampSuffix.FindString(word)
		name := strings.ToLower(strings.TrimSuffix(word, stamp))
		if !a.hosts[name] && !looksLikeHost(name) {
			return word
		}
		return a.standIn(name, 0, "host-%d.example") + stamp
	})
}

func (a *Anonymizer) address(address netip.Addr, word string) string {
	switch {
	case address.IsLoopback() || address.IsUnspecified(): // these are the diagnosis
		return word
	case address.Is4():
		return a.standIn(address.String(), 1, "ip-%d.example")
	}
	return a.standIn(address.String(), 2, "2001:db8::%d")
}

func looksLikeHost(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 || isPublic(name) || notHosts.MatchString(name) {
		return false
	}
	_, icann := publicsuffix.PublicSuffix(name[dot+1:])
	return icann || slices.Contains(privateSuffixes, name[dot+1:])
}

func (a *Anonymizer) standIn(original string, class int, format string) string {
	if a.standIns[original] == "" {
		a.counts[class]++
		a.standIns[original] = fmt.Sprintf(format, a.counts[class])
	}
	return a.standIns[original]
}
