package lower

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

var (
	integerLiteral = regexp.MustCompile(`^(0x[0-9a-f]+|0b[01]+|[0-9]+)(u?l{0,2}|l{1,2}u)$`)
	floatLiteral   = regexp.MustCompile(`^(0x[0-9a-f.]+p[-+]?[0-9]+|[0-9]*\.[0-9]*(?:e[-+]?[0-9]+)?|[0-9]+e[-+]?[0-9]+)([fl]?)$`)
	escape         = regexp.MustCompile(`(?s)\\(x[0-9a-fA-F]+|[0-7]{1,3}|.)`)
)

func (f *File) number(at ir.Span, spelling string) *tree.Expr {
	text := strings.ToLower(spelling)
	if m := integerLiteral.FindStringSubmatch(text); m != nil {
		return f.integerLiteral(at, m[1], m[2])
	}
	if m := floatLiteral.FindStringSubmatch(text); m != nil {
		t := map[string]*ctype.Type{"": f.Double, "f": f.Float, "l": f.LongDouble}[m[2]]
		require(at, t)
		if value, err := strconv.ParseFloat(m[1], t.Bits); err == nil || errors.Is(err, strconv.ErrRange) {
			return &tree.Expr{Op: tree.Const, Type: t, At: at, Bits: ir.FloatBits(value, t.Bits)}
		}
	}
	panic(invalid(at, "%s is not a valid number", spelling))
}

// integerLiteral picks the first type that can hold the value (C99 6.4.4.1).
func (f *File) integerLiteral(at ir.Span, digits, suffix string) *tree.Expr {
	value, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		panic(invalid(at, "%s is not a valid integer of at most 64 bits", digits))
	}
	unsigned := strings.Contains(suffix, "u")
	for rank := ctype.IntRank + ctype.Rank(strings.Count(suffix, "l")); rank <= ctype.LongLongRank; rank++ {
		for _, signed := range [2]bool{true, false} {
			allowed := signed && !unsigned || !signed && (unsigned || digits[0] == '0')
			if t := f.Integer(rank, signed); allowed && value <= t.Word().Limits().Max {
				return &tree.Expr{Op: tree.Const, Type: t, At: at, Bits: value}
			}
		}
	}
	panic(refusal(at, "a decimal constant that is too large for long long and has no U"))
}

// unquote returns the bytes of a string or a character constant.
func unquote(at ir.Span, quoted string) string {
	if quoted[0] != '"' && quoted[0] != '\'' {
		panic(refusal(at, "a wide string or character"))
	}
	return escape.ReplaceAllStringFunc(quoted[1:len(quoted)-1], func(sequence string) string {
		code := uint64(sequence[1])
		switch c := sequence[1]; {
		case c == 'u' || c == 'U':
			panic(refusal(at, "a universal character name"))
		case c == '\n':
			return ""
		case c == 'x':
			code, _ = strconv.ParseUint(sequence[2:], 16, 64)
		case '0' <= c && c <= '7':
			code, _ = strconv.ParseUint(sequence[1:], 8, 64)
		case strings.IndexByte("abefnrtv", c) >= 0:
			code = uint64("\a\b\x1b\f\n\r\t\v"[strings.IndexByte("abefnrtv", c)])
		}
		return string([]byte{byte(code)})
	})
}

func (f *File) character(at ir.Span, quoted string) *tree.Expr {
	text := unquote(at, quoted)
	if len(text) == 1 {
		return f.convert(constant(at, f.Char, int64(text[0])), f.Int)
	}
	var value int64
	for i := range len(text) {
		value = value<<8 | int64(text[i])
	}
	return constant(at, f.Int, value)
}

func (f *File) stringLiteral(at ir.Span, quoted string) *tree.Expr {
	text := unquote(at, quoted)
	object := &tree.Object{
		Path: "the string at " + at.String(), Type: ctype.ArrayOf(f.Char, int64(len(text))+1), At: at,
		Storage: tree.Literal, Const: true, Defined: true, Init: &tree.Initialiser{},
	}
	for i := range len(text) {
		object.Init.Entries = append(object.Init.Entries, tree.Entry{Offset: 8 * int64(i), Type: f.Char, Value: constant(at, f.Char, int64(text[i]))})
	}
	return &tree.Expr{Op: tree.Variable, Type: object.Type, At: at, Object: object}
}
