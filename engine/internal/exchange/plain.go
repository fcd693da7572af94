// Package exchange writes a system in the formats of other model checkers.
package exchange

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/vigil-c/vigil/ir"
)

// plain returns a system that reaches the goals at the same steps, with only what
// every checker understands: free inputs, states that start at constants, and a
// condition for each goal. A parameter is an input that is read at step 0, and a
// state remembers whether the run has kept its ranges and constraints, and not halted.
func plain(sys *ir.System, goals []int) *ir.System {
	b := ir.NewBuilder()
	first, alive := b.State("vigil.first", ir.Boolean), b.State("vigil.alive", ir.Boolean)
	b.Define(first, ir.True, ir.False)
	kept := alive
	leaves := map[ir.Node]ir.Node{}
	for _, input := range sys.Inputs {
		leaves[input.Node] = b.Input(ir.Var{Name: input.Name, Type: input.Type})
		kept = b.And(kept, inRange(b, input.Var, leaves[input.Node]))
	}
	for _, param := range sys.Params {
		held := b.State("vigil.held."+param.Name, param.Type)
		leaves[param.Node] = b.Ite(first, b.Input(ir.Var{Name: param.Name, Type: param.Type}), held)
		b.Define(held, b.Const(0, param.Type.Width), leaves[param.Node])
		kept = b.And(kept, inRange(b, param.Var, leaves[param.Node]))
	}
	roots := append([]ir.Node{sys.Halt}, sys.Constraints...)
	for _, g := range goals {
		roots = append(roots, sys.Goals[g].Cond, sys.Goals[g].Guard)
	}
	wire := func(leaf ir.Node) ir.Node { return leaves[leaf] }
	held := map[ir.Node]ir.Node{}
	var states []ir.State
	for _, n := range sys.Cone(roots...) {
		if sys.Op(n) == ir.OpState {
			states = append(states, sys.States[sys.Imm(n)])
			roots = append(roots, n)
		}
	}
	var inits []ir.Node
	for _, state := range states {
		inits = append(inits, state.Init)
	}
	initial := b.Import(sys, "", wire, inits...)
	for _, state := range states {
		held[state.Node] = b.State(state.Name, state.Type)
		if leaves[state.Node] = held[state.Node]; b.Op(initial[state.Init]) != ir.OpConst {
			leaves[state.Node] = b.Ite(first, initial[state.Init], held[state.Node])
		}
	}

	image := b.Import(sys, "", wire, roots...)
	for _, state := range states {
		start, _ := b.Value(initial[state.Init])
		if b.Op(initial[state.Init]) != ir.OpConst {
			start = 0
		}
		b.Define(held[state.Node], b.Const(start, state.Type.Width), image[state.Next])
	}
	for _, constraint := range sys.Constraints {
		kept = b.And(kept, image[constraint])
	}
	b.Define(alive, ir.True, b.And(kept, b.Not(image[sys.Halt])))
	for _, g := range goals {
		goal := sys.Goals[g]
		b.AddGoal(ir.Goal{Name: goal.Name, Cond: b.And(kept, b.And(image[goal.Cond], image[goal.Guard]))})
	}
	return b.System()
}

func inRange(b *ir.Builder, v ir.Var, x ir.Node) ir.Node {
	width := v.Type.Width
	switch sign := b.Const(1<<(width-1), width); v.Type.Kind {
	case ir.Signed:
		x = b.Xor(x, sign)
	case ir.Float:
		x = b.Ite(b.Extract(x, width-1, 1), b.Not(x), b.Xor(x, sign))
	}
	lo, hi := v.Ranks()
	return b.Not(b.Or(b.ULt(x, b.Const(lo, width)), b.ULt(b.Const(hi, width), x)))
}

// callName names the input that stands for the result of a call of the library.
func callName(sys *ir.System, n ir.Node) string {
	return fmt.Sprintf("vigil.%s.%d", ir.Function(sys.Imm(n)), n)
}

// symbol returns a name that can end a line of either format.
func symbol(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ';' || unicode.IsSpace(r) || unicode.IsControl(r) {
			return '_'
		}
		return r
	}, name)
}
