// Package bmc is bounded model checking (Biere et al., 1999): it unrolls the
// system from a known state and asks whether a goal is reached. One unrolling
// serves all the goals of a slice, and grows by ever larger windows.
package bmc

import (
	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Search is an unrolling with the depth to which each goal is ruled out.
type Search struct {
	*unroll.Unrolling
	safe map[int]int
}

// NewSearch returns a search from the initial states.
func NewSearch(meter *work.Meter, slice *model.Slice, solver sat.Solver) *Search {
	return &Search{unroll.New(meter, slice, unroll.Initial, solver), map[int]int{}}
}

// Within asks whether a run of at most so many steps reaches the goal.
func (s *Search) Within(meter *work.Meter, budget work.Units, goal, steps int) (sat.Status, ir.Trace) {
	var hits []circuit.Lit
	from := s.safe[goal]
	for t := from; t < steps; t++ {
		hits = append(hits, s.And(s.Alive(t), s.Hits(goal, t)))
	}
	s.Include(hits...)
	status := s.SolveWithin(meter, budget, s.Any(hits...))
	for i, hit := range hits {
		if status == sat.Sat && s.Value(hit) {
			return status, s.Trace(from + i + 1)
		} else if status == sat.Unsat {
			s.Assert(hit.Not())
			s.safe[goal] = steps
		}
	}
	return status, ir.Trace{}
}

// Room reports whether a circuit of so many gates may grow. It may wait first.
type Room func(meter *work.Meter, gates int) bool

// Run deepens the search until no goal is open or the circuit no longer fits.
func Run(meter *work.Meter, board model.Board, slice *model.Slice, solver sat.Solver, fits Room) {
	s := NewSearch(meter, slice, solver)
	budget := 20 * work.Millisecond
	misled := map[int]bool{} // by a trace that holds only with another library
	for goals := board.Open(); len(goals) > 0; goals = board.Open() {
		progress := false
		for _, g := range goals {
			if meter.Stopped() || !fits(meter, s.Size()) || s.safe[g] > maxDepth {
				return
			}
			status, trace := s.Within(meter, budget, g, s.safe[g]+1+s.safe[g]/8)
			switch {
			case status == sat.Sat:
				board.Reached(g, trace)
				s.safe[g], misled[g] = trace.Len(), true // if the goal stays open, look deeper
			case status == sat.Unsat && !misled[g]:
				board.Safe(g, s.safe[g])
			}
			progress = progress || status != sat.Interrupted
		}
		if !progress {
			budget *= 2
		}
	}
}

// maxDepth ends an unrolling that folds to constants and so never fills its room.
const maxDepth = 20_000
