package ctype

import (
	"fmt"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// Kind is the class of a type.
type Kind uint8

// The kinds of types. Enumerations are integers with labels.
const (
	Void Kind = iota + 1
	Bool
	Integer
	Float
	Pointer
	Array
	Struct
	Union
	Function
	Opaque // valid C whose values are not supported; Name says what it is
)

// Type is a C type without its qualifiers.
type Type struct {
	Kind Kind
	Shape
	Name       string // how C spells it at file scope, unless it is derived
	Incomplete bool

	Bits     int // of a scalar's value
	Signed   bool
	Rank     Rank
	BitField bool
	Labels   []ir.Label

	Elem   *Type // what is pointed at, repeated or returned
	Len    int64
	Fields []Field
	Reads  bool // a pointer to const

	Params               []*Type
	Prototyped, Variadic bool
}

// Field is a member of a struct or a union. One with no name is padding or an
// anonymous struct or union.
type Field struct {
	Name   string
	Type   *Type
	Offset int64 // in bits, counted in the target's byte order
	Const  bool
}

// ArrayOf returns an array type, which is incomplete if length is negative.
func ArrayOf(elem *Type, length int64) *Type {
	n := max(length, 0)
	return &Type{Kind: Array, Shape: Shape{elem.Size * n, elem.Align}, Elem: elem, Len: n, Incomplete: length < 0}
}

// Narrowed returns the type of a bit-field that is declared with t.
func (t *Type) Narrowed(bits int) *Type {
	field := *t
	field.Bits, field.BitField = bits, true
	return &field
}

// IsInteger reports whether t is an integer, an enumeration or _Bool.
func (t *Type) IsInteger() bool { return t.Kind == Integer || t.Kind == Bool }

// IsArithmetic reports whether t is an integer or a float.
func (t *Type) IsArithmetic() bool { return t.IsInteger() || t.Kind == Float }

// IsScalar reports whether t is arithmetic or a pointer.
func (t *Type) IsScalar() bool { return t.IsArithmetic() || t.Kind == Pointer }

// IsRecord reports whether t is a struct or a union.
func (t *Type) IsRecord() bool { return t.Kind == Struct || t.Kind == Union }

// Extent returns the number of bits that a value occupies in memory.
func (t *Type) Extent() int64 {
	if t.BitField {
		return int64(t.Bits)
	}
	return 8 * t.Size
}

// Word returns how the bits of an arithmetic type are read.
func (t *Type) Word() ir.Type {
	switch {
	case t.Kind == Bool:
		return ir.Boolean
	case t.Kind == Float:
		return ir.Type{Kind: ir.Float, Width: t.Bits}
	case t.Signed:
		return ir.Type{Kind: ir.Signed, Width: t.Bits}
	default:
		return ir.Type{Kind: ir.Unsigned, Width: t.Bits}
	}
}

// Members returns the named fields, with those of anonymous members in place.
func (t *Type) Members() []Field {
	var members []Field
	for _, f := range t.Fields {
		if f.Name != "" {
			members = append(members, f)
			continue
		}
		for _, inner := range f.Type.Members() {
			inner.Offset += f.Offset
			inner.Const = inner.Const || f.Const
			members = append(members, inner)
		}
	}
	return members
}

// Member finds one of the [Type.Members].
func (t *Type) Member(name string) (Field, bool) {
	for _, f := range t.Fields {
		if f.Name == name {
			return f, true
		}
		if f.Name != "" {
			continue
		}
		if inner, ok := f.Type.Member(name); ok {
			inner.Offset += f.Offset
			inner.Const = inner.Const || f.Const
			return inner, true
		}
	}
	return Field{}, false
}

// MemberNames lists the names of the [Type.Members].
func (t *Type) MemberNames() []string {
	var names []string
	for _, f := range t.Members() {
		names = append(names, f.Name)
	}
	return names
}

// Alike reports whether a and b, perhaps from two files, lay out their values
// in the same way. All pointers are alike, and so are integers of one width.
func Alike(a, b *Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind != b.Kind:
		return false
	case a.Kind == Array:
		return Alike(a.Elem, b.Elem) && (a.Incomplete || b.Incomplete || a.Len == b.Len)
	case a.Incomplete || b.Incomplete:
		return true
	case len(a.Fields) != len(b.Fields):
		return false
	}
	for i, f := range a.Fields {
		if f.Offset != b.Fields[i].Offset || !Alike(f.Type, b.Fields[i].Type) {
			return false
		}
	}
	return a.Size == b.Size && a.Bits == b.Bits
}

func (t *Type) String() string {
	switch {
	case t.Kind == Pointer:
		return strings.ReplaceAll(t.Elem.String()+" *", "* *", "**")
	case t.Kind == Array:
		return fmt.Sprintf("array of %d %s", t.Len, t.Elem)
	case t.Kind == Function:
		return "function returning " + t.Elem.String()
	case t.Name == "":
		return "unnamed struct or union"
	default:
		return t.Name
	}
}
