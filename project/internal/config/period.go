package config

import (
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/vigil-c/vigil/ir"
)

var (
	quantity = regexp.MustCompile(`^((?:\d{1,20}\.?\d{0,20}|\.\d{1,20})(?:[eE][-+]?\d{1,2})?)\pZ*\[?(\pL*)\]?$`)

	timeUnits = map[string]time.Duration{
		"ns": time.Nanosecond,
		"us": time.Microsecond, "\u00b5s": time.Microsecond, "\u03bcs": time.Microsecond, "microsecond": time.Microsecond,
		"ms": time.Millisecond, "msec": time.Millisecond, "millisecond": time.Millisecond,
		"s": time.Second, "sec": time.Second, "second": time.Second,
		"min": time.Minute, "minute": time.Minute,
		"h": time.Hour, "hour": time.Hour,
	}
)

// readPeriod reads a number and a unit exactly, since durations must be whole
// multiples of it.
func readPeriod(n *node) (time.Duration, error) {
	text, err := n.single()
	if err != nil || text.Value == "" {
		return 0, err
	}
	refuse := func(why string) (time.Duration, error) {
		return 0, ir.Errorf(text.At, "the period %q %s", text.Value, why).WithHint("write it as 10ms, 0.01s or 500us")
	}
	parts := quantity.FindStringSubmatch(strings.ToLower(text.Value))
	if parts == nil {
		return refuse("is not a positive number and a unit")
	}
	unit := timeUnits[parts[2]]
	if unit == 0 && len(parts[2]) > len("mss") {
		unit = timeUnits[strings.TrimSuffix(parts[2], "s")]
	}
	period, ok := new(big.Rat).SetString(parts[1])
	if !ok || unit == 0 {
		return refuse("has no unit of time")
	}
	period.Mul(period, big.NewRat(int64(unit), 1))
	switch {
	case period.Sign() == 0:
		return refuse("is zero")
	case !period.IsInt():
		return refuse("is no whole number of nanoseconds")
	case !period.Num().IsInt64():
		return refuse("is too long")
	}
	return time.Duration(period.Num().Int64()), nil
}
