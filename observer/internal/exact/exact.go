// Package exact builds unbounded integer arithmetic out of the nodes of a system.
//
// Each integer carries an interval that holds it, and has just the bits which
// that interval needs. An operation is done at a width that holds its result, so
// it cannot wrap. Where a node's 64 bits are too few, limbs take over.
package exact

import (
	"math/big"

	"github.com/vigil-c/vigil/ir"
)

// MaxWidth is the number of bits above which an integer is refused.
const MaxWidth = 256

// Arithmetic adds integers to a system.
type Arithmetic struct {
	b *ir.Builder

	// TooWide is set once a result may need more than MaxWidth bits. That result,
	// and all that is made from it, is meaningless.
	TooWide bool
}

// Int is an integer in a system.
type Int struct {
	interval
	bits word
}

// New returns the arithmetic of a builder.
func New(b *ir.Builder) *Arithmetic { return &Arithmetic{b: b} }

// Const returns a constant.
func (a *Arithmetic) Const(value *big.Int) Int {
	r := hull(value)
	return Int{r, a.constant(value, r.width())}
}

// FromNode reads a node as an integer type.
func FromNode(n ir.Node, t ir.Type) Int { return Int{limits(t), word{n}} }

// Node returns the node that holds x, and its type, unless x needs limbs.
func (x Int) Node() (n ir.Node, t ir.Type, ok bool) {
	t = ir.Type{Kind: ir.Unsigned, Width: x.width()}
	if x.signed() {
		t.Kind = ir.Signed
	}
	return x.bits[0], t, len(x.bits) == 1
}

// at returns x modulo two to the width.
func (a *Arithmetic) at(x Int, width int) word { return a.resize(x.bits, width, x.signed()) }

// apply returns the integer in r that f computes, given its operands at one width
// that holds them and r. Narrower would often do, but reads worse as C.
func (a *Arithmetic) apply(r interval, x, y Int, f func(p, q word) word) Int {
	width := max(r.width(), x.width(), y.width())
	switch {
	case width > MaxWidth:
		a.TooWide = true
		return a.Const(one)
	case r.lo.Cmp(r.hi) == 0:
		return a.Const(r.lo)
	}
	return Int{r, a.resize(f(a.at(x, width), a.at(y, width)), r.width(), false)}
}

// Zip applies an operation that acts on each bit by itself and yields a value of
// x or of y, such as a choice or a delay. It tells f the type of each part.
func (a *Arithmetic) Zip(x, y Int, f func(p, q ir.Node, t ir.Type) ir.Node) Int {
	r := x.join(y.interval)
	return a.apply(r, x, y, func(p, q word) word {
		t := ir.Type{Kind: ir.Unsigned, Width: a.b.Width(p[0])}
		if r.signed() && len(p) == 1 {
			t.Kind = ir.Signed
		}
		return zip(p, q, func(p, q ir.Node) ir.Node { return f(p, q, t) })
	})
}

// Add returns x + y.
func (a *Arithmetic) Add(x, y Int) Int {
	return a.apply(corners(x.interval, y.interval, (*big.Int).Add), x, y, a.add)
}

// Sub returns x - y.
func (a *Arithmetic) Sub(x, y Int) Int {
	return a.apply(corners(x.interval, y.interval, (*big.Int).Sub), x, y, a.sub)
}

// Mul returns x * y.
func (a *Arithmetic) Mul(x, y Int) Int {
	return a.apply(corners(x.interval, y.interval, (*big.Int).Mul), x, y, a.mul)
}

func (a *Arithmetic) negative(x Int) ir.Node { return a.Less(x, a.Const(new(big.Int))) }

// Neg returns -x.
func (a *Arithmetic) Neg(x Int) Int { return a.Sub(a.Const(new(big.Int)), x) }

// Abs returns the magnitude of x.
func (a *Arithmetic) Abs(x Int) Int {
	return a.apply(x.magnitudes(), x, x, func(p, _ word) word { return a.negateIf(a.negative(x), p) })
}

// pick chooses between x and y, where the chosen one is known to lie in r.
func (a *Arithmetic) pick(r interval, cond ir.Node, x, y Int) Int {
	return a.apply(r, x, y, func(p, q word) word { return a.ite(cond, p, q) })
}

// Min returns the smaller of x and y.
func (a *Arithmetic) Min(x, y Int) Int {
	return a.pick(hull(hull(x.lo, y.lo).lo, hull(x.hi, y.hi).lo), a.Less(x, y), x, y)
}

// Max returns the larger of x and y.
func (a *Arithmetic) Max(x, y Int) Int {
	return a.pick(hull(hull(x.lo, y.lo).hi, hull(x.hi, y.hi).hi), a.Less(x, y), y, x)
}

// Div returns x / y, truncated. It is meaningless where y is 0.
func (a *Arithmetic) Div(x, y Int) Int {
	r := corners(x.interval, hull(hull(y.lo, one).hi), (*big.Int).Quo).join(hull(new(big.Int)))
	if y.signed() {
		r = r.join(hull(new(big.Int).Neg(x.lo), new(big.Int).Neg(x.hi)))
	}
	return a.divided(r, x, y, ir.OpSDiv)
}

// Rem returns x % y, which has the sign of x. It is meaningless where y is 0.
func (a *Arithmetic) Rem(x, y Int) Int {
	most := new(big.Int).Sub(hull(y.magnitudes().hi, one).hi, one)
	return a.divided(x.join(hull(new(big.Int))).clamp(new(big.Int).Neg(most), most), x, y, ir.OpSRem)
}

// divided applies signed division or remainder: directly if a node has room, else
// to the magnitudes, which need a bit less.
func (a *Arithmetic) divided(r interval, x, y Int, op ir.Op) Int {
	if all := r.join(x.interval).join(y.interval); all.signed() && all.width() <= ir.MaxWidth {
		result := a.b.Binary(op, a.at(x, all.width())[0], a.at(y, all.width())[0])
		return Int{r, a.resize(word{result}, r.width(), false)}
	}
	magnitude := a.apply(r.magnitudes(), a.Abs(x), a.Abs(y), func(p, q word) word {
		quotient, remainder := a.divide(p, q)
		if op == ir.OpSRem {
			return remainder
		}
		return quotient
	})
	negate := a.negative(x)
	if op == ir.OpSDiv {
		negate = a.b.Xor(negate, a.negative(y))
	}
	return a.apply(r, magnitude, magnitude, func(p, _ word) word { return a.negateIf(negate, p) })
}

// Bitwise applies and, or or xor to the endless two's complement of x and y.
func (a *Arithmetic) Bitwise(op ir.Op, x, y Int) Int {
	both := x.join(y.interval)
	r := every(both.width(), both.signed())
	for _, operand := range []Int{x, y} {
		if op == ir.OpAnd && !operand.signed() {
			r = r.clamp(new(big.Int), operand.hi)
		}
	}
	return a.apply(r, x, y, func(p, q word) word {
		return zip(p, q, func(p, q ir.Node) ir.Node { return a.b.Binary(op, p, q) })
	})
}

// MaxShift is the largest count of a shift. Outside 0..MaxShift a shift is meaningless.
const MaxShift = 64

// Shl returns x times two to the count.
func (a *Arithmetic) Shl(x, count Int) Int { return a.shifted(ir.OpShl, (*big.Int).Lsh, x, count) }

// Shr returns x divided by two to the count, rounded down.
func (a *Arithmetic) Shr(x, count Int) Int {
	if x.signed() {
		return a.shifted(ir.OpAShr, (*big.Int).Rsh, x, count)
	}
	return a.shifted(ir.OpLShr, (*big.Int).Rsh, x, count)
}

func (a *Arithmetic) shifted(op ir.Op, f func(z, x *big.Int, n uint) *big.Int, x, count Int) Int {
	counts := count.clamp(new(big.Int), big.NewInt(MaxShift))
	count = Int{counts, a.at(count, counts.width())}
	r := corners(x.interval, counts, func(z, x, n *big.Int) *big.Int { return f(z, x, uint(n.Uint64())) })
	return a.apply(r, x, count, func(p, _ word) word { return a.shift(op, p, count.bits[0]) })
}

// Wrap returns the value of an integer type that is congruent to x.
func (a *Arithmetic) Wrap(x Int, t ir.Type) Int {
	if all := limits(t); x.lo.Cmp(all.lo) >= 0 && x.hi.Cmp(all.hi) <= 0 {
		return x
	}
	return FromNode(a.at(x, t.Width)[0], t)
}

// Equal returns x == y.
func (a *Arithmetic) Equal(x, y Int) ir.Node {
	if x.hi.Cmp(y.lo) < 0 || y.hi.Cmp(x.lo) < 0 {
		return ir.False
	}
	width := x.join(y.interval).width()
	return a.equal(a.at(x, width), a.at(y, width))
}

// Less returns x < y.
func (a *Arithmetic) Less(x, y Int) ir.Node {
	switch {
	case x.hi.Cmp(y.lo) < 0:
		return ir.True
	case x.lo.Cmp(y.hi) >= 0:
		return ir.False
	}
	both := x.join(y.interval)
	return a.less(a.at(x, both.width()), a.at(y, both.width()), both.signed())
}

// Outside is true where x is not in 0..most.
func (a *Arithmetic) Outside(x Int, most int64) ir.Node {
	return a.b.Or(a.negative(x), a.Less(a.Const(big.NewInt(most)), x))
}

// Within returns x, and is meaningless where x is not in 0..most.
func (a *Arithmetic) Within(x Int, most int64) Int {
	return a.apply(x.clamp(new(big.Int), big.NewInt(most)), x, x, func(p, _ word) word { return p })
}

// Read returns the element at an unsigned index, and is meaningless past the end.
func (a *Arithmetic) Read(elements []Int, index ir.Node) Int {
	r := elements[0].interval
	for _, element := range elements {
		r = r.join(element.interval)
	}
	limbs, _ := shape(r.width())
	rows := make([][]ir.Node, limbs)
	for _, element := range elements {
		for i, limb := range a.at(element, r.width()) {
			rows[i] = append(rows[i], limb)
		}
	}
	bits := make(word, limbs)
	for i, row := range rows {
		bits[i] = a.b.Read(a.b.Array(row), index)
	}
	return Int{r, bits}
}
