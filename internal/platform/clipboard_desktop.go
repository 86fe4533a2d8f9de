//go:build !js

package platform

import (
	"errors"

	"github.com/atotto/clipboard"
)

var errNoClipboard = errors.New("the clipboard needs xclip, xsel or wl-clipboard to be installed")

// Copy puts text on the clipboard, and gives the same text back. If it fails, show the text instead.
func Copy(text string) *Task[string] {
	return Go(func() (string, error) {
		if clipboard.Unsupported {
			return text, errNoClipboard
		}
		return text, clipboard.WriteAll(text)
	})
}

// Paste gives the text on the clipboard.
func Paste() *Task[string] {
	return Go(func() (string, error) {
		if clipboard.Unsupported {
			return "", errNoClipboard
		}
		return clipboard.ReadAll()
	})
}
