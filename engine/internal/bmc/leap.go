package bmc

import (
	"github.com/vigil-c/vigil/engine/internal/accelerate"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// Leap is [Run] with steps that leap over counting. After a trace that does not
// hold up it starts again with shorter leaps.
func Leap(meter *work.Meter, board model.Board, slice *model.Slice, newSolver func() sat.Solver, fits Room) {
	for width := 18; width > 2 && len(board.Open()) > 0; width -= 3 {
		leaping := accelerate.Slice(slice, board.Open(), width)
		if leaping == nil {
			return
		}
		meter.Spend(work.Units(leaping.Sys.Len()) * work.Microsecond)
		b := &accelerate.Board{Board: board, Plain: slice}
		if Run(meter, b, leaping, newSolver(), fits); !b.Misled {
			return
		}
	}
}
