package ir

import "math"

// FloatValue reads the bits of a float of width 32 or 64.
func FloatValue(bits uint64, width int) float64 {
	if width == 32 {
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

// FloatBits rounds f to a float of width 32 or 64. Every NaN becomes the
// positive quiet one.
func FloatBits(f float64, width int) uint64 {
	switch {
	case width == 32 && math.IsNaN(f):
		return 0x7FC0_0000
	case width == 32:
		return uint64(math.Float32bits(float32(f)))
	case math.IsNaN(f):
		return 0x7FF8_0000_0000_0000
	default:
		return math.Float64bits(f)
	}
}

// applyFloat computes 32-bit operations in 64 bits and rounds again, which is
// exact for + - * / and sqrt since 53 >= 2*24+2 (Figueroa's double rounding bound).
func applyFloat(op Op, width, argWidth int, imm, a, b uint64) uint64 {
	x, y := FloatValue(a, argWidth), FloatValue(b, argWidth)
	switch op {
	case OpFAdd:
		return FloatBits(x+y, width)
	case OpFSub:
		return FloatBits(x-y, width)
	case OpFMul:
		return FloatBits(x*y, width)
	case OpFDiv:
		return FloatBits(x/y, width)
	case OpFMod:
		return FloatBits(math.Mod(x, y), width)
	case OpFLibrary:
		return FloatBits(Function(imm).apply(x, y), width)
	case OpFSqrt:
		return FloatBits(math.Sqrt(x), width)
	case OpFRound:
		return FloatBits(Rounding(imm).apply(x), width)
	case OpFEq:
		return bit(x == y)
	case OpFLt:
		return bit(x < y)
	case OpFLe:
		return bit(x <= y)
	case OpFConvert:
		return FloatBits(x, width)
	case OpFToSigned:
		if limit := math.Ldexp(1, width-1); math.Trunc(x) >= -limit && x < limit {
			return uint64(int64(x)) & Mask(width)
		}
	case OpFToUnsigned:
		if x >= 1 && x < math.Ldexp(1, width) {
			return uint64(x)
		}
	}
	return 0
}

// fromInteger rounds once: a detour through 64 bits would round twice.
func fromInteger[T int64 | uint64](x T, width int) uint64 {
	if width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(float64(x))
}

func (r Rounding) apply(x float64) float64 {
	switch r {
	case RoundDown:
		return math.Floor(x)
	case RoundUp:
		return math.Ceil(x)
	case RoundToZero:
		return math.Trunc(x)
	case RoundHalfAway:
		return math.Round(x)
	default:
		return math.RoundToEven(x)
	}
}
