package symex

import (
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// maxExact is how many constant offsets into one object a pointer keeps apart
// before they become an index.
const maxExact = 8

// pointer lists where a pointer may point. On a path with no error, exactly one
// of the conditions holds.
type pointer struct{ targets []target }

type target struct {
	when ir.Node
	region
	offset offset
}

// region is an object, or the bytes of a member array that a pointer was taken
// from, and must stay within.
type region struct {
	object   *object
	from, to int64 // both 0 for all of the object
}

func (t target) equal(u target) bool {
	return t.when == u.when && t.region == u.region && t.offset.equal(u.offset)
}

func (m *machine) guarded(cond ir.Node, p *pointer) []target {
	var targets []target
	for _, t := range p.targets {
		if t.when = m.And(cond, t.when); t.when != ir.False {
			targets = append(targets, t)
		}
	}
	return targets
}

// gather makes a pointer of targets that exclude each other.
func (m *machine) gather(targets []target) *pointer {
	var order []region
	groups := map[region][]target{}
	for _, t := range targets {
		group := groups[t.region]
		if group == nil {
			order = append(order, t.region)
		}
		if i := slices.IndexFunc(group, func(u target) bool { return u.offset.equal(t.offset) }); i >= 0 {
			group[i].when = m.Or(group[i].when, t.when)
		} else {
			groups[t.region] = append(group, t)
		}
	}
	p := &pointer{}
	for _, o := range order {
		group := groups[o]
		if len(group) > maxExact || len(group) > 1 && slices.ContainsFunc(group, func(t target) bool { return !t.offset.constant() }) {
			group = []target{m.collapse(group)}
		}
		p.targets = append(p.targets, group...)
	}
	if len(p.targets) == 1 {
		p.targets[0].when = ir.True
	}
	return p
}

// collapse turns different offsets into one object into a single index.
func (m *machine) collapse(group []target) target {
	origin, unit := group[0].offset.base, int64(0)
	for i := range group {
		o := m.flatten(group[i].offset)
		group[i].offset, unit = o, gcd(gcd(unit, o.free.stride), o.base-origin)
		origin = min(origin, o.base)
	}
	unit = max(unit, 1)
	one := target{when: ir.False, region: group[0].region}
	index := m.steps(group[len(group)-1].offset, origin, unit)
	for _, t := range slices.Backward(group) {
		index, one.when = m.Ite(t.when, m.steps(t.offset, origin, unit), index), m.Or(t.when, one.when)
	}
	one.offset = m.plus(offset{base: origin}, index, unit)
	return one
}

func (m *machine) advance(p *pointer, index ir.Node, stride int64) *pointer {
	moved := &pointer{slices.Clone(p.targets)}
	for i, t := range moved.targets {
		moved.targets[i].offset = m.plus(t.offset, index, stride)
	}
	return moved
}

// asPointer reads a word as a pointer. A number other than zero points at no
// object that is known.
func (m *machine) asPointer(w word) *pointer {
	if w.ptr != nil {
		return w.ptr
	}
	zero := m.Not(m.NonZero(w.bits))
	fixed := &pointer{[]target{{ir.True, region{object: m.fixed}, m.plus(offset{}, m.Resize(w.bits, indexWidth, false), 1)}}}
	return m.gather(slices.Concat(m.guarded(zero, m.null.start), m.guarded(m.Not(zero), fixed)))
}

// asBits reads a word as a number, which the address of an object is not.
func (m *machine) asBits(w word) ir.Node {
	if w.ptr == nil {
		return w.bits
	}
	bits := m.index(0)
	for _, t := range w.ptr.targets {
		if t.object != m.null && t.object != m.fixed && !m.dead() {
			m.refuse("the address of an object or a function used as a number", "")
		}
		bits = m.Ite(t.when, m.steps(m.flatten(t.offset), 0, 1), bits)
	}
	return m.Resize(bits, m.model.Size.Bits, false)
}

// relate visits each way in which two pointers can point into one object, and
// returns the condition that they do.
func (m *machine) relate(p, q *pointer, visit func(when, difference ir.Node, unit int64)) ir.Node {
	related := ir.False
	numeric := func(t target) bool { return t.object == m.null || t.object == m.fixed }
	for _, a := range p.targets {
		for _, b := range q.targets {
			m.refuseOpenIdentity(a.object, b.object)
			if a.object == b.object || numeric(a) && numeric(b) {
				when := m.And(a.when, b.when)
				difference, unit := m.difference(a.offset, b.offset)
				visit(when, difference, unit)
				related = m.Or(related, when)
			}
		}
	}
	if first := p.targets; len(first) > 0 && !slices.ContainsFunc(slices.Concat(first, q.targets), func(t target) bool { return t.object != first[0].object }) {
		return ir.True
	}
	return related
}

// refuseOpenIdentity refuses to compare pointers of which only the build, or what a
// stub stands for, could say whether they are equal.
func (m *machine) refuseOpenIdentity(a, b *object) {
	for _, o := range []*object{a, b} {
		if fn := o.function; fn != nil && fn.Weak && !fn.Defined && m.stubOf(fn) != nil && !m.stubOf(fn).Listed && !m.dead() {
			m.refuse("a test of the weak function "+fn.Name+", which no source defines", "define it in a harness file, or list it under stubs")
		}
	}
	if a != b && a.decl != nil && b.decl != nil && a.decl.Port != nil && b.decl.Port != nil && !m.dead() {
		m.refuse("a comparison of two pointers that stubs have returned", "define the function in a harness file")
	}
}

// widened returns a pointer that may reach all of its objects.
func widened(p *pointer) *pointer {
	p = &pointer{slices.Clone(p.targets)}
	for i := range p.targets {
		p.targets[i].from, p.targets[i].to = 0, 0
	}
	return p
}

// comparePointers fails a bounds check where C gives two pointers no order.
func (m *machine) comparePointers(op tree.Op, at ir.Span, p, q *pointer) ir.Node {
	if op == tree.NotEqual {
		return m.Not(m.comparePointers(tree.Equal, at, p, q))
	}
	holds := ir.False
	related := m.relate(p, q, func(when, difference ir.Node, _ int64) {
		holds = m.Or(holds, m.And(when, m.arith(at).Compare(op, m.model.Ptrdiff, difference, m.index(0))))
	})
	if op != tree.Equal {
		m.failIfEver(ir.OutOfBounds, at, m.Not(related))
	}
	return holds
}

func (m *machine) distance(e *tree.Expr, p, q *pointer) ir.Node {
	result := m.index(0)
	related := m.relate(p, q, func(when, difference ir.Node, unit int64) {
		common := gcd(unit, e.Offset)
		if difference = m.Mul(difference, m.index(unit/common)); common != e.Offset {
			difference = m.Binary(ir.OpSDiv, difference, m.index(e.Offset/common))
		}
		result = m.Ite(when, difference, result)
	})
	m.failIfEver(ir.OutOfBounds, e.At, m.Not(related))
	return m.Resize(result, e.Type.Bits, true)
}
