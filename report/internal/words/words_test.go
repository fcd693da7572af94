package words

import (
	"strconv"
	"strings"
	"testing"
)

func TestSpelling(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1, "step"), "1 step"},
		{Count(1_234_567, "step"), "1,234,567 steps"},
		{List(nil), ""},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{Time(3, 0.1), "0.3 ms"},
		{Time(1, 0.0625), "0.0625 ms"},
		{Time(100, 10), "1 s"},
		{Step(65_547, 10), "step 65547 (655.47 s)"},
		{Steps(2, 0), "2 steps"},
		{Elapsed(0.0004), "<1 ms"},
		{Elapsed(0.9999), "1.0 s"},
		{Elapsed(179.7), "3 min 0 s"},
		{Visible("ü\t\x00\u2028\u2066"), `ü\t\x00\u2028\u2066`},
		{strconv.Itoa(Columns("u\u0308電")), "3"},
		{Shorten("state.inner.välue", 10), "sta….välue"},
		{strings.Join(Wrap("ab cd ef a/long/path g\r\n  ^\n", 5), "|"), "ab cd|ef|a/long/path|g|  ^"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
