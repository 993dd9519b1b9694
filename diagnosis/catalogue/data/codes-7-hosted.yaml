area:
  en: Hosted clusters and Turtles
  zh: 托管集群与 Turtles
codes:
- code: HostedProviderFailing
  severity: Error
  title:
    en: The cloud provider reports a failure
    zh: 云提供商报告失败
  explanation:
    en: Rancher's operator for EKS, AKS, GKE or Alibaba cannot create, reach or update the cluster. The provider's own words are in the evidence.
    zh: Rancher 的 EKS、AKS、GKE 或阿里云 operator 无法创建、访问或更新集群。提供商的原始信息见证据。
  summaries:
  - when: overdue
    en: '{{provider}} has not finished creating the cluster.'
    zh: '{{provider}} 尚未完成集群的创建。'
  - en: Rancher's {{provider}} operator reports a failure for this cluster.
    zh: Rancher 的 {{provider}} operator 报告该集群出现故障。
  remedy: [operatorLog, checkCloudCredential]

- code: AutoImportBlocked
  severity: Warning
  title:
    en: Turtles will not import a cluster again
    zh: Turtles 不会再次导入集群
  explanation:
    en: Deleting a cluster in Rancher annotates its CAPI Cluster with imported=true, and Turtles skips it from then on.
    zh: 在 Rancher 中删除集群会给其 CAPI Cluster 加上 imported=true 注解，此后 Turtles 会跳过它。
  summaries:
  - en: Turtles skips {{names}}, because of the annotation imported=true.
    zh: 由于带有注解 imported=true，Turtles 跳过了 {{names}}。
  remedy: [allowReimport]
