package pack

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func siteOf(t *testing.T, program []byte) Site {
	site, err := newSite(build{program, []byte("licences")}, []byte("runtime"))
	must(t, err)
	return site
}

func TestPartsJoinIntoTheProgram(t *testing.T) {
	program := make([]byte, 2*partSize+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(program)
	site := siteOf(t, program)
	if !bytes.Contains(site.files["index.html"], []byte(`data-parts="3"`)) {
		t.Fatalf("the page does not count three parts:\n%s", site.files["index.html"])
	}
	var packed []byte
	for i := range 3 {
		script := string(site.files[fmt.Sprintf("%s/program-%d.js", site.folder, i)])
		part, err := base64.StdEncoding.DecodeString(strings.Split(script, `"`)[1])
		must(t, err)
		packed = append(packed, part...)
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, program) {
		t.Errorf("the parts give %d bytes, %v", len(got), err)
	}
}

func TestEverythingNamedIsThereAndKeptOffline(t *testing.T) {
	site := siteOf(t, []byte("program"))
	for _, entry := range entryFiles {
		if bytes.Contains(site.files[entry], []byte("{{")) {
			t.Errorf("%s has a blank left in it", entry)
		}
		for _, name := range regexp.MustCompile(`app-\w+/[\w.-]+`).FindAll(site.files[entry], -1) {
			if site.files[string(name)] == nil {
				t.Errorf("%s names %s, which is missing", entry, name)
			}
		}
	}
	for name := range site.files {
		if name != "worker.js" && !bytes.Contains(site.files["worker.js"], []byte(`"`+name+`"`)) {
			t.Errorf("%s is not kept for offline play", name)
		}
	}
}

func TestNewReleaseReplacesOnlyTheOld(t *testing.T) {
	dir := t.TempDir()
	must(t, tree{"app-notes/mine.txt": nil}.write(dir))
	old, next := siteOf(t, []byte("one")), siteOf(t, []byte("two"))
	must(t, old.Write(dir))
	must(t, next.Write(dir))
	for name, want := range map[string]bool{old.folder: false, next.folder: true, "app-notes/mine.txt": true} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
	if again := siteOf(t, []byte("two")); again.folder != next.folder {
		t.Error("the same program makes another release, which players would download again")
	}
}
