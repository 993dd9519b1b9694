{{- if not .Values.certManager.enabled }}
# The replicas fill this in. Helm owns it so that it is uninstalled, and leaves its data alone.
apiVersion: v1
kind: Secret
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics-tls") | nindent 2 }}
type: Opaque
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics-tls") | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [rancher-diagnostics-tls]
    verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics-tls") | nindent 2 }}
{{ include "diagnostics.binding" (list . "Role" "rancher-diagnostics-tls" "rancher-diagnostics") }}
{{- end }}
