package files

import (
	"bytes"
	"io"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/casefile"
	"github.com/rancher/rancher-diagnostics/internal/sources/host"
)

// readPlain reads a file that is not packed.
func (r *Reader) readPlain(b *bundle, name string, content io.Reader, head []byte) error {
	if casefile.Starts(head) {
		return r.readCase(content)
	}
	if !host.Wants(name) {
		return r.readText(b, name, content)
	}
	var facts bytes.Buffer
	if err := b.host.Add(name, io.TeeReader(content, &facts)); err != nil || !strings.HasSuffix(name, "ml") {
		return err
	}
	// YAML in a folder named rke2 or k3s may as well be someone's objects.
	return r.readText(b, name, io.MultiReader(&facts, content))
}

// onlyHost returns the facts from the logs collector's archive, unless those of several nodes were read.
func (r *Reader) onlyHost() *evidence.Host {
	hosts := lo.Compact(lo.Map(r.bundles, func(b *bundle, _ int) *evidence.Host { return b.host.Host() }))
	return lo.Ternary(len(hosts) == 1, lo.FirstOrEmpty(hosts), nil)
}
