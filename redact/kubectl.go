package redact

import (
	"regexp"
	"slices"
	"strings"
)

var knownErrors = regexp.MustCompile(strings.Join([]string{
	`Error while applying agent YAML, it will be retried automatically`,
	`unable to create impersonator account`,
	`error (?:generating|getting) service account token`,
	`failed calling webhook \\*"[a-z0-9.-]+\\*"`,
	`admission webhook \\*"[a-z0-9.-]+\\*" denied the request`,
	`service \\*"[a-z0-9-]+\\*" not found`,
	`no endpoints available for service \\*"[a-z0-9-]+\\*"`,
	`namespace [a-z0-9-]+ because it is being terminated`,
	`violates? PodSecurity`, `field is immutable`, `exceeded quota`, `is forbidden`, `Unauthorized`,
	`[Tt]oken has been invalidated`, `asked for the client to provide credentials`,
	`failed to download openapi`, `cluster agent disconnected`, `context deadline exceeded`,
	`connection refused`, `i/o timeout`, `no such host`,
	`x509: certificate (?:signed by unknown authority|has expired)`,
}, "|"))

// KubectlOutput reduces kubectl's output to the errors that we know. It can quote the manifest
// that it failed to apply, credentials included, so masking patterns is not enough.
func KubectlOutput(s string) string {
	var known []string
	for _, match := range knownErrors.FindAllString(s, 32) {
		if match = strings.ReplaceAll(match, `\`, ""); !slices.Contains(known, match) {
			known = append(known, match)
		}
	}
	return Message(strings.Join(known, " … "))
}
