// Command rancher-diagnostics says why a Rancher cluster import or node registration is stuck.
package main

import (
	"os"

	"github.com/rancher/rancher-diagnostics/cli"
)

func main() { os.Exit(cli.Main(os.Args)) }
