// Package arith gives C's arithmetic its meaning in ir, together with the
// conditions under which C leaves it undefined. Constant folding and symbolic
// execution both use it, so they cannot disagree.
package arith

import (
	"math"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// Unit computes on the nodes of one builder.
type Unit struct {
	*ir.Builder
	// Fail is told of each run-time check that an operation needs, even where
	// the condition of its failure is False.
	Fail func(check ir.Check, when ir.Node)
}

// Truth returns whether x, of an arithmetic type, is not zero.
func (u Unit) Truth(x ir.Node, t *ctype.Type) ir.Node {
	if t.Kind == ctype.Float {
		return u.Not(u.Binary(ir.OpFEq, x, u.Const(0, t.Bits)))
	}
	return u.NonZero(x)
}

// Cast converts between arithmetic types.
func (u Unit) Cast(x ir.Node, from, to *ctype.Type) ir.Node {
	switch {
	case to.Kind == ctype.Bool:
		return u.Resize(u.Truth(x, from), to.Bits, false)
	case from.IsInteger() && to.IsInteger():
		return u.Resize(x, to.Bits, from.Signed)
	case from.IsInteger() && from.Signed:
		return u.Convert(ir.OpFFromSigned, x, to.Bits)
	case from.IsInteger():
		return u.Convert(ir.OpFFromUnsigned, x, to.Bits)
	case to.IsInteger():
		return u.truncate(x, to)
	case from.Bits == to.Bits:
		return x
	default:
		return u.Convert(ir.OpFConvert, x, to.Bits)
	}
}

func (u Unit) truncate(x ir.Node, to *ctype.Type) ir.Node {
	op, least, limit := ir.OpFToUnsigned, 0.0, math.Ldexp(1, to.Bits)
	if to.Signed {
		op, least, limit = ir.OpFToSigned, -limit/2, limit/2
	}
	width := u.Width(x)
	above := u.Binary(ir.OpFLt, u.Float(least-1, width), x)
	if below := ir.FloatValue(ir.FloatBits(least-1, width), width); least-below != 1 {
		above = u.Binary(ir.OpFLe, u.Float(least, width), x) // no float lies in between
	}
	u.Fail(ir.FloatToInt, u.Not(u.And(above, u.Binary(ir.OpFLt, x, u.Float(limit, width)))))
	return u.Convert(op, x, to.Bits)
}

// Float returns a floating constant.
func (u Unit) Float(value float64, width int) ir.Node {
	return u.Const(ir.FloatBits(value, width), width)
}

// SignBit returns the word that has only its top bit set.
func (u Unit) SignBit(width int) ir.Node { return u.Const(1<<(width-1), width) }

// Unary applies Negate or Complement to a promoted operand.
func (u Unit) Unary(op tree.Op, t *ctype.Type, x ir.Node) ir.Node {
	switch {
	case op == tree.Complement:
		return u.Not(x)
	case t.Kind == ctype.Float:
		return u.Xor(x, u.SignBit(t.Bits))
	case t.Signed:
		u.Fail(ir.SignedOverflow, u.Eq(x, u.SignBit(t.Bits)))
	}
	return u.Sub(u.Const(0, t.Bits), x)
}

// Compare returns the Boolean result of comparing two values of type t.
func (u Unit) Compare(op tree.Op, t *ctype.Type, x, y ir.Node) ir.Node {
	equal, less := ir.OpEq, ir.OpULt
	if t.Kind == ctype.Float {
		equal, less = ir.OpFEq, ir.OpFLt
	} else if t.Signed {
		less = ir.OpSLt
	}
	if op == tree.Greater || op == tree.GreaterEqual {
		x, y = y, x
	}
	switch {
	case op == tree.Equal:
		return u.Binary(equal, x, y)
	case op == tree.NotEqual:
		return u.Not(u.Binary(equal, x, y))
	case op == tree.Less || op == tree.Greater:
		return u.Binary(less, x, y)
	case t.Kind == ctype.Float:
		return u.Binary(ir.OpFLe, x, y)
	default:
		return u.Not(u.Binary(less, y, x))
	}
}

// Apply computes a binary operator in type t. Only a shift's right operand may
// have another type.
func (u Unit) Apply(op tree.Op, t *ctype.Type, x, y ir.Node) ir.Node {
	if t.Kind == ctype.Float {
		return u.Binary([...]ir.Op{ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv}[op-tree.Add], x, y)
	}
	switch op {
	case tree.And:
		return u.And(x, y)
	case tree.Or:
		return u.Or(x, y)
	case tree.Xor:
		return u.Xor(x, y)
	case tree.Shl, tree.Shr:
		return u.shift(op, t, x, y)
	case tree.Div, tree.Rem:
		return u.divide(op, t, x, y)
	}
	ring := [...]ir.Op{ir.OpAdd, ir.OpSub, ir.OpMul}[op-tree.Add]
	if t.Signed {
		u.Fail(ir.SignedOverflow, u.overflows(ring, x, y))
	}
	return u.Binary(ring, x, y)
}

func (u Unit) divide(op tree.Op, t *ctype.Type, x, y ir.Node) ir.Node {
	u.Fail(ir.DivisionByZero, u.Not(u.NonZero(y)))
	quotient, remainder := ir.OpUDiv, ir.OpURem
	if t.Signed {
		quotient, remainder = ir.OpSDiv, ir.OpSRem
		u.Fail(ir.SignedOverflow, u.And(u.Eq(x, u.SignBit(t.Bits)), u.Eq(y, u.Const(math.MaxUint64, t.Bits))))
	}
	if op == tree.Div {
		return u.Binary(quotient, x, y)
	}
	return u.Binary(remainder, x, y)
}

func (u Unit) shift(op tree.Op, t *ctype.Type, x, y ir.Node) ir.Node {
	// Read as unsigned, a negative count is too large as well.
	valid := u.ULt(y, u.Const(uint64(t.Bits), u.Width(y)))
	u.Fail(ir.BadShift, u.Not(valid))
	y = u.Resize(y, t.Bits, false)
	switch {
	case op == tree.Shr && t.Signed:
		return u.Binary(ir.OpAShr, x, y)
	case op == tree.Shr:
		return u.Binary(ir.OpLShr, x, y)
	case t.Signed:
		most := u.Binary(ir.OpLShr, u.Not(u.SignBit(t.Bits)), y)
		u.Fail(ir.SignedOverflow, u.And(valid, u.ULt(most, x)))
	}
	return u.Binary(ir.OpShl, x, y)
}
