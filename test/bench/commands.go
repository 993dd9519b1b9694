//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// measureCommands compares the CLI's own CPU time, since all three wait for the same lists.
func (b *bench) measureCommands(ctx context.Context) {
	certificate, _, err := fixture.SelfSigned("rancher.example.com", time.Now().AddDate(1, 0, 0))
	check(err)
	file := filepath.Join(b.Dir, "new.pem")
	check(os.WriteFile(file, certificate, 0o600))
	commands := [][]string{{"diagnose", "-o", "json"}, {"diagnose"}, {"what-if", "--cacerts", file, "--served-cert", file}}
	samples := make([][]time.Duration, len(commands))
	for range 5 {
		for i, args := range commands {
			command := exec.CommandContext(ctx, b.binary, append(args, "--probes=false", "--kubeconfig="+b.Kubeconfig)...)
			if err := command.Run(); command.ProcessState.ExitCode() != 1 { // 1 is a finding
				panic(fmt.Sprint(args, err))
			}
			samples[i] = append(samples[i], command.ProcessState.UserTime()+command.ProcessState.SystemTime())
		}
	}
	ratioRow("The fleet's summary, CPU time, beside `diagnose -o json`", percentile(samples[1], 50), percentile(samples[0], 50), 1)
	ratioRow("`what-if`, CPU time, beside `diagnose -o json`", percentile(samples[2], 50), percentile(samples[0], 50), 1)
}
