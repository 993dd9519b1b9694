package redact_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rancher/rancher-diagnostics/internal/redact"
)

func anonymized(text string) string {
	a := redact.NewAnonymizer([]string{"Failed to connect to proxy", "tunnel disconnect"}, []string{"Initech", "Project Falcon", "蓝鲸"})
	a.Host("db-primary")
	a.Name("cluster", "tunnel")
	a.Name("cluster", "shop")
	a.Name("cluster", "上海 1")
	a.Learn(text)
	return a.Text(text)
}

func TestAnonymizerKeepsTheFormOfWhatItReplaces(t *testing.T) {
	for text, want := range map[string]string{
		"https://Rancher.Acme.com, rancher.acme.com and *.acme.com": "https://rancher.host-1.example, rancher.host-1.example and *.host-1.example",
		"https://k8s.acme.com/k8s/clusters":                         "https://host-2.host-1.example/k8s/clusters",
		"api.acme.com at 10.43.7.7 from 10.42.0.5":                  "host-2.host-1.example at 10.43.200.1 from 10.42.200.2",
		"lookup intranet-lb on 10.1.2.3:53: db-primary at 10.1.2.3": "lookup host-1 on 198.18.0.1:53: host-2 at 198.18.0.1",
		`refused\n10.20.30.41 ip-10-20-30-41`:                       `refused\n198.18.0.1 ip-198-18-0-1`,
		"fd00:12::7: refused, [fd00:12::7]:443, address:fd00::8.":   "2001:db8::1: refused, [2001:db8::1]:443, address:2001:db8::2.",
		"fleet-default/shop-kubeconfig of 上海 1, not a workshop":     "fleet-default/cluster-2-kubeconfig of cluster-1, not a workshop",
		`/home/alice/agent.log C:\Users\alice\a`:                    `/home/user-1/agent.log C:\Users\user-1\a`,
	} {
		assert.Equal(t, want, anonymized(text))
	}
}

func TestAnonymizerFindsEveryHost(t *testing.T) {
	for _, text := range []string{
		"rancher.acme.sh", "status.acme.com", "lb.acme.dmz", "ACME.COM", "valid for acme.dmz, acme, not other",
		"https://rancher.acme.com and the team acme", "https://rancher.acme.com as rancher.acme.com.cattle-system.svc.cluster.local",
		"Mar 02 09:00:00 acme1 rke2[812]: failed", `node "acme1" not found`, "acme1-2026-08-20_10_00_00/rke2", "https%3A%2F%2Facme.com",
		"rkecluster fleet-default/acme: waiting", "rkecluster sites/acme: waiting", "error syncing 'fleet-default/acme-pool1-x7k2p'", "machine(s) acme-a,acme-b: waiting",
		"dial tcp acme02:6443: i/o timeout", "dial tcp acme:7000: refused", "failed to reach acme:9345", "node-name: acme", `{"nodeName":"acme"}`, "--node-name acme", "Hostname: acme",
		"system:node:acme", "node acme-01 is not ready", "password for node acme: bad", "root@acme:~# ls", "[acme@box ~]$ ls", "Mar  2 09:00:00 acme rke2: failed",
		"member acme-1a2b3c4d=https://10.0.0.1:2380", "NO_PROXY=localhost,acme,.svc", "https://acme7.corp.example.com as acme7",
		"Provisioning cluster [acme]", `cluster \"acme\" not found`, "for cluster acme: EOF", "cluster acme-prod was updated", "clusterName=acme", `displayName: "acme"`, "cluster [上海acme]",
		"mail jo.acme+x@suse.com", "CN=Jo Acme,OU=Acme Labs,O=Acme, Inc.,L=Acme", "subject: C = US, O = Acme Ltd, CN = Acme Root CA 2", "/O=acme/CN=acme-ca", `candidate authority certificate "Acme Root"`,
		"arn:aws:sts::210987654321:assumed-role/acme-admin/jo.acme", "arn:aws:eks:eu-west-1:210987654321:cluster/acme", "account 210987654321", "acs:ram::2109876543210987:user/acme",
		"/subscriptions/21098765-aaaa-bbbb-cccc-0123456789ab/resourceGroups/acme_rg/providers", "projects/acme-123/zones", "i-021098765432100ab", "link/ether 21:09:87:65:43:ab", "21-09-87-65-43-AB", "mac 2109.8765.43ab",
		"pull harbor.example.com/acme/rancher/rancher-agent:v2.15.1", "pull 10.0.0.1:5000/acme/agent@sha256:ab", "docker.io/acme/app:1", `image "acme/app:1"`,
		"https://r.example.com/v2/acme/agent/manifests/v1", "scope=repository%3Aacme%2Fagent", `User "acme" cannot get`,
		`in the namespace "acme"`, "namespace acme because", "namespace=acme", `pod="acme/web-1"`, "system:serviceaccount:acme:default", "https://hook.acme.svc:443", "kubectl get pods -n acme",
		"Node/acme3", "server acme01 refused", "proxy acme:8118", "ssh acme@acme7", "for acme@10.0.0.1", "nodes [acme1 acme2]", "etcd member acme-1a2b3c4d", "hostname acme is in use",
		"pulling acme/app:1.2", "pull r.example.com/acme/app", "集群 acme 未就绪", "节点acme01无法加入",
		"harbor.example.com/acme/rancher/rancher-agent", "ghcr.io/acme/app is missing", "10.0.0.1:5000/acme/agent", "system-default-registry: r.example.com/acme", "repository=r.example.com/acme/app",
		"INITECH and xinitechx", "project falcon", "蓝鲸平台",
	} {
		assert.NotRegexp(t, `(?i)acme|21.?09.?87|initech|falcon|蓝鲸`, anonymized(text), text)
	}
}

func TestAnonymizerKeepsWhatIsNoHost(t *testing.T) {
	const kept = "https://127.0.0.1 https://10.43.0.1:443 [::1] clusters.management.cattle.io status.conditions metadata.name spec.template.spec install.sh v2.15.1 09:30:00 " +
		"2026-03-02-10 lookup failed, rke2-server.service config.yaml.d net.ipv4.conf.all.forwarding https://rancher-webhook.cattle-system.svc:443 http.Post main.go:12 " +
		"/home/shell/helm/fleet-109.0.2-up0.15.2.tgz /etc/rancher/node/password rkecluster fleet-default/c-7kq2m"
	assert.Equal(t, kept, anonymized(kept))
}

func TestAnonymizerKeepsSentencesAndRanchersOwnNames(t *testing.T) {
	for _, kept := range []string{
		"https://rancher.cattle-system/ping", "W0302 warnings.go:80] a", "apply it to the cluster again.", "tunnel disconnect", "io.cattle.agent.force.deploy=true", "cluster agent is not connected", "waiting for node ref", "the cluster is unavailable: no route to host",
		"failed to start cluster controllers c-7kq2m: context canceled", "node password rejected", "cluster membership: lost", "namespace not found", "cluster v1.30.2 has 3 nodes",
		`namespace "cattle-system"`, `pod="kube-system/coredns-1"`, "system:serviceaccount:cattle-system:cattle", `User "u-abc12"`, "docker.io/rancher/rancher-agent:v2.15.1",
		"getty@tty1.service", "github.com/rancher/wrangler/v3@v3.1.0/pkg/a.go:80", "github.com/sirupsen/logrus/entry.go:80", "O=dynamic,CN=dynamiclistener-ca@1700000000", "CN=kube-apiserver",
		"k8s.io/client-go/tools/cache", "docker.io/rancher/mirrored-pause", "registry.k8s.io/cluster-api/cluster-api-controller", "secrets.cattle.io/some/key", "exit status 1: code:443x", "localhost:6443", "2026-03-02T09:22:22Z 09:00:22",
	} {
		assert.Equal(t, kept, anonymized(kept))
	}
}
