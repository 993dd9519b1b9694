package anonymous

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/samber/lo"
)

// program is the part of a file's name that says which program wrote it.
var program = regexp.MustCompile(`(?:cattle-cluster-agent|rancher-turtles-controller-manager|rancher-system-agent|helm-operation|rancher|rke2|k3s)` +
	`(?:-(?:server|agent))?(?:-[0-9a-f]{6,10})?(?:-[0-9a-z]{5}\b)?(?:-previous)?`)

func (n *Names) learnPath(path string) {
	cleaned := filepath.Clean(path)
	if strings.Trim(cleaned, `./\-`) == "" {
		return
	}
	standIn := n.text.StandIn("input", cleaned)
	if name := program.FindString(filepath.Base(cleaned)); name != "" {
		standIn += "_" + name
	}
	for _, form := range []string{path, cleaned} {
		n.paths[strings.TrimRight(form, `/\`)] = standIn
	}
}

// replacePath hides the typed path that a file's name, or a warning about it, starts with.
func (n *Names) replacePath(s string) string {
	for end := len(s); end > 0; end = strings.LastIndexAny(s[:end], `/\:`) {
		if standIn, typed := n.paths[s[:end]]; typed {
			return standIn + s[end:]
		}
	}
	return s
}

// Files hides the typed paths in files' names and in warnings that start with one.
func (n *Names) Files(names []string) []string {
	replace := n.replacer()
	return lo.Map(names, func(name string, _ int) string { return replace(n.replacePath(name)) })
}
