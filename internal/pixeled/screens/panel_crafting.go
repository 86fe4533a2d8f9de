package screens

import (
	"fmt"
	"strings"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/ui"
)

// craftingPanel lists the recipes, with those that the backpack affords lit up.
type craftingPanel struct{}

func (craftingPanel) frame(c *app.Context, s *screen) (closed bool) {
	const width = 940
	cards := newGrid(bodyWidth(c, width)-12, 270, 66)
	height := cards.height(len(block.Recipes))
	return c.Dialog("Crafting", width, ui.DialogChrome+height, func(body ui.Rect) {
		c.Scroll(body, "recipes", height, func(area ui.Rect) {
			for i, recipe := range block.Recipes {
				if recipeCard(c, cards.cell(area, i), recipe, &s.game.Backpack) {
					s.command(pixeled.Command{Verb: pixeled.Craft, N: i})
				}
			}
		})
	}) || c.In.Pressed(actCrafting) && c.In.Device() != input.Gamepad // there it is a direction too
}

func recipeCard(c *app.Context, r ui.Rect, recipe block.Recipe, backpack *pixeled.Stock) (clicked bool) {
	made, affordable := recipe.Makes, backpack.Affords(recipe)
	fill, ink := well, style.Muted
	if affordable {
		fill, ink = ui.Mix(well, style.Accent, 0.18), style.Ink
	}
	it := card(c, r, "Craft "+made.ID.Info().Name, fill, ui.Fade(style.Accent, level(affordable)))
	r = r.Pad(10, 6)
	c.Faded(0.55+0.45*level(affordable), func() { paintBlock(c, r.CutLeft(42), made.ID) })
	r.CutLeft(10)

	title := r.CutTop(19)
	if have := backpack[made.ID]; have > 0 {
		c.Text(title.CutRight(60), "have "+shortCount(have), aligned(muted(12), ui.Right))
	}
	c.Text(title, stackText(made.ID, made.Count), colored(bold(15), ink))

	needs := r.CutTop(19)
	var missing []string
	for _, need := range recipe.Needs {
		have, t := backpack.Has(need), ui.Text{Size: 13, Color: ink}
		if have < need.Count {
			missing = append(missing, fmt.Sprintf("%d × %s", need.Count-have, strings.ToLower(need.Name)))
		}
		text := fmt.Sprintf("%s/%d", shortCount(have), need.Count)
		paintBlock(c, needs.CutLeft(needs.H).Inset(1), need.AnyOf[0])
		c.Text(needs.CutLeft(c.Width(text, t)+16).Pad(4, 0), text, t)
	}
	if affordable {
		c.Text(r, "Ready to craft", colored(bold(12), style.Accent))
	} else {
		c.Text(r, "Missing "+strings.Join(missing, ", "), ui.Text{Size: 12, Color: salmon})
	}
	return it.Clicked
}
