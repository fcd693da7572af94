package lower

import (
	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

func node(op tree.Op, t *ctype.Type, at ir.Span, x, y *tree.Expr) *tree.Expr {
	effects := op == tree.Assign || op == tree.Update || x.Effects || y != nil && y.Effects
	return &tree.Expr{Op: op, Type: t, At: at, X: x, Y: y, Effects: effects}
}

// rvalue reads a place, or takes the address of an array or a function.
func (f *File) rvalue(e *tree.Expr) *tree.Expr {
	require(e.At, e.Type)
	switch t := e.Type; {
	case !e.Op.IsPlace():
		return e
	case t.Kind == ctype.Array:
		return node(tree.Address, f.PointerTo(t.Elem), e.At, e, nil)
	case t.Kind == ctype.Function:
		return e.X
	case t.Kind == ctype.Void:
		return node(tree.Convert, t, e.At, e.X, nil)
	}
	sizeOf(e.At, e.Type)
	return node(tree.Load, e.Type, e.At, e, nil)
}

func (f *File) address(at ir.Span, e *tree.Expr) *tree.Expr {
	switch {
	case !e.Op.IsPlace() || e.Type.BitField:
		panic(invalid(at, "the operand of & has no address"))
	case e.Op == tree.Deref:
		return e.X
	case e.Op == tree.Index: // which may be one past the end
		return f.advance(at, f.rvalue(e.X), e.Y, 1)
	}
	return node(tree.Address, f.PointerTo(e.Type), at, e, nil)
}

func (f *File) deref(at ir.Span, pointer *tree.Expr) *tree.Expr {
	if pointer.Type.Kind != ctype.Pointer {
		panic(invalid(at, "a pointer is needed here, not %s", pointer.Type))
	}
	return node(tree.Deref, pointer.Type.Elem, at, pointer, nil)
}

// subscript keeps the array where its length is known, for the bounds check.
func (f *File) subscript(at ir.Span, base, index *tree.Expr) *tree.Expr {
	if base.Type.IsInteger() {
		base, index = index, base
	}
	index = integral(f.rvalue(index))
	if t := base.Type; t.Kind == ctype.Array && t.Size > 0 {
		e := node(tree.Index, t.Elem, at, base, index)
		e.Offset = t.Elem.Size
		return e
	}
	if base = f.rvalue(base); base.Type.Kind != ctype.Pointer {
		panic(invalid(at, "an array or a pointer is needed here, not %s", base.Type))
	}
	return f.deref(at, f.advance(at, base, index, 1))
}

func (f *File) advance(at ir.Span, pointer, index *tree.Expr, direction int64) *tree.Expr {
	e := node(tree.Advance, pointer.Type, at, pointer, f.convert(integral(index), f.Integer(ctype.LongLongRank, true)))
	e.Offset = direction * sizeOf(at, pointer.Type.Elem)
	return e
}

func (f *File) field(at ir.Span, t *ctype.Type, name string) ctype.Field {
	require(at, t)
	field, ok := t.Member(name)
	if !ok {
		panic(failure{err: ir.Errorf(at, "%s has no member %s", t, name).WithHint(ir.Suggest(name, t.MemberNames()))})
	}
	return field
}

func (f *File) member(at ir.Span, record *tree.Expr, name string) *tree.Expr {
	field := f.field(at, record.Type, name)
	if !record.Op.IsPlace() {
		record = f.temporary(at, record.Type, &tree.Initialiser{Entries: []tree.Entry{{Type: record.Type, Value: record}}})
	}
	e := node(tree.Member, field.Type, at, record, nil)
	e.Offset = field.Offset
	return e
}

// temporary gives a place to a compound literal or to a struct that is a value.
func (f *File) temporary(at ir.Span, t *ctype.Type, init *tree.Initialiser) *tree.Expr {
	o := f.automatic(declared{qualified: qualified{typ: t}, name: "the literal at " + at.String(), at: at})
	if f.body == nil {
		o.Storage, o.Init = tree.Literal, init
		return &tree.Expr{Op: tree.Variable, Type: t, At: at, Object: o}
	}
	return initialisedHere(at, o, init)
}

// initialisedHere begins the life of a local within an expression.
func initialisedHere(at ir.Span, o *tree.Object, init *tree.Initialiser) *tree.Expr {
	e := &tree.Expr{Op: tree.Temporary, Type: o.Type, At: at, Object: o, Init: init}
	for _, entry := range init.Entries {
		e.Effects = e.Effects || entry.Value != nil && entry.Value.Effects
	}
	return e
}

func (f *File) modifiable(at ir.Span, place *tree.Expr) {
	require(at, place.Type)
	if !place.Op.IsPlace() || !place.Type.IsScalar() && !place.Type.IsRecord() {
		panic(invalid(at, "the operand cannot be assigned to"))
	}
}

func (f *File) assign(at ir.Span, place, value *tree.Expr) *tree.Expr {
	f.modifiable(at, place)
	storedOnce(at, place, value)
	return node(tree.Assign, place.Type, at, place, f.assignable(value, place.Type))
}

func (f *File) update(at ir.Span, op tree.Op, place, operand *tree.Expr) *tree.Expr {
	f.modifiable(at, place)
	storedOnce(at, place, operand)
	e := node(tree.Update, place.Type, at, place, operand)
	old, given := &tree.Expr{Op: tree.Old, Type: place.Type, At: at}, &tree.Expr{Op: tree.Operand, Type: operand.Type, At: at}
	e.Z = f.assignable(f.binary(at, op, old, given), place.Type)
	return e
}
