// Package builtin has slim types for Kubernetes' own kinds. They get no generated controllers,
// which would claim the real kinds' names in wrangler's process-wide scheme.
//
// +k8s:deepcopy-gen=package
package builtin
