package bmc

import (
	"github.com/vigil-c/vigil/engine/internal/accelerate"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Leap is [Run] with steps that leap over counting. After a trace that does not
// hold up it starts again with shorter leaps.
func Leap(meter *work.Meter, board model.Board, slice *model.Slice, newSolver func() sat.Solver, room func() int) {
	for width := 18; width > 2 && len(board.Open()) > 0; width -= 3 {
		leaping := accelerate.Slice(slice, board.Open(), width)
		if leaping == nil {
			return
		}
		meter.Spend(work.Units(leaping.Sys.Len()) * work.Microsecond)
		b := &leapBoard{Board: board, slice: slice}
		if Run(meter, b, leaping, newSolver(), room); !b.misled {
			return
		}
	}
}

// leapBoard passes on what an accelerated search finds about the plain slice.
type leapBoard struct {
	model.Board
	slice  *model.Slice
	misled bool
}

func (b *leapBoard) Open() []int {
	if b.misled {
		return nil
	}
	return b.Board.Open()
}

func (b *leapBoard) Reached(goal int, leaping ir.Trace) {
	trace, target := accelerate.Expand(leaping), b.slice.Sys.Goals[goal]
	if !b.slice.Strict {
		target.Guard = ir.True
	}
	if steps := b.slice.NewLeaper([]int{goal}).Reaches(trace, target); steps > 0 && steps <= model.MaxSteps {
		b.Board.Reached(goal, trace.Prefix(steps))
	} else {
		if b.misled = true; len(b.slice.Calls([]int{goal})) > 0 && trace.Len() <= model.MaxSteps {
			b.Board.Reached(goal, trace) // it may be mended
		}
	}
}
