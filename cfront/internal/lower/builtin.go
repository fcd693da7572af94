package lower

import (
	"regexp"
	"strings"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

var bitCount = regexp.MustCompile(`^(clz|ctz|popcount|parity)(l{0,2})$`)

// builtin lowers a call of one of GCC's own functions to plainer C.
func (f *File) builtin(at ir.Span, name string, list *cc.ArgumentExpressionList) *tree.Expr {
	arguments := func(params ...*ctype.Type) (args []*tree.Expr) {
		for ; list != nil && len(args) < len(params); list = list.ArgumentExpressionList {
			arg := f.value(list.AssignmentExpression)
			if t := params[len(args)]; t != nil {
				arg = f.assignable(arg, t)
			}
			args = append(args, arg)
		}
		if list != nil || len(args) < len(params) {
			panic(invalid(at, "__builtin_%s takes %d arguments", name, len(params)))
		}
		return args
	}
	library := func(result *ctype.Type, params ...*ctype.Type) *tree.Expr {
		return f.libraryCall(at, name, result, arguments(params...)...)
	}
	anyPointer := f.PointerTo(f.Void)
	switch name {
	case "memcpy", "memmove":
		return library(anyPointer, anyPointer, anyPointer, f.Size)
	case "memset":
		return library(anyPointer, anyPointer, f.Int, f.Size)
	case "memcmp":
		return library(f.Int, anyPointer, anyPointer, f.Size)
	case "abs", "labs", "llabs":
		t := f.Integer(ctype.IntRank+ctype.Rank(len(name)-len("abs")), true)
		return library(t, t)
	case "fabs", "sqrt":
		return library(f.Double, f.Double)
	case "fabsf", "sqrtf":
		return library(f.Float, f.Float)
	case "unreachable", "trap", "abort":
		arguments()
		return f.assertion(at, constant(at, f.Int, 0))
	case "constant_p": // as without optimisation
		if arguments(nil)[0].Op == tree.Const {
			return constant(at, f.Int, 1)
		}
		return constant(at, f.Int, 0)
	case "bswap16", "bswap32", "bswap64":
		bits := map[string]int{"bswap16": 16, "bswap32": 32, "bswap64": 64}[name]
		return f.once(arguments(f.Narrowest(ctype.CharRank, bits, false))[0], f.swapBytes)
	}
	if m := bitCount.FindStringSubmatch(name); m != nil {
		x := arguments(f.Integer(ctype.IntRank+ctype.Rank(len(m[2])), false))[0]
		return f.once(x, func(x *tree.Expr) *tree.Expr { return f.countBits(at, m[1], x) })
	}
	panic(refusal(at, "__builtin_"+name))
}

func builtinName(callee cc.ExpressionNode) (string, bool) {
	if name, ok := callee.(*cc.PrimaryExpression); ok && name.Case == cc.PrimaryExpressionIdent {
		return strings.CutPrefix(name.Token.SrcStr(), "__builtin_")
	}
	return "", false
}

// libraryCall calls a standard function, whatever the program means by its name.
func (f *File) libraryCall(at ir.Span, name string, result *ctype.Type, args ...*tree.Expr) *tree.Expr {
	t := &ctype.Type{Kind: ctype.Function, Shape: f.Void.Shape, Elem: result, Prototyped: true}
	for _, arg := range args {
		t.Params = append(t.Params, arg.Type)
	}
	code := &tree.Expr{Op: tree.Code, Type: f.PointerTo(t), At: at, Function: &tree.Function{Name: name, Type: t, At: at, Library: true}}
	return &tree.Expr{Op: tree.Call, Type: result, At: at, X: code, Args: args, Effects: true}
}

func (f *File) assertion(at ir.Span, holds *tree.Expr) *tree.Expr {
	return f.libraryCall(at, "__vigil_assert", f.Void, f.convert(holds, f.Bool))
}

// once evaluates x one time, however often the expression that is built on it
// uses its value.
func (f *File) once(x *tree.Expr, build func(x *tree.Expr) *tree.Expr) *tree.Expr {
	if x.Op == tree.Const {
		return build(x)
	}
	if x.Type.BitField {
		x = f.promote(x)
	}
	held := f.temporary(x.At, x.Type, &tree.Initialiser{Entries: []tree.Entry{{Type: x.Type, Value: x}}})
	e := build(f.rvalue(&tree.Expr{Op: tree.Variable, Type: x.Type, At: x.At, Object: held.Object}))
	return node(tree.Comma, e.Type, x.At, f.address(x.At, held), e)
}

func (f *File) swapBytes(x *tree.Expr) *tree.Expr {
	at, wide := x.At, f.Integer(max(x.Type.Rank, ctype.IntRank), false)
	swapped, last := constant(at, wide, 0), int64(x.Type.Bits-8)
	for low := int64(0); low <= last; low += 8 {
		b := f.binary(at, tree.And, f.binary(at, tree.Shr, f.convert(x, wide), constant(at, f.Int, low)), constant(at, wide, 0xff))
		swapped = f.binary(at, tree.Or, swapped, f.binary(at, tree.Shl, b, constant(at, f.Int, last-low)))
	}
	return f.convert(swapped, x.Type)
}

// countBits adds up one test a bit. GCC leaves clz and ctz of 0 undefined, so
// they assert that they are not given it.
func (f *File) countBits(at ir.Span, kind string, x *tree.Expr) *tree.Expr {
	count, zero := constant(at, f.Integer(ctype.IntRank, false), 0), constant(at, x.Type, 0)
	for i := range x.Type.Bits {
		op, mask := tree.NotEqual, int64(1)<<i
		switch kind {
		case "clz":
			op, mask = tree.Equal, -mask
		case "ctz":
			op, mask = tree.Equal, mask<<1-1
		}
		count = f.binary(at, tree.Add, count, f.binary(at, op, f.binary(at, tree.And, x, constant(at, x.Type, mask)), zero))
	}
	if kind == "parity" {
		count = f.binary(at, tree.And, count, constant(at, f.Int, 1))
	}
	count = f.convert(count, f.Int)
	if nonZero, _ := f.decided(x); nonZero || kind != "clz" && kind != "ctz" {
		return count
	}
	return node(tree.Comma, f.Int, at, f.assertion(at, x), count)
}
