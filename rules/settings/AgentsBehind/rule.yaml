code: AgentsBehind
severity: Warning
title:
  en: Agents still have the old CA or address
  zh: 仍有 agent 在使用旧的 CA 或地址
explanation:
  en: Agents keep the CA checksum and the address that they were deployed with. Rancher redeploys no imported cluster's agent for a change of either, and cannot reach one that is offline. It takes the server's history to see this.
  zh: agent 会一直使用部署时的 CA 校验和与地址。二者变更后，Rancher 不会自动重新部署导入集群的 agent，也无法更新离线的集群。判断这一点需要服务端的历史记录。
subject: platform
wait: true
namesClusters: true
references: https://github.com/rancher/rancher/blob/v2.14.3/pkg/controllers/management/clusterdeploy/clusterdeploy.go
cases:
- id: clusterAgents
  summary:
    en: 'Cluster agents that have not caught up with the change of {{changed}} at {{time}}: {{count}}, of which {{offline}} are offline.'
    zh: '{{changed}} 于 {{time}} 变更后，仍有 {{count}} 个 cluster agent 未更新，其中 {{offline}} 个处于离线状态。'
  remedy:
  - id: listBehind
    text:
      en: List them.
      zh: 列出这些集群。
    where: Local
    command: rancher-diagnostics diagnose -l diagnostics.cattle.io/behind
  - id: registerOffline
    text:
      en: An offline cluster cannot be redeployed. Once its site is back, apply a fresh registration command in it.
      zh: 离线的集群无法重新部署。站点恢复后，请在该集群中重新执行新的注册命令。
    where: Downstream
  - change.redeployAll

- id: returnedAgents
  summary:
    en: 'These clusters have come back since the change of {{changed}}, but Rancher has not redeployed their agents. Unless they were mended by hand, they still have the old value: {{names}}.'
    zh: '这些集群在 {{changed}} 变更后已重新连接，但 Rancher 尚未重新部署它们的 agent。除非已手动修复，否则它们仍在使用旧值：{{names}}。'
  remedy: [listBehind, change.redeployAll]

- id: fleetAgents
  summary:
    en: 'Fleet has yet to replace its agent in {{count}} clusters, after the change of {{changed}}: {{names}}.'
    zh: '{{changed}} 变更后，Fleet 尚未替换 {{count}} 个集群中的 agent：{{names}}。'
  remedy:
  - id: forceFleetUpdate
    text:
      en: Fleet does this through each cluster's tunnel, so reconnect the cluster first. If it stays behind, choose Force Update for it under Continuous Delivery, Clusters.
      zh: Fleet 通过集群的隧道完成替换，请先恢复集群连接。若仍未更新，请在“持续交付 > 集群”中对其执行“强制更新”。
    where: RancherUI

- id: nodes
  summary:
    en: 'Rancher does not tell these machines of the change of {{changed}}, as they are not working Linux nodes: {{names}}.'
    zh: 以下机器不是正常工作的 Linux 节点，Rancher 不会向它们下发 {{changed}} 的变更：{{names}}。
  remedy:
  - id: rerunOnMissed
    text:
      en: Unless that was done, run the cluster's present registration command on each, with its roles. Replace a machine of a pool instead.
      zh: 如果尚未处理，请在每台机器上按原有角色重新执行集群当前的注册命令；机器池中的机器请直接替换。
    where: Node

- id: offline
  summary:
    en: '{{changed}} changed at {{time}}, and this cluster was not told before it went offline. Its agent cannot mend that by itself.'
    zh: '{{changed}} 已于 {{time}} 变更，此集群在离线前未收到新值，agent 无法自行恢复。'
  remedy:
  - registerOffline
