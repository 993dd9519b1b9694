# Remedy steps, shared between codes. The placeholders are described in ../template.go.
setServerURL:
  en: Set server-url to an address that every downstream node can reach and that the certificate covers.
  zh: 将 server-url 设为所有下游节点都能访问、且证书包含的地址。
  where: Local
  command: kubectl patch settings.management.cattle.io server-url --type merge -p '{"value":"https://RANCHER_HOST"}'
touchTokens:
  en: Touch the cluster's tokens, so that Rancher writes their commands again.
  zh: 更新集群的令牌对象，让 Rancher 重新生成命令。
  where: Local
  command: kubectl -n {{cluster|CLUSTER_ID}} annotate clusterregistrationtokens.management.cattle.io --all --overwrite diagnostics.cattle.io/touched="$(date +%s)"
createToken:
  en: Open the cluster's Registration tab, which creates a token if there is none.
  zh: 打开集群的“注册”标签页；没有令牌时会自动创建。
  where: RancherUI
tokenStatus:
  en: See when each token expires.
  zh: 查看各令牌的过期时间。
  where: Local
  command: kubectl -n {{cluster|CLUSTER_ID}} get clusterregistrationtokens.management.cattle.io -o custom-columns=NAME:.metadata.name,EXPIRES:.status.expiresAt,GRACE:.status.gracePeriodExpiresAt
freshCommand:
  en: After that time, copy the command from the Registration tab again wherever it is saved.
  zh: 到期之后，从“注册”标签页重新复制命令，替换所有保存它的地方。
  where: RancherUI
applyManifest:
  en: If there is no agent pod, copy the command from the cluster's Registration tab in Rancher and run it against this cluster.
  zh: 如果没有 agent Pod，请从 Rancher 中该集群的“注册”标签页复制命令，并在此集群上执行。
  where: Downstream
  unless: provisioned
reapplyManifest:
  en: Copy a fresh command from the cluster's Registration tab in Rancher and apply it again; a saved one has the old values.
  zh: 从 Rancher 中该集群的“注册”标签页重新复制命令并再次应用；以前保存的命令带的是旧值。
  where: Downstream
  unless: node
rerunInstall:
  en: Copy a fresh command from the cluster's Registration tab in Rancher and run it on the node again.
  zh: 从 Rancher 中该集群的“注册”标签页重新复制命令，并在节点上再次执行。
  where: Node
  when: node
strayAgents:
  en: Rancher's log names no cluster. Find the agent by its address in the evidence; it may belong to a cluster that was deleted on purpose.
  zh: Rancher 日志中没有集群名。请根据证据中的地址找到该 agent；它可能属于一个有意删除的集群。
  where: Downstream
  when: stray
checkContext:
  en: Check that this kubeconfig is the cluster that you meant to import.
  zh: 确认此 kubeconfig 指向的正是要导入的集群。
  where: Downstream
  command: kubectl cluster-info
publishCA:
  en: 'Publish the CA that signed Rancher''s certificate: put it in this Secret, set the chart value privateCA=true, and restart Rancher. On a Docker install, mount it as /etc/rancher/ssl/cacerts.pem.'
  zh: 发布为 Rancher 证书签名的 CA：把它放入此 Secret，设置 Chart 值 privateCA=true 并重启 Rancher。Docker 安装则挂载为 /etc/rancher/ssl/cacerts.pem。
  where: Local
  command: kubectl -n cattle-system create secret generic tls-ca --from-file=cacerts.pem --dry-run=client -o yaml | kubectl apply -f -
systemStore:
  en: Or, with a certificate from a public CA, let agents trust their system's roots. If the chart value agentTLSMode is set, change that instead.
  zh: 或者，如果证书来自公共 CA，让 agent 信任系统根证书。如果设置了 Chart 值 agentTLSMode，则改该值。
  where: Local
  command: kubectl patch settings.management.cattle.io agent-tls-mode --type merge -p '{"value":"system-store"}'
preflight:
  en: Test the way to Rancher from one of the cluster's nodes.
  zh: 在集群的某个节点上测试到 Rancher 的通路。
  where: Node
  command: rancher-diagnostics preflight --server {{server|SERVER_URL}}
resolveInPod:
  en: Resolve the name from inside a pod, with any image that has nslookup.
  zh: 在 Pod 内解析该域名，可使用任何带 nslookup 的镜像。
  where: Downstream
  command: kubectl run dns-check --rm -it --restart=Never --image=busybox -- nslookup {{host|RANCHER_HOST}}
  unless: node
fixDNS:
  en: Add a DNS record for the name, or a lasting entry in CoreDNS. A node's /etc/hosts does not apply to pods.
  zh: 为该域名添加 DNS 记录，或在 CoreDNS 中添加持久条目。节点的 /etc/hosts 对 Pod 无效。
  where: Downstream
openNetwork:
  en: Allow connections from the nodes to that address and port, and check that the load balancer there has healthy Rancher backends.
  zh: 放通节点到该地址和端口的连接，并确认那里的负载均衡有健康的 Rancher 后端。
  where: Node
agentProxy:
  en: If the nodes need a forward proxy, set HTTP_PROXY, HTTPS_PROXY and NO_PROXY in the cluster's agent environment variables, and register again.
  zh: 如果节点需要正向代理，请在集群的 agent 环境变量中设置 HTTP_PROXY、HTTPS_PROXY 和 NO_PROXY，然后重新注册。
  where: RancherUI
showCertificate:
  en: See which certificate is served, for which names and dates.
  zh: 查看实际提供的证书及其名称和有效期。
  where: Node
  command: openssl s_client -connect {{hostPort|RANCHER_HOST:443}} -servername {{host|RANCHER_HOST}} </dev/null | openssl x509 -noout -issuer -dates -ext subjectAltName
fullChain:
  en: Serve the whole chain, the server's certificate first, in cattle-system/tls-rancher-ingress or on the load balancer.
  zh: 在 cattle-system/tls-rancher-ingress 或负载均衡上提供完整的证书链，服务器证书放在最前面。
  where: Local
reissueCertificate:
  en: Install a certificate that covers the host in server-url, and check that the ingress has a rule for exactly that host.
  zh: 安装包含 server-url 主机名的证书，并确认 ingress 中有与该主机名完全一致的规则。
  where: Local
  command: kubectl -n cattle-system get ingress rancher -o wide
renewCertificate:
  en: If the dates have passed, renew the certificate in cattle-system/tls-rancher-ingress or on the load balancer.
  zh: 如果确已过期，请更新 cattle-system/tls-rancher-ingress 或负载均衡上的证书。
  where: Local
syncClock:
  en: If this machine's clock is wrong, synchronise it.
  zh: 如果本机时钟有误，请同步时间。
  where: Node
  command: sudo timedatectl set-ntp true && timedatectl status
servedChecksum:
  en: See which checksum Rancher's CA has now. If it differs from the one in a fresh command, a proxy or another Rancher is answering.
  zh: 查看 Rancher 的 CA 当前的校验和。如果与新命令中的不同，说明应答的是代理或另一个 Rancher。
  where: Node
  command: curl -fsk {{server|SERVER_URL}}/cacerts | sha256sum
forwardUpgrade:
  en: 'Make every proxy in front of Rancher use HTTP/1.1 and pass on Upgrade, Connection and X-Forwarded-Proto. In nginx: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'
  zh: 让 Rancher 前面的每一层代理都使用 HTTP/1.1，并转发 Upgrade、Connection 和 X-Forwarded-Proto。nginx 配置：proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";
  where: RancherHost
diagnosePlatform:
  en: See whether CAPI, Turtles or another part of Rancher is broken.
  zh: 查看 CAPI、Turtles 或 Rancher 的其他组件是否有故障。
  where: Local
  command: rancher-diagnostics diagnose --platform
gateState:
  en: 'See what Rancher waits for: the CAPI CRDs, and the release that brings them, deployed at the wanted version.'
  zh: 查看 Rancher 在等待什么：CAPI CRD，以及提供它们的 release 是否以所需版本部署完成。
  where: Local
  command: kubectl get crd -o name | grep '\.cluster\.x-k8s\.io'; kubectl get apps.catalog.cattle.io -A | grep -E 'NAME|turtles|capi'; kubectl get settings.management.cattle.io rancher-turtles-version -o yaml
restartRancher:
  en: Rancher opens by itself within seconds of those being right, and nodes retry by themselves. If it stays shut, read the last deferred-capi line in its log.
  zh: 上述条件满足后 Rancher 会在数秒内自行开放，节点也会自行重试。如果仍未开放，请查看其日志中最后一条 deferred-capi 记录。
  where: Local
enableTurtles:
  en: The feature turtles is off, so nothing installs CAPI. Switch it on; Rancher restarts.
  zh: turtles 功能已关闭，没有组件会安装 CAPI。请开启它；Rancher 会重启。
  where: Local
  command: kubectl patch features.management.cattle.io turtles --type merge -p '{"spec":{"value":true}}'
  when: turtlesOff
fixBeforeRestart:
  en: Repair the other findings before Rancher is restarted or upgraded.
  zh: 在重启或升级 Rancher 之前先修复其他问题。
  where: Local
dockerShell:
  en: 'This is a Docker install: run the kubectl commands below inside Rancher''s container.'
  zh: 这是 Docker 安装：请在 Rancher 容器内执行下面的 kubectl 命令。
  where: RancherHost
  command: docker exec -it RANCHER_CONTAINER sh
  when: docker
repoStatus:
  en: Read the repository's own error.
  zh: 查看仓库自身的报错。
  where: Local
  command: kubectl get clusterrepos.catalog.cattle.io rancher-charts -o jsonpath='{.status.conditions}'
bundledCatalog:
  en: 'Without internet access, use the charts inside Rancher''s image: set the chart value useBundledSystemChart=true, or CATTLE_SYSTEM_CATALOG=bundled on a Docker install.'
  zh: 无法访问互联网时，请使用 Rancher 镜像内置的 Chart：设置 Chart 值 useBundledSystemChart=true；Docker 安装则设置 CATTLE_SYSTEM_CATALOG=bundled。
  where: RancherHost
refreshRepo:
  en: Refresh rancher-charts, which makes Rancher install what is missing now.
  zh: 刷新 rancher-charts，促使 Rancher 立即安装缺少的组件。
  where: Local
  command: kubectl patch clusterrepos.catalog.cattle.io rancher-charts --type merge -p "{\"spec\":{\"forceUpdate\":\"$(date -u +%Y-%m-%dT%H:%M:%SZ)\"}}"
listReleases:
  en: Confirm which revisions are pending, and that no helm-operation pod is still running.
  zh: 确认哪些修订版本处于 pending，并且没有 helm-operation Pod 仍在运行。
  where: Local
  command: kubectl get secrets -A -l 'owner=helm,status in (pending-install,pending-upgrade,pending-rollback)'; kubectl -n cattle-system get pods --field-selector status.phase=Running
clearRelease:
  en: Remove the pending revision of {{release}}. Its workloads and earlier revisions stay.
  zh: 删除 {{release}} 的 pending 修订版本。其工作负载和更早的修订版本不受影响。
  where: Local
  command: kubectl -n {{namespace}} delete secret -l owner=helm,name={{release}},'status in (pending-install,pending-upgrade,pending-rollback)'
  each: true
  destructive: true
watchReleases:
  en: Watch until each release is deployed. Rancher needs no restart.
  zh: 观察直到每个 release 都变为 deployed。无需重启 Rancher。
  where: Local
  command: kubectl get apps.catalog.cattle.io -A --watch
operationLog:
  en: Read why the last attempt at {{release}} did not succeed.
  zh: 查看 {{release}} 最近一次尝试未成功的原因。
  where: Local
  command: kubectl -n cattle-system logs {{pod}} -c helm
  each: true
listOperations:
  en: List Rancher's Helm operations and their pods.
  zh: 列出 Rancher 的 Helm 操作及其 Pod。
  where: Local
  command: kubectl get operations.catalog.cattle.io -A; kubectl -n cattle-system get pods
mirrorShellImage:
  en: Every operation runs in {{shellImage}}. Make sure that the local cluster can pull it.
  zh: 每个操作都在 {{shellImage}} 中运行，请确保本地集群能拉取该镜像。
  where: Local
turtlesOverride:
  en: If the wanted version is not in the repository, remove any override of CATTLE_RANCHER_TURTLES_VERSION, or update the repository's mirror.
  zh: 如果仓库中没有所需版本，请去掉对 CATTLE_RANCHER_TURTLES_VERSION 的覆盖，或更新仓库镜像。
  where: Local
describeWorkload:
  en: See why {{workload}} has no ready pod. In an air gap, check that its image is mirrored.
  zh: 查看 {{workload}} 为何没有就绪的 Pod。离线环境请确认其镜像已同步。
  where: Local
  command: kubectl -n {{namespace}} get pods,events
workloadLog:
  en: Read its log.
  zh: 查看其日志。
  where: Local
  command: kubectl -n {{namespace}} logs deployment/{{workload}} --all-containers --tail=100
describeProvider:
  en: Read the provider's conditions.
  zh: 查看 provider 的状态条件。
  where: Local
  command: kubectl describe capiproviders.turtles-capi.cattle.io -A
turtlesLog:
  en: Read Turtles' log.
  zh: 查看 Turtles 的日志。
  where: Local
  command: kubectl -n cattle-turtles-system logs deployment/rancher-turtles-controller-manager --tail=200
staleCAPIWebhooks:
  en: Check that CAPI's webhook configurations point at a Service that exists; an upgrade can leave old ones behind.
  zh: 确认 CAPI 的 webhook 配置指向存在的 Service；升级可能留下旧配置。
  where: Local
  command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns='NAME:.metadata.name,NAMESPACE:.webhooks[0].clientConfig.service.namespace'
webhookPort:
  en: If its pod is ready, allow the control plane to reach port 9443 on the nodes, and check that the certificate in cattle-webhook-tls has not expired.
  zh: 如果其 Pod 已就绪，请放通控制平面到节点 9443 端口的访问，并确认 cattle-webhook-tls 中的证书未过期。
  where: Local
aggregationStatus:
  en: Read kube-apiserver's error, and check the proxy's pod.
  zh: 查看 kube-apiserver 的报错，并检查代理 Pod。
  where: Local
  command: kubectl describe apiservice v1.ext.cattle.io; kubectl -n cattle-system get deployment api-extension
aggregationPort:
  en: Allow the control plane to reach port 6666 of pods in cattle-system.
  zh: 放通控制平面到 cattle-system 中 Pod 的 6666 端口。
  where: Local
dockerRestarts:
  en: See how often Rancher's container has restarted, and whether it ran out of memory.
  zh: 查看 Rancher 容器的重启次数，以及是否因内存不足被终止。
  where: RancherHost
  command: 'docker inspect --format ''{{.RestartCount}} restarts, OOM killed: {{.State.OOMKilled}}'' RANCHER_CONTAINER'
  unless: helm
k3sLog:
  en: Read why K3s exited.
  zh: 查看 K3s 退出的原因。
  where: RancherHost
  command: docker exec RANCHER_CONTAINER tail -n 200 /var/lib/rancher/k3s.log
  unless: helm
hostResources:
  en: 'Give the host enough memory and a fast disk: a slow etcd makes the control plane lose its leases and exit.'
  zh: 为主机提供足够的内存和高速磁盘：etcd 过慢会使控制平面丢失租约并退出。
  where: RancherHost
loadModules:
  en: Load the modules, list them in /etc/modules-load.d so that it lasts, and restart the container.
  zh: 加载这些模块，写入 /etc/modules-load.d 使其持久生效，然后重启容器。
  where: RancherHost
  command: sudo modprobe -a iptable_filter iptable_nat iptable_mangle
listAbandoned:
  en: List the clusters that are not healthy.
  zh: 列出不健康的集群。
  where: Local
  command: rancher-diagnostics diagnose
deleteAbandoned:
  en: Reconnect the disconnected clusters that you need, and remove the others from Rancher. Their projects and role bindings are deleted; an imported cluster's workloads are not.
  zh: 重新连接仍需要的集群，其余的从 Rancher 中删除。其项目和角色绑定会被删除；导入集群中的工作负载不受影响。
  where: Local
  command: kubectl delete clusters.management.cattle.io CLUSTER_ID
  destructive: true
resyncExpected:
  en: Nothing needs repair. To shorten it, upgrade to 2.14 or later and keep few disconnected clusters.
  zh: 无需修复。若要缩短耗时，请升级到 2.14 或更高版本，并尽量减少已断开的集群。
  where: Local
describeOrphan:
  en: Read the conditions of {{name}}.
  zh: 查看 {{name}} 的状态条件。
  where: Local
  command: kubectl -n {{namespace}} describe {{resource}} {{name}}
  each: true
allowReimport:
  en: If {{name}} should be in Rancher again, remove the annotation.
  zh: 如果希望 {{name}} 重新导入 Rancher，请删除该注解。
  where: Local
  command: kubectl -n {{namespace}} annotate clusters.cluster.x-k8s.io {{name}} imported-
  each: true
agentPods:
  en: List every generation of agent pod. The newest one's status decides between the candidates.
  zh: 列出各代 agent Pod。最新一个的状态可以判定是哪种原因。
  where: Downstream
  command: kubectl -n cattle-system get pods -l app=cattle-cluster-agent --sort-by=.metadata.creationTimestamp -o wide
  unless: provisioned
agentPodsOnNode:
  en: On a control plane node, list the agent's pods. Their status decides between the candidates; use the same kubectl for the steps below.
  zh: 在控制平面节点上列出 agent Pod。其状态可以判定是哪种原因；下面的步骤也使用同一个 kubectl。
  where: Node
  command: sudo {{kubectl|kubectl}} --kubeconfig {{kubeconfig|KUBECONFIG}} -n cattle-system get pods -l app=cattle-cluster-agent -o wide
  when: provisioned
agentLog:
  en: Have the agents' logs analysed.
  zh: 分析 agent 的日志。
  where: Downstream
  command: kubectl -n cattle-system logs -l app=cattle-cluster-agent --prefix --tail=-1 | rancher-diagnostics diagnose --from -
agentCrashLog:
  en: Have the log of the crashed container analysed.
  zh: 分析已崩溃容器的日志。
  where: Downstream
  command: kubectl -n cattle-system logs {{pod|AGENT_POD}} --previous | rancher-diagnostics diagnose --from -
describeAgent:
  en: Read the events of the agent's pods and ReplicaSets.
  zh: 查看 agent Pod 和 ReplicaSet 的事件。
  where: Downstream
  command: kubectl -n cattle-system describe pods,replicasets -l app=cattle-cluster-agent
diagnoseDownstream:
  en: Or let this tool read the downstream cluster and name the cause.
  zh: 或者让本工具读取下游集群并指出原因。
  where: Local
  unless: downstreamRead
  command: rancher-diagnostics diagnose {{cluster|CLUSTER_ID}} --downstream-kubeconfig DOWNSTREAM_KUBECONFIG
agentDeployed:
  en: 'See whether Rancher has redeployed the agent: AgentDeployed must be True.'
  zh: 查看 Rancher 是否已重新部署 agent：AgentDeployed 必须为 True。
  where: Local
  command: rancher-diagnostics diagnose {{cluster|CLUSTER_ID}}
  unless: redeployed
checkImage:
  en: The replacement pod uses {{image}}, from {{registry}}. Check that the nodes ({{architectures|?}}) can pull it for their architecture.
  zh: 替换 Pod 使用来自 {{registry}} 的 {{image}}。请确认节点（{{architectures|?}}）能拉取到对应架构的版本。
  where: Downstream
setFeatures:
  en: As a workaround, if the running agent has no CATTLE_FEATURES, give it the value that Rancher would. Set a working image first if the Deployment's cannot be pulled.
  zh: 临时办法：如果正在运行的 agent 没有 CATTLE_FEATURES，请为它设置 Rancher 本应下发的值。若 Deployment 的镜像无法拉取，请先换成可用的镜像。
  where: Downstream
  command: kubectl -n cattle-system set env deployment/cattle-cluster-agent CATTLE_FEATURES={{features}}
redeployError:
  en: Read Rancher's whole error. It may quote credentials, so do not share it unread.
  zh: 查看 Rancher 的完整报错。其中可能含有凭据，分享前请先检查。
  where: Local
  command: kubectl get clusters.management.cattle.io {{cluster|CLUSTER_ID}} -o jsonpath='{.status.conditions[?(@.type=="AgentDeployed")].message}'
forceRedeploy:
  en: Then make Rancher deploy the agent again at once. This needs the main tunnel.
  zh: 然后让 Rancher 立即重新部署 agent。此操作需要主隧道可用。
  where: Local
  command: kubectl annotate clusters.management.cattle.io {{cluster|CLUSTER_ID}} io.cattle.agent.force.deploy=true --overwrite
  unless: node
rancherLog:
  en: Have Rancher's own log analysed. On a Docker install, pipe "docker logs" instead.
  zh: 分析 Rancher 自身的日志。Docker 安装请改用 "docker logs" 的输出。
  where: Local
  command: kubectl -n cattle-system logs -l app=rancher --prefix --tail=20000 | rancher-diagnostics diagnose --live --from -
downstreamReady:
  en: Ask the cluster's API server which of its own checks fails.
  zh: 查询集群的 API server 哪项自检未通过。
  where: Downstream
  command: kubectl get --raw '/readyz?verbose'
mirrorAgentImage:
  en: Mirror that exact image and tag into a registry that the nodes can reach, with a pull secret if it needs one, and check system-default-registry for a missing or doubled prefix.
  zh: 把完全相同的镜像和标签同步到节点可访问的仓库，必要时配置拉取凭据，并检查 system-default-registry 的前缀是否缺失或重复。
  where: Downstream
overrideImage:
  en: Or give this cluster an image of its own. Change it again whenever Rancher is upgraded.
  zh: 或者为该集群单独指定镜像。每次升级 Rancher 时需要相应修改。
  where: Local
  command: kubectl patch clusters.management.cattle.io {{cluster|CLUSTER_ID}} --type merge -p '{"spec":{"agentImageOverride":"MIRRORED_IMAGE"}}'
exemptPodSecurity:
  en: Exempt Rancher's namespace from Pod Security.
  zh: 让 Rancher 的命名空间不受 Pod Security 限制。
  where: Downstream
  command: kubectl label namespace cattle-system pod-security.kubernetes.io/enforce=privileged --overwrite
  when: podSecurity
tolerateTaints:
  en: Free a node for the agent, or add tolerations in the cluster's Cluster Agent settings and apply the registration command again.
  zh: 为 agent 腾出一个节点，或在集群的“集群 Agent”设置中添加容忍度，然后再次应用注册命令。
  where: RancherUI
  unless: podSecurity
nodeArchitectures:
  en: List the nodes' architectures. Only amd64 and arm64 are supported.
  zh: 列出节点的架构。仅支持 amd64 和 arm64。
  where: Downstream
  command: kubectl get nodes -L kubernetes.io/arch
mirrorAllArchitectures:
  en: Mirror the image with all its architectures, then remove the wrong copy from the nodes.
  zh: 同步镜像的全部架构，然后从节点上删除错误的副本。
  where: RancherHost
  command: skopeo copy --all docker://UPSTREAM_IMAGE docker://{{image|MIRRORED_IMAGE}}
checkServiceAccount:
  en: Check that Rancher's ServiceAccount and its binding exist.
  zh: 确认 Rancher 的 ServiceAccount 及其绑定存在。
  where: Downstream
  command: kubectl -n cattle-system get serviceaccount cattle; kubectl get clusterrolebinding cattle-admin-binding
restartAgent:
  en: Restart the agent, so that it sends Rancher a current credential.
  zh: 重启 agent，使其向 Rancher 发送最新的凭据。
  where: Downstream
  command: kubectl -n cattle-system rollout restart deployment/cattle-cluster-agent
podNetwork:
  en: Check the CNI and kube-proxy pods, and that the overlay's ports are open between the nodes.
  zh: 检查 CNI 和 kube-proxy Pod，并确认节点之间的 overlay 端口已放通。
  where: Downstream
  command: kubectl -n kube-system get pods -o wide; kubectl -n default get endpointslices
downstreamWebhook:
  en: Confirm that the webhook is configured but not running. If it has a ready pod, open port 9443 to it instead.
  zh: 确认 webhook 已配置但并未运行。如果它有就绪的 Pod，则应放通到它的 9443 端口。
  where: Downstream
  command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations rancher.cattle.io; kubectl -n cattle-system get pods -l app=rancher-webhook
deleteWebhook:
  en: Delete the leftover configurations in the downstream cluster, never in Rancher's own. Rancher installs the webhook again once connected.
  zh: 删除下游集群中残留的配置，切勿在 Rancher 所在集群执行。连接成功后 Rancher 会重新安装 webhook。
  where: Downstream
  command: kubectl delete validatingwebhookconfigurations,mutatingwebhookconfigurations rancher.cattle.io --ignore-not-found
  destructive: true
listLeftovers:
  en: Look for what the earlier import left.
  zh: 查看之前的导入留下了什么。
  where: Downstream
  command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations,apiservices | grep cattle; kubectl -n cattle-system get services
terminatingNamespace:
  en: See what holds the namespace. Remove that, let the namespace go, and apply the registration command again.
  zh: 查看是什么阻止了命名空间的删除。将其清除，等命名空间消失后再次应用注册命令。
  where: Downstream
  command: kubectl get namespace cattle-system -o jsonpath='{.metadata.finalizers}{.status.conditions}'
  when: terminating
deleteRancherService:
  en: If no Rancher is meant to run in this cluster, delete the Service. The agent restarts by itself.
  zh: 如果该集群不应运行 Rancher，请删除此 Service。agent 会自行重启。
  where: Downstream
  command: kubectl -n cattle-system delete service rancher
  when: rancherService
  destructive: true
fleetAgentLog:
  en: Read the whole error, then use Force Update on the cluster under Continuous Delivery.
  zh: 查看完整报错，然后在“持续交付”中对该集群执行“强制更新”。
  where: Downstream
  command: kubectl -n cattle-fleet-system logs -l app=fleet-agent --all-containers --tail=100
remainingMachines:
  en: See which machines remain; they must go first.
  zh: 查看还剩哪些机器；它们必须先被删除。
  where: Local
  command: kubectl -n {{capiNamespace}} get machines.cluster.x-k8s.io -l cluster.x-k8s.io/cluster-name={{capiName}}
removeFinalizer:
  en: Only as a last resort, remove the finalizers. Whatever they would have cleaned up stays behind.
  zh: 仅在万不得已时移除 finalizer。本应由它们清理的资源会被遗留。
  where: Local
  command: kubectl -n {{namespace|default}} patch {{resource}} {{name}} --type merge -p '{"metadata":{"finalizers":null}}'
  destructive: true
pickVersion:
  en: Edit the cluster and pick a version from the list. For a newer one, refresh the Kubernetes metadata under Drivers, or point rke-metadata-config at a current mirror.
  zh: 编辑集群并从列表中选择版本。如需更新的版本，请在“驱动”页面刷新 Kubernetes 元数据，或把 rke-metadata-config 指向最新的镜像源。
  where: RancherUI
checkPause:
  en: Check that no etcd restore or rotation is still under way.
  zh: 确认没有 etcd 恢复或轮换仍在进行。
  where: Local
  command: kubectl -n {{capiNamespace|fleet-default}} get rkecontrolplanes.rke.cattle.io {{capiName|CLUSTER_NAME}} -o jsonpath='{.status.conditions}'
unpause:
  en: Resume the cluster.
  zh: 恢复集群。
  where: Local
  command: kubectl -n {{capiNamespace|fleet-default}} patch clusters.cluster.x-k8s.io {{capiName|CLUSTER_NAME}} --type merge -p '{"spec":{"paused":false}}'
  unless: annotated
removePauseAnnotation:
  en: Resume the cluster.
  zh: 恢复集群。
  where: Local
  command: kubectl -n {{capiNamespace}} annotate {{annotated}} {{capiName}} cluster.x-k8s.io/paused-
  when: annotated
addPool:
  en: Edit the cluster so that each role has a pool with at least one machine.
  zh: 编辑集群，使每种角色都有至少包含一台机器的机器池。
  where: RancherUI
  when: pools
registerRoles:
  en: Run the command from the cluster's Registration tab on a node, with {{flags|--etcd --controlplane --worker}}.
  zh: 在节点上执行集群“注册”标签页中的命令，并带上 {{flags|--etcd --controlplane --worker}}。
  where: Node
  unless: pools
installOutput:
  en: If you already have, it failed before it reached Rancher. Save its output and have it analysed.
  zh: 如果已经执行过，说明它在连上 Rancher 之前就失败了。请保存其输出并进行分析。
  where: Node
  command: rancher-diagnostics diagnose --from INSTALL_OUTPUT
  unless: pools
systemAgentLog:
  en: Have the system agent's journal analysed; it decides between the candidates.
  zh: 分析 system agent 的日志；它可以判定是哪种原因。
  where: Node
  command: sudo journalctl -u rancher-system-agent --no-pager | rancher-diagnostics diagnose --from -
cloudInit:
  en: If the service does not exist, the install script failed while the machine booted.
  zh: 如果该服务不存在，说明安装脚本在机器启动时失败了。
  where: Node
  command: sudo cat /var/log/cloud-init-output.log | rancher-diagnostics diagnose --from -
  when: pools
mirrorInstaller:
  en: If it fails while staging, mirror the system-agent-installer image for this Kubernetes version, and set the cluster's registry.
  zh: 如果在 staging 阶段失败，请同步该 Kubernetes 版本的 system-agent-installer 镜像，并设置集群的镜像仓库。
  where: Node
serviceLog:
  en: Read the Kubernetes service's journal on that node.
  zh: 查看该节点上 Kubernetes 服务的日志。
  where: Node
  command: sudo journalctl -u 'rke2-*' -u 'k3s*' --no-pager -n 200
probeEtcd:
  en: etcd needs its image, ports 2379 and 2380 between the etcd nodes, and with a CIS profile an etcd user. The other probes cannot pass before it does.
  zh: etcd 需要其镜像、etcd 节点之间的 2379 和 2380 端口，启用 CIS 配置时还需要 etcd 用户。它通过之前其他探针都不会通过。
  where: Node
  when: etcd
probeCertificates:
  en: When only these two fail on a node about a year old, their probe certificates have expired. Check the dates; if so, remove each .crt with its .key and restart the service.
  zh: 如果运行约一年的节点上只有这两个探针失败，说明它们的探针证书已过期。请检查日期；若已过期，删除各 .crt 及对应的 .key 并重启服务。
  where: Node
  command: sudo sh -c 'for f in /var/lib/rancher/*/server/tls/kube-*/*.crt; do openssl x509 -noout -enddate -in "$f"; done'
  when: certificates
probeCNI:
  en: Check Calico's pods, and whether the node still has the cloud provider's uninitialized taint.
  zh: 检查 Calico Pod，以及节点是否仍带有云提供商的 uninitialized 污点。
  where: Downstream
  command: kubectl -n calico-system get pods -o wide; kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'
  when: calico
downstreamNodes:
  en: Check that the node exists, is Ready and has a provider ID.
  zh: 确认节点存在、处于 Ready 且有 provider ID。
  where: Downstream
  command: kubectl get nodes -o custom-columns='NAME:.metadata.name,READY:.status.conditions[?(@.type=="Ready")].status,PROVIDER:.spec.providerID,TAINTS:.spec.taints[*].key'
findDuplicates:
  en: List the machines with their node names.
  zh: 列出机器及其节点名。
  where: Local
  command: kubectl -n {{capiNamespace|fleet-default}} get machines.cluster.x-k8s.io -L rke.cattle.io/node-name
renameNode:
  en: Give each host a name of its own, and remove /etc/rancher/agent/cattle-id from templates that hosts are cloned from.
  zh: 为每台主机设置唯一的名称，并从用于克隆主机的模板中删除 /etc/rancher/agent/cattle-id。
  where: Node
deleteMachine:
  en: Delete the Machine that should not be there. If it is the last etcd machine, take a snapshot first.
  zh: 删除不应存在的 Machine。如果它是最后一台 etcd 机器，请先做快照。
  where: Local
  command: kubectl -n {{capiNamespace|fleet-default}} delete machines.cluster.x-k8s.io {{machine|MACHINE}}
  destructive: true
provisionLog:
  en: Find the provisioning job's pod, and read its log.
  zh: 找到供应 Job 的 Pod 并查看其日志。
  where: Local
  command: kubectl -n {{capiNamespace|fleet-default}} logs -l rke.cattle.io/capi-machine-name={{machine|MACHINE}} --prefix --tail=50
checkCloudCredential:
  en: Check the cloud credential, the account's quotas, and the image and network in the cluster's configuration.
  zh: 检查云凭证、账号配额，以及集群配置中的镜像和网络。
  where: RancherUI
describeMachine:
  en: See what the deletion waits for.
  zh: 查看删除在等待什么。
  where: Local
  command: kubectl -n {{namespace}} get {{resource}} {{name}} -o jsonpath='{.metadata.finalizers}{.status.conditions}'
skipDrain:
  en: If the node can never be drained, skip that. Its pods are not evicted first.
  zh: 如果节点始终无法排空，可跳过该步骤。其上的 Pod 不会被先行驱逐。
  where: Local
  command: kubectl -n {{namespace}} annotate {{resource}} {{name}} machine.cluster.x-k8s.io/exclude-node-draining=true
  when: draining
  destructive: true
restoreEtcd:
  en: Register one new etcd node and restore from the cluster's Snapshots tab. Changes made since that snapshot are lost.
  zh: 注册一个新的 etcd 节点，并在集群的“快照”标签页执行恢复。快照之后的变更将丢失。
  where: RancherUI
  destructive: true
plannerStatus:
  en: List the cluster's control plane and machines with their states.
  zh: 列出集群的控制平面和机器及其状态。
  where: Local
  command: kubectl -n {{capiNamespace|fleet-default}} get rkecontrolplanes.rke.cattle.io,machines.cluster.x-k8s.io
cloudController:
  en: 'Install or repair the cloud controller manager: check its credentials, its tolerations, and that node names match the cloud''s.'
  zh: 安装或修复 cloud controller manager：检查其凭据、容忍度，以及节点名是否与云端一致。
  where: Downstream
  command: kubectl -n kube-system get pods -o wide | grep -i -E 'cloud|cpi|ccm'
operatorLog:
  en: Read the operator's log.
  zh: 查看 operator 的日志。
  where: Local
  command: kubectl -n cattle-system logs deployment/{{operator}}-config-operator --tail=100
diagnoseLive:
  en: Diagnose Rancher's objects, which show the step that is stuck.
  zh: 诊断 Rancher 的对象，它们能显示卡在哪一步。
  where: Local
  command: rancher-diagnostics diagnose
