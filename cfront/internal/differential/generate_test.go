package differential_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// program is random C that knows nothing of the target. Apart from signed
// overflow, which wraps on both sides, it is defined on all of them.
type program struct {
	*rand.Rand
	head, body strings.Builder
	inputs     []input
	shown      []string // the expression behind each result
	integers   []string // types
	operands   []string // integer variables, enumerators and narrow bit-fields
	reals      []string // floating variables
	names      int
}

const programHead = `#include <float.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
static unsigned long long image(double d) {
	union { unsigned long long w; double d; } u = {0};
	u.d = d;
	return d != d ? 1 : u.w;
}
static double within(double d, double low, double high) { return d > low && d < high ? d : 1.5; }
`

func newProgram(seed int) *program {
	p := &program{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
	p.head.WriteString(programHead)
	p.integers = []string{
		"char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long",
		"long long", "unsigned long long", "int16_t", "uint16_t", "int32_t", "uint32_t", "size_t", "ptrdiff_t",
	}
	for range 3 {
		p.enumeration()
	}
	for _, t := range p.integers {
		name, bits := p.name("v"), p.bits()
		p.input(t, name, fmt.Sprintf("(%s)%#xULL", t, bits), func(t ir.Type) uint64 { return bits & ir.Mask(t.Width) })
		p.operands = append(p.operands, name)
	}
	for _, t := range []string{"float", "float", "double", "double"} {
		name, value := p.name("r"), float64(float32(p.NormFloat64()*float64(int64(1)<<p.IntN(24))))
		p.input(t, name, strconv.FormatFloat(value, 'x', -1, 64), func(t ir.Type) uint64 { return ir.FloatBits(value, t.Width) })
		p.reals = append(p.reals, name)
	}
	return p
}

// text needs a macro SHOW(index, value).
func (p *program) text() string {
	return fmt.Sprintf("%sunsigned long long out[%d];\nvoid step(void) {\n%s}\n", &p.head, len(p.shown), &p.body)
}

func (p *program) pick(choices ...string) string { return choices[p.IntN(len(choices))] }

func (p *program) name(prefix string) string {
	p.names++
	return fmt.Sprint(prefix, p.names)
}

// input declares a variable whose value a compiler can see and the model cannot.
func (p *program) input(t, name, initial string, value func(ir.Type) uint64) {
	fmt.Fprintf(&p.head, "static %s %s = %s;\n", t, name, initial)
	p.inputs = append(p.inputs, input{name, value})
}

func (p *program) statement(format string, args ...any) { fmt.Fprintf(&p.body, format+"\n", args...) }

func (p *program) show(format string, args ...any) {
	e := fmt.Sprintf(format, args...)
	p.statement("SHOW(%d, %s);", len(p.shown), e)
	p.shown = append(p.shown, e)
}

// showTyped shows an integer's value, size, and sign after promotion.
func (p *program) showTyped(e string) {
	p.show("%s", e)
	p.show("2 * sizeof(+(%s)) + (0 * (%[1]s) - 1 < 0)", e)
}

// bits favours the edges of the types of every target.
func (p *program) bits() uint64 {
	edge := uint64(1)<<[]int{0, 7, 8, 15, 16, 31, 32, 63}[p.IntN(8)] + uint64(p.IntN(3)-1)
	return []uint64{edge, edge, -edge, p.Uint64(), p.Uint64() >> p.IntN(64)}[p.IntN(5)]
}

func (p *program) literal() string {
	suffix := p.pick("", "", "", "", "u", "L", "UL", "LL", "ull")
	if p.IntN(2) == 0 {
		return fmt.Sprintf("%d%s", p.bits()&ir.Mask(63), suffix)
	}
	return fmt.Sprintf(p.pick("%#x%s", "%#x%s", "%#o%s"), p.bits(), suffix)
}

func (p *program) character() string { return fmt.Sprintf(`'\x%x'`, p.IntN(256)) }

func (p *program) enumeration() {
	t, first, second := "enum "+p.name("e"), p.name("E"), p.name("E")
	value, attribute := p.bits()&ir.Mask([]int{7, 8, 15, 16, 31, 32, 40}[p.IntN(7)]), ""
	if p.IntN(4) == 0 && (value>>8 == 0 || value>>16 != 0) { // Clang 14 promotes one of two bytes to int, even to one of 16 bits
		attribute = " __attribute__((packed))"
	}
	fmt.Fprintf(&p.head, "%s { %s = %d, %s = %d }%s;\n", t, first, p.IntN(2)*(p.IntN(400)-300), second, value, attribute)
	p.show("2 * sizeof(%s) + ((%[1]s)-1 < 0)", t)
	p.integers, p.operands = append(p.integers, t), append(p.operands, first, second)
}

var (
	comparisons = []string{"<", "<=", ">", ">=", "==", "!="}
	totals      = []string{"+", "-", "*", "&", "|", "^"} // defined for all operands
)

// operation combines integers with operators that #if has too.
func (p *program) operation(operand func() string) string {
	switch p.IntN(10) {
	case 0:
		return fmt.Sprintf("(%s %s)", p.pick("-", "~", "!", "+"), operand())
	case 1, 2:
		return fmt.Sprintf("(%s %s %s)", operand(), p.pick(comparisons...), operand())
	case 3:
		return fmt.Sprintf("(%s %s %s((%s & 127) + 2))", operand(), p.pick("/", "%"), p.pick("", "-"), operand())
	case 4:
		return fmt.Sprintf("(%s %s (%s & 15))", operand(), p.pick("<<", ">>"), operand())
	case 5:
		return fmt.Sprintf("(%s ? %s : %s)", operand(), operand(), operand())
	case 6:
		return fmt.Sprintf("(%s %s %s)", operand(), p.pick("&&", "||"), operand())
	default:
		return fmt.Sprintf("(%s %s %s)", operand(), p.pick(totals...), operand())
	}
}

func (p *program) integer(depth int) string {
	if depth == 0 {
		return p.pick(p.pick(p.literal(), p.literal(), p.character()), p.pick(p.operands...), p.pick(p.operands...))
	}
	operand := func() string { return p.integer(p.IntN(depth)) }
	switch p.IntN(12) {
	case 0, 1:
		return fmt.Sprintf("((%s)%s)", p.pick(p.pick(p.integers...), p.pick(p.integers...), "_Bool"), operand())
	case 2:
		return fmt.Sprintf("(%s %s %s)", p.real(depth-1), p.pick(comparisons...), p.pick(operand(), p.real(depth-1)))
	case 3:
		return fmt.Sprintf(p.pick("((int)within(%s, -32769, 32768))", "((unsigned char)within(%s, -1, 256))",
			"((unsigned long)within(%s, -1, 4e9))", "((long long)within(%s, -9e18, 9e18))", "((_Bool)%s)"), p.real(depth-1))
	default:
		return p.operation(operand)
	}
}

func (p *program) real(depth int) string {
	switch choice := p.IntN(4); {
	case depth == 0 && choice == 0:
		return fmt.Sprintf("%.*e%s", p.IntN(18), p.ExpFloat64()*1000, p.pick("", "f"))
	case depth == 0:
		return p.pick(p.reals...)
	case choice == 0:
		return fmt.Sprintf("((%s)%s)", p.pick("float", "double"), p.pick(p.integer(depth-1), p.real(depth-1)))
	default:
		return fmt.Sprintf("(%s %s %s)", p.real(depth-1), p.pick("+", "-", "*", "/"), p.pick(p.integer(depth-1), p.real(depth-1)))
	}
}

// update changes a variable in place, and shows it and the expression's value.
func (p *program) update(place string) {
	p.show("%s", p.pick(place+"++", "--"+place, fmt.Sprintf("%s %s= %s", place, p.pick(totals...), p.integer(1)),
		fmt.Sprintf("%s %s= (%s & 7) + 2", place, p.pick("/", "%", "<<", ">>"), p.integer(0))))
	p.show("%s", place)
}

func (p *program) expressions(count int) {
	for range count {
		p.showTyped(p.integer(1 + p.IntN(3)))
	}
	for range count / 4 {
		p.show("image(%s)", p.real(1+p.IntN(2)))
		name := p.name("x")
		p.statement("%s %s = %s;", p.pick(p.integers...), name, p.integer(1))
		p.update(name)
	}
}

var limits = strings.Fields(`CHAR_BIT CHAR_MIN CHAR_MAX SCHAR_MIN SCHAR_MAX UCHAR_MAX SHRT_MIN SHRT_MAX USHRT_MAX INT_MIN INT_MAX UINT_MAX
	LONG_MIN LONG_MAX ULONG_MAX LLONG_MIN LLONG_MAX ULLONG_MAX INT8_MIN INT8_MAX UINT8_MAX INT16_MIN INT16_MAX UINT16_MAX
	INT32_MIN INT32_MAX UINT32_MAX INT64_MIN INT64_MAX UINT64_MAX INT_LEAST16_MIN UINT_LEAST16_MAX INT_LEAST32_MAX UINT_LEAST32_MAX
	INTPTR_MIN INTPTR_MAX UINTPTR_MAX INTMAX_MIN INTMAX_MAX UINTMAX_MAX PTRDIFF_MIN PTRDIFF_MAX SIZE_MAX
	INT8_C(1) UINT8_C(1) INT16_C(1) UINT16_C(1) INT32_C(1) UINT32_C(1) INT64_C(1) UINT64_C(1) INTMAX_C(1) UINTMAX_C(1)
	FLT_MANT_DIG FLT_DIG FLT_MIN_EXP FLT_MAX_10_EXP DBL_MANT_DIG DBL_DIG DBL_MIN_EXP DBL_MAX_EXP DBL_MIN_10_EXP DBL_MAX_10_EXP
	__BYTE_ORDER__ __SIZEOF_INT__ __SIZEOF_LONG__ __SIZEOF_POINTER__ __SIZEOF_DOUBLE__ __SIZEOF_SIZE_T__`)

// constant returns an expression for #if.
func (p *program) constant(depth int) string {
	if depth == 0 {
		return p.pick(p.literal(), p.pick(limits...))
	}
	return p.operation(func() string { return p.constant(p.IntN(depth)) })
}

// condition shows which way an #if goes.
func (p *program) condition(e string) {
	p.statement("#if %s\nSHOW(%d, 1);\n#else\nSHOW(%[2]d, 0);\n#endif", e, len(p.shown))
	p.shown = append(p.shown, "#if "+e)
}

func (p *program) conditions(count int) {
	p.condition(p.character() + " < 0")
	for range count {
		p.condition(fmt.Sprintf("%s %s %s", p.constant(2), p.pick(comparisons[:4]...), p.pick("0", p.constant(1))))
	}
}

// headers shows what the standard headers and the predefined macros say.
func (p *program) headers() {
	for _, name := range limits {
		p.showTyped(name)
	}
	for name := range strings.FieldsSeq("FLT_EPSILON FLT_MIN FLT_MAX DBL_EPSILON DBL_MIN DBL_MAX") {
		p.show("image(%s)", name)
	}
	for _, t := range append(strings.Fields("int8_t uint64_t int_least32_t uintptr_t intmax_t wchar_t"), p.integers...) {
		p.show("2 * sizeof(%s) + ((%[1]s)-1 < 0)", t)
	}
	for name := range strings.FieldsSeq("__CHAR_UNSIGNED__ __LP64__ __x86_64__ __arm__ __ARMEL__ __ARMEB__ __PPC__ __powerpc__ __MSP430__") {
		p.condition("defined " + name)
	}
	p.condition("__ARM_SIZEOF_MINIMAL_ENUM == 4")
}
