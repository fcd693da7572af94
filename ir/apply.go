package ir

// Apply is the definition of the operators with one or two scalar operands:
// the value of a node of the given width and immediate, whose first operand has
// argWidth bits.
func Apply(op Op, width, argWidth int, imm, a, b uint64) uint64 {
	if op.TakesFloats() {
		return applyFloat(op, width, argWidth, imm, a, b)
	}
	return applyInteger(op, width, argWidth, imm, a, b) & Mask(width)
}

func applyInteger(op Op, width, argWidth int, imm, a, b uint64) uint64 {
	switch op {
	case OpNot:
		return ^a
	case OpAnd:
		return a & b
	case OpOr:
		return a | b
	case OpXor:
		return a ^ b
	case OpAdd:
		return a + b
	case OpSub:
		return a - b
	case OpMul:
		return a * b
	case OpUDiv, OpURem, OpSDiv, OpSRem:
		return divide(op, width, a, b)
	case OpShl:
		return a << b
	case OpLShr:
		return a >> b
	case OpAShr:
		return uint64(SignExtend(a, width) >> b)
	case OpEq:
		return bit(a == b)
	case OpULt:
		return bit(a < b)
	case OpSLt:
		return bit(SignExtend(a, argWidth) < SignExtend(b, argWidth))
	case OpZExt:
		return a
	case OpSExt:
		return uint64(SignExtend(a, argWidth))
	case OpExtract:
		return a >> imm
	case OpConcat:
		return a<<(width-argWidth) | b
	case OpFFromSigned:
		return fromInteger(SignExtend(a, argWidth), width)
	case OpFFromUnsigned:
		return fromInteger(a, width)
	default:
		panic("ir: Apply of " + op.String())
	}
}

func divide(op Op, width int, a, b uint64) uint64 {
	x, y := SignExtend(a, width), SignExtend(b, width)
	switch {
	case b == 0 && (op == OpURem || op == OpSRem):
		return a
	case b == 0 && op == OpSDiv && x < 0:
		return 1
	case b == 0:
		return Mask(width)
	case op == OpUDiv:
		return a / b
	case op == OpURem:
		return a % b
	case op == OpSDiv:
		return uint64(x / y)
	default:
		return uint64(x % y)
	}
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
