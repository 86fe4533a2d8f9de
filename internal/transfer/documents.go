package transfer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubby/cubby/internal/longjson"
	"github.com/cubby/cubby/internal/store"
)

// Documents is a Keeper of the JSON documents (see store.SaveJSON) whose names begin with Prefix, such as
// settings and records. No other blob's name may begin with Prefix.
type Documents[T any] struct {
	Store  *store.Store
	Prefix string // a folder with its final slash, or the whole name of a single document
	What   string // what a player calls one, such as "Pixeled settings"
	// Merge returns the better of both. It may change its arguments, and merging the same incoming document
	// again must change nothing. If Merge is nil, a document that is already here is kept as it is.
	Merge func(here, incoming T) T
}

// MaxDocumentValues bounds an imported document, whose short values can take far more memory than bytes.
const MaxDocumentValues = 1_000_000

// documentFormat is a stored document together with its name, which the content alone does not tell.
var documentFormat = store.Format{Kind: "DOCU", Version: 1}

type document struct {
	Name    string          `json:"name"`
	Content json.RawMessage `json:"content"`
}

// file takes Content, which may be long, for valid JSON.
func (doc document) file() (File, error) {
	name, err := json.Marshal(doc.Name)
	content := slices.Concat([]byte(`{"name":`), name, []byte(`,"content":`), doc.Content, []byte("}"))
	return File{Name: doc.Name, Data: documentFormat.Seal(content)}, err
}

func (d Documents[T]) keeps(name string) bool {
	return store.ValidName(name) && (name == d.Prefix || strings.HasSuffix(d.Prefix, "/") && strings.HasPrefix(name, d.Prefix))
}

// importStored imports a document as it lies in a copy of Cubby's own folder. There only its path tells
// what it is, so each end of the path is offered as its name, the longest first.
func importStored(k Keeper, path string, sealed []byte) (Outcome, error) {
	_, content, err := store.JSON.Open(sealed)
	if err != nil {
		return Outcome{}, err
	}
	if err := longjson.Unmarshal(content, new(json.RawMessage)); err != nil {
		return Outcome{}, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	for name, more := path, true; more; _, name, more = strings.Cut(name, "/") {
		if !store.ValidName(name) {
			continue
		}
		f, err := document{name, content}.file()
		if err != nil {
			return Outcome{}, err
		}
		if outcome, err := k.Import(f); !errors.Is(err, ErrUnknown) {
			return outcome, err
		}
	}
	return Outcome{}, errors.New("this part of Cubby's folder can be imported only with the whole folder")
}

// Import merges a document that Export wrote.
func (d Documents[T]) Import(f File) (Outcome, error) {
	if !documentFormat.Matches(f.Data) {
		return Outcome{}, ErrUnknown
	}
	var doc document
	if err := documentFormat.Decode(f.Data, func(_ uint16, content []byte) error { return longjson.Unmarshal(content, &doc) }); err != nil {
		return Outcome{}, err
	}
	if !d.keeps(doc.Name) {
		return Outcome{}, ErrUnknown
	}
	if bytes.Count(doc.Content, []byte{','}) > MaxDocumentValues {
		return Outcome{}, fmt.Errorf("%w: %s may hold %d values", ErrTooLarge, d.What, MaxDocumentValues)
	}
	var incoming T
	if err := longjson.Unmarshal(doc.Content, &incoming); err != nil {
		return Outcome{}, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	changed, err := d.merge(doc, incoming)
	return Outcome{What: d.What, Changed: changed}, err
}

func (d Documents[T]) merge(doc document, incoming T) (changed bool, err error) {
	var here T
	err = d.Store.Load(doc.Name, store.JSON, func(_ uint16, content []byte) error {
		here = *new(T)
		return longjson.Unmarshal(content, &here)
	})
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged) {
		d.Store.SaveBytes(doc.Name, store.JSON, doc.Content)
		return true, nil
	}
	if err != nil || d.Merge == nil {
		return false, err
	}
	before, err := longjson.Marshal(here)
	if err != nil {
		return false, err
	}
	after, err := longjson.Marshal(d.Merge(here, incoming))
	if err != nil || bytes.Equal(before, after) {
		return false, err
	}
	d.Store.SaveBytes(doc.Name, store.JSON, after)
	return true, nil
}

// Export returns one file for each document.
func (d Documents[T]) Export() ([]File, error) {
	return exportEach(d.Store, d.Prefix, func(name string) (File, error) {
		doc := document{Name: name}
		if err := store.LoadJSON(d.Store, name, &doc.Content); err != nil {
			return File{}, err
		}
		return doc.file()
	})
}

// List adds nothing: documents are not listed.
func (d Documents[T]) List(*Listing) error { return nil }
