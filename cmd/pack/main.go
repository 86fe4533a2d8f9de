// Pack builds the packages that are handed out: the web folder, the Android app and the desktop archives.
// Run it inside the checkout, as "go run ./cmd/pack".
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/cubby/cubby/internal/pack"
)

type commands struct {
	Web     webCmd     `cmd:"" help:"Build DIR/index.html and its files."`
	Apk     apkCmd     `cmd:"" help:"Build DIR/cubby.apk."`
	Desktop desktopCmd `cmd:"" help:"Build archives for Linux, Windows and macOS, and their checksums."`
}

type webCmd struct {
	Out string `default:"dist/web" placeholder:"DIR" help:"Folder to write (default: ${default})."`
}

func (c webCmd) Run() error {
	site, err := pack.BuildSite()
	if err != nil {
		return err
	}
	if err := site.Write(c.Out); err != nil {
		return err
	}
	fmt.Printf("%s: %.2f MB to download, gzipped\n", c.Out, float64(site.GzippedSize())/1e6)
	return nil
}

type apkCmd struct {
	Out      string `default:"dist" placeholder:"DIR" help:"Folder to write (default: ${default})."`
	Keystore string `env:"CUBBY_KEYSTORE" placeholder:"FILE" help:"Keystore with the signing key, whose password is in $$CUBBY_KEYSTORE_PASSWORD. By default one is made and kept in your configuration folder."`
}

func (c apkCmd) Run() error {
	tools, err := pack.FindAndroidTools()
	if err != nil {
		return err
	}
	key, err := tools.Key(c.Keystore)
	if err != nil {
		return err
	}
	site, err := pack.BuildSite()
	if err != nil {
		return err
	}
	path, err := tools.WriteAPK(c.Out, site, key)
	if err != nil {
		return err
	}
	fmt.Println(path)
	fmt.Fprintf(os.Stderr, "Signed with %s. Keep that file: Android installs an update only if it has the same key.\n", key.Path)
	return nil
}

type desktopCmd struct {
	Out    string   `default:"dist" placeholder:"DIR" help:"Folder to write (default: ${default})."`
	Target []string `placeholder:"OS/ARCH" help:"Build only these, such as linux/amd64."`
}

func (c desktopCmd) Run() error {
	targets, err := pack.ParseTargets(c.Target)
	if err != nil {
		return err
	}
	return pack.WriteDesktop(c.Out, targets, func(path string) { fmt.Println(path) })
}

func main() {
	ctx := kong.Parse(&commands{}, kong.Name("pack"), kong.Description("Builds Cubby's packages."))
	if err := ctx.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}
