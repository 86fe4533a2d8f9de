// Cubby is one program holding two games, HappyHex and Pixeled. See cubby --help.
package main

import (
	"os"

	"github.com/cubby/cubby/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
