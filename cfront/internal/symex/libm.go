package symex

import (
	"math"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// The values of fpclassify, as in the embedded math.h.
const (
	classNaN = iota
	classInfinite
	classZero
	classSubnormal
	classNormal
)

var roundings = map[string]ir.Rounding{
	"floor": ir.RoundDown, "ceil": ir.RoundUp, "trunc": ir.RoundToZero, "round": ir.RoundHalfAway,
	"rint": ir.RoundHalfEven, "nearbyint": ir.RoundHalfEven,
}

var exactPairs = map[string]func(u mathUnit, x, y ir.Node) ir.Node{
	"copysign": mathUnit.copysign, "fdim": mathUnit.fdim, "fmax": mathUnit.fmax, "fmin": mathUnit.fmin,
	"fmod": mathUnit.fmod, "nextafter": mathUnit.nextafter, "remainder": mathUnit.remainder,
}

// mathematics does a call of one of the functions of math.h.
func (m *machine) mathematics(e *tree.Expr, name string, args []value, signature func(*ctype.Type, ...*ctype.Type)) (ir.Node, bool) {
	switch name = strings.TrimPrefix(name, "__vigil_"); name {
	case "fpclassify", "isfinite", "isinf", "isnan", "isnormal", "signbit":
		t := m.model.Double
		if len(e.Args) == 1 && e.Args[0].Type.Kind == ctype.Float {
			t = e.Args[0].Type
		}
		signature(m.model.Int, t)
		return m.classify(name, args[0].bits), true
	case "islessgreater", "isunordered":
		signature(m.model.Int, m.model.Double, m.model.Double)
		u, x, y := mathUnit{m.Builder, m.model.Double.Bits}, args[0].bits, args[1].bits
		holds := u.unordered(x, y)
		if name == "islessgreater" {
			holds = m.Or(u.less(x, y), u.less(y, x))
		}
		return m.Resize(holds, m.model.Int.Bits, false), true
	}
	if result, ok := m.mathematicsIn(m.model.Double, e, name, args, signature); ok || !strings.HasSuffix(name, "f") {
		return result, ok
	}
	return m.mathematicsIn(m.model.Float, e, strings.TrimSuffix(name, "f"), args, signature)
}

// mathematicsIn does a call in type t of the function that has the name for double.
func (m *machine) mathematicsIn(t *ctype.Type, e *tree.Expr, name string, args []value, signature func(*ctype.Type, ...*ctype.Type)) (ir.Node, bool) {
	u := mathUnit{m.Builder, t.Bits}
	if direction, ok := roundings[name]; ok {
		signature(t, t)
		return u.round(args[0].bits, direction), true
	}
	if build, ok := exactPairs[name]; ok {
		signature(t, t, t)
		return build(u, args[0].bits, args[1].bits), true
	}
	for _, f := range ir.Functions() {
		if f.String() == name {
			signature(t, slices.Repeat([]*ctype.Type{t}, f.Arity())...)
			return u.inexact(f, args[0].bits, args[f.Arity()-1].bits), true
		}
	}
	deliver := func(to *ctype.Type, n ir.Node) {
		m.assign(place{ptr: args[1].ptr, root: &tree.Expr{Op: tree.Deref, At: e.At, X: e.Args[1], Type: to}}, to, number(n))
	}
	switch name {
	case "fabs":
		signature(t, t)
		return u.abs(args[0].bits), true
	case "sqrt":
		signature(t, t)
		return u.sqrt(args[0].bits), true
	case "ldexp", "scalbn":
		signature(t, t, m.model.Int)
		return u.ldexp(args[0].bits, args[1].bits), true
	case "frexp":
		signature(t, t, m.model.PointerTo(m.model.Int))
		significand, exponent := u.frexp(args[0].bits)
		deliver(m.model.Int, m.Extract(exponent, 0, m.model.Int.Bits))
		return significand, true
	case "modf":
		signature(t, t, m.model.PointerTo(t))
		fraction, whole := u.modf(args[0].bits)
		deliver(t, whole)
		return fraction, true
	case "lrint", "lround", "llrint", "llround":
		integer := m.model.Integer(ctype.IntRank+ctype.Rank(strings.Count(name, "l")), true)
		signature(integer, t)
		return m.arith(e.At).Cast(u.round(args[0].bits, roundings[strings.TrimLeft(name, "l")]), t, integer), true
	}
	return 0, false
}

func (m *machine) classify(name string, x ir.Node) ir.Node {
	width, u := m.Width(x), m.arith(m.at)
	integer := func(n int) ir.Node { return m.Const(uint64(n), m.model.Int.Bits) }
	truth := func(cond ir.Node) ir.Node { return m.Resize(cond, m.model.Int.Bits, false) }
	leastNormal := u.Float(0x1p-1022, ir.MaxWidth)
	if width != ir.MaxWidth {
		leastNormal = u.Float(0x1p-126, width)
	}
	size, infinity := m.And(x, m.Not(u.SignBit(width))), u.Float(math.Inf(1), width)
	negative, nan := m.Extract(x, width-1, 1), m.Not(m.Binary(ir.OpFEq, x, x))
	finite, tiny := m.ULt(size, infinity), m.ULt(size, leastNormal)
	switch name {
	case "isnan":
		return truth(nan)
	case "isfinite":
		return truth(finite)
	case "isinf": // with the sign, as GCC gives it
		return m.Ite(m.Eq(size, infinity), m.Ite(negative, integer(-1), integer(1)), integer(0))
	case "isnormal":
		return truth(m.And(finite, m.Not(tiny)))
	case "signbit":
		return truth(negative)
	}
	small := m.Ite(m.NonZero(size), integer(classSubnormal), integer(classZero))
	return m.Ite(finite, m.Ite(tiny, small, integer(classNormal)), m.Ite(nan, integer(classNaN), integer(classInfinite)))
}
