package redact_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/rancher/rancher-diagnostics/internal/redact"
)

// In each shape, § stands for the credential.
var shapes = []string{
	"crictl pull --creds me:§ registry.example.com/x", "skopeo copy --src-creds=me:§ a b", "tool --dest-credentials me:§", "tool --registry-user me:§",
	"tool --db-pass § --verbose", "tool --client-secret §", "tool -password §", "kubeadm join --certificate-key §", "SUSEConnect --regcode §",
	"any-tool -u me -p §", "any-tool -p § -u me", "mysql -uroot -p§ k3s", "redis-cli -a § ping", "ldapsearch -D cn=me -w § -x", "ipmitool -U me -P § power",
	"rancher login https://rancher.example.com -t §", "helm install --set bootstrapPassword=§,hostname=a", "--from-literal=password=§",
	"echo § | docker login --password-stdin", `echo -n "§" | helm registry login r -u me --password-stdin`, "printf '%s' '§' | podman login --password-stdin r",
	"docker login --password-stdin <<< §", "echo root:§ | chpasswd", "echo -n me:§ | base64", "echo § | sudo -S true",
	"密码: §", "密码：§，请重试", "密码是§", "数据库密码为 § 无效", "密码§", "账号/密码：admin/§", "令牌=§", "访问密钥：§", "口令 §", "【密码】：§", "token：§", "token是§", "パスワード: §", "Пароль: §",
	"PASSWORD_PROD=§", "DB_PASSWORD_2=§", "password2: §", "tokenValue=§", "secret_key_base: §", "ENCRYPTION_KEY=§", "MY_OWN_KEY=§", "psk=§", "SK=§", "key=§", "passcode: §",
	"username/password: admin/§", "**Password:** §", "**password**: §", "password -> §", "the password is §", "changed the password to §", "Password for admin: §",
	"password '§' was refused", `setPassword("§")`, "CREATE USER me IDENTIFIED BY '§'", "machine r login me password §", "Server=db;Uid=me;Pwd=§;", "X-Api-Key: §",
	"password:\n  §", "password: |\n  §\nuser: me", "--token \\\n  §", "- name: DB_PASSWORD\n  value: §", "password:\t§", "R_SESS=§",
	"htpasswd -bc auth me §", "htpasswd -nbB me '§' > auth", "htpasswd -B -C 10 -b auth me § | tee x", "openssl passwd -apr1 §", "openssl passwd -6 -salt ab §",
	"net user me § /add", "mc alias set store https://s3.example.com me §",
	"Secret Access Key: §", "tool --pw §", "smbclient -U me%§", "access_token%3D§",
}

func TestACredentialIsKnownByTheKeyBeforeIt(t *testing.T) {
	for _, shape := range shapes {
		for _, value := range []string{"Zq7plantedX9", "plantedzq7x", "Pl@nted#Zq7"} {
			if value[0] == 'P' && strings.Contains(shape, "-creds") {
				continue // an @ makes it a user and a host
			}
			line := strings.ReplaceAll(shape, "§", value)
			for _, form := range []string{line, "level=error msg=" + strconv.Quote("the step failed: "+line)} {
				got := redact.Text(form)
				assert.NotRegexp(t, `(?i)nted|zq7`, got, form)
				assert.Equal(t, got, redact.Text(got), "masking again changes nothing")
			}
		}
	}
}

func TestACredentialIsKnownByItsForm(t *testing.T) {
	for _, line := range []string{
		"join with canary.0123456789canary", "using token-abcde:canarycanarycanary", "kubeconfig-u-abc12:canarycanarycanary is stale",
		"me:$2y$05$canarycanarycanary.canary", "LTAI5tcanarycanary", "dckr_pat_canarycanarycanary", "https://hooks.slack.com/services/T0/B0/canary",
		"the password is canary", "token [canary12345] is stale", "sshpass -p canary ssh a", "密码：canary",
	} {
		assert.NotContains(t, redact.Text(line), "canary")
	}
}

func TestWhatOnlyResemblesACredentialStays(t *testing.T) {
	for _, line := range []string{
		"kubectl logs -p cattle-cluster-agent-5d8f7c9b4-x7k2p", `kubectl patch cluster a -p '{"spec":{"paused":false}}'`, "mkdir -p /etc/rancher/rke2", "ssh -p 2222 me@host",
		"docker run -u root -p 80:80 -p 127.0.0.1:443:443 rancher/rancher", "journalctl -u rke2-server -p err", "systemctl show -p ActiveState rke2-server", "curl -k https://10.0.0.1/ping",
		"mount -t cgroup2 none /sys", "kubectl exec agent -t sh", "docker build -t my/app:1.2 .", "kubectl get pods -w -A", "find . -print0", "ls -a node01", "echo ok | tee /tmp/a",
		`key="fleet-default/c-m-7kq2mabc"`, "key: node-role.kubernetes.io/etcd", "error syncing key c-7kq2m", "tls: private key does not match public key", "key=v1alpha1",
		"RKE2_TOKEN_FILE=/etc/rancher/token", "--token-file /var/lib/rancher/token", "secretName: tls-rancher-ingress", "tokenTTL=3600", "exit code: 137", "status code 503",
		"the password is required", "password is not set", "Node password validation failed", "unable to verify password for node worker-01: hash does not match",
		"password authentication failed for user k3s", "token is expired by 1h30m", "failed to get tokens: connection refused", "secret (cattle-system/tls-ca) not found",
		"https://rancher.example.pw:443", "failed to load private key: asn1: structure error", "密码错误", "密码：不正确", "获取令牌：x509: certificate signed by unknown authority", "令牌 401 Unauthorized",
		"node01.examplecompany12.com", "server.certificatesign", "cattle-agent.17a8b9c0d1e2f3a4", "token-abcde: not found", "2 checks passed: etcd, kubelet",
		"failed to sync secret to c-m-7kq2mabc", "waiting for secret for cluster-a1: EOF", "AccessDenied: no identity-based policy allows it",
	} {
		assert.Equal(t, line, redact.Text(line))
	}
}

func TestAValueOnTheNextLineIsMasked(t *testing.T) {
	for _, text := range []string{
		"password:\n  §", "密码：\n§", "Token:\n\n§", "install.sh --token \\\n  § \\\n  --worker", "install.sh --token\n§ --worker", `"password":` + "\n" + `  "§ §",`,
		"  passphrase: >-\n    § and\n    § too\n  kept: yes", "- name: API_TOKEN\n  value: §", "args:\n- --token\n- §",
		"Mar 02 09:00:00 a sh[1]: password:\nMar 02 09:00:00 a sh[1]: §", "2026-03-02T09:00:00Z stdout F secret:\n2026-03-02T09:00:00Z stdout F §",
	} {
		got := redact.Lines(strings.Split(strings.ReplaceAll(text, "§", "swordfish"), "\n"))
		assert.Equal(t, strings.Count(text, "--worker")+strings.Count(text, "kept"), strings.Count(strings.Join(got, ""), "--worker")+strings.Count(strings.Join(got, ""), "kept"))
		assert.NotContains(t, strings.Join(got, "\n"), "swordfish")
	}
	for _, text := range []string{"failed to get token:\nconnection refused", "secret:\n  name: tls-ca", "Password:\nPermission denied, please try again.", "auth:\n  enabled:"} {
		assert.Equal(t, text, strings.Join(redact.Lines(strings.Split(text, "\n")), "\n"))
	}
}

func TestAKnownValueIsMaskedWhereverItOccurs(t *testing.T) {
	var known redact.Secrets
	for _, value := range []string{"K10" + strings.Repeat("ab", 32) + "::server:joinme2026\n", "tiger", "rancher", "6443"} {
		known.Add(value)
	}
	for _, line := range []string{
		"sh -s - --token my-shared-value-1", "  password:", "    Hunter2Hunter2", "HTTPS_PROXY=http://me:Pr0xyPass@proxy:3128", "pull --creds me:Cr3dsCr3ds",
		"secret: tls-rancher-2026", "failed to get token: c-m-7kq2mabc", "failed to get token: cattle-token-x7k2p", "token: 10.43.0.10:53", "token: NotProvided",
	} {
		known.Learn([]byte(line))
	}
	for _, value := range []string{"joinme2026", "my-shared-value-1", "Hunter2Hunter2", "Pr0xyPass", "Cr3dsCr3ds"} {
		assert.Equal(t, "bad header a"+redact.Mask+"z", known.Mask("bad header a"+value+"z"))
	}
	assert.Equal(t, `"[redacted]" as node:[redacted].`, known.Mask(`"tiger" as node:tiger.`))
	const kept = "tigera-operator tiger-lily /etc/rancher rancher tls-rancher-2026 c-m-7kq2mabc cattle-token-x7k2p 10.43.0.10:53 NotProvided 127.0.0.1:6443"
	assert.Equal(t, kept, known.Mask(kept))
}

func BenchmarkLines(b *testing.B) {
	lines := []string{
		`2026/03/02 09:00:04 [ERROR] error syncing 'c-7kq2m': handler cluster-deploy: failed to get secret: Get "https://10.43.0.1/api/v1": dial tcp: i/o timeout, requeuing`,
		`2026/03/02 09:00:04 [INFO] [mgmt-auth-crtb-controller] Creating clusterRoleBinding for membership in cluster c-7kq2m for subject user-x7k2p`,
		`time="2026-03-02T09:00:00Z" level=info msg="Starting rbac.authorization.k8s.io/v1, Kind=Role controller"`,
	}
	for b.Loop() {
		redact.Lines(lines)
	}
}
