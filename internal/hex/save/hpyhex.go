package save

import (
	"unicode/utf16"

	"github.com/cubby/cubby/internal/profile"
)

// The fixed fields of the original's .hpyhex files, which are streams of nibbles.
const (
	hpyhexMagic   = "\x4B\x87\x4B\x1E\x5A\x0F\x5A\x0F\x5A\x96\x4B\x87\x4B\x5A\x5A\x87"
	generatorTag  = 0x4A41564148584C47 // JAVAHXLG
	dataTag       = 0x214845582D42494E // !HEX-BIN
	hpyhexVersion = 0x010303
	generatorID   = 0x4B0062EE
	shortDivider  = 0xFF
	longDivider   = 0xFFFF

	// guestID is the player id of a game that has no player.
	guestID = ^uint64(0)
)

// idOf returns the number by which the original knows a player.
func idOf(name string) uint64 {
	if name == profile.Guest {
		return guestID
	}
	id := uint64(7)
	for _, unit := range utf16.Encode([]rune(name)) {
		id = id*509 + uint64(unit)
	}
	return id
}

func scramble(x uint64) uint64 {
	const prime = 0xC96C5795D7870F3D
	x = (x ^ (x<<31 | x>>37)) * prime
	x = (x ^ (x<<41 | x>>27)) * prime
	x = (x ^ (x<<23 | x>>29)) * prime
	return x ^ (x<<33 | x>>43)
}

// weave interleaves the bits of two words.
func weave(even, odd uint32) uint64 {
	var woven uint64
	for n := range 32 {
		woven |= uint64(even>>n&1)<<(2*n) | uint64(odd>>n&1)<<(2*n+1)
	}
	return woven
}

// checkWord guards a file's turn and score, and nothing else.
func checkWord(generator, turn, score uint32) uint64 {
	a := scramble(weave(score*score, generator^turn))
	b := scramble(weave(turn*turn, generator^score))
	c := b<<32 | a&0xFFFFFFFF
	return scramble(signExtend(generator)*43^c^b) ^ a
}

func trailer(generator uint32) uint64 { return scramble(signExtend(generator)) << 5 & 0xFFFF }

func signExtend(word uint32) uint64 { return uint64(int64(int32(word))) }
