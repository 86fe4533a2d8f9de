package platform

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPiecesJoinToTheWhole(t *testing.T) {
	for size, count := range map[int]int{0: 0, 1: 1, 128 << 10: 1, 128<<10 + 1: 2, 1 << 20: 8} {
		data := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(data)
		pieces := slices.Collect(Pieces(data))
		if len(pieces) != count || !bytes.Equal(slices.Concat(pieces...), data) {
			t.Errorf("%d bytes came as %d pieces, want %d that join to the whole", size, len(pieces), count)
		}
	}
}
