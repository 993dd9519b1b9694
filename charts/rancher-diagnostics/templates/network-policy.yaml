{{- if .Values.networkPolicy.enabled }}
# The owner-access pod has neither of these ports, so it accepts nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: rancher-diagnostics
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: https
      {{- with .Values.networkPolicy.apiFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- if include "diagnostics.ui" . }}
    # The bundle is public, and in a Docker install Rancher is not a pod that could be selected.
    - ports:
        - port: ui
    {{- end }}
{{- end }}
