package invariant

import (
	"math/big"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/model"
)

// The linear algebra is done modulo a prime, which is exact enough for a guess.
const prime = 1<<31 - 1

// equalities returns combinations that are constant over the samples, such as a
// running sum less its addends: the affine hull (Karr, 1976), found by Gaussian
// elimination. It leaves out those that pairs of registers express, and those
// with large factors, which come from too few samples.
func equalities(regs []model.Reg, samples [][]int64) (terms []model.Combination) {
	if len(samples) <= 2*len(regs) {
		return nil
	}
	pivots := make([][]int64, len(regs)) // the reduced rows, by their leading column
	subtract := func(row, other []int64, times int64) {
		for i := range row {
			row[i] = (row[i] + (prime-times)*other[i]) % prime
		}
	}
	for _, sample := range samples[1:] {
		row := make([]int64, len(regs))
		for i, r := range regs {
			row[i] = ((sample[r]-samples[0][r])%prime + prime) % prime
		}
		for i, pivot := range pivots {
			if pivot != nil && row[i] != 0 {
				subtract(row, pivot, row[i])
			}
		}
		lead := slices.IndexFunc(row, func(x int64) bool { return x != 0 })
		if lead < 0 {
			continue
		}
		inverse := new(big.Int).ModInverse(big.NewInt(row[lead]), big.NewInt(prime)).Int64()
		for i := range row {
			row[i] = row[i] * inverse % prime
		}
		for _, pivot := range pivots {
			if pivot != nil {
				subtract(pivot, row, pivot[lead])
			}
		}
		pivots[lead] = row
	}
	for free := range regs {
		if pivots[free] != nil {
			continue
		}
		factors := make([]int64, len(regs))
		factors[free] = prime - 1
		for i, pivot := range pivots {
			if pivot != nil {
				factors[i] = pivot[free]
			}
		}
		if c := smallMultiple(regs, factors); len(c) > 2 || len(c) == 2 && c[0].Factor*c[0].Factor != c[1].Factor*c[1].Factor {
			terms = append(terms, c)
		}
	}
	return terms
}

// smallMultiple scales factors modulo the prime to small integers, or returns nil.
func smallMultiple(regs []model.Reg, factors []int64) model.Combination {
	const maxScale, maxFactor = 100, 1 << 14
	for scale := int64(1); scale <= maxScale; scale++ {
		var c model.Combination
		for i, factor := range factors {
			if lifted := (factor*scale+prime/2)%prime - prime/2; lifted != 0 {
				c = append(c, model.Addend{Factor: lifted, X: regs[i]})
			}
		}
		if !slices.ContainsFunc(c, func(a model.Addend) bool { return max(a.Factor, -a.Factor) > maxFactor }) {
			return c
		}
	}
	return nil
}

// remainders returns the y - 2^k*x where x is y shifted right by k in all the
// samples, as an output is of the fixed-point state behind it.
func remainders(regs []model.Reg, samples [][]int64) (terms []model.Combination) {
	const maxShift = 16
	for _, x := range regs {
		if len(distinct(single(x), samples, 4)) < 4 {
			continue
		}
		for _, y := range regs {
			for k := 1; k <= maxShift; k++ {
				if !slices.ContainsFunc(samples, func(s []int64) bool { return s[y]>>k != s[x] && s[y]/(1<<k) != s[x] }) {
					terms = append(terms, slices.Concat(single(y), single(x).Times(-1<<k)))
				}
			}
		}
	}
	return terms
}
