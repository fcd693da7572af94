package symex

import (
	"math"

	"github.com/vigil-c/vigil/ir"
)

// mathUnit builds the functions of math.h for floats of one width.
type mathUnit struct {
	*ir.Builder
	width int
}

func (u mathUnit) float(value float64) ir.Node { return u.Const(ir.FloatBits(value, u.width), u.width) }

func (u mathUnit) less(x, y ir.Node) ir.Node   { return u.Binary(ir.OpFLt, x, y) }
func (u mathUnit) atMost(x, y ir.Node) ir.Node { return u.Binary(ir.OpFLe, x, y) }
func (u mathUnit) equal(x, y ir.Node) ir.Node  { return u.Binary(ir.OpFEq, x, y) }

func (u mathUnit) isNaN(x ir.Node) ir.Node        { return u.Not(u.equal(x, x)) }
func (u mathUnit) isZero(x ir.Node) ir.Node       { return u.Eq(u.abs(x), u.float(0)) }
func (u mathUnit) isFinite(x ir.Node) ir.Node     { return u.ULt(u.abs(x), u.float(math.Inf(1))) }
func (u mathUnit) isInfinite(x ir.Node) ir.Node   { return u.Eq(u.abs(x), u.float(math.Inf(1))) }
func (u mathUnit) isWhole(x ir.Node) ir.Node      { return u.equal(x, u.round(x, ir.RoundToZero)) }
func (u mathUnit) unordered(x, y ir.Node) ir.Node { return u.Or(u.isNaN(x), u.isNaN(y)) }

func (u mathUnit) sign(x ir.Node) ir.Node        { return u.And(x, u.Const(1<<(u.width-1), u.width)) }
func (u mathUnit) abs(x ir.Node) ir.Node         { return u.And(x, u.Const(ir.Mask(u.width-1), u.width)) }
func (u mathUnit) copysign(x, y ir.Node) ir.Node { return u.Or(u.abs(x), u.sign(y)) }

func (u mathUnit) sqrt(x ir.Node) ir.Node    { return u.Make(ir.OpFSqrt, u.width, 0, x) }
func (u mathUnit) fmod(x, y ir.Node) ir.Node { return u.Binary(ir.OpFMod, x, y) }

func (u mathUnit) round(x ir.Node, direction ir.Rounding) ir.Node {
	return u.Make(ir.OpFRound, u.width, uint64(direction), x)
}

func (u mathUnit) fmin(x, y ir.Node) ir.Node { return u.extreme(ir.Fmin, u.less(x, y), x, y) }
func (u mathUnit) fmax(x, y ir.Node) ir.Node { return u.extreme(ir.Fmax, u.less(y, x), x, y) }

// extreme asks the library which of +0 and -0 it gives, since C leaves that open.
func (u mathUnit) extreme(f ir.Function, first, x, y ir.Node) ir.Node {
	zeros := u.And(u.And(u.isZero(x), u.isZero(y)), u.Not(u.Eq(x, y)))
	return u.Ite(zeros, u.sign(u.Make(ir.OpFLibrary, u.width, uint64(f), x, y)), u.Ite(u.Or(first, u.isNaN(y)), x, y))
}

func (u mathUnit) fdim(x, y ir.Node) ir.Node {
	return u.Ite(u.atMost(x, y), u.float(0), u.Binary(ir.OpFSub, x, y))
}

func (u mathUnit) nextafter(x, y ir.Node) ir.Node {
	one := u.Const(1, u.width)
	next := u.Ite(u.Xor(u.less(x, y), u.less(x, u.float(0))), u.Add(x, one), u.Sub(x, one))
	next = u.Ite(u.isZero(x), u.copysign(one, y), next)
	return u.Ite(u.unordered(x, y), u.float(math.NaN()), u.Ite(u.equal(x, y), y, next))
}

// remainder reduces modulo 2y, which keeps the parity of the quotient for ties.
// Each subtraction is of numbers within a factor of two, and so exact.
func (u mathUnit) remainder(x, y ir.Node) ir.Node {
	twice := func(n ir.Node) ir.Node { return u.Binary(ir.OpFAdd, n, n) }
	divisor := u.abs(y)
	even := u.fmod(u.abs(x), twice(divisor))
	odd := u.Binary(ir.OpFSub, even, divisor)
	beyond := u.Ite(u.less(twice(odd), divisor), odd, u.Binary(ir.OpFSub, odd, divisor))
	return u.Xor(u.Ite(u.less(divisor, twice(even)), beyond, even), u.sign(x))
}

func (u mathUnit) modf(x ir.Node) (fraction, whole ir.Node) {
	whole = u.round(x, ir.RoundToZero)
	return u.copysign(u.Ite(u.isInfinite(x), u.float(0), u.Binary(ir.OpFSub, x, whole)), x), whole
}

func (u mathUnit) format() (fractionBits int, bias int64) {
	if u.width == 32 {
		return 23, 127
	}
	return 52, 1023
}

func (u mathUnit) exponent(value int64) ir.Node { return u.Const(uint64(value), ir.MaxWidth) }

// frexp returns the exponent in 64 bits.
func (u mathUnit) frexp(x ir.Node) (significand, exponent ir.Node) {
	const boost = 64 // makes every subnormal normal
	fractionBits, bias := u.format()
	field := func(n ir.Node) ir.Node { return u.Extract(n, fractionBits, u.width-1-fractionBits) }
	normal := u.NonZero(field(x))
	scaled := u.Ite(normal, x, u.Binary(ir.OpFMul, x, u.float(1<<boost)))
	significand = u.copysign(u.Or(u.float(0.5), u.And(scaled, u.Const(ir.Mask(fractionBits), u.width))), x)
	exponent = u.Sub(u.Resize(field(scaled), ir.MaxWidth, false), u.Ite(normal, u.exponent(bias-1), u.exponent(bias-1+boost)))
	ordinary := u.And(u.isFinite(x), u.Not(u.isZero(x)))
	return u.Ite(ordinary, significand, x), u.Ite(ordinary, exponent, u.exponent(0))
}

// ldexp scales the significand in two halves, of which only the second can round.
func (u mathUnit) ldexp(x, n ir.Node) ir.Node {
	fractionBits, bias := u.format()
	times := func(x, e ir.Node) ir.Node {
		field := u.Extract(u.Add(e, u.exponent(bias)), 0, u.width-fractionBits)
		return u.Binary(ir.OpFMul, x, u.Concat(field, u.Const(0, fractionBits)))
	}
	n = u.Resize(n, ir.MaxWidth, true)
	if b := u.Bounds(n); -bias < b.SMin && b.SMax <= bias {
		return times(x, n)
	}
	significand, e := u.frexp(x)
	reach := bias + int64(fractionBits) + 3 // past which the result is zero or infinite
	least, most := u.exponent(-reach), u.exponent(reach)
	e = u.Add(e, n)
	e = u.Ite(u.SLt(e, least), least, u.Ite(u.SLt(most, e), most, e))
	half := u.Binary(ir.OpAShr, e, u.exponent(1))
	return times(times(significand, half), u.Sub(e, half))
}
