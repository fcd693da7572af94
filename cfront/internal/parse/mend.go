package parse

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// PackMarker starts the message of the static assertion that stands for a
// #pragma pack, which the syntax tree would otherwise lose.
const PackMarker = "#pragma pack "

var pragmaPack = regexp.MustCompile(`^pack ?\(([\w ,]*)\)$`)

func packAssertion(arguments string) string {
	return `_Static_assert(1, "` + PackMarker + arguments + `");`
}

// mender rewrites what the library would get wrong in one file. Every token that
// is left keeps its line and column, and places name the real file whatever
// #line says.
type mender struct {
	*source
	unit  *unit
	once  bool
	elifs []int // in each open #if
	depth int   // of those, and of the #if that each #elif becomes
}

// mend returns the text that the library reads for a file.
func (u *unit) mend(s *source) []byte {
	m := &mender{source: s, unit: u}
	edits := dialect{source: s, unit: u}.edits()
	for n, d := range s.directives {
		text, changed := m.directive(d)
		if n%directivesPerTick == directivesPerTick-1 && d.name != "else" && d.name != "elif" {
			edits = append(edits, Edit{From: int(s.tokens[d.first].from), To: int(s.tokens[d.first].from), Text: u.hook(u.tick)})
		}
		if changed {
			edits = append(edits, s.replace(d.first, d.end, text))
		}
	}
	for i, t := range s.tokens {
		if c := s.text[t.from]; (c == '"' || c == '\'') && t.to == t.from+1 { // as in the prose of an #if 0 or an #error
			edits = append(edits, Edit{int(t.from), int(t.to), "`", s.tokens[i].directive != 0})
		}
	}
	var open, shut string
	if m.once {
		guard := fmt.Sprintf("__vigil_once_%x", sha256.Sum256([]byte(s.path)))
		open, shut = "#ifndef "+guard+"\n#define "+guard+"\n", "#endif\n"
	}
	name := ""
	if !strings.ContainsAny(filepath.ToSlash(s.name), "\"\\\n") {
		name = ` "` + filepath.ToSlash(s.name) + `"`
	}
	return fmt.Appendf(nil, "%s%s#line 1%s\n%s\n%s%s", u.hook(func() { u.enter(s) }), open, name, s.keepingPlaces(edits), shut, u.hook(u.leave))
}

// directive returns the lines that replace a directive, if any do.
func (m *mender) directive(d directive) (text string, changed bool) {
	u, at := m.unit, m.at(d.first)
	switch d.name {
	case "if", "ifdef", "ifndef", "elif", "endif":
		return m.conditional(d)
	case "define", "undef", "else", "error", "include_next":
		return "", false
	case "include":
		return m.include(d)
	case "pragma":
		return m.pragma(d)
	case "warning":
		return u.hook(func() { u.warn(ir.Errorf(at, "%s", m.spelling(d.first, d.end))) }), true
	case "", "line", "ident", "sccs", "region", "endregion":
		return "", true
	}
	if isNumber(d.name) {
		return "", true
	}
	return u.hook(func() { panic(halt{ir.Errorf(at, "unknown directive #%s", d.name)}) }), true
}

// conditional has each condition evaluated by [unit.condition]. That takes lines
// of its own, so an #elif becomes an #else with an #if inside.
func (m *mender) conditional(d directive) (text string, changed bool) {
	top := len(m.elifs) - 1
	switch {
	case d.name == "endif" && top >= 0:
		n := m.elifs[top]
		m.elifs, m.depth = m.elifs[:top], m.depth-n-1
		return strings.Repeat("#endif\n", n+1), n > 0
	case d.name == "elif" && top >= 0:
		m.elifs[top]++
		text = "#else\n"
	case d.name == "endif" || d.name == "elif":
		return "", false
	default:
		m.elifs = append(m.elifs, 0)
	}
	if m.depth++; m.depth > maxChain {
		panic(halt{ir.Errorf(m.at(d.first), "#if and #elif are nested or chained more than %d deep", maxChain)})
	}
	if d.name == "ifdef" || d.name == "ifndef" {
		return "", false
	}
	return text + m.unit.conditionLines(m.at(d.first), m.spelling(d.first+2, d.end)), true
}

func (m *mender) pragma(d directive) (text string, changed bool) {
	switch m.near(d.first, d.first+2) {
	case "once":
		m.once = true
		return "", true
	case "pack":
		if match := pragmaPack.FindStringSubmatch(m.spelling(d.first+2, d.end)); match != nil {
			return packAssertion(match[1]), true
		}
	case "location": // IAR's address for the next declaration
		if m.near(d.first, d.first+3) == "=" {
			return "__attribute__((at(" + m.spelling(d.first+4, d.end) + ")))", true
		}
	}
	return "", false
}

// include redirects an #include that the library would not find.
func (m *mender) include(d directive) (text string, changed bool) {
	u, at := m.unit, m.at(d.first)
	name, quoted, literal := m.header(d)
	if !literal {
		return fmt.Sprintf("%s#line %d\n%s", u.hook(func() { u.computing = at }), at.Line, m.spelling(d.first, d.end)), true
	}
	found := u.locate(m.source, name, quoted)
	if found.name == "" || found.exact {
		return "", false
	}
	if found.moved {
		text = u.hook(func() { u.warn(ir.Errorf(at, "%s does not exist, so %s is read in its place", name, found.name)) })
	}
	return text + u.includeLine(found.name), true
}

// header returns the name in an #include, unless a macro gives it.
func (s *source) header(d directive) (name string, quoted, literal bool) {
	word := s.near(d.first, d.first+2)
	if len(word) < 3 || word[0] != '"' && word[0] != '<' {
		return "", false, false
	}
	return word[1 : len(word)-1], word[0] == '"', true
}
