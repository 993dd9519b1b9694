# Generated from test/fixture by "make generate".
apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: cattle-cluster-agent
    namespace: cattle-system
  spec:
    selector:
      matchLabels:
        app: cattle-cluster-agent
    template:
      metadata:
        labels:
          app: cattle-cluster-agent
      spec:
        containers:
        - image: rancher/cattle-cluster-agent
          name: main
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T09:00:00Z"
    name: cattle-cluster-agent-5d8f7c6b49-h2n6q
    namespace: cattle-system
  spec:
    containers:
    - image: registry.example.com/rancher/rancher-agent:v2.15.1
      name: cluster-register
  status:
    containerStatuses:
    - name: cluster-register
      ready: true
      restartCount: 0
      state:
        running: {}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-03-02T09:01:00Z"
    name: cattle-cluster-agent-79c4b8d6f5-z5v8w
    namespace: cattle-system
  spec:
    containers:
    - image: registry.example.com/rancher/rancher-agent:v2.15.1
      name: cluster-register
  status:
    containerStatuses:
    - name: cluster-register
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'no match for platform in manifest: not found'
          reason: ErrImagePull
    phase: Pending
kind: List
