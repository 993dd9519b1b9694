// This file keeps the Go tools out of node_modules. There is no Go code here.
module github.com/rancher/rancher-diagnostics/ui

go 1.26.0
