package v1

// Code identifies a fault. Codes are permanent; docs/codes.md describes each.
type Code string

// Settings.
const (
	ServerURLUnset     Code = "ServerURLUnset"
	ServerURLLoopback  Code = "ServerURLLoopback"
	StrictTLSWithoutCA Code = "StrictTLSWithoutCA"
)

// Way in.
const (
	ServerNameUnresolved   Code = "ServerNameUnresolved"
	ServerUnreachable      Code = "ServerUnreachable"
	ServerCertUntrusted    Code = "ServerCertUntrusted"
	ServerCertNameMismatch Code = "ServerCertNameMismatch"
	ServerCertExpired      Code = "ServerCertExpired"
	CAChecksumMismatch     Code = "CAChecksumMismatch"
	WebsocketBlocked       Code = "WebsocketBlocked"
	NodeRegistrationClosed Code = "NodeRegistrationClosed"
	ClockSkew              Code = "ClockSkew"
)

// Platform.
const (
	ChartRepoUnavailable       Code = "ChartRepoUnavailable"
	SystemChartStuck           Code = "SystemChartStuck"
	SystemChartFailing         Code = "SystemChartFailing"
	SystemChartMissing         Code = "SystemChartMissing"
	SystemChartVersionMismatch Code = "SystemChartVersionMismatch"
	TurtlesUnavailable         Code = "TurtlesUnavailable"
	CAPIProviderNotReady       Code = "CAPIProviderNotReady"
	CAPICRDsMissing            Code = "CAPICRDsMissing"
	CAPIControllerDown         Code = "CAPIControllerDown"
	CAPIGateAtRisk             Code = "CAPIGateAtRisk"
	WebhookUnavailable         Code = "WebhookUnavailable"
	FleetUnavailable           Code = "FleetUnavailable"
	AggregationUnavailable     Code = "AggregationUnavailable"
	LocalClusterRestarting     Code = "LocalClusterRestarting"
	HostKernelModulesMissing   Code = "HostKernelModulesMissing"
	AbandonedImports           Code = "AbandonedImports"
	ImportResync               Code = "ImportResync"
	ManagementClusterMissing   Code = "ManagementClusterMissing"
)

// Tokens.
const (
	RegistrationCommandMissing Code = "RegistrationCommandMissing"
	TokenExpired               Code = "TokenExpired"
	TokenExpiring              Code = "TokenExpiring"
	TokenRejected              Code = "TokenRejected"
)

// Cluster agent.
const (
	AgentNeverConnected         Code = "AgentNeverConnected"
	ManifestNotApplied          Code = "ManifestNotApplied"
	TunnelNotEstablished        Code = "TunnelNotEstablished"
	NodesNotSynced              Code = "NodesNotSynced"
	AgentRedeployFailing        Code = "AgentRedeployFailing"
	SteveTunnelMissing          Code = "SteveTunnelMissing"
	AgentDisconnected           Code = "AgentDisconnected"
	HealthCheckFailing          Code = "HealthCheckFailing"
	AgentCrashing               Code = "AgentCrashing"
	AgentImagePullFailing       Code = "AgentImagePullFailing"
	AgentUnschedulable          Code = "AgentUnschedulable"
	AgentServerURLStale         Code = "AgentServerURLStale"
	WrongArchitecture           Code = "WrongArchitecture"
	DownstreamCredentialInvalid Code = "DownstreamCredentialInvalid"
	DownstreamAPIUnreachable    Code = "DownstreamAPIUnreachable"
	StaleDownstreamWebhook      Code = "StaleDownstreamWebhook"
	PreviousImportLeftovers     Code = "PreviousImportLeftovers"
	FleetAgentUnregistered      Code = "FleetAgentUnregistered"
	ClusterStuckDeleting        Code = "ClusterStuckDeleting"
)

// Nodes.
const (
	KubernetesVersionUnknown    Code = "KubernetesVersionUnknown"
	ClusterPaused               Code = "ClusterPaused"
	NodeRolesMissing            Code = "NodeRolesMissing"
	SystemAgentSilent           Code = "SystemAgentSilent"
	ConnectionInfoCorrupt       Code = "ConnectionInfoCorrupt"
	PlanFailing                 Code = "PlanFailing"
	NodeProbesFailing           Code = "NodeProbesFailing"
	NodeRefMissing              Code = "NodeRefMissing"
	DuplicateNodeName           Code = "DuplicateNodeName"
	MachineProvisionFailing     Code = "MachineProvisionFailing"
	MachineStuckDeleting        Code = "MachineStuckDeleting"
	MachineNodeGone             Code = "MachineNodeGone"
	EtcdRestoreRequired         Code = "EtcdRestoreRequired"
	ProvisioningStalled         Code = "ProvisioningStalled"
	CloudProviderNotInitialized Code = "CloudProviderNotInitialized"
)

// Hosted clusters and Turtles.
const (
	HostedProviderFailing Code = "HostedProviderFailing"
	AutoImportBlocked     Code = "AutoImportBlocked"
)
