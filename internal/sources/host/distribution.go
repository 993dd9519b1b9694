package host

import (
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"path"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

func unitOf(name string, server bool) string {
	switch {
	case !server:
		return name + "-agent.service"
	case name == evidence.K3s:
		return "k3s.service"
	}
	return name + "-server.service"
}

func (m *machine) readDistribution() {
	name, other := evidence.RKE2, evidence.K3s
	if m.claim(other) > m.claim(name) {
		name, other = other, name
	}
	if m.claim(name) == 0 {
		return
	}
	d := &evidence.Distribution{Name: name}
	m.host.Distribution = d
	server, decided := runsAsServer(m.host, name)
	m.distributionService = m.readService(unitOf(name, server))
	m.config = m.readConfig(d)
	d.Partial = d.Damage != "" || slices.ContainsFunc(m.host.Unread, func(u evidence.Unread) bool {
		return within(u.What, "/etc/rancher/"+name) || strings.HasSuffix(u.What, ".env")
	})
	if !decided && m.config.looksLikeAgent() {
		server = false
		m.distributionService = m.readService(unitOf(name, server))
	}
	d.Unit = unitOf(name, server)
	// K3s's installer names the unit after the command, but its command line has the last word.
	d.Server = server && !slices.Contains(m.distributionService.command, "agent")
	m.config.describe(d)
	m.distributionService.describe(d)
	d.Binary = cmp.Or(d.Binary, m.first("/usr/local/bin/"+name, "/usr/bin/"+name, "/opt/rke2/bin/"+name, "/opt/bin/"+name))

	m.readProgress(d)
	m.readCertificates(d)
	m.readAccounts(d)
	m.readLeftovers(other)
}

// claim says how strongly the machine is meant to run a distribution, where it has traces of both.
func (m *machine) claim(name string) int {
	server, agent := m.host.Units[unitOf(name, true)], m.host.Units[unitOf(name, false)]
	switch {
	case m.host.Plan() != nil && strings.Contains(m.host.Plan().Image, "installer-"+name):
		return 4
	case m.exists("/etc/rancher/" + name + "/config.yaml.d/50-rancher.yaml"):
		return 3
	case inUse(server) || inUse(agent):
		return 2
	case m.first("/etc/rancher/"+name, "/var/lib/rancher/"+name) != "" || m.unitFile(unitOf(name, true)) != "":
		return 1
	}
	return 0
}

func inUse(unit evidence.Unit) bool {
	return unit.Enabled || unit.State != "" && unit.State != evidence.UnitInactive
}

// runsAsServer cannot go by the unit files alone, since RKE2 installs both.
func runsAsServer(host *evidence.Host, name string) (server, decided bool) {
	serverUnit, hasServer := host.Units[unitOf(name, true)]
	agentUnit, hasAgent := host.Units[unitOf(name, false)]
	switch plan := host.Plan(); {
	case inUse(serverUnit) != inUse(agentUnit):
		return inUse(serverUnit), true
	case plan != nil && plan.Image != "":
		return !plan.Worker, true
	case hasServer != hasAgent:
		return hasServer, true
	}
	return true, false
}

func (c config) looksLikeAgent() bool {
	serverOnly := []string{"agent-token", "cni", "tls-san", "cluster-cidr", "disable-etcd", "disable-apiserver"}
	return c["server"] != "" && !slices.ContainsFunc(serverOnly, func(option string) bool { return c[option] != "" })
}

func (s service) describe(d *evidence.Distribution) {
	d.Binary = redact.Message(s.binary())
	d.RefusesCloudSetup = slices.ContainsFunc(s.checks, func(check string) bool { return strings.Contains(check, "nm-cloud-setup") })
}

func (m *machine) readProgress(d *evidence.Distribution) {
	in := func(name string) string { return path.Join(d.DataDir, name) }
	d.Joined = m.first(in("agent/client-kubelet.crt"))
	d.Unpacked = m.first(in(lo.Ternary(d.Name == evidence.RKE2, "bin/kubelet", "data/current/bin")))
	for _, folder := range []string{in("agent/etc/cni/net.d"), "/etc/cni/net.d"} {
		if files := m.list(folder, "*.conf*"); len(files) > 0 && d.CNI == "" {
			d.CNI = redact.Message(files[0])
		}
	}
}

func (m *machine) readCertificates(d *evidence.Distribution) {
	folders := []string{"agent"}
	if d.Server {
		folders = append(folders, "server/tls", "server/tls/etcd", "server/tls/kube-controller-manager", "server/tls/kube-scheduler")
		// An agent fetches its copy anew at each start, so only a server's binds it to a cluster.
		d.CAChecksum = evidence.CAChecksum(string(m.read(path.Join(d.DataDir, "server/tls/server-ca.crt"))))
	}
	for _, folder := range folders {
		for _, file := range m.list(path.Join(d.DataDir, folder), "*.crt") {
			block, _ := pem.Decode(m.read(file))
			if block == nil {
				continue
			}
			if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
				d.Certificates = append(d.Certificates, evidence.CertificateFile{Path: redact.Message(file), NotAfter: certificate.NotAfter.UTC()})
			}
		}
	}
}

func (m *machine) readAccounts(d *evidence.Distribution) {
	if d.Profile == "" {
		return
	}
	for _, account := range [][2]string{{"user", "/etc/passwd"}, {"group", "/etc/group"}} {
		if table := m.read(account[1]); table != nil && !strings.Contains("\n"+string(table), "\netcd:") {
			d.MissingAccounts = append(d.MissingAccounts, account[0])
		}
	}
}

func (m *machine) readLeftovers(otherDistribution string) {
	for _, name := range []string{
		"/var/lib/rancher/" + otherDistribution + "/agent",
		"/etc/kubernetes/ssl/kube-ca.pem", // RKE1
		"/etc/kubernetes/kubelet.conf",    // kubeadm
	} {
		if m.exists(name) {
			m.host.Leftovers = append(m.host.Leftovers, name)
		}
	}
}
