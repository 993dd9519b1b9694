global:
  cattle:
    # Put in front of image.repository. Rancher fills it in when it installs the chart.
    systemDefaultRegistry: ""

image:
  # Used unless global.cattle.systemDefaultRegistry is set. A published chart names the registry of its image here.
  registry: ""
  repository: rancher-diagnostics
  # Default: the chart's appVersion. The UI extension in the image must be of that version.
  tag: ""
  pullPolicy: IfNotPresent
# A list of {name: ...}.
imagePullSecrets: []

replicas: 2
# Enough for 2,000 clusters and 20,000 machines; see docs/performance.md.
resources:
  requests:
    cpu: 50m
    memory: 200Mi
  limits:
    memory: 400Mi
# The Go runtime collects harder as it nears this. Raise it with the resources, for larger fleets.
goMemoryLimit: 120MiB
priorityClassName: ""
nodeSelector: {}
tolerations: []
# Default: prefer separate nodes, and accept one.
affinity: {}
podAnnotations: {}
extraArgs: []
extraEnv: []

service:
  port: 443

diagnosis:
  # How long a stage may wait before it counts as stuck.
  patience: 5m
  # The same for booting machines, and for deletions.
  machinePatience: 15m
  # Codes that are shown as suppressed, and are never the cause.
  suppress: []

# Your own rules, by any name: each a rule as in docs/rules.md, or its text, as --set-file gives it.
# A bad one is left out, with a notice in the PlatformDiagnostic.
rules: {}

# Each cluster's transitions for 7 days, with Events for them. Turning it off deletes what was recorded.
history:
  enabled: true
  # The least time between two of a replica's batches of writes.
  interval: 10s

# Anonymous requests to server-url.
probes:
  enabled: true
  # Shorter for a minute after a result has changed.
  interval: 1m
# The forward proxy for the probes, as for Rancher's own chart. The Kubernetes API never goes through it.
proxy: ""
noProxy: 127.0.0.0/8,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,.svc,.cluster.local
# PEM of the CAs that your nodes trust besides the public ones.
additionalTrustedCAs: ""

# By default the replicas make and renew their own certificate.
certManager:
  enabled: false
  # An issuer that fills in ca.crt, as {name: ..., kind: ...}. Default: a CA of the chart's own.
  issuerRef: {}

# Lets each cluster's owners read that cluster's diagnosis.
ownerAccess:
  # "auto" turns it on only with the admission policy below. Without that it can delete any ClusterRole.
  enabled: auto
  replicas: 1
  resources:
    requests:
      cpu: 10m
      memory: 96Mi
    limits:
      memory: 512Mi
  # Confines its writes to its own grants. "auto" does so wherever the cluster supports it.
  admissionPolicy: auto

ui:
  # "auto" registers the extension if the UIPlugin CRD and cattle-ui-plugin-system both exist.
  enabled: auto
  # A fixed address for the extension's Service, for a Rancher that is no pod and so cannot resolve
  # its name. "auto" is 10.43.0.80 in a Docker install and none elsewhere; "" is none.
  clusterIP: auto

networkPolicy:
  enabled: false
  # Where kube-apiserver and Prometheus connect from, as NetworkPolicy peers. Default: anywhere.
  apiFrom: []

metrics:
  # Names each unhealthy cluster in its series and its alert. Whoever may scrape then sees those names.
  perCluster:
    enabled: false
    # Labels of the management Cluster to add. example.com/team becomes label_example_com_team.
    labels: []
  serviceMonitor:
    enabled: false
    labels: {}
  alerts:
    enabled: false
    labels: {}
    # "for" and "severity" of any alert, by its name in docs/tasks/alerts.md:
    #   RancherClustersStuck: {for: 5m, severity: critical}
    rules: {}

logging:
  # json or text.
  format: json
  verbosity: 0
