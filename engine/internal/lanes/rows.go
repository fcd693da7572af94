package lanes

import (
	"math"

	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

type row = [Count]uint64

// kind is what an instruction does.
type kind uint8

const (
	compute    kind = iota // out = x op y
	comparison             // planes[0] = x op y
	selection              // out = x where planes[0] is set, else y
	gather                 // out = elements[x]
	toPlanes               // planes = x
	toRow                  // out = planes
)

// instruction is a loop over the lanes of rows.
type instruction struct {
	kind            kind
	op              ir.Op
	width, argWidth int
	imm             uint64
	out, x, y       *row
	planes          []plane
	elements        []*row
}

const costOfRow = Count

func (in *instruction) cost() work.Units {
	switch in.op {
	case ir.OpFLibrary, ir.OpFMod:
		return 20 * costOfRow
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem, ir.OpFToSigned, ir.OpFToUnsigned, ir.OpFRound, ir.OpFSqrt:
		return 4 * costOfRow
	}
	return costOfRow
}

func (in *instruction) run(planes []Mask) {
	switch in.kind {
	case compute:
		if !in.computeIntegers() && !in.computeFloats() {
			for lane := range Count {
				in.out[lane] = ir.Apply(in.op, in.width, in.argWidth, in.imm, in.x[lane], in.y[lane])
			}
		}
	case comparison:
		planes[in.planes[0]] = in.compare()
	case selection:
		choose(in.out, planes[in.planes[0]], in.x, in.y)
	case gather:
		for lane, index := range in.x {
			if in.out[lane] = 0; index < uint64(len(in.elements)) {
				in.out[lane] = in.elements[index][lane]
			}
		}
	case toPlanes:
		matrix := *in.x
		rowToPlanes(&matrix, len(in.planes))
		for i, p := range in.planes {
			planes[p] = matrix[i]
		}
	case toRow:
		for i, p := range in.planes {
			in.out[i] = planes[p]
		}
		planesToRow(in.out, len(in.planes))
	}
}

func (in *instruction) compare() Mask {
	x, y := in.x, in.y
	switch single := in.argWidth == 32; {
	case in.op == ir.OpEq:
		return where(x, y, func(a, b uint64) bool { return a == b })
	case in.op == ir.OpULt:
		return where(x, y, func(a, b uint64) bool { return a < b })
	case in.op == ir.OpSLt:
		sign := uint64(1) << (in.argWidth - 1)
		return where(x, y, func(a, b uint64) bool { return a^sign < b^sign })
	case in.op == ir.OpFEq && single:
		return where(x, y, func(a, b uint64) bool { return f32(a) == f32(b) })
	case in.op == ir.OpFLt && single:
		return where(x, y, func(a, b uint64) bool { return f32(a) < f32(b) })
	case in.op == ir.OpFLe && single:
		return where(x, y, func(a, b uint64) bool { return f32(a) <= f32(b) })
	case in.op == ir.OpFEq:
		return where(x, y, func(a, b uint64) bool { return f64(a) == f64(b) })
	case in.op == ir.OpFLt:
		return where(x, y, func(a, b uint64) bool { return f64(a) < f64(b) })
	default:
		return where(x, y, func(a, b uint64) bool { return f64(a) <= f64(b) })
	}
}

// computeIntegers reports whether the operator has a loop of its own.
func (in *instruction) computeIntegers() bool {
	out, x, y, mask := in.out, in.x, in.y, ir.Mask(in.width)
	sign := uint64(1) << (in.argWidth - 1)
	switch in.op {
	case ir.OpZExt:
		*out = *x
	case ir.OpSExt:
		each(out, x, y, func(a, _ uint64) uint64 { return (a ^ sign - sign) & mask })
	case ir.OpExtract:
		low := in.imm & 63
		each(out, x, y, func(a, _ uint64) uint64 { return a >> low & mask })
	case ir.OpConcat:
		low := uint(in.width-in.argWidth) & 63
		each(out, x, y, func(a, b uint64) uint64 { return a<<low | b })
	case ir.OpNot:
		each(out, x, y, func(a, _ uint64) uint64 { return a ^ mask })
	case ir.OpAnd:
		each(out, x, y, func(a, b uint64) uint64 { return a & b })
	case ir.OpOr:
		each(out, x, y, func(a, b uint64) uint64 { return a | b })
	case ir.OpXor:
		each(out, x, y, func(a, b uint64) uint64 { return a ^ b })
	case ir.OpAdd:
		each(out, x, y, func(a, b uint64) uint64 { return (a + b) & mask })
	case ir.OpSub:
		each(out, x, y, func(a, b uint64) uint64 { return (a - b) & mask })
	case ir.OpMul:
		each(out, x, y, func(a, b uint64) uint64 { return a * b & mask })
	case ir.OpShl:
		each(out, x, y, func(a, b uint64) uint64 { return a << b & mask })
	case ir.OpLShr:
		each(out, x, y, func(a, b uint64) uint64 { return a >> b })
	case ir.OpAShr:
		each(out, x, y, func(a, b uint64) uint64 { return uint64(int64(a^sign-sign)>>b) & mask })
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		return in.divide()
	default:
		return false
	}
	return true
}

// divide leaves a row with a zero divisor to [ir.Apply].
func (in *instruction) divide() bool {
	out, x, y, mask := in.out, in.x, in.y, ir.Mask(in.width)
	if where(x, y, func(_, b uint64) bool { return b == 0 }) != 0 {
		return false
	}
	switch sign := uint64(1) << (in.width - 1); in.op {
	case ir.OpUDiv:
		each(out, x, y, func(a, b uint64) uint64 { return a / b })
	case ir.OpURem:
		each(out, x, y, func(a, b uint64) uint64 { return a % b })
	case ir.OpSDiv:
		each(out, x, y, func(a, b uint64) uint64 { return uint64(int64(a^sign-sign)/int64(b^sign-sign)) & mask })
	default:
		each(out, x, y, func(a, b uint64) uint64 { return uint64(int64(a^sign-sign)%int64(b^sign-sign)) & mask })
	}
	return true
}

// computeFloats reports whether the operator has a loop of its own.
func (in *instruction) computeFloats() bool {
	out, x, y := in.out, in.x, in.y
	switch single := in.width == 32; {
	case in.op == ir.OpFAdd && single:
		each(out, x, y, func(a, b uint64) uint64 { return bits32(f32(a) + f32(b)) })
	case in.op == ir.OpFSub && single:
		each(out, x, y, func(a, b uint64) uint64 { return bits32(f32(a) - f32(b)) })
	case in.op == ir.OpFMul && single:
		each(out, x, y, func(a, b uint64) uint64 { return bits32(f32(a) * f32(b)) })
	case in.op == ir.OpFDiv && single:
		each(out, x, y, func(a, b uint64) uint64 { return bits32(f32(a) / f32(b)) })
	case in.op == ir.OpFAdd:
		each(out, x, y, func(a, b uint64) uint64 { return bits64(f64(a) + f64(b)) })
	case in.op == ir.OpFSub:
		each(out, x, y, func(a, b uint64) uint64 { return bits64(f64(a) - f64(b)) })
	case in.op == ir.OpFMul:
		each(out, x, y, func(a, b uint64) uint64 { return bits64(f64(a) * f64(b)) })
	case in.op == ir.OpFDiv:
		each(out, x, y, func(a, b uint64) uint64 { return bits64(f64(a) / f64(b)) })
	case in.op == ir.OpFConvert && single && in.argWidth == 64:
		each(out, x, y, func(a, _ uint64) uint64 { return bits32(float32(f64(a))) })
	case in.op == ir.OpFConvert && !single && in.argWidth == 32:
		each(out, x, y, func(a, _ uint64) uint64 { return bits64(float64(f32(a))) })
	default:
		return false
	}
	return true
}

func f32(x uint64) float32 { return math.Float32frombits(uint32(x)) }

func f64(x uint64) float64 { return math.Float64frombits(x) }

var nan32, nan64 = ir.FloatBits(math.NaN(), 32), ir.FloatBits(math.NaN(), 64)

func bits32(f float32) uint64 {
	if f != f {
		return nan32
	}
	return uint64(math.Float32bits(f))
}

func bits64(f float64) uint64 {
	if math.IsNaN(f) {
		return nan64
	}
	return math.Float64bits(f)
}

// each and where are small enough to be inlined together with f.
func each(out, x, y *row, f func(a, b uint64) uint64) {
	for i := range out {
		out[i] = f(x[i], y[i])
	}
}

func where(x, y *row, f func(a, b uint64) bool) (lanes Mask) {
	for i := Count - 1; i >= 0; i-- {
		var bit Mask
		if f(x[i], y[i]) {
			bit = 1
		}
		lanes = 2*lanes + bit
	}
	return lanes
}

func choose(out *row, cond Mask, x, y *row) {
	switch cond {
	case 0:
		*out = *y
	case ^Mask(0):
		*out = *x
	default:
		for i := range out {
			out[i] = y[i] ^ (x[i]^y[i])&-(cond&1)
			cond >>= 1
		}
	}
}
