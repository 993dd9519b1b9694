area:
  en: Nodes
  zh: 节点
codes:
- code: KubernetesVersionUnknown
  severity: Error
  title:
    en: Rancher does not know the Kubernetes version
    zh: Rancher 不认识该 Kubernetes 版本
  explanation:
    en: Rancher plans nodes from its release metadata (KDM), which has no entry for this version. An air-gapped Rancher knows only the versions that it shipped with.
    zh: Rancher 依据版本元数据（KDM）为节点生成计划，而其中没有该版本。离线环境中的 Rancher 只认识随其发布的版本。
  summaries:
  - en: Rancher's release metadata has no entry for {{version}}, so it issues no plans.
    zh: Rancher 的版本元数据中没有 {{version}}，因此不会下发任何计划。
  - en: Rancher's release metadata has no entry for the cluster's Kubernetes version.
    zh: Rancher 的版本元数据中没有该集群的 Kubernetes 版本。
  remedy: [pickVersion]

- code: ClusterPaused
  severity: Error
  title:
    en: The cluster is paused
    zh: 集群已暂停
  explanation:
    en: Nothing is reconciled while a CAPI Cluster or its control plane is paused. Rancher pauses a cluster during an etcd restore or a rotation, and an interrupted one leaves it paused.
    zh: CAPI Cluster 或其控制平面暂停时不会进行任何调谐。Rancher 在 etcd 恢复或轮换期间会暂停集群，操作被中断则会一直保持暂停。
  summaries:
  - en: The cluster is paused, so none of its machines moves on.
    zh: 集群已暂停，其机器都不会继续推进。
  remedy: [checkPause, unpause, removePauseAnnotation]

- code: NodeRolesMissing
  severity: Error
  title:
    en: A node role is missing
    zh: 缺少节点角色
  explanation:
    en: Rancher issues no plan until etcd, control plane and worker each have a machine. A node whose install command failed before it reached Rancher leaves no trace, and looks the same.
    zh: 只有 etcd、控制平面和 worker 三种角色都有机器时，Rancher 才会下发计划。安装命令在连上 Rancher 之前就失败的节点不会留下痕迹，表现完全相同。
  summaries:
  - when: noRole
    en: The install command was run without any role.
    zh: 执行安装命令时没有指定任何角色。
  - when: noMachines
    en: No node has registered; Rancher needs the etcd, control plane and worker roles before it starts any.
    zh: 还没有节点注册；Rancher 需要 etcd、控制平面和 worker 角色齐全才会开始。
  - en: No node has registered as {{roles}}, and Rancher starts none until all three roles exist.
    zh: 没有节点以 {{roles}} 角色注册，三种角色齐全之前 Rancher 不会启动任何节点。
  - en: Rancher is waiting for at least one etcd, one control plane and one worker node.
    zh: Rancher 在等待至少各一个 etcd、控制平面和 worker 节点。
  remedy: [addPool, registerRoles, installOutput, preflight]

- code: SystemAgentSilent
  severity: Error
  title:
    en: The system agent does not answer
    zh: system agent 没有响应
  explanation:
    en: The machine has a plan that rancher-system-agent has not reported applying. The service is down, cannot reach or trust Rancher, or the very first plan keeps failing.
    zh: 机器已有计划，但 rancher-system-agent 未报告已应用。该服务已停止、无法访问或不信任 Rancher，或者第一个计划一直失败。
  summaries:
  - en: The system agent on {{names}} has not reported applying its plan.
    zh: '{{names}} 上的 system agent 未报告已应用计划。'
  - en: A node's system agent has not reported applying its plan.
    zh: 某个节点的 system agent 未报告已应用计划。
  remedy: [systemAgentLog, cloudInit, preflight]

- code: ConnectionInfoCorrupt
  severity: Error
  title:
    en: The node's connection file is broken
    zh: 节点的连接信息文件已损坏
  explanation:
    en: The install script saves Rancher's answer as rancher2_connection_info.json. After a failed download the file is empty or not JSON, and the system agent cannot start.
    zh: 安装脚本把 Rancher 的应答保存为 rancher2_connection_info.json。下载失败后该文件为空或不是 JSON，system agent 因而无法启动。
  summaries:
  - en: The node's rancher2_connection_info.json is missing or invalid, so the system agent cannot start.
    zh: 节点上的 rancher2_connection_info.json 缺失或无效，system agent 无法启动。
  remedy: [preflight, rerunInstall]

- code: PlanFailing
  severity: Error
  title:
    en: A node's plan fails
    zh: 节点的计划执行失败
  explanation:
    en: The system agent received its plan, and an instruction failed on the host. Most often the installer image cannot be pulled.
    zh: system agent 已收到计划，但其中一条指令在主机上失败。最常见的原因是无法拉取安装器镜像。
  summaries:
  - en: The plan fails on {{names}}.
    zh: 计划在 {{names}} 上执行失败。
  - en: The system agent fails to carry out its plan.
    zh: system agent 执行计划失败。
  remedy: [systemAgentLog, mirrorInstaller]

- code: NodeProbesFailing
  severity: Error
  title:
    en: A node's services are not healthy
    zh: 节点上的服务不健康
  explanation:
    en: The plan is applied, but Kubernetes components fail their probes. They depend on one another, so the most basic one is blamed. The reason is in the RKE2 or K3s journal.
    zh: 计划已应用，但 Kubernetes 组件的探针失败。这些组件相互依赖，因此归因于最基础的那个。具体原因见 RKE2 或 K3s 的日志。
  summaries:
  - en: '{{probe}} is not healthy on {{names}}.'
    zh: '{{names}} 上的 {{probe}} 不健康。'
  - en: '{{probe}} is not healthy on a node.'
    zh: 某个节点上的 {{probe}} 不健康。
  remedy: [serviceLog, probeEtcd, probeCertificates, probeCNI]

- code: NodeRefMissing
  severity: Error
  title:
    en: A machine has no Node
    zh: 机器没有对应的 Node
  explanation:
    en: '"Waiting for node ref" is shown for every unfinished machine. This code is used only when all earlier steps are done, and Rancher finds no Ready Node with a provider ID for the machine.'
    zh: 每台未完成的机器都会显示 "Waiting for node ref"。只有之前的步骤都已完成、而 Rancher 找不到该机器对应的带 provider ID 的 Ready 节点时，才使用此代码。
  summaries:
  - en: The plan is done on {{names}}, but Rancher finds no Ready Node for it.
    zh: '{{names}} 上的计划已完成，但 Rancher 找不到对应的 Ready 节点。'
  remedy: [downstreamNodes, serviceLog]

- code: DuplicateNodeName
  severity: Error
  title:
    en: Two machines share a node name
    zh: 两台机器使用了相同的节点名
  explanation:
    en: Rancher accepts two hosts under one name without a warning, and only one of them can join. Cloned hosts and reinstalled nodes whose old Machine remains do this.
    zh: Rancher 会不加警告地接受两台同名主机，但只有一台能加入。克隆的主机，以及旧 Machine 未删除就重装的节点都会如此。
  summaries:
  - en: '{{names}} are registered under the same node name, {{nodeName}}.'
    zh: '{{names}} 以相同的节点名 {{nodeName}} 注册。'
  - en: The cluster already has a node of this name.
    zh: 集群中已有同名节点。
  remedy: [findDuplicates, renameNode, deleteMachine]

- code: MachineProvisionFailing
  severity: Error
  title:
    en: A machine cannot be created
    zh: 无法创建机器
  explanation:
    en: The node driver's job failed to create or reach the virtual machine, or is overdue. Credentials, quotas, templates and SSH access are the usual reasons.
    zh: 节点驱动的 Job 无法创建或连接虚拟机，或已逾期。常见原因是凭据、配额、模板和 SSH 访问。
  summaries:
  - en: The node driver has not been able to create {{names}}.
    zh: 节点驱动未能创建 {{names}}。
  - en: The node driver has created no machine for the cluster's pools.
    zh: 节点驱动没有为集群的机器池创建任何机器。
  remedy: [provisionLog, checkCloudCredential]

- code: MachineStuckDeleting
  severity: Error
  title:
    en: A machine is stuck deleting
    zh: 机器删除卡住
  explanation:
    en: 'A finalizer is holding the machine. Repair the controller that owns it first: removing it by hand can leave a virtual machine or an etcd member behind.'
    zh: 有 finalizer 阻止了机器删除。应先修复负责它的控制器：手动移除可能遗留虚拟机或 etcd 成员。
  summaries:
  - en: The deletion of {{names}} is waiting for finalizer {{finalizer}}, which {{owner}} should remove.
    zh: '{{names}} 的删除在等待 finalizer {{finalizer}}，应由 {{owner}} 移除。'
  - en: The deletion of {{names}} is overdue.
    zh: '{{names}} 的删除已逾期。'
  remedy: [describeMachine, skipDrain, diagnosePlatform, removeFinalizer]

- code: MachineNodeGone
  severity: Warning
  title:
    en: A machine's Node is gone
    zh: 机器对应的 Node 已消失
  explanation:
    en: The Node was deleted in the downstream cluster and its Machine remains. Rancher keeps waiting for that machine, which can hold up upgrades.
    zh: Node 已在下游集群中被删除，而其 Machine 仍然存在。Rancher 会一直等待该机器，可能阻塞升级。
  summaries:
  - en: The Node of {{names}} no longer exists.
    zh: '{{names}} 对应的 Node 已不存在。'
  remedy: [downstreamNodes, deleteMachine]

- code: EtcdRestoreRequired
  severity: Error
  title:
    en: Every etcd machine was replaced
    zh: 所有 etcd 机器都已被替换
  explanation:
    en: The cluster was initialised, and none of its etcd members remains. New machines have nothing to join.
    zh: 集群已初始化过，但原有的 etcd 成员全部不在了，新机器无处加入。
  summaries:
  - en: All etcd machines are gone, so the cluster must be restored from a snapshot.
    zh: 所有 etcd 机器都已不在，必须从快照恢复集群。
  remedy: [restoreEtcd]

- code: ProvisioningStalled
  severity: Error
  title:
    en: Provisioning does not move on
    zh: 供应过程停滞
  explanation:
    en: Rancher's planner has been waiting for too long, for a reason that no more specific rule recognises. Its own words are in the evidence.
    zh: Rancher 的 planner 等待过久，而没有更具体的规则能识别其原因。它的原始信息见证据。
  summaries:
  - en: Provisioning has stopped moving, and the objects do not say why.
    zh: 供应过程已停滞，对象中看不出原因。
  remedy: [plannerStatus, diagnosePlatform, rancherLog]

- code: CloudProviderNotInitialized
  severity: Error
  title:
    en: The cloud provider has not initialised the nodes
    zh: 云提供商尚未初始化节点
  explanation:
    en: With an external cloud provider, nodes stay tainted and have no provider ID until its controller initialises them. The agent cannot be scheduled meanwhile.
    zh: 使用外部云提供商时，在其控制器完成初始化之前，节点一直带有污点且没有 provider ID，agent 也无法调度。
  summaries:
  - en: Nodes still have the taint node.cloudprovider.kubernetes.io/uninitialized, so the cloud controller is not working.
    zh: 节点仍带有污点 node.cloudprovider.kubernetes.io/uninitialized，说明云控制器没有工作。
  remedy: [cloudController]
