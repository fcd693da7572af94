package ir

import (
	"iter"
	"slices"
)

// Trace is what the environment chooses in one run. Inputs are stored as
// stretches over which they are held, since the long runs are the ones that wait.
type Trace struct {
	Params    []uint64 // by index in System.Params
	Stretches []Stretch
}

// Stretch holds the inputs for one or more steps. Traces may share Inputs, so
// copy them before a change.
type Stretch struct {
	Inputs []uint64 // by index in System.Inputs
	Steps  int
}

// Len returns the number of steps.
func (t Trace) Len() int {
	steps := 0
	for _, s := range t.Stretches {
		steps += s.Steps
	}
	return steps
}

// Hold appends steps with the given inputs, which it keeps.
func (t *Trace) Hold(inputs []uint64, steps int) {
	if last := len(t.Stretches) - 1; last >= 0 && slices.Equal(t.Stretches[last].Inputs, inputs) {
		t.Stretches[last].Steps += steps
	} else if steps > 0 {
		t.Stretches = append(t.Stretches, Stretch{inputs, steps})
	}
}

// Prefix returns the trace cut to its first steps.
func (t Trace) Prefix(steps int) Trace {
	cut := Trace{Params: t.Params}
	for _, s := range t.Stretches {
		if steps <= 0 {
			break
		}
		cut.Hold(s.Inputs, min(s.Steps, steps))
		steps -= s.Steps
	}
	return cut
}

// Steps yields the number and the inputs of each step.
func (t Trace) Steps() iter.Seq2[int, []uint64] {
	return func(yield func(int, []uint64) bool) {
		step := 0
		for _, s := range t.Stretches {
			for range s.Steps {
				if !yield(step, s.Inputs) {
					return
				}
				step++
			}
		}
	}
}
