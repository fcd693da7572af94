package lower

import (
	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/ir"
)

// specifiers is what a declaration says before its declarators.
type specifiers struct {
	qualified
	attributes
	isTypedef, isExtern, isStatic, isInline, isRegister bool

	words      []*cc.TypeSpecifier
	packedEnum bool
	// Vendors give a struct the __packed or the alignment that stands before it.
	packedType, alignedType bool
}

// annotate reads attributes among the specifiers. A "packed" after the braces
// of an enumeration is the type's, and any other is the declared name's.
func (s *specifiers) annotate(list *cc.AttributeSpecifierList, f *File) {
	outer := s.packed
	s.packed = false
	if s.read(list, f); len(s.words) == 0 {
		s.packedType, s.alignedType = s.qualifierPacked, s.unsupported == oddAlignment
	}
	if n := len(s.words); n > 0 && s.words[n-1].Case == cc.TypeSpecifierEnum && s.words[n-1].EnumSpecifier.Case == cc.EnumSpecifierDef {
		s.packedEnum, s.packed = s.packedEnum || s.packed, false
	}
	s.packed = s.packed || outer
}

func (f *File) declarationSpecifiers(list *cc.DeclarationSpecifiers) specifiers {
	var s specifiers
	for ; list != nil; list = list.DeclarationSpecifiers {
		f.specifier(&s, list.TypeSpecifier, list.TypeQualifier, list.AlignmentSpecifier)
		s.annotate(list.AttributeSpecifierList, f)
		if class := list.StorageClassSpecifier; class != nil {
			s.isTypedef = s.isTypedef || class.Case == cc.StorageClassSpecifierTypedef
			s.isExtern = s.isExtern || class.Case == cc.StorageClassSpecifierExtern
			s.isRegister = s.isRegister || class.Case == cc.StorageClassSpecifierRegister
			s.isStatic = s.isStatic || class.Case == cc.StorageClassSpecifierStatic
		}
		s.noReturn = s.noReturn || list.FunctionSpecifier != nil && list.FunctionSpecifier.Case == cc.FunctionSpecifierNoreturn
		s.isInline = s.isInline || list.FunctionSpecifier != nil && list.FunctionSpecifier.Case == cc.FunctionSpecifierInline
	}
	f.resolve(&s)
	return s
}

func (f *File) memberSpecifiers(list *cc.SpecifierQualifierList) specifiers {
	var s specifiers
	for ; list != nil; list = list.SpecifierQualifierList {
		f.specifier(&s, list.TypeSpecifier, list.TypeQualifier, list.AlignmentSpecifier)
		s.annotate(list.AttributeSpecifierList, f)
	}
	f.resolve(&s)
	return s
}

func (f *File) specifier(s *specifiers, word *cc.TypeSpecifier, qualifier *cc.TypeQualifier, alignment *cc.AlignmentSpecifier) {
	switch {
	case word != nil:
		s.words = append(s.words, word)
	case qualifier != nil:
		s.isConst = s.isConst || qualifier.Case == cc.TypeQualifierConst
		s.isVolatile = s.isVolatile || qualifier.Case == cc.TypeQualifierVolatile
		s.annotate(qualifier.AttributeSpecifierList, f)
	case alignment != nil && alignment.TypeName != nil:
		s.align = max(s.align, f.typeName(alignment.TypeName).typ.Align)
	case alignment != nil:
		s.align = max(s.align, f.integer(alignment.ConstantExpression, "the alignment"))
	}
}

// resolve finds the type that the words name. No word at all means int.
func (f *File) resolve(s *specifiers) {
	rank, signed, unsigned := ctype.IntRank, false, false
	var named qualified
	for _, word := range s.words {
		switch word.Case {
		case cc.TypeSpecifierInt:
		case cc.TypeSpecifierChar:
			rank = ctype.CharRank
		case cc.TypeSpecifierShort:
			rank = ctype.ShortRank
		case cc.TypeSpecifierLong:
			rank = min(rank+1, ctype.LongLongRank)
		case cc.TypeSpecifierSigned:
			signed = true
		case cc.TypeSpecifierUnsigned:
			unsigned = true
		default:
			next := f.namedType(word, s)
			if named.typ != nil && named.typ.Kind != ctype.Opaque && next.typ.Kind != ctype.Opaque {
				panic(invalid(span(word), "two types in one declaration; is a ';' missing before it?"))
			}
			if named.typ == nil || next.typ.Kind == ctype.Opaque {
				named = next
			}
		}
	}
	s.isVolatile = s.isVolatile || named.isVolatile || f.volatile[named.typ]
	switch s.isConst = s.isConst || named.isConst; {
	case named.typ == f.Double && rank == ctype.LongRank:
		s.typ = f.LongDouble
	case named.typ != nil:
		s.typ = named.typ
	case rank == ctype.CharRank && !signed && !unsigned:
		s.typ = f.Char
	default:
		s.typ = f.Integer(rank, !unsigned)
	}
}

func (f *File) namedType(word *cc.TypeSpecifier, s *specifiers) qualified {
	switch word.Case {
	case cc.TypeSpecifierVoid:
		return qualified{typ: f.Void}
	case cc.TypeSpecifierBool:
		return qualified{typ: f.Bool}
	case cc.TypeSpecifierFloat:
		return qualified{typ: f.Float}
	case cc.TypeSpecifierDouble:
		return qualified{typ: f.Double}
	case cc.TypeSpecifierStructOrUnion:
		return qualified{typ: f.record(word.StructOrUnionSpecifier, s)}
	case cc.TypeSpecifierEnum:
		return qualified{typ: f.enumeration(word.EnumSpecifier, s.packedEnum)}
	case cc.TypeSpecifierTypeofType:
		return f.typeName(word.TypeName)
	case cc.TypeSpecifierTypeofExpr:
		return qualified{typ: f.expr(word.ExpressionList).Type}
	case cc.TypeSpecifierTypeName:
		if b, _ := f.find(word.Token.SrcStr()); b.isTypedef() {
			return b.qualified
		}
		panic(invalid(span(word), "%s is not a type", word.Token.SrcStr()))
	default:
		return qualified{typ: opaque("the type " + cc.NodeSource(word))}
	}
}

// opaque returns a type of which not even the size is known.
func opaque(what string) *ctype.Type {
	return &ctype.Type{Kind: ctype.Opaque, Shape: ctype.Shape{Align: 1}, Name: what}
}

func unsized(t *ctype.Type) bool { return t.Kind == ctype.Opaque && t.Size == 0 }

// require refuses a type whose values cannot be modelled.
func require(at ir.Span, t *ctype.Type) {
	if t.Kind == ctype.Opaque {
		panic(refusal(at, t.Name))
	}
}

func sizeOf(at ir.Span, t *ctype.Type) int64 {
	if unsized(t) {
		require(at, t)
	}
	if t.Incomplete {
		panic(invalid(at, "the size of %s is not known here", t))
	}
	return t.Size
}
