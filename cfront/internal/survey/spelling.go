package survey

import (
	"maps"

	"modernc.org/cc/v4"
)

// spelling is what a declaration says and its checked type forgets. It is that of
// the specifiers, and so stays the same through pointers and arrays.
type spelling struct {
	name              string // of the typedef, if there is one
	boolean, volatile bool
	members           map[string]spelling
}

// Spellings holds those of one source file: of what it declares at file scope,
// and of parameters, as function::name.
type Spellings struct {
	names map[string]spelling
	tags  map[string]map[string]spelling
}

// Spell reads the declarations of a file that has passed the type check.
func Spell(ast *cc.AST) Spellings {
	s := Spellings{map[string]spelling{}, map[string]map[string]spelling{}}
	for list := ast.TranslationUnit; list != nil; list = list.TranslationUnit {
		if d := list.ExternalDeclaration.Declaration; d != nil {
			common := s.declared(d.DeclarationSpecifiers)
			for items := d.InitDeclaratorList; items != nil; items = items.InitDeclaratorList {
				s.declare(items.InitDeclarator.Declarator, common)
			}
		}
		if d := list.ExternalDeclaration.FunctionDefinition; d != nil {
			s.declare(d.Declarator, s.declared(d.DeclarationSpecifiers))
		}
	}
	return s
}

func (s Spellings) declare(d *cc.Declarator, common spelling) {
	name := d.Name()
	s.names[name] = common
	if direct := d.DirectDeclarator; direct.ParameterTypeList != nil {
		for list := direct.ParameterTypeList.ParameterList; list != nil; list = list.ParameterList {
			if p := list.ParameterDeclaration; p.Declarator != nil {
				s.names[name+"::"+p.Declarator.Name()] = s.declared(p.DeclarationSpecifiers)
			}
		}
	}
}

func (s Spellings) declared(list *cc.DeclarationSpecifiers) (result spelling) {
	for ; list != nil; list = list.DeclarationSpecifiers {
		s.read(&result, list.TypeSpecifier, list.TypeQualifier)
	}
	return result
}

func (s Spellings) read(into *spelling, word *cc.TypeSpecifier, qualifier *cc.TypeQualifier) {
	switch {
	case qualifier != nil:
		into.volatile = into.volatile || qualifier.Case == cc.TypeQualifierVolatile
	case word == nil:
	case word.Case == cc.TypeSpecifierTypeName:
		name := word.Token.SrcStr()
		named := s.names[name]
		*into = spelling{name, named.boolean || isBooleanName(name), into.volatile || named.volatile, named.members}
	case word.Case == cc.TypeSpecifierStructOrUnion:
		into.members = s.record(word.StructOrUnionSpecifier)
	}
}

// record returns one map for each tag, which a later definition fills.
func (s Spellings) record(syntax *cc.StructOrUnionSpecifier) map[string]spelling {
	tag := syntax.Token.SrcStr()
	if tag == "" || s.tags[tag] == nil {
		s.tags[tag] = map[string]spelling{}
	}
	members := s.tags[tag]
	for list := syntax.StructDeclarationList; list != nil; list = list.StructDeclarationList {
		var common spelling
		for words := list.StructDeclaration.SpecifierQualifierList; words != nil; words = words.SpecifierQualifierList {
			s.read(&common, words.TypeSpecifier, words.TypeQualifier)
		}
		items := list.StructDeclaration.StructDeclaratorList
		if items == nil {
			maps.Copy(members, common.members)
		}
		for ; items != nil; items = items.StructDeclaratorList {
			if d := items.StructDeclarator.Declarator; d != nil {
				members[d.Name()] = common
			}
		}
	}
	return members
}
