package evidence

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"strings"
	"time"
)

// ProbeTarget is what to probe, and how an agent would judge its certificate.
type ProbeTarget struct {
	URL string `json:"URL"`
	// CACerts is the cacerts setting. With CAUnknown, the CA that /cacerts serves stands in for it.
	CACerts   string `json:"CACerts"`
	CAUnknown bool   `json:"CAUnknown"`
	// Checksum is what /cacerts should hash to; empty for no expectation.
	Checksum string `json:"Checksum"`
}

// ProbeTarget derives the target from Rancher's settings. Its URL is empty if there is none.
func (s *Snapshot) ProbeTarget() ProbeTarget {
	url, _ := s.Setting("server-url")
	caCerts, known := s.Setting("cacerts")
	return ProbeTarget{URL: url, CACerts: caCerts, CAUnknown: !known, Checksum: CAChecksum(caCerts)}
}

// CAChecksum computes CATTLE_CA_CHECKSUM as Rancher does.
func CAChecksum(caCerts string) string {
	if caCerts == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(strings.TrimSuffix(caCerts, "\n") + "\n"))
	return hex.EncodeToString(sum[:])
}

// Probe is what anonymous requests to server-url showed. It holds nothing that differs between
// two runs against an unchanged server, so that results can be compared. A check that an earlier
// failure prevented is left at its zero value. Archives store it under these JSON names.
type Probe struct {
	Target ProbeTarget `json:"Target"`
	// ViaProxy says that a forward proxy resolved the name and made the connection.
	ViaProxy bool `json:"ViaProxy"`
	// Stalled says that the server's port took the connection, and Connect then ran out of time.
	Stalled bool `json:"Stalled,omitempty"`
	// Proxy fails if the forward proxy itself could not be reached. Connect then fails too.
	Proxy        Check            `json:"Proxy"`
	Resolve      Check            `json:"Resolve"`
	Connect      Check            `json:"Connect"`
	Strict       CertificateCheck `json:"Strict"`
	SystemStore  CertificateCheck `json:"SystemStore"`
	Ping         Check            `json:"Ping"`
	Upgrade      Check            `json:"Upgrade"`
	Registration Check            `json:"Registration"`
	// Aggregation fails while Rancher waits for kube-apiserver to reach its extension API.
	Aggregation Check `json:"Aggregation"`
	// ServedCA passes if /cacerts answered; ServedChecksum is then its hash.
	ServedCA       Check  `json:"ServedCA"`
	ServedChecksum string `json:"ServedChecksum"`
	// Skew is this machine's clock minus the server's. Only preflight measures it.
	Skew *time.Duration `json:"Skew"`
	// ServerTime is the server's clock then.
	ServerTime time.Time `json:"ServerTime"`
	// ValidAtServerTime says that, by the server's clock, its certificate is within its validity.
	ValidAtServerTime bool `json:"ValidAtServerTime"`
	// Certificate is the one that the server presented. CA is the issuer that expires first on the
	// way to a trusted root; it is zero if there is no such way, or the certificate signs itself.
	Certificate Certificate `json:"Certificate"`
	CA          Certificate `json:"CA"`
	// Chain is what was served, for judging a proposed CA. It is not stored.
	Chain []*x509.Certificate `json:"-"`
}

// Certificate identifies an X.509 certificate.
type Certificate struct {
	Subject string `json:"Subject"`
	// Fingerprint is the SHA-256 of the certificate, in hexadecimal.
	Fingerprint string    `json:"Fingerprint"`
	NotBefore   time.Time `json:"NotBefore"`
	NotAfter    time.Time `json:"NotAfter"`
}

// Outcome is the result of one check.
type Outcome int

// The outcomes. Archives store their numbers.
const (
	Undecided Outcome = 0
	Passed    Outcome = 1
	Failed    Outcome = 2
)

// Check is one probe's outcome, with what was seen.
type Check struct {
	Outcome Outcome `json:"Outcome"`
	Seen    string  `json:"Seen"`
}

// CertificateFault is a reason for which an agent refuses a certificate.
type CertificateFault int

// The certificate faults. Archives store their numbers.
const (
	CertificateUntrusted    CertificateFault = 1
	CertificateNameMismatch CertificateFault = 2
	CertificateExpired      CertificateFault = 3
)

// CertificateCheck is the certificate as an agent in one TLS mode would judge it.
type CertificateCheck struct {
	Check `json:",inline"`
	Fault CertificateFault `json:"Fault"`
}
