// Command release makes the files of a release, without a container engine. Run it through "make dist".
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rancher/rancher-diagnostics/test/binaries"
)

const (
	name      = "rancher-diagnostics"
	chartPath = "charts/" + name
	namespace = "cattle-diagnostics-system"
)

type release struct {
	out, version, ui, helm string

	// These say how the release will be published. All may be empty.
	tag, registry, url string
	chart              metadata
	downloads          []map[string]any
}

func main() {
	var r release
	flag.StringVar(&r.out, "out", "dist", "Folder to write to.")
	flag.StringVar(&r.ui, "ui", "", "Folder of the built UI extension. Without it the images have none.")
	flag.StringVar(&r.tag, "tag", "", "The Git tag being released. It must be the chart's version after a v.")
	flag.StringVar(&r.registry, "registry", "", "Where the image will be pushed, without its name. The chart pulls it from there.")
	flag.StringVar(&r.url, "url", "", "Where these files will be served. The krew manifest downloads from there.")
	platforms := flag.String("platforms", "", "OS/ARCH pairs, separated by spaces.")
	flag.Parse()
	if err := r.make(strings.Fields(*platforms)); err != nil {
		log.Fatal(err)
	}
}

func (r *release) make(platforms []string) (err error) {
	if r.chart, err = readMetadata(); err != nil {
		return err
	}
	r.version = r.chart.AppVersion
	if r.tag != "" && r.tag != "v"+r.version {
		return fmt.Errorf("the tag is %s, but %s/Chart.yaml has version %s", r.tag, chartPath, r.version)
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	if r.helm, err = binaries.Find("helm"); err != nil {
		return err
	}
	if err := r.helmRepository(); err != nil {
		return err
	}
	for _, platform := range platforms {
		system, architecture, _ := strings.Cut(platform, "/")
		fmt.Println("Building for", platform)
		binary, err := r.compile(system, architecture)
		if err == nil {
			err = r.archive(binary, system, architecture)
		}
		if err == nil && system == "linux" {
			err = r.image(binary, architecture)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	if err := r.krewManifest(); err != nil {
		return err
	}
	return r.checksums()
}

func (r *release) write(file string, content []byte) error {
	return os.WriteFile(filepath.Join(r.out, file), content, 0o644)
}

func output(command *exec.Cmd) ([]byte, error) {
	command.Stderr = os.Stderr
	return command.Output()
}

func (r *release) compile(system, architecture string) ([]byte, error) {
	dir, err := os.MkdirTemp("", name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	build := exec.Command("go", "build", "-trimpath", "-o", filepath.Join(dir, name),
		"-ldflags", "-s -w -X github.com/rancher/rancher-diagnostics/version.release="+r.version, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
	if _, err := output(build); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, name))
}

func (r *release) checksums() error {
	const list = "SHA256SUMS"
	entries, err := os.ReadDir(r.out)
	if err != nil {
		return err
	}
	var sums []byte
	for _, entry := range entries {
		if entry.Name() == list {
			continue
		}
		content, err := os.ReadFile(filepath.Join(r.out, entry.Name()))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), entry.Name())
	}
	return r.write(list, sums)
}
