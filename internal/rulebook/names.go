package rulebook

import (
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// AddressKinds are the ways in which a message can name its target.
var AddressKinds = []string{"loopback", "unspecified", "ip", "dockerBridge", "serviceName", "serviceIP", "shortName", "apiPort", "supervisorPort", "nodePort", "plainHTTP"}

func (b *Book) stageNames() []string {
	names := slices.AppendSeq([]string{AnyStage}, maps.Keys(b.StageGroups))
	for id := range b.Texts {
		if name, isStage := strings.CutPrefix(id, "stage."); isStage {
			names = append(names, name)
		}
	}
	return names
}

func (b *Book) sourceNames() []string {
	return lo.Map(b.Sources, func(s Source, _ int) string { return s.Name })
}

func (b *Book) signalNames() []string {
	return lo.Map(b.Signals, func(s Signal, _ int) string { return s.Name })
}

func (b *Book) endingNames() []string { return append(b.signalNames(), Silence) }

func (b *Book) targetNames() []string {
	return lo.Map(b.Targets, func(t Target, _ int) string { return t.Name })
}

func (b *Book) reasonNames() []string {
	names := []string{StatusReason}
	for _, reason := range b.Reasons {
		names = append(names, reason.Name, reason.Kind)
	}
	return names
}
