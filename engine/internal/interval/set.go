// Package interval encloses the values of one step in intervals (Moore, 1966), and
// sharpens them by splitting into cases.
//
// Its results hold for the bits that the simulator computes, rounding included: it
// calls the simulator's own operators, at the corners of pieces on which they are
// monotone. It knows no relation between two values but what splitting shows.
package interval

import "github.com/vigil-c/vigil/ir"

// span is the words lo..hi, read as unsigned. It is empty if lo > hi.
type span struct{ lo, hi uint64 }

var nothing = span{^uint64(0), 0}

func (s span) empty() bool { return s.lo > s.hi }

func (s span) join(t span) span { return span{min(s.lo, t.lo), max(s.hi, t.hi)} }

func (s span) meet(t span) span {
	if s = (span{max(s.lo, t.lo), min(s.hi, t.hi)}); s.empty() {
		return nothing
	}
	return s
}

// set is a span for each value of the top bit. Within one, unsigned words, signed
// words and floats are all in order, so a node needs no type.
type set [2]span

var none = set{nothing, nothing}

// between returns the words lo..hi, read as unsigned.
func between(lo, hi uint64, width int) set {
	top := uint64(1) << (width - 1)
	return set{span{lo, hi}.meet(span{0, top - 1}), span{lo, hi}.meet(span{top, ir.Mask(width)})}
}

func all(width int) set { return between(0, ir.Mask(width), width) }

// onwards returns a word and so many after it, which may wrap round.
func onwards(from, distance uint64, width int) set {
	mask := ir.Mask(width)
	if from &= mask; distance >= mask {
		return all(width)
	} else if distance > mask-from {
		return between(from, mask, width).join(between(0, (from+distance)&mask, width))
	}
	return between(from, from+distance, width)
}

func (s set) join(t set) set { return set{s[0].join(t[0]), s[1].join(t[1])} }

func (s set) meet(t set) set { return set{s[0].meet(t[0]), s[1].meet(t[1])} }

// point returns the only word of the set.
func (s set) point() (word uint64, ok bool) {
	hull := s[0].join(s[1])
	return hull.lo, hull.lo == hull.hi
}

// Range is the values of a type from one [ir.Type.Rank] to another.
type Range struct{ Lo, Hi uint64 }

// Holds reports whether a rank is in the range.
func (r Range) Holds(rank uint64) bool { return r.Lo <= rank && rank <= r.Hi }

func (r Range) set(t ir.Type) set {
	return between(r.Lo, r.Hi, t.Width).through(t.Unrank, t.Width)
}

func (s set) ranks(t ir.Type) Range {
	s = s.through(t.Rank, t.Width)
	hull := s[0].join(s[1])
	return Range{hull.lo, hull.hi}
}

// through applies a function that is monotone on each half, and keeps it in one half.
func (s set) through(f func(uint64) uint64, width int) set {
	image := none
	for _, half := range s {
		if !half.empty() {
			a, b := f(half.lo), f(half.hi)
			image[a>>(width-1)] = span{min(a, b), max(a, b)}
		}
	}
	return image
}
