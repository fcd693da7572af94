package lower

import (
	"regexp"
	"strings"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/tree"
)

// oddAlignment matters to the layout of types, but not to a variable.
const oddAlignment = "this use of the attribute aligned"

// attributes holds the GNU attributes that change what a program means. The
// vendors' keywords arrive as attributes too.
type attributes struct {
	noReturn                  bool
	packed, weak, constructor bool
	qualifierPacked           bool // __packed, which belongs to the type that it stands before
	uninitialised             bool
	align                     int64
	address                   string // an expression
	unsupported               string
}

var attributeToken = regexp.MustCompile(`\\"(?:[^\\]|\\\\.)*?\\"|[(),]`)

// read adds a list, each of whose items the preamble has turned into a string.
func (a *attributes) read(list *cc.AttributeSpecifierList, f *File) {
	for ; list != nil; list = list.AttributeSpecifierList {
		_, text, _ := strings.Cut(cc.NodeSource(list.AttributeSpecifier.AttributeValueList), `"`)
		depth, from := 0, 0
		for _, at := range attributeToken.FindAllStringIndex(text, -1) {
			switch c := text[at[0]]; {
			case c == '(':
				if depth++; depth == 1 {
					from = at[1]
				}
			case depth == 1 && (c == ',' || c == ')'):
				name, argument, _ := strings.Cut(text[from:at[0]], "(")
				a.add(strings.Trim(name, " _"), strings.TrimSuffix(strings.TrimSpace(argument), ")"), f)
				if from = at[1]; c == ')' {
					depth--
				}
			case c == ')':
				depth--
			}
		}
	}
}

func (a *attributes) add(name, argument string, f *File) {
	switch name {
	case "packed":
		a.packed = true
	case "vendor_packed":
		a.packed, a.qualifierPacked = true, true
	case "weak", "selectany":
		a.weak = true
	case "noreturn":
		a.noReturn = true
	case "constructor":
		a.constructor = true
	case "noinit":
		a.uninitialised = true
	case "at", "address":
		if !strings.HasPrefix(argument, `\"`) { // a section
			a.address = argument
		}
	case "aligned":
		n := f.Target.MaxAlign
		if argument != "" {
			n, _ = f.constantIn(argument)
		}
		if n <= 0 || n&(n-1) != 0 || n > maxTypeSize {
			a.unsupported = oddAlignment
		} else {
			a.align = max(a.align, n)
		}
	case "align": // of __declspec, whose rules are not GCC's
		a.unsupported = oddAlignment
	case "mode", "vector_size", "scalar_storage_order", "transparent_union", "ms_struct", "cleanup", "alias", "weakref", "ifunc", "naked":
		a.unsupported = "this use of the attribute " + name
	}
}

// constantIn evaluates the argument of an attribute, whose macros are expanded.
func (f *File) constantIn(text string) (n int64, ok bool) {
	syntax, err := f.linker.parser.Macro(text, nil, func(word string) bool {
		b, _ := f.find(word)
		return b.isTypedef()
	})
	if err == nil {
		f.attempt(func() {
			if e := f.value(syntax); e.Op == tree.Const || e.Op == tree.Convert {
				n, ok = fixedAddress(e)
			}
		})
	}
	return n, ok
}
