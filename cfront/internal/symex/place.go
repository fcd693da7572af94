package symex

import (
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// place is an lvalue: some bits past a pointer.
type place struct {
	ptr  *pointer
	bit  int64
	root *tree.Expr // the variable or the dereference that it starts from
}

func (m *machine) place(e *tree.Expr) place {
	switch e.Op {
	case tree.Deref:
		return place{ptr: m.eval(e.X).ptr, root: e}
	case tree.Member:
		p := m.place(e.X)
		if p.bit += e.Offset; e.Type.Kind == ctype.Array && e.Type.Len > 1 {
			p.ptr = narrowed(p.ptr, p.bit/8, e.Type.Size)
		}
		return p
	case tree.Index:
		return m.element(e)
	case tree.Temporary:
		m.declare(e.Object, e.Init)
	}
	m.at = e.At
	return place{ptr: m.variable(e.Object).start, root: e}
}

// narrowed returns a pointer whose regions are the array that lies some bytes past it.
func narrowed(p *pointer, bytes, size int64) *pointer {
	p = &pointer{slices.Clone(p.targets)}
	for i, t := range p.targets {
		if from := t.offset.base + bytes; t.offset.constant() && t.object.decl != nil && from >= 0 {
			p.targets[i].from, p.targets[i].to = from, from+size
		}
	}
	return p
}

func (m *machine) element(e *tree.Expr) place {
	var p place
	var index ir.Node
	m.unsequenced(e, func() { p = m.place(e.X) }, func() { index = m.Resize(m.eval(e.Y).bits, indexWidth, e.Y.Type.Signed) })
	length := e.X.Type.Len
	outside := m.Not(m.ULt(index, m.index(length)))
	if e.Y.Op != tree.Const || outside != ir.False {
		m.fail(ir.OutOfBounds, e.At, outside)
	}
	if n, constant := m.Value(index); outside == ir.True {
		p.ptr = &pointer{}
	} else if constant {
		p.bit += 8 * int64(n) * e.Offset
	} else {
		p.ptr = &pointer{slices.Clone(p.ptr.targets)}
		for i := range p.ptr.targets {
			o := &p.ptr.targets[i].offset
			o.subscripts = append(slices.Clip(o.subscripts), term{index, e.Offset, length})
		}
	}
	return p
}

// open checks an access to a place.
func (m *machine) open(p place, t *ctype.Type, writes bool) reach {
	at := p.root.At
	m.at = at
	r := m.resolve(p.ptr, p.bit, t.Extent(), writes)
	if p.root.Op == tree.Deref {
		m.fail(ir.NullPointer, at, r.null)
	}
	if p.root.Op == tree.Deref && p.root.X.Op == tree.Advance {
		m.fail(ir.OutOfBounds, at, r.outside)
	} else {
		m.failIfEver(ir.OutOfBounds, at, r.outside)
	}
	return r
}

// load reads a place. Copying a struct with unset members is no error, but
// using one of them is.
func (m *machine) load(p place, e *tree.Expr) value {
	r := m.open(p, e.Type, false)
	v := m.assemble(e.Type, func(c ctype.Cell) word { return m.fetch(r, c) })
	if e.Type.IsScalar() && p.root.Op == tree.Variable && p.root.Object.Bare {
		m.fail(ir.Uninitialised, e.At, ir.False)
	}
	return m.use(v, e.Type, e.At)
}

// use checks that a scalar has a value, and gives it the form of its type.
func (m *machine) use(v value, t *ctype.Type, at ir.Span) value {
	if !t.IsScalar() {
		return v
	}
	m.failIfEver(ir.Uninitialised, at, m.anyUnset(v.word))
	if t.Kind == ctype.Pointer {
		return address(m.asPointer(v.word))
	}
	return number(m.asBits(v.word))
}

func (m *machine) assign(p place, t *ctype.Type, v value) {
	r := m.open(p, t, true)
	m.scatter(t, v, func(c ctype.Cell, w word) { m.deposit(r, c, w) })
}

// declare starts the life of a local afresh.
func (m *machine) declare(decl *tree.Object, init *tree.Initialiser) {
	o := m.variable(decl)
	covered := init != nil && len(init.Entries) > 0 && init.Entries[0].Type == decl.Type
	for i, c := range o.cells {
		if init == nil || covered {
			m.put(o.first+i, word{})
		} else {
			m.put(o.first+i, m.zero(c))
		}
	}
	if init != nil {
		m.fill(o, init)
	}
}
