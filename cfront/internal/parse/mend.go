package parse

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/vigil-c/vigil/ir"
)

const (
	enterPragma = "vigil_enter"
	leavePragma = "vigil_leave"

	// PackMarker starts the message of the static assertion that stands for a
	// #pragma pack, which the syntax tree would otherwise lose.
	PackMarker = "#pragma pack "

	maxNesting = 2000
)

var (
	pragmaOnce  = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*pragma[ \t]+once\b`)
	pragmaPack  = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*pragma[ \t]+pack[ \t]*\(([\w \t,]*)\)`)
	looseSplice = regexp.MustCompile(`\\[ \t]+\n`) // GCC and Clang join these lines too
	lineMarker  = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(line[ \t]+)?\d+([ \t]+".*"[ \t\d]*)?`)
)

// mend rewrites what the library would get wrong. Every token that is left
// keeps its line and column, and places name the real file whatever #line says.
func mend(name, path string, original []byte) ([]byte, error) {
	text := bytes.ReplaceAll(original, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	text = looseSplice.ReplaceAll(text, []byte("\\\n"))
	if bytes.HasPrefix(text, []byte("\uFEFF")) {
		copy(text, "   ")
	}
	if err := scrub(name, text); err != nil {
		return nil, err
	}
	text = lineMarker.ReplaceAll(text, nil)
	text = pragmaPack.ReplaceAll(text, []byte(`_Static_assert(1, "`+PackMarker+`$1");`))
	var open, shut string
	if pragmaOnce.Match(text) {
		guard := fmt.Sprintf("__vigil_once_%x", sha256.Sum256([]byte(path)))
		text = pragmaOnce.ReplaceAll(text, []byte("#define "+guard))
		open, shut = "#ifndef "+guard+"\n", "#endif\n"
	}
	return fmt.Appendf(nil, "#pragma %s\n%s#line 1\n%s\n\n%s#pragma %s\n", enterPragma, open, text, shut, leavePragma), nil
}

// scrub blanks the text of comments, which may be in any encoding, and quotes
// that are never closed, as in the prose of an #if 0 or an #error.
func scrub(name string, text []byte) error {
	depth := 0
	at := func(i int) ir.Span { return ir.Span{File: name, Line: 1 + bytes.Count(text[:i], []byte("\n"))} }
	for i := 0; i < len(text); i++ {
		switch c, rest := text[i], text[i+1:]; {
		case c == '/' && bytes.HasPrefix(rest, []byte("*")):
			length := bytes.Index(rest[1:], []byte("*/"))
			if length < 0 {
				return ir.Errorf(at(i), "the comment has no end")
			}
			blank(rest[1 : 1+length])
			i += length + 3
		case c == '/' && bytes.HasPrefix(rest, []byte("/")):
			length := lineLength(rest)
			blank(rest[1:length])
			i += length
		case c == '"' || c == '\'':
			if length := quotedLength(rest, c); length >= 0 {
				i += length + 1
			} else {
				text[i] = '`'
			}
		case c == 0:
			return ir.Errorf(at(i), "the file holds a zero byte").WithHint("save it as ASCII or UTF-8 text")
		case c == '(' || c == '[' || c == '{':
			if depth++; depth > maxNesting {
				return ir.Errorf(at(i), "brackets are nested more than %d deep", maxNesting)
			}
		case c == ')' || c == ']' || c == '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}

func blank(text []byte) {
	for i, c := range text {
		if spliced := c == '\\' && i+1 < len(text) && text[i+1] == '\n'; c != '\n' && !spliced {
			text[i] = ' '
		}
	}
}

// lineLength measures up to the first line end that no backslash precedes.
func lineLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '\n' && text[i-1] != '\\' {
			return i
		}
	}
	return len(text)
}

// quotedLength measures up to the closing quote, or is -1 if the line has none.
func quotedLength(text []byte, quote byte) int {
	for i := 0; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == quote {
			return i
		}
		if text[i] == '\\' {
			i++
		}
	}
	return -1
}
