package lanes

import (
	"math/bits"

	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// kind is the loop that an instruction runs.
type kind uint8

const (
	general  kind = iota // through ir.Apply, lane by lane
	logic                // on Booleans, all lanes at once
	wordwise             // a tight loop over words
	gather               // a read from an array
)

const costOfWords = 70

func (k kind) cost() work.Units {
	return [...]work.Units{general: 9 * Count, logic: 5, wordwise: costOfWords, gather: 3 * Count}[k]
}

type instruction struct {
	kind            kind
	op              ir.Op
	width, argWidth int
	imm             uint64
	out, x, y, z    *value
	elements        []*value
}

func (s *Simulator) instruction(n ir.Node) instruction {
	sys, args := s.sys, s.sys.Args(n)
	in := instruction{
		op: sys.Op(n), width: sys.Width(n), argWidth: sys.Width(args[0]), imm: sys.Imm(n),
		out: s.values[n], x: s.values[args[0]], y: s.values[args[min(1, len(args)-1)]], z: s.values[args[len(args)-1]],
	}
	switch in.op {
	case ir.OpRead:
		in.kind = gather
		for _, element := range sys.Args(args[0]) {
			in.elements = append(in.elements, s.values[element])
		}
	case ir.OpNot, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpIte:
		if in.kind = wordwise; in.width == 1 {
			in.kind = logic
		}
	case ir.OpZExt:
		in.kind = wordwise
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpEq, ir.OpULt, ir.OpSLt, ir.OpSExt, ir.OpExtract, ir.OpConcat:
		if in.x.words != nil && in.y.words != nil {
			in.kind = wordwise
		}
	}
	return in
}

func (in *instruction) run() {
	switch in.kind {
	case logic:
		in.runLogic()
	case wordwise:
		if in.width == 1 {
			in.out.bits = in.test()
		} else {
			in.runWords()
		}
	case gather:
		for lane := range Count {
			var element uint64
			if index := in.y.get(lane); index < uint64(len(in.elements)) {
				element = in.elements[index].get(lane)
			}
			in.out.set(lane, element)
		}
	default:
		for lane := range Count {
			in.out.set(lane, ir.Apply(in.op, in.width, in.argWidth, in.imm, in.x.get(lane), in.y.get(lane)))
		}
	}
}

func (in *instruction) runLogic() {
	switch x, y := in.x.bits, in.y.bits; in.op {
	case ir.OpNot:
		in.out.bits = ^x
	case ir.OpAnd:
		in.out.bits = x & y
	case ir.OpOr:
		in.out.bits = x | y
	case ir.OpXor:
		in.out.bits = x ^ y
	default:
		in.out.bits = x&y | ^x&in.z.bits
	}
}

// test computes a Boolean from words. Each comparison is the borrow of a
// subtraction, which needs no branch.
func (in *instruction) test() (result Mask) {
	x, y := in.x.words, in.y.words
	switch in.op {
	case ir.OpExtract:
		for i := Count - 1; i >= 0; i-- {
			result = 2*result + x[i]>>(in.imm&63)&1
		}
	case ir.OpEq:
		for i := Count - 1; i >= 0; i-- {
			_, borrow := bits.Sub64(x[i]^y[i], 1, 0)
			result, _ = bits.Add64(result, result, borrow)
		}
	default:
		var sign uint64
		if in.op == ir.OpSLt {
			sign = 1 << (in.argWidth - 1)
		}
		for i := Count - 1; i >= 0; i-- {
			_, borrow := bits.Sub64(x[i]^sign, y[i]^sign, 0)
			result, _ = bits.Add64(result, result, borrow)
		}
	}
	return result
}

func (in *instruction) runWords() {
	out, x, y, mask := in.out.words, in.x.words, in.y.words, ir.Mask(in.width)
	switch in.op {
	case ir.OpIte:
		choose(out, in.x.bits, y, in.z.words)
	case ir.OpZExt:
		for i, cond := 0, in.x.bits; i < Count; i, cond = i+1, cond>>1 {
			out[i] = cond & 1
		}
	case ir.OpSExt:
		sign := uint64(1) << (in.argWidth - 1)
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
	}
}

// each is small enough to be inlined together with f.
func each(out, x, y *row, f func(a, b uint64) uint64) {
	for i := range out {
		out[i] = f(x[i], y[i])
	}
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
