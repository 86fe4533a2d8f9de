package block

// Variant is the four bits that tell one form of a block from another:
//
//	stairs, bed             the Face that the player looked towards
//	chest, shelf, pumpkin   the same; the front is on the opposite side, towards the player
//	ladder                  the Face of the wall that it hangs on
//	torch                   0 on the ground, or OnWall plus the Face of its wall
//	leaves, tall grass      0, or Kept if a player placed it: it neither decays nor hides food
//	slab                    0, or UpperSlab
//	fence, pane             bit 1<<Face for each side that it joins
//	door                    the Face that the player looked towards, plus DoorOpen and DoorTop
//	water                   0 for still water, 1 to MaxFlow for the distance it has spread, or Falling
type Variant uint8

// The parts of a variant.
const (
	UpperSlab Variant = 1
	Kept      Variant = 1
	OnWall    Variant = 4
	DoorOpen  Variant = 4
	DoorTop   Variant = 8
	MaxFlow   Variant = 7
	Falling   Variant = 8

	// Variants is the number of values that a Variant can take.
	Variants = 16
)

// Facing returns the way that a block with a direction faces.
func (v Variant) Facing() Face { return Face(v & 3) }

// Joins reports whether a fence or pane reaches the given side.
func (v Variant) Joins(f Face) bool { return v&(1<<f) != 0 }

// Joining reports whether the block's variant follows from its neighbours.
func (id ID) Joining() bool { return id == Fence || id == Pane }

// Joinable reports whether fences and panes reach out to the block.
func (id ID) Joinable() bool {
	switch id {
	case Torch, Slab, Stairs, Bed:
		return false
	default:
		return table[id].Form == Cube || table[id].Form == Shaped
	}
}

// Placed returns the cell that results from placing id. The player faces facing and aims at
// face hit of another block, in that block's upper half or not.
func Placed(id ID, facing, hit Face, upperHalf bool) Cell {
	cell := Cell{ID: id}
	onWall := hit < Up
	switch id {
	case Stairs, Bed, Chest, Bookshelf, Pumpkin, Door:
		cell.Variant = Variant(facing)
	case Ladder:
		if onWall {
			facing = hit.Opposite()
		}
		cell.Variant = Variant(facing)
	case Torch:
		if onWall {
			cell.Variant = OnWall | Variant(hit.Opposite())
		}
	case Leaves, BirchLeaves, SpruceNeedles, TallGrass:
		cell.Variant = Kept
	case Slab:
		if hit == Down || onWall && upperHalf {
			cell.Variant = UpperSlab
		}
	default:
	}
	return cell
}

// OtherHalf returns where the rest of a door at p belongs, and the cell expected there.
// Doors from the original game's saves are one cell high, so it may be missing.
func (c Cell) OtherHalf(p Pos) (Pos, Cell) {
	other := Cell{Door, c.Variant ^ DoorTop}
	if c.Variant&DoorTop != 0 {
		return p.Side(Down), other
	}
	return p.Side(Up), other
}

// Turned returns the cell after a quarter turn clockwise, as seen from above.
// Fences and panes are left to take their variant from their new neighbours.
func (c Cell) Turned() Cell {
	switch c.ID {
	case Torch:
		if c.Variant&OnWall == 0 {
			return c
		}
	case Stairs, Bed, Chest, Bookshelf, Pumpkin, Door, Ladder:
	default:
		return c
	}
	return Cell{c.ID, c.Variant&^3 | (c.Variant+1)&3}
}
