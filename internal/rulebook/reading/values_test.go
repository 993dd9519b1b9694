package reading

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheInnermostErrorIsFoundInAnyWrapper(t *testing.T) {
	const want = "mkdir /usr/local/bin: the file system is read-only"
	for _, message := range []string{
		`time="2026-03-02T09:00:00Z" level=info msg="[0a1b_0:stderr]: ` + want + `."`,
		`time="2026-03-02T09:00:00Z" level=error msg="Failed to install" error="staging: unpacking: ` + want + `" attempt=3`,
		`{"level":"error","msg":"Reconciler error","error":"` + want + `","stacktrace":"a"}`,
		`2026/03/02 09:00:00 [ERROR] error syncing 'c-abcde': handler cluster-deploy: ` + want + `, requeuing`,
		`level=fatal msg="` + want + `"`,
		`panic: ` + want,
		`Error: ` + want,
		`Error: ` + want + `. Details: [ { "reason": "Error: x" } ]`,
		`Error: ` + want + ` The default lines below are for a sh/bash shell`,
		`Original Error: Code="Denied" Message="` + want + `." Target="a"`,
	} {
		assert.Equal(t, want, innermost([]byte(message)), message)
	}
}

func TestTheInnermostErrorKeepsItsOwnQuotationMarks(t *testing.T) {
	const want = `no matches for kind "Cluster" in version "v1"`
	for _, message := range []string{want, `Error: ` + want, `level=error msg="` + want + `"`, `level=error msg="` + want + `" attempt=3`, `{"error":"` + want + `"}`} {
		assert.Equal(t, want, innermost([]byte(message)), message)
	}
}

func TestAnApplicationsAddressIsToldFromRanchers(t *testing.T) {
	for text, want := range map[string]bool{
		`dial tcp [::1]:1433: connect: connection refused`:   true,
		`dial tcp 10.42.0.9:8080: i/o timeout`:               true,
		`Post "https://widget.shop.svc:443/": EOF`:           true,
		`Get "https://git.example.com/shop/info/refs": EOF`:  true,
		`Get "https://rancher.example.com:7001/x": EOF`:      false,
		`Get "https://mgmt.example.com:8443/cacerts": EOF`:   false,
		`Get "https://mgmt.example.com": EOF`:                false,
		`Failed to connect to 192.0.2.1 port 30443: refused`: false,
		`x509: certificate signed by unknown authority`:      false,
	} {
		assert.Equal(t, want, addressIn([]byte(text)).ofApplication(), text)
	}
}

func TestAnAddressIsReadByItsKinds(t *testing.T) {
	for text, want := range map[string][]string{
		`Get "https://rancher.example.com:6443/ping": dial tcp 192.0.2.1:6443`: {"apiPort"},
		`wss://[::1]/v3/connect`:                                  {"loopback"},
		`https://0.0.0.0/ping is not accessible`:                  {"unspecified"},
		`Failed to connect to 172.17.0.2 port 30443: refused`:     {"ip", "dockerBridge", "nodePort"},
		`Failed to connect to proxy: dial tcp 10.43.0.1:443: EOF`: {"ip", "serviceIP"},
		`Post "http://rancher.cattle-system.svc/x"`:               {"serviceName", "plainHTTP"},
		`dial tcp: lookup rancher on 10.43.0.10:53: no such host`: {"shortName"},
		`Failed to connect to proxy`:                              nil,
	} {
		assert.Equal(t, addressKinds(want...), addressIn([]byte(text)).kinds(), text)
	}
}

func TestAnAddressIsFoundAfterEveryLeadAndAtEveryOffset(t *testing.T) {
	for _, lead := range addressLeads {
		for offset := range 8 {
			before := "widgets "[8-offset:]
			assert.NotZero(t, For(nil).Message(before+lead+"192.0.2.1:6443", "").Address&addressKinds("apiPort"), before+lead)
			assert.Zero(t, For(nil).Message(before+"at 192.0.2.1:6443", "").Address)
		}
	}
}
