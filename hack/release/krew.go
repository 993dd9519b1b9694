package main

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"
)

func (r *release) offerToKrew(system, architecture, address, program string, archive []byte) {
	if r.url != "" {
		address = strings.TrimSuffix(r.url, "/") + "/" + address
	}
	r.downloads = append(r.downloads, map[string]any{
		"selector": map[string]any{"matchLabels": map[string]string{"os": system, "arch": architecture}},
		"uri":      address, "sha256": fmt.Sprintf("%x", sha256.Sum256(archive)), "bin": program,
	})
}

// krewManifest has the plugin's name, as a krew index requires.
func (r *release) krewManifest() error {
	manifest, err := yaml.Marshal(map[string]any{
		"apiVersion": "krew.googlecontainertools.github.com/v1alpha2",
		"kind":       "Plugin",
		"metadata":   map[string]string{"name": name},
		"spec": map[string]any{
			"version":          "v" + r.version,
			"shortDescription": "Say why a Rancher import or node is stuck",
			"description":      r.chart.Description,
			"platforms":        r.downloads,
		},
	})
	if err != nil {
		return err
	}
	return r.write(name+".yaml", manifest)
}
