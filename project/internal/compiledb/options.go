package compiledb

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// family is a set of compilers that spell their options alike.
type family uint8

const (
	gnu family = 1 << iota // and every compiler that is not known
	msvc
	iar
	ti
	keil
	every = gnu | msvc | iar | ti | keil
)

var compilers = []struct {
	family family
	name   *regexp.Regexp
}{
	{msvc, regexp.MustCompile(`^(cl|clang-cl(-\d+)?)$`)},
	{iar, regexp.MustCompile(`^icc\w+$`)},
	{ti, regexp.MustCompile(`^(armcl|cl\d+x?|clpru)$`)},
	{keil, regexp.MustCompile(`^armcc$`)},
}

// familyOf looks at the first two words, since a launcher such as ccache may come first.
func familyOf(args []string) family {
	if slices.Contains(args, "--driver-mode=cl") {
		return msvc
	}
	for _, arg := range args[:min(len(args), 2)] {
		name := strings.TrimSuffix(strings.ToLower(path.Base(resolve("", arg))), ".exe")
		for _, compiler := range compilers {
			if compiler.name.MatchString(name) {
				return compiler.family
			}
		}
	}
	return gnu
}

// effect is what an option does.
type effect uint8

// Those up to ignore take a value, joined to the option or as the next argument.
const (
	quoteFolder effect = iota // the four kinds of folders, in the order of search
	plainFolder
	systemFolder
	lastFolder
	define
	undefine
	force
	respond
	ignore

	unsignedChar
	signedChar
	shortEnums
	wideEnums
	unsupported
	linker // the rest is not for the compiler
)

func (e effect) takesValue() bool { return e <= ignore }

// options lists the spellings; the first that fits counts. One that ends in a
// star stands for all that begin so.
var options = []struct {
	effect    effect
	family    family
	spellings string
}{
	{unsupported, every, "-I- -include-pch -iwithprefix* -fpack-struct* -ffast-math -Ofast -ffinite-math-only " +
		"-funsafe-math-optimizations -fassociative-math -freciprocal-math -fno-signed-zeros -ffp-contract=fast " +
		"-ffp-contract=on -ffp-model=fast -ffp-mode=fast -fsingle-precision-constant -fshort-double -mfpmath=387 " +
		"-funsigned-bitfields -fno-signed-bitfields -mms-bitfields -fsso-struct=* -fexec-charset=* -mint8 -mshort " +
		"-m16 -m32 -mx32 -mdouble=32 -mbig-endian -malign-double -mstructure-size-boundary=*"},
	{unsupported, msvc, "-Zp* -fp:fast -fp:contract"},
	{unsupported, iar, "--relaxed_fp --double=32 --endian=big --endian=b"},
	{unsupported, ti, "--fp_mode=relaxed --fp_reassoc=on --endian=big"},
	{unsupported, keil, "--fpmode=fast --bigend"},

	{unsignedChar, every, "-funsigned-char -fno-signed-char --char_is_unsigned --plain_char=unsigned --unsigned_chars"},
	{unsignedChar, msvc, "-J"},
	{signedChar, every, "-fsigned-char -fno-unsigned-char --char_is_signed --plain_char=signed --signed_chars"},
	{shortEnums, every, "-fshort-enums --enum_type=packed --small_enum"},
	{wideEnums, every, "-fno-short-enums --enum_type=int --enum_type=unpacked --enum_is_int"},
	{linker, msvc, "-link"},
	{linker, ti, "-z --run_linker"},

	{quoteFolder, every, "-iquote"},
	{plainFolder, every, "-I --include_path --include-directory"},
	{plainFolder, ti, "-i"},
	{systemFolder, every, "-isystem --system_include_dir"},
	{systemFolder, msvc, "-external:I -imsvc"},
	{systemFolder, keil, "-J"},
	{lastFolder, every, "-idirafter"},
	{define, every, "-D --define --define-macro"},
	{undefine, every, "-U --undefine --undefine-macro"},
	{force, every, "-include --include -imacros --imacros --preinclude"},
	{force, msvc, "-FI"},
	{respond, every, "@ --cmd_file --via"},
	{respond, ti, "-@"},
	{respond, iar, "--f"},
	{ignore, gnu, "-o -MF -MT -MQ -Xlinker -Xassembler"},
}

// classify finds the option that an argument is, and the value joined to it.
func (f family) classify(arg string) (e effect, value string, known bool) {
	if f == msvc && strings.HasPrefix(arg, "/") {
		arg = "-" + arg[1:]
	}
	if f == iar && arg == "-f" {
		return respond, "", true
	}
	for _, option := range options {
		if option.family&f == 0 {
			continue
		}
		for spelling := range strings.FieldsSeq(option.spellings) {
			name, open := strings.CutSuffix(spelling, "*")
			value, begins := strings.CutPrefix(arg, name)
			long := strings.HasPrefix(name, "--")
			if begins && (value == "" || open || option.effect.takesValue() && (!long || value[0] == '=')) {
				return option.effect, strings.TrimPrefix(value, "="), true
			}
		}
	}
	return 0, "", false
}
