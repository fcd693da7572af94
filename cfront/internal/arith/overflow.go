package arith

import (
	"math/big"

	"github.com/vigil-c/vigil/ir"
)

// overflows returns whether a signed sum, difference or product does not fit.
// It picks the plainest form that it can, since invariants are guessed from and
// proved against these terms.
func (u Unit) overflows(op ir.Op, x, y ir.Node) ir.Node {
	width := u.Width(x)
	if u.alwaysFits(op, x, y) {
		return ir.False
	}
	if _, constant := u.Value(x); constant && op != ir.OpSub {
		x, y = y, x
	}
	if k, constant := u.Value(y); constant {
		return u.outside(op, x, ir.SignExtend(k, width))
	}
	zero, result := u.Const(0, width), u.Binary(op, x, y)
	switch {
	case op == ir.OpAdd:
		return u.SLt(u.And(u.Xor(x, result), u.Xor(y, result)), zero)
	case op == ir.OpSub:
		return u.SLt(u.And(u.Xor(x, y), u.Xor(x, result)), zero)
	case 2*width <= ir.MaxWidth:
		exact := u.Mul(u.Resize(x, 2*width, true), u.Resize(y, 2*width, true))
		return u.Not(u.Eq(exact, u.Resize(result, 2*width, true)))
	}
	// Division undoes a product that fits, and also -1 * MIN, which does not.
	undone := u.Eq(u.Binary(ir.OpSDiv, result, x), y)
	return u.Or(u.And(u.NonZero(x), u.Not(undone)), u.And(u.Eq(x, u.Not(zero)), u.Eq(y, u.SignBit(width))))
}

func (u Unit) alwaysFits(op ir.Op, x, y ir.Node) bool {
	a, b, all := u.Bounds(x), u.Bounds(y), ir.Unbounded(u.Width(x))
	for _, p := range [2]int64{a.SMin, a.SMax} {
		for _, q := range [2]int64{b.SMin, b.SMax} {
			corner := big.NewInt(p)
			switch op {
			case ir.OpAdd:
				corner.Add(corner, big.NewInt(q))
			case ir.OpSub:
				corner.Sub(corner, big.NewInt(q))
			default:
				corner.Mul(corner, big.NewInt(q))
			}
			if !corner.IsInt64() || corner.Int64() < all.SMin || corner.Int64() > all.SMax {
				return false
			}
		}
	}
	return true
}

// outside returns whether x leaves the interval in which "x op k" fits.
func (u Unit) outside(op ir.Op, x ir.Node, k int64) ir.Node {
	width := u.Width(x)
	all := ir.Unbounded(width)
	least, most := all.SMin, all.SMax
	switch {
	case op == ir.OpAdd:
		least, most = least-min(k, 0), most-max(k, 0)
	case op == ir.OpSub:
		least, most = least+max(k, 0), most+min(k, 0)
	case k > 0:
		least, most = least/k, most/k
	case k == -1:
		least++
	case k < 0:
		least, most = most/k, least/k
	}
	return u.Or(u.SLt(x, u.Const(uint64(least), width)), u.SLt(u.Const(uint64(most), width), x))
}
