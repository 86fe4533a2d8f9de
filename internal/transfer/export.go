package transfer

import (
	"archive/zip"
	"bytes"
	"errors"
	"path"
	"slices"

	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/store"
)

// ExportAll packs everything that k holds, unsaved changes included, into one zip named for today.
// If some saves cannot be read it returns the rest together with an error; the File is empty only if
// nothing could be packed.
func ExportAll(k Keeper) (File, error) {
	files, unread := k.Export()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	now := platform.Now()
	for _, f := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: now})
		if err != nil {
			return File{}, err
		}
		for piece := range slices.Chunk(f.Data, 16<<10) {
			if _, err := w.Write(piece); err != nil {
				return File{}, err
			}
			platform.Yield()
		}
	}
	if err := errors.Join(archive.SetComment(exportComment), archive.Close()); err != nil {
		return File{}, err
	}
	return File{Name: "cubby-" + platform.Today() + ".zip", Data: packed.Bytes()}, unread
}

// exportComment marks our own archives, which may rightly be empty.
const exportComment = "Cubby saves"

// ExportOne returns one stored game or world as a file to download, unsaved changes included.
func ExportOne(s *store.Store, name string, format store.Format) (File, error) {
	sealed, err := s.Sealed(name, format)
	return File{Name: path.Base(name), Data: sealed}, err
}

// ExportStored is Keeper.Export for the blobs of one format whose names begin with prefix.
func ExportStored(s *store.Store, prefix string, format store.Format) ([]File, error) {
	return exportEach(s, prefix, func(name string) (File, error) {
		sealed, err := s.Sealed(name, format)
		return File{Name: name, Data: sealed}, err
	})
}

func exportEach(s *store.Store, prefix string, export func(name string) (File, error)) ([]File, error) {
	names, err := s.List(prefix)
	errs := []error{err}
	var files []File
	for _, name := range names {
		platform.Yield()
		if f, err := export(name); err != nil {
			errs = append(errs, err)
		} else {
			files = append(files, f)
		}
	}
	return files, errors.Join(errs...)
}
