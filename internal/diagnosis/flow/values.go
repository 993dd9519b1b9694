package flow

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// noChecksum tells a Rancher that publishes no CA from one whose setting was not seen.
const noChecksum = "none"

// Expectation is what every agent of a Rancher is given.
func Expectation(target evidence.ProbeTarget) v1.Registration {
	expected := v1.Registration{ServerURL: target.URL}
	if !target.CAUnknown {
		expected.CAChecksum = cmp.Or(target.Checksum, noChecksum)
	}
	return expected
}

func (c *clusterPass) registration() v1.Registration {
	if c.flow == v1.FlowLocal {
		return v1.Registration{}
	}
	r := Expectation(c.shared.Target)
	r.AgentImage = cmp.Or(c.cluster.Status.AgentImage, c.cluster.Spec.AgentImageOverride, c.cluster.Spec.DesiredAgentImage)
	if r.AgentImage == "" && c.shared.AgentImage != "" {
		r.AgentImage = strings.TrimPrefix(c.shared.Registry+"/"+c.shared.AgentImage, "/")
	}
	var features []string
	for _, name := range slices.Sorted(maps.Keys(c.cluster.Status.AgentFeatures)) {
		features = append(features, name+"="+strconv.FormatBool(c.cluster.Status.AgentFeatures[name]))
	}
	r.AgentFeatures = cmp.Or(strings.Join(features, ","), c.shared.Version.AgentFeatures())
	if c.capiName != "" {
		r.CAPICluster = evidence.Key(c.capiNamespace, c.capiName)
	}
	if c.provisioned() {
		if r.Distribution = "rke2"; c.twin != nil && strings.Contains(c.twin.Spec.KubernetesVersion, "k3s") {
			r.Distribution = "k3s"
		}
	}
	return r
}

// valuesOf gives a cluster's own words for the remedies.
func valuesOf(id string, flow v1.Flow, r v1.Registration) fault.Params {
	values := fault.Plus(fault.ServerParams(r.ServerURL), fault.Params{
		"cluster": id, "provisioned": fault.Flag(Provisioned(flow)), "node": fault.Flag(Provisioned(flow)), "pools": fault.Flag(flow == v1.FlowNodeDriver),
		"image": r.AgentImage, "registry": cmp.Or(evidence.RegistryOf(r.AgentImage), "Docker Hub"), "features": r.AgentFeatures, "distribution": r.Distribution,
	})
	values["capiNamespace"], values["capiName"] = evidence.SplitKey(r.CAPICluster)
	switch r.Distribution {
	case "rke2":
		values["kubectl"], values["kubeconfig"] = "/var/lib/rancher/rke2/bin/kubectl", "/etc/rancher/rke2/rke2.yaml"
	case "k3s":
		values["kubectl"], values["kubeconfig"] = "/usr/local/bin/kubectl", "/etc/rancher/k3s/k3s.yaml"
	}
	return values
}

func (c *clusterPass) values() fault.Params {
	if c.known == nil {
		c.known = fault.Plus(valuesOf(c.cluster.Name, c.flow, c.registration()), fault.Params{rulebook.Minor: c.shared.Version.String(), "rancher": c.shared.Deployment, "abandoned": fault.Flag(c.Abandoned(c.cluster))})
	}
	return c.known
}

// personalised gives the platform's faults this cluster's values.
func (c *clusterPass) personalised(shared fault.List) fault.List {
	return shared.Each(func(f *fault.Fault) { f.Values = fault.Plus(f.Values, c.values()) })
}
