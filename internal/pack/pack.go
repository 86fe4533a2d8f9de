// Package pack builds the web folder, the Android app and the desktop archives from the checkout
// that holds the working directory.
package pack

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const module = "github.com/cubby/cubby"

//go:embed web android desktop
var sources embed.FS

// source returns an embedded file, with each {{KEY}} replaced by the value that follows KEY in pairs.
func source(name string, pairs ...string) []byte {
	data, err := sources.ReadFile(name)
	if err != nil {
		panic(err)
	}
	for pair := range slices.Chunk(pairs, 2) {
		data = bytes.ReplaceAll(data, []byte("{{"+pair[0]+"}}"), []byte(pair[1]))
	}
	return data
}

// A tree is files by their slash-separated paths.
type tree map[string][]byte

func (t tree) names() []string { return slices.Sorted(maps.Keys(t)) }

// write writes the files in the order of their names.
func (t tree) write(dir string) error {
	for _, name := range t.names() {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, t[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func encodePNG(img image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, img); err != nil {
		panic(err) // Only an empty image fails in memory.
	}
	return file.Bytes()
}

// run runs a program with additions to its environment, and returns its trimmed output.
func run(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s failed: %s", filepath.Base(program), bytes.TrimSpace(slices.Concat(out, exit.Stderr)))
	}
	return strings.TrimSpace(string(out)), err
}
