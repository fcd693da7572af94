package merge

import "github.com/vigil-c/vigil/ir"

// Lasso returns a system with one goal, which is reachable exactly if some run
// keeps the constraints of sys for ever. Halts are ignored: they are the
// program's fault and not the assumptions'.
//
// It is the liveness-to-safety rewrite (Biere, Artho and Schuppan, 2002): an extra
// input takes a copy of the states that the constraints depend on, and the goal is
// to come back to that copy.
func Lasso(sys *ir.System) *ir.System {
	b := ir.NewBuilder()
	image := b.Import(sys, "", func(leaf ir.Node) ir.Node {
		switch sys.Op(leaf) {
		case ir.OpInput:
			return b.Input(sys.Inputs[sys.Imm(leaf)].Var)
		case ir.OpParam:
			return b.Param(sys.Params[sys.Imm(leaf)].Var)
		}
		return 0
	}, sys.Constraints...)
	for _, constraint := range sys.Constraints {
		b.Constrain(image[constraint])
	}

	states := b.System().States
	save, saved := b.Input(ir.Var{Name: "save", Type: ir.Boolean}), b.State("saved", ir.Boolean)
	closed := b.Or(saved, save)
	b.Define(saved, ir.False, closed)
	for _, state := range states {
		old := b.State("saved "+state.Name, state.Type)
		kept := b.Ite(save, state.Node, old)
		b.Define(old, state.Init, kept)
		closed = b.And(closed, b.Eq(state.Next, kept))
	}
	b.AddGoal(ir.Goal{Name: "a run that keeps the assumptions for ever", Cond: closed})
	return b.System()
}
