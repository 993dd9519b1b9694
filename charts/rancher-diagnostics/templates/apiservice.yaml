apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  {{- include "diagnostics.clusterMetadata" (list . "v1.diagnostics.cattle.io") | nindent 2 }}
  {{- if .Values.certManager.enabled }}
  annotations:
    cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/rancher-diagnostics
  {{- end }}
# The server, or cert-manager, writes caBundle. Leaving it out here lets it survive upgrades.
spec:
  group: diagnostics.cattle.io
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 100
  service:
    namespace: {{ .Release.Namespace }}
    name: rancher-diagnostics
    port: {{ .Values.service.port }}
