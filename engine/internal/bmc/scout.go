package bmc

import (
	"math/bits"
	"math/rand/v2"

	"github.com/vigil-c/vigil/engine/internal/blast"
	"github.com/vigil-c/vigil/engine/internal/explore"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// Scout searches a few steps on from archived states, for what lies too deep for
// [Run] and behind a condition too narrow for simulation.
func Scout(meter *work.Meter, board model.Board, slice *model.Slice, archive *explore.Archive, newSolver func() sat.Solver, seed uint64) {
	r := rand.New(rand.NewPCG(seed, 1))
	for goals := board.Open(); len(goals) > 0 && !meter.Stopped(); goals = board.Open() {
		from := archive.Pick(r)
		if from == nil {
			meter.Pause()
			continue
		}
		s := NewSearch(meter, slice, newSolver())
		for _, reg := range slice.Regs {
			s.Fix(reg, blast.Const(int64(from.Regs[reg]), reg.In(slice.Sys).Type.Width))
		}
		scale := min(bits.TrailingZeros64(r.Uint64()), 5)
		meter.Spend(50 * work.Microsecond)
		for _, g := range goals {
			if status, rest := s.Within(meter, 2*work.Millisecond<<scale, g, 2<<scale); status == sat.Sat {
				trace := from.Trace()
				for _, stretch := range rest.Stretches {
					trace.Hold(stretch.Inputs, stretch.Steps)
				}
				board.Reached(g, trace)
			}
		}
	}
}
