package cprint

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// text is a C expression whose value is one reading of a node's bits.
type text struct {
	code    string
	reading ir.Kind // Unsigned, Signed or Float
	ctype   ir.Type // its type in C; zero for a promoted one, whose size depends on the target
	op      string  // its outermost operator; "" if it binds as tightly as a name
	literal bool
}

// storage returns the smallest C type that holds a type.
func storage(t ir.Type) ir.Type {
	if t.Kind == ir.Bool {
		return t
	}
	width := 8
	for width < t.Width {
		width *= 2
	}
	return ir.Type{Kind: t.Kind, Width: width}
}

// working returns the C type to compute in: one that no promotion changes.
func working(reading ir.Kind, width int) ir.Type {
	return storage(ir.Type{Kind: reading, Width: max(width, 32)})
}

// TypeName returns the name of the smallest C type that holds a type.
func TypeName(t ir.Type) string {
	switch t = storage(t); {
	case t.Kind == ir.Bool:
		return "_Bool" // a program may have a bool of its own
	case t.Kind != ir.Float:
		return t.String() + "_t"
	case t.Width == 32:
		return "float"
	default:
		return "double"
	}
}

func readingOf(t ir.Type) ir.Kind {
	if t.Kind == ir.Bool {
		return ir.Unsigned
	}
	return t.Kind
}

const prefix = "prefix"

// operand returns x as an operand of op. It keeps more parentheses than C needs,
// which is what readers and compilers' warnings both want.
func (x text) operand(op string) string {
	logical := op == "&&" || op == "||" || op == "?"
	comparison := slices.Contains([]string{"==", "!=", "<", "<=", ">", ">="}, x.op)
	switch {
	case x.op == "", x.op == prefix && x.code[0] == '(':
	case x.op == prefix && op != prefix && (logical || x.code[0] != '!'):
	case logical && (comparison || x.op == op && op != "?"):
	default:
		return "(" + x.code + ")"
	}
	return x.code
}

func (x text) cast(t ir.Type) text {
	if x.ctype == t {
		return x
	}
	if t == ir.Boolean {
		return infix(x, "!=", text{code: "0"}, t)
	}
	return text{code: "(" + TypeName(t) + ")" + x.operand(prefix), reading: x.reading, ctype: t, op: prefix}
}

// to casts x unless it is a literal, which takes the type of its partner.
func (x text) to(t ir.Type) text {
	if x.literal {
		return x
	}
	return x.cast(t)
}

func infix(x text, op string, y text, t ir.Type) text {
	return text{code: x.operand(op) + " " + op + " " + y.operand(op), reading: readingOf(t), ctype: t, op: op}
}

// balance gives two values of one reading and width types that C's conversions
// cannot spoil.
func balance(x, y text, width int) (text, text) {
	suits := func(literal, other text) bool {
		return literal.literal && literal.ctype == ir.Type{} && (literal.op == "" || other.ctype.Kind == ir.Signed)
	}
	if x.ctype == y.ctype && x.ctype != (ir.Type{}) || suits(x, y) || suits(y, x) {
		return x, y
	}
	t := working(x.reading, width)
	return x.cast(t), y.cast(t)
}

func whole(bits uint64, width int, reading ir.Kind) text {
	x := text{code: strconv.FormatUint(bits, 10), reading: reading, literal: true}
	value := ir.SignExtend(bits, width)
	switch {
	case reading == ir.Unsigned && bits > math.MaxInt32:
		x.code, x.ctype = x.code+"u", working(reading, width)
	case reading == ir.Unsigned:
	case value == math.MinInt64:
		x.code, x.ctype = "INT64_MIN", working(reading, width)
	default:
		if x.code = strconv.FormatInt(value, 10); value < 0 {
			x.op = prefix
		}
		if value > math.MaxInt32 || value <= math.MinInt32 {
			x.ctype = working(reading, ir.MaxWidth)
		}
	}
	return x
}

func finite(f float64, width int) text {
	x := text{code: strconv.FormatFloat(f, 'g', -1, width), reading: ir.Float, ctype: ir.Type{Kind: ir.Float, Width: width}, literal: true}
	if !strings.ContainsAny(x.code, ".e") {
		x.code += ".0"
	}
	if width == 32 {
		x.code += "f"
	}
	if math.Signbit(f) {
		x.op = prefix
	}
	return x
}

// low returns the low bits of an integer, read as unsigned.
func (x text) low(width int) text {
	t := working(ir.Unsigned, width)
	if x.ctype.Kind != ir.Unsigned || width == t.Width {
		x = x.cast(t)
	}
	if x.reading = ir.Unsigned; width == t.Width {
		return x
	}
	if x.ctype.Width < t.Width {
		x = x.cast(t)
	}
	return infix(x, "&", pattern(ir.Mask(width)), x.ctype)
}

func pattern(bits uint64) text { return text{code: fmt.Sprintf("0x%Xu", bits)} }
