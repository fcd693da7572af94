package lower

import (
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// storedOnce refuses an assignment such as "i = i++", whose result C leaves open.
func storedOnce(at ir.Span, place, value *tree.Expr) {
	if changes(value, place) {
		err := tree.Refusal(at, "an assignment whose right side changes its left side too")
		panic(failure{err.WithHint("give each change a statement of its own"), true})
	}
}

// changes reports whether e stores to a place with no sequence point between
// that and its own value.
func changes(e, place *tree.Expr) bool {
	switch {
	case e == nil || !e.Effects || e.Op == tree.Call:
		return false
	case e.Op == tree.Comma || e.Op == tree.AndThen || e.Op == tree.OrElse || e.Op == tree.Choose:
		return changes(e.Y, place) || changes(e.Z, place)
	case (e.Op == tree.Assign || e.Op == tree.Update) && same(e.X, place):
		return true
	}
	return changes(e.X, place) || changes(e.Y, place)
}

// same reports whether two expressions are written alike and have no effects.
func same(a, b *tree.Expr) bool {
	if a == nil || b == nil {
		return a == b
	}
	return !a.Effects && a.Op == b.Op && a.Object == b.Object && a.Offset == b.Offset && a.Bits == b.Bits &&
		same(a.X, b.X) && same(a.Y, b.Y) && same(a.Z, b.Z)
}
