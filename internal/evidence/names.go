package evidence

import (
	"regexp"
	"slices"
	"strings"
)

// Where Rancher puts its components.
const (
	SystemNamespace     = "cattle-system"
	TurtlesNamespace    = "cattle-turtles-system"
	CAPINamespace       = "cattle-capi-system"
	LegacyCAPINamespace = "cattle-provisioning-capi-system"
	// UpstreamCAPINamespace is where clusterctl, and Turtles as a separate chart, put CAPI.
	UpstreamCAPINamespace = "capi-system"
	FleetNamespace        = "cattle-fleet-system"
	KubeSystemNamespace   = "kube-system"

	AgentName      = "cattle-cluster-agent"
	LocalClusterID = "local"
	// LeaderLease, in kube-system, is held by the replica of Rancher that runs its controllers.
	LeaderLease = "cattle-controllers"
)

// PlatformNamespace reports whether the rules look at pods and releases in that namespace.
func PlatformNamespace(namespace string) bool {
	return slices.Contains([]string{SystemNamespace, TurtlesNamespace, CAPINamespace, LegacyCAPINamespace, UpstreamCAPINamespace, FleetNamespace, KubeSystemNamespace}, namespace)
}

// IsAgent reports whether a name is that of the cluster agent's Deployment, ReplicaSet or pod.
func IsAgent(name string) bool { return strings.HasPrefix(name, AgentName) }

var podSuffix = regexp.MustCompile(`^-[0-9a-z]{4,10}-[0-9a-z]{5}$`)

// PodOf reports whether a pod's name is that of one of the Deployment's pods.
func PodOf(deployment, pod string) bool {
	suffix, ok := strings.CutPrefix(pod, deployment)
	return ok && podSuffix.MatchString(suffix)
}

// RegistryOf follows Docker's rule: an image's first part is its registry if that looks like a host.
func RegistryOf(image string) string {
	if first, _, found := strings.Cut(image, "/"); found && (strings.ContainsAny(first, ".:") || first == "localhost") {
		return strings.TrimPrefix(first, "index.")
	}
	return ""
}
