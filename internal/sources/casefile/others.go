package casefile

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	management "github.com/rancher/rancher-diagnostics/apis/management.cattle.io/v3"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Others knows the names that a case about one cluster must not hold: those of the other clusters
// and of their machines.
type Others struct {
	standIns map[string]string
	renamer  *redact.Renamer
	// strangers counts the clusters that only a text names.
	strangers map[string]int
	all       bool
}

// clusterInText finds a cluster's id, or the name by which the planner knows it.
var clusterInText = regexp.MustCompile(`\bc-(?:m-[a-z0-9]{8}|[a-z0-9]{5})\b|\brkecluster [a-z0-9-]+/[a-z0-9-]+`)

// Others spares the clusters that the findings, given as text, name. It returns those too, as extras.
func (s *Scope) Others(findings string) (others *Others, named []string) {
	others = &Others{standIns: map[string]string{}, strangers: map[string]int{}, all: s.cluster == ""}
	owners, inFindings := s.names(), map[string]bool{}
	redact.NewRenamer(lo.MapValues(owners, func(_ []string, name string) string { return name })).Each(findings, func(_ int, name string) {
		if !slices.ContainsFunc(owners[name], func(owner string) bool { return !s.isOther(owner) }) {
			inFindings[owners[name][0]] = true
		}
	})
	for _, name := range clusterInText.FindAllString(findings, -1) {
		others.standIns[name] = name
	}
	for _, name := range slices.Sorted(maps.Keys(owners)) {
		switch {
		case slices.ContainsFunc(owners[name], func(owner string) bool { return !s.isOther(owner) || inFindings[owner] }):
			others.standIns[name] = name
		case clusterInText.FindString(name) == name:
			others.standIns[name] = standInID(name, len(others.standIns))
		default:
			others.standIns[name] = fmt.Sprint("other-", len(others.standIns))
		}
	}
	// A cluster may be named after a part of Rancher's address, or a word that rules look for.
	server, _ := s.snapshot.Setting("server-url")
	plain := redact.NewRenamer(maps.Clone(others.standIns))
	for _, text := range append(reading.For(nil).Phrases(), strings.Trim(strings.TrimPrefix(server, "https://"), "/")) {
		if others.standIns[text] == "" && plain.Replace(text) != text {
			others.standIns[text] = text
		}
	}
	others.renamer = redact.NewRenamer(others.standIns)
	return others, slices.Sorted(maps.Keys(inFindings))
}

// standInID has the form of the id, which tells how a cluster was made. Rancher's own ids have no vowel.
func standInID(id string, number int) string {
	if len(id) > len("c-12345") {
		return fmt.Sprintf("c-m-o%07x", number)
	}
	return fmt.Sprintf("c-o%04x", number)
}

// names returns the owners of each name that a cluster or one of its machines goes by.
func (s *Scope) names() map[string][]string {
	owners := map[string][]string{}
	if history := s.snapshot.History; history != nil {
		for _, incident := range history.Incidents {
			for id := range incident.Members { // some may have been deleted since
				owners[id] = []string{id}
			}
		}
	}
	for _, kind := range evidence.LocalKinds() {
		for _, object := range s.snapshot.List(kind) {
			owner, names := s.ownerOf(kind, object), []string{object.GetName()}
			switch object := object.(type) {
			case *management.Cluster:
				names = append(names, object.Spec.DisplayName)
			case *management.Node:
				names = []string{object.Namespace, object.Status.NodeName}
			case *management.ClusterRegistrationToken:
				names = []string{object.Namespace}
			case *capi.Machine:
				names = append(names, object.ClusterName, object.NodeRef, object.RequestedNodeName)
			}
			for _, name := range names {
				if owner != "" && len(name) > 2 && !redact.IsGeneric(name) && !slices.Contains(owners[name], owner) {
					owners[name] = append(owners[name], owner)
				}
			}
		}
	}
	return owners
}

// Hide replaces the names with stand-ins.
func (o *Others) Hide(s string) string {
	if o.all {
		return s
	}
	s = clusterInText.ReplaceAllStringFunc(s, func(found string) string {
		namespace, name := evidence.SplitKey(found)
		if o.standIns[found] != "" || o.standIns[name] != "" || redact.IsGeneric(name) {
			return found
		}
		if o.strangers[found] == 0 {
			o.strangers[found] = len(o.standIns) + len(o.strangers) + 1
		}
		if name != "" {
			return evidence.Key(namespace, fmt.Sprint("other-", o.strangers[found]))
		}
		return standInID(found, o.strangers[found])
	})
	return o.renamer.Replace(s)
}
