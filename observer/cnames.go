package observer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// namespace hands out C identifiers that differ in more than letter case. It holds
// the last number that was appended to each.
type namespace map[string]int

var notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]+`)

// reserved has C's keywords, and the lower-case macros of compilers and of the
// standard headers.
var reserved = strings.Fields(`alignas alignof and and_eq asm auto bitand bitor bool break case char
	compl complex const constexpr continue default do double else enum errno extern false float for goto
	i386 if imaginary inline int linux long noreturn not not_eq nullptr or or_eq register restrict return
	short signed sizeof static static_assert stderr stdin stdout struct switch thread_local true typedef
	typeof typeof_unqual union unix unsigned void volatile while xor xor_eq`)

// add returns a new identifier that looks like the name, and that stays within the
// 63 characters which C99 tells apart.
func (taken namespace) add(name string) string {
	stem := notAlphanumeric.ReplaceAllString(name, "_")
	stem = strings.Trim(stem[:min(len(stem), 40)], "_")
	if stem == "" || unicode.IsDigit(rune(stem[0])) {
		stem = "v" + stem
	} else if slices.Contains(reserved, stem) {
		stem += "_value"
	}
	ident, key := stem, strings.ToLower(stem)
	for taken[strings.ToLower(ident)] > 0 {
		taken[key]++
		ident = fmt.Sprint(stem, "_", taken[key])
	}
	taken[strings.ToLower(ident)] = 1
	return ident
}

// commentText returns a user's text so that it stays inside one line of a comment.
func commentText(text string) string {
	var safe strings.Builder
	last := ' '
	for _, c := range text {
		if !unicode.IsPrint(c) {
			c = ' '
		}
		// Part what would end the comment, open another, or start a trigraph.
		if last == '*' && c == '/' || last == '/' && c == '*' || last == '?' && c == '?' {
			safe.WriteByte(' ')
		}
		safe.WriteRune(c)
		last = c
	}
	line := strings.TrimSpace(safe.String())
	if strings.HasSuffix(line, `\`) {
		return line + " ." // else it would join the next line
	}
	return line
}
