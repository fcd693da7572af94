package parse

import (
	"fmt"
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
		if bits > 8 {
			exact = m.Narrowest(ctype.IntRank, max(bits, 8*int(m.Target.FastSize)), true)
		}
		pair(fmt.Sprint("INT_FAST", bits), exact)
	}
	pair("INTPTR", m.Ptrdiff)
	integer("SIZE", m.Size)
	integer("PTRDIFF", m.Ptrdiff)
	integer("WCHAR", m.Int)
	t := m.Target
	for i, shape := range []ctype.Shape{t.Short, t.Int, t.Long, t.LongLong, t.Float, t.Double, t.Pointer} {
		define("SIZEOF_"+[...]string{"SHORT", "INT", "LONG", "LONG_LONG", "FLOAT", "DOUBLE", "POINTER"}[i], shape.Size)
	}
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
