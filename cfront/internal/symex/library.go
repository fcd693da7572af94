package symex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// maxOpenLength limits a memcpy or the like whose length depends on data.
const maxOpenLength = 4096

// library does a call of a function that has no body.
func (m *machine) library(e *tree.Expr, name string, args []value, used bool) value {
	t := m.model
	anyPointer := t.PointerTo(t.Void)
	// signature also casts integers, as a compiler does that knows the function.
	signature := func(result *ctype.Type, params ...*ctype.Type) {
		fits := len(params) == len(args) && (!used || ctype.Alike(e.Type, result))
		for i := 0; fits && i < len(args); i++ {
			if given := e.Args[i].Type; given.IsInteger() && params[i].IsInteger() {
				args[i] = m.convert(e.At, args[i], given, params[i])
			} else {
				fits = ctype.Alike(given, params[i])
			}
		}
		if !fits {
			panic(stop{ir.Errorf(e.At, "the call does not match the standard function %s", strings.TrimPrefix(name, "__vigil_")).WithHint("include its header")})
		}
	}
	args = slices.Clone(args)
	switch name {
	case "__vigil_assert":
		signature(t.Void, t.Bool)
		m.fail(ir.Assertion, e.At, m.Not(m.NonZero(args[0].bits)))
		return value{}
	case "abort", "exit", "_Exit", "__assert_fail":
		m.trap(e.At, name+" is called")
		return value{}
	case "abs", "labs", "llabs":
		integer := t.Integer(ctype.IntRank+ctype.Rank(len(name)-len("abs")), true)
		signature(integer, integer)
		x := args[0].bits
		return number(m.Ite(m.SLt(x, m.Const(0, integer.Bits)), m.arith(e.At).Unary(tree.Negate, integer, x), x))
	case "memcpy", "memmove":
		signature(anyPointer, anyPointer, anyPointer, t.Size)
		if name == "memcpy" {
			m.failIfEver(ir.OutOfBounds, e.At, m.overlap(args[0].ptr, args[1].ptr, args[2].bits))
		}
		m.copyBytes(e.At, args[0].ptr, args[1].ptr, args[2].bits)
		return args[0]
	case "memset":
		signature(anyPointer, anyPointer, t.Char, t.Size)
		m.setBytes(e.At, args[0].ptr, args[1].bits, args[2].bits)
		return args[0]
	case "memcmp":
		signature(t.Int, anyPointer, anyPointer, t.Size)
		return number(m.compareBytes(e.At, args[0].ptr, args[1].ptr, args[2].bits))
	case "printf", "fprintf", "puts", "fputs", "putchar", "fputc", "fflush":
		if !used {
			return value{}
		}
	case "__vigil_va_list":
		m.refuse("reading variable arguments", "")
	}
	if result, ok := m.mathematics(e, name, args, signature); ok {
		return number(result)
	}
	m.refuse(fmt.Sprintf("a call of %s from the standard library", name), "define it in a harness file, or list it under stubs")
	return value{}
}

// stretch is a run of bytes that an operation covers where a condition holds.
type stretch struct {
	when         ir.Node
	from, length int64
	whole        bool // it is the only one
}

// stretches cuts up a length: whole if it is constant, else byte by byte as far
// as the largest object that p may point into.
func (m *machine) stretches(at ir.Span, p *pointer, length ir.Node) []stretch {
	var most int64
	for _, t := range p.targets {
		most = max(most, t.object.size)
	}
	most++ // the byte that fails the checks
	bounds := m.Bounds(length)
	if most = int64(min(uint64(most), bounds.UMax)); bounds.UMin == bounds.UMax && most > 0 {
		return []stretch{{ir.True, 0, most, true}}
	}
	if most > maxOpenLength {
		m.at = at
		m.refuse(fmt.Sprintf("a length that depends on data and may exceed %d bytes", maxOpenLength), "")
	}
	list := make([]stretch, most)
	for i := range list {
		list[i] = stretch{m.ULt(m.Const(uint64(i), m.Width(length)), length), int64(i), 1, false}
	}
	return list
}

// openStretch checks an access to a stretch, which happens only where it holds.
func (m *machine) openStretch(at ir.Span, p *pointer, s stretch, writes bool) reach {
	if s.whole { // a fixed length may well be that of several members
		p = widened(p)
	}
	r := m.resolve(p, 8*s.from, 8*s.length, writes)
	m.fail(ir.NullPointer, at, m.And(s.when, r.null))
	m.fail(ir.OutOfBounds, at, m.And(s.when, r.outside))
	for i := range r.windows {
		if writes {
			r.windows[i].when = m.And(s.when, r.windows[i].when)
		}
	}
	return r
}

// pieces cuts a stretch along the cells that it is likely to be written to. Any
// cut is right, but this one moves whole words and pointers.
func (r reach) pieces(s stretch) []ctype.Cell {
	if len(r.windows) == 0 {
		return nil
	}
	var pieces []ctype.Cell
	o, from := r.windows[0].object, r.windows[0].bit
	end := from + 8*s.length
	for i := o.cellAt(from); i < len(o.cells) && o.cells[i].Offset < end; i++ {
		low, high := max(from, o.cells[i].Offset), min(end, o.cells[i].End())
		pieces = append(pieces, ctype.Cell{Offset: low - from, Bits: int(high - low)})
	}
	return pieces
}

// overlap returns whether two runs of bytes share some but not all of them.
func (m *machine) overlap(p, q *pointer, length ir.Node) ir.Node {
	shared := ir.False
	length = m.Resize(length, indexWidth, false)
	m.relate(p, q, func(when, difference ir.Node, unit int64) {
		ahead := m.Mul(difference, m.index(unit))
		near := m.Or(m.ULt(ahead, length), m.ULt(m.Sub(m.index(0), ahead), length))
		shared = m.Or(shared, m.And(when, m.And(near, m.NonZero(difference))))
	})
	return shared
}

func (m *machine) copyBytes(at ir.Span, to, from *pointer, length ir.Node) {
	var writes []func()
	for _, s := range m.stretches(at, to, length) {
		source, sink := m.openStretch(at, from, s, false), m.openStretch(at, to, s, true)
		for _, c := range sink.pieces(s) {
			w := m.fetch(source, c)
			writes = append(writes, func() { m.deposit(sink, c, w) })
		}
	}
	for _, write := range writes {
		write()
	}
}

func (m *machine) setBytes(at ir.Span, to *pointer, filler, length ir.Node) {
	for _, s := range m.stretches(at, to, length) {
		sink := m.openStretch(at, to, s, true)
		for _, c := range sink.pieces(s) {
			var w word
			for bit := c.Offset; bit < c.End(); {
				next := min(c.End(), bit-bit%8+8)
				w, bit = m.adjoin(w, m.slice(word{bits: filler}, 8, int(bit%8), int(next-bit))), next
			}
			m.deposit(sink, c, w)
		}
	}
}

// compareBytes returns the difference of the first bytes that differ.
func (m *machine) compareBytes(at ir.Span, p, q *pointer, length ir.Node) ir.Node {
	width := m.model.Int.Bits
	result, unset := m.Const(0, width), ir.False
	for _, s := range slices.Backward(m.stretches(at, p, length)) {
		left, right := m.openStretch(at, p, s, false), m.openStretch(at, q, s, false)
		for i := s.length - 1; i >= 0; i-- {
			c := ctype.Cell{Offset: 8 * i, Bits: 8}
			a, b := m.fetch(left, c), m.fetch(right, c)
			x, y := m.Resize(m.asBits(a), width, false), m.Resize(m.asBits(b), width, false)
			differs := m.And(s.when, m.Not(m.Eq(x, y)))
			result = m.Ite(differs, m.Sub(x, y), result)
			unset = m.Or(m.And(s.when, m.Or(m.anyUnset(a), m.anyUnset(b))), m.And(m.Not(differs), unset))
		}
	}
	m.failIfEver(ir.Uninitialised, at, unset)
	return result
}
