package symex

import (
	"fmt"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// writeThrough gives new values to the numbers that a pointer argument points at:
// to as many bytes as length says, unless that is 0.
func (v visit) writeThrough(p *tree.Param, arg *tree.Expr, ptr *pointer, length ir.Node) {
	if p.Type.Elem.Kind == ctype.Pointer && slices.ContainsFunc(ptr.targets, func(t target) bool { return t.object != v.null }) {
		v.refuseToWrite(p, "a pointer to a pointer")
	}
	for _, t := range ptr.targets {
		if t.object == v.null || v.known(t.when) == ir.False {
			continue
		}
		shape := v.shapeOf(p, arg, t, length)
		if shape == nil {
			p.Taken[nil] = true
			continue
		}
		port := v.stub.ShapeOf(p, shape)
		p.Taken[port] = true
		if length != 0 && !port.Type.HoldsPointers() {
			v.writeBytes(port, t, length)
		} else {
			v.writeCells(p, port, t)
		}
		width := p.Shape.Type.Bits
		for _, turn := range v.turns {
			v.write(v.variable(p.Shape.Object(turn.Turn)), 0, width, word{bits: v.Const(uint64(p.Selector(port)), width)}, v.And(t.when, turn.when))
		}
	}
}

func (v visit) refuseToWrite(p *tree.Param, what string) {
	v.at = v.call
	v.refuse(fmt.Sprintf("a call of %s, which has no body, with %s", v.stub.Name, what),
		fmt.Sprintf("define it in a harness file, or write `stubs: {%s: {%s: keep}}`", v.stub.Name, p.Name))
}

func (v visit) writeCells(p *tree.Param, port *tree.Port, t target) {
	r := v.resolve(widened(&pointer{[]target{t}}), 0, port.Type.Extent(), true)
	v.failIfEver(ir.OutOfBounds, v.call, r.outside)
	for _, c := range v.cellsOf(port.Type) {
		if !c.Pointer {
			v.deposit(r, c, v.takeCell(port, c))
		} else if inner := v.fetch(r, c).ptr; inner != nil && slices.ContainsFunc(inner.targets, target.isWritable) {
			path, _ := port.Type.Leaf(c)
			v.warn(ir.Errorf(v.call, "the stub of %s does not write where %s%s points", v.stub.Name, p.Name, path).WithHint("if the function does, define it in a harness file"))
		}
	}
}

func (t target) isWritable() bool { return t.object.decl != nil && !t.object.readOnly }

// writeBytes goes byte by byte only from where the length may end.
func (v visit) writeBytes(port *tree.Port, t target, length ir.Node) {
	to, sure := widened(&pointer{[]target{t}}), int64(min(v.Bounds(length).UMin, uint64(port.Type.Size)))
	stretches := []stretch{{when: ir.True, length: sure}}
	for i := sure; i < port.Type.Size; i++ {
		stretches = append(stretches, stretch{when: v.ULt(v.index(i), length), from: i, length: 1})
	}
	for _, s := range stretches {
		if s.length == 0 || s.when == ir.False {
			continue
		}
		r := v.resolve(to, 8*s.from, 8*s.length, true)
		v.failIfEver(ir.OutOfBounds, v.call, v.And(s.when, r.outside))
		for i := range r.windows {
			r.windows[i].when = v.And(s.when, r.windows[i].when)
		}
		for _, c := range r.pieces(s) {
			v.deposit(r, c, v.takeCell(port, ctype.Cell{Offset: 8*s.from + c.Offset, Bits: c.Bits}))
		}
	}
}

// shapeOf returns the type of what a stub writes at a target, or nil for nothing.
func (v visit) shapeOf(p *tree.Param, arg *tree.Expr, t target, length ir.Node) *ctype.Type {
	shape, whole := tree.Pointee(arg)
	decl := t.object.decl
	inside := decl != nil && t.offset.constant() && t.offset.base >= 0 && t.offset.base < t.object.size
	switch {
	case t.object.readOnly || t.object.function != nil || t.object == v.fixed: // a register is an input anyway
		return nil
	case p.Array != nil && p.Array.HoldsNumbers():
		return p.Array
	case whole:
	case inside && (shape == nil || p.Buffer || tree.Uncast(arg).Op == tree.Load && shape.Size == 1 && t.offset.base == t.from):
		shape = decl.Type.From(8*t.offset.base, shape)
	case shape == nil && length == 0 && p.Type.Elem.Kind == ctype.Void:
		v.refuseToWrite(p, "a pointer to something of unknown size")
	}
	if length != 0 && decl != nil {
		room := t.object.size
		if t.to > 0 {
			room = t.to
		}
		if room -= t.from; t.offset.constant() {
			room -= t.offset.base - t.from
		}
		if most := int64(min(v.Bounds(length).UMax, uint64(max(room, 1)))); shape == nil || shape.Size < most {
			shape = ctype.ArrayOf(v.model.Integer(ctype.CharRank, false), most)
		}
	}
	if shape == nil || !shape.HoldsNumbers() {
		return nil
	}
	return shape
}
