package cfront

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
)

// ABI is a family of processors. It decides how bit-fields are laid out, and by
// which macros the compiler identifies itself.
type ABI uint8

// The families. A generic one has System V's bit-fields and names no processor.
const (
	GenericABI ABI = iota
	AMD64ABI
	ArmABI
	PowerPCABI
	TriCoreABI
	MSP430ABI
)

// Target is what C leaves to the compiler and the processor. The zero value
// stands for the host.
type Target struct {
	Name string
	ABI  ABI

	// Sizes in bytes of eight bits. A float has four.
	Short, Int, Long, LongLong, Pointer, Double, LongDouble int
	// A basic type is aligned to its size or to MaxAlign bytes, whichever is less.
	MaxAlign int

	SignedChar, BigEndian, ShortEnums bool
}

func namedTargets() []Target {
	return []Target{
		{Name: "host", ABI: AMD64ABI, Short: 2, Int: 4, Long: 8, LongLong: 8, Pointer: 8, Double: 8, LongDouble: 16, MaxAlign: 16, SignedChar: true},
		{Name: "arm32", ABI: ArmABI, Short: 2, Int: 4, Long: 4, LongLong: 8, Pointer: 4, Double: 8, LongDouble: 8, MaxAlign: 8},
		{Name: "ppc32", ABI: PowerPCABI, Short: 2, Int: 4, Long: 4, LongLong: 8, Pointer: 4, Double: 8, LongDouble: 16, MaxAlign: 16, BigEndian: true},
		{Name: "tricore", ABI: TriCoreABI, Short: 2, Int: 4, Long: 4, LongLong: 8, Pointer: 4, Double: 8, LongDouble: 8, MaxAlign: 4, SignedChar: true},
		{Name: "int16", ABI: MSP430ABI, Short: 2, Int: 2, Long: 4, LongLong: 8, Pointer: 2, Double: 8, LongDouble: 8, MaxAlign: 2},
	}
}

// TargetNames lists the names that [NamedTarget] knows.
func TargetNames() []string {
	var names []string
	for _, t := range namedTargets() {
		names = append(names, t.Name)
	}
	return names
}

// NamedTarget returns the target of a name, which may be in any letter case.
func NamedTarget(name string) (Target, bool) {
	for _, t := range namedTargets() {
		if strings.EqualFold(t.Name, name) {
			return t, true
		}
	}
	return Target{}, false
}

// OrHost returns the target with its values filled in if it is the zero value.
func (t Target) OrHost() Target {
	if t == (Target{}) {
		return namedTargets()[0]
	}
	return t
}

// Validate reports whether C allows a target and Vigil can model it.
func (t Target) Validate() error {
	t = t.OrHost()
	for _, size := range []struct {
		of      string
		bytes   int
		allowed []int
	}{
		{"short", t.Short, []int{2}}, {"int", t.Int, []int{2, 4}}, {"long", t.Long, []int{4, 8}},
		{"long long", t.LongLong, []int{8}}, {"a pointer", t.Pointer, []int{2, 4, 8}},
		{"double", t.Double, []int{4, 8}}, {"long double", t.LongDouble, []int{4, 8, 12, 16}},
	} {
		if !slices.Contains(size.allowed, size.bytes) {
			var bits []string
			for _, bytes := range size.allowed {
				bits = append(bits, fmt.Sprint(8*bytes))
			}
			return fmt.Errorf("%s must have %s bits, not %d", size.of, strings.Join(bits, " or "), 8*size.bytes)
		}
	}
	switch {
	case t.Pointer < t.Int:
		return errors.New("a pointer must be at least as wide as int")
	case t.LongDouble < t.Double:
		return errors.New("long double must be at least as wide as double")
	case !slices.Contains([]int{1, 2, 4, 8, 16}, t.MaxAlign):
		return fmt.Errorf("the greatest alignment must be 1, 2, 4, 8 or 16 bytes, not %d", t.MaxAlign)
	case t.LongDouble == 12 && t.MaxAlign > 4:
		return errors.New("a long double of 96 bits needs a greatest alignment of at most 4 bytes")
	case t.ABI > MSP430ABI:
		return fmt.Errorf("there is no ABI %d", t.ABI)
	}
	return nil
}

// describe returns a valid target as the internal packages need it.
func (t Target) describe() ctype.Target {
	t = t.OrHost()
	shape := func(size int) ctype.Shape { return ctype.Shape{Size: int64(size), Align: int64(min(size, t.MaxAlign))} }
	d := ctype.Target{
		Short: shape(t.Short), Int: shape(t.Int), Long: shape(t.Long), LongLong: shape(t.LongLong), Pointer: shape(t.Pointer),
		Float: shape(4), Double: shape(t.Double), LongDouble: shape(t.LongDouble),
		FastSize: int64(t.Int), MaxAlign: int64(t.MaxAlign),
		SignedChar: t.SignedChar, BigEndian: t.BigEndian, ShortEnums: t.ShortEnums, Macros: t.macros(),
	}
	switch t.ABI {
	case AMD64ABI:
		d.FastSize = int64(t.Pointer)
	case ArmABI:
		d.Layout, d.UnsignedWchar = ctype.AAPCS, true
	case TriCoreABI:
		d.Layout = ctype.TriCore
	}
	return d
}

// macros returns how GCC identifies itself and the family of processors. Those
// that name one core or its features are left to the project.
func (t Target) macros() []string {
	macros := []string{"__GNUC__ 12", "__GNUC_MINOR__ 2", "__GNUC_PATCHLEVEL__ 0", "__ELF__ 1"}
	define := func(when bool, names ...string) {
		for _, name := range names {
			if when {
				macros = append(macros, name+" 1")
			}
		}
	}
	define(t.Int == 4 && t.Long == 8 && t.Pointer == 8, "__LP64__", "_LP64")
	switch t.ABI {
	case AMD64ABI:
		define(true, "__x86_64__", "__x86_64", "__amd64__", "__linux__", "__linux", "__unix__", "__unix")
	case ArmABI:
		define(true, "__arm__", "__ARM_EABI__", "__ARM_32BIT_STATE")
		define(t.BigEndian, "__ARMEB__", "__ARM_BIG_ENDIAN")
		define(!t.BigEndian, "__ARMEL__")
		define(t.ShortEnums, "__ARM_SIZEOF_MINIMAL_ENUM")
		if !t.ShortEnums {
			macros = append(macros, fmt.Sprint("__ARM_SIZEOF_MINIMAL_ENUM ", t.Int))
		}
	case PowerPCABI:
		define(true, "__PPC__", "__powerpc__", "_ARCH_PPC")
		define(t.BigEndian, "__BIG_ENDIAN__", "_BIG_ENDIAN")
		define(!t.BigEndian, "__LITTLE_ENDIAN__", "_LITTLE_ENDIAN")
	case TriCoreABI:
		define(true, "__TRICORE__", "__tricore__", "__tricore")
	case MSP430ABI:
		define(true, "__MSP430__")
	}
	return macros
}
