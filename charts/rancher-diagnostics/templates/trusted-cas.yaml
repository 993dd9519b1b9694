{{/* Named after its content, so that a change restarts the pods. */}}
{{- define "diagnostics.caName" }}rancher-diagnostics-ca-{{ sha256sum .Values.additionalTrustedCAs | trunc 8 }}{{ end }}
{{- if .Values.additionalTrustedCAs }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "diagnostics.metadata" (list . (include "diagnostics.caName" .)) | nindent 2 }}
data:
  ca.pem: {{ quote .Values.additionalTrustedCAs }}
{{- end }}
