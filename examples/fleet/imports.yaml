# Generated from test/fixture by "make generate".
apiVersion: v1
items:
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-4hx9w
  spec:
    displayName: edge-shanghai
    fleetWorkspaceName: fleet-default
  status:
    agentFeatures:
      fleet: false
      multi-cluster-management: false
      multi-cluster-management-agent: true
      rke2: false
    agentImage: registry.example.com/rancher/rancher-agent:v2.15.1
    apiEndpoint: https://10.43.0.1:443
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Waiting for API to be available
      status: Unknown
      type: Waiting
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Cluster agent is not connected
      reason: Disconnected
      status: "False"
      type: Ready
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentTlsStrictCheck
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: SystemAccountCreated
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentDeployed
    driver: imported
    version:
      gitVersion: v1.34.3
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-1
    namespace: c-4hx9w
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-1
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-2
    namespace: c-4hx9w
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-2
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-4hx9w
  spec:
    clusterName: c-4hx9w
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-4hx9w.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-4hx9w
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-4hx9w
    ready: false
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-8tq3n
  spec:
    displayName: lab
    fleetWorkspaceName: fleet-default
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: Unknown
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: Unknown
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Waiting for API to be available
      status: Unknown
      type: Waiting
    driver: ""
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-8tq3n
  spec:
    clusterName: c-8tq3n
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-8tq3n.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-8tq3n
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-8tq3n
    ready: false
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-b6v2z
  spec:
    displayName: behind-nginx
    fleetWorkspaceName: fleet-default
  status:
    apiEndpoint: https://10.43.0.1:443
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Waiting for API to be available
      status: Unknown
      type: Waiting
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Cluster agent is not connected
      reason: Disconnected
      status: "False"
      type: Ready
    driver: imported
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-b6v2z
  spec:
    clusterName: c-b6v2z
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-b6v2z.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-b6v2z
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-b6v2z
    ready: false
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-d5r7k
  spec:
    displayName: reimported
    fleetWorkspaceName: fleet-default
  status:
    apiEndpoint: https://10.43.0.1:443
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Waiting for API to be available
      status: Unknown
      type: Waiting
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Cluster agent is not connected
      reason: Disconnected
      status: "False"
      type: Ready
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentTlsStrictCheck
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: SystemAccountCreated
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: 'Error while applying agent YAML, it will be retried automatically:
        exit status 1, Error from server (InternalError): failed calling webhook "rancher.cattle.io.secrets":
        failed to call webhook: service "rancher-webhook" not found'
      reason: Error
      status: "False"
      type: AgentDeployed
    driver: imported
    version:
      gitVersion: v1.34.3
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-1
    namespace: c-d5r7k
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-1
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-2
    namespace: c-d5r7k
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-2
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-d5r7k
  spec:
    clusterName: c-d5r7k
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-d5r7k.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-d5r7k
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-d5r7k
    ready: false
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-g2m8s
  spec:
    displayName: factory-7
    fleetWorkspaceName: fleet-default
  status:
    agentFeatures:
      fleet: false
      multi-cluster-management: false
      multi-cluster-management-agent: true
      rke2: false
    agentImage: registry.example.com/rancher/rancher-agent:v2.15.1
    apiEndpoint: https://10.43.0.1:443
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: Cluster agent is not connected
      reason: Disconnected
      status: "False"
      type: Ready
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentTlsStrictCheck
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: SystemAccountCreated
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentDeployed
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Waiting
    driver: imported
    version:
      gitVersion: v1.34.3
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-1
    namespace: c-g2m8s
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-1
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-2
    namespace: c-g2m8s
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-2
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-g2m8s
  spec:
    clusterName: c-g2m8s
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-g2m8s.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-g2m8s
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-g2m8s
    ready: true
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-k9p4f
  spec:
    displayName: staging
    fleetWorkspaceName: fleet-default
  status:
    agentFeatures:
      fleet: false
      multi-cluster-management: false
      multi-cluster-management-agent: true
      rke2: false
    agentImage: registry.example.com/rancher/rancher-agent:v2.15.1
    apiEndpoint: https://10.43.0.1:443
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentTlsStrictCheck
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: SystemAccountCreated
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentDeployed
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Waiting
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Ready
    driver: imported
    version:
      gitVersion: v1.34.3
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-1
    namespace: c-k9p4f
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-1
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-2
    namespace: c-k9p4f
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-2
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-k9p4f
  spec:
    clusterName: c-k9p4f
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-k9p4f.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-k9p4f
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-k9p4f
    ready: true
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-n3w6j
  spec:
    displayName: payments-eks
    eksConfig:
      region: example-1
    fleetWorkspaceName: fleet-default
  status:
    agentFeatures:
      fleet: false
      multi-cluster-management: false
      multi-cluster-management-agent: true
      rke2: false
    agentImage: registry.example.com/rancher/rancher-agent:v2.15.1
    apiEndpoint: https://10.43.0.1:443
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Pending
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Provisioned
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentTlsStrictCheck
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: SystemAccountCreated
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: AgentDeployed
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Waiting
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Ready
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Updated
    driver: imported
    version:
      gitVersion: v1.34.3
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-1
    namespace: c-n3w6j
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-1
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-worker-2
    namespace: c-n3w6j
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: arm64
    nodeName: worker-2
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-n3w6j
  spec:
    clusterName: c-n3w6j
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-n3w6j.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-n3w6j
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-n3w6j
    ready: true
kind: List
