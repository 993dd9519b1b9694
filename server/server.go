// Package server is the aggregated API server of diagnostics.cattle.io. It has no etcd, and
// depends on nothing but kube-apiserver: not on Rancher, its webhook or CAPI.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/endpoints/openapi"
	"k8s.io/apiserver/pkg/registry/rest"
	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/apiserver/pkg/server/healthz"
	"k8s.io/apiserver/pkg/util/compatibility"
	restclient "k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	generated "github.com/rancher/rancher-diagnostics/generated/openapi"
	"github.com/rancher/rancher-diagnostics/internal/controllers"
	"github.com/rancher/rancher-diagnostics/registry"
	"github.com/rancher/rancher-diagnostics/server/certificate"
	"github.com/rancher/rancher-diagnostics/version"
)

// Run serves until ctx ends, and then drains.
func (o *Options) Run(ctx context.Context) error {
	if err := o.validate(); err != nil {
		return err
	}
	cluster, err := ClusterConfig(o.kubeconfig)
	if err != nil {
		return err
	}
	scheme := registry.NewScheme()
	codecs := registry.NewCodecs(scheme)
	config, err := o.genericConfig(scheme, codecs)
	if err != nil {
		return err
	}
	// These outlive ctx, so that answers stay fresh while the server drains.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	if o.certificateSecret != "" {
		keeper, err := certificate.NewKeeper(cluster, o.certificateSecret, o.service, config.SecureServing.Cert)
		if err != nil {
			return err
		}
		config.SecureServing.Cert = keeper
		config.AddReadyzChecks(readyOnce("serving-certificate", keeper.Ready(), "the APIService does not trust a certificate of ours yet"))
		go keeper.Run(background)
	}

	clusters, platform := registry.NewStore[v1.ClusterDiagnostic](), registry.NewStore[v1.PlatformDiagnostic]()
	diagnoser, err := o.newDiagnoser(cluster, clusters, platform)
	if err != nil {
		return err
	}
	config.AddReadyzChecks(readyOnce("diagnoses-computed", diagnoser.Ready(), "the caches have not all synced, failed or timed out yet"))

	// kube-apiserver has already authorised a get exactly. It cannot do so for a review's clusterName.
	exactAuthorizer := config.Authorization.Authorizer
	config.Authorization.Authorizer = listersMayGet(exactAuthorizer)

	server, err := config.Complete(nil).New("rancher-diagnostics", genericserver.NewEmptyDelegate())
	if err != nil {
		return fmt.Errorf("creating the server: %w", err)
	}
	group := genericserver.NewDefaultAPIGroupInfo(v1.SchemeGroupVersion.Group, scheme, metav1.ParameterCodec, codecs)
	group.NegotiatedSerializer = registry.WithoutProtobuf{CodecFactory: codecs}
	group.VersionedResourcesStorageMap[v1.SchemeGroupVersion.Version] = o.resources(clusters, platform, diagnoser, exactAuthorizer)
	if err := server.InstallAPIGroup(&group); err != nil {
		return fmt.Errorf("installing the API group: %w", err)
	}
	if err := serveUI(background, o.uiDirectory, o.uiAddress); err != nil {
		return fmt.Errorf("serving the UI extension: %w", err)
	}
	var diagnosing sync.WaitGroup
	diagnosing.Go(func() { diagnoser.Run(background) })
	defer func() {
		stop()
		diagnosing.Wait() // for the history's last write
	}()
	return server.PrepareRun().RunWithContext(ctx)
}

// ClusterConfig loads a kubeconfig, or the pod's ServiceAccount if path is empty.
func ClusterConfig(path string) (config *restclient.Config, err error) {
	if path == "" {
		config, err = restclient.InClusterConfig()
	} else {
		config, err = clientcmd.BuildConfigFromFlags("", path)
	}
	if errors.Is(err, restclient.ErrNotInCluster) {
		return nil, errors.New("not running in a pod: pass --kubeconfig")
	}
	if err != nil {
		return nil, err
	}
	config.UserAgent = "rancher-diagnostics/" + version.String()
	return config, nil
}

func (o *Options) genericConfig(scheme *runtime.Scheme, codecs serializer.CodecFactory) (*genericserver.Config, error) {
	config := genericserver.NewConfig(codecs)
	config.EffectiveVersion = compatibility.DefaultBuildEffectiveVersion()
	config.EnableProfiling = o.profiling
	config.ShutdownDelayDuration = o.shutdownDelay
	config.ShutdownWatchTerminationGracePeriod = 3 * time.Second
	config.ShutdownSendRetryAfter = true
	// Only reviews write. Each holds its body in memory while it waits for its turn.
	config.MaxMutatingRequestsInFlight = 8
	config.BuildHandlerChainFunc = func(api http.Handler, config *genericserver.Config) http.Handler {
		return genericserver.DefaultBuildHandlerChain(registry.WithBoundedReviews(api, codecs), config)
	}

	namer := openapi.NewDefinitionNamer(scheme)
	config.OpenAPIConfig = genericserver.DefaultOpenAPIConfig(generated.GetOpenAPIDefinitions, namer)
	config.OpenAPIV3Config = genericserver.DefaultOpenAPIV3Config(generated.GetOpenAPIDefinitions, namer)
	config.OpenAPIConfig.Info.Title, config.OpenAPIConfig.Info.Version = "Rancher diagnostics", version.String()
	config.OpenAPIV3Config.Info.Title, config.OpenAPIV3Config.Info.Version = "Rancher diagnostics", version.String()

	o.authentication.RemoteKubeConfigFile = cmp.Or(o.authentication.RemoteKubeConfigFile, o.kubeconfig)
	o.authorization.RemoteKubeConfigFile = cmp.Or(o.authorization.RemoteKubeConfigFile, o.kubeconfig)
	// Without files this makes a certificate in memory, good only for the kubelet's probes.
	if err := o.serving.MaybeDefaultWithSelfSignedCerts("localhost", nil, nil); err != nil {
		return nil, fmt.Errorf("creating a temporary certificate: %w", err)
	}
	if err := o.serving.ApplyTo(&config.SecureServing, &config.LoopbackClientConfig); err != nil {
		return nil, fmt.Errorf("listening: %w", err)
	}
	if err := o.authentication.ApplyTo(&config.Authentication, config.SecureServing, config.OpenAPIConfig); err != nil {
		return nil, fmt.Errorf("delegating authentication: %w", err)
	}
	if err := o.authorization.ApplyTo(&config.Authorization); err != nil {
		return nil, fmt.Errorf("delegating authorisation: %w", err)
	}
	return config, o.audit.ApplyTo(config)
}

// readyOnce never withdraws readiness: stale answers do less harm than an unavailable APIService.
func readyOnce(name string, ready <-chan struct{}, waitingFor string) healthz.HealthChecker {
	return healthz.NamedCheck(name, func(*http.Request) error {
		select {
		case <-ready:
			return nil
		default:
			return errors.New(waitingFor)
		}
	})
}

// resources maps each path of the API to its storage.
func (o *Options) resources(clusterStore *registry.ClusterStore, platformStore *registry.PlatformStore, diagnoser *controllers.Diagnoser, authz authorizer.Authorizer) map[string]rest.Storage {
	const subresource = "/" + v1.ReportSubresource
	ready := diagnoser.Ready()
	clusters, platform := registry.NewClusterDiagnostics(clusterStore, ready), registry.NewPlatformDiagnostics(platformStore, ready)
	return map[string]rest.Storage{
		v1.ClusterDiagnosticResourceName:                clusters,
		v1.ClusterDiagnosticResourceName + subresource:  registry.NewReports(clusters),
		v1.PlatformDiagnosticResourceName:               platform,
		v1.PlatformDiagnosticResourceName + subresource: registry.NewReports(platform),
		v1.DiagnosticReviewResourceName:                 registry.NewDiagnosticReviews(o.Engine, diagnoser.Live, clusters, authz),
	}
}
