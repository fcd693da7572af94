package config

import (
	"errors"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

func targetOf(t *testing.T, text string) (cfront.Target, error) {
	root, err := parse(FileName, []byte("target: "+text+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	return parseTarget(root.entries[0].value)
}

func TestTargets(t *testing.T) {
	host, _ := cfront.NamedTarget("host")
	arm, _ := cfront.NamedTarget("arm32")
	shortEnums := arm
	shortEnums.Name, shortEnums.ShortEnums = "custom", true
	small := cfront.Target{Name: "custom", Short: 2, Int: 2, Long: 4, LongLong: 8, Pointer: 2, Double: 8, LongDouble: 16, MaxAlign: 16, BigEndian: true}
	tiny := cfront.Target{Name: "custom", ABI: cfront.MSP430ABI, Short: 2, Int: 2, Long: 4, LongLong: 8, Pointer: 2, Double: 4, LongDouble: 4, MaxAlign: 1}
	for text, want := range map[string]cfront.Target{
		"":                                 host,
		"host":                             host,
		"ARM32":                            arm,
		"{base: arm32, int: 32}":           arm,
		"{short_enums: True, Base: Arm32}": shortEnums,
		"{int: 16, long: 32, pointer: 16, char: unsigned, endian: big}":                  small,
		"{int: 2, long: 4 bytes, pointer: 16-bit, char: UNSIGNED, endian: big}":          small,
		"{base: int16, double: 32, long_double: 4, long_long: 8, align: 8 bits}":         tiny,
		"\n  base: int16\n  double: 4\n  long_double: 32\n  align: 1\n  short_enums: no": tiny,
	} {
		if got, err := targetOf(t, text); err != nil || got != want {
			t.Errorf("%q gives %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestBadTargets(t *testing.T) {
	for text, want := range map[string]string{
		"arm23":                    "arm32",
		"sparc":                    "the targets are host, arm32",
		"[arm32]":                  "expected one value",
		"{base: tricor}":           "tricore",
		"{base: {int: 16}}":        "expected one value",
		"{pointr: 16}":             "pointer",
		"{int: 16, INT: 32}":       "already given",
		"{int: }":                  "is not a size",
		"{int: -2}":                "is not a size",
		"{int: 99999999999999}":    "is not a size",
		"{int: 12}":                "from 2 to 8",
		"{int: 8 bits}":            "from 2 to 8",
		"{int: 24}":                "int must have 16 or 32 bits, not 24",
		"{long: 16}":               "long must have 32 or 64 bits",
		"{pointer: 16}":            "at least as wide as int",
		"{long_double: 32}":        "at least as wide as double",
		"{long_double: 96}":        "at most 4 bytes",
		"{align: 8}":               "may mean bits or bytes",
		"{align: 3}":               "1, 2, 4, 8 or 16",
		"{char: yes}":              "expected signed or unsigned",
		"{endian: middle}":         "expected big or little",
		"{short_enums: [1, 2, 3]}": "expected one value",
	} {
		var fault *ir.Error
		if _, err := targetOf(t, text); !errors.As(err, &fault) || fault.Span.Line != 1 || !strings.Contains(fault.Message+fault.Hint, want) {
			t.Errorf("%q gives %v; want an error on line 1 with %q", text, err, want)
		}
	}
}
