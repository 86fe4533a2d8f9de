package block

// Stack is a number of one kind of block.
type Stack struct {
	ID    ID
	Count int
}

// Ingredient is a number of blocks, which may be any mixture of the kinds in AnyOf.
type Ingredient struct {
	Name  string
	AnyOf []ID
	Count int
}

// Recipe turns ingredients into blocks, anywhere and in no particular arrangement.
type Recipe struct {
	Makes Stack
	Needs []Ingredient
}

func only(n int, id ID) Ingredient { return Ingredient{id.String(), []ID{id}, n} }

func logs(n int) Ingredient { return Ingredient{"Any log", []ID{Log, BirchLog, SpruceLog}, n} }

func planks(n int) Ingredient {
	return Ingredient{"Any planks", []ID{Planks, BirchPlanks, SprucePlanks}, n}
}

func foliage(n int) Ingredient {
	return Ingredient{"Any leaves", []ID{Leaves, BirchLeaves, SpruceNeedles}, n}
}

// Recipes lists every recipe, in the order of the crafting panel.
var Recipes = []Recipe{
	{Stack{Planks, 4}, []Ingredient{only(1, Log)}},
	{Stack{BirchPlanks, 4}, []Ingredient{only(1, BirchLog)}},
	{Stack{SprucePlanks, 4}, []Ingredient{only(1, SpruceLog)}},
	{Stack{StoneBricks, 4}, []Ingredient{only(4, SmoothStone)}},
	{Stack{SmoothStone, 1}, []Ingredient{only(1, Cobblestone)}},
	{Stack{Glass, 1}, []Ingredient{only(1, Sand), only(1, CoalOre)}},
	{Stack{Pane, 8}, []Ingredient{only(3, Glass)}},
	{Stack{IronBlock, 1}, []Ingredient{only(4, IronOre)}},
	{Stack{GoldBlock, 1}, []Ingredient{only(4, GoldOre)}},
	{Stack{DiamondBlock, 1}, []Ingredient{only(4, DiamondOre)}},
	{Stack{Torch, 4}, []Ingredient{logs(1), only(1, CoalOre)}},
	{Stack{Slab, 2}, []Ingredient{only(1, SmoothStone)}},
	{Stack{Stairs, 2}, []Ingredient{only(2, SmoothStone)}},
	{Stack{Fence, 3}, []Ingredient{logs(1), planks(2)}},
	{Stack{Ladder, 3}, []Ingredient{planks(3)}},
	{Stack{Door, 1}, []Ingredient{planks(4)}},
	{Stack{Chest, 1}, []Ingredient{planks(6)}},
	{Stack{Bookshelf, 1}, []Ingredient{planks(4), only(4, Sapling)}},
	{Stack{Bed, 1}, []Ingredient{planks(4), foliage(6)}},
}
