package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A member is a file, a folder if its name ends in a slash, or a symbolic link.
type member struct {
	name, link string
	content    []byte
	mode       fs.FileMode
}

// A fixed time makes the same sources give the same checksums.
var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func writeTar(out io.Writer, members []member) error {
	archive := tar.NewWriter(out)
	for _, m := range members {
		header := &tar.Header{Name: m.name, Linkname: m.link, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: epoch}
		if m.link != "" {
			header.Typeflag = tar.TypeSymlink
		} else if strings.HasSuffix(m.name, "/") {
			header.Typeflag = tar.TypeDir
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(m.content); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeZip(out io.Writer, members []member) error {
	archive := zip.NewWriter(out)
	for _, m := range members {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: epoch})
		if err == nil {
			_, err = file.Write(m.content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (r *release) archive(binary []byte, system, architecture string) error {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	base := filepath.Join(r.out, fmt.Sprintf("%s-%s-%s-%s", name, r.version, system, architecture))
	members := []member{{name: "LICENSE", content: licence, mode: 0o644}}
	var packed bytes.Buffer
	if system == "windows" {
		err := writeZip(&packed, append(members, member{name: name + ".exe", content: binary}))
		return errors.Join(err, os.WriteFile(base+".zip", packed.Bytes(), 0o644))
	}
	zipped := gzip.NewWriter(&packed)
	err = writeTar(zipped, append(members,
		member{name: name, content: binary, mode: 0o755},
		member{name: "kubectl-rancher_diagnostics", link: name, mode: 0o777},
		member{name: "kubectl_complete-rancher_diagnostics", link: name, mode: 0o777}))
	return errors.Join(err, zipped.Close(), os.WriteFile(base+".tar.gz", packed.Bytes(), 0o644))
}
