package blast

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

var operands = flag.Int("operands", 30_000, "random operands for each float operator")

type operator struct {
	op              ir.Op
	width, argWidth int
	imm             uint64
}

// shape makes an operand whose bits are free, or partly fixed as in real systems.
type shape func(b Blaster, width int) Word

func plain(b Blaster, width int) Word { return b.FreeWord(width) }

var shapes = []shape{
	plain,
	func(b Blaster, width int) Word { return b.FreeWord((width+1)/2).Resize(width, true) },
	func(b Blaster, width int) Word { return b.FreeWord((width+1)/2).Resize(width, false) },
	func(_ Blaster, width int) Word { return Const(-3, width) },
	func(_ Blaster, width int) Word { return Const(0, width) },
}

// compare checks the gates of an operator against ir.Apply, 64 pairs at a time.
func (o operator) compare(t *testing.T, left, right shape, pairs [][2]uint64) {
	t.Helper()
	b := Blaster{circuit.New(work.NewMeter(nil))}
	x, y := left(b, o.argWidth), right(b, o.argWidth)
	out := b.Apply(o.op, o.width, o.imm, x, y)
	if len(out) != o.width {
		t.Fatalf("%v has %d bits", o, len(out))
	}
	for batch := range slices.Chunk(pairs, 64) {
		given := map[circuit.Lit]uint64{}
		for side, w := range []Word{x, y} {
			for i, l := range slices.Backward(w) {
				var lanes uint64
				for lane, pair := range batch {
					lanes |= pair[side] >> i & 1 << lane
				}
				if l > circuit.True {
					given[l] = lanes
				}
			}
		}
		values := b.Evaluate(given)
		for lane := range batch {
			read := func(w Word) uint64 {
				return w.Read(func(l circuit.Lit) bool { return values.Of(l)>>lane&1 != 0 })
			}
			if want := ir.Apply(o.op, o.width, o.argWidth, o.imm, read(x), read(y)); read(out) != want {
				t.Fatalf("%v of %#x and %#x: got %#x, want %#x", o, read(x), read(y), read(out), want)
			}
		}
	}
}

func integerOperators(w int) []operator {
	list := []operator{{ir.OpExtract, (w + 1) / 2, w, uint64(w / 2)}}
	for op := ir.OpNot; op <= ir.OpAShr; op++ {
		list = append(list, operator{op, w, w, 0})
	}
	for op := ir.OpEq; op <= ir.OpSLt; op++ {
		list = append(list, operator{op, 1, w, 0})
	}
	if w <= 32 {
		list = append(list, operator{ir.OpZExt, w + 3, w, 0}, operator{ir.OpSExt, w + 3, w, 0}, operator{ir.OpConcat, 2 * w, w, 0})
	}
	return list
}

func allPairs(values []uint64) (pairs [][2]uint64) {
	for _, x := range values {
		for _, y := range values {
			pairs = append(pairs, [2]uint64{x, y})
		}
	}
	return pairs
}

func TestIntegerOperatorsOnAllSmallValues(t *testing.T) {
	for width := 1; width <= 6; width++ {
		values := make([]uint64, 1<<width)
		for i := range values {
			values[i] = uint64(i)
		}
		for _, o := range integerOperators(width) {
			for _, left := range shapes {
				for _, right := range shapes {
					o.compare(t, left, right, allPairs(values))
				}
			}
		}
	}
}

func randomInteger(r *rand.Rand) uint64 { return uint64(int64(r.Uint64()) >> r.IntN(64)) }

func TestIntegerOperatorsOnWideValues(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	pairs := allPairs([]uint64{0, 1, 63, 64, 1 << 31, 1 << 63, 1<<63 - 1, math.MaxUint64})
	for range 2000 {
		pairs = append(pairs, [2]uint64{randomInteger(r), randomInteger(r)})
	}
	for _, width := range []int{31, 32, 64} {
		for _, o := range integerOperators(width) {
			o.compare(t, plain, plain, pairs)
		}
		for _, to := range []int{32, 64} {
			operator{ir.OpFFromSigned, to, width, 0}.compare(t, plain, plain, pairs)
			operator{ir.OpFFromUnsigned, to, width, 0}.compare(t, plain, plain, pairs)
		}
	}
}

func floatEdges(width int) (edges []uint64) {
	f := formatOf(width)
	for _, x := range []float64{0, 0.5, 1, 1.5, 2, 2.5, 3, 0.1, 127, 128, 255, 256, 0x1p23, 0x1p24, 0x1p31, 0x1p32, 0x1p52, 0x1p63, 0x1p64,
		0x1p-126, 0x1p-149, 0x1p-150, math.MaxFloat32, 0x1.ffffffp127, 0x1p-1022, math.Inf(1), math.NaN()} {
		for _, near := range []uint64{math.MaxUint64, 0, 1} {
			bits := (ir.FloatBits(x, width) + near) & ir.Mask(width)
			edges = append(edges, bits, bits^1<<(f.exponentBits+f.fractionBits))
		}
	}
	return edges
}

// randomFloats draws operands with few set bits and near exponents, since
// uniform ones seldom tie, cancel or underflow gradually.
func randomFloats(r *rand.Rand, width int) (pair [2]uint64) {
	f := formatOf(width)
	field := []uint64{r.Uint64(), uint64(f.bias()), uint64(f.bias()) / 2, 0}[r.IntN(4)]
	for i := range pair {
		fraction := randomInteger(r) << r.IntN(f.fractionBits) & ir.Mask(f.fractionBits)
		near := field + uint64(r.NormFloat64()*float64(r.IntN(30))+64) - 64
		if r.IntN(4) == 0 {
			near = r.Uint64()
		}
		pair[i] = r.Uint64()&1<<(width-1) | near&ir.Mask(f.exponentBits)<<f.fractionBits | fraction
	}
	return pair
}

func TestFloatOperatorsAgreeWithTheHardware(t *testing.T) {
	for _, w := range []int{32, 64} {
		r := rand.New(rand.NewPCG(2, uint64(w)))
		pairs := allPairs(floatEdges(w))
		for range *operands {
			pairs = append(pairs, randomFloats(r, w))
		}
		list := []operator{{ir.OpFConvert, 96 - w, w, 0}}
		for op := ir.OpFAdd; op <= ir.OpFSqrt; op++ {
			list = append(list, operator{op, w, w, 0})
		}
		for op := ir.OpFEq; op <= ir.OpFLe; op++ {
			list = append(list, operator{op, 1, w, 0})
		}
		for direction := ir.RoundDown; direction <= ir.RoundHalfEven; direction++ {
			list = append(list, operator{ir.OpFRound, w, w, uint64(direction)})
		}
		for _, to := range []int{1, 8, 32, 64} {
			list = append(list, operator{ir.OpFToSigned, to, w, 0}, operator{ir.OpFToUnsigned, to, w, 0})
		}
		for _, o := range list {
			t.Run(fmt.Sprint(o), func(t *testing.T) { o.compare(t, plain, plain, pairs) })
		}
	}
}

// The other tests evaluate gates; this one goes through their clauses.
func TestClausesAllowExactlyTheRightResult(t *testing.T) {
	const width = 3
	for _, o := range integerOperators(width) {
		b := Blaster{circuit.New(work.NewMeter(nil))}
		x, y := b.FreeWord(width), b.FreeWord(width)
		out := b.Apply(o.op, o.width, o.imm, x, y)
		p, meter := circuit.NewProver(b.Circuit, sat.NewCDCL()), work.NewMeter(nil)
		for _, pair := range allPairs([]uint64{0, 1, 2, 3, 4, 5, 6, 7}) {
			given := b.Equal(slices.Concat(x, y), Const(int64(pair[0]|pair[1]<<width), 2*width))
			right := b.Equal(out, Const(int64(ir.Apply(o.op, o.width, width, o.imm, pair[0], pair[1])), o.width))
			if p.Solve(meter, given, right) != sat.Sat || p.Solve(meter, given, right.Not()) != sat.Unsat {
				t.Fatalf("%v of %v", o, pair)
			}
		}
	}
}

func TestProductsWithEveryConstant(t *testing.T) {
	const width = 7
	var pairs [][2]uint64
	for x := range uint64(1 << width) {
		pairs = append(pairs, [2]uint64{x, x})
	}
	for factor := range int64(1 << width) {
		operator{ir.OpMul, width, width, 0}.compare(t, plain, func(Blaster, int) Word { return Const(factor, width) }, pairs)
	}
}
