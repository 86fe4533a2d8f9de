//go:build !windows && !js

package platform

import "os/exec"

func hideConsole(*exec.Cmd) {}
