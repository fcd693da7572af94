package model

import (
	"math"
	"math/rand/v2"

	"github.com/vigil-c/vigil/ir"
)

// Drawer draws random stimuli that are likely to matter.
type Drawer struct {
	*rand.Rand
	sys   *ir.System
	marks *Landmarks
}

// NewDrawer returns a drawer whose draws follow from the seed.
func NewDrawer(sys *ir.System, marks *Landmarks, seed uint64) Drawer {
	return Drawer{rand.New(rand.NewPCG(seed, 0)), sys, marks}
}

// Params draws all the parameters.
func (d Drawer) Params() []uint64 {
	params := make([]uint64, len(d.sys.Params))
	for i, p := range d.sys.Params {
		params[i] = d.value(p.Var, d.marks.Regs[len(d.sys.States)+i], d.uniform(p.Var))
	}
	return params
}

// Mutate changes some of the inputs whose indices are given: mostly one or two,
// since a reactive system is seldom led far by changing everything at once.
func (d Drawer) Mutate(inputs []uint64, among []int) {
	if len(among) == 0 {
		return
	}
	changes := 1 + d.IntN(2)
	if d.IntN(8) == 0 {
		changes = 1 + d.IntN(2*len(among))
	}
	for range changes {
		i := among[d.IntN(len(among))]
		v := d.sys.Inputs[i].Var
		if twin := among[d.IntN(len(among))]; d.IntN(4) == 0 && twin != i && d.sys.Inputs[twin].Type == v.Type {
			if value := d.beside(v.Type, inputs[twin], d.marks.Inputs[i]); v.Allows(value) && value != inputs[i] {
				inputs[i] = value
				continue
			}
		}
		inputs[i] = d.value(v, d.marks.Inputs[i], inputs[i])
	}
}

// beside draws another input's value, or one that differs from it by a landmark:
// a controller compares the deviation, and not the set point.
func (d Drawer) beside(t ir.Type, twin uint64, marks []uint64) uint64 {
	if len(marks) == 0 || d.IntN(4) == 0 {
		return twin
	}
	mark, sign := marks[d.IntN(len(marks))], 1-2*d.IntN(2)
	if t.Kind == ir.Float {
		return ir.FloatBits(ir.FloatValue(twin, t.Width)+float64(sign)*ir.FloatValue(mark, t.Width), t.Width)
	}
	return (twin + uint64(sign)*mark) & ir.Mask(t.Width)
}

func (d Drawer) value(v ir.Var, marks []uint64, previous uint64) uint64 {
	lo, hi := v.Ranks()
	if hi-lo == 1 {
		return v.Type.Unrank(lo + hi - v.Type.Rank(previous))
	}
	var value uint64
	switch kind := d.IntN(16); {
	case kind < 7 && len(marks) > 0:
		value = marks[d.IntN(len(marks))]
	case kind == 7:
		value = v.Quiet()
	case kind == 8:
		value = v.Type.Unrank([]uint64{lo, hi}[d.IntN(2)])
	case kind < 11:
		value = d.near(v.Type, previous)
	case kind < 13:
		value = d.near(v.Type, v.Quiet())
	default:
		return d.uniform(v)
	}
	if !v.Allows(value) {
		return d.uniform(v)
	}
	return value
}

// near draws a value at a distance of any order of magnitude, mostly a small one.
func (d Drawer) near(t ir.Type, from uint64) uint64 {
	if t.Kind == ir.Float {
		return ir.FloatBits(ir.FloatValue(from, t.Width)+math.Ldexp(d.NormFloat64(), d.IntN(16)-6), t.Width)
	}
	distance := 1 + d.Uint64()&ir.Mask(d.IntN(1+d.IntN(t.Width+1)))
	if d.IntN(2) == 0 {
		distance = -distance
	}
	return (from + distance) & ir.Mask(t.Width)
}

func (d Drawer) uniform(v ir.Var) uint64 {
	if t := v.Type; t.Kind == ir.Float && v.Range != nil {
		share := d.Float64()
		x := ir.FloatValue(v.Range.Min, t.Width)*(1-share) + ir.FloatValue(v.Range.Max, t.Width)*share
		if bits := ir.FloatBits(x, t.Width); v.Allows(bits) {
			return bits
		}
	}
	lo, hi := v.Ranks()
	if hi-lo == math.MaxUint64 {
		return d.Uint64()
	}
	return v.Type.Unrank(lo + d.Uint64N(hi-lo+1))
}
