// Package box proves goals by abstract interpretation (Cousot and Cousot, 1977) over a box
// of intervals for each value of a few flags and counters.
//
// With the observer's counter among those, it follows a filter or a ramp step by step up
// to its deadline, where a solver would meet a multiplier in every frame. It finds no
// traces, and no proof that rests on a relation between two wide values.
package box

import (
	"math"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/interval"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

const maxRanges = 1 << 20 // in all the boxes

// Run tries ever more keys on a slice of the original system, whose states keep the bounds.
func Run(meter *work.Meter, board model.Board, slice *model.Slice, marks *model.Landmarks, bounds []ir.Bounds) {
	var flags, counters []model.Reg
	for _, r := range slice.Regs {
		values := slice.Sys.Bounds(r.In(slice.Sys).Node)
		if int(r) < len(bounds) {
			values = bounds[r]
		}
		if len(marks.Rates[r]) > 0 {
			counters = append(counters, r)
		} else if values.UMax < 16 && values.UMin < values.UMax {
			flags = append(flags, r)
		}
	}
	tried := -1
	for _, most := range []struct{ flags, counters int }{{0, 0}, {4, 0}, {4, 1}, {10, 1}, {10, 2}} {
		keys := slices.Concat(flags[:min(len(flags), most.flags)], counters[:min(len(counters), most.counters)])
		if len(keys) > tried && len(board.Open()) > 0 {
			tried = len(keys)
			newSearch(meter, board, slice, marks, keys).run()
		}
	}
}

type search struct {
	*interval.Walker
	meter      *work.Meter
	board      model.Board
	slice      *model.Slice
	open       []int
	thresholds [][]uint64 // by position: ascending ranks
	stale      []bool     // by box: it has grown since its successors were taken in
	first      int        // no box before it is stale
}

func newSearch(meter *work.Meter, board model.Board, slice *model.Slice, marks *model.Landmarks, keys []model.Reg) *search {
	s := &search{meter: meter, board: board, slice: slice, open: board.Open()}
	cover := &interval.Cover{Keys: len(keys), Roots: slice.Roots(s.open)}
	for _, r := range slices.Concat(keys, slices.DeleteFunc(slices.Clone(slice.Regs), func(r model.Reg) bool { return slices.Contains(keys, r) })) {
		cover.Regs = append(cover.Regs, r.In(slice.Sys))
		s.thresholds = append(s.thresholds, thresholds(slice.Sys, r.In(slice.Sys), marks.Regs[r]))
		meter.Grow(work.Units(slice.Sys.Len()), 0)
	}
	s.Walker = cover.Walker(meter, slice.Runs())
	return s
}

// run always takes the oldest stale box, so that a loop settles before what follows it.
func (s *search) run() {
	if !s.Initial(func(to interval.Box) bool { return s.grow(to, -1) }) {
		return
	}
	for s.first < len(s.Boxes) {
		at := s.first
		if s.first++; !s.stale[at] {
			continue
		}
		s.stale[at] = false
		from, wanted := s.Boxes[at], s.board.Open()
		s.open = slices.DeleteFunc(s.open, func(g int) bool {
			return !slices.Contains(wanted, g) || !s.Excludes(from, s.slice.Roots([]int{g}))
		})
		if len(s.open) == 0 || !s.Successors(from, func(to interval.Box) bool { return s.grow(to, at) }) {
			return
		}
	}
	for _, g := range s.open {
		s.board.Proved(g, model.Proof{Boxes: s.Cover})
	}
}

// grow takes in a successor of a box, and reports whether there is room for it.
// Every cycle has a step to a box that is not younger, and those steps widen.
func (s *search) grow(to interval.Box, from int) bool {
	at, known := s.Find(to)
	switch {
	case !known:
		s.Add(to)
		s.stale = append(s.stale, true)
		s.meter.Grow(0, len(s.Boxes)*len(to)/4)
	case !slices.Equal(to, s.Boxes[at]):
		for i, old := range s.Boxes[at] {
			if at <= from {
				to[i] = widen(old, to[i], s.thresholds[i])
			}
		}
		s.Boxes[at], s.stale[at], s.first = to, true, min(s.first, at)
	}
	return len(s.Boxes)*len(to) < maxRanges
}

// widen moves the ends that have grown on to the next threshold.
func widen(old, grown interval.Range, thresholds []uint64) interval.Range {
	if at, exact := slices.BinarySearch(thresholds, grown.Lo); grown.Lo < old.Lo && !exact {
		grown.Lo = thresholds[at-1]
	}
	if at, _ := slices.BinarySearch(thresholds, grown.Hi); grown.Hi > old.Hi {
		grown.Hi = thresholds[at]
	}
	return grown
}

// thresholds returns the ranks at which the range of a register may come to rest:
// its landmarks, the constants that it is computed from, and a few magnitudes.
func thresholds(sys *ir.System, reg ir.State, landmarks []uint64) []uint64 {
	t, words := reg.Type, slices.Clone(landmarks)
	for exponent := 4; exponent <= 1024; exponent *= 2 {
		if size := math.Ldexp(1, exponent); t.Kind == ir.Float {
			words = append(words, ir.FloatBits(size, t.Width), ir.FloatBits(-size, t.Width))
		} else if exponent < t.Width {
			words = append(words, 1<<exponent-1, -(uint64(1)<<exponent)&ir.Mask(t.Width))
		}
	}
	if t.Kind == ir.Float {
		words = append(words, 0, 1<<(t.Width-1))
		for _, n := range sys.Fanin(reg.Next) {
			if bits, ok := sys.Value(n); ok && sys.Width(n) == t.Width {
				words = append(words, bits)
			}
		}
	}
	ranks := []uint64{0, ir.Mask(t.Width)}
	for _, word := range words {
		ranks = append(ranks, t.Rank(word))
	}
	slices.Sort(ranks)
	return slices.Compact(ranks)
}
