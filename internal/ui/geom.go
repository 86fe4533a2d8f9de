package ui

import "github.com/cubby/cubby/internal/input"

// Point is a position or an offset, in units.
type Point = input.Point

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Rect is a half-open rectangle, in units. Layout is done by cutting pieces off one.
type Rect struct{ X, Y, W, H float64 }

// Around returns the w by h rectangle whose centre is c.
func Around(c Point, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Right returns the x of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of r's bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle of r.
func (r Rect) Center() Point { return Pt(r.X+r.W/2, r.Y+r.H/2) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect returns the part of r that lies in s, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Move returns r shifted by dx and dy.
func (r Rect) Move(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Inset returns r with every edge moved in by d, or out if d is negative.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Pad returns r with its sides moved in by dx, and its top and bottom by dy.
func (r Rect) Pad(dx, dy float64) Rect {
	return Around(r.Center(), max(0, r.W-2*dx), max(0, r.H-2*dy))
}

// Fit returns the middle of r, at most w by h.
func (r Rect) Fit(w, h float64) Rect { return Around(r.Center(), min(w, r.W), min(h, r.H)) }

// CutTop removes a strip of at most h from r's top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, min(h, r.H)}
	r.Y, r.H = r.Y+strip.H, r.H-strip.H
	return strip
}

// CutBottom removes a strip of at most h from r's bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip of at most w from r's left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	strip := Rect{r.X, r.Y, min(w, r.W), r.H}
	r.X, r.W = r.X+strip.W, r.W-strip.W
	return strip
}

// CutRight removes a strip of at most w from r's right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns column i of n equal ones that are gap apart.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns row i of n equal ones that are gap apart.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}
