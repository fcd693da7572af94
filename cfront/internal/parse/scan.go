package parse

import (
	"bytes"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// source is a file before preprocessing, cut into tokens just well enough to
// find what needs mending. Any text scans, even the prose of an #if 0.
type source struct {
	name    string
	path    string // with links resolved; empty for a stand-in
	text    []byte
	recoded bool // a compiler must be given text, and not the file

	lines      []int // where each starts
	tokens     []token
	directives []directive
}

// token is a word, a number, a quotation or one other byte.
type token struct {
	from, to  int32
	partner   int32 // of an opening bracket: the token that closes it, or 0
	directive int32 // counted from 1, or 0 outside them
}

type directive struct {
	name       string
	first, end int // its tokens, from the #
}

func isLetter(c byte) bool { return c == '_' || c == '$' || 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func isName(word string) bool   { return word != "" && isLetter(word[0]) }
func isNumber(word string) bool { return word != "" && isDigit(word[0]) }

func oneOf(word string, list ...string) bool { return slices.Contains(list, word) }

func (s *source) scan() error {
	text := s.text
	s.lines = []int{0}
	for line := range bytes.Lines(text) {
		s.lines = append(s.lines, s.lines[len(s.lines)-1]+len(line))
	}
	if !bytes.HasSuffix(text, []byte("\n")) && len(text) > 0 {
		s.lines = s.lines[:len(s.lines)-1]
	}
	if i := bytes.IndexByte(text, 0); i >= 0 {
		return ir.Errorf(s.span(i), "the file holds a zero byte").WithHint("save it as ASCII or UTF-8 text")
	}
	lineStart, inDirective := true, false
	for i := 0; i < len(text); {
		switch c, rest := text[i], text[i+1:]; {
		case c == '\n':
			i, lineStart, inDirective = i+1, true, false
		case c == ' ' || c == '\t' || c == '\f' || c == '\v':
			i++
		case c == '\\' && bytes.HasPrefix(rest, []byte("\n")):
			i += 2
		case c == '/' && bytes.HasPrefix(rest, []byte("/")):
			i += 1 + lineLength(rest)
		case c == '/' && bytes.HasPrefix(rest, []byte("*")):
			length := bytes.Index(rest[1:], []byte("*/"))
			if length < 0 {
				return ir.Errorf(s.span(i), "the comment has no end")
			}
			i += length + 4
		case len(s.tokens) == maxTokens:
			return ir.Errorf(s.span(i), "the file has more than %d million tokens", maxTokens/1_000_000)
		default:
			if c == '#' && lineStart {
				s.directives, inDirective = append(s.directives, directive{first: len(s.tokens)}), true
			}
			i, lineStart = s.add(i, inDirective), false
		}
	}
	return s.pair()
}

// add appends the token that starts at an offset, and returns its end.
func (s *source) add(from int, inDirective bool) int {
	t, header := token{from: int32(from)}, false
	var d *directive
	if inDirective {
		t.directive, d = int32(len(s.directives)), &s.directives[len(s.directives)-1]
		d.end, header = len(s.tokens)+1, len(s.tokens) == d.first+2 && strings.HasPrefix(d.name, "include")
	}
	t.to = t.from + int32(tokenLength(s.text[from:], header))
	if s.tokens = append(s.tokens, t); inDirective && d.end == d.first+2 {
		d.name = s.word(d.first + 1)
	}
	return int(t.to)
}

func tokenLength(text []byte, header bool) int {
	n := 1
	switch c := text[0]; {
	case isLetter(c) || isDigit(c):
		for n < len(text) && (isLetter(text[n]) || isDigit(text[n])) {
			n++
		}
	case c == '"' || c == '\'' || c == '<' && header:
		if c == '<' {
			c = '>'
		}
		for i := 1; i < len(text) && text[i] != '\n'; i++ {
			if text[i] == c {
				return i + 1
			} else if text[i] == '\\' && !header {
				i++
			}
		}
	}
	return n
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

// pair matches brackets, within each directive and outside all of them.
func (s *source) pair() error {
	var outside, inside [3][]int
	for i, t := range s.tokens {
		open := &outside
		if t.directive != 0 {
			if open = &inside; s.directives[t.directive-1].first == i {
				inside = [3][]int{}
			}
		}
		if k := strings.IndexByte("([{", s.text[t.from]); k >= 0 {
			if open[k] = append(open[k], i); len(open[k]) > maxNesting {
				return ir.Errorf(s.span(int(t.from)), "brackets are nested more than %d deep", maxNesting)
			}
		} else if k = strings.IndexByte(")]}", s.text[t.from]); k >= 0 && len(open[k]) > 0 {
			last := len(open[k]) - 1
			s.tokens[open[k][last]].partner, open[k] = int32(i), open[k][:last]
		}
	}
	return nil
}

func (s *source) span(offset int) ir.Span {
	line, _ := slices.BinarySearch(s.lines, offset+1)
	return ir.Span{File: s.name, Line: line, Column: offset - s.lines[line-1] + 1}
}

func (s *source) at(i int) ir.Span { return s.span(int(s.tokens[i].from)) }

func (s *source) word(i int) string { return string(s.text[s.tokens[i].from:s.tokens[i].to]) }

// near returns token j, or "" if it is not in the same directive as token i.
func (s *source) near(i, j int) string {
	if j < 0 || j >= len(s.tokens) || s.tokens[j].directive != s.tokens[i].directive {
		return ""
	}
	return s.word(j)
}

// past returns the token after i, or after the bracket that closes it.
func (s *source) past(i int) int { return max(i, int(s.tokens[i].partner)) + 1 }

// pastCall returns the token after the word i and its arguments, if it has any.
func (s *source) pastCall(i int) int {
	if s.near(i, i+1) == "(" {
		return s.past(i + 1)
	}
	return i + 1
}

// spelling returns some tokens as one line with no comments.
func (s *source) spelling(first, end int) string {
	var text strings.Builder
	for i := first; i < end; i++ {
		if i > first && s.tokens[i-1].to < s.tokens[i].from && string(s.text[s.tokens[i-1].to:s.tokens[i].from]) != "\\\n" {
			text.WriteByte(' ')
		}
		text.WriteString(strings.ReplaceAll(s.word(i), "\\\n", ""))
	}
	return text.String()
}

// isCode reports whether a token may reach the parser: it is outside the
// directives, or in the body of a macro.
func (s *source) isCode(i int) bool {
	if n := s.tokens[i].directive; n != 0 {
		return s.directives[n-1].name == "define" && i > s.directives[n-1].first+2
	}
	return true
}
