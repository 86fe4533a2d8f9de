package trophy

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Icon is a picture on a rounded square whose coordinates run from -1 to 1,
// y downwards. It is drawn in the order background, shapes, text.
type Icon struct {
	Background Color   `json:"background"`
	Shapes     []Shape `json:"shapes"`
	Text       string  `json:"text"`
	Color      Color   `json:"color"` // of the text
}

// Shape is any number of figures in one colour.
type Shape struct {
	Color    Color        `json:"color"`
	Polygon  [][2]float32 `json:"polygon"`  // corners of one filled outline
	Line     [][2]float32 `json:"line"`     // points of one stroke
	Width    float32      `json:"width"`    // of the stroke
	Boxes    [][4]float32 `json:"boxes"`    // left, top, width, height
	Circles  [][3]float32 `json:"circles"`  // centre and radius
	Hexagons [][3]float32 `json:"hexagons"` // centre and corner radius, point upwards
}

// Color is written "#RRGGBB" or "#RRGGBBAA" in JSON.
type Color color.NRGBA

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Color) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	channels, err := hex.DecodeString(digits)
	if !marked || err != nil || len(channels) < 3 || len(channels) > 4 {
		return fmt.Errorf("%q is not a colour like #RRGGBB", text)
	}
	channels = append(channels, 0xFF)
	*c = Color{channels[0], channels[1], channels[2], channels[3]}
	return nil
}

// complete fills in whatever the JSON left out. With no picture at all, the icon
// is the name's leading digits or first letter, in a colour drawn from the name.
func (icon *Icon) complete(name string) {
	if icon.Background == (Color{}) {
		icon.Background = Color{0x22, 0x26, 0x38, 0xFF}
	}
	if icon.Text == "" && len(icon.Shapes) == 0 {
		icon.Text = initial(name)
	}
	if icon.Color == (Color{}) {
		var h uint32
		for _, unit := range utf16.Encode([]rune(name)) {
			h = 31*h + uint32(unit)
		}
		icon.Color = fromHSB(float64(h%360), float64(50+h/360%50)/100, float64(70+h/18000%30)/100)
	}
}

func initial(name string) string {
	if digits := len(name) - len(strings.TrimLeft(name, "0123456789")); digits > 0 {
		return name[:digits]
	}
	for _, r := range name {
		if unicode.IsLetter(r) {
			return string(unicode.ToUpper(r))
		}
	}
	return ""
}

func fromHSB(hue, saturation, brightness float64) Color {
	channel := func(offset float64) uint8 {
		sector := math.Mod(offset+hue/60, 6)
		return uint8(math.Round(255 * brightness * (1 - saturation*max(0, min(sector, 4-sector, 1)))))
	}
	return Color{channel(5), channel(3), channel(1), 0xFF}
}
