package controllers

import (
	"context"
	"reflect"

	lassocache "github.com/rancher/lasso/pkg/cache"
	"github.com/rancher/lasso/pkg/client"
	"github.com/rancher/lasso/pkg/controller"
	"github.com/rancher/wrangler/v3/pkg/generic"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	catalog "github.com/rancher/rancher-diagnostics/generated/controllers/catalog.cattle.io/v1"
	capi "github.com/rancher/rancher-diagnostics/generated/controllers/cluster.x-k8s.io/v1beta2"
	management "github.com/rancher/rancher-diagnostics/generated/controllers/management.cattle.io/v3"
	provisioning "github.com/rancher/rancher-diagnostics/generated/controllers/provisioning.cattle.io/v1"
	rke "github.com/rancher/rancher-diagnostics/generated/controllers/rke.cattle.io/v1"
	turtles "github.com/rancher/rancher-diagnostics/generated/controllers/turtles-capi.cattle.io/v1alpha1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
)

// controllerFor returns the generated controller of a kind. Those are tied to the preferred
// version; any other, and Kubernetes' own kinds, get the generic one that they are built on.
func controllerFor(kind *evidence.Kind, gvk schema.GroupVersionKind, f controller.SharedControllerFactory) generic.ControllerMeta {
	if gvk.Version == kind.Versions[0] {
		switch kind {
		case evidence.Clusters:
			return management.New(f).Cluster()
		case evidence.Nodes:
			return management.New(f).Node()
		case evidence.Settings:
			return management.New(f).Setting()
		case evidence.Features:
			return management.New(f).Feature()
		case evidence.Tokens:
			return management.New(f).ClusterRegistrationToken()
		case evidence.ProvisioningClusters:
			return provisioning.New(f).Cluster()
		case evidence.ControlPlanes:
			return rke.New(f).RKEControlPlane()
		case evidence.CustomMachines:
			return rke.New(f).CustomMachine()
		case evidence.CAPIClusters:
			return capi.New(f).Cluster()
		case evidence.Machines:
			return capi.New(f).Machine()
		case evidence.Apps:
			return catalog.New(f).App()
		case evidence.Operations:
			return catalog.New(f).Operation()
		case evidence.ClusterRepos:
			return catalog.New(f).ClusterRepo()
		case evidence.CAPIProviders:
			return turtles.New(f).CAPIProvider()
		}
	}
	// The cache takes its type from the factory's scheme, so these type arguments go unused.
	return generic.NewController[*metav1.PartialObjectMetadata, *metav1.PartialObjectMetadataList](gvk, kind.Resource, kind.Namespaced, f)
}

func newFactory(config *rest.Config, kind *evidence.Kind, gvk schema.GroupVersionKind) (controller.SharedControllerFactory, error) {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(gvk, kind.New())
	scheme.AddKnownTypeWithName(gvk.GroupVersion().WithKind(kind.Name+"List"), kind.NewList())
	metav1.AddToGroupVersion(scheme, gvk.GroupVersion())
	metav1.AddToGroupVersion(scheme, schema.GroupVersion{Version: "v1"})
	// An empty mapper spares us discovery, which any broken aggregated API can spoil.
	clients, err := client.NewSharedClientFactory(config, &client.SharedClientFactoryOptions{Scheme: scheme, Mapper: meta.NewDefaultRESTMapper(nil)})
	if err != nil {
		return nil, err
	}
	resource := kind.WithVersion(gvk.Version)
	// We list across namespaces, and a client that knows of none spares the informer an index of them.
	if clients.ForResourceKind(resource, kind.Name, false).RESTClient, err = listingClient(config, scheme); err != nil {
		return nil, err
	}
	caches := lassocache.NewSharedCachedFactory(unchecked{clients}, &lassocache.SharedCacheFactoryOptions{
		DefaultDisableWatchList: true,
		DefaultTweakList: func(options *metav1.ListOptions) {
			options.LabelSelector, options.FieldSelector = kind.Selector, kind.FieldSelector
			// Always list in pages: whole objects are many times the size of what we keep.
			if isWatch := options.TimeoutSeconds != nil; !isWatch {
				options.ResourceVersion, options.Limit = "", live.PageSize(kind)
			}
		},
	})
	return controller.NewSharedControllerFactory(withoutFirstList{caches}, &controller.SharedControllerFactoryOptions{SyncOnlyChangedObjects: true}), nil
}

// unchecked turns off lasso's wait for a healthy API, which sleeps 15 seconds at a time and outlives its informer.
type unchecked struct{ client.SharedClientFactory }

func (unchecked) IsHealthy(context.Context) bool { return true }

// follow runs one informer until ctx ends.
func (k *kindCache) follow(ctx context.Context, version string) error {
	config := rest.CopyConfig(k.caches.config)
	config.Wrap(k.observe(ctx))
	gvk := schema.GroupVersionKind{Group: k.kind.Group, Version: version, Kind: k.kind.Name}
	factory, err := newFactory(config, k.kind, gvk)
	if err != nil {
		return err
	}
	wrangler := controllerFor(k.kind, gvk, factory)
	informer := wrangler.Informer()

	// The rules read this table, never the informer's own. That one runs ahead of the handler, which
	// would miss a state that a rule saw and that was undone before the handler's turn.
	var table *evidence.Store
	wrangler.AddGenericHandler(ctx, "diagnose", func(key string, object runtime.Object) (runtime.Object, error) {
		after, _ := object.(evidence.Object)
		namespace, name, err := cache.SplitMetaNamespaceKey(key)
		if err != nil {
			return nil, err
		}
		if before := table.Replace(namespace, name, after); !sameContent(before, after) {
			k.caches.objectChanged(k.kind, key, before, after)
		}
		return nil, nil
	})
	if err := factory.SharedCacheFactory().Start(ctx); err != nil {
		return err
	}
	if !cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return nil
	}
	table = evidence.NewStore(k.kind, lo.Map(informer.GetStore().List(), func(item any, _ int) evidence.Object { return item.(evidence.Object) }))
	k.publish(ctx, func() {
		// One that has failed on its way here is about to be replaced, and may not be watching.
		if !k.broken || k.store == nil {
			k.coverage, k.store = evidence.Coverage{Extent: evidence.Complete}, table
		}
	})
	return factory.Start(ctx, 1)
}

// sameContent is true for most of Rancher's updates, which touch only fields that we do not keep.
func sameContent(a, b evidence.Object) bool {
	if a == nil || b == nil || a == b {
		return a == b
	}
	plain := func(object evidence.Object) evidence.Object {
		shallow := reflect.New(reflect.TypeOf(object).Elem())
		shallow.Elem().Set(reflect.ValueOf(object).Elem())
		copied := shallow.Interface().(evidence.Object)
		copied.SetResourceVersion("")
		copied.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
		return copied
	}
	return reflect.DeepEqual(plain(a), plain(b))
}
