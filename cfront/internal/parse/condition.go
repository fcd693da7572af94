package parse

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// Vigil evaluates the condition of an #if itself: the library tells nobody of an
// undefined name, and takes 2 && 3 to be 2. The one directive whose expansion the
// library hands out is #include, so the condition is made the name of a file,
// whose text is the answer. What is not plain arithmetic is left to the library.
const (
	conditionMark   = "__vigil_condition "
	conditionMacros = "#define __vigil_quote(...) #__VA_ARGS__\n#define __vigil_expand(...) __vigil_quote(__VA_ARGS__)\n"
	maxCondition    = 1 << 16 // bytes, once expanded
)

// conditionLines returns the lines that stand for an #if.
func (u *unit) conditionLines(at ir.Span, condition string) string {
	if condition == "" || strings.Count(condition, "(") != strings.Count(condition, ")") || strings.ContainsAny(condition, `'"`) {
		return fmt.Sprintf("#line %d\n#if %s", at.Line, condition)
	}
	question := fmt.Sprintf("#line %d\n#include __vigil_expand(%s%s)\n", at.Line, conditionMark, condition)
	answer := fmt.Sprintf("#line %d\n#if __vigil_answer(%s)", at.Line, condition)
	return u.hook(func() { u.asking = at }) + question + u.hook(func() { u.asking = ir.Span{} }) + answer
}

var conditionToken = regexp.MustCompile(`[\w$]+|&&|\|\||<<|>>|[<>=!]=|\S`)

// condition returns the file that answers an expanded condition.
func (u *unit) condition(text string) []byte {
	at := u.asking
	if len(text) > maxCondition {
		panic(halt{ir.Errorf(at, "the condition expands to more than %d KiB", maxCondition>>10)})
	}
	c := calculator{tokens: conditionToken.FindAllString(text, -1)}
	value := c.ternary(true)
	if c.failed || len(c.tokens) > 0 {
		return []byte("#define __vigil_answer(...) __VA_ARGS__\n")
	}
	for _, name := range c.undefined {
		u.warn(ir.Errorf(at, "%s is not defined, so #if takes it as 0", name).WithHint("if the build defines it, add it to define in the project file"))
	}
	return fmt.Appendf(nil, "#define __vigil_answer(...) %d\n", truth(value.bits != 0).bits)
}

// calculator evaluates a condition in 64 bits (C99 6.10.1), by precedence climbing.
type calculator struct {
	tokens    []string
	undefined []string // the names whose value is used
	failed    bool
}

type integer struct {
	bits     uint64
	unsigned bool
}

func truth(b bool) integer {
	if b {
		return integer{bits: 1}
	}
	return integer{}
}

var precedence = map[string]int{
	"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, "<=": 7, ">": 7, ">=": 7,
	"<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10,
}

func (c *calculator) peek() string {
	if len(c.tokens) == 0 {
		return ""
	}
	return c.tokens[0]
}

func (c *calculator) next() string {
	word := c.peek()
	c.tokens = c.tokens[min(1, len(c.tokens)):]
	return word
}

func (c *calculator) expect(word string) { c.failed = c.next() != word || c.failed }

func (c *calculator) ternary(live bool) integer {
	condition := c.binary(1, live)
	if c.peek() != "?" {
		return condition
	}
	c.next()
	x := c.ternary(live && condition.bits != 0)
	c.expect(":")
	y := c.ternary(live && condition.bits == 0)
	if condition.bits == 0 {
		x.bits = y.bits
	}
	return integer{x.bits, x.unsigned || y.unsigned}
}

func (c *calculator) binary(least int, live bool) integer {
	x := c.unary(live)
	for precedence[c.peek()] >= least {
		op := c.next()
		decided := op == "&&" && x.bits == 0 || op == "||" && x.bits != 0
		y := c.binary(precedence[op]+1, live && !decided)
		if (op == "/" || op == "%") && y.bits == 0 {
			c.failed, y.bits = c.failed || live, 1
		}
		x = apply(op, x, y)
	}
	return x
}

func (c *calculator) unary(live bool) integer {
	switch word := c.next(); {
	case word == "(":
		x := c.ternary(live)
		c.expect(")")
		return x
	case word == "+" || word == "-":
		return apply(word, integer{}, c.unary(live))
	case word == "~":
		return apply("^", integer{bits: math.MaxUint64}, c.unary(live))
	case word == "!":
		return truth(c.unary(live).bits == 0)
	case isName(word):
		if live {
			c.undefined = append(c.undefined, word)
		}
		return integer{}
	default:
		bits, err := strconv.ParseUint(strings.TrimRight(word, "uUlL"), 0, 64)
		c.failed = c.failed || err != nil
		return integer{bits, bits > math.MaxInt64 || strings.ContainsAny(word, "uU")}
	}
}

func apply(op string, x, y integer) integer {
	unsigned := x.unsigned || y.unsigned
	if op == "<<" || op == ">>" {
		unsigned = x.unsigned
	}
	if unsigned {
		return compute(op, x.bits, y.bits, true)
	}
	return compute(op, int64(x.bits), int64(y.bits), false)
}

func compute[T int64 | uint64](op string, x, y T, unsigned bool) integer {
	relations := map[string]bool{"||": x|y != 0, "&&": x != 0 && y != 0, "==": x == y, "!=": x != y, "<": x < y, "<=": x <= y, ">": x > y, ">=": x >= y}
	if holds, ok := relations[op]; ok {
		return truth(holds)
	}
	results := map[string]T{"|": x | y, "^": x ^ y, "&": x & y, "<<": x << uint64(y), ">>": x >> uint64(y), "+": x + y, "-": x - y, "*": x * y}
	if y != 0 {
		results["/"], results["%"] = x/y, x%y
	}
	return integer{uint64(results[op]), unsigned}
}
