package lower

import (
	"math"
	"slices"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

const maxEntries = 1 << 20 // that ranges may come to

// filler flattens an initialiser by the rules of C99 6.7.8.
type filler struct {
	*File
	entries    []tree.Entry
	fragile    []tree.Entry // those with effects, and whole structs and unions
	static     bool
	designated bool           // so a later entry may cover an earlier one
	chosen     map[part]int64 // the member that each union was last given
}

type part struct {
	typ    *ctype.Type
	offset int64
}

// level is an aggregate that is being filled, and the next part of it.
type level struct {
	part
	next int64
}

func (l level) count() int64 {
	switch t := l.typ; {
	case t.Kind == ctype.Array && t.Incomplete:
		return math.MaxInt64
	case t.Kind == ctype.Array:
		return t.Len
	case t.IsRecord():
		return int64(len(t.Fields))
	default:
		return 1
	}
}

// initialiser returns the entries, and the type with its length filled in.
func (f *File) initialiser(t *ctype.Type, syntax *cc.Initializer, static bool) (*tree.Initialiser, *ctype.Type) {
	fill := filler{File: f, static: static, chosen: map[part]int64{}}
	var length int64
	switch whole := (part{typ: t}); {
	case syntax.Case == cc.InitializerInitList:
		length = fill.braces(whole, syntax.InitializerList)
	case t.Kind == ctype.Array:
		e := f.expr(syntax.AssignmentExpression)
		if !fits(t, e) {
			panic(invalid(e.At, "an array is initialised by a list in braces"))
		}
		length = fill.leaf(whole, e)
	default:
		fill.leaf(whole, f.expr(syntax.AssignmentExpression))
	}
	if t.Kind == ctype.Array && t.Incomplete {
		if length > maxTypeSize/max(t.Elem.Size, 1) {
			panic(refusal(span(syntax), tooLarge))
		}
		t = ctype.ArrayOf(t.Elem, length)
	}
	return &tree.Initialiser{Entries: fill.entries}, t
}

// fits reports whether e initialises all of a t, and not just its first part.
func fits(t *ctype.Type, e *tree.Expr) bool {
	if t.Kind == ctype.Array {
		isString := e.Op == tree.Variable && e.Object.Storage == tree.Literal && e.Object.Name == ""
		return isString && t.Elem.Kind == ctype.Integer && t.Elem.Size == 1
	}
	return !t.IsRecord() || e.Type == t || e.Type.IsRecord() && e.Type.Name == t.Name && ctype.Alike(e.Type, t)
}

// leaf adds a value that fits, and returns the length of a string.
func (f *filler) leaf(p part, e *tree.Expr) int64 {
	if p.typ.Kind == ctype.Array {
		f.clear(p)
		for i, entry := range e.Object.Init.Entries {
			if p.typ.Incomplete || int64(i) < p.typ.Len {
				entry.Offset += p.offset
				f.entries = append(f.entries, entry)
			}
		}
		return e.Type.Len
	}
	value := f.assignable(f.rvalue(e), p.typ)
	if f.static && value.Effects {
		panic(invalid(e.At, "the initialiser of a static object is not a constant"))
	}
	f.add(tree.Entry{Offset: p.offset, Type: p.typ, Value: value})
	return 1
}

// add appends an entry. GCC drops all of an earlier value that it overrides in
// any part, effects included, where other compilers keep the rest.
func (f *filler) add(entry tree.Entry) {
	for i := 0; f.designated && i < len(f.fragile); i++ {
		if old := f.fragile[i]; old.Offset < entry.Offset+entry.Type.Extent() && entry.Offset < old.Offset+old.Type.Extent() {
			panic(refusal(old.Value.At, "an initialiser that a later one overrides, on which compilers differ"))
		}
	}
	if entry.Value != nil && (entry.Value.Effects || entry.Type.IsRecord()) {
		f.fragile = append(f.fragile, entry)
	}
	f.entries = append(f.entries, entry)
}

func (f *filler) clear(p part) {
	if f.designated && !p.typ.IsScalar() {
		f.add(tree.Entry{Offset: p.offset, Type: p.typ})
	}
}

// take returns the next part of a level and moves on.
func (f *filler) take(l *level, at ir.Span) part {
	i := l.next
	l.next++
	switch t := l.typ; {
	case t.Kind == ctype.Array:
		return part{t.Elem, l.offset + i*t.Elem.Extent()}
	case !t.IsRecord():
		return l.part
	case t.Fields[i].Type.Incomplete:
		panic(refusal(at, "an initialiser for a flexible array member"))
	case t.Kind == ctype.Union:
		if earlier, ok := f.chosen[l.part]; ok && earlier != i {
			f.clear(l.part)
		}
		f.chosen[l.part], l.next = i, l.count()
	}
	return part{l.typ.Fields[i].Type, l.offset + l.typ.Fields[i].Offset}
}

// braces adds a list and returns how many parts of p it spans. The stack grows
// where inner braces are left out, or where a designator reaches in.
func (f *filler) braces(p part, list *cc.InitializerList) (length int64) {
	f.clear(p)
	stack := []level{{part: p}}
	for first := true; list != nil; list, first = list.InitializerList, false {
		var e *tree.Expr
		if item := list.Initializer; item.Case == cc.InitializerExpr {
			if e = f.expr(item.AssignmentExpression); first && list.Designation == nil && p.typ.Kind == ctype.Array && fits(p.typ, e) {
				return f.leaf(p, e)
			}
		}
		start, repeats := len(f.entries), f.repeats(list.Designation)
		for i := range repeats {
			if list.Designation != nil {
				stack = f.designate(stack[:1], list.Designation.DesignatorList, i)
			}
			stack = f.next(stack, list.Initializer, e)
			if i == 0 && repeats > 1 && slices.ContainsFunc(f.entries[start:], func(entry tree.Entry) bool { return entry.Value != nil && entry.Value.Effects }) {
				panic(refusal(span(list.Initializer), "a value with effects for a range of elements"))
			}
			if i > 0 && len(f.entries) > maxEntries {
				panic(refusal(span(list.Initializer), "ranges that initialise more than a million values"))
			}
		}
		length = max(length, stack[0].next)
	}
	return length
}

// next gives an item to the next part that it fits. Its value e is nil for a list.
func (f *filler) next(stack []level, item *cc.Initializer, e *tree.Expr) []level {
	for at := span(item); ; {
		top := &stack[len(stack)-1]
		if top.next >= top.count() {
			if len(stack) == 1 {
				return stack // compilers only warn of too many values
			}
			stack = stack[:len(stack)-1]
			continue
		}
		switch next := f.take(top, at); {
		case e == nil:
			f.braces(next, item.InitializerList)
			return stack
		case fits(next.typ, e):
			f.leaf(next, e)
			return stack
		case next.typ.Size == 0:
			panic(refusal(at, "an initialiser without braces for an empty aggregate"))
		default:
			stack = append(stack, level{part: next})
		}
	}
}

// repeats counts the elements in the range of a designation such as [2 ... 5].
func (f *filler) repeats(designation *cc.Designation) int64 {
	if designation == nil {
		return 1
	}
	count := int64(1)
	for list, ranged := designation.DesignatorList, false; list != nil; list = list.DesignatorList {
		if d := list.Designator; d.Case == cc.DesignatorIndex2 {
			if ranged {
				panic(refusal(span(d), "two ranges in one designation"))
			}
			count, ranged = f.integer(d.ConstantExpression2, "the index")-f.integer(d.ConstantExpression, "the index")+1, true
			if count < 1 {
				panic(invalid(span(d), "the range is empty"))
			}
		}
	}
	return count
}

// designate moves to the part that a list names, taking element i of its range.
func (f *filler) designate(stack []level, list *cc.DesignatorList, i int64) []level {
	f.designated = true
	for list != nil {
		top, d := &stack[len(stack)-1], list.Designator
		at, name := span(d), d.Token2.SrcStr()
		switch d.Case {
		case cc.DesignatorField2:
			panic(refusal(at, "the GNU designator "+cc.NodeSource(d)))
		case cc.DesignatorIndex, cc.DesignatorIndex2:
			if top.next = f.integer(d.ConstantExpression, "the index"); d.Case == cc.DesignatorIndex2 {
				top.next += i
			}
			if top.typ.Kind != ctype.Array || top.next < 0 || top.next >= top.count() {
				panic(invalid(at, "%s has no element %d", top.typ, top.next))
			}
			list = list.DesignatorList
		default:
			f.field(at, top.typ, name)
			top.next = int64(slices.IndexFunc(top.typ.Fields, func(field ctype.Field) bool {
				_, inside := field.Type.Member(name)
				return field.Name == name || field.Name == "" && inside
			}))
			if top.typ.Fields[top.next].Name == name {
				list = list.DesignatorList
			}
		}
		if list != nil {
			stack = append(stack, level{part: f.take(top, at)})
		}
	}
	return stack
}
