package probe

import (
	"crypto/x509"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/rancher/rancher-diagnostics/evidence"
)

// judgeCertificate verifies as the agents do: in strict mode against Rancher's CA alone, and in
// system-store mode against the system's roots as well.
func (r *run) judgeCertificate(chain []*x509.Certificate, servedCA string) {
	ca := r.result.Target.CACerts
	if r.result.Target.CAUnknown {
		ca = servedCA
	}
	system := r.SystemRoots
	if system == nil {
		var err error
		if system, err = x509.SystemCertPool(); err != nil {
			system = x509.NewCertPool()
		}
	}
	system = system.Clone()
	system.AppendCertsFromPEM([]byte(ca))
	r.result.SystemStore = r.verify(chain, system)

	if strict := x509.NewCertPool(); strict.AppendCertsFromPEM([]byte(ca)) {
		r.result.Strict = r.verify(chain, strict)
	}
	// Without the CA, an unknown issuer says nothing.
	if r.result.Target.CAUnknown && r.result.ServedCA.Outcome != evidence.Passed && r.result.SystemStore.Fault == evidence.CertificateUntrusted {
		r.result.SystemStore = evidence.CertificateCheck{Check: undecided("Rancher's CA could not be fetched")}
	}
}

func (r *run) verify(chain []*x509.Certificate, roots *x509.CertPool) evidence.CertificateCheck {
	leaf, intermediates := chain[0], x509.NewCertPool()
	for _, certificate := range chain[1:] {
		intermediates.AddCert(certificate)
	}
	_, err := leaf.Verify(x509.VerifyOptions{DNSName: r.base.Hostname(), Roots: roots, Intermediates: intermediates, CurrentTime: r.Now()})
	var invalid x509.CertificateInvalidError
	var hostname x509.HostnameError
	switch {
	case err == nil:
		return evidence.CertificateCheck{Check: passed("valid until " + day(leaf.NotAfter))}
	case errors.As(err, &invalid) && invalid.Reason == x509.Expired:
		seen := fmt.Sprintf("%q is valid only from %s to %s", invalid.Cert.Subject.CommonName, day(invalid.Cert.NotBefore), day(invalid.Cert.NotAfter))
		return evidence.CertificateCheck{Check: failed(seen), Fault: evidence.CertificateExpired}
	case errors.As(err, &hostname):
		return evidence.CertificateCheck{Check: failed(strings.TrimPrefix(err.Error(), "x509: ")), Fault: evidence.CertificateNameMismatch}
	}
	seen := fmt.Sprintf("the chain of %d ends at the unknown issuer %q", len(chain), chain[len(chain)-1].Issuer.String())
	return evidence.CertificateCheck{Check: failed(seen), Fault: evidence.CertificateUntrusted}
}

func day(t time.Time) string { return t.UTC().Format(time.RFC3339) }
