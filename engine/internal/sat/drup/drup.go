// Package drup checks clause proofs by reverse unit propagation (Goldberg and
// Novikov, 2003): a clause follows from others if making it false lets unit
// propagation reach a conflict.
//
// It shares no code with the solver, and is kept plain: it checks every clause as it
// comes, needed or not, and deletes none.
package drup

import (
	"fmt"
	"slices"
)

// Checker holds the clauses so far. A literal is a variable times two, plus one if
// it is negated. The zero value is ready for use.
type Checker[Lit ~int32] struct {
	literals []Lit          // of all the clauses
	watching [][]watch[Lit] // by literal: the clauses that have it as one of their first two
	wanted   []int          // by variable: the latest step that named it
	focused  bool           // only wanted variables are propagated
	truth    []bool         // by literal
	trail    []Lit
	refuted  bool
	steps    int
	err      error
}

// watch is a clause, with one of its literals that may well be true.
type watch[Lit ~int32] struct {
	from, to int32
	witness  Lit
}

// Err returns the first fault of the proof, or nil.
func (c *Checker[Lit]) Err() error { return c.err }

// Given adds a clause of the problem.
func (c *Checker[Lit]) Given(clause []Lit) {
	if c.admit(clause) {
		c.add(clause)
	}
}

// Derived adds a clause that must follow from the earlier ones. It first propagates
// only the given variables: a hint that saves time, and that may be wrong.
func (c *Checker[Lit]) Derived(clause []Lit, via ...int32) {
	for _, v := range via {
		if v >= 0 && int(v) < len(c.wanted) {
			c.wanted[v] = c.steps + 1
		}
	}
	if c.admit(clause) && (len(via) > 0 && c.refutes(clause, true) || c.refutes(clause, false)) {
		c.add(clause)
	} else if c.err == nil {
		c.err = fmt.Errorf("step %d of the proof: the clause %v does not follow", c.steps, clause)
	}
}

// Implies reports whether the proof has no fault, and unit propagation shows the clause.
func (c *Checker[Lit]) Implies(clause []Lit) bool {
	return c.admit(clause) && c.refutes(clause, false)
}

// refutes reports whether making a clause false leads to a conflict.
func (c *Checker[Lit]) refutes(clause []Lit, focused bool) bool {
	settled := len(c.trail)
	c.focused = focused
	follows := c.refuted || slices.ContainsFunc(clause, func(l Lit) bool { return !c.assume(l ^ 1) })
	for _, l := range c.trail[settled:] {
		c.truth[l] = false
	}
	c.trail, c.focused = c.trail[:settled], false
	return follows
}

func (c *Checker[Lit]) admit(clause []Lit) bool {
	c.steps++
	for _, l := range clause {
		if l < 0 && c.err == nil {
			c.err = fmt.Errorf("step %d of the proof: %d is no literal", c.steps, l)
		}
		for int(l|1) >= len(c.truth) {
			c.truth, c.watching = append(c.truth, false), append(c.watching, nil)
			c.wanted = append(c.wanted, 0)
		}
	}
	return c.err == nil
}

func (c *Checker[Lit]) add(clause []Lit) {
	clause = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(clause))), c.isFalse)
	switch len(clause) {
	case 0:
		c.refuted = true
	case 1:
		c.refuted = c.refuted || !c.assume(clause[0])
	default:
		from := int32(len(c.literals))
		c.literals = append(c.literals, clause...)
		for i, l := range clause[:2] {
			c.watching[l] = append(c.watching[l], watch[Lit]{from, int32(len(c.literals)), clause[1-i]})
		}
	}
}

func (c *Checker[Lit]) isFalse(l Lit) bool { return c.truth[l^1] }

// assume makes a literal true, propagates, and reports whether there is no conflict.
func (c *Checker[Lit]) assume(l Lit) bool {
	next := len(c.trail)
	consistent := c.set(l)
	for ; consistent && next < len(c.trail); next++ {
		falsified := c.trail[next] ^ 1
		kept := c.watching[falsified][:0]
		for _, w := range c.watching[falsified] {
			if consistent && !c.truth[w.witness] {
				clause := c.literals[w.from:w.to]
				clause[0], clause[1] = clause[0]^clause[1]^falsified, falsified
				if w.witness = clause[0]; !c.truth[clause[0]] && c.rewatch(clause, w) {
					continue
				}
				if !c.focused || c.wanted[clause[0]>>1] == c.steps || c.isFalse(clause[0]) {
					consistent = c.set(clause[0])
				}
			}
			kept = append(kept, w)
		}
		c.watching[falsified] = kept
	}
	return consistent
}

// rewatch moves the watch on the second literal of a clause to a later one that is not false.
func (c *Checker[Lit]) rewatch(clause []Lit, w watch[Lit]) bool {
	for i := 2; i < len(clause); i++ {
		if !c.isFalse(clause[i]) {
			clause[1], clause[i] = clause[i], clause[1]
			c.watching[clause[1]] = append(c.watching[clause[1]], w)
			return true
		}
	}
	return false
}

func (c *Checker[Lit]) set(l Lit) bool {
	if !c.truth[l] && !c.isFalse(l) {
		c.truth[l], c.trail = true, append(c.trail, l)
	}
	return c.truth[l]
}
