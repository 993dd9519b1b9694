package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"

	imagename "github.com/google/go-containerregistry/pkg/name"
	oci "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

const (
	binaryPath = "usr/bin/" + name
	uiPath     = "usr/share/" + name + "/ui"
)

// image writes what the Dockerfile builds, in the format of "docker save".
func (r *release) image(binary []byte, architecture string) error {
	var files bytes.Buffer
	content, err := r.imageContent(binary)
	archive := tar.NewWriter(&files)
	if err = errors.Join(err, archive.AddFS(content), archive.Close()); err != nil {
		return err
	}
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(files.Bytes())), nil }, tarball.WithCompressedCaching)
	if err != nil {
		return err
	}
	image, err := mutate.ConfigFile(empty.Image, &oci.ConfigFile{
		OS: "linux", Architecture: architecture, Created: oci.Time{Time: epoch}, RootFS: oci.RootFS{Type: "layers"},
		Config: oci.Config{User: "65532:65532", Entrypoint: []string{"/" + binaryPath}},
	})
	if err == nil {
		image, err = mutate.AppendLayers(image, layer)
	}
	if err != nil {
		return err
	}
	// With the published name too, a loaded image serves the published chart.
	tags := map[imagename.Tag]oci.Image{}
	for _, repository := range []string{name, path.Join(r.registry, name)} {
		tag, err := imagename.NewTag(repository + ":" + r.version)
		if err != nil {
			return err
		}
		tags[tag] = image
	}
	return tarball.MultiWriteToFile(filepath.Join(r.out, fmt.Sprintf("%s-%s-image-%s.tar", name, r.version, architecture)), tags)
}

func (r *release) imageContent(binary []byte) (fs.FS, error) {
	files := fstest.MapFS{binaryPath: member(binary, 0o755)}
	if r.ui == "" {
		return files, nil
	}
	ui := os.DirFS(r.ui)
	return files, fs.WalkDir(ui, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var content []byte
			content, err = fs.ReadFile(ui, name)
			files[path.Join(uiPath, name)] = member(content, 0o644)
		}
		return err
	})
}
