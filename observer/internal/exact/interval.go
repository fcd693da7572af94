package exact

import (
	"math/big"
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// interval is an inclusive range of integers, and with that a representation:
// the fewest bits that hold it, in two's complement if it has negative values.
type interval struct{ lo, hi *big.Int }

func hull(values ...*big.Int) interval {
	return interval{slices.MinFunc(values, (*big.Int).Cmp), slices.MaxFunc(values, (*big.Int).Cmp)}
}

func (r interval) join(s interval) interval { return hull(r.lo, r.hi, s.lo, s.hi) }

func (r interval) signed() bool { return r.lo.Sign() < 0 }

func (r interval) width() int {
	if !r.signed() {
		return max(r.hi.BitLen(), 1)
	}
	width := new(big.Int).Not(r.lo).BitLen() + 1
	if r.hi.Sign() > 0 {
		width = max(width, r.hi.BitLen()+1)
	}
	return width
}

// magnitudes returns the range of the absolute values.
func (r interval) magnitudes() interval {
	m := hull(new(big.Int).Abs(r.lo), new(big.Int).Abs(r.hi))
	if r.signed() && r.hi.Sign() > 0 {
		m.lo = new(big.Int)
	}
	return m
}

// clamp returns the part of r in lo..hi, or the nearer end if there is none.
func (r interval) clamp(lo, hi *big.Int) interval {
	end := func(x *big.Int) *big.Int { return hull(hull(x, lo).hi, hi).lo }
	return interval{end(r.lo), end(r.hi)}
}

// corners returns the range of a function that is monotone in each argument.
func corners(r, s interval, f func(z, x, y *big.Int) *big.Int) interval {
	at := func(x, y *big.Int) *big.Int { return f(new(big.Int), x, y) }
	return hull(at(r.lo, s.lo), at(r.lo, s.hi), at(r.hi, s.lo), at(r.hi, s.hi))
}

// every returns all the values of a representation.
func every(width int, signed bool) interval {
	count, lo := new(big.Int).Lsh(one, uint(width)), new(big.Int)
	if signed {
		lo.Neg(lo.Rsh(count, 1))
	}
	return interval{lo, count.Add(count, lo).Sub(count, one)}
}

func limits(t ir.Type) interval { return every(t.Width, t.Kind == ir.Signed) }

var one = big.NewInt(1)
