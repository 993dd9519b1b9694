package evidence

import "time"

// Host is what is known about one machine that is, or tries to become, a node. It holds no secret,
// and survives a round trip through JSON. Paths are the machine's own.
//
// A fact that could not be read is nil or empty, and Unread says why.
type Host struct {
	Name string `json:"name,omitempty"`
	// Time is the machine's clock when it was read. It is zero if that is not known.
	Time time.Time `json:"time,omitzero"`
	// UTCOffset is that of the times in its logs that name no zone.
	UTCOffset *time.Duration `json:"utcOffset,omitempty"`
	// Agent and Distribution are nil if there is no trace of them.
	Agent        *SystemAgent  `json:"agent,omitempty"`
	Distribution *Distribution `json:"distribution,omitempty"`
	// Units holds, by full name, those of the units that matter which are installed.
	Units       map[string]Unit `json:"units,omitempty"`
	Filesystems []Filesystem    `json:"filesystems,omitempty"`
	Kernel      Kernel          `json:"kernel,omitzero"`
	SELinux     *SELinux        `json:"selinux,omitempty"`
	Localhost   *Localhost      `json:"localhost,omitempty"`
	Listeners   []Listener      `json:"listeners,omitempty"`
	// Leftovers are paths that belong to another Kubernetes installation.
	Leftovers []string   `json:"leftovers,omitempty"`
	Probes    HostProbes `json:"probes,omitzero"`
	Unread    []Unread   `json:"unread,omitempty"`
}

// IsNode reports whether the machine has any trace of the system agent, RKE2 or K3s.
func (h *Host) IsNode() bool { return h.Agent != nil || h.Distribution != nil }

// Plan returns the system agent's latest plan, or nil.
func (h *Host) Plan() *Plan {
	if h.Agent == nil {
		return nil
	}
	return h.Agent.Plan
}

// Unread is something that could not be read: a file or a tool with its error, or else a Gap.
type Unread struct {
	What string `json:"what,omitempty"`
	Why  string `json:"why,omitempty"`
	Gap  Gap    `json:"gap,omitempty"`
}

// Gap names facts that are out of reach for a well-known reason.
type Gap string

// The gaps. Each has its words in locales.
const (
	GapSystemd     Gap = "systemd"
	GapProc        Gap = "proc"
	GapCgroups     Gap = "cgroups"
	GapModules     Gap = "modules"
	GapMounts      Gap = "mounts"
	GapDisks       Gap = "disks"
	GapHosts       Gap = "hosts"
	GapPortOwners  Gap = "portOwners"
	GapLogs        Gap = "logs"
	GapOlderLines  Gap = "olderLines"
	GapMirrors     Gap = "mirrors"
	GapRegistry    Gap = "registry"
	GapUncollected Gap = "uncollected"
)

// The units that matter besides RKE2's and K3s's own.
const (
	SystemAgentUnit = "rancher-system-agent.service"
	CloudSetupUnit  = "nm-cloud-setup.service"
	CloudSetupTimer = "nm-cloud-setup.timer"
	FirewallUnit    = "firewalld.service"
)

// The names of the distributions.
const (
	RKE2 = "rke2"
	K3s  = "k3s"
)

// SystemAgent is rancher-system-agent, which fetches plans from Rancher and applies them.
type SystemAgent struct {
	// Strict says that it trusts only the CA in its connection file.
	Strict bool `json:"strict,omitempty"`
	// Proxy is the forward proxy through which it reaches Rancher, without credentials.
	Proxy      string      `json:"proxy,omitempty"`
	Connection *Connection `json:"connection,omitempty"`
	// Plan is the latest that it received.
	Plan *Plan `json:"plan,omitempty"`
}

// Connection is the file that the install script downloads for the system agent.
type Connection struct {
	File    string    `json:"file"`
	Written time.Time `json:"written,omitzero"`
	Missing bool      `json:"missing,omitempty"`
	// Damage says why the agent cannot use the file.
	Damage string `json:"damage,omitempty"`
	Server string `json:"server,omitempty"`
	// CAChecksum is empty if the file holds no CA.
	CAChecksum string `json:"caChecksum,omitempty"`
	// Machine is the name of the machine that the plans are for, and Namespace is where they are kept.
	Machine   string `json:"machine,omitempty"`
	Namespace string `json:"namespace,omitempty"`
}

// Plan is what Rancher has asked the system agent to install.
type Plan struct {
	Received time.Time `json:"received,omitzero"`
	// Image is the installer's.
	Image  string `json:"image,omitempty"`
	Worker bool   `json:"worker,omitempty"`
}

// Distribution is RKE2 or K3s, as its configuration and data show it.
type Distribution struct {
	Name string `json:"name"`
	// Server says that it runs as a server, and not as an agent.
	Server  bool   `json:"server,omitempty"`
	Unit    string `json:"unit"`
	Binary  string `json:"binary,omitempty"`
	DataDir string `json:"dataDir"`
	// Damage names a configuration file that does not parse.
	Damage string `json:"damage,omitempty"`
	// Partial says that some of its configuration could not be read.
	Partial bool `json:"partial,omitempty"`
	// Joins is the supervisor's URL. The first server has none.
	Joins                 string `json:"joins,omitempty"`
	Profile               string `json:"profile,omitempty"`
	ProtectKernelDefaults bool   `json:"protectKernelDefaults,omitempty"`
	// Ports are those that it must listen on.
	Ports []Port `json:"ports,omitempty"`
	// RefusesCloudSetup says that its unit does not start while nm-cloud-setup is enabled.
	RefusesCloudSetup bool `json:"refusesCloudSetup,omitempty"`
	// MissingAccounts lists "user" and "group" if there is none named etcd.
	MissingAccounts []string `json:"missingAccounts,omitempty"`

	// Unpacked, Joined and CNI are the files that prove those steps: the kubelet, the
	// certificate that a supervisor issued to it, and a network configuration.
	Unpacked string `json:"unpacked,omitempty"`
	Joined   string `json:"joined,omitempty"`
	CNI      string `json:"cni,omitempty"`
	// CAChecksum is of the CA of the cluster that a server's data belongs to.
	CAChecksum   string            `json:"caChecksum,omitempty"`
	Certificates []CertificateFile `json:"certificates,omitempty"`
}

// Port is a TCP port that a node needs.
type Port struct {
	Number       int  `json:"number"`
	LoopbackOnly bool `json:"loopbackOnly,omitempty"`
}

// CertificateFile is the first certificate in a file.
type CertificateFile struct {
	Path     string    `json:"path"`
	NotAfter time.Time `json:"notAfter"`
}

// UnitState is systemd's ActiveState. It is empty if systemd could not be asked.
type UnitState string

// The states that rules tell apart.
const (
	UnitActive     UnitState = "active"
	UnitActivating UnitState = "activating"
	UnitInactive   UnitState = "inactive"
	UnitFailed     UnitState = "failed"
	// UnitRestarting stands for the wait between two attempts, which systemd counts as activating.
	UnitRestarting UnitState = "auto-restart"
	// UnitRunning is active or activating; a mounted host does not show which.
	UnitRunning UnitState = "running"
)

// Unit is a systemd unit.
type Unit struct {
	Enabled bool      `json:"enabled,omitempty"`
	State   UnitState `json:"state,omitempty"`
	// Started is when its present run began.
	Started time.Time `json:"started,omitzero"`
}

// HostProbes are anonymous requests to the addresses in the node's own configuration.
type HostProbes struct {
	Rancher    *Probe `json:"rancher,omitempty"`
	Supervisor *Probe `json:"supervisor,omitempty"`
	// Registries holds each endpoint from which the node's images may come.
	Registries []*Probe `json:"registries,omitempty"`
}
