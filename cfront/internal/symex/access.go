package symex

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// window is one object that an access may touch: at a bit, plus terms whose
// strides are in bits too. Every choice of their indices lies within the object.
type window struct {
	when   ir.Node
	object *object
	bit    int64
	terms  []term
}

// reach is where an access goes, and the conditions under which it goes astray.
type reach struct {
	windows       []window
	null, outside ir.Node
}

// resolve works out an access of extent bits that starts some bits past p.
func (m *machine) resolve(p *pointer, bit, extent int64, writes bool) reach {
	r := reach{null: ir.False, outside: ir.False}
	for _, t := range p.targets {
		if m.dead() || m.known(t.when) == ir.False {
			continue
		} else if t.object == m.fixed {
			t = m.register(t, bit, extent)
		}
		switch o := t.object; {
		case o == m.null:
			r.null = m.Or(r.null, t.when)
		case o.gone() || writes && o.readOnly:
			r.outside = m.Or(r.outside, t.when)
		default:
			w, inside := m.frameWindow(t, bit, extent)
			if inside != ir.True && o.decl != nil && o.decl.Storage == tree.Supplied {
				m.refuse("an access beyond what a stub's result points at", fmt.Sprintf("give its length, as in `lengths: {%s: 8}`", o.decl.Port.Name))
			}
			if r.outside = m.Or(r.outside, m.And(t.when, m.Not(inside))); inside != ir.False {
				r.windows = append(r.windows, w)
			}
		}
	}
	return r
}

func floorDiv(a, b int64) int64 { return (a - (a%b+b)%b) / b }

// frameWindow returns the part of a target that lies within its object, and the
// condition that the access is in it.
func (m *machine) frameWindow(t target, bit, extent int64) (window, ir.Node) {
	w := window{when: t.when, object: t.object, bit: 8*t.offset.base + bit}
	var spread int64
	for _, s := range t.offset.subscripts {
		s.stride *= 8
		w.terms, spread = append(w.terms, s), spread+(s.count-1)*s.stride
	}
	room := 8*t.object.size - extent - w.bit // how much further the access may lie
	index, stride, ahead := t.offset.free.index, 8*t.offset.free.stride, w.bit
	if t.to > 0 {
		room, ahead = 8*min(t.to, t.object.size)-extent-w.bit, w.bit-8*t.from
	}
	if stride == 0 && ahead >= 0 && spread <= room {
		return w, ir.True
	}
	if stride == 0 && spread == 0 {
		return w, ir.False
	}
	if stride == 0 || floorDiv(ahead, stride) != floorDiv(ahead+spread, stride) || floorDiv(room, stride) != floorDiv(room-spread, stride) {
		t.offset = m.flatten(t.offset) // only some values of the subscripts fit
		return m.frameWindow(t, bit, extent)
	}
	low, high := -floorDiv(ahead, stride), floorDiv(room, stride)
	if low > high {
		return w, ir.False
	}
	index = m.Sub(index, m.index(low))
	w.bit += low * stride
	w.terms = append(w.terms, term{index, stride, high - low + 1})
	return w, m.ULt(index, m.index(high-low+1))
}

// possible returns the values of a term's index that its bounds leave.
func (m *machine) possible(t term) (low, high int64) {
	b := m.Bounds(t.index)
	return max(b.SMin, 0), min(b.SMax, t.count-1)
}

// fetch reads a cell's worth of bits. An access that goes astray reads anything.
func (m *machine) fetch(r reach, c ctype.Cell) word {
	w := m.zero(c)
	for i, window := range slices.Backward(r.windows) {
		found := m.fetchAt(window.object, window.bit+c.Offset, c.Bits, window.terms)
		if i == len(r.windows)-1 {
			w = found
		} else {
			w = m.choose(window.when, found, w)
		}
	}
	return w
}

// table identifies a row of elements in an object that never changes.
type table struct {
	object             *object
	bit, stride, count int64
	width              int
}

func (m *machine) fetchAt(o *object, bit int64, width int, terms []term) word {
	if len(terms) == 0 {
		return m.read(o, bit, width)
	}
	t := terms[0]
	low, high := m.possible(t)
	shared := o.readOnly && len(terms) == 1
	if shared || low > high {
		low, high = 0, t.count-1
	}
	index := m.Extract(m.Sub(t.index, m.index(low)), 0, max(bits.Len64(uint64(high-low)), 1))
	key := table{o, bit, t.stride, t.count, width}
	if array, ok := m.tables[key]; ok && shared {
		return word{bits: m.Read(array, index)}
	}
	row := make([]word, high-low+1)
	for i := range row {
		m.tick()
		row[i] = m.fetchAt(o, bit+(low+int64(i))*t.stride, width, terms[1:])
	}
	w, array := m.pick(row, index)
	if shared && array != 0 {
		m.tables[key] = array
	}
	return w
}

// pick returns row[index], and the array that it read if the row is of numbers.
func (m *machine) pick(row []word, index ir.Node) (w word, array ir.Node) {
	if !slices.ContainsFunc(row, func(w word) bool { return w != row[0] }) {
		return row[0], 0
	}
	elements := make([]ir.Node, len(row))
	if slices.ContainsFunc(row, func(w word) bool { return w.ptr != nil }) {
		var targets []target
		for i, element := range row {
			targets = append(targets, m.guarded(m.Eq(index, m.Const(uint64(i), m.Width(index))), m.asPointer(element))...)
		}
		w.ptr = m.gather(targets)
	} else {
		for i, element := range row {
			elements[i] = element.bits
		}
		array = m.Array(elements)
		w.bits = m.Read(array, index)
	}
	width := 0
	for _, element := range row {
		width = max(width, m.Width(element.unset))
	}
	if width == 0 {
		return w, array
	}
	for i, element := range row {
		elements[i] = m.unsetMask(element, width)
	}
	return m.withUnset(w, m.Read(m.Array(elements), index)), 0
}

// deposit writes a cell's worth of bits. An access that goes astray is dropped.
func (m *machine) deposit(r reach, c ctype.Cell, w word) {
	for _, window := range r.windows {
		m.depositAt(window.object, window.bit+c.Offset, c.Bits, window.terms, w, window.when)
	}
}

func (m *machine) depositAt(o *object, bit int64, width int, terms []term, w word, when ir.Node) {
	switch {
	case when == ir.False || len(terms) == 0 && m.ignores(o, bit):
	case len(terms) == 0:
		m.write(o, bit, width, w, when)
	default:
		t := terms[0]
		for i, high := m.possible(t); i <= high; i++ {
			m.tick()
			m.depositAt(o, bit+i*t.stride, width, terms[1:], w, m.And(when, m.Eq(t.index, m.index(i))))
		}
	}
}
