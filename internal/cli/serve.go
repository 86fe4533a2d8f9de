package cli

import (
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"
)

type serveCmd struct {
	Dir  string `arg:"" default:"dist/web" help:"The folder to serve (default: ${default})."`
	Port uint16 `default:"8080" help:"The port on localhost; 0 takes any free one. The browser keeps separate saves for each."`
}

func (c serveCmd) Run(env *Env) error {
	folder := os.DirFS(c.Dir)
	if _, err := fs.Stat(folder, "index.html"); err != nil {
		return fmt.Errorf("%s holds no web build; make one with: go run ./cmd/pack web --out %[1]s", c.Dir)
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", c.Port))
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Stdout, "http://%s/\n", listener.Addr())
	fmt.Fprintln(env.Stderr, "Serving", c.Dir, "until Ctrl+C.")
	server := http.Server{Handler: http.FileServerFS(folder), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
