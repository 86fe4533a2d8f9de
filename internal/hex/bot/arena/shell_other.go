//go:build !unix && !windows

package arena

import "os/exec"

func shellCommand(line string) *exec.Cmd { return exec.Command("sh", "-c", line) }

func killTree(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // fails only if the program is gone
}
