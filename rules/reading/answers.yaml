# One telling line of each thing that a step's command prints, with single spaces between its words. Such output
# may well show no fault, and is then Unknown and not refused.

# kubectl and helm
- '(?:NAME|NAMESPACE|LAST SEEN|ID|KIND|CLUSTER)(?: [A-Z][A-Z()/-]*)+$'
- '[a-z]+(?:\.[a-z0-9-]+)+\.io/[a-z0-9.-]+(?: |$)'
- 'No resources found|Error from server \(NotFound\)'
- '\[[+-]\][\w/-]+ (?:ok|failed)'
- 'Name: [a-z0-9][a-z0-9.:-]*$'
- 'Type Status (?:Last\w+Time|Reason) '
- '(?:Client|Server) Version: v'
- 'Kubernetes control plane is running at '

# systemctl, timedatectl and cloud-init
- 'Loaded: (?:loaded|not-found|masked) |Active: (?:active|inactive) \('
- 'UNIT FILE STATE\b'
- 'System clock synchronized: '
- '(?:extended_status|boot_status_code): \S|status: (?:done|running|disabled|not run|not started)$'

# df, findmnt, ss, ip and uname
- '(?:Filesystem|文件系统) .*% (?:Mounted on|挂载点)'
- 'TARGET SOURCE FSTYPE '
- '(?:Netid )?State Recv-Q '
- 'lo (?:UNKNOWN|UP|DOWN)\b|default via \S+ dev |\d+: \S+: <[A-Z_,-]+> mtu '
- '(?:x86_64|aarch64|armv7l|s390x)$'

# openssl, sha256sum, etcdctl and docker inspect
- 'notAfter=[A-Z][a-z]{2} '
- '[0-9a-f]{64} [-/]'
- '[0-9a-f]{12,16}, (?:un)?started, '
- '\d+ restarts, OOM killed: '
