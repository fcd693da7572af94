package parse

import "strings"

// assembler finds assembly in every vendor's spelling. The library is given an
// empty GNU statement for each piece, which is refused if a run reaches it. A
// compiler is given nothing, since it may not know the instructions.
type assembler struct {
	*source
	compiler bool
	isAsm    func(word string) bool
}

func isAsmKeyword(word string) bool { return oneOf(word, "asm", "_asm", "__asm", "__asm__") }

// statement returns what stands for a piece of assembly.
func (a assembler) statement() string {
	if a.compiler {
		return ";"
	}
	return `__asm__("");`
}

// instead puts one statement in the place of some tokens.
func (a assembler) instead(first, end int) []Edit {
	edits := a.erase(first, end)
	edits[0].Text = a.statement()
	return edits
}

// sections handles #asm ... #endasm and #pragma asm ... #pragma endasm.
func (a assembler) sections() (edits []Edit) {
	first := -1
	for _, d := range a.directives {
		word := d.name
		if word == "pragma" {
			word = a.near(d.first, d.first+2)
		}
		switch word = strings.ToLower(word); {
		case word == "asm" && first < 0:
			first = d.first
		case (word == "endasm" || word == "end_asm") && first >= 0:
			edits, first = append(edits, a.instead(first, d.end)...), -1
		}
	}
	return edits
}

// keyword handles the assembly that token i starts, and returns the token after it.
func (a assembler) keyword(i int) ([]Edit, int) {
	j := i + 1
	for oneOf(a.near(i, j), "volatile", "__volatile", "__volatile__", "inline", "goto") {
		j++
	}
	switch next := a.near(i, j); {
	case next == "(" && a.compiler:
		var edits []Edit
		for k := i - 1; k >= 0 && k > i-maxPhrase && !oneOf(a.near(i, k), "", ";", "{", "}"); k-- {
			if a.word(k) == "register" { // which at file scope needs the register's name
				edits = a.erase(k, k+1)
			}
		}
		return append(edits, a.erase(i, a.past(j))...), a.past(j)
	case next == "(": // the library reads it
		return nil, j
	case next == "{" && a.tokens[j].partner != 0:
		end := a.past(j)
		if a.near(i, end) == ";" { // an else may follow
			end++
		}
		return a.instead(i, end), end
	case !isName(next):
		return nil, j
	}
	if edits, end := a.function(i); edits != nil {
		return edits, end
	}
	end := a.instructions(i)
	return a.instead(i, end), end
}

// function handles a function whose body is assembly, or its prototype.
func (a assembler) function(i int) ([]Edit, int) {
	open := i + 1
	for open < i+maxPhrase && (isName(a.near(i, open)) || a.near(i, open) == "*") {
		open++
	}
	if a.near(i, open) != "(" {
		return nil, 0
	}
	edits, body := a.erase(i, i+1), a.past(open)
	switch next := a.near(i, body); {
	case next == "{" && a.tokens[body].partner != 0:
		edits = append(edits, a.insert(body, a.statement()))
		return append(edits, a.erase(body+1, a.past(body)-1)...), a.past(body)
	case next == ";" && open > i+2:
		return edits, body
	}
	return nil, 0
}

// instructions returns the end of assembly that has no brackets: after its
// _endasm if the keyword stands alone on its line, else after a semicolon or
// at the end of the line.
func (a assembler) instructions(i int) int {
	line := a.at(i).Line
	if a.at(i+1).Line > line {
		for j := i + 1; j < len(a.tokens) && !a.isAsm(a.word(j)); j++ {
			if oneOf(a.near(i, j), "_endasm", "__endasm") {
				if a.near(i, j+1) == ";" {
					j++
				}
				return j + 1
			}
		}
	}
	j := i + 1
	for a.near(i, j) != "" && a.word(j) != "}" && a.word(j-1) != ";" && a.at(j).Line == line {
		j++
	}
	return j
}
