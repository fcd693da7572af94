package words

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Visible replaces by its Go escape each character that would steer a terminal,
// break the line or reorder the text around it.
func Visible(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Columns returns the width of a text in a fixed-width font.
func Columns(text string) int {
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// Shorten cuts the middle out of a text of more than so many characters.
func Shorten(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	head := most / 3
	return string(runes[:head]) + "…" + string(runes[len(runes)-(most-head-1):])
}

// Wrap returns a text as [Visible] lines of at most so many columns. It keeps the
// text's own line breaks, and lets a word that is too long stand out, so that a
// path can still be copied.
func Wrap(text string, columns int) []string {
	var lines []string
	text = strings.NewReplacer("\r\n", "\n", "\t", " ").Replace(text)
	for paragraph := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		if paragraph = Visible(paragraph); Columns(paragraph) <= columns {
			lines = append(lines, paragraph)
			continue
		}
		var line []string
		used := 0
		for word := range strings.FieldsSeq(paragraph) {
			if len(line) > 0 && used+Columns(word) > columns {
				lines = append(lines, strings.Join(line, " "))
				line, used = nil, 0
			}
			line = append(line, word)
			used += Columns(word) + 1
		}
		lines = append(lines, strings.Join(line, " "))
	}
	return lines
}
