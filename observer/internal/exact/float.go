package exact

import (
	"math/big"

	"github.com/vigil-c/vigil/ir"
)

// Float returns the float of a width that is nearest to x.
func (a *Arithmetic) Float(x Int, width int) ir.Node {
	b := a.b
	if n, t, ok := x.Node(); ok && t.Kind == ir.Signed {
		return b.Convert(ir.OpFFromSigned, n, width)
	} else if ok {
		return b.Convert(ir.OpFFromUnsigned, n, width)
	}
	magnitude := a.at(a.Abs(x), x.width())
	return b.Xor(a.nearest(magnitude, width), b.Ite(a.negative(x), b.Const(1<<(width-1), width), b.Const(0, width)))
}

// nearest rounds an unsigned word once. It drops a byte at a time until a node
// holds the rest, which then has 57 bits or more: enough for a mark in the lowest,
// that something was dropped, to round as all that was dropped would.
func (a *Arithmetic) nearest(x word, width int) ir.Node {
	b := a.b
	scale, sticky := b.Const(ir.FloatBits(1, ir.MaxWidth), ir.MaxWidth), ir.False
	for range (len(x)*limbWidth - ir.MaxWidth) / 8 {
		large := b.Not(a.equal(x[2:], a.constant(new(big.Int), len(x)*limbWidth)[2:]))
		sticky = b.Or(sticky, b.And(large, b.NonZero(b.Extract(x[0], 0, 8))))
		x = a.ite(large, a.shift(ir.OpLShr, x, b.Const(8, 7)), x)
		scale = b.Ite(large, b.Add(scale, b.Const(8<<52, ir.MaxWidth)), scale) // times 256
	}
	if width < ir.MaxWidth {
		scale = b.Convert(ir.OpFConvert, scale, width)
	}
	rest := b.Or(b.Concat(x[1], x[0]), a.double(sticky))
	return b.Binary(ir.OpFMul, b.Convert(ir.OpFFromUnsigned, rest, width), scale)
}
