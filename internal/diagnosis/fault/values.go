package fault

import (
	"cmp"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Params are the values in a rule's words. rules/parameters.yaml lists those that walks provide.
type Params = rulebook.Params

// Plus returns the parameters of all sets; a later set wins.
func Plus(sets ...Params) Params { return rulebook.Merged(sets...) }

// Flag is the value of a parameter that only selects a wording or a step.
func Flag(set bool) string { return lo.Ternary(set, "true", "") }

// Few lists the first names, and counts the rest in a way that needs no translation.
func Few(names []string) string {
	if len(names) <= MaxNames {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s (+%d)", strings.Join(names[:MaxNames], ", "), len(names)-MaxNames)
}

// Distinct sorts names, without repeats and blanks.
func Distinct(names []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(lo.Compact(names))))
}

// DistinctBy is Distinct for a value of each item.
func DistinctBy[T any](items []T, value func(T) string) []string {
	return Distinct(lo.Map(items, func(item T, _ int) string { return value(item) }))
}

var serverInText = regexp.MustCompile(`(?:https|wss)://([A-Za-z0-9.-]+(?::\d+)?|\[[0-9a-fA-F:]+\](?::\d+)?)`)

// ServerParams derives the remedies' values from server-url, or from any text that holds it.
func ServerParams(text string) Params {
	match := serverInText.FindStringSubmatch(text)
	if match == nil {
		return Params{}
	}
	address := url.URL{Scheme: "https", Host: match[1]}
	return Params{"server": address.String(), "host": address.Hostname(), "hostPort": strings.TrimSuffix(address.Host, ":"+address.Port()) + ":" + cmp.Or(address.Port(), "443")}
}

// Latest returns the latest of some times.
func Latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// Timestamp words a time; the zero time is no value.
func Timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// OptionalTime is nil for the zero time.
func OptionalTime(t time.Time) *metav1.Time {
	if t.IsZero() {
		return nil
	}
	return &metav1.Time{Time: t.UTC().Truncate(time.Second)}
}

// IsLoopback reports whether a URL points whoever dials it at itself.
func IsLoopback(serverURL string) bool {
	parsed, err := url.Parse(serverURL)
	if err != nil {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}
