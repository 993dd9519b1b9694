area:
  en: Platform
  zh: 平台
codes:
- code: ChartRepoUnavailable
  severity: Error
  title:
    en: The chart repository is unavailable
    zh: Chart 仓库不可用
  explanation:
    en: Rancher installs its own components from the ClusterRepo rancher-charts. If that cannot be downloaded, or lacks the wanted version, they are never installed or upgraded.
    zh: Rancher 从 ClusterRepo rancher-charts 安装自身组件。如果该仓库无法下载或缺少所需版本，这些组件就无法安装或升级。
  summaries:
  - en: The repository rancher-charts does not provide {{names}}.
    zh: 仓库 rancher-charts 中没有 {{names}}。
  - en: Rancher cannot download the repository rancher-charts, from which it installs its components.
    zh: Rancher 无法下载用于安装自身组件的仓库 rancher-charts。
  remedy: [repoStatus, bundledCatalog, refreshRepo]

- code: SystemChartStuck
  severity: Error
  title:
    en: A system chart's release is stuck
    zh: 系统 Chart 的 release 已卡住
  explanation:
    en: A Helm operation was interrupted and left its release in a pending state. Rancher skips pending releases without a word and never repairs them, so someone must remove that revision.
    zh: Helm 操作被中断，release 停留在 pending 状态。Rancher 会静默跳过 pending 的 release 且从不修复，因此必须手动删除该修订版本。
  summaries:
  - en: Helm was interrupted and left {{names}} pending; Rancher never retries a pending release, so waiting will not help.
    zh: Helm 被中断，{{names}} 停留在 pending 状态；Rancher 不会重试 pending 的 release，等待无济于事。
  remedy: [dockerShell, listReleases, clearRelease, refreshRepo, watchReleases]

- code: SystemChartFailing
  severity: Error
  title:
    en: A system chart fails to install
    zh: 系统 Chart 安装失败
  explanation:
    en: Rancher installs each component from a helm-operation pod. Those pods fail or cannot start, and the release has not been deployed since. Old failures of a release that later deployed are not reported.
    zh: Rancher 通过 helm-operation Pod 安装各组件。这些 Pod 失败或无法启动，且此后 release 没有部署成功。后来已部署成功的 release 的历史失败不会被报告。
  summaries:
  - en: Rancher's attempts to install {{names}} do not succeed.
    zh: Rancher 安装 {{names}} 一直没有成功。
  remedy: [dockerShell, operationLog, listOperations, mirrorShellImage, refreshRepo]

- code: SystemChartMissing
  severity: Error
  title:
    en: A system chart is not installed
    zh: 系统 Chart 未安装
  explanation:
    en: Rancher wants this release, but it does not exist and nothing is installing it. Rancher tries again when rancher-charts is refreshed, and otherwise only every six hours.
    zh: Rancher 需要该 release，但它不存在，也没有任何操作在安装它。Rancher 在 rancher-charts 刷新时重试，否则每六小时才重试一次。
  summaries:
  - en: The release {{names}} is not installed, and nothing is installing it.
    zh: release {{names}} 未安装，也没有操作在安装它。
  remedy: [listOperations, repoStatus, refreshRepo]

- code: SystemChartVersionMismatch
  severity: Error
  title:
    en: Turtles is at the wrong version
    zh: Turtles 版本不符
  explanation:
    en: From 2.14 Rancher starts provisioning only when the Turtles release has exactly the version in the rancher-turtles-version setting. All CAPI CRDs and pods can look healthy meanwhile.
    zh: 从 2.14 起，只有 Turtles release 的版本与 rancher-turtles-version 设置完全一致，Rancher 才会开始供应。此时所有 CAPI CRD 和 Pod 看起来可能都正常。
  summaries:
  - en: rancher-turtles is at {{version}}, but Rancher accepts nodes only once it is at {{wanted}}.
    zh: rancher-turtles 的版本是 {{version}}，而 Rancher 只在其为 {{wanted}} 时才接受节点。
  remedy: [repoStatus, refreshRepo, turtlesOverride, watchReleases]

- code: TurtlesUnavailable
  severity: Error
  title:
    en: Turtles is not running
    zh: Turtles 未运行
  explanation:
    en: Turtles installs CAPI and imports CAPI clusters. Its controller has no ready pod. A crash loop for lack of the CAPI CRDs is reported as a consequence of that lack.
    zh: Turtles 负责安装 CAPI 并导入 CAPI 集群，其控制器没有就绪的 Pod。因缺少 CAPI CRD 而反复崩溃时，会作为后果报告。
  summaries:
  - en: The Turtles controller has no ready pod.
    zh: Turtles 控制器没有就绪的 Pod。
  remedy: [describeWorkload, workloadLog]

- code: CAPIProviderNotReady
  severity: Error
  title:
    en: The CAPI provider is not ready
    zh: CAPI provider 未就绪
  explanation:
    en: The Turtles chart creates the CAPIProvider cluster-api in a hook after its install, and Turtles installs CAPI from it. It is absent, failed, or has not become Ready.
    zh: Turtles Chart 在安装后的 hook 中创建 CAPIProvider cluster-api，Turtles 据此安装 CAPI。该对象不存在、已失败或尚未就绪。
  summaries:
  - en: The CAPIProvider cluster-api is in phase {{phase}}, so Turtles has not installed CAPI.
    zh: CAPIProvider cluster-api 处于 {{phase}} 阶段，Turtles 尚未装好 CAPI。
  - en: The CAPIProvider cluster-api does not exist, so Turtles has nothing to install CAPI from.
    zh: CAPIProvider cluster-api 不存在，Turtles 无法据此安装 CAPI。
  remedy: [describeProvider, turtlesLog]

- code: CAPICRDsMissing
  severity: Error
  title:
    en: The CAPI CRDs are missing
    zh: 缺少 CAPI CRD
  explanation:
    en: Provisioning needs five CRDs in cluster.x-k8s.io. From 2.13 Turtles installs them, and until they are established Rancher refuses nodes with 503 and syncs no nodes of imported clusters. Rancher notices them without a restart.
    zh: 供应功能需要 cluster.x-k8s.io 中的五个 CRD。从 2.13 起由 Turtles 安装；在它们就绪前，Rancher 以 503 拒绝节点，也不同步导入集群的节点。CRD 就绪后无需重启 Rancher。
  summaries:
  - en: The Cluster API (CAPI) CRDs are not installed, and Rancher cannot register nodes without them.
    zh: Cluster API (CAPI) 的 CRD 未安装，缺少它们 Rancher 无法注册节点。
  remedy: [dockerShell, gateState, enableTurtles, listOperations, refreshRepo]

- code: CAPIControllerDown
  severity: Error
  title:
    en: The CAPI controller is down
    zh: CAPI 控制器不可用
  explanation:
    en: CAPI's controller reconciles Clusters and Machines and serves their webhooks. Without it new nodes hang and deletions never finish, although Rancher still accepts the request.
    zh: CAPI 控制器负责调谐 Cluster 和 Machine 并提供其 webhook。没有它，新节点会卡住、删除无法完成，尽管 Rancher 仍会接受请求。
  summaries:
  - en: The CAPI controller is not working, so no cluster or machine moves on.
    zh: CAPI 控制器没有工作，集群和机器都无法继续推进。
  remedy: [describeWorkload, workloadLog, staleCAPIWebhooks]

- code: CAPIGateAtRisk
  severity: Warning
  title:
    en: Registration will close at the next restart
    zh: 下次重启后注册将被关闭
  explanation:
    en: Rancher checks CAPI and Turtles once for each start. They were fine then and are not now, so nodes register today and will be refused once Rancher restarts.
    zh: Rancher 每次启动只检查一次 CAPI 和 Turtles。它们当时正常而现在不正常，所以目前节点可以注册，Rancher 重启后就会被拒绝。
  summaries:
  - en: Nodes can register now, but will be refused after Rancher's next restart.
    zh: 目前节点可以注册，但 Rancher 下次重启后将被拒绝。
  remedy: [fixBeforeRestart, gateState]

- code: WebhookUnavailable
  severity: Error
  title:
    en: rancher-webhook is unavailable
    zh: rancher-webhook 不可用
  explanation:
    en: The local API server asks rancher-webhook about most writes to Rancher's objects and to Secrets. While it does not answer, clusters cannot be created or registered.
    zh: 本地 API server 对 Rancher 对象和 Secret 的大多数写入都要调用 rancher-webhook。它无应答时，集群无法创建或注册。
  summaries:
  - en: The local cluster's rancher-webhook does not answer, so writes to Rancher's objects fail.
    zh: 本地集群的 rancher-webhook 无应答，对 Rancher 对象的写入会失败。
  remedy: [describeWorkload, workloadLog, webhookPort]

- code: FleetUnavailable
  severity: Warning
  title:
    en: Fleet is not running
    zh: Fleet 未运行
  explanation:
    en: Fleet delivers GitOps bundles and some of Rancher's own add-ons to clusters. Registration does not depend on it.
    zh: Fleet 向集群分发 GitOps 资源和 Rancher 的部分附加组件。注册过程不依赖它。
  summaries:
  - en: The Fleet controller has no ready pod; registration does not depend on it.
    zh: Fleet 控制器没有就绪的 Pod；注册不依赖它。
  remedy: [describeWorkload, workloadLog]

- code: AggregationUnavailable
  severity: Error
  title:
    en: Rancher's extension API is unavailable
    zh: Rancher 的扩展 API 不可用
  explanation:
    en: kube-apiserver cannot reach the APIService v1.ext.cattle.io. From 2.12 Rancher answers 503 until the first contact, and exits if there is none within five minutes.
    zh: kube-apiserver 无法访问 APIService v1.ext.cattle.io。从 2.12 起，首次连通前 Rancher 返回 503，五分钟内仍未连通则退出。
  summaries:
  - en: kube-apiserver cannot reach Rancher's extension API, v1.ext.cattle.io.
    zh: kube-apiserver 无法访问 Rancher 的扩展 API v1.ext.cattle.io。
  remedy: [aggregationStatus, aggregationPort]

- code: LocalClusterRestarting
  severity: Warning
  title:
    en: The local cluster keeps restarting
    zh: 本地集群反复重启
  explanation:
    en: In a Docker install, Rancher exits whenever its embedded K3s does, and every pod is killed with it. Each restart can interrupt another Helm operation, so repairs do not last until the restarts stop.
    zh: 在 Docker 安装中，内嵌的 K3s 退出时 Rancher 也会退出，所有 Pod 随之终止。每次重启都可能再次中断 Helm 操作，不解决重启问题，修复就无法持久。
  summaries:
  - en: The local cluster itself keeps restarting; until that stops, a repair will not last.
    zh: 本地集群自身在反复重启；不先解决这一点，修复无法持久。
  remedy: [dockerRestarts, k3sLog, hostResources]

- code: HostKernelModulesMissing
  severity: Error
  title:
    en: The host lacks netfilter modules
    zh: 主机缺少 netfilter 模块
  explanation:
    en: The K3s inside a Docker install needs the host's iptables kernel modules, and cannot load them itself.
    zh: Docker 安装中的 K3s 需要主机的 iptables 内核模块，且无法自行加载。
  summaries:
  - en: K3s cannot initialise iptables, because the host has not loaded its kernel modules.
    zh: 主机未加载相应内核模块，K3s 无法初始化 iptables。
  remedy: [loadModules]

- code: AbandonedImports
  severity: Warning
  title:
    en: Imports were abandoned
    zh: 存在被遗弃的导入
  explanation:
    en: These imported clusters have not been connected for over a week. Rancher processes every cluster again on each new import, and waits on these each time.
    zh: 这些导入集群已超过一周未连接。每次新导入时 Rancher 都会重新处理所有集群，并且每次都要等待它们。
  summaries:
  - en: 'Imports not connected for over a week slow down every new one ({{count}}: {{names}}).'
    zh: 超过一周未连接的导入集群拖慢了每次新导入（{{count}} 个：{{names}}）。
  remedy: [listAbandoned, deleteAbandoned]

- code: ImportResync
  severity: Info
  title:
    en: A new import reprocesses all clusters
    zh: 新导入会重新处理所有集群
  explanation:
    en: Starting a cluster's controllers adds handlers to a controller that all clusters share, which then queues every cluster so that the new handlers see them. There is no switch for it. Newer releases add fewer handlers, and 2.14 dropped one further sweep. Disconnected clusters turn it into errors in the log.
    zh: 启动某个集群的控制器时，会向所有集群共用的控制器添加 handler，后者随即把所有集群重新入队，以便新 handler 处理它们。该行为没有开关。较新版本添加的 handler 更少，2.14 又去掉了一次全量遍历。已断开的集群会因此在日志中报错。
  summaries:
  - en: Starting {{started}} made Rancher reprocess all existing clusters, which cannot be switched off; the noise comes from disconnected ones ({{names}}).
    zh: 启动 {{started}} 使 Rancher 重新处理了所有已有集群，该行为无法关闭；日志噪音来自已断开的集群（{{names}}）。
  remedy: [resyncExpected, deleteAbandoned]

- code: ManagementClusterMissing
  severity: Warning
  title:
    en: A cluster has no management Cluster
    zh: 集群缺少对应的 management Cluster
  explanation:
    en: A provisioning Cluster, or a CAPI Cluster marked for auto-import, should have a management Cluster by now. Without one it has no diagnosis of its own.
    zh: provisioning Cluster 或标记为自动导入的 CAPI Cluster 此时应已有对应的 management Cluster。没有它，该集群就没有自己的诊断结果。
  summaries:
  - en: No management Cluster was created for {{names}}.
    zh: 没有为 {{names}} 创建 management Cluster。
  remedy: [describeOrphan, turtlesLog]
