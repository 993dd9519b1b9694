package controlplane

import "syscall"

// The kernel ends the children even if we are killed. Their own group keeps Ctrl-C from reaching
// them before we have stopped using them.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}
