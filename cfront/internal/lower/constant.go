package lower

import (
	"maps"
	"math"
	"slices"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// Constant returns the value of an enumerator at file scope, or of a macro that
// is an arithmetic constant at the end of the file. Otherwise it returns nil.
func (f *File) Constant(name string) *tree.Expr {
	value := f.global.names[name].enumerator
	if macro := f.macros[name]; macro != nil && !macro.IsFnLike {
		value = f.expansion(name)
	}
	if value == nil || value.Op != tree.Const {
		return nil
	}
	return value
}

// expansion lowers an object-like macro, or returns nil if it is no expression.
func (f *File) expansion(name string) (e *tree.Expr) {
	if macro := f.macros[name]; macro == nil || macro.IsFnLike {
		return nil
	}
	syntax, err := f.linker.parser.Macro(name, f.macros, func(word string) bool { return f.global.names[word].isTypedef() })
	if err == nil {
		f.attempt(func() {
			f.enter()
			e = f.expr(syntax)
			f.leave()
		})
	}
	return e
}

// HasMacro reports whether a macro is defined at the end of the file.
func (f *File) HasMacro(name string) bool { return f.macros[name] != nil }

// ConstantNames lists the names that [File.Constant] may know, in order.
func (f *File) ConstantNames() []string {
	names := slices.Collect(maps.Keys(f.macros))
	for name, b := range f.global.names {
		if b.enumerator != nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func constant(at ir.Span, t *ctype.Type, value int64) *tree.Expr {
	return &tree.Expr{Op: tree.Const, Type: t, At: at, Bits: uint64(value) & ir.Mask(t.Bits)}
}

// whole returns the value of an integer constant, if e is one that fits.
func whole(e *tree.Expr) (int64, bool) {
	switch {
	case e.Op != tree.Const || !e.Type.IsInteger():
		return 0, false
	case e.Type.Signed:
		return ir.SignExtend(e.Bits, e.Type.Bits), true
	default:
		return int64(e.Bits), e.Bits <= math.MaxInt64
	}
}

// integer evaluates an integer constant expression.
func (f *File) integer(syntax cc.ExpressionNode, what string) int64 {
	n, ok := whole(f.value(syntax))
	if !ok {
		panic(invalid(span(syntax), "%s is not an integer constant", what))
	}
	return n
}

// fixedAddress evaluates an address that is computed from a constant, which is
// how offsetof is written.
func fixedAddress(e *tree.Expr) (int64, bool) {
	switch e.Op {
	case tree.Const:
		return whole(e)
	case tree.Convert, tree.Address, tree.Deref:
		if e.Type.Kind == ctype.Pointer || e.Op == tree.Deref {
			return fixedAddress(e.X)
		}
	case tree.Member:
		base, ok := fixedAddress(e.X)
		return base + e.Offset/8, ok
	case tree.Index, tree.Advance:
		base, ok := fixedAddress(e.X)
		index, known := whole(e.Y)
		return base + index*e.Offset, ok && known
	}
	return 0, false
}
