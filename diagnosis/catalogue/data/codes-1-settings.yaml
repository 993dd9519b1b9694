area:
  en: Settings
  zh: 设置
codes:
- code: ServerURLUnset
  severity: Error
  title:
    en: The server URL is not set
    zh: 未设置 server-url
  explanation:
    en: Rancher builds every registration command from the server-url setting. While it is empty there is no command to run, and no address for agents to dial.
    zh: Rancher 根据 server-url 设置生成所有注册命令。该值为空时既没有可执行的命令，agent 也没有可连接的地址。
  summaries:
  - en: The server-url setting is empty, so Rancher cannot generate a registration command.
    zh: server-url 设置为空，Rancher 无法生成注册命令。
  remedy: [setServerURL, touchTokens]

- code: ServerURLLoopback
  severity: Error
  title:
    en: The server URL is a loopback address
    zh: server-url 是回环地址
  explanation:
    en: An agent that dials localhost or 127.0.0.1 reaches its own pod or host, never Rancher. It happens when Rancher was first opened through a port forward or on its own host.
    zh: agent 连接 localhost 或 127.0.0.1 时只会连到自己的 Pod 或主机，而不是 Rancher。首次通过端口转发或在 Rancher 主机上打开界面时常会如此。
  summaries:
  - en: server-url is {{server}}, which points every agent at itself.
    zh: server-url 为 {{server}}，这会让每个 agent 连接到它自己。
  remedy: [setServerURL, touchTokens, reapplyManifest]

- code: StrictTLSWithoutCA
  severity: Error
  title:
    en: Strict TLS mode has no CA
    zh: 严格 TLS 模式缺少 CA
  explanation:
    en: In strict mode agents trust only the CA in the cacerts setting. With a public certificate that setting is usually empty, so browsers are happy and every agent refuses to connect.
    zh: 严格模式下 agent 只信任 cacerts 设置中的 CA。使用公共证书时该设置通常为空，因此浏览器一切正常，而所有 agent 都拒绝连接。
  summaries:
  - en: Agents must verify Rancher strictly, but they have been given no CA to verify it with.
    zh: agent 必须严格校验 Rancher，但没有得到可用于校验的 CA。
  remedy: [publishCA, systemStore, reapplyManifest]
