// Package lanes simulates 64 runs of a system at once. A step walks one flat
// tape and allocates nothing: a word is an array with an element for each lane,
// and a Boolean is one machine word with a bit for each.
package lanes

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Count is the number of lanes.
const Count = 64

// Mask has a bit for each lane.
type Mask = uint64

type row = [Count]uint64

// value holds a node in every lane: in bits if it is a Boolean, else in words.
type value struct {
	bits  Mask
	words *row
}

func (v *value) get(lane int) uint64 {
	if v.words == nil {
		return v.bits >> lane & 1
	}
	return v.words[lane]
}

func (v *value) set(lane int, x uint64) {
	if v.words == nil {
		v.bits = v.bits&^(1<<lane) | x<<lane
	} else {
		v.words[lane] = x
	}
}

// take copies the lanes of a mask from another value.
func (v *value) take(from *value, lanes Mask) {
	switch {
	case v.words == nil:
		v.bits = v.bits&^lanes | from.bits&lanes
	case lanes == ^Mask(0):
		*v.words = *from.words
	default:
		choose(v.words, lanes, from.words, v.words)
	}
}

// register is a state with the place where its next value waits.
type register struct{ now, next, staged *value }

// Simulator runs the cone of influence of some nodes.
type Simulator struct {
	sys       *ir.System
	values    []*value // by node; nil outside the cone
	tape      []instruction
	registers []register
	// Regs and Inputs are the ones in the cone.
	Regs   []model.Reg
	Inputs []int
	// Cost is the work of one step.
	Cost work.Units
}

// New compiles a simulator for the roots, the constraints and the halt condition.
func New(sys *ir.System, roots ...ir.Node) *Simulator {
	s := &Simulator{sys: sys, values: make([]*value, sys.Len())}
	cone := sys.Cone(slices.Concat(roots, sys.Constraints, []ir.Node{sys.Halt})...)
	for _, n := range cone {
		s.compile(n)
	}
	for _, n := range cone {
		if reg, ok := model.RegOf(sys, n); ok {
			s.Regs = append(s.Regs, reg)
			if state := reg.In(sys); state.Next != n {
				s.registers = append(s.registers, register{s.values[n], s.values[state.Next], newValue(sys.Width(n))})
				s.Cost += 2 * costOfWords
			}
		}
	}
	return s
}

func newValue(width int) *value {
	if width == 1 {
		return &value{}
	}
	return &value{words: new(row)}
}

func (s *Simulator) compile(n ir.Node) {
	sys := s.sys
	op, args := sys.Op(n), sys.Args(n)
	switch {
	case op == ir.OpArray:
		return
	case op == ir.OpZExt && sys.Width(args[0]) > 1:
		s.values[n] = s.values[args[0]]
		return
	}
	out := newValue(sys.Width(n))
	s.values[n] = out
	switch op {
	case ir.OpConst:
		for lane := range Count {
			out.set(lane, sys.Imm(n))
		}
	case ir.OpInput:
		s.Inputs = append(s.Inputs, int(sys.Imm(n)))
	case ir.OpParam, ir.OpState:
	default:
		in := s.instruction(n)
		s.tape = append(s.tape, in)
		s.Cost += in.kind.cost()
	}
}

// Set gives an input or a register of the cone its value in a lane.
func (s *Simulator) Set(n ir.Node, lane int, x uint64) { s.values[n].set(lane, x) }

// Get returns the value of a node of the cone in a lane.
func (s *Simulator) Get(n ir.Node, lane int) uint64 { return s.values[n].get(lane) }

// True returns the lanes in which a Boolean node is true.
func (s *Simulator) True(n ir.Node) Mask { return s.values[n].bits }

// Evaluate computes a step, and returns the lanes that keep the constraints.
func (s *Simulator) Evaluate() (kept Mask) {
	for i := range s.tape {
		s.tape[i].run()
	}
	kept = ^kept
	for _, constraint := range s.sys.Constraints {
		kept &= s.True(constraint)
	}
	return kept
}

// Advance moves the states of some lanes to their next values.
func (s *Simulator) Advance(lanes Mask) {
	for _, r := range s.registers {
		r.staged.take(r.next, ^Mask(0))
	}
	for _, r := range s.registers {
		r.now.take(r.staged, lanes)
	}
}
