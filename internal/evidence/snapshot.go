// Package evidence defines the Snapshot: everything that a diagnosis may read. It holds data only.
// The sources that fill it are the packages beneath it, and the informers in controllers.
package evidence

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	catalog "github.com/rancher/rancher-diagnostics/apis/catalog.cattle.io/v1"
	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	fleet "github.com/rancher/rancher-diagnostics/apis/fleet.cattle.io/v1alpha1"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	provisioning "github.com/rancher/rancher-diagnostics/apis/provisioning.cattle.io/v1"
	rke "github.com/rancher/rancher-diagnostics/apis/rke.cattle.io/v1"
	turtles "github.com/rancher/rancher-diagnostics/apis/turtles-capi.cattle.io/v1alpha1"
)

// Snapshot is what is known about one Kubernetes cluster, normally Rancher's local one.
// Its zero value knows nothing.
type Snapshot struct {
	Clusters             Table[*management.Cluster]
	Nodes                Table[*management.Node]
	Settings             Table[*management.Setting]
	Features             Table[*management.Feature]
	Tokens               Table[*management.ClusterRegistrationToken]
	ProvisioningClusters Table[*provisioning.Cluster]
	ControlPlanes        Table[*rke.RKEControlPlane]
	CustomMachines       Table[*rke.CustomMachine]
	CAPIClusters         Table[*capi.Cluster]
	Machines             Table[*capi.Machine]
	Apps                 Table[*catalog.App]
	Operations           Table[*catalog.Operation]
	ClusterRepos         Table[*catalog.ClusterRepo]
	CAPIProviders        Table[*turtles.CAPIProvider]
	FleetClusters        Table[*fleet.Cluster]
	Leases               Table[*builtin.Lease]
	CRDs                 Table[*builtin.CustomResourceDefinition]
	APIServices          Table[*builtin.APIService]
	Namespaces           Table[*builtin.Metadata]
	Pods                 Table[*builtin.Pod]
	Deployments          Table[*builtin.Deployment]

	// These are read only in a downstream cluster.
	CoreNodes          Table[*builtin.Node]
	Events             Table[*builtin.Event]
	Services           Table[*builtin.Metadata]
	ValidatingWebhooks Table[*builtin.WebhookConfiguration]
	MutatingWebhooks   Table[*builtin.WebhookConfiguration]

	// Probe is nil until server-url has been probed.
	Probe *Probe
	Logs  []*Log
	// Host is nil unless a node was read.
	Host *Host
	// History is nil unless the server's records were read.
	History *History
	// DriverErrors are those that a server has caught, by the CAPI Cluster's namespace/name. Each pool has one at most.
	DriverErrors map[string][]DriverError
	// Downstream is the registering cluster's own state, if the user supplied it.
	Downstream *Snapshot
}

// Object is any slim object.
type Object interface {
	runtime.Object
	metav1.Object
}

// Extent is how much of a kind is known.
type Extent int

const (
	// NotCollected means that the input has no object of the kind.
	NotCollected Extent = iota
	// Unreadable means that the API refused or failed.
	Unreadable
	// NotInstalled means that the API does not serve the kind.
	NotInstalled
	// Collected means that files held some objects; one that is absent may have been left out.
	Collected
	// Complete means that the API listed the kind; an object that is absent does not exist.
	Complete
)

// Coverage says how far a Table can be trusted.
type Coverage struct {
	Extent Extent
	// Reason says why the kind is unreadable or stale.
	Reason string
	// StaleSince is when a cache stopped following the API.
	StaleSince time.Time
}

// Known reports whether the kind's objects were seen.
func (c Coverage) Known() bool { return c.Extent >= Collected }

// Setting returns the value in force of one of Rancher's settings, and whether it is known.
func (s *Snapshot) Setting(name string) (string, bool) {
	setting := s.Settings.Get("", name)
	if setting == nil {
		return "", false
	}
	return setting.Effective(), true
}

// FeatureOff reports whether a feature is known to be off. Rancher creates no object for some
// features that are on, so absence means nothing.
func (s *Snapshot) FeatureOff(name string) bool {
	feature := s.Features.Get("", name)
	return feature != nil && feature.Effective() != nil && !*feature.Effective()
}

// FindClusters returns the management Cluster with that name, or else all with that display name.
func (s *Snapshot) FindClusters(name string) []*management.Cluster {
	if cluster := s.Clusters.Get("", name); cluster != nil {
		return []*management.Cluster{cluster}
	}
	return slices.DeleteFunc(s.Clusters.List(), func(c *management.Cluster) bool { return c.Spec.DisplayName != name })
}

// Input is evidence from any mix of a live cluster and files.
type Input struct {
	*Snapshot
	// HasObjects says that there are objects of the local cluster; HasText that there are logs or tables.
	HasObjects, HasText bool
	// Warnings name the files that could not be read.
	Warnings []string
	// Inferred says that the time was taken from the input, which may have been collected later.
	Inferred bool
	// Fetched names the sources whose output was read for a want, though it may have shown nothing.
	Fetched []string
}
