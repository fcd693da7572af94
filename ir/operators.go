package ir

// Binary applies an operator whose two operands have one width.
func (b *Builder) Binary(op Op, x, y Node) Node {
	if op.IsComparison() {
		return b.Make(op, 1, 0, x, y)
	}
	return b.Make(op, b.Width(x), 0, x, y)
}

// Convert applies one of the conversions from, to or between floats.
func (b *Builder) Convert(op Op, x Node, width int) Node { return b.Make(op, width, 0, x) }

// Not inverts every bit.
func (b *Builder) Not(x Node) Node { return b.Make(OpNot, b.Width(x), 0, x) }

// And is bitwise, and so logical on Booleans.
func (b *Builder) And(x, y Node) Node { return b.Binary(OpAnd, x, y) }

// Or is bitwise, and so logical on Booleans.
func (b *Builder) Or(x, y Node) Node { return b.Binary(OpOr, x, y) }

// Xor is bitwise, and so logical on Booleans.
func (b *Builder) Xor(x, y Node) Node { return b.Binary(OpXor, x, y) }

// Add wraps around.
func (b *Builder) Add(x, y Node) Node { return b.Binary(OpAdd, x, y) }

// Sub wraps around.
func (b *Builder) Sub(x, y Node) Node { return b.Binary(OpSub, x, y) }

// Mul wraps around.
func (b *Builder) Mul(x, y Node) Node { return b.Binary(OpMul, x, y) }

// Eq compares bit patterns.
func (b *Builder) Eq(x, y Node) Node { return b.Binary(OpEq, x, y) }

// ULt is x < y, unsigned.
func (b *Builder) ULt(x, y Node) Node { return b.Binary(OpULt, x, y) }

// SLt is x < y, signed.
func (b *Builder) SLt(x, y Node) Node { return b.Binary(OpSLt, x, y) }

// NonZero is true where any bit of x is set.
func (b *Builder) NonZero(x Node) Node { return b.Not(b.Eq(x, b.Const(0, b.Width(x)))) }

// Ite is x where cond is true, else y.
func (b *Builder) Ite(cond, x, y Node) Node { return b.Make(OpIte, b.Width(x), 0, cond, x, y) }

// Extract takes width bits of x, from bit low upwards.
func (b *Builder) Extract(x Node, low, width int) Node {
	return b.Make(OpExtract, width, uint64(low), x)
}

// Concat puts high above low.
func (b *Builder) Concat(high, low Node) Node {
	return b.Make(OpConcat, b.Width(high)+b.Width(low), 0, high, low)
}

// Resize cuts x to a width, or extends it with zeros or with its sign.
func (b *Builder) Resize(x Node, width int, signed bool) Node {
	switch {
	case width <= b.Width(x):
		return b.Extract(x, 0, width)
	case signed:
		return b.Make(OpSExt, width, 0, x)
	default:
		return b.Make(OpZExt, width, 0, x)
	}
}

// Array returns a row of one or more elements of one width, for [Builder.Read].
// A table of constants is stored once however often it is read; a mutable array
// has a state for each element, which lets slices and invariants tell them apart.
func (b *Builder) Array(elements []Node) Node {
	return b.Make(OpArray, b.Width(elements[0]), 0, elements...)
}

// Read returns the element at an unsigned index, or 0 past the end.
func (b *Builder) Read(array, index Node) Node {
	return b.Make(OpRead, b.Width(array), 0, array, index)
}
