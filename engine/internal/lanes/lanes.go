// Package lanes simulates 64 runs of a system at once. A step walks one flat
// tape and allocates nothing.
//
// Most values are bit-sliced (Biham, 1997): each bit that the value's bounds leave
// open is a plane, a machine word with a bit for each lane. So a mode of three bits
// is selected in three operations for all lanes, and casts cost nothing. Floats,
// quotients and wide products would take thousands of gates. They are rows, with
// a word for each lane, and a value is transposed where the two forms meet.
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

// Simulator runs the cone of influence of some nodes.
type Simulator struct {
	sys        *ir.System
	values     []value // by node
	planes     []Mask
	tape       []stage
	planeMoves []planeMove
	rowMoves   []rowMove
	// Regs and Inputs are the ones in the cone.
	Regs   []model.Reg
	Inputs []int
	// Cost is the work of one step.
	Cost work.Units
}

// stage is a run of gates, and the instruction on rows that follows it, if any.
type stage struct {
	gates []gate
	then  *instruction
}

// A move takes a state to its next value. That is staged, since it may be a state too.
type (
	planeMove struct {
		now, next plane
		staged    Mask
	}
	rowMove struct{ now, next, staged *row }
)

// New compiles a simulator for the roots, the constraints and the halt condition.
func New(sys *ir.System, roots ...ir.Node) *Simulator {
	s := &Simulator{sys: sys, values: make([]value, sys.Len())}
	cone := sys.Cone(slices.Concat(roots, sys.Constraints, []ir.Node{sys.Halt})...)
	c := &compiler{Simulator: s, netlist: netlist{count: firstFree}, floats: floatsOf(sys, cone)}
	for _, n := range cone {
		c.compile(n)
	}
	for _, n := range cone {
		if reg, ok := model.RegOf(sys, n); ok {
			s.Regs = append(s.Regs, reg)
			c.move(n, reg.In(sys).Next)
		}
	}
	c.endStage(nil)
	s.planes = make([]Mask, c.count)
	s.planes[one] = ^Mask(0)
	return s
}

// Set gives an input or a register of the cone a value of its range in a lane.
func (s *Simulator) Set(n ir.Node, lane int, x uint64) {
	v := &s.values[n]
	if v.inRow {
		v.row[lane] = x
		return
	}
	planes, bit := s.planes, Mask(1)<<lane
	for _, p := range v.planes {
		planes[p] ^= (planes[p] ^ -(x & 1)) & bit
		x >>= 1
	}
}

// Get returns the value of a node of the cone in a lane.
func (s *Simulator) Get(n ir.Node, lane int) (x uint64) {
	v := &s.values[n]
	if v.inRow {
		return v.row[lane]
	}
	for i, p := range v.planes {
		x |= s.planes[p] >> (lane & 63) & 1 << (i & 63)
	}
	if v.signed {
		return uint64(ir.SignExtend(x, len(v.planes))) & ir.Mask(s.sys.Width(n))
	}
	return x
}

// True returns the lanes in which a Boolean node is true.
func (s *Simulator) True(n ir.Node) Mask { return s.planes[s.values[n].planes[0]] }

// Evaluate computes a step, and returns the lanes that keep the constraints.
func (s *Simulator) Evaluate() (kept Mask) {
	for _, stage := range s.tape {
		if runGates(stage.gates, s.planes); stage.then != nil {
			stage.then.run(s.planes)
		}
	}
	kept = ^kept
	for _, constraint := range s.sys.Constraints {
		kept &= s.True(constraint)
	}
	return kept
}

// Advance moves the states of some lanes to their next values.
func (s *Simulator) Advance(lanes Mask) {
	planes, moves := s.planes, s.planeMoves
	for i, m := range moves {
		moves[i].staged = planes[m.now]&^lanes | planes[m.next]&lanes
	}
	for _, m := range moves {
		planes[m.now] = m.staged
	}
	for _, m := range s.rowMoves {
		choose(m.staged, lanes, m.next, m.now)
	}
	for _, m := range s.rowMoves {
		*m.now = *m.staged
	}
}
