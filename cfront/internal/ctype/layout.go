package ctype

// Declared is a member as its declaration gives it.
type Declared struct {
	Field
	Packed bool
	Align  int64 // asked for by an attribute, or 0
}

// Packing is what attributes and pragmas ask of a whole struct or union.
type Packing struct {
	Packed bool
	Align  int64 // the least alignment, or 0
	Pragma int64 // the greatest alignment of a member, or 0
}

// Complete lays out a struct or a union by the System V rules, as GCC applies
// them: a bit-field takes the next free bits unless it would then span more
// alignment units than its type does, and unnamed bit-fields add no alignment.
func (t *Type) Complete(members []Declared, packing Packing) {
	var next, end int64 // in bits
	t.Align = max(packing.Align, 1)
	for _, member := range members {
		f, natural := member.Field, member.Type.Align
		packed := member.Packed || packing.Packed
		align := max(natural, member.Align)
		if packed {
			align = max(member.Align, 1)
		}
		if packing.Pragma > 0 {
			align = min(align, packing.Pragma)
		}
		if t.Kind == Union {
			next = 0
		}
		switch bits := f.Type.Extent(); {
		case !f.Type.BitField:
			next = roundUp(next, 8*align)
		case bits == 0:
			next = roundUp(next, 8*natural)
		case member.Align > 0:
			next = roundUp(next, 8*align)
		case !packed && packing.Pragma == 0 && next%(8*natural)+bits > 8*f.Type.Size:
			next = roundUp(next, 8*natural)
		}
		f.Offset = next
		next += f.Type.Extent()
		end = max(end, next)
		if f.Name != "" || !f.Type.BitField {
			t.Align = max(t.Align, align)
			t.Fields = append(t.Fields, f)
		}
	}
	t.Size, t.Incomplete = roundUp(end, 8*t.Align)/8, false
}

func roundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }
