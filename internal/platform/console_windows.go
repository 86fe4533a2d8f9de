package platform

import (
	"os/exec"
	"syscall"
)

// hideConsole keeps a console window from opening beside a dialog.
func hideConsole(cmd *exec.Cmd) {
	const createNoWindow = 0x08000000
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
