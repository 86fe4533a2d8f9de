package pack

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"time"
)

// modeOf lets the program and the install script run, once they are unpacked.
func modeOf(name string) fs.FileMode {
	switch path.Base(name) {
	case "cubby", "cubby.exe", "install.sh":
		return 0o755
	}
	return 0o644
}

// zip returns an archive that unpacks into one folder.
func (t tree) zip(folder string) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range t.names() {
		header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(modeOf(name))
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(t[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// tarGzip is zip for Linux.
func (t tree) tarGzip(folder string) ([]byte, error) {
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	for _, name := range t.names() {
		header := &tar.Header{
			Name: folder + "/" + name, Mode: int64(modeOf(name)), Size: int64(len(t[name])), ModTime: time.Now().Truncate(time.Second),
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(t[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return gzipped(packed.Bytes()), err
}
