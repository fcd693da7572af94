// Package drup checks clause proofs by reverse unit propagation (Goldberg and
// Novikov, 2003): a clause follows from others if making it false lets unit
// propagation reach a conflict.
//
// It shares no code with the solver, and is plain rather than fast: it checks every
// clause as it comes, needed or not, and deletes none.
package drup

import (
	"fmt"
	"slices"
)

// Checker holds the clauses so far. A literal is a variable times two, plus one if
// it is negated. The zero value is ready for use.
type Checker[Lit ~int32] struct {
	watching [][][]Lit // by literal: the clauses that have it as one of their first two
	truth    []bool    // by literal
	trail    []Lit
	refuted  bool
	steps    int
	err      error
}

// Err returns the first fault of the proof, or nil.
func (c *Checker[Lit]) Err() error { return c.err }

// Given adds a clause of the problem.
func (c *Checker[Lit]) Given(clause []Lit) {
	if c.admit(clause) {
		c.add(clause)
	}
}

// Derived adds a clause that must follow from the earlier ones.
func (c *Checker[Lit]) Derived(clause []Lit) {
	if c.Implies(clause) {
		c.add(clause)
	} else if c.err == nil {
		c.err = fmt.Errorf("step %d of the proof: the clause %v does not follow", c.steps, clause)
	}
}

// Implies reports whether the proof has no fault, and unit propagation shows the clause.
func (c *Checker[Lit]) Implies(clause []Lit) bool {
	if !c.admit(clause) {
		return false
	}
	settled := len(c.trail)
	follows := c.refuted || slices.ContainsFunc(clause, func(l Lit) bool { return !c.assume(l ^ 1) })
	for _, l := range c.trail[settled:] {
		c.truth[l] = false
	}
	c.trail = c.trail[:settled]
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
		for _, l := range clause[:2] {
			c.watching[l] = append(c.watching[l], clause)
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
		c.watching[falsified] = slices.DeleteFunc(c.watching[falsified], func(clause []Lit) (moved bool) {
			clause[0], clause[1] = clause[0]^clause[1]^falsified, falsified
			if !consistent || c.truth[clause[0]] {
				return false
			}
			for i := 2; i < len(clause); i++ {
				if !c.isFalse(clause[i]) {
					clause[1], clause[i] = clause[i], falsified
					c.watching[clause[1]] = append(c.watching[clause[1]], clause)
					return true
				}
			}
			consistent = c.set(clause[0])
			return false
		})
	}
	return consistent
}

func (c *Checker[Lit]) set(l Lit) bool {
	if !c.truth[l] && !c.isFalse(l) {
		c.truth[l], c.trail = true, append(c.trail, l)
	}
	return c.truth[l]
}
