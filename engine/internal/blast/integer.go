package blast

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
)

func (b Blaster) addWithCarry(x, y Word, carry circuit.Lit) (Word, circuit.Lit) {
	sum := make(Word, len(x))
	for i := range sum {
		sum[i] = b.Xor(b.Xor(x[i], y[i]), carry)
		carry = b.Majority(x[i], y[i], carry)
	}
	return sum, carry
}

// Add returns x + y, wrapped to their width.
func (b Blaster) Add(x, y Word) Word {
	sum, _ := b.addWithCarry(x, y, circuit.False)
	return sum
}

// Sub returns x - y, wrapped to their width.
func (b Blaster) Sub(x, y Word) Word {
	difference, _ := b.addWithCarry(x, y.not(), circuit.True)
	return difference
}

func (b Blaster) increment(x Word, cond circuit.Lit) Word {
	sum, _ := b.addWithCarry(x, Const(0, len(x)), cond)
	return sum
}

func (b Blaster) negateIf(cond circuit.Lit, x Word) Word {
	return b.increment(b.Choose(cond, x.not(), x), cond)
}

// mul adds shifted copies of one operand, and takes as the multiplier the one
// with fewer bits that can be set.
func (b Blaster) mul(x, y Word) Word {
	if rows(x) < rows(y) {
		x, y = y, x
	}
	if y.IsConst() {
		return b.scale(x, y)
	}
	product := Const(0, len(x))
	for i, set := range y {
		if set == circuit.False {
			continue
		}
		row := b.Choose(set, x[:len(x)-i], Const(0, len(x)-i))
		// The run of equal bits at the top of y weighs -2^i, however long it is.
		if !slices.ContainsFunc(y[i:], func(l circuit.Lit) bool { return l != set }) {
			return slices.Concat(product[:i], b.Sub(product[i:], row))
		}
		copy(product[i:], b.Add(product[i:], row))
	}
	return product
}

// scale multiplies by a constant, in which a run of ones costs two rows: 0111 is 1000 - 1.
func (b Blaster) scale(x, factor Word) Word {
	product, carry := Const(0, len(x)), circuit.False
	for i, bit := range factor {
		if bit == carry {
			continue
		}
		add := b.Add
		if carry = circuit.False; i+2 < len(factor) && factor[i+1] == circuit.True && (bit == circuit.False || factor[i+2] == circuit.True) {
			add, carry = b.Sub, circuit.True
		}
		copy(product[i:], add(product[i:], x[:len(x)-i]))
	}
	return product
}

func rows(w Word) int {
	count := 0
	for i, l := range w {
		if l != circuit.False && (i == 0 || l != w[i-1] || l != w.sign()) {
			count++
		}
	}
	return count
}

// divide is restoring long division. The remainder stays below the divisor, so
// it needs no more bits than that; a zero divisor is mended at the end.
func (b Blaster) divide(x, y Word) (quotient, remainder Word) {
	divisor := y.trimmed()
	quotient, remainder = Const(0, len(x)), Const(0, len(divisor))
	for i := len(x.trimmed()) - 1; i >= 0; i-- {
		remainder, quotient[i] = b.reduce(slices.Concat(x[i:i+1], remainder), divisor)
		remainder = remainder[:len(divisor)]
	}
	byZero := b.Any(y...).Not()
	return b.Choose(byZero, Const(-1, len(x)), quotient), b.Choose(byZero, x, remainder.Resize(len(x), false))
}

// reduce subtracts y from x if it fits, and reports whether it did.
func (b Blaster) reduce(x, y Word) (Word, circuit.Lit) {
	difference, fits := b.addWithCarry(x, y.Resize(len(x), false).not(), circuit.True)
	return b.Choose(fits, difference, x), fits
}

func (b Blaster) divideSigned(x, y Word) (quotient, remainder Word) {
	quotient, remainder = b.divide(b.magnitude(x), b.magnitude(y))
	return b.negateIf(b.Xor(x.sign(), y.sign()), quotient), b.negateIf(x.sign(), remainder)
}

// magnitude returns the absolute value, with plain zeros where x repeats its sign.
func (b Blaster) magnitude(x Word) Word {
	return b.negateIf(x.sign(), x.Shortest()).Resize(len(x), false)
}

// shiftRight is a barrel shifter. It also reports whether a set bit fell off.
func (b Blaster) shiftRight(x, amount Word, fill circuit.Lit) (shifted Word, sticky circuit.Lit) {
	stage := func(cond circuit.Lit, by int) {
		sticky = b.Or(sticky, b.And(cond, b.Any(x[:by]...)))
		x = b.Choose(cond, slices.Concat(x[by:], slices.Repeat(Word{fill}, by)), x)
	}
	for by := 1; by < len(x) && len(amount) > 0; by, amount = 2*by, amount[1:] {
		stage(amount[0], by)
	}
	stage(b.Any(amount...), len(x))
	return x, sticky
}

func (b Blaster) shiftLeft(x, amount Word) Word {
	mirror := slices.Clone(x)
	slices.Reverse(mirror)
	shifted, _ := b.shiftRight(mirror, amount, circuit.False)
	slices.Reverse(shifted)
	return shifted
}
