package probe

import (
	"cmp"
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

func systemRoots() *x509.CertPool {
	if roots, err := x509.SystemCertPool(); err == nil {
		return roots
	}
	return x509.NewCertPool()
}

// RootsWith returns the system's roots and those in a PEM file, if one is named.
func RootsWith(file string) (*x509.CertPool, error) {
	roots := systemRoots()
	extra, err := ReadCA(file)
	roots.AppendCertsFromPEM([]byte(extra))
	return roots, err
}

// ReadPEM returns the text of a file, if one is named.
func ReadPEM(file string) (string, error) {
	if file == "" {
		return "", nil
	}
	data, err := os.ReadFile(file)
	text, _, undecodable := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text, cmp.Or(err, undecodable)
}

// ReadCA is ReadPEM for a file that must hold a certificate.
func ReadCA(file string) (string, error) {
	text, err := ReadPEM(file)
	if err == nil && file != "" && !x509.NewCertPool().AppendCertsFromPEM([]byte(text)) {
		err = fmt.Errorf("%s holds no PEM certificate", file)
	}
	return text, err
}

// judgeCertificate verifies as the agents do: in strict mode against Rancher's CA alone, and in
// system-store mode against the system's roots as well.
func (r *run) judgeCertificate(chain []*x509.Certificate, servedCA string) {
	r.result.Certificate, r.result.Chain = Describe(chain[0]), chain
	ca := lo.Ternary(r.result.Target.CAUnknown, servedCA, r.result.Target.CACerts)
	system := r.SystemRoots
	if system == nil {
		system = systemRoots()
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
	leaf := chain[0]
	paths, err := leaf.Verify(x509.VerifyOptions{DNSName: r.base.Hostname(), Roots: roots, Intermediates: poolOf(chain[1:]), CurrentTime: r.Now()})
	var invalid x509.CertificateInvalidError
	var hostname x509.HostnameError
	switch {
	case err == nil:
		r.result.CA = limitingIssuer(paths)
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

// limitingIssuer ignores an old CA that lingers in a bundle: trust lasts as long as its best path.
func limitingIssuer(paths [][]*x509.Certificate) evidence.Certificate {
	byExpiry := func(a, b *x509.Certificate) int { return a.NotAfter.Compare(b.NotAfter) }
	var limits []*x509.Certificate
	for _, path := range paths {
		if len(path) == 1 {
			return evidence.Certificate{}
		}
		limits = append(limits, slices.MinFunc(path[1:], byExpiry))
	}
	return Describe(slices.MaxFunc(limits, byExpiry))
}

// Describe keeps what identifies a certificate.
func Describe(certificate *x509.Certificate) evidence.Certificate {
	sum := sha256.Sum256(certificate.Raw)
	return evidence.Certificate{
		Subject:     redact.Message(certificate.Subject.String()),
		Fingerprint: hex.EncodeToString(sum[:]),
		NotBefore:   certificate.NotBefore.UTC(),
		NotAfter:    certificate.NotAfter.UTC(),
	}
}

func day(t time.Time) string { return t.UTC().Format(time.RFC3339) }
