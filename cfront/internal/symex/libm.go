package symex

import (
	"math"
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

// mathematics does a call of one of the functions of math.h that are exact.
func (m *machine) mathematics(e *tree.Expr, name string, args []value, signature func(*ctype.Type, ...*ctype.Type)) (ir.Node, bool) {
	switch name = strings.TrimPrefix(name, "__vigil_"); name {
	case "fpclassify", "isfinite", "isinf", "isnan", "isnormal", "signbit":
		t := m.model.Double
		if len(e.Args) == 1 && e.Args[0].Type.Kind == ctype.Float {
			t = e.Args[0].Type
		}
		signature(m.model.Int, t)
		return m.classify(name, args[0].bits), true
	}
	t := m.model.Double
	if base, single := strings.CutSuffix(name, "f"); single {
		name, t = base, m.model.Float
	}
	roundings := map[string]ir.Rounding{
		"floor": ir.RoundDown, "ceil": ir.RoundUp, "trunc": ir.RoundToZero, "round": ir.RoundHalfAway,
		"rint": ir.RoundHalfEven, "nearbyint": ir.RoundHalfEven,
	}
	if direction, ok := roundings[name]; ok {
		signature(t, t)
		return m.Make(ir.OpFRound, t.Bits, uint64(direction), args[0].bits), true
	}
	sign := m.arith(e.At).SignBit(t.Bits)
	switch name {
	case "fabs":
		signature(t, t)
		return m.And(args[0].bits, m.Not(sign)), true
	case "sqrt":
		signature(t, t)
		return m.Make(ir.OpFSqrt, t.Bits, 0, args[0].bits), true
	case "copysign":
		signature(t, t, t)
		return m.Or(m.And(args[0].bits, m.Not(sign)), m.And(args[1].bits, sign)), true
	case "fmin", "fmax":
		signature(t, t, t)
		x, y := args[0].bits, args[1].bits
		first := m.Binary(ir.OpFLt, x, y)
		if name == "fmax" {
			first = m.Binary(ir.OpFLt, y, x)
		}
		return m.Ite(m.Or(first, m.Not(m.Binary(ir.OpFEq, y, y))), x, y), true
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
