package lower

import (
	"math/bits"
	"strconv"
	"strings"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/parse"
	"github.com/vigil-c/vigil/ir"
)

// tagged returns the type of a tag, declaring it if it is new. A definition
// looks in the innermost scope alone.
func (f *File) tagged(at ir.Span, keyword, tag string, kind ctype.Kind, defines bool) *ctype.Type {
	for s := f.scope; s != nil && tag != "" && (s == f.scope || !defines); s = s.outer {
		if t := s.tags[tag]; t != nil {
			if defines && !t.Incomplete || t.Kind != kind && t.Kind != ctype.Opaque {
				panic(invalid(at, "the tag %s is defined twice", tag))
			}
			return t
		}
	}
	t := &ctype.Type{Kind: kind, Incomplete: true}
	if tag != "" {
		t.Name, f.scope.tags[tag] = keyword+" "+tag, t
	}
	return t
}

// forward lets a declaration such as "struct s;" hide the tag of an outer scope.
func (f *File) forward(syntax *cc.Declaration) {
	list := syntax.DeclarationSpecifiers
	if syntax.InitDeclaratorList != nil || list == nil || list.DeclarationSpecifiers != nil || list.TypeSpecifier == nil {
		return
	}
	if s := list.TypeSpecifier.StructOrUnionSpecifier; s != nil && s.Case != cc.StructOrUnionSpecifierDef && f.scope.tags[s.Token.SrcStr()] == nil {
		f.tagged(span(s), s.StructOrUnion.Token.SrcStr(), s.Token.SrcStr(), recordKind(s), true)
	}
}

func recordKind(syntax *cc.StructOrUnionSpecifier) ctype.Kind {
	if syntax.StructOrUnion.Case == cc.StructOrUnionUnion {
		return ctype.Union
	}
	return ctype.Struct
}

func (f *File) record(syntax *cc.StructOrUnionSpecifier, before *specifiers) *ctype.Type {
	kind, defines := recordKind(syntax), syntax.Case == cc.StructOrUnionSpecifierDef
	t := f.tagged(span(syntax), syntax.StructOrUnion.Token.SrcStr(), syntax.Token.SrcStr(), kind, defines)
	if !defines {
		return t
	}
	whole := attributes{packed: before.packedType}
	if before.alignedType {
		whole.unsupported = oddAlignment
	}
	before.packed = before.packed && !before.packedType
	whole.read(syntax.AttributeSpecifierList, f)
	whole.read(syntax.AttributeSpecifierList2, f)
	var members []ctype.Declared
	for list := syntax.StructDeclarationList; list != nil; list = list.StructDeclarationList {
		members = append(members, f.members(t, list.StructDeclaration)...)
	}
	for _, member := range members {
		if unsized(member.Type) {
			whole.unsupported = member.Type.Name
		}
	}
	packing := ctype.Packing{Layout: f.Target.Layout, Packed: whole.packed, Align: whole.align, Pragma: f.pack[len(f.pack)-1]}
	if doubt := t.Complete(members, packing); doubt != "" {
		whole.unsupported = doubt
	}
	if t.Size > maxTypeSize {
		whole.unsupported = tooLarge
	}
	if whole.unsupported != "" {
		*t = *opaque(whole.unsupported)
	}
	return t
}

func (f *File) members(record *ctype.Type, syntax *cc.StructDeclaration) []ctype.Declared {
	if syntax.Case == cc.StructDeclarationAssert {
		f.staticAssert(syntax.StaticAssertDeclaration)
		return nil
	}
	s := f.memberSpecifiers(syntax.SpecifierQualifierList)
	f.volatile[record] = f.volatile[record] || s.isVolatile
	if syntax.StructDeclaratorList == nil && (s.typ.IsRecord() && s.typ.Name == "" || unsized(s.typ)) {
		return []ctype.Declared{{Field: ctype.Field{Type: s.typ, Const: s.isConst}}}
	}
	var members []ctype.Declared
	for list := syntax.StructDeclaratorList; list != nil; list = list.StructDeclaratorList {
		s := s
		if next := list.StructDeclaratorList; next == nil {
			s.read(syntax.AttributeSpecifierList, f)
		} else if carrier := next.StructDeclarator.Declarator; carrier != nil && carrier.Name() == parse.PreviousMember {
			s.read(carrier.Pointer.TypeQualifiers.TypeQualifier.AttributeSpecifierList, f)
		}
		if own := list.StructDeclarator.Declarator; own != nil && own.Name() == parse.PreviousMember {
			continue
		} else if own != nil && own.Pointer != nil && s.packedType {
			s.packed = false // what is packed is what it points at
		}
		d, at := f.declarator(s.qualified, list.StructDeclarator.Declarator), span(list.StructDeclarator)
		switch width := list.StructDeclarator.ConstantExpression; {
		case s.unsupported != "":
			d.typ = opaque(s.unsupported)
		case d.typ.Kind == ctype.Opaque:
		case width != nil:
			n := f.integer(width, "the width of the bit-field")
			if !d.typ.IsInteger() || n < 0 || n > int64(d.typ.Word().Width) || n == 0 && d.name != "" {
				panic(invalid(at, "a bit-field of type %s cannot have %d bits", d.typ, n))
			}
			d.typ = d.typ.Narrowed(int(n))
		case d.typ.Kind == ctype.Void || d.typ.Kind == ctype.Function || d.typ.Incomplete && d.typ.Kind != ctype.Array:
			panic(invalid(at, "the member %s has the incomplete type %s", d.name, d.typ))
		}
		members = append(members, ctype.Declared{Field: ctype.Field{Name: d.name, Type: d.typ, Const: d.isConst}, Packed: s.packed, Align: s.align})
	}
	return members
}

// enumeration follows GCC: the type is unsigned unless an enumerator is
// negative, and enumerators are ints wherever they fit.
func (f *File) enumeration(syntax *cc.EnumSpecifier, packed bool) *ctype.Type {
	at, defines := span(syntax), syntax.Case == cc.EnumSpecifierDef
	t := f.tagged(at, "enum", syntax.Token2.SrcStr(), ctype.Integer, defines)
	if syntax.EnumTypeSpecifier != nil {
		panic(refusal(at, "an enumeration with a fixed underlying type"))
	}
	if !defines {
		return t
	}
	var labels []ir.Label
	next, width, signed := int64(0), 0, false
	for list := syntax.EnumeratorList; list != nil; list = list.EnumeratorList {
		name := list.Enumerator.Token.SrcStr()
		if given := list.Enumerator.ConstantExpression; given != nil {
			next = f.integer(given, "the value of "+name)
		}
		magnitude := bits.Len64(uint64(next ^ next>>63))
		width, signed = max(width, magnitude), signed || next < 0
		own := f.Int
		if magnitude >= f.Int.Bits {
			own = f.Narrowest(ctype.IntRank, magnitude+int(uint64(next)>>63), next < 0)
		}
		f.bind(span(list.Enumerator), name, binding{qualified: qualified{typ: own}, enumerator: constant(at, own, next)})
		labels = append(labels, ir.Label{Name: name, Value: uint64(next)})
		next++
	}
	least := ctype.IntRank
	if packed || f.Target.ShortEnums {
		least = ctype.CharRank
	}
	if signed {
		width++
	}
	*t = *f.Narrowest(least, width, signed)
	t.Labels = labels
	for _, label := range labels {
		if e := f.scope.names[label.Name].enumerator; e.Type != f.Int {
			*e = *constant(at, t, int64(label.Value))
		}
	}
	return t
}

func (f *File) staticAssert(syntax *cc.StaticAssertDeclaration) {
	at, message := span(syntax), syntax.Token4.SrcStr()
	if arguments, ok := strings.CutPrefix(strings.Trim(message, `"`), parse.PackMarker); ok {
		f.pragmaPack(at, arguments)
	} else if f.integer(syntax.ConstantExpression, "the condition") == 0 {
		panic(invalid(at, "the static assertion fails: %s", message))
	}
}

func (f *File) pragmaPack(at ir.Span, arguments string) {
	for word := range strings.SplitSeq(arguments, ",") {
		word = strings.TrimSpace(word)
		top := len(f.pack) - 1
		switch n, err := strconv.ParseUint(word, 0, 5); {
		case word == "push":
			f.pack = append(f.pack, f.pack[top])
		case word == "pop":
			f.pack = f.pack[:max(top, 1)]
		case word == "" || err == nil && n&(n-1) == 0:
			f.pack[top] = int64(n)
		default:
			panic(refusal(at, "#pragma pack with "+word))
		}
	}
}
