package ui

import "image/color"

// Color has straight (not premultiplied) alpha. The zero value is invisible.
type Color = color.NRGBA

// Black and white.
var (
	Black = RGB(0x000000)
	White = RGB(0xffffff)
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Fade returns c with its alpha multiplied by opacity, from 0 to 1.
func Fade(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A)*Clamp(opacity, 0, 1) + 0.5)
	return c
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b Color, t float64) Color {
	t = Clamp(t, 0, 1)
	mix := func(a, b uint8) uint8 { return uint8(Lerp(float64(a), float64(b), t) + 0.5) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Shade moves c towards white if amount is positive and towards black if it is
// negative, keeping its alpha.
func Shade(c Color, amount float64) Color {
	if amount < 0 {
		return Mix(c, Color{A: c.A}, -amount)
	}
	return Mix(c, Color{R: 255, G: 255, B: 255, A: c.A}, amount)
}

// Luma returns how bright c looks, from 0 to 1.
func Luma(c Color) float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}
