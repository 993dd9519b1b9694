area:
  en: The way in
  zh: 访问路径
codes:
- code: ServerNameUnresolved
  severity: Error
  title:
    en: Rancher's name does not resolve
    zh: 无法解析 Rancher 的域名
  explanation:
    en: The host in server-url has no DNS answer where the agent runs. Pods use the cluster's DNS, not the node's /etc/hosts, so a name that works on the node can still fail.
    zh: 在 agent 运行的位置，server-url 中的主机名无法解析。Pod 使用集群 DNS 而不是节点的 /etc/hosts，所以节点上可用的域名在 Pod 中仍可能失败。
  summaries:
  - en: The name {{host}} does not resolve.
    zh: 无法解析域名 {{host}}。
  - en: Rancher's host name does not resolve.
    zh: 无法解析 Rancher 的主机名。
  remedy: [preflight, resolveInPod, fixDNS]

- code: ServerUnreachable
  severity: Error
  title:
    en: Rancher cannot be reached
    zh: 无法访问 Rancher
  explanation:
    en: Connections to server-url fail, time out, or are answered by something other than Rancher. Usual reasons are a firewall, an old address, a load balancer without backends, or missing proxy settings.
    zh: 到 server-url 的连接失败、超时，或由 Rancher 以外的服务应答。常见原因有防火墙、地址已变更、负载均衡没有后端或缺少代理设置。
  summaries:
  - en: Rancher does not answer at {{server}}.
    zh: Rancher 在 {{server}} 上没有应答。
  - en: Rancher does not answer at its server URL.
    zh: Rancher 在其 server-url 上没有应答。
  remedy: [preflight, openNetwork, agentProxy]

- code: ServerCertUntrusted
  severity: Error
  title:
    en: Rancher's certificate is not trusted
    zh: Rancher 的证书不受信任
  explanation:
    en: The served chain does not lead to a CA that the agent trusts. Either an intermediate certificate is missing or cacerts holds another CA; the agent words both the same way.
    zh: 服务端提供的证书链无法追溯到 agent 信任的 CA。要么缺少中间证书，要么 cacerts 中是另一个 CA；agent 对两者的报错相同。
  summaries:
  - en: Rancher's certificate is not signed by a CA that agents trust, or its chain is incomplete.
    zh: Rancher 的证书不是由 agent 信任的 CA 签发，或证书链不完整。
  remedy: [showCertificate, fullChain, publishCA, reapplyManifest]

- code: ServerCertNameMismatch
  severity: Error
  title:
    en: Rancher's certificate is for another name
    zh: Rancher 的证书与域名不符
  explanation:
    en: The certificate does not list the host in server-url. A certificate for ingress.local means that the ingress served its default, because no host rule matched or the TLS Secret is unusable.
    zh: 证书中没有 server-url 的主机名。如果证书属于 ingress.local，说明没有匹配的主机规则或 TLS Secret 不可用，ingress 使用了默认证书。
  summaries:
  - en: The certificate served for {{host}} does not cover that name.
    zh: 为 {{host}} 提供的证书不包含该名称。
  - en: Rancher's certificate does not cover the name that agents dial.
    zh: Rancher 的证书不包含 agent 所连接的名称。
  remedy: [showCertificate, reissueCertificate]

- code: ServerCertExpired
  severity: Error
  title:
    en: Rancher's certificate is outside its validity
    zh: Rancher 的证书不在有效期内
  explanation:
    en: A certificate in the chain has expired or is not valid yet. A node with a wrong clock reports the same about a good certificate. Connected agents stay connected until they next dial.
    zh: 证书链中有证书已过期或尚未生效。节点时钟错误时，正常的证书也会报同样的错。已连接的 agent 在下次重连前不受影响。
  summaries:
  - en: Rancher's certificate has expired or is not valid yet, by the clock of whoever checked it.
    zh: 按校验方的时钟，Rancher 的证书已过期或尚未生效。
  remedy: [preflight, showCertificate, renewCertificate, syncClock]

- code: CAChecksumMismatch
  severity: Error
  title:
    en: The CA checksum does not match
    zh: CA 校验和不匹配
  explanation:
    en: A registration command pins the SHA-256 of Rancher's CA. If the CA has changed since, or the command is from another Rancher, the agent stops before it connects.
    zh: 注册命令中固定了 Rancher CA 的 SHA-256。如果此后 CA 已更换，或命令来自另一个 Rancher，agent 会在连接前退出。
  summaries:
  - en: The CA that Rancher serves does not match the checksum that agents are given.
    zh: Rancher 提供的 CA 与 agent 得到的校验和不一致。
  remedy: [servedChecksum, reapplyManifest, rerunInstall, forceRedeploy]

- code: WebsocketBlocked
  severity: Error
  title:
    en: A proxy blocks websockets
    zh: 代理阻止了 WebSocket
  explanation:
    en: Agents keep a websocket open to Rancher. A load balancer or reverse proxy that drops or refuses the Upgrade and Connection headers lets pages and authentication through, and no tunnel.
    zh: agent 与 Rancher 之间保持 WebSocket 连接。如果负载均衡或反向代理丢弃或拒绝 Upgrade 和 Connection 头，页面和认证都正常，但隧道无法建立。
  summaries:
  - en: Something between the agent and Rancher strips or refuses the websocket upgrade.
    zh: agent 与 Rancher 之间的某个环节丢弃或拒绝了 WebSocket 升级。
  remedy: [forwardUpgrade, preflight]

- code: NodeRegistrationClosed
  severity: Error
  title:
    en: Rancher refuses node registration with 503
    zh: Rancher 以 503 拒绝节点注册
  explanation:
    en: From 2.13 Rancher answers 503 at /v3/connect/agent until the CAPI CRDs are established; from 2.14 the Turtles release must also be deployed at exactly the wanted version. Until then it syncs no nodes of imported clusters either. Running CAPI pods prove nothing, and the token is not at fault.
    zh: 从 2.13 起，在 CAPI CRD 就绪之前 Rancher 对 /v3/connect/agent 返回 503；从 2.14 起还要求 Turtles 以完全一致的版本部署完成。在此之前导入集群的节点也不会同步。CAPI Pod 在运行不能说明问题，令牌也没有错。
  summaries:
  - en: Rancher refuses new nodes with 503, as it does until CAPI and Turtles are ready.
    zh: Rancher 以 503 拒绝新节点；在 CAPI 和 Turtles 就绪之前它都会如此。
  remedy: [diagnosePlatform, gateState, restartRancher]

- code: ClockSkew
  severity: Warning
  title:
    en: The clocks differ
    zh: 时钟不一致
  explanation:
    en: This machine and Rancher disagree about the time by more than a minute. Fresh certificates and tokens can then look expired or not yet valid.
    zh: 本机与 Rancher 的时间相差超过一分钟，新签发的证书和令牌可能被视为已过期或尚未生效。
  summaries:
  - en: This machine's clock differs from Rancher's by {{skew}}.
    zh: 本机时钟与 Rancher 相差 {{skew}}。
  remedy: [syncClock]
