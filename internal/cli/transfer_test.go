//go:build !js

package cli_test

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cubby/cubby/internal/drive"
	"github.com/cubby/cubby/internal/store"
	"github.com/cubby/cubby/internal/testenv"
)

// TestTransferCommands runs the real program, outside the checkout and with no display.
func TestTransferCommands(t *testing.T) {
	programs := filepath.Dir(drive.Build(t))
	testscript.Run(t, testscript.Params{
		Dir: "testdata/transfer",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", programs+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("CUBBY_HOME", filepath.Join(env.WorkDir, "home"))
			env.Values["t"] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "originals" sets $SHARED to the folder of the original games' files.
			"originals": func(ts *testscript.TestScript, _ bool, _ []string) {
				ts.Setenv("SHARED", testenv.Shared(ts.Value("t").(testing.TB)))
			},
			// "lock" holds the saves as an open window does.
			"lock": func(ts *testscript.TestScript, _ bool, _ []string) {
				saves := store.Open(ts.Getenv("CUBBY_HOME"))
				ts.Check(saves.Status().Err)
				ts.Defer(func() { ts.Check(saves.Close()) })
			},
			// "damage GLOB" overwrites the one file that matches.
			"damage": func(ts *testscript.TestScript, _ bool, args []string) {
				paths, _ := filepath.Glob(ts.MkAbs(args[0]))
				if len(paths) != 1 {
					ts.Fatalf("%s matches %q", args[0], paths)
				}
				ts.Check(os.WriteFile(paths[0], []byte("damaged"), 0o600))
			},
		},
	})
}

func TestServeGivesTheFolderOnLocalhost(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, "index.html"), []byte("the page"), 0o600))
	server := exec.CommandContext(t.Context(), drive.Build(t), "serve", dir, "--port", "0")
	out, err := server.StdoutPipe()
	check(err)
	check(server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	check(err)
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("it serves on %s", address)
	}
	response, err := http.Get(strings.TrimSpace(address) + "?seed=1234")
	check(err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); string(page) != "the page" {
		t.Errorf("it serves %q", page)
	}
}
