package blast

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/ir"
)

// Apply is [ir.Apply] in gates. A unary operator ignores y, and a call of the
// library is a free word.
func (b Blaster) Apply(op ir.Op, width int, imm uint64, x, y Word) Word {
	if op.TakesFloats() {
		return b.applyFloat(op, width, imm, x, y)
	}
	switch op {
	case ir.OpNot:
		return x.not()
	case ir.OpAnd:
		return bitwise(x, y, b.And)
	case ir.OpOr:
		return bitwise(x, y, b.Or)
	case ir.OpXor:
		return bitwise(x, y, b.Xor)
	case ir.OpAdd:
		return b.Add(x, y)
	case ir.OpSub:
		return b.Sub(x, y)
	case ir.OpMul:
		return b.mul(x, y)
	case ir.OpUDiv, ir.OpURem, ir.OpSDiv, ir.OpSRem:
		return b.applyDivision(op, x, y)
	case ir.OpShl:
		return b.shiftLeft(x, y)
	case ir.OpLShr:
		shifted, _ := b.shiftRight(x, y, circuit.False)
		return shifted
	case ir.OpAShr:
		shifted, _ := b.shiftRight(x, y, x.sign())
		return shifted
	case ir.OpEq:
		return Word{b.Equal(x, y)}
	case ir.OpULt, ir.OpSLt:
		return Word{b.Less(x, y, op == ir.OpSLt)}
	case ir.OpZExt, ir.OpSExt:
		return x.Resize(width, op == ir.OpSExt)
	case ir.OpExtract:
		return x[imm:].Resize(width, false)
	case ir.OpConcat:
		return slices.Concat(y, x)
	case ir.OpFFromSigned, ir.OpFFromUnsigned:
		return b.fromInteger(x, op == ir.OpFFromSigned, width)
	default:
		panic("blast: Apply of " + op.String())
	}
}

func (b Blaster) applyDivision(op ir.Op, x, y Word) Word {
	divide := b.divide
	if op == ir.OpSDiv || op == ir.OpSRem {
		divide = b.divideSigned
	}
	quotient, remainder := divide(x, y)
	if op == ir.OpUDiv || op == ir.OpSDiv {
		return quotient
	}
	return remainder
}

func (b Blaster) applyFloat(op ir.Op, width int, imm uint64, x, y Word) Word {
	switch op {
	case ir.OpFAdd:
		return b.floatAdd(x, y)
	case ir.OpFSub:
		return b.floatAdd(x, negate(y))
	case ir.OpFMul:
		return b.floatMul(x, y)
	case ir.OpFDiv:
		return b.floatDiv(x, y)
	case ir.OpFMod:
		return b.floatMod(x, y)
	case ir.OpFLibrary:
		return b.FreeWord(width)
	case ir.OpFSqrt:
		return b.floatSqrt(x)
	case ir.OpFRound:
		return b.floatRound(x, ir.Rounding(imm))
	case ir.OpFConvert:
		return b.pack(b.unpack(x), width)
	case ir.OpFToSigned, ir.OpFToUnsigned:
		return b.toInteger(x, op == ir.OpFToSigned, width)
	default:
		return Word{b.floatCompare(op, x, y)}
	}
}
