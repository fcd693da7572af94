// Package machine generates timed state machines in C, with requirements whose
// verdicts follow from the way they are built.
//
// The live states form a chain. Each goes on to the next after a wait, at once or
// when an input lies in a window, and every other edge leads back or cannot be
// taken. So the shortest run to a state is the sum of the waits before it.
package machine

import (
	"math"
	"math/rand/v2"
)

const (
	sensors   = 3     // inputs 0 to 2 guard the way forward, and input 3 the way back
	inputMax  = 20000 // inputs lie in 0..inputMax
	maxWait   = 3000  // times MaxScale, it fits the 16-bit timer
	maxStates = 16    // four flags encode them
)

// MaxScale is the most that timers can be multiplied by.
const MaxScale = 20

// edge is taken at the first step at which the state is Wait steps old and the input
// lies in Low..High, unless an earlier edge of the state is.
type edge struct {
	From, To         int // codes of states
	Wait             int
	Input, Low, High int
}

// Guarded reports whether the input matters.
func (e edge) Guarded() bool { return e.Low > 0 || e.High < inputMax }

// Machine is a generated unit.
type Machine struct {
	style   style
	forward []edge // along the chain; the last returns to its start
	edges   []edge // all, in order of priority
	dead    []int  // codes of the states that no run reaches
	rows    []row
}

// New returns the machine of a seed with its timers multiplied by scale, from 1 to
// [MaxScale]. The scale changes nothing else.
func New(seed uint64, scale int) *Machine {
	r := rand.New(rand.NewPCG(seed, 0))
	live, dead := 4+r.IntN(maxStates-6), 3
	codes := r.Perm(live + dead)
	m := &Machine{style: styles[seed%uint64(len(styles))], dead: codes[live:]}

	// The requirements need an inner state that times out, and one that is guarded.
	inner := r.Perm(live - 2)
	timed, guarded := 1+inner[0], 1+inner[1]
	for i := range live {
		e := edge{From: codes[i], To: codes[(i+1)%live], Wait: 1, High: inputMax}
		if i == timed || i == guarded || r.IntN(2) == 0 {
			e.Wait = scale * int(2*math.Pow(maxWait/2, r.Float64()))
		}
		if i == guarded || i != timed && r.IntN(3) > 0 {
			e.Input, e.Low = r.IntN(sensors), 1+r.IntN(inputMax/2)
			e.High = e.Low + r.IntN(1<<r.IntN(13))
		}
		if m.forward = append(m.forward, e); i > 0 && r.IntN(2) == 0 {
			m.edges = append(m.edges, edge{e.From, codes[r.IntN(i)], 1, sensors, 1 + r.IntN(inputMax), inputMax})
		}
	}
	timeout := m.forward[timed]
	m.edges = append(m.edges,
		edge{timeout.From, m.dead[0], timeout.Wait + 1, 0, 0, inputMax},                      // the state times out first
		edge{codes[r.IntN(live)], m.dead[1], 1, r.IntN(sensors), inputMax + 1, 2 * inputMax}, // outside the input's range
		edge{m.dead[0], m.dead[2], 1, 0, 0, inputMax},
		edge{m.dead[1], m.dead[2], timeout.Wait, 0, 0, inputMax},
		edge{m.dead[2], codes[live-1], 1, 0, 0, inputMax}, // a shortcut, if it could be reached
	)
	m.edges = append(m.edges, m.forward...)
	m.require(timed, guarded)
	return m
}

// depth returns the length of the shortest run that ends in the i-th state of the chain.
func (m *Machine) depth(i int) (steps int) {
	for _, e := range m.forward[:i] {
		steps += e.Wait
	}
	return steps
}
