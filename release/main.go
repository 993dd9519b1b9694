// Command release makes the files of a release, without a container engine. Run it through "make dist".
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/rancher/rancher-diagnostics/test/binaries"
)

const (
	name      = "rancher-diagnostics"
	chart     = "charts/" + name
	namespace = "cattle-diagnostics-system"
)

type release struct {
	out, version, ui, helm string
	trimpath               bool
}

func main() {
	var r release
	flag.StringVar(&r.out, "out", "dist", "Folder to write to.")
	flag.StringVar(&r.ui, "ui", "", "Folder of the built UI extension. Without it the images have none.")
	flag.BoolVar(&r.trimpath, "trimpath", true, "Keep build paths out of the binaries.")
	platforms := flag.String("platforms", "", "OS/ARCH pairs, separated by spaces.")
	flag.Parse()
	if err := r.make(strings.Fields(*platforms)); err != nil {
		log.Fatal(err)
	}
}

func (r *release) make(platforms []string) (err error) {
	var metadata struct{ AppVersion string }
	chartFile, err := os.ReadFile(filepath.Join(chart, "Chart.yaml"))
	if err = errors.Join(err, yaml.Unmarshal(chartFile, &metadata), os.MkdirAll(r.out, 0o755)); err != nil {
		return err
	}
	r.version = metadata.AppVersion
	if r.helm, err = binaries.Find("helm"); err != nil {
		return err
	}
	if err := r.manifests(); err != nil {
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
	return r.checksums()
}

func output(command *exec.Cmd) ([]byte, error) {
	command.Stderr = os.Stderr
	return command.Output()
}

func (r *release) manifests() error {
	if _, err := output(exec.Command(r.helm, "package", chart, "--destination", r.out)); err != nil {
		return err
	}
	// Every supported Rancher runs on a Kubernetes that has admission policies.
	rendered, err := output(exec.Command(r.helm, "template", name, chart, "--namespace", namespace, "--kube-version", "1.30.0",
		"--set", "ownerAccess.admissionPolicy=true", "--set", fmt.Sprintf("ui.enabled=%t", r.ui != "")))
	if err != nil {
		return err
	}
	header := "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: " + namespace + "\n"
	return os.WriteFile(filepath.Join(r.out, "install.yaml"), append([]byte(header), rendered...), 0o644)
}

func (r *release) compile(system, architecture string) ([]byte, error) {
	dir, err := os.MkdirTemp("", name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	build := exec.Command("go", "build", fmt.Sprintf("-trimpath=%t", r.trimpath), "-o", filepath.Join(dir, name),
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
	return os.WriteFile(filepath.Join(r.out, list), sums, 0o644)
}
