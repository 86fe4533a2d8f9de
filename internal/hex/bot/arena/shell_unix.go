//go:build unix

package arena

import (
	"os/exec"
	"syscall"
)

// shellCommand runs a command line in a process group of its own, which killTree can end as a whole.
func shellCommand(line string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killTree(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails only if the group is gone
}
