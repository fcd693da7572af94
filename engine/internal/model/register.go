// Package model is what the engines share about a system: its registers, the
// slice that a group of goals depends on, the constants that matter to each
// value, and lemmas.
package model

import "github.com/vigil-c/vigil/ir"

// Reg is a register: a state or, past those, a parameter. A run's registers at
// the start of a step decide all that it can still do.
type Reg int32

// Regs returns the number of registers.
func Regs(sys *ir.System) int { return len(sys.States) + len(sys.Params) }

// RegOf returns the register of a state or parameter node.
func RegOf(sys *ir.System, n ir.Node) (Reg, bool) {
	switch sys.Op(n) {
	case ir.OpState:
		return Reg(sys.Imm(n)), true
	case ir.OpParam:
		return Reg(len(sys.States) + int(sys.Imm(n))), true
	}
	return 0, false
}

// In describes the register as a state; a parameter is one that never changes.
func (r Reg) In(sys *ir.System) ir.State {
	if int(r) < len(sys.States) {
		return sys.States[r]
	}
	p := sys.Params[int(r)-len(sys.States)]
	return ir.State{Name: p.Name, Type: p.Type, Node: p.Node, Init: p.Node, Next: p.Node}
}

// Number reads bits as lemmas do: an integer as its value, a uint64 as if it
// were signed, and a float as its signed rank.
func Number(t ir.Type, bits uint64) int64 {
	switch t.Kind {
	case ir.Signed:
		return ir.SignExtend(bits, t.Width)
	case ir.Float:
		return ir.SignExtend(t.Rank(bits)^1<<(t.Width-1), t.Width)
	}
	return int64(bits)
}

// Numbers returns the least and greatest [Number] of a type.
func Numbers(t ir.Type) (lo, hi int64) {
	if (t.Kind == ir.Unsigned || t.Kind == ir.Bool) && t.Width < ir.MaxWidth {
		return 0, int64(ir.Mask(t.Width))
	}
	all := ir.Unbounded(t.Width)
	return all.SMin, all.SMax
}

// Quiet returns the quiet value of each choice.
func Quiet(choices []ir.Choice) []uint64 {
	values := make([]uint64, len(choices))
	for i, c := range choices {
		values[i] = c.Quiet()
	}
	return values
}
