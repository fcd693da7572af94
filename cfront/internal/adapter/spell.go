package adapter

import (
	"fmt"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
)

// speller declares types by their structure, for a file that includes none of the
// user's headers. Members keep their names.
type speller struct {
	text  strings.Builder
	names map[*ctype.Type]string
}

// declare spells a declaration, after the typedefs that it needs.
func (s *speller) declare(t *ctype.Type, name string) string {
	switch {
	case t.Kind == ctype.Array:
		return s.declare(t.Elem, fmt.Sprintf("%s[%d]", name, t.Len))
	case t.Kind == ctype.Pointer:
		return "void *" + name
	case t.Kind == ctype.Opaque && t.Size > 0:
		return fmt.Sprintf("unsigned char %s[%d]", name, t.Size)
	case t.Kind == ctype.Integer:
		sign := map[bool]string{false: "unsigned ", true: "signed "}[t.Signed]
		return sign + [...]string{"char ", "short ", "int ", "long ", "long long "}[t.Rank] + name
	case !t.IsRecord():
		return t.Name + " " + name
	case s.names[t] == "":
		body := s.record(t)
		s.names[t] = fmt.Sprint("vigil_type_", len(s.names)+1)
		fmt.Fprintf(&s.text, "typedef %s %s;\n", body, s.names[t])
	}
	return s.names[t] + " " + name
}

func (s *speller) record(t *ctype.Type) string {
	keyword, exact := "struct", !natural(t)
	if t.Kind == ctype.Union {
		keyword = "union"
	}
	var members []string
	next := int64(0)
	pad := func(to int64) {
		for ; exact && next < to; next += min(to-next, 8-next%8) {
			members = append(members, fmt.Sprintf("unsigned char : %d;", min(to-next, 8-next%8)))
		}
	}
	for _, f := range t.Fields {
		pad(f.Offset)
		member := s.declare(f.Type, f.Name)
		if f.Name == "" && f.Type.IsRecord() {
			member = s.record(f.Type)
		} else if f.Type.BitField {
			member += fmt.Sprint(" : ", f.Type.Bits)
		}
		if members = append(members, member+";"); t.Kind == ctype.Struct {
			next = f.Offset + f.Type.Extent()
		}
	}
	if exact && t.Kind == ctype.Union {
		members = append(members, fmt.Sprintf("unsigned char vigil_size_%d[%d];", s.text.Len()+len(strings.Join(members, "")), t.Size))
	} else {
		pad(t.Extent())
	}
	if exact {
		keyword += fmt.Sprintf(" __attribute__((packed, aligned(%d)))", t.Align)
	}
	return keyword + " { " + strings.Join(members, " ") + " }"
}

// natural reports whether plain members give a record its layout. Only then is it
// sure to be passed in the same registers.
func natural(t *ctype.Type) bool {
	next, end, align := int64(0), int64(0), int64(1)
	for _, f := range t.Fields {
		unit := 8 * f.Type.Align
		if f.Type.BitField || f.Type.Kind == ctype.Opaque || f.Offset != (next+unit-1)/unit*unit {
			return false
		}
		if end, align = max(end, f.Offset+f.Type.Extent()), max(align, f.Type.Align); t.Kind == ctype.Struct {
			next = end
		}
	}
	return t.Align == align && t.Size == (end/8+align-1)/align*align
}
