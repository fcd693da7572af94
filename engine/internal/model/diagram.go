package model

// Diagram is a set of states as a decision diagram over the bits of registers.
type Diagram struct {
	Tests []Test // each after those that it leads to
	Root  Edge
}

// Test leads on by the value of a bit.
type Test struct {
	Reg       Reg
	Bit       int
	Low, High Edge
}

// Edge is the number of a [Test], counted from 1, times two, plus one if its answer
// is negated. The number 0 answers false.
type Edge int32
