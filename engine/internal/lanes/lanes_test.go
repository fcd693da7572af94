package lanes

import (
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/ir"
)

func TestEveryLaneAgreesWithThePlainSimulator(t *testing.T) {
	for seed := range uint64(300) {
		sys, r := arbitrary.System(seed), rand.New(rand.NewPCG(seed, 0))
		var roots []ir.Node
		for _, state := range sys.States {
			roots = append(roots, state.Node, sys.Goals[r.IntN(len(sys.Goals))].Cond)
		}
		params, alphabet := arbitrary.Valuations(sys.Params), arbitrary.Valuations(sys.Inputs)
		all := New(sys, roots...)
		var plain [Count]*ir.Simulator
		for lane := range plain {
			plain[lane] = ir.NewSimulator(sys, roots...)
			plain[lane].Reset(params[r.IntN(len(params))])
			for _, reg := range all.Regs {
				all.Set(reg.In(sys).Node, lane, plain[lane].Save()[reg])
			}
		}
		for step := range 8 {
			var want Mask
			for lane, sim := range plain {
				inputs := alphabet[r.IntN(len(alphabet))]
				for _, i := range all.Inputs {
					all.Set(sys.Inputs[i].Node, lane, inputs[i])
				}
				if sim.Step(inputs) {
					want |= 1 << lane
				}
			}
			kept := all.Evaluate()
			for lane, sim := range plain {
				for _, n := range roots {
					if kept != want || all.Get(n, lane) != sim.Value(n) {
						t.Fatalf("seed %d, step %d, lane %d: %%%d is %d, want %d\n%s", seed, step, lane, n, all.Get(n, lane), sim.Value(n), sys)
					}
				}
			}
			all.Advance(^Mask(0))
		}
	}
}
