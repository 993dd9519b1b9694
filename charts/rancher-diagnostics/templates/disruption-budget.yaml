{{- if gt (int .Values.replicas) 1 }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics") | nindent 2 }}
spec:
  maxUnavailable: 1
  {{- if semverCompare ">= 1.27.0-0" .Capabilities.KubeVersion.Version }}
  # A broken replica must not keep a node from being drained.
  unhealthyPodEvictionPolicy: AlwaysAllow
  {{- end }}
  selector:
    matchLabels:
      {{- include "diagnostics.selector" "server" | nindent 6 }}
{{- end }}
