# The evidence that would decide, best first: status.wants. The cause wants an item, and so does any
# error or warning that nothing explains, unless the input has that source already.
#   source         it is wanted by a finding with a step that shows this
#   for, symptoms  and by these codes, as findings or candidates; by every symptom
#   step           how a person gets it; the want applies where that step does
#   fetch          how a client gets it, as in docs/api.md, with parameters

- source: helm operation
  for: [SystemChartFailing]
  step: readOperationLog
  fetch: {namespace: cattle-system, pod: '{{pod}}', container: helm}
- source: provisioning job
  for: [MachineProvisionFailing]
  step: readJobLog
  fetch: {namespace: '{{capiNamespace}}', selector: 'rke.cattle.io/capi-machine-name={{machine}}'}
- source: hosted operator
  for: [HostedProviderFailing]
  step: readOperatorLog
  fetch: {namespace: cattle-system, podContains: '{{operator}}-config-operator-', previous: true, mentions: '{{cluster}}'}

- source: agent pods
  for: [AgentNeverConnected, AgentDisconnected, SteveTunnelMissing, TunnelNotEstablished, NodesNotSynced, AgentRedeployFailing, HealthCheckFailing]
  step: readAgentPods
  fetch: {resource: pods, namespace: cattle-system, selector: app=cattle-cluster-agent}
- source: cluster agent
  for: [AgentNeverConnected, AgentDisconnected, SteveTunnelMissing, TunnelNotEstablished, NodesNotSynced, AgentCrashing, AgentFlapping]
  step: readAgentLog
  fetch: {namespace: cattle-system, podContains: cattle-cluster-agent-, previous: true}
- source: Fleet agent
  step: readFleetAgentLog
  fetch: {namespace: cattle-fleet-system, selector: app=fleet-agent, previous: true}
- source: cluster DNS
  for: [ClusterDNSFailing, ServerNameUnresolved]
  step: readDNSLog
  fetch: {namespace: kube-system, selector: k8s-app=kube-dns, previous: true}
- source: CNI
  for: [CNINotReady]
  step: readCNILog
  fetch: {selector: 'k8s-app in (canal,calico-node,cilium,flannel)', previous: true}
- source: cloud provider
  for: [CloudProviderNotInitialized, ProviderIDMismatch]
  step: readCloudProviderLog
  fetch: {namespace: kube-system, podContains: [cloud-controller, cloud-provider, -cpi-], previous: true}

- {source: system agent, step: debugNode}
- {source: system agent, step: sshToNode}
- {source: RKE2 or K3s, step: debugNode}
- {source: RKE2 or K3s, step: sshToNode}
- {source: node's facts, step: debugNode}
- {source: node's facts, step: sshToNode}

- source: Rancher's webhook
  for: [WebhookUnavailable]
  step: readWebhookLog
  fetch: {namespace: cattle-system, selector: app=rancher-webhook, previous: true}
- source: Turtles
  for: [TurtlesUnavailable, TurtlesImportFailing, CAPIProviderNotReady, CAPICRDsMissing, AutoImportBlocked]
  step: readTurtlesLog
  fetch: {namespace: cattle-turtles-system, podContains: rancher-turtles-controller-manager-, previous: true}
- source: CAPI controller
  for: [CAPIControllerDown]
  step: readCAPILog
  fetch: {selector: 'cluster.x-k8s.io/provider=cluster-api', container: manager, previous: true}
- source: CAPI controller
  for: [NodeRefMissing, ProvisioningStalled, MachineStuckDeleting]
  step: searchCAPILog
  fetch: {selector: 'cluster.x-k8s.io/provider=cluster-api', container: manager, mentions: '{{capiName}}'}
- source: Fleet controller
  for: [FleetUnavailable]
  step: readFleetLog
  fetch: {namespace: cattle-fleet-system, selector: app=fleet-controller, previous: true}
- source: Fleet controller
  for: [FleetAgentUnregistered]
  step: searchFleetLog
  fetch: {namespace: cattle-fleet-system, selector: app=fleet-controller, mentions: '{{fleetName}}'}

- source: Rancher server
  symptoms: true
  for: [RancherUnavailable, SystemChartFailing, SystemChartMissing, ChartRepoUnavailable, AggregationUnavailable, NodeRegistrationClosed,
    CAPICRDsMissing, MachineProvisionFailing, AgentRedeployFailing, RegistrationCommandMissing, ClusterStuckDeleting, MassDisconnection]
  step: readRancherLog
  fetch: {namespace: cattle-system, selector: 'app={{rancher|rancher}}', container: rancher, previous: true}

- source: local events
  for: [WebhookUnavailable, FleetUnavailable, TurtlesUnavailable, CAPIControllerDown, RancherUnavailable, SystemChartFailing]
  step: readWarnings
  fetch: {resource: events, namespace: '{{namespace|cattle-system}}'}
- source: local events
  for: [MachineProvisionFailing]
  step: searchWarnings
  fetch: {resource: events, namespace: '{{capiNamespace}}', mentions: '{{machine}}'}
