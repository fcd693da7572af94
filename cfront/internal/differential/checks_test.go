package differential_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// TestChecksFollowTheTarget has statements that are errors with a 16-bit int,
// and some of them with a 32-bit one.
func TestChecksFollowTheTarget(t *testing.T) {
	for _, c := range []struct {
		statement string
		in        uint64
		check     ir.Check
		wideToo   bool
	}{
		{"out[0] = (unsigned char)in * 200;", 200, ir.SignedOverflow, false},
		{"out[0] = 1u << in;", 16, ir.BadShift, false},
		{"out[0] = (int)(float)in;", 32768, ir.FloatToInt, false},
		{"out[0] = 1 / (unsigned)in;", 65536, ir.DivisionByZero, false},
		{"out[0] = table[in];", 65537, ir.OutOfBounds, true},
		{"char *p = table + in; out[0] = *p;", 65537, ir.OutOfBounds, true},
		{"static char *p; p = table; p += in; out[0] = *p;", 65537, ir.OutOfBounds, true},
	} {
		dir := t.TempDir()
		write(t, dir, "a.c", fmt.Sprintf("long in; char table[4]; long long out[1];\nvoid step(void) { %s }\n", c.statement))
		for target, want := range map[string]bool{"int16": true, "arm32": c.wideToo} {
			config := cfront.Config{Dir: dir, Sources: []string{"a.c"}, Step: "step", Target: named(target)}
			got, err := model(t.Context(), config, []input{{"in", func(ir.Type) uint64 { return c.in }}}, 1)
			if violated := slices.ContainsFunc(got.violated, func(g ir.Goal) bool { return g.Check == c.check }); err != nil || violated != want {
				t.Errorf("on %s, %s violates %s: %v, %v; want %v", target, c.statement, c.check, violated, err, want)
			}
		}
	}
}
