{{- if .Values.metrics.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics") | nindent 2 }}
    {{- with .Values.metrics.serviceMonitor.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "diagnostics.selector" "server" | nindent 6 }}
  endpoints:
    - port: https
      scheme: https
      # Prometheus's own ServiceAccount needs get on the non-resource URL /metrics.
      bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
      tlsConfig:
        serverName: rancher-diagnostics.{{ .Release.Namespace }}.svc
        ca:
          secret:
            name: rancher-diagnostics{{ if .Values.certManager.enabled }}-cert-manager{{ end }}-tls
            key: ca.crt
{{- end }}
