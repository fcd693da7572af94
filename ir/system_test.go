package ir

import (
	"strings"
	"testing"
)

func TestTextForm(t *testing.T) {
	b, t8 := NewBuilder(), Type{Signed, 8}
	delta, sum := b.Input(Var{"delta", t8, &Range{0xFD, 3}}), b.State("sum", t8)
	b.Define(sum, b.Const(5, 8), b.Add(sum, delta))
	b.AddGoal(Goal{Name: "zero", Cond: b.Eq(sum, b.Const(0, 8))})
	want := `%3:8 = input delta int8 -3..3
%4:8 = state sum int8
%7:8 = add %3 %4
%8:1 = eq %4 0
next sum = %7 from 5
goal zero = %8 if 1
`
	if sys := b.System(); sys.String() != want || sys.Validate() != nil {
		t.Errorf("got\n%s%v", sys, sys.Validate())
	}
}

func TestValidateNamesEachFault(t *testing.T) {
	b, t8 := NewBuilder(), Type{Unsigned, 8}
	input := b.Input(Var{"empty", t8, &Range{9, 2}})
	b.Define(b.State("early", t8), input, True)
	b.AddGoal(Goal{Name: "wide", Cond: input})
	err := b.System().Validate()
	for _, want := range []string{"range of empty", "early depends on an input", "next value of early", "goal wide"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in: %v", want, err)
		}
	}
}

func TestParseAndFormat(t *testing.T) {
	for _, test := range []struct {
		t          Type
		text, want string
	}{
		{Type{Signed, 8}, "-128", "-128"},
		{Type{Signed, 8}, "128", "128 does not fit int8, which holds -128..127"},
		{Type{Unsigned, 8}, "010", "10"},
		{Type{Unsigned, 8}, "-1", "-1 does not fit uint8, which holds 0..255"},
		{Type{Unsigned, 16}, "1e3", "1000"},
		{Type{Unsigned, 16}, "1.5", "1.5 is not written as a whole number"},
		{Type{Unsigned, 64}, "0xFFFFFFFFFFFFFFFF", "18446744073709551615"},
		{Boolean, "TRUE", "1"},
		{Type{Float, 32}, "0.1", "0.10000000149011612"},
		{Type{Float, 32}, "1e39", "1e39 does not fit float32"},
		{Type{Float, 64}, "fast", `"fast" is not a number`},
	} {
		bits, err := test.t.Parse(test.text)
		got := test.t.Format(bits)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s as %s: got %s, want %s", test.text, test.t, got, test.want)
		}
	}
}
