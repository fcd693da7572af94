package lower

import (
	"regexp"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// View is memory at a fixed address, seen as a type.
type View struct {
	Bit     int64 // eight times the address, plus the offset of a bit-field
	Type    *ctype.Type
	Pointer bool // what names it is a pointer to it
	At      ir.Span
}

func (f *File) noteRegister(pointer *tree.Expr) {
	if view, ok := f.viewOf(pointer); ok {
		f.Views = append(f.Views, view)
	}
}

func (f *File) viewOf(e *tree.Expr) (View, bool) {
	const highest = 1 << 48
	view, bit := View{Type: e.Type, At: e.At}, int64(0)
	switch {
	case !e.Op.IsPlace() && e.Type.Kind != ctype.Pointer:
		return view, false
	case !e.Op.IsPlace():
		view.Type, view.Pointer = e.Type.Elem, true
	case e.Type.BitField:
		bit, e = e.Offset, e.X
	}
	address, ok := fixedAddress(e)
	address &= int64(ir.Mask(f.Size.Bits))
	view.Bit = 8*address + bit
	t := view.Type
	return view, ok && address > 0 && address < highest && t.Size > 0 && (t.IsArithmetic() || t.IsRecord() || t.Kind == ctype.Array)
}

// Register returns the memory that a macro such as PORTB or GPIOA stands for.
func (f *File) Register(macro string) (View, bool) {
	if e := f.expansion(macro); e != nil {
		return f.viewOf(e)
	}
	return View{}, false
}

var leadingWord = regexp.MustCompile(`^\w+`)

// WordAt returns the word that starts at a place in a source. For a token from a
// macro that is the macro's name.
func (f *File) WordAt(at ir.Span) string {
	text := f.linker.parser.Original(at.File)
	for line := 1; line < at.Line && len(text) > 0; text = text[1:] {
		if text[0] == '\n' {
			line++
		}
	}
	return string(leadingWord.Find(text[min(max(at.Column-1, 0), len(text)):]))
}
