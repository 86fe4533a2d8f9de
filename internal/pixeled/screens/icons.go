package screens

import "github.com/cubby/cubby/internal/ui"

func strokes(lines ...[]float64) *ui.Icon { return &ui.Icon{Lines: lines} }

// Line drawings for buttons. None has a solid part, which would cost far more to draw in every frame.
var (
	iconMore   = strokes([]float64{-7, 0}, []float64{0, 0}, []float64{7, 0})
	iconCube   = strokes([]float64{0, -9, 8, -4.5, 8, 4.5, 0, 9, -8, 4.5, -8, -4.5, 0, -9}, []float64{-8, -4.5, 0, 0, 8, -4.5}, []float64{0, 0, 0, 9})
	iconHammer = strokes([]float64{-8, 8, 1, -1}, []float64{-3, -5, 1, -9, 9, -1, 5, 3, -3, -5})
	iconPick   = strokes([]float64{-8, 8, 5, -5}, ui.Arc(-5, 5, 13.5, -84, -6))
	iconFlag   = strokes([]float64{-6, 9, -6, -8, 8, -8, 4, -3.5, 8, 1, -6, 1})
	iconWing   = strokes([]float64{-7, 0, 0, -7, 7, 0}, []float64{-7, 7, 0, 0, 7, 7})
	iconHand   = strokes([]float64{-6, 9, -6, -9, 6, -9, 6, 9}, []float64{-9, 9, 9, 9}, []float64{2, 1})
	iconDrop   = strokes([]float64{-8, 8, -7, 3, 2, -6}, []float64{-8, 8, -3, 7, 6, -2}, []float64{0, -8, 8, 0}, []float64{4, -4, 8, -8})
	iconCorner = strokes([]float64{-8, 2, -8, -8, 2, -8}, []float64{8, -2, 8, 8, -2, 8})
	iconFill   = strokes([]float64{-8, -8, 8, -8, 8, 8, -8, 8, -8, -8}, []float64{-8, 8, 8, -8}, []float64{-8, 0, 0, -8}, []float64{0, 8, 8, 0})
	iconPaste  = strokes([]float64{-3, -7, -7, -7, -7, 9, 7, 9, 7, -7, 3, -7}, []float64{-3, -9, 3, -9, 3, -4, -3, -4, -3, -9})
	iconChart  = strokes([]float64{-7, 8, -7, 0}, []float64{0, 8, 0, -8}, []float64{7, 8, 7, -3})
	iconLink   = strokes(append(append([]float64{-2, -5}, ui.Arc(-4, 0, 5, 270, 90)...), -2, 5), append(append([]float64{2, -5}, ui.Arc(4, 0, 5, -90, 90)...), 2, 5), []float64{-3, 0, 3, 0})
	iconDice   = strokes([]float64{-8, -8, 8, -8, 8, 8, -8, 8, -8, -8}, []float64{-3.5, -3.5}, []float64{0, 0}, []float64{3.5, 3.5})
	iconSeed   = strokes([]float64{0, 9, 0, 0, 2, -5, 8, -7, 6, -1, 0, 1}, []float64{0, 3, -6, 2, -8, -3, -3, -2, 0, 3})
	iconKeys   = strokes([]float64{-9, -6, 9, -6, 9, 6, -9, 6, -9, -6}, []float64{-4, 2, 4, 2}, []float64{-4.5, -2}, []float64{0, -2}, []float64{4.5, -2})

	iconZoom   = &ui.Icon{Lines: [][]float64{{3, 3, 8, 8}}, Rings: [][3]float64{{-2, -2, 6}}}
	iconClock  = &ui.Icon{Lines: [][]float64{{0, -4, 0, 0, 3.5, 2}}, Rings: [][3]float64{{0, 0, 8.5}}}
	iconGlobe  = &ui.Icon{Lines: [][]float64{{-8, 0, 8, 0}, ui.Arc(7, 0, 10.5, 132, 228), ui.Arc(-7, 0, 10.5, -48, 48)}, Rings: [][3]float64{{0, 0, 8.5}}}
	iconPerson = &ui.Icon{Lines: [][]float64{ui.Arc(0, 9, 7, 180, 360)}, Rings: [][3]float64{{0, -5, 3.6}}}
	iconApple  = &ui.Icon{Lines: [][]float64{{0, -4, 2, -9}}, Rings: [][3]float64{{0, 2.5, 6.5}}}
)
