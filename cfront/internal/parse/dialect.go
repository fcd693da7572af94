package parse

import (
	"regexp"
	"strings"

	"modernc.org/cc/v4"
)

const (
	// PreviousMember is the name of a made-up member whose attributes belong to
	// the member before it: the library reads them only after the last one.
	PreviousMember = "__vigil_previous"

	maxPhrase = 16 // words in a row that one construct is looked for in
)

var packOperand = regexp.MustCompile(`^"\s*pack\s*\(([\w\s,]*)\)\s*"$`)

// dialect finds the vendors' syntax that no macro can mend. Its edits are either
// for the library or, once the unit is parsed, for a compiler.
type dialect struct {
	*source
	unit     *unit
	compiler bool
}

func (d dialect) edits() []Edit {
	asm := assembler{d.source, d.compiler, d.isAsm}
	edits := asm.sections()
	var records []int // where the open structs and unions end
	for i := 0; i < len(d.tokens); i++ {
		for len(records) > 0 && records[len(records)-1] <= i {
			records = records[:len(records)-1]
		}
		if c := d.text[d.tokens[i].from]; !isLetter(c) && c != '@' || !d.isCode(i) {
			continue
		}
		word := d.word(i)
		if d.unit.reserved[word] {
			edits = append(edits, d.reservedWord(i)...)
		}
		switch {
		case word == "@":
			edits = append(edits, d.atSign(i)...)
		case d.isAsm(word):
			more, end := asm.keyword(i)
			edits, i = append(edits, more...), end-1
		case d.compiler:
			edits = append(edits, d.forCompiler(i)...)
		case word == "enum":
			edits = append(edits, d.enumAttributes(i)...)
		case word == "struct" || word == "union":
			if brace := d.body(i); brace > 0 {
				records = append(records, d.past(brace))
			}
		case word == "__attribute__" && len(records) > 0 && d.near(i, d.pastCall(i)) == "," && d.near(i, i-1) != "*":
			edits = append(edits, d.replace(i, i+1, ", *__attribute__"), d.insert(d.pastCall(i)-1, " "+PreviousMember))
		case word == "_Pragma" && d.pastCall(i) == i+4:
			if m := packOperand.FindStringSubmatch(d.word(i + 2)); m != nil {
				edits = append(edits, d.replace(i, i+4, packAssertion(m[1])))
			}
		}
	}
	return edits
}

// meaning returns what a word comes to by the macros at the end of the unit,
// if it is only another name for a keyword.
func (d dialect) meaning(word string) string {
	for range maxPhrase {
		macro := d.unit.macros[word]
		if macro == nil || d.unit.keywords[word] {
			return word
		}
		body := macro.ReplacementList()
		if macro.IsFnLike || len(body) == 0 || len(body) > 2 || body[len(body)-1].Ch != rune(cc.IDENTIFIER) {
			return ""
		}
		if word == body[0].SrcStr() {
			break
		}
		word = body[0].SrcStr()
	}
	return word
}

func (d dialect) isAsm(word string) bool { return isAsmKeyword(d.meaning(word)) }

// atSign handles Cosmic's modifiers, and an address or a section after a declarator.
func (d dialect) atSign(i int) []Edit {
	if oneOf(d.near(i, i+1), "far", "near", "tiny", "dir", "eeprom", "interrupt", "nostack", "nosvf", "svlreg", "inline") {
		return d.erase(i, i+2)
	}
	return d.placement(i)
}

// placement turns the word i and the address after it into an attribute.
func (d dialect) placement(i int) []Edit {
	end, line := i+1, d.at(i).Line
	for !oneOf(d.near(i, end), "", ";", ",", "=", "{", ")", "@") && (d.tokens[i].directive != 0 || d.at(end).Line <= line+1) {
		end = d.past(end)
	}
	switch {
	case end == i+1:
		return nil
	case d.compiler || d.near(i, end) == "{":
		return d.erase(i, end)
	}
	return []Edit{d.replace(i, i+1, " __attribute__((at("), d.insert(end-1, ")))")}
}

// body returns the opening brace of the type whose keyword is token i, or 0.
func (d dialect) body(i int) int {
	j := i + 1
	for n := 0; n < 3 && isName(d.near(i, j)); n++ {
		if j = d.pastCall(j); d.near(i, j) == "{" && d.word(j-1) == ")" && n > 0 {
			return 0 // a function that returns the type
		}
	}
	if d.near(i, j) == "{" && d.tokens[j].partner != 0 {
		return j
	}
	return 0
}

// enumAttributes moves what stands between enum and its tag to after the braces.
func (d dialect) enumAttributes(i int) []Edit {
	brace, word := d.body(i), d.near(i, i+1)
	if brace <= i+1 {
		return nil
	}
	end := d.pastCall(i + 1)
	text, closing := " "+d.spelling(i+1, end)+" ", d.past(brace)-1
	switch {
	case word == "__attribute__" || word == "__packed", d.unit.reserved["enum"] && end < brace:
		return append(d.erase(i+1, end), d.insert(closing, text))
	case d.unit.reserved["enum"] && d.tokens[i].directive == 0: // a tag, unless it is a macro
		return []Edit{
			d.replace(i+1, end, "\n#ifndef "+word+"\n"+text+"\n#endif"),
			d.insert(closing, "\n#ifdef "+word+"\n"+text+"\n#endif"),
		}
	}
	return nil
}

// forCompiler mends what the library reads, but GCC rejects or reads otherwise.
func (d dialect) forCompiler(i int) (edits []Edit) {
	switch word := d.word(i); {
	case word == "__attribute__":
		for j, end := i+3, d.pastCall(i); j < end; j = d.past(j) {
			if oneOf(strings.Trim(d.word(j), "_"), "interrupt", "isr", "target", "naked", "section") {
				edits = append(edits, d.replace(j, d.pastCall(j), "__unused__"))
			}
		}
	case d.unit.keywords["__packed"] && oneOf(d.meaning(word), "__packed", "__packed__"):
		return d.packed(i)
	}
	return edits
}

// packed handles __packed as a qualifier: before a definition it packs the type,
// and before a * it only says that the pointer may be unaligned.
func (d dialect) packed(i int) []Edit {
	j := i + 1
	for ; j < i+maxPhrase && isName(d.near(i, j)); j++ {
		if oneOf(d.word(j), "struct", "union") && (d.body(j) > 0 || d.near(i, j+1) == "" || d.near(i, j+2) == "") {
			return append(d.erase(i, i+1), d.insert(j, " __attribute__((__packed__))"))
		}
	}
	if d.near(i, j) == "*" && !oneOf(d.near(i, i-1), "}", "struct", "union") {
		return d.erase(i, i+1)
	}
	return nil
}
