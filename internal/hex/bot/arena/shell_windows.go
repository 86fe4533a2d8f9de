package arena

import (
	"os/exec"
	"strconv"
	"syscall"
)

// shellCommand passes the line on untouched, since cmd.exe has quoting rules of its own.
func shellCommand(line string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + line + `"`}
	return cmd
}

func killTree(cmd *exec.Cmd) {
	// Both fail only if the program is gone.
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	_ = cmd.Process.Kill()
}
