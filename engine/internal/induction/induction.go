// Package induction is k-induction (Sheeran, Singh and Stålmarck, 2000),
// strengthened with an invariant. It does not ask for paths without repeated
// states, so it can stall on an unreachable loop that IC3 then has to exclude.
package induction

import (
	"math"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/bmc"
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/invariant"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
)

const (
	shallow  = 4  // the depth from which to hurry to the horizon
	maxDepth = 64 // the greatest that is worth a try, but for that
)

// Horizon returns a depth past the deadlines of the counters that are nearest to the
// goals, or 0. Over that many steps an observer has seen its whole obligation, and
// mere ranges often suffice for the rest.
func Horizon(slice *model.Slice, marks *model.Landmarks) (depth int) {
	const nearest, room = 2, 1_500_000 // counters, gates
	counters := 0
	for _, r := range slice.Regs {
		if list := marks.Regs[r]; len(marks.Rates[r]) > 0 && len(list) > 0 && counters < nearest {
			if counters++; list[len(list)-1] < room/uint64(slice.Gates+1) {
				depth = max(depth, int(list[len(list)-1])+2)
			}
		}
	}
	return depth
}

type prover struct {
	meter   *work.Meter
	board   model.Board
	inv     *invariant.Invariant
	base    *bmc.Search
	step    *unroll.Unrolling
	holds   []circuit.Lit // each lemma at the first step
	depth   map[int]int
	horizon int
}

// Run tries ever greater depths on the open goals, and soon the horizon.
func Run(meter *work.Meter, board model.Board, slice *model.Slice, inv *invariant.Invariant, horizon int, newSolver func() sat.Solver) {
	p := &prover{
		meter: meter, board: board, inv: inv, horizon: horizon, depth: map[int]int{},
		base: bmc.NewSearch(meter, slice, newSolver()), step: unroll.New(meter, slice, unroll.Anywhere, newSolver()).Defer(),
	}
	p.base.Defer()
	p.holds = p.step.Lemmas(inv.Lemmas, 0)
	for budget := 20 * work.Millisecond; !meter.Stopped(); {
		goals := slices.DeleteFunc(board.Open(), func(g int) bool { return p.depth[g] > max(maxDepth, 2*p.horizon) })
		if len(goals) == 0 {
			return
		}
		stuck := true
		for _, g := range goals {
			stuck = !p.try(g, budget) && stuck
		}
		if stuck {
			budget *= 2
		}
	}
}

// try tries the goal's current depth, and reports whether that gave an answer.
func (p *prover) try(goal int, budget work.Units) bool {
	k := p.depth[goal]
	// The lemmas follow at the last step, but the solver would have to prove them again.
	last := p.step.Lemmas(p.inv.Lemmas, k)
	query := slices.Concat(p.holds, last, []circuit.Lit{p.step.Alive(k)})
	for t := range k {
		query = append(query, p.step.Hits(goal, t).Not())
	}
	switch p.step.SolveWithin(p.meter, budget, append(query, p.step.Hits(goal, k))...) {
	case sat.Interrupted:
		return false
	case sat.Sat:
		if p.depth[goal] = k + 1 + k/4; k >= shallow && p.depth[goal] < p.horizon {
			p.depth[goal] = min(4*k, p.horizon)
		}
		return true
	}
	var needed []int
	for _, l := range p.step.Core() {
		if i := max(slices.Index(p.holds, l), slices.Index(last, l)); i >= 0 {
			needed = append(needed, i)
		}
	}
	status, trace := p.base.Within(p.meter, budget, goal, k)
	switch status {
	case sat.Sat:
		p.board.Reached(goal, trace)
	case sat.Unsat:
		p.board.Proved(goal, model.Proof{Lemmas: p.inv.Closure(needed), Depth: k})
	default:
		return false
	}
	p.depth[goal] = math.MaxInt
	return true
}
