package ctype

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/vigil-c/vigil/ir"
)

// Cell is a run of bits that is stored as one word.
type Cell struct {
	Offset  int64
	Bits    int
	Pointer bool
}

// End returns the offset of the first bit after the cell.
func (c Cell) End() int64 { return c.Offset + int64(c.Bits) }

// Cells cuts a type into words: one for each scalar leaf, and more for padding.
// A union is cut wherever any of its members is, except within a pointer.
func (t *Type) Cells() []Cell { return t.appendCells(nil, 0) }

func (t *Type) appendCells(cells []Cell, at int64) []Cell {
	end := at + t.Extent()
	switch {
	case t.IsScalar():
		return append(cells, Cell{at, t.Bits, t.Kind == Pointer})
	case t.Kind == Array && t.Size > 0:
		for i := range t.Len {
			cells = t.Elem.appendCells(cells, at+i*t.Elem.Extent())
		}
		return cells
	case t.Kind == Union:
		return t.appendOverlay(cells, at)
	}
	next := at
	for _, f := range t.Fields {
		cells = f.Type.appendCells(appendPadding(cells, next, at+f.Offset), at+f.Offset)
		next = at + f.Offset + f.Type.Extent()
	}
	return appendPadding(cells, next, end)
}

func appendPadding(cells []Cell, from, to int64) []Cell {
	for from < to {
		bits := min(to-from, ir.MaxWidth-from%ir.MaxWidth)
		cells = append(cells, Cell{Offset: from, Bits: int(bits)})
		from += bits
	}
	return cells
}

func (t *Type) appendOverlay(cells []Cell, at int64) []Cell {
	var all []Cell
	for _, f := range t.Fields {
		all = f.Type.appendCells(all, at)
	}
	cuts, pointers := []int64{at + t.Extent()}, map[int64]Cell{}
	for _, c := range all {
		cuts = append(cuts, c.Offset, c.End())
		if c.Pointer {
			pointers[c.Offset] = c
		}
	}
	slices.Sort(cuts)
	for _, cut := range cuts {
		if cut <= at {
			continue
		}
		if p, ok := pointers[at]; ok {
			cells, at = append(cells, p), p.End()
		} else if cut-at <= ir.MaxWidth {
			cells, at = append(cells, Cell{Offset: at, Bits: int(cut - at)}), cut
		} else {
			cells, at = appendPadding(cells, at, cut), cut
		}
	}
	return cells
}

// Leaf finds the scalar that fills a cell exactly, and returns its type and a
// path such as ".rx[2].crc". If there is none, the type is nil and the path
// names the bits within the nearest enclosing member.
func (t *Type) Leaf(c Cell) (string, *Type) {
	switch {
	case t.IsScalar() && c.Offset == 0 && c.Bits == t.Bits:
		return "", t
	case t.Kind == Array:
		i := c.Offset / t.Elem.Extent()
		path, leaf := t.Elem.Leaf(Cell{Offset: c.Offset - i*t.Elem.Extent(), Bits: c.Bits})
		return fmt.Sprintf("[%d]%s", i, path), leaf
	}
	fields := t.Fields
	if t.Kind == Struct {
		after, _ := slices.BinarySearchFunc(fields, c.Offset+1, func(f Field, at int64) int { return cmp.Compare(f.Offset, at) })
		fields = fields[max(after-1, 0):after]
	}
	for _, f := range fields {
		if c.Offset < f.Offset || c.End() > f.Offset+f.Type.Extent() {
			continue
		}
		path, leaf := f.Type.Leaf(Cell{Offset: c.Offset - f.Offset, Bits: c.Bits})
		if f.Name != "" {
			path = "." + f.Name + path
		}
		if leaf != nil || t.Kind == Struct && f.Name != "" {
			return path, leaf
		}
	}
	return fmt.Sprintf("#bits%d-%d", c.Offset, c.End()-1), nil
}

// HoldsNumbers reports whether t is a complete type with an arithmetic leaf.
func (t *Type) HoldsNumbers() bool {
	switch {
	case t.Incomplete:
		return false
	case t.Kind == Array:
		return t.Len > 0 && t.Elem.HoldsNumbers()
	}
	return t.IsArithmetic() || slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.HoldsNumbers() })
}

// Cover returns the scalar that holds a cell, as a field whose name is a path. In a
// union that is from the first of the largest members, preferably a scalar, so the
// scalars that cover a type do not overlap unless that member has gaps.
func (t *Type) Cover(c Cell) (Field, bool) {
	if t.IsScalar() {
		return Field{Type: t}, c.Offset >= 0 && c.End() <= int64(t.Bits)
	}
	fields := t.Fields
	switch t.Kind {
	case Array:
		i := c.Offset / t.Elem.Extent()
		leaf, ok := t.Elem.Cover(Cell{Offset: c.Offset - i*t.Elem.Extent(), Bits: c.Bits})
		leaf.Name, leaf.Offset = fmt.Sprintf("[%d]%s", i, leaf.Name), leaf.Offset+i*t.Elem.Extent()
		return leaf, ok
	case Union:
		fields = slices.SortedStableFunc(slices.Values(fields), func(a, b Field) int {
			return cmp.Or(cmp.Compare(b.Type.Extent(), a.Type.Extent()), len(a.Type.Fields)-len(b.Type.Fields))
		})
	}
	for _, f := range fields {
		if c.Offset < f.Offset || c.End() > f.Offset+f.Type.Extent() {
			continue
		}
		if leaf, ok := f.Type.Cover(Cell{Offset: c.Offset - f.Offset, Bits: c.Bits}); ok {
			if f.Name != "" {
				leaf.Name = "." + f.Name + leaf.Name
			}
			leaf.Offset, leaf.Const = leaf.Offset+f.Offset, leaf.Const || f.Const
			return leaf, true
		}
	}
	return Field{}, false
}

// From returns what a pointer to elem can reach from a bit of t onwards: the rest of
// an array of such, or else one. With no elem it is the largest part that starts there.
func (t *Type) From(bit int64, elem *Type) *Type {
	switch {
	case bit == 0 && (elem == nil || Alike(t, elem)):
		return t
	case t.Kind == Array && bit%t.Elem.Extent() == 0 && (elem == nil || Alike(t.Elem, elem)):
		return ArrayOf(t.Elem, t.Len-bit/t.Elem.Extent())
	case t.Kind == Array:
		return t.Elem.From(bit%t.Elem.Extent(), elem)
	}
	for _, f := range t.Fields {
		if !f.Type.BitField && f.Offset <= bit && bit < f.Offset+f.Type.Extent() {
			return f.Type.From(bit-f.Offset, elem)
		}
	}
	return elem
}

// HoldsPointers reports whether t is or contains a pointer.
func (t *Type) HoldsPointers() bool {
	return t.Kind == Pointer || t.Kind == Array && t.Elem.HoldsPointers() || slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.HoldsPointers() })
}
