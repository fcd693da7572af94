package symex

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/ir"
)

// maxExactCarried is maxExact for a pointer that is kept from step to step.
const maxExactCarried = 3

// carrier holds a static cell from one step to the next, in states. It starts
// out as narrow as the cell's first value allows, and widens as steps show more.
type carrier struct {
	name  string
	typ   ir.Type // of a number
	cell  ctype.Cell
	unset bool     // it may hold a copy of something that has no value
	shape []anchor // of a pointer

	start  word // the cell when a step begins; absent after widening
	states []ir.Node
}

// anchor is where a kept pointer may point: at base, plus any number of strides.
type anchor struct {
	region
	base, stride int64
}

func (a anchor) covers(t target) bool {
	return a.region == t.region && gcd(gcd(a.stride, t.offset.free.stride), t.offset.base-a.base) == a.stride
}

func newCarrier(o *object, i int) *carrier {
	c := &carrier{name: o.name(i), cell: o.cells[i], typ: ir.Type{Kind: ir.Unsigned, Width: o.cells[i].Bits}}
	if _, leaf := o.decl.Type.Leaf(c.cell); leaf != nil && leaf.IsArithmetic() {
		c.typ = leaf.Word()
	}
	return c
}

// lasting returns the targets of a pointer as they are after the step.
func (m *machine) lasting(p *pointer) []target {
	targets := slices.Clone(p.targets)
	for i, t := range targets {
		if targets[i].offset = m.flatten(t.offset); t.object.expired {
			targets[i].region, targets[i].offset = region{object: m.dangling}, offset{}
		}
	}
	return targets
}

// widen makes room for a word, and reports whether there was none.
func (m *machine) widen(c *carrier, w word) bool {
	grew := w.unset != 0 && !c.unset
	c.unset = c.unset || grew
	if w.ptr != nil {
		for _, t := range m.lasting(w.ptr) {
			if !slices.ContainsFunc(c.shape, func(a anchor) bool { return a.covers(t) }) {
				c.shape, grew = including(c.shape, t), true
			}
		}
	} else if m.Bounds(w.bits).UMax > ir.Mask(c.typ.Width) { // a _Bool that was written as a byte
		c.typ, grew = ir.Type{Kind: ir.Unsigned, Width: c.cell.Bits}, true
	}
	if grew {
		c.start = word{}
	}
	return grew
}

func including(shape []anchor, t target) []anchor {
	fresh := anchor{t.region, t.offset.base, t.offset.free.stride}
	stride, count, exact := fresh.stride, 0, fresh.stride == 0
	for _, a := range shape {
		if a.region == t.region {
			stride, count, exact = gcd(gcd(stride, a.stride), a.base-fresh.base), count+1, exact && a.stride == 0
		}
	}
	if exact && count < maxExactCarried {
		return append(shape, fresh)
	}
	shape = slices.DeleteFunc(shape, func(a anchor) bool { return a.region == t.region })
	return append(shape, anchor{t.region, fresh.base - floorDiv(fresh.base, stride)*stride, stride})
}

// begin returns the word that the states of a carrier stand for.
func (m *machine) begin(c *carrier) word {
	if c.start != (word{}) {
		return c.start
	}
	c.states = nil
	state := func(suffix string, t ir.Type) ir.Node {
		c.states = append(c.states, m.State(c.name+suffix, t))
		return c.states[len(c.states)-1]
	}
	if c.unset {
		c.start.unset = state("#unset", ir.Type{Kind: ir.Unsigned, Width: c.cell.Bits})
	}
	if !c.cell.Pointer {
		c.start.bits = m.Resize(state("", c.typ), c.cell.Bits, false)
		return c.start
	}
	c.start.ptr = &pointer{}
	width := selectorWidth(c)
	selector := state("#target", ir.Type{Kind: ir.Unsigned, Width: width})
	for k, a := range c.shape {
		t := target{when: m.Eq(selector, m.Const(uint64(k), width)), region: a.region, offset: offset{base: a.base}}
		if k == len(c.shape)-1 {
			t.when = m.Not(m.ULt(selector, m.Const(uint64(k), width)))
		}
		if a.stride != 0 {
			t.offset.free = term{index: state(fmt.Sprintf("#index%d", k), ir.Type{Kind: ir.Signed, Width: indexWidth}), stride: a.stride}
		}
		c.start.ptr.targets = append(c.start.ptr.targets, t)
	}
	return c.start
}

func selectorWidth(c *carrier) int { return bits.Len(uint(max(len(c.shape)-1, 1))) }

// encode returns the values of a carrier's states that stand for a word.
func (m *machine) encode(c *carrier, w word) []ir.Node {
	var values []ir.Node
	if c.unset {
		values = append(values, m.unsetMask(w, c.cell.Bits))
	}
	if !c.cell.Pointer {
		return append(values, m.Extract(w.bits, 0, c.typ.Width))
	}
	selector := m.Const(0, selectorWidth(c))
	var indices []ir.Node
	for k, a := range c.shape {
		index := m.index(0)
		for _, t := range m.lasting(w.ptr) {
			if !a.covers(t) {
				continue
			}
			if selector = m.Ite(t.when, m.Const(uint64(k), m.Width(selector)), selector); a.stride != 0 {
				index = m.Ite(t.when, m.steps(t.offset, a.base, a.stride), index)
			}
		}
		if a.stride != 0 {
			indices = append(indices, index)
		}
	}
	return append(append(values, selector), indices...)
}
