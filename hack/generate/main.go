// Command generate writes the deepcopy functions, wrangler controllers and OpenAPI definitions.
// Run it through "make generate".
package main

import (
	"bytes"
	"os"
	"path"
	"path/filepath"

	controllergen "github.com/rancher/wrangler/v3/pkg/controller-gen"
	"github.com/rancher/wrangler/v3/pkg/controller-gen/args"
	"github.com/samber/lo"
)

const module = "github.com/rancher/rancher-diagnostics"

func main() {
	groups := map[string]args.Group{}
	for groupVersion, kinds := range map[string][]string{
		"diagnostics.cattle.io/v1":        {"ClusterDiagnostic", "PlatformDiagnostic", "DiagnosticReview"},
		"management.cattle.io/v3":         {"Cluster", "Node", "Setting", "Feature", "ClusterRegistrationToken"},
		"provisioning.cattle.io/v1":       {"Cluster"},
		"rke.cattle.io/v1":                {"RKEControlPlane", "CustomMachine"},
		"cluster.x-k8s.io/v1beta2":        {"Cluster", "Machine"},
		"catalog.cattle.io/v1":            {"App", "Operation", "ClusterRepo"},
		"fleet.cattle.io/v1alpha1":        {"Cluster"},
		"turtles-capi.cattle.io/v1alpha1": {"CAPIProvider"},
	} {
		group := args.Group{GenerateTypes: true}
		for _, kind := range kinds {
			// Named, not imported: the packages do not compile until this has run.
			group.Types = append(group.Types, args.Type{Package: module + "/apis/" + groupVersion, Version: path.Base(groupVersion), Name: kind})
		}
		if groupVersion == "diagnostics.cattle.io/v1" {
			group.GenerateOpenAPI = true
			group.OpenAPIModelPackageName = "io.cattle.diagnostics.v1"
			group.OpenAPIDependencies = []string{"k8s.io/apimachinery/pkg/apis/meta/v1", "k8s.io/apimachinery/pkg/runtime", "k8s.io/apimachinery/pkg/version"}
		}
		groups[path.Dir(groupVersion)] = group
	}
	controllergen.Run(args.Options{OutputPackage: module + "/generated", Boilerplate: "hack/generate/header.txt", Groups: groups})
	removeUnused()
	makeListsStreamable("apis/diagnostics.cattle.io/v1/zz_generated_list_types.go")
}

// removeUnused keeps only the controllers that the server starts. The generator cannot write types without the rest.
func removeUnused() {
	unused := lo.Must(filepath.Glob("generated/controllers/*/*.go"))
	for _, name := range append(unused, "generated/controllers/diagnostics.cattle.io", "generated/controllers/fleet.cattle.io") {
		lo.Must0(os.RemoveAll(name))
	}
}

// makeListsStreamable gives wrangler's lists the one tag with which apimachinery encodes item by item.
func makeListsStreamable(file string) {
	lo.Must0(os.WriteFile(file, bytes.ReplaceAll(lo.Must(os.ReadFile(file)), []byte(`json:"metadata"`), []byte(`json:"metadata,omitempty"`)), 0o644))
}
