package lower

import (
	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/ir"
)

const (
	maxTypeSize = 1 << 32
	tooLarge    = "a type of more than 4 GiB"
)

// declared is a name with the type that its declarator derives.
type declared struct {
	qualified
	name   string
	at     ir.Span
	params []declared  // of the function declarator nearest to the name
	array  *ctype.Type // of a parameter, before it became a pointer
}

func (f *File) typeName(syntax *cc.TypeName) qualified {
	s := f.memberSpecifiers(syntax.SpecifierQualifierList)
	if s.unsupported != "" {
		s.typ = opaque(s.unsupported)
	}
	return f.abstract(s.qualified, syntax.AbstractDeclarator)
}

func (f *File) pointerTo(q qualified) qualified {
	t := f.PointerTo(q.typ)
	t.Reads = q.isConst
	return qualified{typ: t}
}

func (f *File) pointers(q qualified, list *cc.Pointer) qualified {
	for ; list != nil; list = list.Pointer {
		q = f.pointerTo(q)
		for words := list.TypeQualifiers; words != nil; words = words.TypeQualifiers {
			q.isConst = q.isConst || words.TypeQualifier.Case == cc.TypeQualifierConst
			q.isVolatile = q.isVolatile || words.TypeQualifier.Case == cc.TypeQualifierVolatile
			var a attributes
			if a.read(words.TypeQualifier.AttributeSpecifierList, f); a.constructor {
				panic(refusal(span(list), "the attribute constructor"))
			} else if a.unsupported != "" {
				q.typ = opaque(a.unsupported)
			} else if a.align > 0 {
				q.typ.Align = a.align
			}
		}
	}
	return q
}

func (f *File) declarator(base qualified, syntax *cc.Declarator) declared {
	d := declared{qualified: base}
	for syntax != nil {
		d.qualified = f.pointers(d.qualified, syntax.Pointer)
		direct := syntax.DirectDeclarator
		for syntax = nil; direct != nil; direct = direct.DirectDeclarator {
			switch direct.Case {
			case cc.DirectDeclaratorIdent:
				d.name, d.at = direct.Token.SrcStr(), span(direct.Token)
			case cc.DirectDeclaratorDecl:
				syntax = direct.Declarator
			case cc.DirectDeclaratorFuncParam, cc.DirectDeclaratorFuncIdent:
				d.qualified, d.params = f.function(d.typ, direct.ParameterTypeList)
				for list := direct.IdentifierList; list != nil; list = list.IdentifierList {
					d.params = append(d.params, declared{qualified: qualified{typ: f.Int}, name: list.Token2.SrcStr(), at: span(list.Token2)})
				}
			default:
				d.typ = f.array(span(direct), d.typ, direct.AssignmentExpression)
			}
		}
	}
	return d
}

func (f *File) abstract(q qualified, syntax *cc.AbstractDeclarator) qualified {
	for syntax != nil {
		q = f.pointers(q, syntax.Pointer)
		direct := syntax.DirectAbstractDeclarator
		for syntax = nil; direct != nil; direct = direct.DirectAbstractDeclarator {
			switch direct.Case {
			case cc.DirectAbstractDeclaratorDecl:
				syntax = direct.AbstractDeclarator
			case cc.DirectAbstractDeclaratorFunc:
				q, _ = f.function(q.typ, direct.ParameterTypeList)
			default:
				q.typ = f.array(span(direct), q.typ, direct.AssignmentExpression)
			}
		}
	}
	return q
}

func (f *File) array(at ir.Span, elem *ctype.Type, length cc.ExpressionNode) *ctype.Type {
	unknown := func(what string) *ctype.Type {
		t := opaque(what)
		t.Elem = elem // a parameter still becomes a pointer
		return t
	}
	if unsized(elem) {
		return unknown(elem.Name)
	}
	size := sizeOf(at, elem)
	if length == nil {
		return ctype.ArrayOf(elem, -1)
	}
	switch n, ok := whole(f.full(length)); {
	case !ok:
		return unknown("an array whose length is not a constant")
	case n < 0:
		panic(invalid(at, "the length of the array is negative"))
	case n > maxTypeSize/max(size, 1):
		return unknown(tooLarge)
	default:
		return ctype.ArrayOf(elem, n)
	}
}

func (f *File) function(result *ctype.Type, syntax *cc.ParameterTypeList) (qualified, []declared) {
	t := &ctype.Type{Kind: ctype.Function, Shape: f.Void.Shape, Elem: result, Prototyped: syntax != nil}
	if syntax == nil {
		return qualified{typ: t}, nil
	}
	t.Variadic = syntax.Case == cc.ParameterTypeListVar
	var params []declared
	f.enter()
	for list := syntax.ParameterList; list != nil; list = list.ParameterList {
		p := list.ParameterDeclaration
		s := f.declarationSpecifiers(p.DeclarationSpecifiers)
		d := f.parameter(f.declarator(f.abstract(s.qualified, p.AbstractDeclarator), p.Declarator))
		if d.typ.Kind == ctype.Void {
			continue
		}
		params, t.Params = append(params, d), append(t.Params, d.typ)
		f.scope.names[d.name] = binding{qualified: d.qualified, object: f.newObject(d)} // a later length may name it
	}
	f.leave()
	return qualified{typ: t}, params
}

// parameter turns arrays and functions into pointers.
func (f *File) parameter(d declared) declared {
	switch t := d.typ; {
	case t.Kind == ctype.Array || t.Kind == ctype.Opaque && t.Elem != nil:
		d.array, d.qualified = t, f.pointerTo(qualified{typ: t.Elem, isConst: d.isConst})
	case t.Kind == ctype.Function:
		d.typ = f.PointerTo(t)
	}
	return d
}
