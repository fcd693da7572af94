package ic3

import (
	"testing"

	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/engine/internal/certify"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// outcome is the board of one goal.
type outcome struct {
	model.Board
	trace *ir.Trace
	proof *model.Proof
	safe  int
}

func (o *outcome) Reached(_ int, trace ir.Trace)   { o.trace = &trace }
func (o *outcome) Proved(_ int, proof model.Proof) { o.proof = &proof }
func (o *outcome) Safe(_, steps int)               { o.safe = steps }

func TestBothWaysToGeneraliseAgreeWithEnumeration(t *testing.T) {
	for seed := range uint64(600) {
		sys := arbitrary.System(seed)
		for goal, shortest := range arbitrary.Shortest(sys) {
			slice, meter, o := model.NewSlice(sys, true, goal), work.NewMeter(nil), &outcome{}
			f := newFrames(meter, slice, nil, sat.NewCDCL)
			f.patience *= int(seed % 2)
			if f.decide(o, goal, nil); shortest > 0 {
				if o.trace == nil || o.safe >= shortest || slice.NewLeaper([]int{goal}).Reaches(*o.trace, sys.Goals[goal]) == 0 {
					t.Fatalf("seed %d: goal %d is reached in %d steps, but got %+v", seed, goal, shortest, o)
				}
			} else if o.proof == nil {
				t.Fatalf("seed %d: goal %d has no proof", seed, goal)
			} else if err := (certify.Claim{Sys: sys, Goal: goal, Strict: true, Proof: *o.proof}).Check(meter, sat.NewCDCL); err != nil {
				t.Fatalf("seed %d, goal %d: %v", seed, goal, err)
			}
		}
	}
}
