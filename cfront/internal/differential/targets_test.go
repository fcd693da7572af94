package differential_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

var (
	programCount = flag.Int("programs", 2, "the number of generated programs for each target and compiler")
	keep         = flag.String("keep", "", "a folder in which to leave each generated program that differs")
)

// oracle is a compiler for a target.
type oracle struct {
	name     string
	target   cfront.Target
	compiler string // clang folds the program to constants, and any other's is run
	emulator []string
	// scalarsOnly marks a compiler that has the target's basic types, but not its layouts.
	scalarsOnly bool
}

func (o oracle) folds() bool { return strings.HasPrefix(o.compiler, "clang") }

func (o oracle) programs() []string { return append(strings.Fields(o.compiler)[:1], o.emulator...) }

func (o oracle) launch(program string) []string { return append(slices.Clone(o.emulator), program) }

func named(name string, changes ...func(*cfront.Target)) cfront.Target {
	t, _ := cfront.NamedTarget(name)
	for _, change := range changes {
		change(&t)
	}
	return t
}

func oracles() []oracle {
	shortEnums := func(t *cfront.Target) { t.ShortEnums = true }
	flipped := func(t *cfront.Target) { t.BigEndian, t.SignedChar = true, true }
	avr := func(t *cfront.Target) { t.ABI, t.Double, t.LongDouble, t.MaxAlign = cfront.GenericABI, 4, 4, 1 }
	i386 := func(t *cfront.Target) { t.ABI, t.LongDouble = cfront.GenericABI, 12 }
	return []oracle{
		{name: "host-gcc", compiler: "gcc"},
		{name: "host-clang", target: named("host"), compiler: "clang --target=x86_64-linux-gnu"},
		{name: "arm32-gcc", target: named("arm32"), compiler: "arm-linux-gnueabihf-gcc -static", emulator: []string{"qemu-arm"}},
		{name: "arm32-clang", target: named("arm32"), compiler: "clang --target=armv7-none-eabi"},
		{name: "ppc32-gcc", target: named("ppc32"), compiler: "powerpc-linux-gnu-gcc -static", emulator: []string{"qemu-ppc"}},
		{name: "ppc32-clang", target: named("ppc32"), compiler: "clang --target=powerpc-none-eabi"},
		// Clang 14 makes char signed, against the MSP430 EABI.
		{name: "int16-clang", target: named("int16"), compiler: "clang --target=msp430 -funsigned-char"},
		{name: "tricore-i386", target: named("tricore"), compiler: "clang --target=i386-none-elf -msse2", scalarsOnly: true},
		{name: "custom-armeb", target: named("arm32", shortEnums, flipped), compiler: "clang --target=armebv7-none-eabi -fshort-enums -fsigned-char"},
		{name: "custom-avr", target: named("int16", avr), compiler: "clang --target=avr -funsigned-char", scalarsOnly: true},
		{name: "custom-i386", target: named("tricore", i386), compiler: "clang --target=i386-none-elf -msse2"},
	}
}

func TestTargets(t *testing.T) {
	for _, o := range oracles() {
		t.Run(o.name, func(t *testing.T) {
			t.Parallel()
			need(t, o.programs()...)
			dir, compared, shown := t.TempDir(), 0, 0
			for seed := *firstSeed; seed < *firstSeed+*programCount; seed++ {
				p := newProgram(seed)
				if seed == *firstSeed {
					p.headers()
				}
				p.expressions(60)
				p.conditions(20)
				if !o.scalarsOnly {
					p.records(5)
				}
				n, err := o.compare(t, dir, p)
				if err != nil {
					t.Errorf("seed %d: %v", seed, err)
					if *keep != "" {
						write(t, *keep, fmt.Sprintf("%s-%d.c", o.name, seed), p.text())
					}
				}
				compared, shown = compared+n, shown+len(p.shown)
			}
			if t.Logf("%s: %d of %d values compared", o.name, compared, shown); 2*compared < shown {
				t.Error("too few values could be compared")
			}
		})
	}
}

func (o oracle) compare(t *testing.T, dir string, p *program) (compared int, err error) {
	write(t, dir, "a.c", p.text())
	config := cfront.Config{
		Dir: dir, Sources: []string{"a.c"}, Step: "step", Target: o.target,
		Define: map[string]string{"SHOW(i, value)": "out[i] = (value)"},
	}
	got, err := model(t.Context(), config, p.inputs, len(p.shown))
	if err != nil {
		return 0, err
	}
	for _, goal := range got.violated {
		if goal.Check != ir.SignedOverflow {
			return 0, fmt.Errorf("the model reports %s at %s", goal.Check, goal.Span)
		}
	}
	want := o.values(t, dir)
	if len(want) != len(p.shown) {
		return 0, fmt.Errorf("the compiler gives %d values of %d", len(want), len(p.shown))
	}
	for i, e := range p.shown {
		if strings.HasPrefix(want[i], "%") {
			continue // a register: LLVM folds no load of an odd width that spans two stores
		}
		if compared++; printed(got.out[i]) != want[i] {
			return 0, fmt.Errorf("value %d, %s, is %s when compiled, but %s in the model", i, e, want[i], printed(got.out[i]))
		}
	}
	return compared, nil
}

// clangMain mends Clang 14's headers, in which the limits of narrow unsigned
// types do not have the types to which those promote.
const clangMain = `#include <limits.h>
#define _LIBC_LIMITS_H_
#include <stdint.h>
#define USHRT_MAX __UINT16_MAX__
#define UINT8_MAX __UINT8_MAX__
#define UINT16_MAX __UINT16_MAX__
#define UINT8_C(c) (0 * UINT8_MAX + c)
#define UINT16_C(c) (0 * UINT16_MAX + c)
volatile unsigned long long sink;
#define SHOW(i, value) sink = (value)
#include "a.c"
`

var volatileStore = regexp.MustCompile(`store volatile i64 (\S+),`)

// values returns what the compiler makes of the program's results.
func (o oracle) values(t *testing.T, dir string) []string {
	command := append(strings.Fields(o.compiler), "-std=gnu99", "-w", "-fwrapv", "-ffp-contract=off", "-fno-strict-aliasing", "main.c")
	if !o.folds() {
		write(t, dir, "main.c", `#include <stdio.h>
#define SHOW(i, value) printf("%lld\n", (long long)(value))
#include "a.c"
int main(void) { step(); return 0; }
`)
		// Without this flag GCC 12 turns 0.0 - i into -(double)i, which may be -0.
		mustRun(t, dir, append(command, "-frounding-math", "-o", "a")...)
		return strings.Fields(mustRun(t, dir, o.launch("./a")...))
	}
	write(t, dir, "main.c", clangMain)
	var words []string
	for _, m := range volatileStore.FindAllStringSubmatch(mustRun(t, dir, append(command, "-ffreestanding", "-O2", "-S", "-emit-llvm", "-o", "-")...), -1) {
		words = append(words, m[1])
	}
	return words
}
