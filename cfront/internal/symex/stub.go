package symex

import (
	"fmt"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// visit is one call of a stub.
type visit struct {
	*machine
	stub  *tree.Stub
	call  ir.Span
	turns []turn
}

// turn is one of the numbers that a call may have within its step.
type turn struct {
	tree.Turn
	when ir.Node
}

// callStub hands over the arguments, and then takes what the environment supplies.
func (m *machine) callStub(e *tree.Expr, s *tree.Stub, args []value, used bool) value {
	s.Reached = true
	counter, width := m.variable(s.Calls), s.Calls.Type.Bits
	count := m.Add(m.read(counter, 0, width).bits, m.Const(1, width))
	m.write(counter, 0, width, word{bits: count}, ir.True)
	v, bounds := visit{machine: m, stub: s, call: e.At}, m.Bounds(count)
	if bounds.UMax > tree.MaxCalls {
		m.refuse(fmt.Sprintf("more than %d calls of the stub %s in one step", tree.MaxCalls, s.Name), "")
	}
	for n := bounds.UMin; n <= bounds.UMax; n++ {
		v.turns = append(v.turns, turn{tree.Turn{Init: m.booting, N: int(n)}, m.Eq(count, m.Const(n, width))})
	}
	for i, p := range s.Params {
		if p.Records != nil && len(p.Records.Objects) > 0 {
			v.record(p.Records, args[i])
		}
	}
	for i, p := range s.Params {
		if p.Written {
			v.writeThrough(p, e.Args[i], args[i].ptr)
		}
	}
	switch {
	case !used:
		return value{}
	case s.Returns == nil:
		m.at = e.At
		m.refuse(fmt.Sprintf("the result of %s, which has no body and returns %s", s.Name, s.Result), "define it in a harness file")
	case s.Result.Kind == ctype.Pointer:
		return value{word: v.take(s.Returns, func(o *object) word { return word{ptr: o.start} })}
	}
	return m.assemble(s.Result, func(c ctype.Cell) word { return v.takeCell(s.Returns, c) })
}

func (v visit) take(port *tree.Port, get func(*object) word) (w word) {
	for i, t := range v.turns {
		if supplied := get(v.variable(port.Object(t.Turn))); i == 0 {
			w = supplied
		} else {
			w = v.choose(t.when, supplied, w)
		}
	}
	return w
}

func (v visit) takeCell(port *tree.Port, c ctype.Cell) word {
	return v.take(port, func(o *object) word { return v.read(o, c.Offset, c.Bits) })
}

// record fills those objects of a port that something has named.
func (v visit) record(port *tree.Port, arg value) {
	given := ir.True
	if arg.ptr != nil {
		r := v.resolve(arg.ptr, 0, port.Type.Extent(), false)
		v.failIfEver(ir.OutOfBounds, v.call, r.outside)
		arg, given = v.assemble(port.Type, func(c ctype.Cell) word { return v.fetch(r, c) }), v.Not(r.null)
	}
	for _, t := range append([]turn{{when: ir.True}}, v.turns...) {
		if decl := port.Objects[t.Turn]; decl != nil {
			v.scatter(port.Type, arg, func(c ctype.Cell, w word) {
				if w.ptr == nil {
					v.write(v.variable(decl), c.Offset, c.Bits, w, v.And(given, t.when))
				}
			})
		}
	}
}

// writeThrough gives new values to the numbers that a pointer argument points at.
func (v visit) writeThrough(p *tree.Param, arg *tree.Expr, ptr *pointer) {
	for _, t := range ptr.targets {
		if t.object == v.null || v.known(t.when) == ir.False {
			continue
		}
		shape := v.shapeOf(p, arg, t)
		if shape == nil {
			p.Taken[nil] = true
			continue
		}
		port := v.stub.ShapeOf(p, shape)
		p.Taken[port] = true
		r := v.resolve(&pointer{[]target{t}}, 0, shape.Extent(), true)
		v.failIfEver(ir.OutOfBounds, v.call, r.outside)
		for _, c := range v.cellsOf(port.Type) {
			if !c.Pointer {
				v.deposit(r, c, v.takeCell(port, c))
			}
		}
		width := p.Shape.Type.Bits
		for _, turn := range v.turns {
			v.write(v.variable(p.Shape.Object(turn.Turn)), 0, width, word{bits: v.Const(uint64(p.Selector(port)), width)}, v.And(t.when, turn.when))
		}
	}
}

// shapeOf returns the type of what a stub writes at a target, or nil for nothing.
func (v visit) shapeOf(p *tree.Param, arg *tree.Expr, t target) *ctype.Type {
	shape, whole := tree.Pointee(arg)
	switch decl := t.object.decl; {
	case t.object.readOnly || t.object.function != nil || t.object == v.fixed: // a register is an input anyway
		return nil
	case p.Array != nil && p.Array.HoldsNumbers():
		return p.Array
	case whole || shape != nil && !p.Buffer:
		return shape
	case decl != nil && t.offset.constant() && t.offset.base >= 0 && t.offset.base < t.object.size:
		shape = decl.Type.From(8*t.offset.base, shape)
	case shape == nil && p.Type.Elem.Kind == ctype.Void:
		v.refuse(fmt.Sprintf("a call of %s, which has no body, with a pointer to something of unknown size", v.stub.Name),
			fmt.Sprintf("define it in a harness file, or write `stubs: {%s: {%s: keep}}`", v.stub.Name, p.Name))
	}
	if shape == nil || !shape.HoldsNumbers() {
		return nil
	}
	return shape
}
