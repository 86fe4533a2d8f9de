package transfer

import (
	"errors"
	"fmt"
	"strings"
)

// A Result is what became of one file.
type Result struct {
	Path string // as the player knows it; a file in an archive follows the archive's path
	Outcome
	Err error
	// Skipped marks a file that is no save and merely lay in a folder or archive. Its Err is nil.
	Skipped bool
}

// String returns one line about the file.
func (r Result) String() string {
	switch {
	case r.Err != nil:
		return fmt.Sprintf("%s: %v", r.Path, r.Err)
	case r.Skipped:
		return r.Path + ": skipped, not a save"
	case r.Changed:
		return fmt.Sprintf("%s: imported %s", r.Path, r.What)
	default:
		return fmt.Sprintf("%s: already have %s", r.Path, r.What)
	}
}

// A Report has a Result for each file of an import, in order.
type Report []Result

// Count returns how many files changed something, were already here, and failed.
func (r Report) Count() (imported, known, failed int) {
	for _, result := range r {
		switch {
		case result.Err != nil:
			failed++
		case result.Skipped:
		case result.Changed:
			imported++
		default:
			known++
		}
	}
	return imported, known, failed
}

// Err returns the first failure, with its file's path, or nil.
func (r Report) Err() error {
	for _, result := range r {
		if result.Err != nil {
			return fmt.Errorf("%s: %w", result.Path, result.Err)
		}
	}
	return nil
}

// Summary returns one line about the whole import, for a toast.
func (r Report) Summary() string {
	if len(r) == 1 {
		return r[0].String()
	}
	imported, known, failed := r.Count()
	parts := []string{fmt.Sprintf("Imported %d", imported)}
	if known > 0 {
		parts = append(parts, fmt.Sprintf("%d already here", known))
	}
	if failed > 0 {
		parts = append(parts, fmt.Sprintf("%d failed (%v)", failed, r.Err()))
	}
	return strings.Join(parts, ", ")
}

// ErrTooLarge marks a refusal by one of the limits.
var ErrTooLarge = errors.New("too large")
