package certify

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// CheckStates returns nil if, on the plain simulator, the states of the proof hold
// the initial ones, no step leaves them, and none reaches the goal.
func (c Claim) CheckStates(meter *work.Meter) error {
	set, slice := c.Proof.States, model.NewSlice(c.Sys, c.Strict, c.Goal)
	alphabet, small := slice.Alphabet(meter, []int{c.Goal})
	if meter.Stopped() {
		return ErrUnfinished
	} else if !small {
		return errors.New("its inputs cannot be enumerated")
	}
	// The set may have been made for other goals too, and so have more registers.
	var key []byte
	keyOf := func(regs []uint64) []byte {
		key = key[:0]
		for _, r := range slice.Regs {
			key = binary.AppendUvarint(key, regs[r])
		}
		return key
	}
	regs := make([]uint64, model.Regs(c.Sys))
	spread := func(state int) []uint64 {
		for i, value := range set.Row(state) {
			regs[set.Regs[i]] = value
		}
		return regs
	}
	members, states := map[string]bool{}, []int(nil)
	for state := range set.Len() {
		if meter.Spend(150); !members[string(keyOf(spread(state)))] {
			members[string(key)], states = true, append(states, state)
		}
	}

	sys, roots := slice.Runs(), slice.Roots([]int{c.Goal})
	sim := ir.NewSimulator(sys, roots...)
	for _, params := range alphabet.Params {
		if sim.Reset(params); !members[string(keyOf(sim.Save()))] {
			return errors.New("its states lack one at the start")
		}
	}
	for _, state := range states {
		if meter.Spend(work.Units(len(alphabet.Inputs) * (100 + len(regs) + 8*sim.Size()))); meter.Stopped() {
			return ErrUnfinished
		}
		for _, inputs := range alphabet.Inputs {
			switch sim.Restore(spread(state)); {
			case !sim.Step(inputs):
			case !slices.ContainsFunc(roots, func(n ir.Node) bool { return sim.Value(n) == 0 }):
				return errors.New("the goal is reached from one of its states")
			case sim.Value(sys.Halt) == 0 && !members[string(keyOf(sim.Save()))]:
				return errors.New("a step leaves its states")
			}
		}
	}
	return nil
}
