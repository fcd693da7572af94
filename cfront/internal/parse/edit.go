package parse

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"slices"
)

// maxPadding keeps many edits of one huge line from costing its length each.
const maxPadding = 4096

// Edit replaces the bytes of a file from one offset up to another.
type Edit struct {
	From, To int
	Text     string
	inMacro  bool
}

// replace returns the edit of the tokens from first up to end.
func (s *source) replace(first, end int, text string) Edit {
	t := s.tokens[first]
	return Edit{int(t.from), int(s.tokens[end-1].to), text, t.directive != 0 && s.directives[t.directive-1].first != first}
}

// insert returns the edit that puts text after a token.
func (s *source) insert(after int, text string) Edit {
	e := s.replace(after, after+1, text)
	e.From = e.To
	return e
}

// erase removes code, but not the directives among it that later lines depend on.
func (s *source) erase(first, end int) (edits []Edit) {
	for i := first; i < end; i++ {
		n := s.tokens[i].directive
		if n == 0 || s.directives[n-1].first != i {
			continue
		}
		if d := s.directives[n-1]; oneOf(d.name, "if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef") {
			if i > first {
				edits = append(edits, s.replace(first, i, ""))
			}
			first = d.end
		}
	}
	if first < end {
		edits = append(edits, s.replace(first, end, ""))
	}
	return edits
}

// pieces yields each edit with the untouched text before it, and last the rest of
// the text. An edit that starts within another is dropped.
func (s *source) pieces(edits []Edit) iter.Seq2[[]byte, Edit] {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int {
		return cmp.Or(a.From-b.From, min(a.To-a.From, 1)-min(b.To-b.From, 1), b.To-a.To) // insertions, then the longest
	})
	return func(yield func([]byte, Edit) bool) {
		done := 0
		for _, e := range append(edits, Edit{From: len(s.text), To: len(s.text)}) {
			if e.From >= done {
				if !yield(s.text[done:e.From], e) {
					return
				}
				done = e.To
			}
		}
	}
}

// keepingLines applies edits of one line each, and keeps the number of every line.
func (s *source) keepingLines(edits []Edit) (text []byte) {
	for kept, e := range s.pieces(edits) {
		text = s.appendWithBreaks(append(text, kept...), e)
	}
	return text
}

func (s *source) appendWithBreaks(text []byte, e Edit) []byte {
	lineEnd := "\n"
	if e.inMacro {
		lineEnd = "\\\n"
	}
	breaks := bytes.Repeat([]byte(lineEnd), bytes.Count(s.text[e.From:e.To], []byte("\n")))
	return append(append(append(text, e.Text...), ' '), breaks...)
}

// keepingPlaces applies edits so that the library gives every token that is left
// its own line and column. It relies on the library to obey #line even in a
// skipped group. Tokens of a macro take the place of its use.
func (s *source) keepingPlaces(edits []Edit) (text []byte) {
	for kept, e := range s.pieces(edits) {
		if text = append(text, kept...); e.inMacro {
			text = s.appendWithBreaks(text, e)
			continue
		}
		next := s.span(e.To)
		text = fmt.Appendf(text, "%s\n#line %d\n%*s", e.Text, next.Line, min(next.Column-1, maxPadding), "")
	}
	return text
}
