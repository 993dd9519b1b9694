# Generated from test/fixture by "make generate".
apiVersion: v1
items:
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    annotations:
      provisioning.cattle.io/administrated: "true"
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-m-5zk8q2vt
  spec:
    displayName: prod-rke2
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Updated
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Ready
    driver: imported
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-m-5zk8q2vt
  spec:
    clusterName: c-m-5zk8q2vt
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-m-5zk8q2vt.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: prod-rke2
    namespace: fleet-default
  spec:
    kubernetesVersion: v1.34.3+rke2r1
    rkeConfig: {}
  status:
    clusterName: c-m-5zk8q2vt
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Updated
    ready: true
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: prod-rke2
    namespace: fleet-default
  spec:
    managementClusterName: c-m-5zk8q2vt
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Ready
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: prod-rke2
    namespace: fleet-default
  spec:
    controlPlaneRef:
      kind: RKEControlPlane
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: ControlPlaneAvailable
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    labels:
      cluster.x-k8s.io/cluster-name: prod-rke2
      rke.cattle.io/control-plane-role: "true"
      rke.cattle.io/etcd-role: "true"
      rke.cattle.io/node-name: node-prod-rke2-1
      rke.cattle.io/worker-role: "true"
    name: prod-rke2-1
    namespace: fleet-default
  spec:
    clusterName: prod-rke2
    infrastructureRef:
      kind: CustomMachine
      name: prod-rke2-1
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: PlanApplied
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: Reconciled
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: NodeHealthy
    nodeRef:
      name: node-prod-rke2-1
- apiVersion: management.cattle.io/v3
  kind: Node
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: machine-node-prod-rke2-1
    namespace: c-m-5zk8q2vt
  status:
    internalNodeStatus:
      nodeInfo:
        architecture: amd64
    nodeName: node-prod-rke2-1
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    annotations:
      provisioning.cattle.io/administrated: "true"
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-m-7fj4x9hb
  spec:
    displayName: bare-metal
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: 'configuring bootstrap node(s) bare-metal-1: waiting for probes: calico,
        etcd, kube-apiserver, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Updated
    driver: ""
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-m-7fj4x9hb
  spec:
    clusterName: c-m-7fj4x9hb
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-m-7fj4x9hb.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: bare-metal
    namespace: fleet-default
  spec:
    kubernetesVersion: v1.34.3+rke2r1
    rkeConfig: {}
  status:
    clusterName: c-m-7fj4x9hb
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: 'configuring bootstrap node(s) bare-metal-1: waiting for probes: calico,
        etcd, kube-apiserver, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Updated
    ready: false
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: bare-metal
    namespace: fleet-default
  spec:
    managementClusterName: c-m-7fj4x9hb
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: 'configuring bootstrap node(s) bare-metal-1: waiting for probes: calico,
        etcd, kube-apiserver, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Ready
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: bare-metal
    namespace: fleet-default
  spec:
    controlPlaneRef:
      kind: RKEControlPlane
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: ControlPlaneAvailable
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    labels:
      cluster.x-k8s.io/cluster-name: bare-metal
      rke.cattle.io/control-plane-role: "true"
      rke.cattle.io/etcd-role: "true"
      rke.cattle.io/node-name: node-bare-metal-1
      rke.cattle.io/worker-role: "true"
    name: bare-metal-1
    namespace: fleet-default
  spec:
    clusterName: bare-metal
    infrastructureRef:
      kind: CustomMachine
      name: bare-metal-1
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: PlanApplied
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      message: 'waiting for probes: calico, etcd, kube-apiserver, kube-scheduler'
      reason: Waiting
      status: Unknown
      type: Reconciled
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      message: Waiting for Cluster control plane to be initialized
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    annotations:
      provisioning.cattle.io/administrated: "true"
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: c-m-9cw3n6rd
  spec:
    displayName: new-rke2
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      status: "False"
      type: Connected
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: waiting for at least one control plane, etcd, and worker node to be
        registered
      reason: Waiting
      status: Unknown
      type: Updated
    driver: ""
- apiVersion: management.cattle.io/v3
  kind: ClusterRegistrationToken
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: default-token
    namespace: c-m-9cw3n6rd
  spec:
    clusterName: c-m-9cw3n6rd
  status:
    manifestUrl: https://rancher.example.com/v3/import/{token}_c-m-9cw3n6rd.yaml
    token: ""
    tokenSecretName: crt-token-default-token
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: new-rke2
    namespace: fleet-default
  spec:
    kubernetesVersion: v1.34.3+rke2r1
    rkeConfig: {}
  status:
    clusterName: c-m-9cw3n6rd
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: waiting for at least one control plane, etcd, and worker node to be
        registered
      reason: Waiting
      status: Unknown
      type: Updated
    ready: false
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: new-rke2
    namespace: fleet-default
  spec:
    managementClusterName: c-m-9cw3n6rd
  status:
    conditions:
    - lastUpdateTime: "2026-03-02T09:00:00Z"
      message: waiting for at least one control plane, etcd, and worker node to be
        registered
      reason: Waiting
      status: Unknown
      type: Ready
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: new-rke2
    namespace: fleet-default
  spec:
    controlPlaneRef:
      kind: RKEControlPlane
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: ControlPlaneAvailable
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    labels:
      cluster.x-k8s.io/cluster-name: new-rke2
      rke.cattle.io/control-plane-role: "true"
      rke.cattle.io/etcd-role: "true"
      rke.cattle.io/node-name: node-new-rke2-1
    name: new-rke2-1
    namespace: fleet-default
  spec:
    clusterName: new-rke2
    infrastructureRef:
      kind: CustomMachine
      name: new-rke2-1
  status:
    conditions:
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: InfrastructureReady
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      status: "True"
      type: PlanApplied
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      message: waiting for at least one control plane, etcd, and worker node to be
        registered
      reason: Waiting
      status: Unknown
      type: Reconciled
    - lastTransitionTime: "2026-03-02T09:00:00Z"
      message: Waiting for Cluster control plane to be initialized
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
kind: List
