package survey

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// spell returns the type of a part, by its typedef if it has one.
func spell(p part) string {
	t, suffix := p.Type, ""
	for ; t.Kind == ctype.Array; t = t.Elem {
		suffix += fmt.Sprintf("[%d]", t.Len)
	}
	if t.BitField {
		suffix = fmt.Sprintf(" : %d", t.Bits)
	}
	if p.name == "" && t.Labels != nil {
		return "enum" + suffix
	}
	return cmp.Or(p.name, t.String()) + suffix
}

// valueRange spans the enumerators that the type can hold, or both truth values.
func valueRange(t *ctype.Type, boolean bool) string {
	fits := func(value int64) bool {
		_, err := t.Word().Parse(fmt.Sprint(value))
		return err == nil
	}
	var values []int64
	for _, label := range t.Labels {
		if fits(int64(label.Value)) {
			values = append(values, int64(label.Value))
		}
	}
	switch {
	case len(values) > 0:
		return fmt.Sprintf("%d..%d", slices.Min(values), slices.Max(values))
	case t.Kind == ctype.Bool || boolean && t.IsInteger() && fits(1):
		return "0..1"
	default:
		return Any
	}
}

// valuesOf returns the object that has the initial values of another. What a
// parameter points at has none, unless the program holds just one initialised
// struct of its type: that is then what callers pass.
func (s *surveyor) valuesOf(o *tree.Object) (source *tree.Object) {
	if o.Storage != tree.Argument {
		if o.Init == nil && (!o.Const || !o.Defined) {
			return nil
		}
		return o
	}
	for _, other := range s.Program.Objects {
		if other.Init != nil && other.Type.IsRecord() && other.Type.Name == o.Type.Name && ctype.Alike(other.Type, o.Type) {
			if source != nil {
				return nil
			}
			source = other
		}
	}
	return source
}

func (s *surveyor) startsAtZero(o *tree.Object) bool {
	return o.Storage == tree.Argument || !slices.ContainsFunc(entries(o.Init), func(e tree.Entry) bool {
		return e.Value != nil && e.Type.Kind != ctype.Pointer && writing(e.Value) != zeroed
	})
}

// initialValue returns the value with which a number starts, or any if it has no plain spelling.
func (s *surveyor) initialValue(p part) string {
	if s.initial[p.values] == nil {
		s.initial[p.values] = map[int64]*tree.Expr{}
		for _, entry := range entries(p.values.Init) {
			s.initial[p.values][entry.Offset] = entry.Value
		}
	}
	switch e, word := s.initial[p.values][p.Offset], p.Type.Word(); {
	case e == nil:
		return "0"
	case e.Op != tree.Const || e.Type.Word() != word:
		return Any
	case word.Kind == ir.Float && !(math.Abs(ir.FloatValue(e.Bits, word.Width)) <= math.MaxFloat64):
		return Any
	case word.Kind == ir.Float && word.Width == 32:
		return fmt.Sprint(float32(ir.FloatValue(e.Bits, word.Width)))
	default:
		return word.Format(e.Bits)
	}
}
