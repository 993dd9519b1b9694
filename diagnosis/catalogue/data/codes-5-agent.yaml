area:
  en: Cluster agent
  zh: 集群 agent
codes:
- code: AgentNeverConnected
  severity: Error
  title:
    en: The cluster agent has never connected
    zh: 集群 agent 从未连接
  explanation:
    en: No agent has authenticated for this cluster. Rancher's side cannot show why. The manifest may not be applied, the pod may not start, or it may not reach or trust Rancher.
    zh: 该集群还没有 agent 通过认证。从 Rancher 一侧看不出原因：可能未应用清单、Pod 未启动，或者它无法访问或不信任 Rancher。
  summaries:
  - when: provisioned
    en: The node is up, but its cluster agent has never connected to Rancher; why is visible only in that cluster.
    zh: 节点已启动，但其集群 agent 从未连接到 Rancher；原因只能在该集群中看到。
  - en: No cluster agent has ever reached Rancher; why is visible only in the downstream cluster.
    zh: 从未有集群 agent 连接到 Rancher；原因只能在下游集群中看到。
  remedy: [agentPods, agentPodsOnNode, agentLog, applyManifest, diagnoseDownstream, preflight]

- code: ManifestNotApplied
  severity: Error
  title:
    en: The import manifest is not applied
    zh: 未应用导入清单
  explanation:
    en: The downstream cluster has no Deployment cattle-cluster-agent. The command was not run, ran against another cluster, or its download failed and kubectl received nothing.
    zh: 下游集群中没有 cattle-cluster-agent Deployment。命令未执行、在别的集群上执行了，或下载失败导致 kubectl 没有收到内容。
  summaries:
  - en: The downstream cluster has no cluster agent, so the import manifest is not applied there.
    zh: 下游集群中没有集群 agent，导入清单未在该集群应用。
  remedy: [checkContext, applyManifest]

- code: TunnelNotEstablished
  severity: Error
  title:
    en: The agent authenticated, but has no tunnel
    zh: agent 已认证但没有隧道
  explanation:
    en: Rancher records an agent before it upgrades the connection to a websocket. It recorded this one, and has never reached the cluster's API since. A proxy that drops the upgrade is the usual reason.
    zh: Rancher 在把连接升级为 WebSocket 之前就会记录 agent。它记录了该 agent，但此后从未访问到集群的 API。常见原因是代理丢弃了升级请求。
  summaries:
  - en: The agent authenticated, but no traffic has ever passed through its tunnel.
    zh: agent 已通过认证，但隧道中从未有过流量。
  remedy: [agentLog, preflight, forwardUpgrade]

- code: NodesNotSynced
  severity: Error
  title:
    en: Rancher has not synced the nodes
    zh: Rancher 尚未同步节点
  explanation:
    en: Rancher copies the cluster's nodes before it redeploys the agent. From 2.13 that waits for CAPI. Otherwise the tunnel was lost again, or the cluster has no nodes.
    zh: Rancher 先同步集群的节点，再重新部署 agent。从 2.13 起这一步要等待 CAPI。否则就是隧道再次断开，或集群没有节点。
  summaries:
  - en: The tunnel came up, but Rancher shows no sign of having synced the cluster's nodes.
    zh: 隧道已建立，但没有迹象表明 Rancher 同步了集群的节点。
  remedy: [diagnosePlatform, agentLog, rancherLog]

- code: AgentRedeployFailing
  severity: Error
  title:
    en: Rancher cannot redeploy the agent
    zh: Rancher 无法重新部署 agent
  explanation:
    en: After first contact Rancher applies the agent's manifest again, with its features switched on. Until that succeeds the cluster is shown as not connected.
    zh: 首次连接后，Rancher 会再次应用 agent 清单并开启其功能。成功之前集群一直显示为未连接。
  summaries:
  - when: failed
    en: Rancher's attempts to apply the full agent manifest to the cluster fail.
    zh: Rancher 向集群应用完整 agent 清单的尝试均告失败。
  - en: Rancher has reached the cluster, but has not redeployed the agent with its features.
    zh: Rancher 已连通集群，但尚未带着功能开关重新部署 agent。
  remedy: [redeployError, rancherLog, diagnoseDownstream, forceRedeploy]

- code: SteveTunnelMissing
  severity: Error
  title:
    en: The agent's second tunnel is missing
    zh: 缺少 agent 的第二条隧道
  explanation:
    en: The agent is deployed twice. The first pod opens only the main tunnel; its replacement, which has CATTLE_FEATURES, opens the stv-cluster tunnel, and only that one counts as connected. The first pod keeps running with a clean log while its replacement cannot be pulled, scheduled or started.
    zh: agent 会部署两次。第一个 Pod 只打开主隧道；带有 CATTLE_FEATURES 的替换 Pod 才会打开 stv-cluster 隧道，而只有后者才算已连接。替换 Pod 无法拉取镜像、调度或启动时，第一个 Pod 会继续运行且日志毫无异常。
  summaries:
  - when: redeployed
    en: Rancher redeployed the agent, but the replacement pod has not opened its stv-cluster tunnel.
    zh: Rancher 已重新部署 agent，但替换 Pod 没有打开 stv-cluster 隧道。
  - en: The agent's main tunnel is up, but nothing shows the stv-cluster tunnel that Rancher needs to call it connected.
    zh: agent 的主隧道已建立，但没有看到 Rancher 判定已连接所需的 stv-cluster 隧道。
  remedy: [agentPods, agentDeployed, checkImage, diagnoseDownstream, setFeatures]

- code: AgentDisconnected
  severity: Error
  title:
    en: The cluster agent has disconnected
    zh: 集群 agent 已断开
  explanation:
    en: The cluster was connected, and its agent's tunnel is gone. The cluster or agent may be down, or the network, name or certificate between them has changed.
    zh: 集群曾经连接过，现在 agent 的隧道已断开。可能是集群或 agent 已停止，或两者之间的网络、域名或证书发生了变化。
  summaries:
  - en: The cluster was registered, and its agent has been disconnected since {{time}}.
    zh: 集群已注册，其 agent 自 {{time}} 起处于断开状态。
  - en: The cluster was registered, and its agent is no longer connected.
    zh: 集群已注册，但其 agent 已不再连接。
  remedy: [agentPods, agentLog, preflight, diagnoseDownstream]

- code: HealthCheckFailing
  severity: Error
  title:
    en: The cluster's health check fails
    zh: 集群健康检查失败
  explanation:
    en: The agent is connected, but Rancher's check of the cluster's API has not passed for longer than a redeployment takes.
    zh: agent 已连接，但 Rancher 对集群 API 的检查持续未通过，时间已超过一次重新部署所需。
  summaries:
  - en: The agent is connected, but Rancher's health check of the cluster does not pass.
    zh: agent 已连接，但 Rancher 对集群的健康检查未通过。
  remedy: [downstreamReady, agentLog]

- code: AgentCrashing
  severity: Error
  title:
    en: The cluster agent crashes
    zh: 集群 agent 崩溃
  explanation:
    en: The agent's container starts and exits. The end of its previous log says why.
    zh: agent 容器启动后即退出，原因见其上一次运行日志的末尾。
  summaries:
  - en: The cluster agent starts and then exits.
    zh: 集群 agent 启动后随即退出。
  remedy: [agentCrashLog, describeAgent]

- code: AgentImagePullFailing
  severity: Error
  title:
    en: The agent's image cannot be pulled
    zh: 无法拉取 agent 镜像
  explanation:
    en: The nodes cannot pull the agent's image. Rancher redeploys the agent with the image from its own settings, which undoes any edit made to the first manifest.
    zh: 节点无法拉取 agent 镜像。Rancher 会按自己的设置重新部署 agent，对第一份清单所做的镜像修改会被覆盖。
  summaries:
  - en: The downstream nodes cannot pull {{image}}.
    zh: 下游节点无法拉取 {{image}}。
  - en: The downstream nodes cannot pull the agent's image.
    zh: 下游节点无法拉取 agent 镜像。
  remedy: [describeAgent, mirrorAgentImage, overrideImage]

- code: AgentUnschedulable
  severity: Error
  title:
    en: The agent's pod cannot be placed
    zh: agent Pod 无法创建或调度
  explanation:
    en: No agent pod can be created or scheduled, so there is no agent log. Taints, missing resources, quotas and Pod Security admission all do this.
    zh: agent Pod 无法创建或调度，因此没有 agent 日志。污点、资源不足、配额和 Pod Security 准入都会造成这种情况。
  summaries:
  - when: podSecurity
    en: Pod Security admission refuses the agent's pod.
    zh: Pod Security 准入拒绝了 agent Pod。
  - en: The agent's pod cannot be created or scheduled on any node.
    zh: agent Pod 无法创建，或无法调度到任何节点。
  remedy: [exemptPodSecurity, describeAgent, tolerateTaints]

- code: AgentServerURLStale
  severity: Error
  title:
    en: The agent dials an old address
    zh: agent 连接的是旧地址
  explanation:
    en: The agent's CATTLE_SERVER differs from server-url. It was deployed before the address changed, or by another Rancher.
    zh: agent 的 CATTLE_SERVER 与 server-url 不同。它是在地址变更前部署的，或由另一个 Rancher 部署。
  summaries:
  - en: The agent dials {{agentServer}}, but this Rancher is at {{server}}.
    zh: agent 连接的是 {{agentServer}}，而此 Rancher 位于 {{server}}。
  remedy: [reapplyManifest]

- code: WrongArchitecture
  severity: Error
  title:
    en: The image is for another CPU architecture
    zh: 镜像的 CPU 架构不符
  explanation:
    en: Rancher's images exist for amd64 and arm64. A mirror made with docker pull and push holds only one of them. "exec format error" alone can also mean a damaged image.
    zh: Rancher 的镜像提供 amd64 和 arm64 两种架构。用 docker pull 和 push 制作的镜像副本只包含其中一种。单独出现的 "exec format error" 也可能是镜像损坏。
  summaries:
  - en: The image has no build that runs on the nodes' architecture ({{architectures}}).
    zh: 镜像中没有可在节点架构（{{architectures}}）上运行的版本。
  - en: The image has no build that runs on the node's architecture.
    zh: 镜像中没有可在该节点架构上运行的版本。
  remedy: [nodeArchitectures, mirrorAllArchitectures]

- code: DownstreamCredentialInvalid
  severity: Error
  title:
    en: The cluster refuses Rancher's credential
    zh: 集群拒绝了 Rancher 的凭据
  explanation:
    en: Rancher and its agent act as the ServiceAccount cattle-system/cattle. Its token or binding was removed, or the cluster's signing keys have changed.
    zh: Rancher 及其 agent 使用 ServiceAccount cattle-system/cattle。其令牌或绑定已被删除，或集群的签名密钥已更换。
  summaries:
  - en: The downstream API server refuses the ServiceAccount that Rancher uses there.
    zh: 下游 API server 拒绝了 Rancher 在该集群使用的 ServiceAccount。
  remedy: [checkServiceAccount, reapplyManifest, restartAgent]

- code: DownstreamAPIUnreachable
  severity: Error
  title:
    en: The agent cannot reach its own cluster's API
    zh: agent 无法访问所在集群的 API
  explanation:
    en: The agent fails before it dials Rancher, because the pod network does not carry it to the kubernetes Service.
    zh: Pod 网络无法连通 kubernetes Service，agent 在连接 Rancher 之前就失败了。
  summaries:
  - en: The agent cannot reach the API server of its own cluster.
    zh: agent 无法访问其所在集群的 API server。
  remedy: [podNetwork]

- code: StaleDownstreamWebhook
  severity: Error
  title:
    en: A leftover webhook blocks the downstream cluster
    zh: 残留的 webhook 阻塞了下游集群
  explanation:
    en: An earlier import left the webhook configuration rancher.cattle.io behind without the webhook itself. The downstream API server then refuses the Secrets and namespaces that Rancher must create.
    zh: 之前的导入留下了 webhook 配置 rancher.cattle.io，而 webhook 本身已不存在。下游 API server 因此拒绝 Rancher 需要创建的 Secret 和命名空间。
  summaries:
  - en: The downstream cluster refuses Rancher's writes, because it calls a rancher-webhook that does not answer there.
    zh: 下游集群调用的 rancher-webhook 在该集群中没有应答，因此拒绝了 Rancher 的写入。
  remedy: [downstreamWebhook, deleteWebhook, forceRedeploy]

- code: PreviousImportLeftovers
  severity: Warning
  title:
    en: An earlier import left things behind
    zh: 之前的导入留下了残留
  explanation:
    en: The cluster was registered with a Rancher before, or ran one. Stale project annotations are harmless. A terminating cattle-system blocks the manifest, and a Service named rancher makes the agent skip its second tunnel.
    zh: 该集群曾注册到某个 Rancher，或运行过 Rancher。过期的项目注解无害；处于终止中的 cattle-system 会阻止清单应用；名为 rancher 的 Service 会让 agent 跳过第二条隧道。
  summaries:
  - when: terminating
    en: The namespace cattle-system is still being deleted, so the agent cannot be created in it.
    zh: 命名空间 cattle-system 仍在删除中，无法在其中创建 agent。
  - when: rancherService
    en: The downstream cluster has a Service cattle-system/rancher, so the agent leaves the second tunnel to that installation.
    zh: 下游集群中存在 Service cattle-system/rancher，agent 因此把第二条隧道留给该安装去建立。
  - en: The cluster was imported before; that is harmless in itself, but other leftovers may not be.
    zh: 该集群以前被导入过；这本身无害，但其他残留未必如此。
  remedy: [listLeftovers, terminatingNamespace, deleteRancherService]

- code: FleetAgentUnregistered
  severity: Warning
  title:
    en: Fleet's agent cannot register
    zh: Fleet agent 无法注册
  explanation:
    en: Fleet's agent is separate from the cluster agent. The cluster can be active in Rancher while it fails.
    zh: Fleet agent 与集群 agent 相互独立。它失败时，集群在 Rancher 中仍可能是 Active。
  summaries:
  - en: Fleet's agent cannot register, which does not affect the cluster's connection to Rancher.
    zh: Fleet agent 无法注册，这不影响集群与 Rancher 的连接。
  remedy: [fleetAgentLog]

- code: ClusterStuckDeleting
  severity: Error
  title:
    en: The cluster is stuck deleting
    zh: 集群删除卡住
  explanation:
    en: A finalizer is holding the cluster. Rancher removes its own once the machines and other dependants are gone, and only while CAPI is ready.
    zh: 有 finalizer 阻止了集群删除。Rancher 会在机器等依赖对象消失后移除自己的 finalizer，且仅在 CAPI 就绪时才会这样做。
  summaries:
  - en: The cluster's deletion is waiting for finalizer {{finalizer}}, which {{owner}} should remove.
    zh: 集群的删除在等待 finalizer {{finalizer}}，应由 {{owner}} 移除。
  - en: The cluster's deletion is overdue.
    zh: 集群的删除已逾期。
  remedy: [remainingMachines, rancherLog, removeFinalizer]
