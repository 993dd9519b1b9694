{{- if .Values.certManager.enabled }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics") | nindent 2 }}
spec:
  secretName: rancher-diagnostics-cert-manager-tls
  dnsNames: [rancher-diagnostics.{{ .Release.Namespace }}.svc]
  duration: 8760h
  renewBefore: 2880h
  issuerRef:
    {{- toYaml (.Values.certManager.issuerRef | default (dict "name" "rancher-diagnostics-ca")) | nindent 4 }}
{{- if not .Values.certManager.issuerRef }}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics-self-signed") | nindent 2 }}
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics-ca") | nindent 2 }}
spec:
  isCA: true
  commonName: rancher-diagnostics-ca
  secretName: rancher-diagnostics-cert-manager-ca
  duration: 87600h
  privateKey:
    rotationPolicy: Never
  issuerRef:
    name: rancher-diagnostics-self-signed
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics-ca") | nindent 2 }}
spec:
  ca:
    secretName: rancher-diagnostics-cert-manager-ca
{{- end }}
{{- end }}
