package accelerate

import (
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// Board passes on what a search of an accelerated slice finds about the plain one. Each
// plain step is a leap too, so only traces can mislead; after one that does, no goal is open.
type Board struct {
	model.Board
	Plain  *model.Slice
	Misled bool
}

// Open implements [model.Board].
func (b *Board) Open() []int {
	if b.Misled {
		return nil
	}
	return b.Board.Open()
}

// Reached implements [model.Board].
func (b *Board) Reached(goal int, leaping ir.Trace) {
	trace, target := Expand(leaping), b.Plain.Sys.Goals[goal]
	if !b.Plain.Strict {
		target.Guard = ir.True
	}
	if steps := b.Plain.NewLeaper([]int{goal}).Reaches(trace, target); steps > 0 && steps <= model.MaxSteps {
		b.Board.Reached(goal, trace.Prefix(steps))
	} else if b.Misled = true; len(b.Plain.Calls([]int{goal})) > 0 && trace.Len() <= model.MaxSteps {
		b.Board.Reached(goal, trace) // it may be mended
	}
}
