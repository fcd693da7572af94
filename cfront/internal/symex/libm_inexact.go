package symex

import (
	"math"

	"github.com/vigil-c/vigil/ir"
)

// promise is what every library that follows Annex F of C99 gives of a function,
// however it rounds.
type promise struct {
	domain  floatRange // outside it, the result is NaN
	results floatRange
	// pivot is a point that a rising function goes through exactly. On neither
	// side does a result cross it.
	pivot *exactValue
}

type floatRange struct{ least, most float64 }

type exactValue struct{ x, y float64 }

func (u mathUnit) promiseOf(f ir.Function) promise {
	inf := math.Inf(1)
	// π rounded up: the nearest float lies above it, but the nearest double below.
	pi, largest := math.Nextafter(math.Pi, inf), math.MaxFloat64
	if u.width == 32 {
		pi, largest = float64(float32(math.Pi)), math.MaxFloat32
	}
	all, finite, unit, positive := floatRange{-inf, inf}, floatRange{-largest, largest}, floatRange{-1, 1}, floatRange{0, inf}
	origin := &exactValue{0, 0}
	return map[ir.Function]promise{
		ir.Acos:  {unit, floatRange{0, pi}, nil},
		ir.Acosh: {floatRange{1, inf}, positive, nil},
		ir.Asin:  {unit, floatRange{-pi / 2, pi / 2}, origin},
		ir.Asinh: {all, all, origin},
		ir.Atan:  {all, floatRange{-pi / 2, pi / 2}, origin},
		ir.Atan2: {all, floatRange{-pi, pi}, nil},
		ir.Atanh: {unit, all, origin},
		ir.Cbrt:  {all, all, origin},
		ir.Cos:   {finite, unit, nil},
		ir.Cosh:  {all, floatRange{1, inf}, nil},
		ir.Erf:   {all, unit, origin},
		ir.Erfc:  {all, floatRange{0, 2}, nil},
		ir.Exp:   {all, positive, &exactValue{0, 1}},
		ir.Exp2:  {all, positive, &exactValue{0, 1}},
		ir.Expm1: {all, floatRange{-1, inf}, origin},
		ir.Hypot: {all, positive, nil},
		ir.Log:   {positive, all, &exactValue{1, 0}},
		ir.Log10: {positive, all, &exactValue{1, 0}},
		ir.Log1p: {floatRange{-1, inf}, all, origin},
		ir.Log2:  {positive, all, &exactValue{1, 0}},
		ir.Pow:   {all, all, nil},
		ir.Sin:   {finite, unit, nil},
		ir.Sinh:  {all, all, origin},
		ir.Tan:   {finite, all, nil},
		ir.Tanh:  {all, unit, origin},
	}[f]
}

// inexact calls a function of the library, and forces whatever that gives to keep
// the promise. A unary function is given its operand twice.
func (u mathUnit) inexact(f ir.Function, x, y ir.Node) ir.Node {
	p, zero := u.promiseOf(f), u.float(0)
	least, most := u.float(p.results.least), u.float(p.results.most)
	defined := u.And(u.atMost(u.float(p.domain.least), x), u.atMost(x, u.float(p.domain.most)))
	switch f {
	case ir.Log, ir.Log10, ir.Log1p, ir.Log2:
		const largest = 1075 // the logarithm of any positive double is smaller, to any of these bases
		least = u.Ite(u.less(u.float(p.domain.least), x), u.float(-largest), least)
		most = u.Ite(u.isFinite(x), u.float(largest), most)
	case ir.Atan2:
		defined = u.Not(u.unordered(x, y))
	case ir.Hypot:
		defined = u.Or(u.Not(u.unordered(x, y)), u.Or(u.isInfinite(x), u.isInfinite(y)))
	case ir.Pow:
		imaginary := u.And(u.And(u.less(x, zero), u.isFinite(x)), u.Not(u.isWhole(y)))
		defined = u.Or(u.Not(u.Or(u.unordered(x, y), imaginary)), u.Or(u.equal(x, u.float(1)), u.equal(y, zero)))
		even := u.isWhole(u.Binary(ir.OpFMul, y, u.float(0.5)))
		least = u.Ite(u.And(u.NonZero(u.sign(x)), u.Not(even)), least, zero)
	}
	if p.pivot != nil {
		least = u.Ite(u.atMost(u.float(p.pivot.x), x), u.float(p.pivot.y), least)
		most = u.Ite(u.atMost(x, u.float(p.pivot.x)), u.float(p.pivot.y), most)
	}
	given := u.Make(ir.OpFLibrary, u.width, uint64(f), x, y)
	return u.Ite(defined, u.Ite(u.less(given, least), least, u.Ite(u.atMost(given, most), given, most)), u.float(math.NaN()))
}
