package server

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"k8s.io/klog/v2"
)

// serveUI offers the built extension to Rancher, which fetches it without credentials.
func serveUI(ctx context.Context, directory, address string) error {
	if directory == "" {
		return nil
	}
	handler, err := uiHandler(os.DirFS(directory))
	if err != nil {
		// An image built without Node has none, and must still serve the API.
		klog.ErrorS(err, "Not serving the UI extension", "directory", directory)
		return nil
	}
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", address)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			klog.ErrorS(err, "Stopped serving the UI extension")
		}
	}()
	return nil
}

// uiHandler serves each file under /plugin/, and their list as /files.txt.
func uiHandler(extension fs.FS) (http.Handler, error) {
	if _, err := fs.Stat(extension, "package.json"); err != nil {
		return nil, err
	}
	var listing strings.Builder
	served := map[string]string{}
	err := fs.WalkDir(extension, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			served["/plugin/"+name] = name
			listing.WriteString("plugin/" + name + "\n")
		}
		return err
	})
	mux := http.NewServeMux()
	mux.HandleFunc("GET /files.txt", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(listing.String())) })
	mux.HandleFunc("GET /plugin/", func(w http.ResponseWriter, r *http.Request) {
		if name, found := served[r.URL.Path]; found {
			http.ServeFileFS(w, r, extension, name)
		} else {
			http.NotFound(w, r)
		}
	})
	return mux, err
}
