// Package blast turns word-level operators into gates.
package blast

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
)

// Word is a bit-vector of any width, lowest bit first. Words are shared, so
// none is changed once made.
type Word []circuit.Lit

// Blaster builds words in a circuit.
type Blaster struct{ *circuit.Circuit }

// Const returns a constant, extended with its sign past 64 bits.
func Const(value int64, width int) Word {
	w := make(Word, width)
	for i := range w {
		w[i] = circuit.Lit(value >> i & 1)
	}
	return w
}

// Resize cuts the word, or extends it with zeros or its sign.
func (w Word) Resize(width int, signed bool) Word {
	if width <= len(w) {
		return w[:width:width]
	}
	fill := circuit.False
	if signed {
		fill = w.sign()
	}
	return slices.Concat(w, slices.Repeat(Word{fill}, width-len(w)))
}

// IsConst reports whether every bit is a constant.
func (w Word) IsConst() bool { return slices.Max(w) <= circuit.True }

// Read returns the word's value, given those of its bits.
func (w Word) Read(value func(circuit.Lit) bool) (bits uint64) {
	for i, l := range w {
		if value(l) {
			bits |= 1 << i
		}
	}
	return bits
}

func (w Word) sign() circuit.Lit { return w[len(w)-1] }

func (w Word) not() Word {
	inverse := make(Word, len(w))
	for i, l := range w {
		inverse[i] = l.Not()
	}
	return inverse
}

// trimmed returns the word without the zeros at its top.
func (w Word) trimmed() Word {
	for len(w) > 1 && w.sign() == circuit.False {
		w = w[:len(w)-1]
	}
	return w
}

// Shortest returns the signed word without the copies of its sign.
func (w Word) Shortest() Word {
	for len(w) > 1 && w[len(w)-2] == w.sign() {
		w = w[:len(w)-1]
	}
	return w
}

// FreeWord returns a word of new unconstrained bits.
func (b Blaster) FreeWord(width int) Word {
	w := make(Word, width)
	for i := range w {
		w[i] = b.Free()
	}
	return w
}

func bitwise(x, y Word, gate func(p, q circuit.Lit) circuit.Lit) Word {
	w := make(Word, len(x))
	for i := range w {
		w[i] = gate(x[i], y[i])
	}
	return w
}

// Choose returns x if cond is true, else y.
func (b Blaster) Choose(cond circuit.Lit, x, y Word) Word {
	return bitwise(x, y, func(p, q circuit.Lit) circuit.Lit { return b.Ite(cond, p, q) })
}

// Equal compares two words of one width.
func (b Blaster) Equal(x, y Word) circuit.Lit { return b.Any(bitwise(x, y, b.Xor)...).Not() }

// Less compares two words of one width.
func (b Blaster) Less(x, y Word, signed bool) circuit.Lit {
	less := circuit.False
	for i := range x {
		flip := signed && i == len(x)-1
		less = b.Majority(x[i].NotIf(!flip), y[i].NotIf(flip), less)
	}
	return less
}

// Select returns the element at an unsigned index, or zero past the end.
func (b Blaster) Select(elements []Word, index Word) Word {
	zero := Const(0, len(elements[0]))
	level := slices.Clone(elements)
	for ; len(level) > 1 && len(index) > 0; index = index[1:] {
		if len(level)%2 == 1 {
			level = append(level, zero)
		}
		for i := range len(level) / 2 {
			level[i] = b.Choose(index[0], level[2*i+1], level[2*i])
		}
		level = level[:len(level)/2]
	}
	return b.Choose(b.Any(index...), zero, level[0])
}
