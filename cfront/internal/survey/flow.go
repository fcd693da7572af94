package survey

import (
	"maps"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
)

// flow finds the bits that functions may read and write, through pointers too.
//
// It is a points-to analysis by inclusion (Andersen, 1994) that tells members
// apart: all that is reached is evaluated over sets of places until no set grows.
// It ignores the order of statements and which call a parameter comes from, takes
// all the elements of an array for the first, and loses a pointer in arithmetic
// on integers.
type flow struct {
	held    map[*tree.Object]pointers
	reached map[*tree.Function]bool
	uses    uses
	grown   bool
}

func newFlow() *flow { return &flow{held: map[*tree.Object]pointers{}} }

// place is a part of an object, or a function.
type place struct {
	object   *tree.Object
	bit      int64
	typ      *ctype.Type
	vague    bool // anywhere within the part, as after a walk over its bytes
	function *tree.Function
}

// pointers is the value of an expression, as far as it holds addresses.
type pointers map[pointer]bool

type pointer struct {
	bit int64 // within the value
	to  place
}

// use is a set of the ways in which bits are used.
type use uint8

const (
	read use = 1 << iota
	zeroed
	set     // to anything but a constant zero
	indexed // as if it were an array
	written = zeroed | set
)

type stretch struct{ from, to int64 }

type uses map[*tree.Object]map[stretch]use

func (u uses) add(p place, bits int64, how use) {
	if p.vague {
		bits = p.typ.Extent()
	}
	if p.object == nil || p.object.Storage == tree.Automatic {
		return
	}
	if u[p.object] == nil {
		u[p.object] = map[stretch]use{}
	}
	u[p.object][stretch{p.bit, p.bit + bits}] |= how
}

func (u uses) of(p tree.Part) (how use) {
	for s, some := range u[p.Object] {
		if s.from < p.Offset+p.Type.Extent() && p.Offset < s.to {
			how |= some
		}
	}
	return how
}

func whole(o *tree.Object) place { return place{object: o, typ: o.Type} }

// run returns what some calls use. Pointers in static objects stay for the next run.
func (f *flow) run(calls ...tree.Invocation) uses {
	maps.DeleteFunc(f.held, func(o *tree.Object, _ pointers) bool { return o.Storage == tree.Automatic })
	f.reached, f.uses = map[*tree.Function]bool{}, uses{}
	for _, call := range calls {
		f.reached[call.Function] = true
		for i, arg := range call.Args {
			if arg.Pointee {
				f.store(whole(call.Function.Params[i]), pointers{{to: whole(arg)}: true})
			} else {
				f.store(whole(call.Function.Params[i]), f.load(whole(arg), arg.Type.Extent()))
			}
		}
	}
	for f.grown = true; f.grown; {
		f.grown = false
		for fn := range f.reached {
			for _, instr := range fn.Body {
				f.value(instr.Expr)
				f.initialise(instr.Object, instr.Init)
			}
		}
	}
	return f.uses
}

func (f *flow) contents(o *tree.Object) pointers {
	if f.held[o] == nil {
		f.held[o] = pointers{}
		f.initialise(o, o.Init)
	}
	return f.held[o]
}

func (f *flow) initialise(o *tree.Object, init *tree.Initialiser) {
	for _, entry := range entries(init) {
		f.store(place{object: o, bit: entry.Offset}, f.value(entry.Value))
	}
}

func (f *flow) store(at place, value pointers) {
	for p := range value {
		if p.bit = folded(at.object.Type, at.bit+p.bit); !f.contents(at.object)[p] {
			f.held[at.object][p], f.grown = true, true
		}
	}
}

func (f *flow) load(at place, bits int64) (value pointers) {
	if f.uses.add(at, bits, read); at.vague {
		bits = at.typ.Extent()
	}
	for p := range f.contents(at.object) {
		if p.bit -= at.bit; p.bit >= 0 && p.bit < bits {
			value = value.with(p)
		}
	}
	return value
}

func (v pointers) with(p pointer) pointers {
	if v == nil {
		v = pointers{}
	}
	v[p] = true
	return v
}

func (v pointers) union(other pointers) pointers {
	for p := range other {
		v = v.with(p)
	}
	return v
}

// objects returns the places in objects that a value points at.
func (v pointers) objects() (places []place) {
	for p := range v {
		if p.to.object != nil {
			places = append(places, p.to)
		}
	}
	return places
}

// folded moves a bit into the first element of each array around it.
func folded(t *ctype.Type, bit int64) int64 {
	if t.Kind == ctype.Array && t.Elem.Size > 0 {
		return folded(t.Elem, bit%t.Elem.Extent())
	}
	for _, field := range t.Fields {
		if within := bit - field.Offset; t.Kind == ctype.Struct && within >= 0 && within < field.Type.Extent() {
			return field.Offset + folded(field.Type, within)
		}
	}
	return min(bit, t.Extent())
}
