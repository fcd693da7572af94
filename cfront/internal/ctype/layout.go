package ctype

import "cmp"

// Layout is a set of rules for placing members.
type Layout uint8

// The rules that targets follow.
const (
	// SystemV is as GCC applies it: a bit-field takes the next free bits unless
	// it would then span more alignment units than its type does, and unnamed
	// bit-fields add no alignment.
	SystemV Layout = iota
	// AAPCS is SystemV, except that unnamed bit-fields add alignment too.
	AAPCS
	// TriCore aligns a bit-field as the narrowest integer that holds it, and a
	// struct of several bytes to at least two.
	TriCore
)

// Declared is a member as its declaration gives it.
type Declared struct {
	Field
	Packed bool
	Align  int64 // asked for by an attribute, or 0
}

// Packing is what the target, attributes and pragmas ask of a struct or union.
type Packing struct {
	Layout Layout
	Packed bool
	Align  int64 // the least alignment, or 0
	Pragma int64 // the greatest alignment of a member, or 0
}

// Complete lays out a struct or a union. If it is not certain that the target's
// compilers do the same, it returns what is in doubt.
func (t *Type) Complete(members []Declared, packing Packing) (doubt string) {
	var next, end int64 // in bits
	var unnamed int64   // the greatest alignment of an unnamed bit-field
	t.Align = max(packing.Align, 1)
	for _, member := range members {
		if t.Kind == Union {
			next = 0
		}
		f, align := member.Field, packing.alignment(member)
		f.Offset = packing.place(member, next, align)
		if packing.Layout == TriCore && f.Type.BitField {
			doubt = cmp.Or(doubt, doubtfulOnTriCore(f))
		}
		next = f.Offset + f.Type.Extent()
		end = max(end, next)
		if f.Name == "" && f.Type.BitField {
			unnamed = max(unnamed, align)
		} else {
			t.Align, t.Fields = max(t.Align, align), append(t.Fields, f)
		}
	}
	switch packing.Layout {
	case AAPCS:
		t.Align = max(t.Align, unnamed)
	case TriCore:
		if end > 8 && t.Align == 1 && !packing.Packed && packing.Pragma != 1 {
			if t.Align = 2; t.Kind == Union {
				doubt = cmp.Or(doubt, "on TriCore, a union of several bytes that no member aligns")
			}
		}
		if unnamed > t.Align {
			doubt = cmp.Or(doubt, "on TriCore, an unnamed bit-field that would raise the alignment of its struct")
		}
	}
	t.Size, t.Incomplete = roundUp(end, 8*t.Align)/8, false
	return doubt
}

// alignment returns what a member asks of the struct that holds it, in bytes.
func (p Packing) alignment(member Declared) int64 {
	t, natural := member.Type, member.Type.Align
	if t.BitField && p.Layout == TriCore {
		for natural > 1 && int64(t.Bits) <= 4*natural {
			natural /= 2
		}
	}
	if t.BitField && t.Bits == 0 { // no packing applies to it
		return max(natural, member.Align)
	}
	// On a bit-field, the pragma overrides the attribute.
	if (member.Packed || p.Packed) && (!t.BitField || p.Pragma == 0) {
		natural = 1
	}
	align := max(natural, member.Align)
	return min(align, cmp.Or(p.Pragma, align))
}

// place returns the offset of a member, given that of the first free bit.
func (p Packing) place(member Declared, next, align int64) int64 {
	t := member.Type
	if !t.BitField || t.Bits == 0 {
		return roundUp(next, 8*align)
	}
	if member.Align > 0 {
		next = roundUp(next, 8*min(member.Align, align))
	}
	if tight := member.Packed || p.Packed || p.Pragma > 0 || p.Layout == TriCore; !tight && straddles(t, next) {
		return roundUp(next, 8*t.Align)
	}
	return next
}

// straddles reports whether a bit-field at an offset spans more alignment units
// than its declared type does.
func straddles(t *Type, offset int64) bool { return offset%(8*t.Align)+int64(t.Bits) > 8*t.Size }

// doubtfulOnTriCore names a bit-field that TriCore's compilers may move or
// reject, depending on their options.
func doubtfulOnTriCore(f Field) string {
	switch bits := int64(f.Type.Bits); {
	case bits > 32:
		return "on TriCore, a bit-field of more than 32 bits"
	case f.Offset%16+bits > 32:
		return "on TriCore, a bit-field that would cross two half-word boundaries"
	case straddles(f.Type, f.Offset):
		return "on TriCore, a bit-field that would cross a boundary of its declared type"
	}
	return ""
}

func roundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }
