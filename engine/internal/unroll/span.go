package unroll

import (
	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/ir"
)

// span holds every value that a node can have in one frame, read as unsigned.
//
// After t steps a counter is at most t past its start. Gates do not show that, and
// a solver needs a long proof to find it out. Spans fix the counter's upper bits,
// and fold its comparison with a limit that it cannot have reached. They follow only
// the operators that counters are made of.
type span struct{ lo, hi uint64 }

// signal is a node in one frame.
type signal struct {
	word blast.Word
	span
}

// plain returns a word with the span that its constant bits give.
func plain(w blast.Word) signal {
	s := signal{word: w}
	for i, l := range w {
		if l == circuit.True {
			s.lo |= 1 << i
		}
		if l != circuit.False {
			s.hi |= 1 << i
		}
	}
	return s
}

// within returns a word, with the bits replaced that the span fixes.
func (s span) within(w blast.Word) signal {
	all := ir.Unbounded(len(w))
	if s.lo > 0 || s.hi < all.UMax {
		all.UMin, all.UMax = s.lo, s.hi
		w = Trim(w, all)
	}
	bits := plain(w)
	return signal{w, span{max(s.lo, bits.lo), min(s.hi, bits.hi)}}
}

func (s span) join(t span) span { return span{min(s.lo, t.lo), max(s.hi, t.hi)} }

// spanOf returns the span of an operator's result.
func spanOf(op ir.Op, width int, imm uint64, x, y signal) span {
	mask := ir.Mask(width)
	unwrapped := func(lo, distance uint64) span { // unless it wraps in between
		if lo &= mask; distance > mask-lo {
			return span{0, mask}
		}
		return span{lo, lo + distance}
	}
	dx, dy := x.hi-x.lo, y.hi-y.lo
	signless := max(x.hi, y.hi) <= ir.Mask(len(x.word))>>1
	switch {
	case op == ir.OpAdd && dx <= mask-dy:
		return unwrapped(x.lo+y.lo, dx+dy)
	case op == ir.OpSub && dx <= mask-dy:
		return unwrapped(x.lo-y.hi, dx+dy)
	case op == ir.OpExtract:
		return unwrapped(x.lo>>imm, x.hi>>imm-x.lo>>imm)
	case op == ir.OpZExt || op == ir.OpSExt && signless:
		return x.span
	case op == ir.OpEq && (x.hi < y.lo || y.hi < x.lo):
		return span{0, 0}
	case op == ir.OpULt || op == ir.OpSLt && signless:
		if x.hi < y.lo {
			return span{1, 1}
		} else if x.lo >= y.hi {
			return span{0, 0}
		}
	}
	return span{0, mask}
}
