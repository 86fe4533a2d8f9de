// Package hex holds the rules of HappyHex: a hexagonal [Board], a [Queue] of
// pieces that never rotate, and lines that clear when full.
//
// A [Position] is everything a player sees. A [Move] is data and resolves at
// once into an [Outcome]. A [Dealer] turns a seed into pieces. A [Game] adds
// history, so undo, redo, replay and saving are one mechanism.
//
// Boards and positions are plain values: copy them freely and compare them
// with ==. Playing a move on a position allocates nothing.
package hex
