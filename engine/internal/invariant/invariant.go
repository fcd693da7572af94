// Package invariant guesses invariants from simulated states and confirms them
// by induction.
//
// The guesses are ranges of registers and of sums and differences of two, each
// also under a flag or a mode: what ties an observer's timer to the code's, so
// that 60 s are proved in one step. As in Houdini (Flanagan and Leino, 2001), a
// counterexample to induction refutes guesses until the rest hold each other up;
// here it widens them instead, and is simulated onwards to refute many at once.
// Wider relations are guessed only between clocks, and none under two guards.
package invariant

import (
	"math"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/unroll"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Effort is how much to guess, and how long to keep at it.
type Effort int

// The efforts, in the order to try them.
const (
	Ranges Effort = iota - 1 // of single registers alone
	Quick
	Careful
	Exhaustive
)

func (e Effort) level() int { return int(max(e, Quick)) }

// registers is how many registers, nearest to the goal first, guard and are guarded.
func (e Effort) registers() int { return 20 << e.level() }

// related is how many registers are paired.
func (e Effort) related() int { return 6 + 4*e.level() }

// patience is how often a guess may be mended.
func (e Effort) patience() int { return 2 + 3*e.level() }

// perLemma is the work after which a guess is given up.
func (e Effort) perLemma() work.Units { return 10 * work.Millisecond << (4 * e.level()) }

// Invariant is a set of lemmas that holds in every run.
type Invariant struct {
	Lemmas  []model.Lemma
	support [][]int // for each lemma, those that its induction step needs
}

// Closure returns the given lemmas with all that they need to be inductive.
func (inv *Invariant) Closure(needed []int) (lemmas []model.Lemma) {
	taken := make([]bool, len(inv.Lemmas))
	for needed = slices.Clone(needed); len(needed) > 0; needed = needed[1:] {
		if i := needed[0]; !taken[i] {
			taken[i] = true
			lemmas = append(lemmas, inv.Lemmas[i])
			needed = append(needed, inv.support[i]...)
		}
	}
	return lemmas
}

// Join returns the invariant that holds the lemmas of both.
func (inv *Invariant) Join(other *Invariant) *Invariant {
	both := &Invariant{slices.Concat(inv.Lemmas, other.Lemmas), slices.Clone(inv.support)}
	for _, support := range other.support {
		shifted := slices.Clone(support)
		for i := range shifted {
			shifted[i] += len(inv.Lemmas)
		}
		both.support = append(both.support, shifted)
	}
	return both
}

type candidate struct {
	lemma     model.Lemma
	end       *end // nil if the lemma says that a guard is never true
	plain     bool // an identity, or the range of one register under no guard
	built     bool
	now       circuit.Lit
	inductive bool
	support   []circuit.Lit
	dropped   bool
}

// Job is what to find an invariant for.
type Job struct {
	Slice     *model.Slice
	Goals     []int
	Board     model.Board
	Marks     *model.Landmarks
	Samples   [][]uint64 // the registers of reachable states
	Effort    Effort
	NewSolver func() sat.Solver
	Seed      uint64
}

type miner struct {
	Job
	meter       *work.Meter
	budget      work.Units // for each guess
	table       *table
	start, step *unroll.Unrolling
	essential   int // about how many gates the solver of step needs
	leaper      *ir.Leaper
	draw        model.Drawer
	inputs      []int
	candidates  []*candidate
	assumed     []circuit.Lit
	refutation  counterexample
	pursuing    bool
	position    map[circuit.Lit]int // of each assumed literal among the candidates
}

// Find posts the proofs that it comes upon, and returns an invariant of the slice,
// or nil if it was stopped or no goal is left.
func Find(meter *work.Meter, job Job) *Invariant {
	const maxSamples = 3000
	const floatsTake = 16 // times the work of integers
	sys := job.Slice.Sys
	samples := job.Samples
	if len(samples) > maxSamples<<job.Effort.level() {
		samples = nil
		for i := range maxSamples << job.Effort.level() {
			samples = append(samples, job.Samples[i*len(job.Samples)/(maxSamples<<job.Effort.level())])
		}
	}
	m := &miner{
		Job: job, meter: meter, budget: job.Effort.perLemma(),
		step: unroll.New(meter, job.Slice, unroll.Anywhere, job.NewSolver()).Defer(), leaper: job.Slice.NewLeaper(job.Goals),
		draw: model.NewDrawer(sys, job.Marks, job.Seed), position: map[circuit.Lit]int{},
	}
	for _, n := range sys.Cone(slices.Concat(job.Slice.Roots(job.Goals), sys.Constraints)...) {
		if sys.Op(n) == ir.OpInput {
			m.inputs = append(m.inputs, int(sys.Imm(n)))
		} else if sys.Op(n).IsFloatArithmetic() {
			m.budget = floatsTake * job.Effort.perLemma()
		}
	}
	moves := m.moves(samples)
	if job.Effort > Quick {
		moves = append(moves, m.slowMoves(moves)...)
	}
	m.table = newTable(job.Slice, job.Marks, samples, moves, job.Effort)
	meter.Spend(work.Units(len(samples)) * m.observationCost())
	if !m.initiate() {
		return nil
	}
	m.restart()
	for _, goal := range job.Board.Open() {
		m.pursuing = true
		m.pursue(goal)
	}
	m.pursuing = false
	if len(job.Board.Open()) == 0 || !m.consecute() {
		return nil
	}
	inv := &Invariant{}
	for _, c := range m.candidates {
		var support []int
		for _, l := range c.support {
			if i, ok := m.position[l]; ok {
				support = append(support, i)
			}
		}
		inv.Lemmas, inv.support = append(inv.Lemmas, c.lemma), append(inv.support, support)
	}
	return inv
}

func (m *miner) observationCost() work.Units {
	return work.Units(len(m.table.rows) * len(m.table.terms))
}

// initiate grows the table until it holds every initial state.
func (m *miner) initiate() bool {
	u := unroll.New(m.meter, m.Slice, unroll.Initial, m.NewSolver()).Defer()
	m.start = u
	m.include(u, 0)
	m.observeCorners()
	for {
		holds := circuit.False // a table that has seen nothing holds no state
		if m.table.rows[0].seen {
			holds = circuit.True
			for _, c := range m.table.candidates(nil) {
				holds = u.And(holds, u.Lemma(c.lemma, 0))
			}
		}
		if status := u.Solve(m.meter, holds.Not()); status != sat.Sat {
			return status == sat.Unsat
		}
		m.table.observe(m.read(u, 0), true)
	}
}

// observeCorners takes in initial states with each parameter at an end of its range,
// which the solver would come up with one by one.
func (m *miner) observeCorners() {
	const corners = 64
	params := m.Slice.Sys.Params
	values := make([]uint64, len(params))
	for range min(corners, 8*len(params)) {
		for i, p := range params {
			lo, hi := p.Ranks()
			values[i] = p.Type.Unrank([]uint64{lo, hi}[m.draw.IntN(2)])
		}
		m.leaper.Reset(values)
		m.table.observe(m.leaper.Save(), false)
		m.meter.Spend(m.observationCost())
	}
}

func (m *miner) include(u *unroll.Unrolling, t int) {
	for _, r := range m.Slice.Regs {
		u.Include(u.Register(r, t)...)
	}
}

func (m *miner) read(u *unroll.Unrolling, t int) []uint64 {
	regs := make([]uint64, model.Regs(m.Slice.Sys))
	for _, r := range m.Slice.Regs {
		regs[r] = u.Read(u.Register(r, t))
	}
	return regs
}

// holds reports whether a candidate follows from all of them one step earlier.
// If not, the table grows and there are other candidates. One is asked about
// again only if one that its proof used has gone.
func (m *miner) holds(c *candidate, budget work.Units) bool {
	if c.inductive && !slices.ContainsFunc(c.support, m.gone) {
		return true
	}
	if c.plain && c.lemma[0].Form == model.Linear { // seldom true by chance, and hard for a solver
		budget = max(budget, 2*work.Second)
	}
	switch status := m.ask(budget, m.step.Alive(1), m.step.Lemma(c.lemma, 1).Not()); {
	case status == sat.Unsat:
		c.inductive, c.support = true, slices.DeleteFunc(m.step.Core(), m.gone)
		return true
	case status == sat.Sat:
		m.refutation = m.counterexample()
		m.climb(c, budget)
		m.refute()
	case c.end != nil:
		c.end.bound = open
	default:
		c.dropped = true
	}
	// Every model must assign the gates of refuted guesses too, so shed them.
	if m.step.Encoded() > 2*m.essential {
		m.restart()
	}
	m.refresh()
	return false
}

// climb turns a counterexample to a bound on a relation into the worst that there is.
// The solver's first is a near miss, and one at a time they would use up the patience.
func (m *miner) climb(c *candidate, budget work.Units) {
	a := c.lemma[0]
	if c.end == nil || !m.pursuing || a.Form == model.Single || a.Form == model.Bit {
		return
	}
	beaten := func(by int64) bool {
		lemma := slices.Clone(c.lemma)
		if a.Hi == math.MaxInt64 {
			lemma[0].Lo -= by
		} else {
			lemma[0].Hi += by
		}
		return m.step.SolveWithin(m.meter, budget, append(m.assumed, m.step.Alive(1), m.step.Lemma(lemma, 1).Not())...) == sat.Sat
	}
	good, bad, current := int64(0), int64(1), true
	for ; bad < 1<<40; good, bad = bad, 4*bad {
		if current = beaten(bad); !current {
			break
		}
		m.refutation = m.counterexample()
	}
	for bad-good > 1 && !current {
		if middle := good + (bad-good)/2; beaten(middle) {
			good, m.refutation = middle, m.counterexample()
		} else {
			bad = middle
		}
	}
}

// counterexample is a state outside the table, with the inputs that lead there from within it.
type counterexample struct{ regs, inputs []uint64 }

func (m *miner) counterexample() counterexample {
	inputs := m.step.Choices(m.Slice.Sys.Inputs, 0)
	m.leaper.Restore(m.read(m.step, 0))
	m.leaper.Library = m.step.Library // or the step might not refute anything
	m.leaper.Step(inputs)
	m.leaper.Library = nil
	return counterexample{m.leaper.Save(), inputs}
}

// ask solves a query under all the candidates. Where there is a linear identity it
// tries the plain ones first: among hundreds of chance relations between the same
// words, a solver does not find the short proof.
func (m *miner) ask(budget work.Units, query ...circuit.Lit) sat.Status {
	if m.table.hasIdentity() {
		plain := slices.Clone(query)
		for _, c := range m.candidates {
			if c.plain {
				plain = append(plain, c.now)
			}
		}
		if m.step.SolveWithin(m.meter, budget, plain...) == sat.Unsat {
			return sat.Unsat
		}
	}
	return m.step.SolveWithin(m.meter, budget, append(m.assumed, query...)...)
}

func (m *miner) restart() {
	m.step.Restart(m.NewSolver())
	m.refresh()
	m.include(m.step, 0)
	m.step.Include(append(m.assumed, m.step.Alive(1))...)
	m.essential = m.step.Encoded() + 40*len(m.candidates) + 2000
}

// consecute grows the table until every candidate holds, unless it is stopped.
func (m *miner) consecute() bool {
	for settled, at := 0, 0; settled < len(m.candidates); at++ {
		if settled++; !m.holds(m.candidates[at%len(m.candidates)], m.budget) {
			settled, at = 0, at%max(len(m.candidates), 1)-1
		}
		if m.meter.Stopped() {
			return false
		}
	}
	return true
}

// pursue tries to prove a goal from the candidates that it needs, and from those
// that they need. Most guesses are false or beside the point, and are never asked about.
func (m *miner) pursue(goal int) {
	budget := 8 * m.budget
	for depth := 0; depth < 2 && !m.meter.Stopped() && slices.Contains(m.Board.Open(), goal); {
		query := []circuit.Lit{m.step.Alive(depth), m.step.Hits(goal, depth)}
		if depth > 0 {
			if m.start.Solve(m.meter, m.start.Hits(goal, 0)) != sat.Unsat {
				return
			}
			query = append(query, m.step.Hits(goal, 0).Not())
		}
		if m.ask(budget, query...) != sat.Unsat {
			depth++
		} else if lemmas, ok := m.closure(slices.DeleteFunc(m.step.Core(), m.gone), budget); ok {
			m.Board.Proved(goal, model.Proof{Lemmas: lemmas, Depth: depth})
			return
		}
	}
}

// closure returns the lemmas of the literals with all that they need, if all hold.
func (m *miner) closure(needed []circuit.Lit, budget work.Units) (lemmas []model.Lemma, ok bool) {
	taken := map[circuit.Lit]bool{}
	for ; len(needed) > 0; needed = needed[1:] {
		if !taken[needed[0]] {
			taken[needed[0]] = true
			c := m.candidates[m.position[needed[0]]]
			if !m.holds(c, budget) {
				return nil, false
			}
			lemmas, needed = append(lemmas, c.lemma), append(needed, c.support...)
		}
	}
	return lemmas, true
}

func (m *miner) gone(l circuit.Lit) bool {
	_, ok := m.position[l]
	return !ok
}

func (m *miner) refresh() {
	m.candidates, m.assumed = m.table.candidates(m.candidates[:0]), m.assumed[:0]
	clear(m.position)
	for i, c := range m.candidates {
		if !c.built {
			c.built, c.now = true, m.step.Lemma(c.lemma, 0)
		}
		if m.gone(c.now) {
			m.position[c.now] = i
			m.assumed = append(m.assumed, c.now)
		}
	}
	m.assumed = slices.Grow(m.assumed, 3)
	m.meter.Spend(10*m.observationCost() + 40*work.Units(len(m.candidates)))
}

// refute takes in the state that the latest counterexample ends in, and some of
// its successors, which any invariant that holds it must hold as well.
func (m *miner) refute() {
	const walk = 24
	sys, regs, inputs := m.Slice.Sys, m.refutation.regs, m.refutation.inputs
	m.table.observe(regs, true)
	for step := range walk {
		m.leaper.Restore(regs)
		_, kept := m.leaper.Hold(inputs, 1<<40)
		if kept && (!m.Slice.Strict || m.leaper.Value(sys.Halt) == 0) {
			regs = m.leaper.Save()
			m.table.observe(regs, false)
		}
		if !kept || step%6 == 5 {
			m.draw.Mutate(inputs, m.inputs)
		}
	}
	m.meter.Spend(walk * (m.observationCost() + 15*work.Units(m.leaper.Size())))
}
