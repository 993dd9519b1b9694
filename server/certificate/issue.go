// Package certificate keeps the serving certificate that the replicas share, and the APIService's
// trust in it, without any set-up and without a restart.
package certificate

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
)

const (
	lifetime = 365 * 24 * time.Hour
	// renewBefore leaves months for the renewal, which a broken rancher-webhook can block.
	renewBefore = 120 * 24 * time.Hour
	bundleKey   = "ca.crt"
)

// material is the content of the Secret.
type material struct{ certificate, key, bundle []byte }

func materialOf(secret *corev1.Secret) material {
	return material{secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey], secret.Data[bundleKey]}
}

func (m material) data() map[string][]byte {
	return map[string][]byte{corev1.TLSCertKey: m.certificate, corev1.TLSPrivateKeyKey: m.key, bundleKey: m.bundle}
}

// validAt reports whether kube-apiserver would accept the certificate for host at that time.
func (m material) validAt(host string, at time.Time) bool {
	pair, err := tls.X509KeyPair(m.certificate, m.key)
	roots := x509.NewCertPool()
	if err != nil || !roots.AppendCertsFromPEM(m.bundle) {
		return false
	}
	_, err = pair.Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: roots, CurrentTime: at})
	return err == nil
}

// issue makes a new CA and certificate. The CA's key is thrown away, so that it can sign nothing
// else. The bundle keeps the CAs in trusted that are still valid, since replicas switch one by one.
func issue(host string, trusted []byte, now time.Time) (m material, err error) {
	m.certificate, m.key, err = cert.GenerateSelfSignedCertKeyWithOptions(cert.SelfSignedCertKeyOptions{Host: host, MaxAge: lifetime})
	if err != nil {
		return m, err
	}
	_, m.bundle = pem.Decode(m.certificate)    // the CA follows the leaf
	previous, _ := cert.ParseCertsPEM(trusted) // none, the first time
	if len(previous) == 0 || !now.Before(previous[0].NotAfter) {
		return m, nil
	}
	kept, err := cert.EncodeCertificates(previous[0])
	m.bundle = slices.Concat(m.bundle, kept)
	return m, err
}

func (m material) equal(other material) bool {
	return bytes.Equal(m.certificate, other.certificate) && bytes.Equal(m.key, other.key)
}
