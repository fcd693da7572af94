package parse

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// keyword is the macro for a vendor's keyword. It is defined only where the word
// is left after preprocessing, so the user's own definition always wins.
type keyword struct{ params, library, compiler string }

// Words that say where code or data lies, or how a function is called.
const (
	inertKeywords = `__far __near __huge __tiny __far_func __near_func __banked __non_banked __paged __flash __eeprom __farflash
		__data8 __data16 __data20 __data24 __data32 __xdata __idata __pdata __bdata __saddr __sfr __callt __direct __rom __ram
		__root __ramfunc __ro_placement __absolute __monitor __task __intrinsic __nested __stackless __nounwind __noinline
		__interrupt __irq __fiq __swi __fast_interrupt __enable_ __leaf __reentrant __critical __arm __thumb __interwork
		__cdecl _cdecl __stdcall __fastcall __pascal __pure __value_in_regs __softfp __unaligned __cregister
		__a0 __a1 __a8 __a9 __indirect __jump __protect__ __export __stackparm __interrupt__
		__nearcall __farcall __bank0 __bank1`
	inertCalls = `__section __interrupt_fast __trap __trap_fast __vector_table __bisr_ __registerbank __frame __svc __using __pragma`
)

var keywords = func() map[string]keyword {
	alike := func(params, body string) keyword { return keyword{params, body, body} }
	const uninitialised = "__attribute__((noinit))"
	table := map[string]keyword{
		"__packed":      {"", "__attribute__((vendor_packed))", "__attribute__((__packed__))"},
		"__at":          {"(x)", "__attribute__((at(x)))", ""},
		"__no_init":     {"", uninitialised, ""},
		"__persistent":  {"", uninitialised, ""},
		"__weak":        alike("", "__attribute__((__weak__))"),
		"__noreturn":    alike("", "__attribute__((__noreturn__))"),
		"__align":       alike("(x)", "__attribute__((__aligned__(x)))"),
		"__declspec":    {"(...)", "__attribute__((__VA_ARGS__))", ""},
		"__forceinline": alike("", "__inline__"),
		"_inline":       alike("", "__inline__"),
		"_asm":          alike("", "__asm__"),
		"__int8":        alike("", "char"),
		"__int16":       alike("", "short"),
		"__int32":       alike("", "int"),
		"__int64":       alike("", "long long"),
	}
	for word := range strings.FieldsSeq(inertKeywords) {
		table[word] = keyword{}
	}
	for word := range strings.FieldsSeq(inertCalls) {
		table[word] = keyword{params: "(...)"}
	}
	return table
}()

// keywordMacros defines the keywords that a unit uses.
func (u *unit) keywordMacros(compiler bool) string {
	var text strings.Builder
	for _, word := range slices.Sorted(maps.Keys(u.keywords)) {
		k := keywords[word]
		if compiler {
			k.library = k.compiler
		}
		fmt.Fprintf(&text, "#undef %[1]s\n#define %[1]s%s %s\n", word, k.params, k.library)
	}
	return text.String()
}
