package files_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/test/fixture"
)

const agentPod = "cattle-cluster-agent-79c4b8d6f5-z5v8w"

// exported lists a log's lines newest first. In hit, $ marks the places of the line, the time and the pod.
func exported(start, hit, separator, end string) variant {
	return func(text string) string {
		var hits []string
		for i, line := range slices.Backward(strings.Split(strings.TrimSpace(text), "\n")) {
			quoted, _ := json.Marshal(line)
			at := fixture.Start.Add(time.Duration(i) * time.Millisecond)
			hits = append(hits, strings.NewReplacer(
				"$line", string(quoted), "$pod", `"`+agentPod+`"`, "$iso", `"`+at.Format(time.RFC3339Nano)+`"`,
				"$ns", fmt.Sprintf(`"%d"`, at.UnixNano()), "$ms", fmt.Sprint(at.UnixMilli()),
			).Replace(hit))
		}
		return start + strings.Join(hits, separator) + end
	}
}

const elasticHit = `{"_index":"logs","_source":{"@timestamp":$iso,"log":$line,"kubernetes":{"pod_name":$pod}}}`

var exports = map[string]variant{
	"Grafana":              exported("[\n", `{"line":$line,"timestamp":$ns,"fields":{"pod":$pod}}`, ",\n", "\n]"),
	"Grafana, one line":    exported("[", `{"line":$line,"timestamp":$ms,"fields":{"pod":$pod}}`, ",", "]"),
	"Grafana, data frames": exported("[", `{"schema":{"fields":[{"name":"labels"},{"name":"Time"},{"name":"Line"}]},"data":{"values":[[{"pod":$pod}],[$ms],[$line]]}}`, ",", "]"),
	"Loki":                 exported(`{"status":"success","data":{"resultType":"streams","result":[{"stream":{"pod":"`+agentPod+`"},"values":[`, `[$ns,$line]`, ",", "]}]}}"),
	"logcli":               exported("", `{"labels":{"pod":$pod},"line":$line,"timestamp":$iso}`, "\n", "\n"),
	"Elasticsearch":        exported("{\n"+`"took":3,"hits":{"hits":[`+"\n", elasticHit, ",\n", "]}}"),
	"Elasticsearch, cut":   exported(`{"took":3,"hits":{"hits":[`, elasticHit, ",", `,{"_index":"lo`),
	"one hit a line":       exported("", elasticHit, "\n", "\n"),
	"Kibana":               exported("", `{"_index":"logs","fields":{"@timestamp":[$iso],"message":[$line],"kubernetes.pod.name":[$pod]}}`, "\n", "\n"),
}

func TestAnExportIsReadAsItsLines(t *testing.T) {
	want := read(t, agentLog).Logs[0]
	for name, export := range exports {
		t.Run(name, func(t *testing.T) {
			logs := read(t, export(agentLog)).Logs
			require.Len(t, logs, 1)
			assert.Equal(t, agentPod, logs[0].Pod)
			assert.Equal(t, want.Env, logs[0].Env)
			assert.Len(t, logs[0].Sightings, len(want.Sightings))
		})
	}
}

func TestAnExportedLineKeepsItsTimeAndItsPlace(t *testing.T) {
	got := read(t, exports["Grafana"]("ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)\nINFO: newer"))
	sighting := got.Snapshot.Logs[0].Sightings[0]
	assert.Equal(t, fixture.Start, sighting.Last)
	assert.Equal(t, 3, sighting.Line)
}
