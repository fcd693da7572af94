package names

import (
	"cmp"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/lower"
	"github.com/vigil-c/vigil/cfront/internal/tree"
)

// findRegisters makes an object of each address that the code casts to a pointer,
// the widest view first, and names it after the macro that does the cast.
func (t *Table) findRegisters() {
	type cast struct {
		lower.View
		file *lower.File
	}
	var casts []cast
	for _, file := range t.files {
		for _, view := range file.Views {
			casts = append(casts, cast{view, file})
		}
	}
	slices.SortStableFunc(casts, func(a, b cast) int { return cmp.Compare(b.Type.Size, a.Type.Size) })
	named, tried := map[*tree.Object]bool{}, map[string]bool{}
	for _, c := range casts {
		t.program.AddRegister(c.Bit/8, c.Type, c.At)
		o := t.program.RegisterAt(c.Bit / 8)
		if o == nil || named[o] || o.Address != c.Bit/8 {
			continue
		}
		t.objects[o.Path] = []*tree.Object{o}
		if word := c.file.WordAt(c.At); !tried[word] && t.objects[word] == nil {
			tried[word] = true
			if view, ok := c.file.Register(word); ok && view.Bit == 8*o.Address && ctype.Alike(view.Type, o.Type) {
				o.Path, o.Pointee, named[o], t.objects[word] = word, view.Pointer, true, []*tree.Object{o}
			}
		}
	}
}

// register resolves any other macro that stands for a register or a part of one.
func (t *Table) register(macro string) (tree.Part, bool) {
	for _, file := range t.files {
		view, ok := file.Register(macro)
		if !ok {
			continue
		}
		if o := t.program.AddRegister(view.Bit/8, view.Type, view.At); o != nil {
			o.Path, o.Pointee, t.objects[macro] = macro, view.Pointer, []*tree.Object{o}
		}
		if o := t.program.RegisterAt(view.Bit / 8); o != nil {
			return within(o.Whole(), view.Bit-8*o.Address, view.Type)
		}
	}
	return tree.Part{}, false
}

// within finds the part that lies at a bit of its object and has a type.
func within(p tree.Part, bit int64, t *ctype.Type) (tree.Part, bool) {
	switch {
	case bit < p.Offset || bit >= p.Offset+p.Type.Extent():
		return p, false
	case bit == p.Offset && ctype.Alike(p.Type, t):
		return p, true
	case p.Type.Kind == ctype.Array:
		return within(element(p, (bit-p.Offset)/p.Type.Elem.Extent()), bit, t)
	}
	for _, field := range p.Type.Members() {
		if part, ok := within(member(p, field), bit, t); ok {
			return part, true
		}
	}
	return p, false
}
