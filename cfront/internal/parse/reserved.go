package parse

import (
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// reservable words are keywords to some compiler and fair names to others. One is
// read as a keyword only in a unit that does not parse at that word, and then
// only where no name can stand. So valid C never changes its meaning.
var reservable = strings.Fields(`far near huge interrupt cregister ioport pascal cdecl reentrant using small compact large
	code data xdata idata pdata bdata eeprom flash rom ram persistent _far _near _huge _interrupt _at_
	__data __code __io __interrupt __swi __packed__ enum`)

// suspect returns the reservable word that is nearest to a syntax error and not
// yet reserved. A macro such as FAR counts as the word that it is named after.
func (u *unit) suspect(at ir.Span) (found string) {
	s := u.sources[at.File]
	if s == nil || at.Line < 1 || at.Line > len(s.lines) {
		return ""
	}
	offset := s.lines[at.Line-1] + at.Column - 1
	for i, t := range s.tokens {
		if int(t.from) < s.lines[max(at.Line-2, 0)] {
			continue
		}
		if int(t.from) > offset && (found != "" || s.at(i).Line > at.Line) {
			break
		}
		for _, word := range []string{s.word(i), namesake(s.word(i))} {
			if oneOf(word, reservable...) && !u.reserved[word] {
				found = word
				break
			}
		}
	}
	return found
}

func namesake(macro string) string { return strings.ToLower(strings.Trim(macro, "_")) }

// reservedWord returns the edits that remove a reserved word, or nil if token i
// may be a name.
func (d dialect) reservedWord(i int) []Edit {
	word, before, next := d.word(i), d.near(i, i-1), d.near(i, i+1)
	opensMacro := i > 0 && d.tokens[i].directive != 0 && !d.isCode(i-1)
	numbered := strings.HasSuffix(word, "interrupt") || oneOf(word, "using", "__swi")
	switch {
	case word == "enum":
		return nil
	case word == "_at_":
		return d.placement(i)
	case word == "__packed__":
		if before == "(" || before == "," {
			return nil
		}
		return []Edit{d.replace(i, i+1, "__packed")}
	case oneOf(before, "struct", "union", "enum", "."):
		return nil
	case numbered && next == "(" && strings.HasPrefix(word, "_"):
		return d.erase(i, d.pastCall(i))
	case numbered && isNumber(next), numbered && isName(next) && !isSpecifier(next) && (before == ")" || d.near(i, i+2) == "void"):
		return d.erase(i, i+2)
	case opensMacro && next == "" && namesake(before) == namesake(word),
		isName(next) && !isAsmKeyword(next) && !oneOf(next, "_at_", "__at", "__attribute__"),
		next == "*" && !opensMacro && isName(before) && !oneOf(before, "return", "sizeof", "case", "else", "do"),
		next == "*" && before == "(" && d.near(i, i+3) == ")" && d.near(i, i+4) == "(",
		before == ")" && (next == "{" || oneOf(word, "reentrant") && next == ";"):
		return d.erase(i, i+1)
	}
	return nil
}

func isSpecifier(word string) bool { return oneOf(word, "void", "static", "extern") }
