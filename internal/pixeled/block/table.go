package block

// The kinds of block. Their numbers are those of the original game and of every save.
const (
	Air ID = iota
	Grass
	Dirt
	Stone
	Sand
	Log
	Leaves
	Snow
	Planks
	Glass
	Water
	CoalOre
	IronOre
	GoldOre
	DiamondOre
	Gravel
	Clay
	Cactus
	TallGrass
	Flower
	Ice
	Sandstone
	SpruceLog
	SpruceNeedles
	BirchLog
	BirchLeaves
	Cobblestone
	MossyStone
	Obsidian
	Pumpkin
	Lava
	Torch
	Sapling
	SmoothStone
	StoneBricks
	IronBlock
	GoldBlock
	DiamondBlock
	BirchPlanks
	SprucePlanks
	Pane
	Fence
	Ladder
	Door
	Chest
	Bed
	Slab
	Stairs
	Bookshelf

	// Count is the number of kinds, air included.
	Count = iota
)

// table has a row for every possible ID, so that looking one up needs no bounds check.
var table = [256]Info{
	Air:           {Name: "Air"},
	Grass:         {Name: "Grass", Top: 0x79c05a, Side: 0x8f7f4a, Bottom: 0x8a5a3b, Icon: 0x79c05a, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.5, Sound: SoundGrass, Tinted: true},
	Dirt:          {Name: "Dirt", Top: 0x96654a, Side: 0x8a5a3b, Bottom: 0x7d5136, Icon: 0x8a5a3b, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.45, Sound: SoundDirt},
	Stone:         {Name: "Stone", Top: 0xa6adb3, Side: 0x9aa0a6, Bottom: 0x8d949a, Icon: 0x9aa0a6, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.5, Sound: SoundStone},
	Sand:          {Name: "Sand", Top: 0xefe3b0, Side: 0xe6d7a0, Bottom: 0xd8c68f, Icon: 0xe6d7a0, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.4, Sound: SoundSand, Falls: true},
	Log:           {Name: "Log", Top: 0xb08a52, Side: 0x7f5a35, Bottom: 0xb08a52, Icon: 0x7f5a35, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.1, Sound: SoundWood},
	Leaves:        {Name: "Leaves", Top: 0x5fae52, Side: 0x4f9c47, Bottom: 0x3f843c, Icon: 0x4f9c47, Alpha: 1, Form: Cube, Solid: true, Dim: 2, Hardness: 0.2, Sound: SoundGrass, Tinted: true},
	Snow:          {Name: "Snow", Top: 0xffffff, Side: 0xeaf2f8, Bottom: 0xd7e3ec, Icon: 0xf2f7fb, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.35, Sound: SoundSnow},
	Planks:        {Name: "Planks", Top: 0xc79357, Side: 0xb9854b, Bottom: 0xa9763f, Icon: 0xb9854b, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1, Sound: SoundWood},
	Glass:         {Name: "Glass", Top: 0xdff2f8, Side: 0xcfe8f2, Bottom: 0xcfe8f2, Icon: 0x9fd0e0, Alpha: 0.45, Form: Cube, Solid: true, Hardness: 0.3, Sound: SoundGlass},
	Water:         {Name: "Water", Top: 0x4b8fe0, Side: 0x2f74d0, Bottom: 0x245aa8, Icon: 0x2f74d0, Alpha: 0.72, Form: Liquid, Dim: 1, Hardness: Unbreakable, Sound: SoundWater},
	CoalOre:       {Name: "Coal ore", Top: 0x565660, Side: 0x4a4a4f, Bottom: 0x3f3f46, Icon: 0x3a3a40, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.8, Sound: SoundStone},
	IronOre:       {Name: "Iron ore", Top: 0xd8b096, Side: 0xc9a184, Bottom: 0xb58f74, Icon: 0xc9a184, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 2.2, Sound: SoundStone},
	GoldOre:       {Name: "Gold ore", Top: 0xf2d066, Side: 0xe8c351, Bottom: 0xd1ad42, Icon: 0xe8c351, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 2.4, Sound: SoundStone},
	DiamondOre:    {Name: "Diamond ore", Top: 0x8df0e9, Side: 0x6fe3dc, Bottom: 0x5cccc6, Icon: 0x6fe3dc, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Light: 4, Hardness: 2.8, Sound: SoundStone},
	Gravel:        {Name: "Gravel", Top: 0x9b9894, Side: 0x8d8a86, Bottom: 0x7c7975, Icon: 0x8d8a86, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.5, Sound: SoundGravel, Falls: true},
	Clay:          {Name: "Clay", Top: 0xb4bdc8, Side: 0xa7b1bd, Bottom: 0x96a0ac, Icon: 0xa7b1bd, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.6, Sound: SoundDirt},
	Cactus:        {Name: "Cactus", Top: 0x5aa04c, Side: 0x4f8f45, Bottom: 0x427a3a, Icon: 0x4f8f45, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.4, Sound: SoundGrass},
	TallGrass:     {Name: "Tall grass", Top: 0x6fae54, Side: 0x6fae54, Bottom: 0x6fae54, Icon: 0x6fae54, Alpha: 1, Form: Plant, Hardness: 0, Sound: SoundGrass, Tinted: true},
	Flower:        {Name: "Flower", Top: 0xe0698f, Side: 0xe0698f, Bottom: 0xe0698f, Icon: 0xe0698f, Alpha: 1, Form: Plant, Hardness: 0, Sound: SoundGrass},
	Ice:           {Name: "Ice", Top: 0xc2e6f7, Side: 0xa8d8f0, Bottom: 0x96c8e2, Icon: 0xa8d8f0, Alpha: 0.72, Form: Cube, Solid: true, Dim: 1, Hardness: 0.6, Sound: SoundGlass},
	Sandstone:     {Name: "Sandstone", Top: 0xe4d69c, Side: 0xd9c88f, Bottom: 0xc9b87f, Icon: 0xd9c88f, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.4, Sound: SoundStone},
	SpruceLog:     {Name: "Spruce log", Top: 0x8a6b46, Side: 0x5d4630, Bottom: 0x8a6b46, Icon: 0x5d4630, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.1, Sound: SoundWood},
	SpruceNeedles: {Name: "Spruce needles", Top: 0x3f7647, Side: 0x37693f, Bottom: 0x2d5836, Icon: 0x37693f, Alpha: 1, Form: Cube, Solid: true, Dim: 2, Hardness: 0.2, Sound: SoundGrass, Tinted: true},
	BirchLog:      {Name: "Birch log", Top: 0xe8dfcb, Side: 0xd6cbb4, Bottom: 0xe8dfcb, Icon: 0xd6cbb4, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1, Sound: SoundWood},
	BirchLeaves:   {Name: "Birch leaves", Top: 0x7cbd58, Side: 0x6fae4f, Bottom: 0x5d9a44, Icon: 0x6fae4f, Alpha: 1, Form: Cube, Solid: true, Dim: 2, Hardness: 0.2, Sound: SoundGrass, Tinted: true},
	Cobblestone:   {Name: "Cobblestone", Top: 0x979b9f, Side: 0x8b8f93, Bottom: 0x7d8185, Icon: 0x8b8f93, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.7, Sound: SoundStone},
	MossyStone:    {Name: "Mossy stone", Top: 0x8a9a7d, Side: 0x7d8c72, Bottom: 0x6f7d66, Icon: 0x7d8c72, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.7, Sound: SoundStone},
	Obsidian:      {Name: "Obsidian", Top: 0x362a42, Side: 0x2b2135, Bottom: 0x231a2b, Icon: 0x3c2f4a, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 3.4, Sound: SoundStone},
	Pumpkin:       {Name: "Pumpkin", Top: 0xe09a3d, Side: 0xd98a2b, Bottom: 0xc07a24, Icon: 0xd98a2b, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 0.9, Sound: SoundWood, Falls: true},
	Lava:          {Name: "Lava", Top: 0xffa245, Side: 0xff7a2f, Bottom: 0xe05a1c, Icon: 0xff7a2f, Alpha: 1, Form: Liquid, Dim: StopsLight, Light: 12, Hardness: Unbreakable, Sound: SoundWater},
	Torch:         {Name: "Torch", Top: 0xffe6a8, Side: 0xe0a94f, Bottom: 0xa9762f, Icon: 0xffcf7a, Alpha: 1, Form: Shaped, Light: 14, Hardness: 0.05, Sound: SoundWood},
	Sapling:       {Name: "Sapling", Top: 0x7ecb62, Side: 0x6dbb54, Bottom: 0x5aa246, Icon: 0x6dbb54, Alpha: 1, Form: Plant, Hardness: 0.05, Sound: SoundGrass, Tinted: true},
	SmoothStone:   {Name: "Smooth stone", Top: 0xc3c8ce, Side: 0xb7bcc2, Bottom: 0xa9aeb4, Icon: 0xb7bcc2, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.5, Sound: SoundStone},
	StoneBricks:   {Name: "Stone bricks", Top: 0xb2b7bd, Side: 0xa6abb1, Bottom: 0x989da3, Icon: 0xa6abb1, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1.6, Sound: SoundStone},
	IronBlock:     {Name: "Iron block", Top: 0xe6e1d9, Side: 0xd8d3cb, Bottom: 0xc6c1b9, Icon: 0xd8d3cb, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 2.4, Sound: SoundStone},
	GoldBlock:     {Name: "Gold block", Top: 0xf7dc72, Side: 0xf0ce55, Bottom: 0xdcba46, Icon: 0xf0ce55, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 2.4, Sound: SoundStone},
	DiamondBlock:  {Name: "Diamond block", Top: 0x93f2ec, Side: 0x79e7e0, Bottom: 0x63d3cc, Icon: 0x79e7e0, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Light: 6, Hardness: 2.6, Sound: SoundStone},
	BirchPlanks:   {Name: "Birch planks", Top: 0xe8d8b2, Side: 0xdcc9a0, Bottom: 0xcbb890, Icon: 0xdcc9a0, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1, Sound: SoundWood},
	SprucePlanks:  {Name: "Spruce planks", Top: 0x9a7850, Side: 0x8a6a45, Bottom: 0x7a5c3c, Icon: 0x8a6a45, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1, Sound: SoundWood},
	Pane:          {Name: "Glass pane", Top: 0xe6f6fb, Side: 0xd8eef7, Bottom: 0xd8eef7, Icon: 0xa8d8e8, Alpha: 0.42, Form: Shaped, Solid: true, Hardness: 0.3, Sound: SoundGlass},
	Fence:         {Name: "Fence", Top: 0xc79357, Side: 0xb9854b, Bottom: 0xa9763f, Icon: 0xb9854b, Alpha: 1, Form: Shaped, Solid: true, Hardness: 1, Sound: SoundWood},
	Ladder:        {Name: "Ladder", Top: 0xbb8b52, Side: 0xa97c46, Bottom: 0x8f6839, Icon: 0xa97c46, Alpha: 1, Form: Shaped, Hardness: 0.4, Sound: SoundWood},
	Door:          {Name: "Door", Top: 0xc9995c, Side: 0xbd8a4e, Bottom: 0xa8783f, Icon: 0xbd8a4e, Alpha: 1, Form: Shaped, Solid: true, Hardness: 0.9, Sound: SoundWood},
	Chest:         {Name: "Chest", Top: 0xc08a3c, Side: 0xa9762f, Bottom: 0x8f6427, Icon: 0xa9762f, Alpha: 1, Form: Shaped, Solid: true, Hardness: 0.9, Sound: SoundWood},
	Bed:           {Name: "Bed", Top: 0xd9d0c4, Side: 0xc0392b, Bottom: 0x8e2b20, Icon: 0xc0392b, Alpha: 1, Form: Shaped, Solid: true, Hardness: 0.5, Sound: SoundCloth},
	Slab:          {Name: "Stone slab", Top: 0xc3c8ce, Side: 0xb7bcc2, Bottom: 0xa9aeb4, Icon: 0xb7bcc2, Alpha: 1, Form: Shaped, Solid: true, Dim: 1, Shades: true, Hardness: 1.4, Sound: SoundStone},
	Stairs:        {Name: "Stone stairs", Top: 0xc3c8ce, Side: 0xb7bcc2, Bottom: 0xa9aeb4, Icon: 0xb7bcc2, Alpha: 1, Form: Shaped, Solid: true, Dim: 1, Shades: true, Hardness: 1.4, Sound: SoundStone},
	Bookshelf:     {Name: "Bookshelf", Top: 0xb08a52, Side: 0x9c7742, Bottom: 0x8a6739, Icon: 0xb9895a, Alpha: 1, Form: Cube, Solid: true, Dim: StopsLight, Hardness: 1, Sound: SoundWood},
}
