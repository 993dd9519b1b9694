// Package certificate keeps the serving certificate that the replicas share, and the APIService's
// trust in it, without any set-up and without a restart.
package certificate

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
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
func issue(host string, trusted []byte, now time.Time) (material, error) {
	caKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return material{}, err
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return material{}, err
	}
	sign := func(template, parent *x509.Certificate, public *ecdsa.PublicKey) (*x509.Certificate, error) {
		template.NotBefore, template.NotAfter = now.Add(-time.Hour), now.Add(lifetime)
		der, err := x509.CreateCertificate(rand.Reader, template, parent, public, caKey)
		if err != nil {
			return nil, err
		}
		return x509.ParseCertificate(der)
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "rancher-diagnostics-ca@" + now.UTC().Format(time.RFC3339)},
		IsCA:    true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}
	ca, err := sign(template, template, &caKey.PublicKey)
	if err != nil {
		return material{}, err
	}
	leaf, err := sign(&x509.Certificate{
		Subject: pkix.Name{CommonName: "rancher-diagnostics"}, DNSNames: []string{host},
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, ca, &key.PublicKey)
	if err != nil {
		return material{}, err
	}

	authorities := []*x509.Certificate{ca}
	previous, _ := cert.ParseCertsPEM(trusted) // none, the first time
	if len(previous) > 0 && now.Before(previous[0].NotAfter) {
		authorities = append(authorities, previous[0])
	}
	var m material
	if m.certificate, err = cert.EncodeCertificates(leaf); err != nil {
		return m, err
	}
	if m.bundle, err = cert.EncodeCertificates(authorities...); err != nil {
		return m, err
	}
	m.key, err = keyutil.MarshalPrivateKeyToPEM(key)
	return m, err
}

func (m material) equal(other material) bool {
	return bytes.Equal(m.certificate, other.certificate) && bytes.Equal(m.key, other.key)
}
