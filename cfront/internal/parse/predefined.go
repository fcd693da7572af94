package parse

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/ir"
)

// The library drops some attributes of a list and cannot parse others, so each
// list reaches the syntax tree as one string.
const preambleText = `int __predefined_declarator;
typedef struct { void *__vigil_next; } __builtin_va_list;
#define __STDC__ 1
#define __STDC_HOSTED__ 1
#define __STDC_VERSION__ 199901L
#define __CHAR_BIT__ 8
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_PDP_ENDIAN__ 3412
#define __FLOAT_WORD_ORDER__ __BYTE_ORDER__
#define __extension__
#define __FUNCTION__ __func__
#define __PRETTY_FUNCTION__ __func__
#define __attribute__(list) __vigil_attributes(list)
#define __attribute(list) __vigil_attributes(list)
#define __vigil_attributes(list) __attribute__((all(#list)))
#define __builtin_offsetof(type, member) ((__SIZE_TYPE__)&((type *)0)->member)
#define __builtin_expect(value, likely) ((long)(value))
`

// predefined returns the macros from which the standard headers learn the target.
func predefined(m *ctype.Model) string {
	var text strings.Builder
	text.WriteString(preambleText)
	define := func(name string, value any) { fmt.Fprintf(&text, "#define __%s__ %v\n", name, value) }
	integer := func(name string, t *ctype.Type) {
		suffix := [...]string{"", "", "", "L", "LL"}[t.Rank]
		if !m.Promote(t).Signed {
			suffix = "U" + suffix
		}
		define(name+"_TYPE", t.Name)
		define(name+"_LENGTH", strconv.Quote([...]string{"", "", "", "l", "ll"}[t.Rank])) // in a format of printf
		define(name+"_MAX", fmt.Sprint(t.Word().Limits().Max, suffix))
		fmt.Fprintf(&text, "#define __%s_C(c) %s\n", name, strings.TrimSuffix("c ## "+suffix, " ## "))
	}
	pair := func(name string, t *ctype.Type) {
		integer(name, t)
		integer("U"+name, m.Integer(t.Rank, false))
	}
	for rank, name := range []string{"SCHAR", "SHRT", "INT", "LONG", "LONG_LONG"} {
		pair(name, m.Integer(ctype.Rank(rank), true))
	}
	for bits := 8; bits <= ir.MaxWidth; bits *= 2 {
		exact := m.Narrowest(ctype.CharRank, bits, true)
		if m.Int.Bits == bits {
			exact = m.Int
		}
		pair(fmt.Sprint("INT", bits), exact)
		pair(fmt.Sprint("INT_LEAST", bits), exact)
		if bits > 8 {
			exact = m.Narrowest(ctype.IntRank, max(bits, 8*int(m.Target.FastSize)), true)
		}
		pair(fmt.Sprint("INT_FAST", bits), exact)
	}
	pair("INTMAX", m.Narrowest(ctype.IntRank, ir.MaxWidth, true))
	pair("INTPTR", m.Ptrdiff)
	integer("SIZE", m.Size)
	integer("PTRDIFF", m.Ptrdiff)
	t := m.Target
	integer("WCHAR", m.Integer(ctype.IntRank, !t.UnsignedWchar))
	if t.UnsignedWchar {
		define("WCHAR_MIN", "0U")
	} else {
		define("WCHAR_MIN", "(-__WCHAR_MAX__ - 1)")
	}
	sizes := map[string]ctype.Shape{
		"SHORT": t.Short, "INT": t.Int, "LONG": t.Long, "LONG_LONG": t.LongLong, "POINTER": t.Pointer,
		"FLOAT": t.Float, "DOUBLE": t.Double, "LONG_DOUBLE": t.LongDouble,
		"SIZE_T": m.Size.Shape, "PTRDIFF_T": m.Ptrdiff.Shape, "WCHAR_T": t.Int,
	}
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		define("SIZEOF_"+name, sizes[name].Size)
	}
	define("BIGGEST_ALIGNMENT", t.MaxAlign)
	if t.BigEndian {
		define("BYTE_ORDER", "__ORDER_BIG_ENDIAN__")
	} else {
		define("BYTE_ORDER", "__ORDER_LITTLE_ENDIAN__")
	}
	if !t.SignedChar {
		define("CHAR_UNSIGNED", 1)
	}
	for _, macro := range t.Macros {
		fmt.Fprintf(&text, "#define %s\n", macro)
	}
	return text.String()
}
