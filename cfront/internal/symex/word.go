package symex

import (
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// word is the content of a cell, or a scalar value: bits or a pointer.
type word struct {
	bits ir.Node
	// unset tells which bits have never been given a value. It is a mask, or one
	// bit that stands for all of them, or 0 for none.
	unset ir.Node
	ptr   *pointer
}

// value is a scalar, or else a word for each cell of a struct or a union.
type value struct {
	word
	parts []word
}

func number(bits ir.Node) value { return value{word: word{bits: bits}} }

func address(p *pointer) value { return value{word: word{ptr: p}} }

func (w word) equal(v word) bool {
	return w == v || w.ptr != nil && v.ptr != nil && w.unset == v.unset && slices.EqualFunc(w.ptr.targets, v.ptr.targets, target.equal)
}

// unsetMask returns w.unset with a width.
func (m *machine) unsetMask(w word, width int) ir.Node {
	if w.unset == 0 {
		return m.Const(0, width)
	}
	return m.Resize(w.unset, width, true)
}

// anyUnset returns whether some bit of w has no value.
func (m *machine) anyUnset(w word) ir.Node {
	if w.unset == 0 {
		return ir.False
	}
	return m.NonZero(w.unset)
}

func (m *machine) withUnset(w word, mask ir.Node) word {
	switch bits, constant := m.Value(mask); {
	case constant && bits == 0:
		w.unset = 0
	case constant && bits == ir.Mask(m.Width(mask)):
		w.unset = ir.True
	case m.Op(mask) == ir.OpSExt && m.Width(m.Args(mask)[0]) == 1:
		w.unset = m.Args(mask)[0]
	default:
		w.unset = mask
	}
	return w
}

// choose is a where cond holds, else b.
func (m *machine) choose(cond ir.Node, a, b word) word {
	var w word
	switch {
	case cond == ir.True || a.equal(b):
		return a
	case cond == ir.False:
		return b
	case a.ptr == nil && b.ptr == nil:
		w.bits = m.Ite(cond, a.bits, b.bits)
	case a.ptr == b.ptr:
		w.ptr = a.ptr
	default:
		w.ptr = m.gather(slices.Concat(m.guarded(cond, m.asPointer(a)), m.guarded(m.Not(cond), m.asPointer(b))))
	}
	if a.unset == 0 && b.unset == 0 {
		return w
	}
	width := max(m.Width(a.unset), m.Width(b.unset))
	return m.withUnset(w, m.Ite(cond, m.unsetMask(a, width), m.unsetMask(b, width)))
}

func (m *machine) chooseValue(cond ir.Node, a, b value) value {
	switch cond {
	case ir.True:
		return a
	case ir.False:
		return b
	}
	v := value{word: m.choose(cond, a.word, b.word)}
	for i := range a.parts {
		v.parts = append(v.parts, m.choose(cond, a.parts[i], b.parts[i]))
	}
	return v
}

// slice takes a run of bits from a word of a given width, counting in the order
// of memory.
func (m *machine) slice(w word, width, from, bits int) word {
	if bits == width {
		return w
	}
	if m.model.Target.BigEndian {
		from = width - from - bits
	}
	part := word{bits: m.Extract(m.asBits(w), from, bits), unset: w.unset}
	if w.unset != 0 && m.Width(w.unset) > 1 {
		return m.withUnset(part, m.Extract(w.unset, from, bits))
	}
	return part
}

// adjoin puts b after a in the order of memory. The first may be absent.
func (m *machine) adjoin(a, b word) word {
	if a == (word{}) {
		return b
	}
	if m.model.Target.BigEndian {
		a, b = b, a
	}
	low, high := m.asBits(a), m.asBits(b)
	w := word{bits: m.Concat(high, low)}
	if a.unset == 0 && b.unset == 0 {
		return w
	}
	return m.withUnset(w, m.Concat(m.unsetMask(b, m.Width(high)), m.unsetMask(a, m.Width(low))))
}
