package invariant

import (
	"math"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// table is the guess: for each guard and each term, an interval that the term
// keeps while the guard is true. It only ever grows.
type table struct {
	sys    *ir.System
	marks  *model.Landmarks
	effort Effort
	regs   []model.Reg
	types  []ir.Type // by position in regs
	terms  []term    // first the single registers, by position
	rows   []*row    // rows[0] has no guard
	values []int64   // scratch: by term
	number []int64   // scratch: by register
	kin    kinship
}

type term struct {
	model.Term
	x, y     int  // positions in regs
	guarded  bool // whether guarded rows bound it too
	identity bool // it is constant or of no use
}

type row struct {
	guard     model.Atom
	on        int // the position of the guard's term; -1 for no guard
	seen      bool
	never     *candidate // while it is not seen: that the guard is never true
	intervals []interval // by term
	apart     []bool     // by term: it has nothing to do with the guard
}

// interval is -ends[0]..ends[1], negated so that both ends grow upwards.
type interval [2]end

type end struct {
	bound     int64
	widenings int
	candidate *candidate
}

const open = math.MaxInt64

func newTable(slice *model.Slice, marks *model.Landmarks, samples [][]uint64, moves []move, effort Effort) *table {
	t := &table{sys: slice.Sys, marks: marks, effort: effort, regs: slice.Regs, number: make([]int64, model.Regs(slice.Sys))}
	var related []int
	for i, r := range t.regs {
		t.types = append(t.types, r.In(t.sys).Type)
		t.terms = append(t.terms, term{Term: model.Term{X: r}, x: i, guarded: i < effort.registers()})
		if len(related) < effort.related() && t.relates(r) {
			related = append(related, i)
		}
	}
	var gaps []row
	if effort == Quick {
		t.kin = findKin(slice, marks, effort.registers())
	}
	if effort > Ranges {
		t.addPairs(related)
		t.addClocks(moves)
		gaps = append(t.addBalances(related, samples), t.addFlags(samples)...)
	}
	if effort > Quick {
		gaps = append(gaps, t.leads()...)
	}
	t.values = make([]int64, len(t.terms))
	t.addRow(model.Atom{}, -1)
	for _, gap := range gaps {
		t.addRow(gap.guard, gap.on)
	}
	for i := 0; i < min(len(t.regs), effort.registers()) && effort > Ranges; i++ {
		if int(t.regs[i]) < len(t.sys.States) || t.types[i].Width == 1 || effort > Careful { // a setting is seldom a mode
			t.addGuards(i, samples)
		}
	}
	for _, sample := range samples {
		t.observe(sample, false)
	}
	return t
}

// relates reports whether to guess sums and differences of a register: at first
// only of counters and parameters, which is where timers meet.
func (t *table) relates(r model.Reg) bool {
	const widest = 61 // sums must fit an int64
	state := r.In(t.sys)
	if state.Type.Kind == ir.Float || state.Type.Width == 1 || state.Type.Width > widest {
		return false
	}
	return t.effort > Quick || t.sys.Op(state.Node) == ir.OpParam || t.marks.Counts[r]
}

func (t *table) addPairs(related []int) {
	pair := func(form model.Form, x, y int) term {
		return term{Term: model.Term{Form: form, X: t.regs[x], Y: t.regs[y]}, x: x, y: y, guarded: true}
	}
	for i, x := range related {
		for _, y := range related[:i] {
			if t.kin.related(t.regs[x], t.regs[y]) && int(min(t.regs[x], t.regs[y])) < len(t.sys.States) {
				t.terms = append(t.terms, pair(model.Difference, x, y), pair(model.Sum, x, y))
			}
		}
	}
	holder := map[ir.Node]int{}
	for x, r := range t.regs {
		next := r.In(t.sys).Next
		if y, ok := holder[next]; ok && t.types[x] == t.types[y] {
			copies := pair(model.Difference, x, y)
			copies.identity, copies.guarded = true, false
			t.terms = append(t.terms, copies)
		}
		holder[next] = x
	}
}

// integers returns the first registers that hold neither a flag nor a float.
func (t *table) integers(limit int) (regs []model.Reg) {
	for i, r := range t.regs {
		if t.types[i].Kind != ir.Float && t.types[i].Width > 1 && len(regs) < limit {
			regs = append(regs, r)
		}
	}
	return regs
}

func (t *table) addClocks(moves []move) {
	var regs, params []model.Reg
	for _, r := range t.integers(2 * t.effort.related()) {
		if int(r) < len(t.sys.States) {
			regs = append(regs, r)
		} else {
			params = append(params, r)
		}
	}
	clocks := findClocks(t.sys, t.marks, regs, moves)
	terms := slices.Concat(clockTerms(t.sys, clocks, params), drifts(t.sys, t.marks, clocks, regs, moves))
	if t.effort > Quick {
		terms = append(terms, budgets(t.sys, clocks)...)
	}
	for _, c := range terms[:min(len(terms), 4*t.effort.related())] {
		t.terms = append(t.terms, term{Term: c.Term(), guarded: true})
	}
}

// addBalances adds the terms, and returns guards for the gaps between their values.
func (t *table) addBalances(related []int, samples [][]uint64) (gaps []row) {
	var regs []model.Reg
	for _, i := range related {
		regs = append(regs, t.regs[i])
	}
	var numbers [][]int64
	all := t.integers(2 * t.effort.registers())
	for _, sample := range samples {
		numbers = append(numbers, numbersOf(t.sys, t.regs, sample))
	}
	for _, c := range equalities(all, numbers) {
		if c.Fits(t.sys) {
			t.terms = append(t.terms, term{Term: c.Term(), identity: true})
		}
	}
	for _, c := range remainders(all, numbers) {
		if c.Fits(t.sys) {
			t.terms = append(t.terms, term{Term: c.Term()})
		}
	}
	for _, c := range balances(regs, numbers) {
		balance, values := c.Term(), distinct(c, numbers, 3)
		for k := 1; k < len(values); k++ {
			if values[k-1]+1 < values[k] {
				gaps = append(gaps, row{guard: model.Atom{Term: balance, Lo: values[k-1] + 1, Hi: values[k] - 1}, on: len(t.terms)})
			}
		}
		t.terms = append(t.terms, term{Term: balance, guarded: true})
	}
	return gaps
}

// numbersOf returns, by register, the numbers of some registers.
func numbersOf(sys *ir.System, regs []model.Reg, bits []uint64) []int64 {
	numbers := make([]int64, len(bits))
	for _, r := range regs {
		numbers[r] = model.Number(r.In(sys).Type, bits[r])
	}
	return numbers
}

// addFlags adds a term and two guards for each bit of a status word that is seen to change.
func (t *table) addFlags(samples [][]uint64) (guards []row) {
	for _, r := range t.regs[:min(len(t.regs), t.effort.registers())] {
		var changed uint64
		for _, sample := range samples {
			changed |= sample[r] ^ samples[0][r]
		}
		for bit := 0; t.marks.Flags[r] && changed>>bit != 0 && len(guards) < 2*t.effort.registers(); bit++ {
			if flag := (model.Term{Form: model.Bit, X: r, Y: model.Reg(bit)}); changed>>bit&1 != 0 {
				guards = append(guards, row{guard: flag.AtMost(0), on: len(t.terms)}, row{guard: flag.AtLeast(1), on: len(t.terms)})
				t.terms = append(t.terms, term{Term: flag, guarded: true})
			}
		}
	}
	return guards
}

// leads returns guards that one of the nearest counters is ahead of another: two
// that mostly run in step may part only under a narrow condition.
func (t *table) leads() (guards []row) {
	const most = 3 // pairs
	for i, term := range t.terms {
		if term.Form == model.Difference && !term.identity && t.marks.Counts[term.X] && t.marks.Counts[term.Y] && len(guards) < 2*most {
			guards = append(guards, row{guard: term.AtLeast(1), on: i}, row{guard: term.AtMost(-1), on: i})
		}
	}
	return guards
}

// addGuards splits on each value of a flag or a mode, and on whether anything
// else is zero.
func (t *table) addGuards(i int, samples [][]uint64) {
	const maxModes = 24
	r, typ := t.regs[i], t.types[i]
	is := func(value int64) model.Atom { return model.Atom{Term: model.Term{X: r}, Lo: value, Hi: value} }
	var values []int64
	if lo, hi := model.Numbers(typ); typ.Width <= 2 || typ.Width <= 4 && !t.marks.Counts[r] {
		for v := lo; v <= hi; v++ {
			values = append(values, v)
		}
	} else if !t.marks.Counts[r] && typ.Kind != ir.Float {
		for _, sample := range samples {
			if v := model.Number(typ, sample[r]); len(values) <= maxModes && !slices.Contains(values, v) {
				values = append(values, v)
			}
		}
	}
	if len(values) == 0 || len(values) > maxModes || t.marks.Flags[r] {
		zero := is(model.Number(typ, 0))
		t.addRow(zero, i)
		t.addRow(zero.Not(), i)
		return
	}
	for _, v := range values {
		t.addRow(is(v), i)
	}
	if typ.Width > 4 { // the values were only sampled: guess that there are no others
		slices.Sort(values)
		for k := 1; k < len(values); k++ {
			if values[k-1]+1 < values[k] {
				t.addRow(model.Atom{Term: model.Term{X: r}, Lo: values[k-1] + 1, Hi: values[k] - 1}, i)
			}
		}
	}
}

func (t *table) addRow(guard model.Atom, on int) {
	r := &row{guard: guard, on: on, intervals: make([]interval, len(t.terms)), apart: make([]bool, len(t.terms))}
	for i, term := range t.terms {
		r.apart[i] = on >= 0 && guard.Form != model.Linear && !slices.ContainsFunc(term.Regs(), func(x model.Reg) bool { return t.kin.related(x, guard.X) })
	}
	t.rows = append(t.rows, r)
}

// observe grows the table to hold a state. With widen set, an end that must move
// moves further, so that the guessing comes to an end.
func (t *table) observe(regs []uint64, widen bool) {
	for i, term := range t.terms {
		switch term.Form {
		case model.Single:
			t.values[i] = model.Number(t.types[i], regs[term.X])
			t.number[term.X] = t.values[i]
		case model.Bit:
			t.values[i] = int64(regs[term.X] >> term.Y & 1)
		case model.Linear:
			t.values[i] = term.Addends.Value(t.number)
		case model.Sum:
			t.values[i] = t.values[term.x] + t.values[term.y]
		default:
			t.values[i] = t.values[term.x] - t.values[term.y]
		}
	}
	for _, r := range t.rows {
		if r.on >= 0 && (r.guard.Lo <= t.values[r.on] && t.values[r.on] <= r.guard.Hi) == r.guard.Outside {
			continue
		}
		for i, value := range t.values {
			for side, reach := range [2]int64{-max(value, -open), value} {
				if e := &r.intervals[i][side]; !r.seen || reach > e.bound {
					e.bound, e.candidate = reach, nil
					switch {
					case t.terms[i].identity && r.seen:
						r.intervals[i] = interval{{bound: open}, {bound: open}}
					case t.effort < Exhaustive && i < len(t.regs) && t.types[i].Kind == ir.Float:
						t.roundOff(e, i, side, widen)
					case widen && r.seen:
						t.widen(e, t.terms[i], side)
					}
				}
			}
		}
		r.seen = true
	}
}

// widen is widening with thresholds. A register's end goes to its next landmark;
// a relation is off by a little or not there at all, so it gets a few exact tries.
func (t *table) widen(e *end, term term, side int) {
	e.widenings++
	if term.Form == model.Linear && len(*term.Addends) == 1 { // it meets the same constants as its stamp
		term.Term, term.x = model.Term{X: (*term.Addends)[0].Y}, slices.Index(t.regs, (*term.Addends)[0].Y)
	}
	if term.Form != model.Single {
		if e.widenings > t.effort.patience() {
			e.bound = open
		}
		return
	}
	if e.widenings <= t.effort.patience()-2 {
		return
	}
	nearest, farthest := int64(open), int64(math.MinInt64)
	for _, mark := range t.marks.Regs[term.X] {
		reach := max(model.Number(t.types[term.x], mark), -open) * int64(2*side-1)
		if reach >= e.bound {
			nearest, farthest = min(nearest, reach), max(farthest, reach)
		}
	}
	if e.bound = nearest; e.widenings > 3*t.effort.patience() && nearest != open {
		e.bound = farthest
	}
}

// roundOff moves the end of a float register on to a landmark or, past those, to
// ever more distant powers of two. The extreme of some samples is seldom its true
// bound, and only the gates of its arithmetic can tell a near miss from a hit.
func (t *table) roundOff(e *end, i, side int, widen bool) {
	if widen {
		e.widenings++
	}
	typ, outwards := t.types[i], int64(2*side-1)
	nearest := int64(open)
	consider := func(bits uint64) {
		if reach := max(model.Number(typ, bits), -open) * outwards; reach >= e.bound {
			nearest = min(nearest, reach)
		}
	}
	consider(0)
	consider(1 << (typ.Width - 1)) // -0
	if e.widenings <= 3*t.effort.patience() {
		marks := t.marks.Regs[t.regs[i]]
		beside := func(mark uint64, by int64) bool { return slices.Contains(marks, typ.Unrank(typ.Rank(mark)+uint64(by))) }
		for _, mark := range marks {
			if beside(mark, -outwards) || !beside(mark, outwards) { // not the one just short of a constant
				consider(mark)
			}
		}
	}
	for exponent := 4; exponent <= 1024; exponent *= 2 {
		consider(ir.FloatBits(math.Ldexp(float64(outwards), exponent), typ.Width))
	}
	e.bound = nearest
}

// candidates returns the lemmas of the table, without those that plainly follow
// from others.
func (t *table) candidates(list []*candidate) []*candidate {
	for _, r := range t.rows {
		if !r.seen {
			if r.never == nil {
				r.never = &candidate{lemma: model.Lemma{r.guard.Not()}}
			}
			if !r.never.dropped {
				list = append(list, r.never)
			}
			continue
		}
		for i := range t.terms {
			for side := range 2 {
				if e := &r.intervals[i][side]; t.informative(r, i, side) {
					if e.candidate == nil {
						e.candidate = &candidate{lemma: t.lemma(r, i, side), end: e, plain: r.on < 0 && (t.terms[i].identity || t.terms[i].Form == model.Single)}
					}
					list = append(list, e.candidate)
				}
			}
		}
	}
	return list
}

// hasIdentity reports whether some linear combination still seems constant.
func (t *table) hasIdentity() bool {
	for i, term := range t.terms {
		if term.identity && term.Form == model.Linear && t.rows[0].intervals[i][0].bound != open {
			return true
		}
	}
	return false
}

func (t *table) informative(r *row, i, side int) bool {
	term, bound := &t.terms[i], r.intervals[i][side].bound
	if bound == open || r.on >= 0 && (!term.guarded || r.apart[i] || i == r.on || bound >= t.rows[0].intervals[i][side].bound) {
		return false
	}
	switch term.Form {
	case model.Single:
		return bound < t.limit(i, side)
	case model.Bit:
		return bound < int64(side)
	case model.Linear:
		return true
	case model.Sum:
		return bound < t.reach(r, term.x, side)+t.reach(r, term.y, side)
	default:
		return term.identity || bound < t.reach(r, term.x, side)+t.reach(r, term.y, 1-side)
	}
}

// limit returns the end that the type of a register gives it.
func (t *table) limit(i, side int) int64 {
	lo, hi := model.Numbers(t.types[i])
	return [2]int64{-max(lo, -open), hi}[side]
}

// reach returns the end of a register that the lemmas give under a row's guard.
func (t *table) reach(r *row, i, side int) int64 {
	bound := min(t.limit(i, side), t.rows[0].intervals[i][side].bound)
	if i == r.on && !r.guard.Outside {
		return min(bound, [2]int64{-r.guard.Lo, r.guard.Hi}[side])
	} else if i != r.on && t.terms[i].guarded && !r.apart[i] {
		return min(bound, r.intervals[i][side].bound)
	}
	return bound
}

func (t *table) lemma(r *row, i, side int) model.Lemma {
	bound := r.intervals[i][side].bound
	lemma := model.Lemma{t.terms[i].AtMost(bound)}
	if side == 0 {
		lemma[0] = t.terms[i].AtLeast(-bound)
	}
	if r.on >= 0 {
		lemma = append(lemma, r.guard.Not())
	}
	return lemma
}
