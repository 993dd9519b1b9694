// Package slim is the base of the types that we read from Rancher, CAPI and Kubernetes.
//
// Those types are the allow-list: a field that is not declared is never decoded. They trim
// themselves while decoding, so that even a list in flight holds no credential and little memory.
//
// +k8s:deepcopy-gen=package
package slim
