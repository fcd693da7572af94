package sat

import (
	"slices"
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"github.com/vigil-c/vigil/engine/internal/work"
)

// guardedGini keeps gini from its two faults. Clauses that contradict each other
// with no assumption involved can make it end the process, so every clause that
// might do so is tied to an assumption. And the deadline of its Try sticks to
// later calls, so queries run through GoSolve.
type guardedGini struct {
	solver  *gini.Gini
	guard   z.Lit // assumed in every query
	refuted bool
	core    []Lit
	scratch []Lit
	encoder
}

// NewGini returns a solver backed by gini. It cannot count its work, so it
// books time instead.
func NewGini() Solver {
	g := &guardedGini{solver: gini.New()}
	g.guard = g.solver.Lit()
	return g
}

func (g *guardedGini) NewLit() Lit { return Lit(g.solver.Lit()) }

func (g *guardedGini) Add(clause ...Lit) {
	g.define(append(slices.Clip(clause), Lit(g.guard.Not())))
}

func (g *guardedGini) Gate(op Op, inputs ...Lit) Lit {
	out := g.NewLit()
	g.encode(op, out, inputs, g.define)
	return out
}

func (g *guardedGini) Guard(clause ...Lit) Lit { return g.Gate(guard, clause...) }

// define adds a clause that cannot contradict the others.
func (g *guardedGini) define(clause []Lit) {
	g.scratch = append(g.scratch[:0], clause...)
	slices.Sort(g.scratch)
	if clause = slices.Compact(g.scratch); g.refuted || tautology(clause) {
		return
	}
	for _, l := range clause {
		g.solver.Add(z.Lit(l))
	}
	g.solver.Add(z.LitNull)
}

func (g *guardedGini) Solve(meter *work.Meter, assumptions ...Lit) Status {
	const poll = 25 * time.Millisecond
	g.core = g.core[:0]
	for !g.refuted {
		if meter.Exhausted() {
			return Interrupted
		}
		g.solver.Assume(g.guard)
		for _, l := range assumptions {
			g.solver.Assume(z.Lit(l))
		}
		start := time.Now()
		answer := g.solver.GoSolve().Try(poll)
		meter.Spend(work.Units(time.Since(start)))
		if answer > 0 {
			return Sat
		} else if answer < 0 {
			g.explain()
			break
		}
	}
	return Unsat
}

func (g *guardedGini) explain() {
	for _, l := range g.solver.Why(nil) {
		if l != g.guard {
			g.core = append(g.core, Lit(l))
		}
	}
	g.refuted = len(g.core) == 0
}

func (g *guardedGini) Value(l Lit) bool { return g.solver.Value(z.Lit(l)) }

func (g *guardedGini) Core() []Lit { return g.core }
