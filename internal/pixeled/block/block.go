// Package block is the one table of what Pixeled is built from: the kinds of
// block, their colours and shapes, and the recipes that make them.
package block

import (
	"image/color"
	"math"
)

// ID is a kind of block. The zero value is air.
type ID uint8

// Cell is what one cell of the world holds.
type Cell struct {
	ID      ID
	Variant Variant
}

// Form says how a kind of block fills its cell.
type Form uint8

// The forms.
const (
	Empty  Form = iota
	Cube        // the whole cell
	Shaped      // the boxes of its Shape
	Plant       // two crossed planes, corner to corner inside the one box of its Shape
	Liquid      // the one box of its Shape, with nothing to stand on
)

// Sound is the material that a block sounds like.
type Sound uint8

// The materials.
const (
	SoundNone Sound = iota
	SoundGrass
	SoundDirt
	SoundStone
	SoundSand
	SoundWood
	SoundSnow
	SoundGlass
	SoundWater
	SoundGravel
	SoundCloth
)

// RGB is a colour written as 0xRRGGBB.
type RGB uint32

// Color returns c as an opaque colour.
func (c RGB) Color() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

const (
	// MaxLight is the level of full daylight.
	MaxLight = 15
	// StopsLight is the Dim of a block that no light enters.
	StopsLight = MaxLight
	// Unbreakable is the Hardness of a block that cannot be mined.
	Unbreakable = -1
)

// Info describes one kind of block.
type Info struct {
	Name                    string
	Top, Side, Bottom, Icon RGB
	Alpha                   float64 // below 1 for what is seen through
	Hardness                float64
	Form                    Form
	Sound                   Sound
	Light                   uint8 // the level that it gives off
	Dim                     uint8 // levels that light loses on entering; 0 lets sunlight fall through whole
	Shades                  bool  // it is lit, but passes no light on
	Solid                   bool  // bodies collide with it
	Falls                   bool
	Tinted                  bool // its green takes the colour of the biome
}

// Info returns the block's row of the table, which must not be changed.
func (id ID) Info() *Info { return &table[id] }

// Valid reports whether id is a kind of block, or air.
func (id ID) Valid() bool { return id < Count }

func (id ID) String() string { return table[id].Name }

// Placeable reports whether a player can hold and place the block.
func (id ID) Placeable() bool { return table[id].Form != Empty && table[id].Form != Liquid }

// Replaceable reports whether a block may be placed in a cell that holds id.
func (id ID) Replaceable() bool {
	return id == Air || id == Water || id == Torch || table[id].Form == Plant
}

// Opaque reports whether the block is a whole cube that cannot be seen through.
func (id ID) Opaque() bool { return table[id].Form == Cube && table[id].Alpha == 1 }

// IsLog reports whether id is the trunk of any tree.
func (id ID) IsLog() bool { return id == Log || id == SpruceLog || id == BirchLog }

// IsLeaves reports whether id is the foliage of any tree.
func (id ID) IsLeaves() bool { return id == Leaves || id == SpruceNeedles || id == BirchLeaves }

// MiningSeconds is how long the block takes to break by hand: 0 if it comes away at once,
// and +Inf if it never does.
func (id ID) MiningSeconds() float64 {
	switch hardness := table[id].Hardness; hardness {
	case Unbreakable:
		return math.Inf(1)
	case 0:
		return 0
	default:
		return 0.28 + math.Sqrt(hardness)/2
	}
}

// Palette returns every placeable block, in order of ID.
func Palette() []ID {
	var ids []ID
	for id := range ID(Count) {
		if id.Placeable() {
			ids = append(ids, id)
		}
	}
	return ids
}
