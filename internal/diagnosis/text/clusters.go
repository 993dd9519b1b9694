package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// Index finds the lines that concern one cluster. A server's log is about all of them, so its lines
// are picked one by one. Any other file goes as a whole: in a paste, the import command names the
// cluster whose agent's log follows.
type Index struct {
	all   Lines
	named map[string]Lines
	// unnamed are the lines that belong to whichever cluster was chosen.
	unnamed Lines
	// taken are the lines that some cluster has, and joined their logs.
	taken  map[*Line]bool
	joined map[*evidence.Log]bool
}

// ByCluster indexes lines.
func (all Lines) ByCluster() *Index {
	index := &Index{all: all, named: map[string]Lines{}, taken: map[*Line]bool{}, joined: map[*evidence.Log]bool{}}
	inFile := map[string][]string{}
	for _, l := range all {
		if id := l.NamedCluster(); id != "" && l.Origin != "" && len(inFile[l.Log.File]) < 10 && !slices.Contains(inFile[l.Log.File], id) {
			inFile[l.Log.File] = append(inFile[l.Log.File], id)
		}
	}
	for _, l := range all {
		names := inFile[l.Log.File]
		if l.Origin == "" {
			names = lo.Compact([]string{l.Reading.Cluster})
		}
		for _, name := range names {
			index.named[name] = append(index.named[name], l)
		}
		if len(names) == 0 {
			index.unnamed = append(index.unnamed, l)
		}
	}
	return index
}

// Take returns the lines about a cluster, which goes by its id and by its CAPI Cluster's name. Those
// of Rancher's server lose their text, since the cluster's owner may not read that log.
func (x *Index) Take(id, capiCluster string, chosen bool, fits func(*Line) bool) (lines Lines) {
	taken := slices.Concat(x.named[id], x.named[capiCluster])
	if chosen {
		taken = append(taken, x.unnamed...)
		for _, l := range x.all.From(evidence.SourceServer) {
			x.joined[l.Log] = true
		}
	}
	for _, l := range taken.Where(fits) {
		x.joined[l.Log], x.taken[l] = true, true
		switch {
		case l.Kind == rulebook.Platform && l.Reading.Rule != nil:
		case l.Signal == evidence.StaleProject && l.Reading.Cluster == "": // it may be any cluster's, and stops none
		case l.Source != evidence.SourceServer && l.Kind != rulebook.Platform:
			lines = append(lines, l)
		case l.Source == evidence.SourceServer && l.Reading.Harmless == "" && !l.isUnexplained():
			lines = append(lines, l.private())
		}
	}
	return lines
}

// Loose returns the logs that no cluster has taken.
func (x *Index) Loose() Lines { return x.all.Where(func(l *Line) bool { return !x.joined[l.Log] }) }

// Foreign returns, from the other logs, the lines that show a fault of something that no cluster has taken.
func (x *Index) Foreign() Lines {
	left := x.all.Where(func(l *Line) bool { return x.joined[l.Log] && !x.taken[l] && l.Kind != rulebook.Platform })
	faulty := lo.KeyBy(left.Faulty().Standing(), (*Line).subject)
	return left.Where(func(l *Line) bool { return faulty[l.subject()] != nil })
}

// private keeps only fixed wordings: the recognised one, and that of the reason.
func (l *Line) private() *Line {
	line, sighting := *l, *l.Sighting
	sighting.Text = cmp.Or(l.Phrase, string(l.Reading.Code()))
	if l.Signal == evidence.TunnelAccepted {
		sighting.Text += l.Key + "]"
	}
	if reason := l.Reading.ReasonPhrase; !strings.Contains(sighting.Text, reason) {
		sighting.Text += " … " + reason
	}
	// A line that names no cluster may be any cluster's.
	line.Sighting, line.doubted = &sighting, l.doubted || l.Reading.Cluster == ""
	return &line
}
