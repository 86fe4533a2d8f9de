package save

import "slices"

// maxSittings is how far back a lineage goes. A copy older than that is kept as a separate world.
const maxSittings = 200

// lineage tells whether one copy of a world holds all of another's progress. Clocks cannot:
// a world played on two devices has a later copy, but each has something that the other lacks.
type lineage []sitting

// sitting is one spell of play, from opening a world to closing it.
type sitting struct {
	ID     string `json:"id"`
	Writes int    `json:"writes"`
}

// advanced returns the lineage after one more write in the given sitting, and leaves l alone.
func (l lineage) advanced(id string) lineage {
	next := slices.Clone(l[max(0, len(l)-maxSittings):])
	if len(next) == 0 || next[len(next)-1].ID != id {
		next = append(next, sitting{ID: id})
	}
	next[len(next)-1].Writes++
	return next
}

// includes reports whether l is other, or was played on from it.
func (l lineage) includes(other lineage) bool {
	if len(other) == 0 {
		return true
	}
	last := other[len(other)-1]
	return slices.ContainsFunc(l, func(s sitting) bool { return s.ID == last.ID && s.Writes >= last.Writes })
}
