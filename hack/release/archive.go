package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"testing/fstest"
	"time"

	"github.com/samber/lo"
)

// A fixed time makes the same sources give the same checksums.
var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func member(content []byte, mode fs.FileMode) *fstest.MapFile {
	return &fstest.MapFile{Data: content, Mode: mode, ModTime: epoch}
}

func (r *release) writeTarGz(name string, files fs.FS) error {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	return errors.Join(archive.AddFS(files), archive.Close(), zipped.Close(), r.write(name, packed.Bytes()))
}

func (r *release) archive(binary []byte, system, architecture string) error {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	base := fmt.Sprintf("%s-%s-%s-%s", name, r.version, system, architecture)
	program := name
	if system == "windows" {
		program += ".exe"
	}
	files := fstest.MapFS{"LICENSE": member(licence, 0o644), program: member(binary, 0o755)}
	forKrew := base + ".zip"
	if system != "windows" {
		// krew refuses an archive that holds links.
		forKrew = base + "-krew.zip"
		link := member([]byte(name), fs.ModeSymlink|0o777)
		if err := r.writeTarGz(base+".tar.gz", lo.Assign(files, fstest.MapFS{"kubectl-rancher_diagnostics": link, "kubectl_complete-rancher_diagnostics": link})); err != nil {
			return err
		}
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err = errors.Join(archive.AddFS(files), archive.Close(), r.write(forKrew, packed.Bytes()))
	r.offerToKrew(system, architecture, forKrew, program, packed.Bytes())
	return err
}
