// Package ctype holds C's types with their layout and conversion rules, all
// derived from a description of the target.
package ctype

// Shape is the size and alignment of a type, in bytes of eight bits.
type Shape struct{ Size, Align int64 }

// Target describes what C leaves to the compiler and the processor.
type Target struct {
	Short, Int, Long, LongLong Shape
	Float, Double, LongDouble  Shape
	Pointer                    Shape
	FastSize                   int64 // the least size of int_fast16_t and int_fast32_t
	MaxAlign                   int64 // of __attribute__((aligned))
	Layout                     Layout
	SignedChar, UnsignedWchar  bool
	BigEndian                  bool
	ShortEnums                 bool
	Macros                     []string // "NAME value": how its compiler identifies itself
}

// Rank is the integer conversion rank.
type Rank uint8

// The ranks of the standard integer types.
const (
	CharRank Rank = iota
	ShortRank
	IntRank
	LongRank
	LongLongRank
)

// Model is a target with its basic types.
type Model struct {
	Target                    Target
	Void, Bool, Char, Int     *Type
	Float, Double, LongDouble *Type
	Size, Ptrdiff             *Type
	signed, unsigned          [LongLongRank + 1]*Type
}

// NewModel builds the basic types of a target.
func NewModel(target Target) *Model {
	m := &Model{Target: target}
	shapes := []Shape{{1, 1}, target.Short, target.Int, target.Long, target.LongLong}
	for rank, name := range []string{"char", "short", "int", "long", "long long"} {
		plain := Type{Kind: Integer, Shape: shapes[rank], Bits: int(8 * shapes[rank].Size), Rank: Rank(rank)}
		signed, unsigned := plain, plain
		signed.Signed, signed.Name, unsigned.Name = true, name, "unsigned "+name
		m.signed[rank], m.unsigned[rank] = &signed, &unsigned
	}
	m.signed[CharRank].Name = "signed char"
	char := *m.Integer(CharRank, target.SignedChar)
	char.Name = "char"
	m.Char, m.Int = &char, m.signed[IntRank]
	m.Void = &Type{Kind: Void, Shape: Shape{1, 1}, Name: "void"}
	m.Bool = &Type{Kind: Bool, Shape: Shape{1, 1}, Bits: 8, Name: "_Bool"}
	m.Float, m.Double = floating("float", target.Float), floating("double", target.Double)
	m.LongDouble = floating("long double", target.LongDouble)
	m.Size = m.Narrowest(IntRank, int(8*target.Pointer.Size), false)
	m.Ptrdiff = m.signed[m.Size.Rank]
	return m
}

func floating(name string, shape Shape) *Type {
	if shape.Size > 8 {
		return &Type{Kind: Opaque, Shape: shape, Name: name}
	}
	return &Type{Kind: Float, Shape: shape, Bits: int(8 * shape.Size), Name: name}
}

// Integer returns a standard integer type.
func (m *Model) Integer(rank Rank, signed bool) *Type {
	if signed {
		return m.signed[rank]
	}
	return m.unsigned[rank]
}

// Narrowest returns the first standard integer type from a rank on that has at
// least the given bits, or else the widest.
func (m *Model) Narrowest(from Rank, bits int, signed bool) *Type {
	for from < LongLongRank && m.signed[from].Bits < bits {
		from++
	}
	return m.Integer(from, signed)
}

// PointerTo returns the type of a pointer to elem.
func (m *Model) PointerTo(elem *Type) *Type {
	return &Type{Kind: Pointer, Shape: m.Target.Pointer, Bits: int(8 * m.Target.Pointer.Size), Elem: elem}
}

// Promote applies the integer promotions (C99 6.3.1.1). As in GCC and Clang, a
// bit-field is promoted by its width whatever its declared type.
func (m *Model) Promote(t *Type) *Type {
	switch {
	case !t.IsInteger():
		return t
	case t.Bits < m.Int.Bits:
		return m.Int
	case t.Rank < IntRank || t.BitField && t.Bits == m.Int.Bits:
		return m.Integer(IntRank, t.Signed)
	default:
		return m.Integer(t.Rank, t.Signed)
	}
}

// PromoteArgument applies the default argument promotions.
func (m *Model) PromoteArgument(t *Type) *Type {
	if t == m.Float {
		return m.Double
	}
	return m.Promote(t)
}

// Common applies the usual arithmetic conversions (C99 6.3.1.8).
func (m *Model) Common(a, b *Type) *Type {
	if a.Kind == Float || b.Kind == Float {
		if b.Kind != Float || a.Kind == Float && a.Bits >= b.Bits {
			return a
		}
		return b
	}
	a, b = m.Promote(a), m.Promote(b)
	if a.Rank < b.Rank {
		a, b = b, a
	}
	return m.Integer(a.Rank, a.Signed && (b.Signed || a.Bits > b.Bits))
}
