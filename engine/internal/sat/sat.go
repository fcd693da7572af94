// Package sat has two incremental SAT solvers behind one interface: a CDCL
// solver that the search uses, and gini, which checks its proofs.
package sat

import "github.com/vigil-c/vigil/engine/internal/work"

// Lit is a variable times two, plus one if it is negated. Variables count from
// 1, so the zero Lit is no literal.
type Lit int32

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() int32 { return int32(l >> 1) }

// Status is the answer to a query.
type Status uint8

// The answers.
const (
	Interrupted Status = iota // the meter ran out; asking again goes on
	Sat
	Unsat
)

// Solver is an incremental SAT solver.
type Solver interface {
	// NewLit returns the positive literal of a new variable.
	NewLit() Lit
	// Add adds a clause, of which it keeps a copy.
	Add(clause ...Lit)
	// Gate returns a new literal that equals a function of others.
	Gate(op Op, inputs ...Lit) Lit
	// Guard returns a new literal that implies a clause. It serves only to be assumed,
	// and only until the next guard is made.
	Guard(clause ...Lit) Lit
	// Solve decides the clauses under assumptions that last for this call.
	Solve(meter *work.Meter, assumptions ...Lit) Status
	// Value reads the model, from a Sat answer until any call but this.
	Value(l Lit) bool
	// Core returns assumptions that suffice for the latest Unsat answer.
	Core() []Lit
}

// Proof hears of a solver's clauses, which it must copy if it keeps them. Each
// derived one follows from the earlier ones by unit propagation, as in DRUP, and
// an Unsat answer ends with the negation of its core.
type Proof interface {
	Given(clause []Lit)
	// Derived may name the variables that the propagation needs.
	Derived(clause []Lit, via ...int32)
}

// tautology reports whether a sorted clause holds a literal and its negation.
func tautology(clause []Lit) bool {
	for i := 1; i < len(clause); i++ {
		if clause[i] == clause[i-1].Not() {
			return true
		}
	}
	return false
}
