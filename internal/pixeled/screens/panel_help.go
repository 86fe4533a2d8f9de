package screens

import (
	"strings"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/ui"
)

var tips = [...]struct {
	picture block.ID
	text    string
}{
	{block.Grass, "Soft blocks break at a tap; stone needs the button held. What you dig goes in your backpack."},
	{block.Planks, "Logs make planks, and planks make doors, chests and beds. Craft anywhere."},
	{block.Torch, "Caves are dark, and lava lies deep. A log and some coal make four torches."},
	{block.Leaves, "Leaves hide apples and tall grass hides berries. Eat them to get hearts back."},
	{block.Bed, "Sleep in a bed to skip the night. You come back to it if you die."},
	{block.StoneBricks, "In Creative and Sandbox, mark two corners to fill, clear or copy all that lies between."},
}

// A helpLine pairs a thing to do with how it is done.
type helpLine struct{ what, how string }

var touchHelp = []helpLine{
	{"Walk", "Joystick"}, {"Sprint", "Push past its rim"}, {"Look", "Drag anywhere"}, {"Mine", "Hold MINE"},
	{"Build", "PLACE"}, {"Jump, swim, rise", "JUMP"}, {"Door, chest, bed", "USE"}, {"Choose a block", "Tap the hotbar"},
	{"Eat", "Tap the bag"}, {"Fly and the rest", "The three dots"},
}

// helpLines names the controls of the device in use, as they are now bound.
func (s *screen) helpLines(c *app.Context) []helpLine {
	if touching(c) {
		return touchHelp
	}
	keys := func(separator string, actions ...*input.Action) string {
		var names []string
		for _, a := range actions {
			names = append(names, c.In.Prompt(a))
		}
		return strings.Join(names, separator)
	}
	lines := []helpLine{
		{"Walk", keys(" ", actForward, actLeft, actBackward, actRight)},
		{"Look", "Mouse"},
		{"Choose a block", keys(" to ", actSlots[0], actSlots[len(actSlots)-1]) + ", wheel"},
	}
	if s.hands.mouse.refused {
		lines[1].how = "Drag"
	}
	if c.In.Device() == input.Gamepad {
		lines[0].how, lines[1].how, lines[2].how = "Left stick", "Right stick", keys(" and ", actPrevious, actNext)
	}
	for _, a := range [...]*input.Action{
		actMine, actPlace, actPick, actUse, actJump, actSprint, actCrouch, actFly, actEat, actBlocks, actCrafting,
		actChallenge, actMore, actZoom, actCamera, actDebug, actSkipTime, actNewWorld, actShot, actPhoto,
		actUndo, actRedo, actCorner, actDeselect, actFill, actErase, actCopy, actPaste, actHelp, actMenu,
	} {
		if key := c.In.Prompt(a); key != "" {
			lines = append(lines, helpLine{a.Label, key})
		}
	}
	return lines
}

// helpPanel is "How to play".
type helpPanel struct{}

func (helpPanel) frame(c *app.Context, s *screen) (closed bool) {
	const width = 820
	inner, lines := bodyWidth(c, width)-12, s.helpLines(c)
	keyGrid, tipGrid := newGrid(inner, 230, 22), newGrid(inner, 300, 52)
	keysHeight := keyGrid.height(len(lines)) + 2*gap
	height := keysHeight + tipGrid.height(len(tips))
	return c.Dialog("How to play", width, ui.DialogChrome+height, func(body ui.Rect) {
		c.Scroll(body, "help", height, func(area ui.Rect) {
			keys := area.CutTop(keysHeight)
			for i, line := range lines {
				r, t := keyGrid.cell(keys, i).Pad(12, 0), aligned(bold(13), ui.Center)
				key := r.CutRight(max(26, c.Width(line.how, t)+14))
				c.Fill(key, 5, style.Control)
				c.Text(key, line.how, t)
				c.Text(r, line.what, muted(14))
			}
			for i, tip := range tips {
				r := tipGrid.cell(area, i)
				c.Fill(r, style.Radius, well)
				r = r.Pad(gap, 2)
				paintBlock(c, r.CutLeft(34), tip.picture)
				r.CutLeft(gap)
				t := ui.Text{Size: 13}
				c.Paragraph(r.Fit(r.W, c.ParagraphHeight(r.W, tip.text, t)), tip.text, t)
			}
		})
	}) || c.In.Pressed(actHelp)
}
