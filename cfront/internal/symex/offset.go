package symex

import (
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// indexWidth is that of every index, whatever the target: wide enough that the
// arithmetic of offsets does not wrap.
const indexWidth = ir.MaxWidth

// offset is a number of bytes: base plus the sum of the terms. Keeping strides
// apart lets an access consider only the cells that it can hit, and keeps
// multiplications out of the system.
type offset struct {
	base       int64
	free       term   // from pointer arithmetic; none if its stride is 0
	subscripts []term // from arrays, whose bounds have been checked
}

// term is a signed index times a positive stride.
type term struct {
	index  ir.Node
	stride int64
	count  int64 // of a subscript, which lies in 0..count-1
}

func (o offset) equal(p offset) bool {
	return o.base == p.base && o.free == p.free && slices.Equal(o.subscripts, p.subscripts)
}

func (o offset) constant() bool { return o.free.stride == 0 && len(o.subscripts) == 0 }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func (m *machine) index(n int64) ir.Node { return m.Const(uint64(n), indexWidth) }

// scaled returns a term as a multiple of unit, which divides its stride.
func (m *machine) scaled(t term, unit int64) ir.Node {
	if t.stride == 0 {
		return m.index(0)
	}
	return m.Mul(t.index, m.index(t.stride/unit))
}

// near reports whether index times stride is a constant that cannot overflow.
func (m *machine) near(index ir.Node, stride int64) (int64, bool) {
	const far = 1 << 48
	bits, constant := m.Value(index)
	n := int64(bits)
	return n * stride, constant && -far/stride < n && n < far/stride
}

// plus adds index times stride, where the stride may have either sign.
func (m *machine) plus(o offset, index ir.Node, stride int64) offset {
	if stride == 0 {
		return o
	}
	if stride < 0 {
		index, stride = m.Sub(m.index(0), index), -stride
	}
	if bytes, ok := m.near(index, stride); ok {
		o.base += bytes
		return o
	}
	unit := gcd(o.free.stride, stride)
	o.free = term{index: m.Add(m.scaled(o.free, unit), m.scaled(term{index: index, stride: stride}, unit)), stride: unit}
	return o
}

// flatten moves the subscripts into the free term.
func (m *machine) flatten(o offset) offset {
	flat := offset{base: o.base, free: o.free}
	for _, t := range o.subscripts {
		flat = m.plus(flat, t.index, t.stride)
	}
	return flat
}

// steps returns how many units a flat offset lies past origin.
func (m *machine) steps(o offset, origin, unit int64) ir.Node {
	return m.Add(m.scaled(o.free, unit), m.index((o.base-origin)/unit))
}

// difference returns a-b as a number of units, and the largest unit that allows.
func (m *machine) difference(a, b offset) (ir.Node, int64) {
	a, b = m.flatten(a), m.flatten(b)
	unit := max(gcd(gcd(a.free.stride, b.free.stride), a.base-b.base), 1)
	return m.Add(m.Sub(m.scaled(a.free, unit), m.scaled(b.free, unit)), m.index((a.base-b.base)/unit)), unit
}
