package certificate

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/server/dynamiccertificates"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

const (
	checkEvery   = 10 * time.Second
	retryEvery   = time.Second
	checkTimeout = 20 * time.Second
)

var apiServicePath = "/apis/apiregistration.k8s.io/v1/apiservices/" + v1.SchemeGroupVersion.Version + "." + v1.SchemeGroupVersion.Group

// Keeper provides the serving certificate. Every replica runs one; the Secret's resourceVersion
// decides whose renewal wins.
type Keeper struct {
	core            corev1.CoreV1Interface
	namespace, name string
	host            string
	ready           chan struct{}
	becomeReady     sync.Once

	mu        sync.Mutex
	serving   material
	listeners []dynamiccertificates.Listener
}

var _ dynamiccertificates.CertKeyContentProvider = (*Keeper)(nil)

// NewKeeper keeps the Secret at NAMESPACE/NAME. It serves the temporary certificate until it has its own.
func NewKeeper(config *rest.Config, secret, service string, temporary dynamiccertificates.CertKeyContentProvider) (*Keeper, error) {
	namespace, name, ok := strings.Cut(secret, "/")
	if !ok {
		return nil, fmt.Errorf("--certificate-secret %q is not NAMESPACE/NAME", secret)
	}
	core, err := corev1.NewForConfig(config)
	k := &Keeper{core: core, namespace: namespace, name: name, host: service + "." + namespace + ".svc", ready: make(chan struct{})}
	k.serving.certificate, k.serving.key = temporary.CurrentCertKeyContent()
	return k, err
}

// Ready is closed once the served certificate is one that the APIService trusts.
func (k *Keeper) Ready() <-chan struct{} { return k.ready }

// Name labels the certificate in the server's logs.
func (k *Keeper) Name() string { return "secret::" + k.namespace + "/" + k.name }

// CurrentCertKeyContent returns what to serve.
func (k *Keeper) CurrentCertKeyContent() (certificate, key []byte) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.serving.certificate, k.serving.key
}

// AddListener registers for changes of the certificate.
func (k *Keeper) AddListener(listener dynamiccertificates.Listener) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.listeners = append(k.listeners, listener)
}

// Run checks until ctx ends. No failure stops it from serving the certificate that it has.
func (k *Keeper) Run(ctx context.Context) {
	for retry := retryEvery; ; {
		checking, cancel := context.WithTimeout(ctx, checkTimeout)
		settled, err := k.check(checking)
		cancel()
		pause := checkEvery
		switch {
		case err != nil && ctx.Err() == nil:
			klog.ErrorS(err, "Could not bring the serving certificate up to date")
			pause, retry = retry, min(2*retry, checkEvery)
		case !settled:
			pause, retry = retryEvery, retryEvery
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (k *Keeper) check(ctx context.Context) (settled bool, err error) {
	// Read before the Secret, so that a stale Secret can never overwrite a newer bundle.
	trust, err := k.readTrust(ctx)
	if err != nil {
		return false, fmt.Errorf("reading the APIService: %w", err)
	}
	secret, err := k.core.Secrets(k.namespace).Get(ctx, k.name, metav1.GetOptions{})
	if err != nil {
		return false, fmt.Errorf("reading the Secret: %w", err)
	}
	held, now := materialOf(secret), time.Now()
	var renewal error
	if !held.validAt(k.host, now) || !held.validAt(k.host, now.Add(renewBefore)) {
		var fresh material
		if fresh, renewal = issue(k.host, trust.Spec.CABundle, now); renewal == nil {
			secret.Data = fresh.data()
			_, renewal = k.core.Secrets(k.namespace).Update(ctx, secret, metav1.UpdateOptions{})
		}
		if renewal == nil {
			klog.InfoS("Issued a serving certificate", "host", k.host)
			held = fresh
		} else if renewal = fmt.Errorf("renewing the Secret: %w", renewal); !held.validAt(k.host, now) {
			return false, renewal
		}
	}
	if !bytes.Equal(trust.Spec.CABundle, held.bundle) {
		// Switch only at the next check, when kube-apiserver has had time to load the bundle.
		trust.Spec.CABundle = held.bundle
		patch, _ := json.Marshal(trust) // a plain struct
		return false, k.core.RESTClient().Patch(types.MergePatchType).AbsPath(apiServicePath).Body(patch).Do(ctx).Error()
	}
	k.serve(held)
	return true, renewal
}

// trust is the part of the APIService that we read and patch.
type trust struct {
	Metadata struct {
		ResourceVersion string `json:"resourceVersion"`
	} `json:"metadata"`
	Spec struct {
		CABundle []byte `json:"caBundle"`
	} `json:"spec"`
}

func (k *Keeper) readTrust(ctx context.Context) (t trust, err error) {
	data, err := k.core.RESTClient().Get().AbsPath(apiServicePath).SetHeader("Accept", "application/json").DoRaw(ctx)
	if err != nil {
		return t, err
	}
	return t, json.Unmarshal(data, &t)
}

func (k *Keeper) serve(m material) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.serving.equal(m) {
		k.serving = m
		for _, listener := range k.listeners {
			listener.Enqueue()
		}
	}
	k.becomeReady.Do(func() { close(k.ready) })
}
