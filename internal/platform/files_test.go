//go:build linux

package platform

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// withDialog makes a shell script the only file dialog, or leaves none if script is empty.
// It returns the Downloads folder.
func withDialog(t *testing.T, script string) string {
	programs, downloads := t.TempDir(), t.TempDir()
	t.Setenv("PATH", programs)
	t.Setenv("XDG_DOWNLOAD_DIR", downloads)
	if script != "" {
		if err := os.WriteFile(filepath.Join(programs, "zenity"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return downloads
}

func TestWithoutADialogFilesGoToDownloads(t *testing.T) {
	downloads := withDialog(t, "")
	for _, name := range []string{"shot.png", "shot-2.png", "shot-3.png"} {
		path, err := SaveAs(File{"shot.png", []byte(name)}).Result()
		if data, _ := os.ReadFile(path); err != nil || path != filepath.Join(downloads, name) || string(data) != name {
			t.Errorf("wrote %q to %s, %v", data, path, err)
		}
	}
	if _, err := PickFiles("Import").Result(); err == nil || !strings.Contains(err.Error(), "drop the file") {
		t.Errorf("PickFiles gave %v", err)
	}
}

func TestDialogChoosesTheFile(t *testing.T) {
	downloads := withDialog(t, `echo "$XDG_DOWNLOAD_DIR/Zoë's world"`)
	if _, err := SaveAs(File{"a.zip", []byte("content")}).Result(); err != nil {
		t.Fatal(err)
	}
	files, err := PickFiles("Import").Result()
	if err != nil || len(files) != 1 || files[0].Name != "Zoë's world" || string(files[0].Data) != "content" {
		t.Errorf("picked %q, %v", files, err)
	}
	if entries, _ := os.ReadDir(downloads); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestClosedDialogIsNoFailure(t *testing.T) {
	withDialog(t, "exit 1")
	if _, err := SaveAs(File{Name: "a.zip"}).Result(); !errors.Is(err, ErrCancelled) {
		t.Errorf("SaveAs gave %v", err)
	}
}
