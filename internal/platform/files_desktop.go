//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// PickFiles asks the player for files. The error is ErrCancelled, or else is worded for the player.
func PickFiles(title string) *Task[[]File] {
	return Go(func() ([]File, error) {
		paths, err := askForPaths(title, "")
		if errors.Is(err, errNoDialog) {
			return nil, fmt.Errorf("%w: drop the file on this window instead", err)
		} else if err != nil {
			return nil, err
		}
		files := make([]File, len(paths))
		for i, path := range paths {
			if files[i], err = readFile(path); err != nil {
				return nil, err
			}
		}
		return files, nil
	})
}

// Dropped returns the files and folders that were dropped on the page since the last call, or nil.
// On desktop it is always nil, and Ebitengine's DroppedFiles serves.
func Dropped() *Task[fs.FS] { return nil }

// readFile reads at most one byte past MaxFileSize, which is enough for an importer to refuse the file.
func readFile(path string) (File, error) {
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	return File{filepath.Base(path), data}, err
}

// Download puts a file in the Downloads folder, never over another, and gives where it went.
// The name comes from the program, not from the player.
func Download(f File) *Task[string] {
	return Go(func() (string, error) { return download(f) })
}

// SaveAs is Download, but asks where to put the file if there is a dialog to ask with.
func SaveAs(f File) *Task[string] {
	return Go(func() (string, error) {
		paths, err := askForPaths("Save "+f.Name, filepath.Join(downloadsFolder(), f.Name))
		if errors.Is(err, errNoDialog) {
			return download(f)
		} else if err != nil {
			return "", err
		}
		return paths[0], WriteFile(paths[0], f.Data)
	})
}

func downloadsFolder() string {
	if dir := os.Getenv("XDG_DOWNLOAD_DIR"); dir != "" {
		return dir
	}
	return xdg.UserDirs.Download
}

func download(f File) (string, error) {
	dir := downloadsFolder()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	name := filepath.Base(f.Name)
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		path := filepath.Join(dir, name)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			return path, fill(file, f.Data)
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// WriteFile replaces the file at path in one step, so that a failure leaves what was there.
// A device or a pipe is written directly.
func WriteFile(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".cubby-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	_ = file.Chmod(0o644) // Not every file system has permissions.
	if err := fill(file, data); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		_ = os.Remove(file.Name())
		return err
	}
	return nil
}

// fill writes a new file durably and closes it, or removes it.
func fill(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}
