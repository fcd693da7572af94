package invariant

import (
	"maps"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// A clock is a combination of registers that moves at one rate while it runs: a
// counter, a cascade such as 100*seconds + ticks, or the time since a stamp. Two
// clocks that run together keep a scaled difference, which is what ties an
// observer's count of steps to code that counts in milliseconds.
//
// Clocks are read off simulated steps, so one that simulation never ran is missed.
type clock struct {
	model.Combination
	rate int64
}

// move is a simulated step, as the number of each register before and after.
type move struct{ before, after []int64 }

func (m move) of(c model.Combination) int64 { return c.Value(m.after) - c.Value(m.before) }

func single(r model.Reg) model.Combination { return model.Combination{{Factor: 1, X: r}} }

// commonest returns the value that the moves give most often, and how often.
func commonest(moves []move, value func(move) (int64, bool)) (best int64, count, total int) {
	counts := map[int64]int{}
	for _, m := range moves {
		if v, ok := value(m); ok {
			counts[v]++
			total++
		}
	}
	for _, v := range slices.Sorted(maps.Keys(counts)) {
		if counts[v] > count {
			best, count = v, counts[v]
		}
	}
	return best, count, total
}

// findClocks returns the clocks among the registers.
func findClocks(sys *ir.System, marks *model.Landmarks, regs []model.Reg, moves []move) []clock {
	var counters []clock
	for _, r := range regs {
		// A count leads to a new value each time, whereas a reload has a different size each time.
		seen := map[[2]int64]bool{}
		rate, count, total := commonest(moves, func(m move) (int64, bool) {
			key := [2]int64{m.before[r], m.after[r]}
			fresh := !seen[key] && key[0] != key[1]
			seen[key] = true
			return key[1] - key[0], fresh
		})
		if marks.Counts[r] && 4*count > total || count > 2 && slices.Contains(marks.Rates[r], rate) || count > 8 && 2*count > total {
			counters = append(counters, clock{single(r), rate})
		}
	}
	clocks := slices.Clone(counters)
	for _, counter := range counters {
		for c, ok := counter.carry(counters, moves); ok && c.Fits(sys); c, ok = c.carry(counters, moves) {
			clocks = append(clocks, c)
		}
		for _, stamp := range regs {
			if c, ok := counter.since(sys, stamp, moves); ok && !marks.Counts[stamp] {
				clocks = append(clocks, c)
			}
		}
	}
	return clocks
}

// carry returns the clock extended by the counter that ticks when it wraps.
func (c clock) carry(counters []clock, moves []move) (extended clock, ok bool) {
	most := 0
	for _, next := range counters {
		if slices.ContainsFunc(c.Combination, func(a model.Addend) bool { return a.X == next.Combination[0].X }) {
			continue
		}
		wrap, count, ticks := commonest(moves, func(m move) (int64, bool) { return m.of(c.Combination), m.of(next.Combination) == next.rate })
		if count > most && 2*count > ticks && wrap != 0 && (wrap < 0) != (c.rate < 0) && (c.rate-wrap)%next.rate == 0 {
			most, extended = count, clock{slices.Concat(c.Combination, next.Times((c.rate-wrap)/next.rate)), c.rate}
		}
	}
	return extended, most > 0
}

// since returns the time since a stamp of the counter was taken, or until a
// deadline that was set from it.
func (c clock) since(sys *ir.System, stamp model.Reg, moves []move) (clock, bool) {
	now := c.Combination[0].X
	width := stamp.In(sys).Type.Width
	if stamp == now || width < 8 || width > now.In(sys).Type.Width {
		return clock{}, false
	}
	values := map[int64]bool{}
	ahead, count, total := commonest(moves, func(m move) (int64, bool) {
		fresh := m.after[stamp] != m.before[stamp] && !values[m.after[stamp]]
		values[m.after[stamp]] = true
		return ir.SignExtend(uint64(m.after[stamp]-m.after[now]), width), fresh
	})
	elapsed := clock{model.Combination{{Factor: 1, X: now, Y: stamp, Bits: width}}, c.rate}
	if ahead > 0 || ahead == 0 && c.rate < 0 {
		elapsed = clock{model.Combination{{Factor: 1, X: stamp, Y: now, Bits: width}}, -c.rate}
	}
	return elapsed, count > 2 && 4*count > total
}

// clockTerms returns what to bound beyond sums and differences of two registers.
func clockTerms(sys *ir.System, clocks []clock, params []model.Reg) (terms []model.Combination) {
	plain := func(c clock) bool { return len(c.Combination) == 1 && c.Combination[0].Bits == 0 }
	for i, c := range clocks {
		if !plain(c) && len(c.Combination) == 1 {
			terms = append(terms, c.Combination)
			for _, p := range params {
				terms = append(terms, slices.Concat(c.Combination, single(p).Times(-1)))
			}
		}
		for _, d := range clocks[:i] {
			shared := slices.ContainsFunc(c.Term().Regs(), func(r model.Reg) bool { return slices.Contains(d.Term().Regs(), r) })
			if g := gcd(c.rate, d.rate); (!shared || !plain(c) && !plain(d) && len(c.Combination)+len(d.Combination) == 2) &&
				(!plain(c) || !plain(d) || c.rate != d.rate && c.rate != -d.rate) && max(c.rate, -c.rate, d.rate, -d.rate) < 1<<20 {
				terms = append(terms, slices.Concat(c.Times(d.rate/g), d.Times(-c.rate/g)))
			}
		}
	}
	return slices.DeleteFunc(terms, func(c model.Combination) bool { return !c.Fits(sys) })
}

// drifts returns, for each other rate that a register has, what stays put while it
// runs beside the clock that is nearest to the goal, which is mostly the observer's.
func drifts(sys *ir.System, marks *model.Landmarks, clocks []clock, regs []model.Reg, moves []move) (terms []model.Combination) {
	if len(clocks) == 0 {
		return nil
	}
	near := clocks[0]
	for _, r := range regs {
		rates := marks.Rates[r]
		if len(rates) == 0 && marks.Counts[r] {
			rates = near.slowest(r, moves)
		}
		for _, rate := range rates {
			known := slices.ContainsFunc(clocks, func(c clock) bool {
				return c.Combination[0].X == r && (c.rate == rate || c.rate == near.rate && r == near.Combination[0].X)
			})
			if g := gcd(rate, near.rate); !known && (rate != near.rate && rate != -near.rate) {
				terms = append(terms, slices.Concat(single(r).Times(near.rate/g), near.Times(-rate/g)))
			}
		}
	}
	return slices.DeleteFunc(terms, func(c model.Combination) bool { return !c.Fits(sys) })
}

// slowest returns the least step that a register takes while the clock runs, if all
// its steps go one way: an integrator's, under the least deviation that starts the clock.
func (c clock) slowest(r model.Reg, moves []move) (rate []int64) {
	var steps []int64
	for _, m := range moves {
		if step := m.of(single(r)); step != 0 && m.of(c.Combination) == c.rate {
			steps = append(steps, step)
		}
	}
	switch slices.Sort(steps); {
	case len(steps) > 0 && steps[0] > 0:
		return steps[:1]
	case len(steps) > 0 && steps[len(steps)-1] < 0:
		return steps[len(steps)-1:]
	}
	return nil
}

// budgets returns the sums of three of the nearest counters: time that is spent on one
// thing and then on another.
func budgets(sys *ir.System, clocks []clock) (terms []model.Combination) {
	const nearest = 4
	var ticks []model.Combination
	for _, c := range clocks {
		if len(c.Combination) == 1 && c.Combination[0].Bits == 0 && c.rate*c.rate == 1 && len(ticks) < nearest {
			ticks = append(ticks, c.Combination)
		}
	}
	for i, x := range ticks {
		for j, y := range ticks[:i] {
			for _, z := range ticks[:j] {
				for _, signs := range [][2]int64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
					terms = append(terms, slices.Concat(x, y.Times(signs[0]), z.Times(signs[1])))
				}
			}
		}
	}
	return slices.DeleteFunc(terms, func(c model.Combination) bool { return !c.Fits(sys) })
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// balances returns the x - y - z that take at most two values in the samples,
// as the indices and the fill level of a ring buffer do.
func balances(regs []model.Reg, samples [][]int64) (terms []model.Combination) {
	few := func(c model.Combination, limit int) bool { return len(distinct(c, samples, limit+1)) <= limit }
	regs = slices.DeleteFunc(slices.Clone(regs), func(r model.Reg) bool { return few(single(r), 3) })
	for _, x := range regs {
		for i, y := range regs {
			for _, z := range regs[:i] {
				if c := (model.Combination{{Factor: 1, X: x}, {Factor: -1, X: y}, {Factor: -1, X: z}}); x != y && x != z && few(c, 3) {
					terms = append(terms, c)
				}
			}
		}
	}
	return terms
}

// distinct returns up to limit of the values of a combination, in ascending order.
func distinct(c model.Combination, samples [][]int64, limit int) (values []int64) {
	for _, sample := range samples {
		if v := c.Value(sample); !slices.Contains(values, v) {
			if values = append(values, v); len(values) == limit {
				break
			}
		}
	}
	slices.Sort(values)
	return values
}
