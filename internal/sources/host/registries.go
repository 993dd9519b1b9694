package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"sigs.k8s.io/yaml"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

const (
	dockerHub    = "docker.io"
	maxEndpoints = 8
)

// registries is registries.yaml without its logins.
type registries struct {
	Mirrors map[string]struct{ Endpoint []string }
	Configs map[string]struct {
		TLS struct {
			CAFile   string `json:"ca_file"`
			CertFile string `json:"cert_file"`
			Insecure bool   `json:"insecure_skip_verify"`
		}
	}
}

type endpoint struct {
	target evidence.ProbeTarget
	verify bool
}

// registryEndpoints lists from where the node's next images may come, and the environment of the
// program that pulls them: the system agent until the distribution is installed, then containerd.
// Docker Hub is left out, since nobody configured it.
func (m *machine) registryEndpoints() (endpoints []endpoint, env environment) {
	registry, file, env := "", agentConfigFolder+"/registries.yaml", m.agentService.environment
	if plan := m.host.Plan(); plan != nil {
		registry = evidence.RegistryOf(plan.Image)
	}
	if d := m.host.Distribution; d != nil {
		own := cmp.Or(m.config["private-registry"], "/etc/rancher/"+d.Name+"/registries.yaml")
		configured := evidence.RegistryOf(m.config["system-default-registry"] + "/")
		registry, file = cmp.Or(registry, configured), m.first(file, own)
		if _, installed := m.host.Units[d.Unit]; installed {
			registry, file, env = configured, own, m.distributionService.environment.forContainerd()
		}
	}
	var settings registries
	if file != "" && yaml.Unmarshal(m.read(file), &settings) != nil {
		m.unread(file, "it is not valid YAML")
		return nil, nil
	}
	for _, address := range settings.addresses(cmp.Or(registry, dockerHub)) {
		origin, err := probe.ParseURL(address)
		if err != nil {
			continue
		}
		options := lo.ValueOr(settings.Configs, origin.Host, settings.Configs["*"])
		if options.TLS.CertFile != "" {
			m.lack(evidence.GapRegistry)
			return nil, nil
		}
		e := endpoint{target: evidence.ProbeTarget{URL: origin.String()}, verify: !options.TLS.Insecure}
		if options.TLS.CAFile != "" {
			e.target.CACerts = string(m.read(options.TLS.CAFile))
		}
		switch {
		case slices.Contains(endpoints, e):
		case len(endpoints) == maxEndpoints:
			m.lack(evidence.GapMirrors)
		default:
			endpoints = append(endpoints, e)
		}
	}
	return endpoints, env
}

// addresses lists a registry's mirrors, and then itself.
func (r registries) addresses(registry string) (addresses []string) {
	for _, address := range append(lo.ValueOr(r.Mirrors, registry, r.Mirrors["*"]).Endpoint, registry) {
		switch {
		case address == dockerHub:
		case strings.Contains(address, "://"):
			addresses = append(addresses, address)
		default:
			addresses = append(addresses, "https://"+address)
		}
	}
	return addresses
}
