// Package local proves goals from the few operators next to them, in any state:
// localisation (Kurshan, 1994) with no time in it.
//
// Most run-time checks of a large unit hold for such a reason, as when the test
// for null stands just before the access. The neighbourhood takes in all the logic
// that a goal is made of, and then ever more of the arithmetic behind it.
package local

import (
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Prove returns a proof that no state within the bounds reaches the goal, if a near one is found.
func Prove(meter *work.Meter, sys *ir.System, bounds []ir.Bounds, goal int, newSolver func() sat.Solver) (model.Proof, bool) {
	const fewest, most = 200, 60_000 // gates
	within, gates := map[ir.Node]bool{}, 0
	near, far := []ir.Node{sys.Goals[goal].Cond}, []ir.Node(nil)
	for limit := fewest; limit <= most && len(near)+len(far) > 0; limit *= 4 {
		for turn := 0; gates < limit && len(near)+len(far) > 0; turn++ {
			queue := &near // logic has three turns to one of arithmetic
			if len(near) == 0 || len(far) > 0 && turn%4 == 0 {
				queue = &far
			}
			n := (*queue)[0]
			if *queue = (*queue)[1:]; within[n] {
				continue
			}
			within[n], gates = true, gates+1+model.Gates(sys, n)
			for _, arg := range sys.Args(n) {
				if sys.Width(arg) == 1 {
					near = append(near, arg)
				} else {
					far = append(far, arg)
				}
			}
		}
		meter.Spend(100 * work.Units(len(within)))
		u := unroll.New(meter, &model.Slice{Sys: sys}, unroll.Anywhere, newSolver()).Defer().Bound(bounds).Localise(within)
		if u.SolveWithin(meter, 5*work.Millisecond, u.Hits(goal, 0)) == sat.Unsat {
			return model.Proof{Within: within}, true
		}
	}
	return model.Proof{}, false
}
