package exact

import (
	"math/big"

	"github.com/vigil-c/vigil/ir"
)

// limbWidth leaves room in a node for the product of two limbs and two carries.
const limbWidth = ir.MaxWidth / 2

// word is a bit-vector of any width: one node if that is wide enough, else limbs,
// the lowest first. The operands of an operation on words have one width.
type word []ir.Node

// shape returns how a word of at least the given width is laid out.
func shape(width int) (limbs, each int) {
	if width <= ir.MaxWidth {
		return 1, width
	}
	return (width + limbWidth - 1) / limbWidth, limbWidth
}

func (a *Arithmetic) constant(value *big.Int, width int) word {
	limbs, each := shape(width)
	w := make(word, limbs)
	for i := range w {
		part := new(big.Int).Rsh(value, uint(i*each))
		w[i] = a.b.Const(part.And(part, new(big.Int).SetUint64(ir.Mask(each))).Uint64(), each)
	}
	return w
}

func (a *Arithmetic) topBit(x word) ir.Node {
	top := x[len(x)-1]
	return a.b.Extract(top, a.b.Width(top)-1, 1)
}

func (a *Arithmetic) resize(x word, width int, signed bool) word {
	b := a.b
	limbs, _ := shape(width)
	switch {
	case limbs == 1 && len(x) == 1:
		return word{b.Resize(x[0], width, signed)}
	case limbs == 1:
		return word{b.Extract(b.Concat(x[1], x[0]), 0, width)}
	case len(x) == 1:
		full := b.Resize(x[0], ir.MaxWidth, signed)
		x = word{a.low(full), a.high(full)}
	}
	w := make(word, limbs)
	for i := copy(w, x); i < limbs; i++ {
		w[i] = a.fill(x, signed)
	}
	return w
}

// fill returns the limb that extends x.
func (a *Arithmetic) fill(x word, signed bool) ir.Node {
	if signed {
		return a.b.Resize(a.topBit(x), limbWidth, true)
	}
	return a.b.Const(0, limbWidth)
}

func (a *Arithmetic) low(n ir.Node) ir.Node    { return a.b.Extract(n, 0, limbWidth) }
func (a *Arithmetic) high(n ir.Node) ir.Node   { return a.b.Extract(n, limbWidth, limbWidth) }
func (a *Arithmetic) double(n ir.Node) ir.Node { return a.b.Resize(n, ir.MaxWidth, false) }

func zip(x, y word, f func(p, q ir.Node) ir.Node) word {
	w := make(word, len(x))
	for i := range w {
		w[i] = f(x[i], y[i])
	}
	return w
}

func (a *Arithmetic) ite(cond ir.Node, x, y word) word {
	return zip(x, y, func(p, q ir.Node) ir.Node { return a.b.Ite(cond, p, q) })
}

func (a *Arithmetic) add(x, y word) word {
	b := a.b
	if len(x) == 1 {
		return word{b.Add(x[0], y[0])}
	}
	carry := ir.False
	return zip(x, y, func(p, q ir.Node) ir.Node {
		sum := b.Add(b.Add(a.double(p), a.double(q)), a.double(carry))
		carry = b.Extract(sum, limbWidth, 1)
		return a.low(sum)
	})
}

func (a *Arithmetic) sub(x, y word) word {
	b := a.b
	if len(x) == 1 {
		return word{b.Sub(x[0], y[0])}
	}
	borrow := ir.False
	return zip(x, y, func(p, q ir.Node) ir.Node {
		difference := b.Sub(b.Sub(a.double(p), a.double(q)), a.double(borrow))
		borrow = b.Extract(difference, limbWidth, 1)
		return a.low(difference)
	})
}

func (a *Arithmetic) zero(like word) word {
	return a.constant(new(big.Int), len(like)*a.b.Width(like[0]))
}

func (a *Arithmetic) negateIf(cond ir.Node, x word) word {
	return a.ite(cond, a.sub(a.zero(x), x), x)
}

func (a *Arithmetic) mul(x, y word) word {
	b := a.b
	if len(x) == 1 {
		return word{b.Mul(x[0], y[0])}
	}
	product := a.zero(x)
	for i := range x {
		carry := ir.False
		for j := range len(x) - i {
			sum := b.Add(b.Add(b.Mul(a.double(x[i]), a.double(y[j])), a.double(product[i+j])), a.double(carry))
			product[i+j], carry = a.low(sum), a.high(sum)
		}
	}
	return product
}

// divide reads its operands as unsigned. Limbs are divided bit by bit.
func (a *Arithmetic) divide(x, y word) (quotient, remainder word) {
	b := a.b
	if len(x) == 1 {
		return word{b.Binary(ir.OpUDiv, x[0], y[0])}, word{b.Binary(ir.OpURem, x[0], y[0])}
	}
	// push shifts a bit in at the bottom of w.
	push := func(w word, bit ir.Node) word {
		return zip(w, w, func(limb, _ ir.Node) ir.Node {
			shifted := b.Concat(b.Extract(limb, 0, limbWidth-1), bit)
			bit = b.Extract(limb, limbWidth-1, 1)
			return shifted
		})
	}
	quotient, remainder = a.zero(x), a.zero(x)
	for i := len(x)*limbWidth - 1; i >= 0; i-- {
		// The remainder never exceeds the bits of x read so far, so nothing is pushed out.
		remainder = push(remainder, b.Extract(x[i/limbWidth], i%limbWidth, 1))
		fits := b.Not(a.less(remainder, y, false))
		quotient, remainder = push(quotient, fits), a.ite(fits, a.sub(remainder, y), remainder)
	}
	return quotient, remainder
}

func (a *Arithmetic) equal(x, y word) ir.Node {
	all := ir.True
	for _, same := range zip(x, y, a.b.Eq) {
		all = a.b.And(all, same)
	}
	return all
}

func (a *Arithmetic) less(x, y word, signed bool) ir.Node {
	b, less := a.b, ir.False
	for i := range x {
		op := ir.OpULt
		if signed && i == len(x)-1 {
			op = ir.OpSLt
		}
		less = b.Or(b.Binary(op, x[i], y[i]), b.And(b.Eq(x[i], y[i]), less))
	}
	return less
}

// shift applies one of the three shifts. The count is below 128, and fits the
// width of x.
func (a *Arithmetic) shift(op ir.Op, x word, count ir.Node) word {
	b := a.b
	if len(x) == 1 {
		return word{b.Binary(op, x[0], b.Resize(count, b.Width(x[0]), false))}
	}
	count = b.Resize(count, 7, false)
	above, direction := a.fill(x, op == ir.OpAShr), 1
	if op == ir.OpShl {
		direction = -1
	}
	// moved returns w with each limb replaced by the one that lies some places above it.
	moved := func(w word, places int) word {
		v := a.zero(w)
		for i := range v {
			if from := i + places; from >= len(w) {
				v[i] = above
			} else if from >= 0 {
				v[i] = w[from]
			}
		}
		return v
	}
	x = a.ite(b.Extract(count, 6, 1), moved(x, 2*direction), x)
	x = a.ite(b.Extract(count, 5, 1), moved(x, direction), x)
	bits := a.double(b.Extract(count, 0, 5))
	return zip(x, moved(x, direction), func(limb, neighbour ir.Node) ir.Node {
		if op == ir.OpShl {
			return a.high(b.Binary(ir.OpShl, b.Concat(limb, neighbour), bits))
		}
		return a.low(b.Binary(ir.OpLShr, b.Concat(neighbour, limb), bits))
	})
}
