package symex

import (
	"maps"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

func (c *compiler) warnOfOverwritten(fn *tree.Function) {
	for i, calibration := range c.Calibrations {
		if value, _ := c.observe(calibration.Part); value != c.params[i] && !c.dead() {
			c.warn(ir.Errorf(fn.At, "%s may overwrite the calibration %s, whose chosen value is then lost", fn.Name, calibration.Var.Name))
		}
	}
}

// warnOfUnwritten names the numbers that the step uses and nothing ever gives a
// value. Most are inputs that the project has forgotten, and then proofs say little.
func (c *compiler) warnOfUnwritten() {
	const shown = 4
	var objects []*object
	names := map[*object][]string{}
	for _, address := range slices.Sorted(maps.Keys(c.used)) {
		o := c.homes[address]
		_, leaf := o.decl.Type.Leaf(o.cells[address-o.first])
		given := o.decl.Init != nil && o.decl.Storage != tree.Argument || c.booted.get(address) != word{} || c.store.get(address) != word{}
		if !given && leaf != nil && leaf.IsArithmetic() && o.decl.Storage != tree.LocalStatic {
			if names[o] == nil {
				objects = append(objects, o)
			}
			names[o] = append(names[o], o.name(address-o.first))
		}
	}
	for _, o := range objects {
		list := names[o]
		if len(list) > shown {
			list = append(list[:shown], "...")
		}
		c.warn(ir.Errorf(o.decl.At, "read but never written, and so always 0: %s", strings.Join(list, ", ")).
			WithHint("if something else sets it, list it under inputs or calibrations"))
	}
}
