area:
  en: Tokens
  zh: 令牌
codes:
- code: RegistrationCommandMissing
  severity: Error
  title:
    en: There is no registration command
    zh: 没有注册命令
  explanation:
    en: Rancher writes the commands into the cluster's ClusterRegistrationToken. One that was created while server-url was empty stays empty until it is touched.
    zh: Rancher 把命令写入集群的 ClusterRegistrationToken。在 server-url 为空时创建的令牌，被更新之前会一直没有命令。
  summaries:
  - en: Rancher has not generated a registration command for this cluster.
    zh: Rancher 尚未为该集群生成注册命令。
  remedy: [touchTokens, createToken]

- code: TokenExpired
  severity: Warning
  title:
    en: A registration token has expired
    zh: 注册令牌已过期
  explanation:
    en: Rancher replaces a token when it expires, and accepts the old one for a grace period. This one is overdue. Commands saved before then, and agents that stay offline through the grace period, stop working.
    zh: 令牌过期时 Rancher 会更换它，并在宽限期内继续接受旧令牌。该令牌已逾期。此前保存的命令，以及整个宽限期内都离线的 agent 将会失效。
  summaries:
  - en: The registration token {{token}} expired at {{time}}, so commands made with it cannot be relied on.
    zh: 注册令牌 {{token}} 已于 {{time}} 过期，用它生成的命令不再可靠。
  remedy: [tokenStatus, touchTokens, reapplyManifest, rerunInstall]

- code: TokenExpiring
  severity: Info
  title:
    en: A registration token expires soon
    zh: 注册令牌即将过期
  explanation:
    en: Rancher will replace the token within a day. Connected agents get the new one; commands saved in scripts and templates do not.
    zh: Rancher 将在一天内更换该令牌。已连接的 agent 会得到新令牌，保存在脚本和模板中的命令则不会。
  summaries:
  - en: The registration token {{token}} expires at {{time}}; saved commands stop working soon after.
    zh: 注册令牌 {{token}} 将于 {{time}} 过期，已保存的命令随后会失效。
  remedy: [freshCommand]

- code: TokenRejected
  severity: Error
  title:
    en: Rancher rejects the token
    zh: Rancher 拒绝了令牌
  explanation:
    en: The token belongs to no cluster in this Rancher. The cluster was deleted and created again, the token was rotated, or the command came from another Rancher.
    zh: 该令牌不属于此 Rancher 中的任何集群。可能是集群被删除后重建、令牌已轮换，或命令来自另一个 Rancher。
  summaries:
  - en: Rancher does not know the token that the agent presents.
    zh: Rancher 无法识别 agent 提供的令牌。
  remedy: [reapplyManifest, rerunInstall, strayAgents]
