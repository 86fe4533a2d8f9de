package terrain

import (
	"hash/fnv"
	"math"
	"strconv"
	"strings"
)

// ParseSeed turns any text into a seed. A decimal number means itself, rounded down and taken
// modulo 2³², as in the original game. Other text is hashed, without the space around it.
func ParseSeed(text string) uint32 {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint32(n)
	}
	decimal := strings.Trim(text, "0123456789+-.eE") == ""
	if f, err := strconv.ParseFloat(text, 64); decimal && err == nil {
		return uint32(int64(math.Mod(math.Floor(f), 1<<32)))
	}
	return HashText(text)
}

// HashText returns the 32-bit FNV-1a hash of text.
func HashText(text string) uint32 {
	h := fnv.New32a()
	_, _ = h.Write([]byte(text)) // a hash never fails
	return h.Sum32()
}
