code: JoinServerUnreachable
severity: Error
title:
  en: The node cannot reach the server that it joins
  zh: 节点无法访问要加入的 server
explanation:
  en: 'A node joins through an existing server''s supervisor: port 9345 for RKE2, 6443 for K3s. 127.0.0.1:6444 in the errors is only the node''s own balancer in front of that server. Rancher itself is not involved.'
  zh: 节点通过已有 server 的 supervisor 加入集群：RKE2 为 9345 端口，K3s 为 6443 端口。报错中的 127.0.0.1:6444 只是节点本地指向该 server 的负载均衡器。这与 Rancher 本身无关。
subject: node
onNode: ClusterJoined
blocks: joinStages
explains: [NodeServiceFailing, PlanFailing, NodeProbesFailing, NodeRefMissing]
endedBy: [ContainerdStarted, KubeletStarted, SupervisorConnected, TunnelRetired, ServiceReady, silence]
references:
- https://docs.rke2.io/install/requirements#inbound-network-rules
- https://github.com/rancher/rke2/issues/5651
cases:
- id: wrongPort
  match:
  # The API server answers on 6443, and only the supervisor serves /cacerts to strangers.
  - {contains: '/cacerts: 401 Unauthorized'}
  - {contains: ['/cacerts: 404 Not Found', '/cacerts: 403 Forbidden'], with: CA certs}
  - {contains: ['only https:// URLs are supported', 'Invalid server url, failed to parse'], confidence: Certain}
  - {contains: ['/server-bootstrap: 404', '/v1-k3s/config: 404', '/v1-rke2/config: 404']}
  - {contains: [failed to get CA certs, Failed to validate connection to cluster], with: [unsupported protocol scheme, HTTP response to HTTPS client, first path segment]}
  summary:
    en: The node's server address is not that of an RKE2 or K3s supervisor.
    zh: 节点配置的 server 地址不是 RKE2 或 K3s 的 supervisor。
  remedy:
  - id: correctJoinServer
    text:
      en: Set the node's server to https://, a running server's address, and port 9345 for RKE2 or 6443 for K3s. It is not Rancher's address. This shows what it is now.
      zh: 把节点的 server 改为 https:// 加某台运行中 server 的地址，端口 RKE2 用 9345、K3s 用 6443；不要填 Rancher 的地址。以下命令显示当前的值。
    where: Node
    command: sudo grep -rshE '^\s*"?server"?:|^K3S_URL' /etc/rancher/rke2 /etc/rancher/k3s /etc/systemd/system --include='*.yaml' --include='k3s*.env' --exclude=rke2.yaml --exclude=k3s.yaml
  - restartService
  fires:
  - |
    level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized"
  - |
    level=fatal msg="starting kubernetes: preparing server: https://10.0.0.1:9345/v1-k3s/server-bootstrap: 404 Not Found"
  - |
    [ERROR]  Only https:// URLs are supported for K3S_URL (have 10.0.0.1:6443)

- id: nameNotInCertificate
  match:
  - {target: supervisor, reason: wrongName, endedBy: &joined [ContainerdStarted, KubeletStarted, SupervisorConnected, TunnelRetired, ServiceReady, silence]}
  - {contains: 'Unable to connect to the server', with: 10.43.0.1, reason: wrongName}
  - {contains: Failed to connect to proxy, with: ['10.43.0.1, ', kubernetes.default], reason: wrongName, endedBy: *joined}
  summary:
    en: The RKE2 or K3s server's certificate does not cover the address that is used to reach it.
    zh: RKE2 或 K3s server 的证书不包含访问它时使用的地址。
  remedy:
  - id: addTLSName
    text:
      en: Add that name or address to tls-san in every server's configuration, and restart the servers.
      zh: 把该名称或地址加入每个 server 配置的 tls-san，并重启 server。
    where: Node
  fires:
  - |
    level=fatal msg="starting kubernetes: preparing server: CA cert validation failed: Get \"https://lb.example.com:9345/cacerts\": x509: certificate is valid for localhost, not lb.example.com"
  - |
    Unable to connect to the server: x509: certificate is valid for 10.43.0.1, 127.0.0.1, 192.168.1.4, not 34.1.2.3
  - |
    level=error msg="Failed to connect to proxy" error="x509: certificate is valid for 10.43.0.1, 127.0.0.1, not 34.1.2.3"

- id: tunnelRefused
  match:
  - {target: supervisor, reason: badHandshake, without: &notThis ['127.0.0.1:9345', '127.0.0.1:6443', '[::1]:9345', '[::1]:6443', 'localhost:9345', localhost port 9345, 'x509: ', 401 Unauthorized, token CA hash, not authorized, server-bootstrap, 'cacerts: 503', 'CA certs: starting', error in remotedialer server, 'Proxy error: read failed'], confidence: Possible, repeatedly: Likely, endedBy: *joined}
  summary:
    en: The server answers, and does not accept the node's tunnel.
    zh: server 有响应，但不接受节点的隧道连接。
  remedy:
  - id: passSupervisorTunnel
    text:
      en: A load balancer in front of the servers must pass TCP through, without ending TLS. If there is none, that server's journal says why it refuses the node.
      zh: server 前面的负载均衡器必须直通 TCP，不能终止 TLS。如果没有负载均衡器，该 server 的日志会说明它为何拒绝此节点。
    where: Node
  fires:
  - |
    level=error msg="Failed to connect to proxy" error="websocket: bad handshake" url="wss://10.0.0.1:9345/v1-rke2/connect"
  - |
    Mar 02 09:00:05 cp-1 k3s[610]: time="2026-03-02T09:00:05Z" level=error msg="Failed to connect to proxy" error="websocket: bad handshake"

- id: throughProxy
  match:
  # Go gives only the status text of a proxy that refuses to connect.
  - {contains: failed to get CA certs, with: ['cacerts": Forbidden', 'cacerts": Service Unavailable', 'cacerts": Bad Gateway', 'cacerts": Gateway Time', proxyconnect]}
  summary:
    en: The node sends its requests for the server to an HTTP proxy, which does not pass them on.
    zh: 节点把发往 server 的请求交给了 HTTP 代理，而代理没有转发。
  remedy:
  - exemptServersFromProxy
  fires:
  - |
    level=fatal msg="starting kubernetes: preparing server: failed to get CA certs: Get \"https://10.0.0.1:9345/cacerts\": Forbidden"
  - |
    Mar 02 09:00:05 cp-1 rke2[610]: time="2026-03-02T09:00:05Z" level=fatal msg="starting kubernetes: preparing server: failed to get CA certs: Get \"https://192.0.2.1:9345/cacerts\": Forbidden"

- id: tunnelDropped
  match:
  - {contains: Remotedialer proxy error, source: RKE2 or K3s, knownSource: true, reason: lost, without: *notThis, confidence: Possible, endedBy: *joined}
  summary:
    en: The node's tunnel to its RKE2 or K3s server was cut, as happens when that server restarts.
    zh: 节点到 RKE2 或 K3s server 的隧道被断开，该 server 重启时就会如此。
  remedy:
  - tryJoinServer
  - examineJoinServer
  fires:
  - |
    Mar 02 09:00:05 cp-1 k3s[610]: time="2026-03-02T09:00:05Z" level=error msg="Remotedialer proxy error" error="websocket: close 1006 (abnormal closure): unexpected EOF"

- id: rke1Ports
  match:
  - {contains: is not able to connect to the following ports, without: [':2379', ':2380']}
  summary:
    en: One host cannot reach another on a port that Kubernetes needs.
    zh: 某台主机无法访问另一台主机上 Kubernetes 所需的端口。
  remedy:
  - id: openListedPorts
    text:
      en: Open the ports that the message lists between those hosts, in firewalls and security groups.
      zh: 在防火墙和安全组中放通这些主机之间消息所列的端口。
    where: Node
  fires:
  - |
    [network] Host [192.0.2.1] is not able to connect to the following ports: [192.0.2.2:10250]. Please check network policies and firewall rules

- id: serverStarting
  match:
  - {contains: ['cacerts: 503 Service Unavailable', 'CA certs: starting'], with: CA certs, confidence: Possible, repeatedly: Likely}
  summary:
    en: The server that the node joins has not finished starting, or its load balancer has no healthy server.
    zh: 节点要加入的 server 尚未完成启动，或其负载均衡器后没有健康的 server。
  remedy:
  - examineJoinServer
  - tryJoinServer
  fires:
  - |
    level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 503 Service Unavailable"
  - |
    Mar 02 09:00:00 w-1 k3s[610]: time="2026-03-02T09:00:00Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to get CA certs: starting"

- id: serverHangs
  summary:
    en: The server that the node joins takes the connection and then does not answer, so its port is open.
    zh: 节点要加入的 server 接受了连接却没有应答，说明端口是通的。
  remedy:
  - id: examineSilentJoinServer
    text:
      en: On that server, or on those behind that load balancer, read the journal. The last fatal or repeating line is the reason.
      zh: 请在那台 server（或该负载均衡器后的 server）上查看日志，最后一条 fatal 日志或不断重复的那一行就是原因。
    where: Node
    command: sudo journalctl -u rke2-server -u k3s --no-pager -n 100
  - id: lowerJoinMTU
    text:
      en: If that server is well and other nodes reach it, large packets are being lost. Lower this node's MTU to that of the VPN or tunnel on the way.
      zh: 如果那台 server 正常且其他节点能访问它，说明大包被丢弃。请把本节点的 MTU 调低到途经的 VPN 或隧道的值。
    where: Node

- id: natAddress
  match:
  # VirtualBox gives every machine this address on its first adapter.
  - {<<: &tunnelFails {contains: [Failed to connect to proxy, Remotedialer proxy error], address: ip, without: /v3/connect, confidence: Possible, repeatedly: Likely, endedBy: *joined}, with: ['10.0.2.15:6443', '10.0.2.15:9345'], reason: dial}
  summary:
    en: The server advertises 10.0.2.15, which under VirtualBox is a NAT address that no other machine can reach.
    zh: server 通告的地址是 10.0.2.15；在 VirtualBox 中这是 NAT 网卡的地址，其他机器无法访问。
  remedy:
  - id: advertiseSharedAddress
    text:
      en: 'On every node, set node-ip (--internal-address in the registration command) to its address on the network that the machines share, and have the CNI use that interface: flannel-iface on K3s. Then restart the service.'
      zh: 在每个节点上，把 node-ip（注册命令中为 --internal-address）设为各机器共用网络上的地址，并让 CNI 使用该网卡（K3s 为 flannel-iface），然后重启服务。
    where: Node
  - id: openJoinPorts
    text:
      en: Open TCP 9345 and 6443 to the servers, in firewalld, ufw, security groups and any load balancer. RKE2 asks for firewalld to be off.
      zh: 在 firewalld、ufw、安全组和负载均衡器中，放通到各 server 的 TCP 9345 和 6443。RKE2 要求关闭 firewalld。
    where: Node
  fires:
  - |
    Mar 02 09:00:00 w-1 k3s[610]: time="2026-03-02T09:00:00Z" level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 10.0.2.15:6443: connect: connection refused"
  - |
    level=error msg="Failed to connect to proxy" error="dial tcp 10.0.2.15:6443: connect: connection refused"
  - |
    level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 10.0.2.15:9345: connect: connection timed out"
  - |
    level=error msg="Remotedialer proxy error; reconnecting..." error="dial tcp 10.0.2.15:6443: i/o timeout" url="wss://10.0.2.15:6443/v1-k3s/connect"

- id: nameUnresolved
  match:
  - {contains: [failed to get CA certs, Failed to validate connection to cluster], reason: dns, without: *notThis}
  summaries:
  - text:
      en: The node cannot resolve {{dialledHost}}, the server that it is to join.
      zh: 节点无法解析它要加入的 server：{{dialledHost}}。
  - text:
      en: The node cannot resolve the name of the server that it is to join.
      zh: 节点无法解析它要加入的 server 的域名。
  remedy:
  - id: resolveJoinServer
    text:
      en: Add that name to the node's DNS or /etc/hosts, or use the server's IP address in the node's "server" setting.
      zh: 把该域名加入节点使用的 DNS 或 /etc/hosts，或在节点的“server”配置中改用 IP 地址。
    where: Node
  fires:
  - |
    Mar 02 09:00:00 cp-1 rke2[610]: time="2026-03-02T09:00:00Z" level=fatal msg="starting kubernetes: preparing server: failed to get CA certs: Get \"https://cp.example.com:9345/cacerts\": dial tcp: lookup cp.example.com on 192.0.2.53:53: no such host"

- id: portBlocked
  match:
  - {contains: [failed to get CA certs, Failed to validate connection to cluster], reason: [timeout, noRoute], address: ip, without: *notThis}
  - {<<: *tunnelFails, with: [':9345', ':6443'], reason: [timeout, noRoute]}
  summary:
    en: 'The node''s packets do not reach the server at {{dialled}}: a firewall stops them, or that address is not the server''s on this network.'
    zh: 节点的报文到不了 server（{{dialled}}）：被防火墙拦截，或该地址不是 server 在这个网络中的地址。
  remedy:
  - openJoinPorts
  - setNodeAddress
  fires:
  - |
    Mar 02 09:00:00 cp-1 rke2[610]: time="2026-03-02T09:00:00Z" level=fatal msg="starting kubernetes: preparing server: failed to get CA certs: Get \"https://192.0.2.10:9345/cacerts\": dial tcp 192.0.2.10:9345: connect: no route to host"

- id: general
  match:
  - contains: [failed to get CA certs, Failed to validate connection to cluster]
    without: *notThis
  # A server that restarts causes a few of these.
  - {target: supervisor, reason: [dial, dns, noAnswer], without: *notThis, confidence: Possible, repeatedly: Likely, endedBy: *joined}
  # Rancher's agents log the same words, about another port.
  - {contains: [Failed to connect to proxy, Remotedialer proxy error], with: ':6443', reason: [dial, dns], without: ['127.0.0.1:6443', '[::1]:6443', /v3/connect], confidence: Possible, repeatedly: Likely, endedBy: *joined}
  - {contains: all servers failed, with: [load-balancer, load balancer, tcpproxy], confidence: Possible, repeatedly: Likely}
  - contains: [Unable to register node, ensure lease exists, ensure node lease exists, Error updating node status]
    with: ':6443/'
    reason: [dial, dns, noAnswer]
    without: *notThis
    confidence: Possible
    repeatedly: Likely
  # A line that was cut from its log. Rancher is seldom on this port.
  - {contains: [':6443: connect: ', ':6443: i/o timeout', ':6443 was refused', ' port 6443'], source: [RKE2 or K3s, kubelet, terminal], reason: dial, without: ['127.0.0.1', '[::1]', localhost], confidence: Possible, guess: true, candidates: [DownstreamAPIUnreachable]}
  summaries:
  - when: supervisor
    text:
      en: The node gets no answer from {{supervisor}}, the server that it is to join.
      zh: 节点要加入的 server {{supervisor}} 没有应答。
  - text:
      en: The node gets no answer from the RKE2 or K3s server that it is to join.
      zh: 节点得不到它要加入的 RKE2 或 K3s server 的响应。
  remedy:
  - tryJoinServer
  - openJoinPorts
  - setNodeAddress
  - id: mendJoinPath
    text:
      en: If curl gets its answer and the node still fails, add the nodes' range to NO_PROXY, and check the MTU.
      zh: 如果 curl 正常而节点仍然失败，请把节点网段加入 NO_PROXY，并检查 MTU。
    where: Node
  fires:
  - |
    Mar 02 09:00:00 w-1 rke2[610]: time="2026-03-02T09:00:00Z" level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:40112->127.0.0.1:6444: read: connection reset by peer"
  - |
    Mar 02 09:00:00 cp-2 rke2[610]: time="2026-03-02T09:00:00Z" level=fatal msg="starting kubernetes: preparing server: failed to get CA certs: Get \"https://192.0.2.10:9345/cacerts\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)"
    Mar 02 09:00:00 cp-2 systemd[1]: rke2-server.service: Failed with result 'exit-code'.
  - |
    level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:4->127.0.0.1:6444: read: connection reset by peer"
  - |
    level=error msg="failed to get CA certs at https://127.0.0.1:40477/cacerts: Get https://127.0.0.1:40477/cacerts: EOF"
  - |
    level=warning msg="Failed to dial server 10.0.0.1:9345: all servers failed" tcpproxy: for incoming conn 127.0.0.1:3, error dialing "rke2-agent-load-balancer": all servers failed
  - |
    level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)"
  - |
    E0101 00:00:00.000000 1 controller.go:144] failed to ensure lease exists, will retry in 7s, error: Get "https://10.0.0.1:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/w1?timeout=10s": dial tcp 10.0.0.1:6443: connect: no route to host
  - |
    E0101 00:00:00.000000 1 kubelet_node_status.go:92] "Unable to register node with API server" err="Post \"https://10.0.0.1:6443/api/v1/nodes\": dial tcp 10.0.0.1:6443: i/o timeout" node="w1"
  - |
    E0302 09:00:05.100000 610 reflector.go:138] Failed to watch *v1.Service: Get "https://192.0.2.1:6443/api/v1/services": dial tcp 192.0.2.1:6443: connect: no route to host
  - |
    curl: (7) Failed to connect to 192.0.2.1 port 9345 after 0 ms: No route to host
  - |
    The connection to the server 192.0.2.1:6443 was refused - did you specify the right host or port?
  - |
    Mar 02 09:00:00 cp-1 k3s[610]: time="2026-03-02T09:00:00Z" level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 192.0.2.10:6443: connect: connection refused"
