package spec

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/vigil-c/vigil/grammar"
)

// maxSteps keeps a counter well inside a word.
const maxSteps = 1 << 48

// units gives the length of each unit, and 0 for a step.
var units = map[string]time.Duration{
	"step": 0, "steps": 0, "tick": 0, "ticks": 0,
	"ns": time.Nanosecond, "nanosecond": time.Nanosecond, "nanoseconds": time.Nanosecond,
	"us": time.Microsecond, "µs": time.Microsecond, "μs": time.Microsecond, "microsec": time.Microsecond,
	"microsecond": time.Microsecond, "microseconds": time.Microsecond,
	"ms": time.Millisecond, "msec": time.Millisecond, "millisec": time.Millisecond,
	"millisecond": time.Millisecond, "milliseconds": time.Millisecond,
	"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
	"min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
	"h": time.Hour, "hour": time.Hour, "hours": time.Hour,
}

const unitHint = `write "ms", "s", "min", "steps" or the like after the amount`

var (
	numberWithUnit = regexp.MustCompile(`^([0-9.]+(?:[eE][-+]?[0-9]+)?)(\pL+)$`)
	plainDecimal   = regexp.MustCompile(`^([0-9]+\.?[0-9]*|\.[0-9]+)$`)
)

// splitUnit also finds the unit where the grammar cannot: in "50ms", which is one
// token, and in "LIMIT [ms]", which looks like an element of an array.
func splitUnit(tree *grammar.Expr) (amount *grammar.Expr, unit string) {
	if tree.Form == grammar.Quantity {
		if tree.Word != "" {
			return tree.Args[0], tree.Word
		}
		tree = tree.Args[0]
	}
	if parts := numberWithUnit.FindStringSubmatch(tree.Word); parts != nil && tree.Form == grammar.Number {
		return &grammar.Expr{Place: tree.Place, Form: grammar.Number, Word: parts[1]}, parts[2]
	}
	if tree.Form == grammar.Index && tree.Args[1].Form == grammar.Name {
		return tree.Args[0], tree.Args[1].Word
	}
	return tree, ""
}

func (ctx Context) duration(tree *grammar.Expr) (Duration, error) {
	d := Duration{Text: tree.Text, Unit: big.NewRat(1, 1)}
	written, unit := splitUnit(tree)
	length, known := units[strings.ToLower(unit)]
	switch {
	case unit == "":
		return d, refuse(tree.Place, unitHint, "the duration %s has no unit", quote(d.Text))
	case !known:
		return d, refuse(tree.Place, unitHint, "%s is not a unit of time", quote(unit))
	case length > 0 && ctx.Period <= 0:
		return d, refuse(tree.Place, `set "period" in the project file, or count in steps`, "the duration %s needs a period", quote(d.Text))
	case length > 0:
		d.Unit.SetFrac64(int64(length), int64(ctx.Period))
	}
	// A duration is read exactly, and a leading zero in it is padding.
	if written.Form == grammar.Number && plainDecimal.MatchString(written.Word) {
		amount, _ := new(big.Rat).SetString(written.Word)
		return ctx.fixed(tree, amount, d.Unit, unit)
	}
	amount, err := ctx.expr(written)
	switch {
	case err != nil:
		return d, err
	case amount.Op == Literal && amount.Sort == Integer:
		return ctx.fixed(tree, new(big.Rat).SetInt(amount.Int), d.Unit, unit)
	case amount.Op == Literal && amount.Sort.isFloat() && !math.IsInf(amount.Float, 0) && !math.IsNaN(amount.Float):
		// The shortest decimal that gives this float is what its author wrote.
		decimal, _ := new(big.Rat).SetString(strconv.FormatFloat(amount.Float, 'g', -1, amount.Sort.bits()))
		return ctx.fixed(tree, decimal, d.Unit, unit)
	case amount.Sort != Integer:
		return d, refuse(tree.Place, "use a constant, or a calibration of an integer type", "%s cannot be the amount of a duration", quote(written.Text))
	}
	d.Amount = amount
	return d, nil
}

// fixed returns a constant duration, given the steps that its unit takes.
func (ctx Context) fixed(tree *grammar.Expr, amount, perUnit *big.Rat, unit string) (Duration, error) {
	steps := new(big.Rat).Mul(amount, perUnit)
	whole := new(big.Int).Quo(steps.Num(), steps.Denom())
	switch {
	case steps.Sign() < 0:
		return Duration{}, refuse(tree.Place, "use an amount of 0 or more", "the duration %s is negative", quote(tree.Text))
	case whole.Cmp(big.NewInt(maxSteps)) > 0:
		return Duration{}, refuse(tree.Place, `use "always" or a shorter time`, "the duration %s is longer than 2^48 steps", quote(tree.Text))
	case steps.IsInt():
		return Duration{tree.Text, integer(whole), big.NewRat(1, 1)}, nil
	}
	spell := func(n int64) string {
		nearest := new(big.Rat).Quo(big.NewRat(n, 1), perUnit)
		if digits, exact := nearest.FloatPrec(); exact {
			return nearest.FloatString(digits) + " " + unit
		}
		return strconv.FormatInt(n, 10) + " steps"
	}
	of := "steps"
	if units[strings.ToLower(unit)] > 0 {
		of = "periods of " + ctx.Period.String()
	}
	return Duration{}, refuse(tree.Place, "the nearest are "+spell(whole.Int64())+" and "+spell(whole.Int64()+1),
		"the duration %s is not a whole number of %s", quote(tree.Text), of)
}
