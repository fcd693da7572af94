package blast

import (
	"math/bits"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/ir"
)

// The float circuits follow IEEE 754's own definition: compute the exact result,
// or enough of it and a sticky bit, then normalise and round once.

// format is a binary interchange format.
type format struct{ exponentBits, fractionBits int }

func formatOf(width int) format {
	if width == 32 {
		return format{8, 23}
	}
	return format{11, 52}
}

func (f format) bias() int64 { return 1<<(f.exponentBits-1) - 1 }

// exponentWidth holds every exponent that an operation can meet, with its sign.
const exponentWidth = 14

func exponent(value int64) Word { return Const(value, exponentWidth) }

// number is a float taken apart. Unless it is NaN or infinite, its value is
// significand * 2^exponent, with the point just below the significand's top bit.
type number struct {
	sign, nan, infinite, zero circuit.Lit
	exponent, significand     Word
}

func (b Blaster) unpack(x Word) number {
	f := formatOf(len(x))
	fraction, field := x[:f.fractionBits], x[f.fractionBits:len(x)-1]
	normal, top := b.Any(field...), b.All(field...)
	biased := slices.Concat(Word{b.Or(field[0], normal.Not())}, field[1:])
	return number{
		sign:        x.sign(),
		nan:         b.And(top, b.Any(fraction...)),
		infinite:    b.And(top, b.Any(fraction...).Not()),
		zero:        b.Or(normal, b.Any(fraction...)).Not(),
		exponent:    b.Sub(biased.Resize(exponentWidth, false), exponent(f.bias())),
		significand: slices.Concat(fraction, Word{normal}),
	}
}

// normalise shifts the significand until its top bit is set.
func (b Blaster) normalise(n number) number {
	x := n.significand
	count := Const(0, exponentWidth)
	for stage := bits.Len(uint(len(x)-1)) - 1; stage >= 0; stage-- {
		by := 1 << stage
		count[stage] = b.Any(x[len(x)-by:]...).Not()
		x = b.Choose(count[stage], slices.Concat(Const(0, by), x[:len(x)-by]), x)
	}
	n.significand, n.exponent = x, b.Sub(n.exponent, count)
	return n
}

// pack rounds to nearest even. It reads n.zero as "the result is zero whatever
// the significand".
func (b Blaster) pack(n number, width int) Word {
	f := formatOf(width)
	n = b.normalise(n)
	zero := b.Or(n.zero, n.significand.sign().Not())
	kept := f.fractionBits + 2 // the hidden bit, the fraction and the guard bit
	x := slices.Concat(Const(0, max(kept-len(n.significand), 0)), n.significand)
	sticky, x := b.Any(x[:len(x)-kept]...), x[len(x)-kept:]

	biased := b.Add(n.exponent, exponent(f.bias()))
	subnormal := b.Less(biased, exponent(1), true)
	x, lost := b.shiftRight(x, b.Choose(subnormal, b.Sub(exponent(1), biased), exponent(0)), circuit.False)
	field := b.Choose(subnormal, exponent(0), biased)[:f.exponentBits]
	// A carry out of the fraction rightly raises the exponent, up to infinity.
	magnitude := b.increment(slices.Concat(x[1:kept-1], field), b.And(x[0], b.Any(x[1], sticky, lost)))

	overflow := b.And(b.Less(exponent(2*f.bias()), biased, true), zero.Not())
	magnitude = b.Choose(zero, Const(0, width-1), magnitude)
	magnitude = b.Choose(b.Or(n.infinite, overflow), Const((2*f.bias()+1)<<f.fractionBits, width-1), magnitude)
	return b.unlessNaN(n.nan, slices.Concat(magnitude, Word{n.sign}))
}

func (b Blaster) unlessNaN(nan circuit.Lit, x Word) Word {
	f := formatOf(len(x))
	return b.Choose(nan, Const((4*f.bias()+3)<<(f.fractionBits-1), len(x)), x)
}

func negate(x Word) Word { return slices.Concat(x[:len(x)-1], Word{x.sign().Not()}) }

func (b Blaster) floatAdd(x, y Word) Word {
	swap := b.Less(x[:len(x)-1], y[:len(y)-1], false)
	large, small := b.unpack(b.Choose(swap, y, x)), b.unpack(b.Choose(swap, x, y))
	subtract := b.Xor(x.sign(), y.sign())
	// Three bits below, the last one sticky, suffice to round; one above takes the carry.
	widen := func(n number) Word { return slices.Concat(Const(0, 3), n.significand, Const(0, 1)) }
	aligned, sticky := b.shiftRight(widen(small), b.Sub(large.exponent, small.exponent), circuit.False)
	aligned[0] = b.Or(aligned[0], sticky)
	sum, _ := b.addWithCarry(widen(large), b.Choose(subtract, aligned.not(), aligned), subtract)
	return b.pack(number{
		sign:        b.And(large.sign, b.Or(subtract.Not(), b.Any(sum...))),
		nan:         b.Or(large.nan, b.And(small.infinite, subtract)),
		infinite:    large.infinite,
		exponent:    b.Add(large.exponent, exponent(1)),
		significand: sum,
	}, len(x))
}

func (b Blaster) floatMul(x, y Word) Word {
	p, q := b.unpack(x), b.unpack(y)
	width := 2 * len(p.significand)
	return b.pack(number{
		sign:        b.Xor(p.sign, q.sign),
		nan:         b.Any(p.nan, q.nan, b.And(p.infinite, q.zero), b.And(p.zero, q.infinite)),
		infinite:    b.Or(p.infinite, q.infinite),
		zero:        b.Or(p.zero, q.zero),
		exponent:    b.increment(b.Add(p.exponent, q.exponent), circuit.True),
		significand: b.mul(p.significand.Resize(width, false), q.significand.Resize(width, false)),
	}, len(x))
}

func (b Blaster) floatDiv(x, y Word) Word {
	p, q := b.normalise(b.unpack(x)), b.normalise(b.unpack(y))
	precision := len(p.significand)
	quotient, remainder := make(Word, precision+3), p.significand.Resize(precision+1, false)
	for i := len(quotient) - 1; i > 0; i-- {
		remainder, quotient[i] = b.reduce(remainder, q.significand)
		remainder = slices.Concat(Const(0, 1), remainder[:precision])
	}
	quotient[0] = b.Any(remainder...)
	return b.pack(number{
		sign:        b.Xor(p.sign, q.sign),
		nan:         b.Any(p.nan, q.nan, b.And(p.infinite, q.infinite), b.And(p.zero, q.zero)),
		infinite:    b.Or(p.infinite, q.zero),
		zero:        b.Or(p.zero, q.infinite),
		exponent:    b.Sub(p.exponent, q.exponent),
		significand: quotient,
	}, len(x))
}

// floatMod takes the significand of x, times 2 to the distance between the
// exponents, modulo that of y. The power comes from squaring and doubling, which
// takes a third of the gates of long division over the whole range of a double.
func (b Blaster) floatMod(x, y Word) Word {
	p, q := b.unpack(x), b.unpack(y)
	modulus, precision := q.significand, len(q.significand)
	times := func(u, v Word) Word {
		_, rest := b.divide(b.mul(u.Resize(2*precision, false), v.Resize(2*precision, false)), modulus.Resize(2*precision, false))
		return rest[:precision]
	}
	const direct = 4 // 2 to a number of so many bits fits a significand
	distance := b.Sub(p.exponent, q.exponent)[:formatOf(len(x)).exponentBits]
	power := b.shiftLeft(Const(1, precision), distance[len(distance)-direct:])
	for _, double := range slices.Backward(distance[:len(distance)-direct]) {
		power = times(power, power)
		doubled, _ := b.reduce(slices.Concat(Const(0, 1), power), modulus)
		power = b.Choose(double, doubled[:precision], power)
	}
	rest := b.pack(number{sign: p.sign, exponent: q.exponent, significand: times(power, p.significand)}, len(x))
	smaller := b.Less(x[:len(x)-1], y[:len(y)-1], false)
	return b.unlessNaN(b.Any(p.nan, q.nan, p.infinite, q.zero), b.Choose(smaller, x, rest))
}

// floatSqrt finds the root digit by digit, two bits of the radicand at a time.
func (b Blaster) floatSqrt(x Word) Word {
	n := b.normalise(b.unpack(x))
	digits := len(n.significand) + 1
	radicand := slices.Concat(Const(0, digits), n.significand, Const(0, 1))
	radicand = b.Choose(n.exponent[0], slices.Concat(Const(0, 1), radicand[:len(radicand)-1]), radicand)
	var root, remainder Word
	for i := digits - 1; i >= 0; i-- {
		remainder = slices.Concat(radicand[2*i:2*i+2], remainder).Resize(len(root)+3, false)
		var digit circuit.Lit
		remainder, digit = b.reduce(remainder, slices.Concat(Const(1, 2), root))
		root = slices.Concat(Word{digit}, root)
	}
	n.nan = b.Or(n.nan, b.And(n.sign, n.zero.Not()))
	n.exponent = n.exponent[1:].Resize(exponentWidth, true)
	n.significand = slices.Concat(Word{b.Any(remainder...)}, root)
	return b.pack(n, len(x))
}

// floatRound works on the packed magnitude, where a carry out of the fraction
// again does the right thing.
func (b Blaster) floatRound(x Word, direction ir.Rounding) Word {
	f, n, magnitude := formatOf(len(x)), b.unpack(x), x[:len(x)-1]
	width := len(magnitude)
	below, _ := b.shiftRight(Const(1<<f.fractionBits-1, width), n.exponent, circuit.False)
	unit := b.increment(below, circuit.True)
	fraction, whole := bitwise(magnitude, below, b.And), bitwise(magnitude, below.not(), b.And)
	half := unit[1:].Resize(width, false)

	tiny, one := n.exponent.sign(), Const(f.bias()<<f.fractionBits, width) // below 1
	odd := b.And(tiny.Not(), b.Any(bitwise(magnitude, unit, b.And)...))
	fraction, whole = b.Choose(tiny, magnitude, fraction), b.Choose(tiny, Const(0, width), whole)
	half, unit = b.Choose(tiny, Const((f.bias()-1)<<f.fractionBits, width), half), b.Choose(tiny, one, unit)

	up := circuit.False
	switch direction {
	case ir.RoundDown, ir.RoundUp:
		up = n.sign.NotIf(direction == ir.RoundUp)
	case ir.RoundHalfAway:
		up = b.Less(fraction, half, false).Not()
	case ir.RoundHalfEven:
		up = b.Ite(b.Equal(fraction, half), odd, b.Less(half, fraction, false))
	}
	rounded := b.Choose(b.And(up, b.Any(fraction...)), b.Add(whole, unit), whole)
	return b.unlessNaN(n.nan, slices.Concat(rounded, Word{n.sign}))
}

func (b Blaster) floatCompare(op ir.Op, x, y Word) circuit.Lit {
	p, q := b.unpack(x), b.unpack(y)
	equal := b.Or(b.Equal(x, y), b.And(p.zero, q.zero))
	less := b.And(b.Less(b.FloatKey(x), b.FloatKey(y), true), b.And(p.zero, q.zero).Not())
	holds := b.Or(equal, less)
	switch op {
	case ir.OpFEq:
		holds = equal
	case ir.OpFLt:
		holds = less
	}
	return b.All(p.nan.Not(), q.nan.Not(), holds)
}

// FloatKey returns a word that orders floats when it is read as signed.
func (b Blaster) FloatKey(x Word) Word {
	magnitude := x[:len(x)-1]
	return slices.Concat(b.Choose(x.sign(), magnitude.not(), magnitude), Word{x.sign()})
}

func (b Blaster) fromInteger(x Word, signed bool, width int) Word {
	var n number
	if n.significand = x.trimmed(); signed {
		n.sign, n.significand = x.sign(), b.magnitude(x).trimmed()
	}
	n.exponent = exponent(int64(len(n.significand) - 1))
	return b.pack(n, width)
}

func (b Blaster) toInteger(x Word, signed bool, width int) Word {
	n := b.unpack(x)
	// With its top bit at 2^(width-1), the significand has only to move right.
	padded := slices.Concat(Const(0, width), n.significand)
	distance := b.Sub(exponent(int64(width-1)), n.exponent)
	magnitude, _ := b.shiftRight(padded[len(padded)-width:], distance, circuit.False)
	value := b.negateIf(n.sign, magnitude)
	fits := n.sign.Not()
	if signed {
		fits = b.Xor(value.sign(), n.sign).Not()
	}
	return b.Choose(b.And(fits, distance.sign().Not()), value, Const(0, width))
}
