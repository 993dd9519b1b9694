package redact_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"github.com/rancher/rancher-diagnostics/redact"
)

const secret = "s3cr3tv4lue"

var leaks = []string{
	"curl -sfL https://rancher.example.com/v3/import/" + secret + "_c-7kq2m.yaml | kubectl apply -f -",
	"https://rancher.example.com/v3/import/" + secret + ".yaml",
	"Connecting to wss://rancher.example.com/v3/connect with token starting with " + secret,
	"sudo sh -s - --server https://rancher.example.com --token " + secret + " --etcd",
	"--token='" + secret + " with spaces'",
	"proxyconnect tcp: http://alice:" + secret + "@proxy.example.com:3128",
	"http://alice:p@ss/" + secret + "@proxy.example.com:3128",
	"HTTPS_PROXY=alice:" + secret + "@proxy.example.com:3128",
	"Authorization: Bearer " + secret,
	`{"password":"` + secret + `"}`,
	`msg="{\"token\":\"` + secret + `\"}"`,
	"CATTLE_TOKEN=" + secret,
	"secretKey: " + secret,
	"INFO: Environment: CATTLE_ADDRESS=10.0.0.1 ANYTHING=" + secret,
	"[Applyinator] Running command: sh [-c " + secret + "]",
	"-----BEGIN RSA PRIVATE KEY-----\n" + secret + "\n-----END RSA PRIVATE KEY-----",
	"eyJhbGciOiJSUzI1NiJ9." + secret + ".signature",
	"found " + secret + strings.Repeat("x", 43),
	"tok\x1b[0men=" + secret,
	"to\u200bken=" + secret,
}

func TestTextMasksCredentials(t *testing.T) {
	for _, line := range leaks {
		got := redact.Text(line)
		assert.NotContains(t, got, secret)
		assert.Contains(t, got, redact.Mask)
	}
}

func TestTextKeepsWhatADiagnosisNeeds(t *testing.T) {
	for _, line := range []string{
		"looking up cattle-system/cattle ca/token: failed to find service account",
		"does not match given --ca-checksum (" + strings.Repeat("0123456789abcdef", 4) + ")",
		"dial tcp 192.0.2.7:443: connect: connection refused",
		"pull registry.example.com:5000/rancher/rancher-agent:v2.15.1",
		"集群 agent 未连接",
	} {
		assert.Equal(t, line, redact.Text(line))
	}
	assert.Equal(t, "/v3/import/[redacted]_c-7kq2m.yaml", redact.Text("/v3/import/"+secret+"_c-7kq2m.yaml"))
}

func TestKubectlOutputKeepsOnlyKnownErrors(t *testing.T) {
	got := redact.KubectlOutput(`error when patching {"data":{"url":"` + secret + `"}}: failed calling webhook \"rancher.cattle.io.secrets\": i/o timeout`)
	assert.Equal(t, `failed calling webhook "rancher.cattle.io.secrets" … i/o timeout`, got)
}

func TestAnonymizerIsConsistent(t *testing.T) {
	a := redact.NewAnonymizer("db-primary")
	const text = "lookup intranet-lb on 10.1.2.3:53; https://Rancher.Corp.com and rancher.corp.com; db-primary at 10.1.2.3 and fd00::7"
	a.Learn(text)
	assert.Equal(t, "lookup host-1.example on ip-1.example:53; https://host-2.example and host-2.example; host-3.example at ip-1.example and 2001:db8::1", a.Text(text))

	const kept = "https://127.0.0.1 clusters.management.cattle.io status.conditions install.sh v2.15.1 09:30:00"
	assert.Equal(t, kept, a.Text(kept))
}

func FuzzText(f *testing.F) {
	for _, line := range leaks {
		f.Add(line)
	}
	f.Add("\x1b]0;title\x07\u202egnp.exe\r\n\x9b2J" + strings.Repeat("长", 400))
	f.Fuzz(func(t *testing.T, line string) {
		got := redact.Message(line)
		assert.True(t, utf8.ValidString(got))
		assert.LessOrEqual(t, len(got), 800)
		assert.False(t, strings.ContainsFunc(got, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Cf, r) }), "%q", got)
	})
}
