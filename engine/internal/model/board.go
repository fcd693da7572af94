package model

import "github.com/vigil-c/vigil/ir"

// Board is where an engine sees which goals are still open and posts what it
// finds. A post is a claim: the board checks it before it counts.
type Board interface {
	// Open returns the goals that the engine should still work on.
	Open() []int
	// Reached posts a run whose last step reaches the goal in the engine's slice.
	// If it does so only with another library than the simulator's, the goal stays open.
	Reached(goal int, trace ir.Trace)
	// Proved posts a proof.
	Proved(goal int, proof Proof)
	// Safe posts that no run of at most so many steps reaches the goal.
	Safe(goal, steps int)
}

// MaxSteps is the length of the longest run that is of use as a test vector.
const MaxSteps = 2_000_000
