// Package survey guesses how a program is meant to be called: its step and init
// functions, and which variables are its inputs, calibrations and outputs. It
// goes by what the code reads and writes, and by customary names. A person
// reviews the result, and no verdict rests on it.
package survey

import "github.com/vigil-c/vigil/ir"

// Role is what a variable is to the step function.
type Role uint8

// The roles.
const (
	Input Role = iota + 1
	Calibration
	Output
	State
	FromStub // a stub hands it to the code
	ToStub   // the code hands it to a stub
)

func (r Role) String() string {
	return [...]string{"", "input", "calibration", "output", "state", "from a stub", "to a stub"}[r]
}

// Signal is a number, or an array that has one role throughout.
type Signal struct {
	Name    string
	Role    Role
	Type    string // as the source spells it
	Range   string // as a project file spells it
	Whole   bool   // it is an array
	Preset  bool   // a calibration to which the code gives a value
	Remark  string
	At      ir.Span
	rereads bool // an output that the step also reads
}

// Any is the range of all the values of a type.
const Any = "any"
