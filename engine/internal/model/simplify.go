package model

import (
	"math/bits"

	"github.com/vigil-c/vigil/ir"
)

// Simplified is a system with its constant states folded away and the others
// narrowed. It keeps the order of inputs, registers and goals, so a trace of it
// is a trace of the original, and a proof is one together with Bounds.
type Simplified struct {
	*ir.System
	Original *ir.System
	Bounds   []ir.Bounds // of each state of the original
}

// Simplify applies [ir.System.StateBounds].
func Simplify(sys *ir.System) Simplified {
	b := ir.NewBuilder()
	stateBounds := sys.StateBounds()
	leaves := map[ir.Node]ir.Node{}
	for _, input := range sys.Inputs {
		leaves[input.Node] = b.Input(input.Var)
	}
	for _, param := range sys.Params {
		leaves[param.Node] = b.Param(param.Var)
	}
	roots := append([]ir.Node{sys.Halt}, sys.Constraints...)
	narrowed := make([]ir.Node, len(sys.States))
	for i, bounds := range stateBounds {
		old := sys.States[i]
		if bounds.UMin == bounds.UMax {
			b.State(old.Name, old.Type)
			leaves[old.Node] = b.Const(bounds.UMin, old.Type.Width)
		} else {
			t := narrow(old.Type, bounds)
			narrowed[i] = b.State(old.Name, t)
			leaves[old.Node] = b.Resize(narrowed[i], old.Type.Width, t.Kind == ir.Signed)
			roots = append(roots, old.Init, old.Next)
		}
	}
	for _, goal := range sys.Goals {
		roots = append(roots, goal.Cond, goal.Guard)
	}

	image := b.Import(sys, "", func(leaf ir.Node) ir.Node { return leaves[leaf] }, roots...)
	for i, state := range narrowed {
		if old := sys.States[i]; state != 0 {
			b.Define(state, b.Extract(image[old.Init], 0, b.Width(state)), b.Extract(image[old.Next], 0, b.Width(state)))
		}
	}
	for _, constraint := range sys.Constraints {
		b.Constrain(image[constraint])
	}
	b.HaltIf(image[sys.Halt])
	for _, goal := range sys.Goals {
		goal.Cond, goal.Guard = image[goal.Cond], image[goal.Guard]
		b.AddGoal(goal)
	}
	return Simplified{b.System(), sys, stateBounds}
}

// narrow returns the smallest type that gives the bounded values the same [Number].
func narrow(t ir.Type, b ir.Bounds) ir.Type {
	small := t
	switch {
	case t.Kind == ir.Float:
	case t.Kind == ir.Signed && b.SMin < 0:
		small.Width = bits.Len64(uint64(^b.SMin)|uint64(max(b.SMax, 0))) + 1
	default:
		small = ir.Type{Kind: ir.Unsigned, Width: max(bits.Len64(b.UMax), 1)}
	}
	if small.Width >= t.Width {
		return t
	}
	return small
}
