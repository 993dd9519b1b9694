{{- if .Values.metrics.alerts.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics") | nindent 2 }}
    {{- with .Values.metrics.alerts.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  groups:
    - name: rancher-diagnostics
      rules:
        - alert: RancherCannotRegister
          expr: max by (code) (rancher_diagnostics_platform{verdict="Blocked"}) == 1
          for: 10m
          labels: {severity: critical}
          annotations:
            summary: "Rancher cannot register clusters or nodes: {{ "{{ $labels.code }}" }}."
        - alert: RancherClustersStuck
          expr: max by (verdict) (rancher_diagnostics_clusters{verdict=~"Blocked|Disconnected"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: "{{ "{{ $value }} clusters are {{ $labels.verdict }}" }}. See kubectl get clusterdiagnostics."
        - alert: RancherDiagnosticsStale
          expr: max by (resource) (rancher_diagnostics_cache_age_seconds) > 300 or min by (resource) (rancher_diagnostics_cache_readable) == 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: "The diagnoses cannot follow {{ "{{ $labels.resource }}" }}."
        - alert: RancherDiagnosticsUnavailable
          expr: max(aggregator_unavailable_apiservice{name="v1.diagnostics.cattle.io"}) == 1
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: No namespace can finish deleting until this APIService is repaired or deleted.
{{- end }}
