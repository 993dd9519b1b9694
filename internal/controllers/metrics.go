package controllers

import (
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/past"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

type counters struct {
	clusters, platform atomic.Uint64
	lastProbe          atomic.Int64
}

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("rancher_diagnostics_"+name, help, labels, nil)
}

// No label holds a cluster's name: whoever may scrape need not be allowed to see the clusters.
var (
	clustersMetric       = describe("clusters", "Clusters with each verdict.", "verdict")
	suppressedMetric     = describe("suppressed_clusters", "Clusters with each verdict whose fault a user has suppressed.", "verdict")
	causesMetric         = describe("cluster_causes", "Clusters with each cause.", "code")
	platformMetric       = describe("platform", "1 for the platform's verdict and cause.", "verdict", "code")
	faultMetric          = describe("cluster_fault", "1 for each cluster that is Blocked, Disconnected or Degraded, unless that is suppressed. uid is its ClusterDiagnostic's.", "uid", "verdict", "code")
	findingsMetric       = describe("platform_findings", "1 for each of the platform's errors and warnings that follows from no other, unless it is suppressed.", "code")
	incidentMetric       = describe("incident_clusters_away", "Clusters still away from each incident that is far from over.", "incident")
	recomputationsMetric = describe("recomputations_total", "Diagnoses computed.", "kind")
	readableMetric       = describe("cache_readable", "0 for an installed kind that has never been read.", "resource")
	cacheAgeMetric       = describe("cache_age_seconds", "Time since a cache stopped following the API; 0 while it follows.", "resource")
	probeAgeMetric       = describe("probe_age_seconds", "Time since server-url was last probed.")
)

// Describe and Collect make the Diagnoser a Prometheus collector.
func (d *Diagnoser) Describe(out chan<- *prometheus.Desc) {
	for _, metric := range []*prometheus.Desc{
		clustersMetric, suppressedMetric, causesMetric, platformMetric, faultMetric, findingsMetric, incidentMetric,
		recomputationsMetric, readableMetric, cacheAgeMetric, probeAgeMetric,
	} {
		out <- metric
	}
}

// Collect counts at scrape time, so that no series outlives its subject.
func (d *Diagnoser) Collect(out chan<- prometheus.Metric) {
	gauge := func(metric *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, value, labels...)
	}
	verdicts, suppressed, causes := map[v1.Verdict]float64{}, map[v1.Verdict]float64{}, map[v1.Code]float64{}
	for _, cluster := range d.Clusters.Items() {
		verdicts[cluster.Status.Verdict]++
		if silenced(&cluster.Status.Diagnosis) {
			suppressed[cluster.Status.Verdict]++
		} else if cluster.Status.Verdict.Wrong() {
			gauge(faultMetric, 1, string(cluster.UID), string(cluster.Status.Verdict), string(cluster.Status.CauseCode()))
		}
		if cluster.Status.Cause != nil {
			causes[cluster.Status.Cause.Code]++
		}
	}
	for _, verdict := range v1.Verdicts() {
		gauge(clustersMetric, verdicts[verdict], string(verdict))
		gauge(suppressedMetric, suppressed[verdict], string(verdict))
	}
	for code, count := range causes {
		gauge(causesMetric, count, string(code))
	}
	for _, platform := range d.Platform.Items() {
		gauge(platformMetric, 1, string(platform.Status.Verdict), string(platform.Status.CauseCode()))
		faults := ownFaults(&platform.Status.Diagnosis)
		for code := range faults {
			gauge(findingsMetric, 1, string(code))
		}
		for _, incident := range platform.Status.Incidents {
			if faults[incident.Code] && past.FarFromOver(incident) {
				gauge(incidentMetric, float64(incident.Ongoing), incident.ID)
			}
		}
	}
	out <- prometheus.MustNewConstMetric(recomputationsMetric, prometheus.CounterValue, float64(d.counters.clusters.Load()), "ClusterDiagnostic")
	out <- prometheus.MustNewConstMetric(recomputationsMetric, prometheus.CounterValue, float64(d.counters.platform.Load()), "PlatformDiagnostic")
	for _, kind := range evidence.LocalKinds() {
		coverage := d.caches.Snapshot().Coverage(kind)
		gauge(readableMetric, lo.Ternary(coverage.Extent == evidence.Unreadable, 0.0, 1.0), kind.String())
		gauge(cacheAgeMetric, lo.Ternary(coverage.StaleSince.IsZero(), 0, time.Since(coverage.StaleSince).Seconds()), kind.String())
	}
	if last := d.counters.lastProbe.Load(); last != 0 {
		gauge(probeAgeMetric, time.Since(time.Unix(0, last)).Seconds())
	}
}

// ownFaults are the codes that each deserve an alert.
func ownFaults(d *v1.Diagnosis) map[v1.Code]bool {
	codes := map[v1.Code]bool{}
	for _, f := range d.AllFindings() {
		if !f.Suppressed && f.Severity != v1.Info && (f.CausedBy == "" || f.Code == d.CauseCode()) {
			codes[f.Code] = true
		}
	}
	return codes
}
