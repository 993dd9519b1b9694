# Names for several stages, for a rule's "blocks". The stages themselves are in locales/.
agentStages: [AgentAuthenticated, TunnelEstablished, NodesSynced, AgentRedeployed, AgentConnected]
# What Rancher does not begin until CAPI is ready.
capiStages: [NodesSynced, ControlPlanePlanned, MachinesCreated, RolesRegistered]
# From a node's first plan until it is a Node. The cluster agent needs one such node.
joinStages: [PlanApplied, ProbesPassing, AgentConnected, NodesLinked]
