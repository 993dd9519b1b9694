apiVersion: v1
kind: Service
metadata:
  {{- include "diagnostics.metadata" (list . "rancher-diagnostics") | nindent 2 }}
    app.kubernetes.io/component: server
spec:
  selector:
    {{- include "diagnostics.selector" "server" | nindent 4 }}
  ports:
    - name: https
      port: {{ .Values.service.port }}
      targetPort: https
