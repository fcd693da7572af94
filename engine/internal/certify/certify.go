// Package certify checks a proof with fresh queries on the system as it was
// given: it trusts neither the search, nor its solver, nor the simplification.
// It shares with them the translation into gates, and the lemmas about floats.
package certify

import (
	"errors"

	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// ErrUnfinished says that the meter ran out. Every other error refutes the proof.
var ErrUnfinished = errors.New("the check of the proof did not finish")

// Claim is a proof with what it is about.
type Claim struct {
	Sys    *ir.System
	Bounds []ir.Bounds // claimed of each state; they are part of the invariant
	Goal   int
	Strict bool
	Proof  model.Proof
}

// Check returns nil if no run reaches the goal.
func (c Claim) Check(meter *work.Meter, newSolver func() sat.Solver) error {
	slice := &model.Slice{Sys: c.Sys, Strict: c.Strict}
	states := c.states(slice)
	base, step := unroll.New(slice, unroll.Initial, newSolver()).DeferFloats(), unroll.New(slice, unroll.Anywhere, newSolver()).DeferFloats()
	for _, r := range states {
		step.Fix(r, unroll.Trim(blast.Blaster{Circuit: step.Circuit}.FreeWord(c.Sys.States[r].Type.Width), c.Bounds[r]))
	}
	for _, l := range step.Lemmas(c.Proof.Lemmas, 0) {
		step.Assert(l)
	}
	early, missed := circuit.False, circuit.True
	for t := range c.Proof.Depth {
		early = base.Or(early, base.And(base.Alive(t), base.Hits(c.Goal, t)))
		missed = step.And(missed, step.Hits(c.Goal, t).Not())
	}
	for _, q := range []struct {
		u     *unroll.Unrolling
		fault circuit.Lit
		says  string
	}{
		{base, c.invariant(base, states, 0).Not(), "its invariant does not hold at the start"},
		{step, step.And(step.Alive(1), c.invariant(step, states, 1).Not()), "its invariant is not inductive"},
		{base, early, "the goal is reached in its base case"},
		{step, step.All(step.Alive(c.Proof.Depth), missed, step.Hits(c.Goal, c.Proof.Depth)), "the goal is reached in its induction step"},
	} {
		switch q.u.Solve(meter, q.fault) {
		case sat.Sat:
			return errors.New(q.says)
		case sat.Interrupted:
			return ErrUnfinished
		}
	}
	return nil
}

// states returns the states that the goal and the lemmas depend on.
func (c Claim) states(slice *model.Slice) (states []model.Reg) {
	roots := append(slice.Roots([]int{c.Goal}), c.Sys.Constraints...)
	if c.Strict {
		roots = append(roots, c.Sys.Halt)
	}
	for _, lemma := range c.Proof.Lemmas {
		for _, atom := range lemma {
			for _, r := range atom.Regs() {
				roots = append(roots, r.In(c.Sys).Node)
			}
		}
	}
	for _, n := range c.Sys.Cone(roots...) {
		if c.Sys.Op(n) == ir.OpState {
			states = append(states, model.Reg(c.Sys.Imm(n)))
		}
	}
	return states
}

func (c Claim) invariant(u *unroll.Unrolling, states []model.Reg, t int) circuit.Lit {
	holds := u.All(u.Lemmas(c.Proof.Lemmas, t)...)
	for _, r := range states {
		if c.Bounds[r] != ir.Unbounded(c.Sys.States[r].Type.Width) {
			w := u.Register(r, t)
			holds = u.And(holds, blast.Blaster{Circuit: u.Circuit}.Equal(w, unroll.Trim(w, c.Bounds[r])))
		}
	}
	return holds
}
