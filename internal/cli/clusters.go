package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/samber/lo"

	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

var errNotFound = errors.New("not found")

// resolveCluster returns the id of the cluster with that id or display name.
func resolveCluster(snapshot *evidence.Snapshot, name string) (id string, err error) {
	if name == "" {
		return "", nil
	}
	ids := lo.Map(snapshot.FindClusters(name), func(cluster *management.Cluster, _ int) string { return cluster.Name })
	switch {
	case len(ids) == 1:
		return ids[0], nil
	case len(ids) > 1:
		return "", fmt.Errorf("%d clusters are named %q; use one of their ids: %s", len(ids), name, strings.Join(ids, ", "))
	case len(snapshot.Clusters.List()) == 0 && !snapshot.Clusters.Known():
		return "", fmt.Errorf("cluster %q %w: the input has no %s; add them or --live, or leave the name out", name, errNotFound, evidence.Clusters)
	}
	if meant := closestName(snapshot, name); meant != "" {
		return "", fmt.Errorf("cluster %q %w; did you mean %q?", name, errNotFound, meant)
	}
	return "", fmt.Errorf("cluster %q %w by id or display name; run without it to list the clusters", name, errNotFound)
}

// closestName finds an id or display name that a few keys would turn typed into, or that contains it.
func closestName(snapshot *evidence.Snapshot, typed string) (closest string) {
	typed = strings.ToLower(typed)
	mostEdits := max(1, len([]rune(typed))/2)
	fewest := mostEdits + 1
	for _, cluster := range snapshot.Clusters.List() {
		for _, name := range []string{cluster.Spec.DisplayName, cluster.Name} {
			edits := levenshtein.ComputeDistance(typed, strings.ToLower(name))
			if len(typed) > 2 && strings.Contains(strings.ToLower(name), typed) {
				edits = min(edits, mostEdits)
			}
			if edits < fewest {
				closest, fewest = name, edits
			}
		}
	}
	return closest
}
