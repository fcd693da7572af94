package survey

import (
	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
)

// places returns where an lvalue may lie.
func (f *flow) places(e *tree.Expr) (places []place) {
	switch e.Op {
	case tree.Variable, tree.Temporary:
		f.initialise(e.Object, e.Init)
		return []place{whole(e.Object)}
	case tree.Member, tree.Index:
		f.value(e.Y)
		for _, p := range f.places(e.X) {
			if e.Op == tree.Member && !p.vague {
				p.bit += e.Offset
			}
			if !p.vague {
				p.typ = e.Type
			}
			if p.bit < p.object.Type.Extent() {
				places = append(places, p)
			}
		}
		return places
	default:
		return f.value(e.X).objects()
	}
}

// value returns the addresses in what an expression gives, and notes what it uses.
func (f *flow) value(e *tree.Expr) (value pointers) {
	if e == nil {
		return nil
	}
	switch e.Op {
	case tree.Load:
		for _, p := range f.places(e.X) {
			value = value.union(f.load(p, e.Type.Extent()))
		}
	case tree.Address:
		for _, p := range f.places(e.X) {
			value = value.with(pointer{to: p})
		}
	case tree.Code:
		value = value.with(pointer{to: place{function: e.Function}})
	case tree.Assign:
		value = f.value(e.Y)
		for _, p := range f.places(e.X) {
			f.uses.add(p, e.Type.Extent(), writing(e.Y))
			f.store(p, value)
		}
	case tree.Update:
		f.value(e.Y)
		for _, p := range f.places(e.X) {
			f.uses.add(p, e.Type.Extent(), set)
			old := f.load(p, e.Type.Extent())
			if value = value.union(old); e.Z.Op == tree.Advance {
				f.store(p, f.advanced(old, e.Z.Offset))
			}
		}
	case tree.Advance:
		if value = f.value(e.X); writing(e.Y) != zeroed {
			f.value(e.Y)
			value = f.advanced(value, e.Offset)
		}
	case tree.Call:
		return f.call(e)
	case tree.Convert:
		return f.value(e.X)
	case tree.Comma, tree.Choose:
		f.value(e.X)
		return f.value(e.Y).union(f.value(e.Z))
	default:
		f.value(e.X)
		f.value(e.Y)
	}
	return value
}

func writing(value *tree.Expr) use {
	if value.Op == tree.Const && value.Bits == 0 {
		return zeroed
	}
	return set
}

// advanced moves pointers by an unknown number of strides.
func (f *flow) advanced(value pointers, stride int64) (moved pointers) {
	stride = max(stride, -stride)
	for _, p := range value.objects() {
		t := p.typ
		for t.Kind == ctype.Array && t.Size != stride {
			t = t.Elem
		}
		if p.vague = p.vague || t.Size != stride; p.object.Type.Size == stride {
			f.uses.add(p, 8*stride, indexed)
		}
		moved = moved.with(pointer{to: p})
	}
	return moved
}

func (f *flow) call(e *tree.Expr) (result pointers) {
	args := make([]pointers, len(e.Args))
	for i, arg := range e.Args {
		args[i] = f.value(arg)
	}
	for callee := range f.value(e.X) {
		fn := callee.to.function
		if fn == nil {
			continue
		}
		if !f.reached[fn] {
			f.reached[fn], f.grown = true, true
		}
		if !fn.Defined {
			result = result.union(f.callBodiless(fn, e, args))
		}
		for i, param := range fn.Params[:min(len(fn.Params), len(args))] {
			f.store(whole(param), args[i])
		}
		if fn.Result != nil {
			result = result.union(f.contents(fn.Result))
		}
	}
	return result
}

// callBodiless knows the functions on bytes. Any other reads through its pointers
// to const, and writes through the rest.
func (f *flow) callBodiless(fn *tree.Function, e *tree.Expr, args []pointers) pointers {
	extent := func(p place) int64 { return p.typ.Extent() }
	if len(args) == 3 && (fn.Name == "memcpy" || fn.Name == "memmove" || fn.Name == "memset") {
		if length := e.Args[2]; length.Op == tree.Const {
			extent = func(p place) int64 { return min(8*int64(length.Bits), p.typ.Extent()) }
		}
		var copied pointers
		for _, p := range args[1].objects() {
			copied = copied.union(f.load(p, extent(p)))
		}
		for _, p := range args[0].objects() {
			f.uses.add(p, extent(p), writing(e.Args[1]))
			f.store(p, copied)
		}
		return args[0]
	}
	for i, arg := range args {
		how := set
		if i < len(fn.Formals) && fn.Formals[i].Type.Reads || i >= len(fn.Formals) && fn.Library {
			how = read
		}
		for _, p := range arg.objects() {
			if p.object.Const {
				f.uses.add(p, extent(p), read)
			} else {
				f.uses.add(p, extent(p), how)
			}
		}
	}
	return nil
}
