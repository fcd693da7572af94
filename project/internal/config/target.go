package config

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// parseTarget reads the name of a target, or the ways in which it differs from
// a base. With no base, what is left out is as on the host.
func parseTarget(n *node) (cfront.Target, error) {
	if n.shape != mapping {
		return readTargetName(n)
	}
	base := cfront.Target{}.OrHost()
	base.ABI = cfront.GenericABI
	for _, e := range n.entries { // the base comes first, wherever it stands
		if strings.EqualFold(e.key.text, "base") {
			if err := into(&base, readTargetName)(e.value); err != nil {
				return cfront.Target{}, err
			}
		}
	}
	t := base
	err := readKeys(n, map[string]setting{
		"base":        func(*node) error { return nil },
		"short":       into(&t.Short, readSize(2, 8)),
		"int":         into(&t.Int, readSize(2, 8)),
		"long":        into(&t.Long, readSize(2, 8)),
		"long_long":   into(&t.LongLong, readSize(2, 8)),
		"pointer":     into(&t.Pointer, readSize(2, 8)),
		"double":      into(&t.Double, readSize(4, 8)),
		"long_double": into(&t.LongDouble, readSize(4, 16)),
		"align":       into(&t.MaxAlign, readSize(1, 16)),
		"char":        into(&t.SignedChar, readWord(map[string]bool{"signed": true, "unsigned": false})),
		"endian":      into(&t.BigEndian, readWord(map[string]bool{"big": true, "little": false})),
		"short_enums": into(&t.ShortEnums, readWord(map[string]bool{"true": true, "false": false, "yes": true, "no": false})),
	})
	if err != nil {
		return cfront.Target{}, err
	}
	if err := t.Validate(); err != nil {
		return cfront.Target{}, ir.Errorf(n.at, "this target is not supported: %v", err)
	}
	if t != base || t.ABI == cfront.GenericABI {
		t.Name = "custom"
	}
	return t, nil
}

func readTargetName(n *node) (cfront.Target, error) {
	name, err := n.single()
	if err != nil {
		return cfront.Target{}, err
	}
	t, known := cfront.NamedTarget(cmp.Or(name.Value, "host"))
	if !known {
		names := cfront.TargetNames()
		choices := "the targets are " + strings.Join(names, ", ") + "; or give sizes, as in {int: 16, long: 32, pointer: 16}"
		return t, ir.Errorf(n.at, "unknown target %q", name.Value).WithHint(cmp.Or(ir.Suggest(strings.ToLower(name.Value), names), choices))
	}
	return t, nil
}

var sizeWithUnit = regexp.MustCompile(`^(\d{1,4})[ -]?(?:(bit|byte)s?)?$`)

// readSize reads a size and gives it in bytes. A bare number is in whichever of
// bits and bytes puts it between least and most bytes.
func readSize(least, most int) func(*node) (int, error) {
	return func(n *node) (int, error) {
		text, err := n.single()
		if err != nil {
			return 0, err
		}
		parts := sizeWithUnit.FindStringSubmatch(strings.ToLower(text.Value))
		if parts == nil {
			return 0, ir.Errorf(n.at, "%q is not a size", text.Value).WithHint("write it as 32 bits or 4 bytes")
		}
		number, _ := strconv.Atoi(parts[1]) // four digits at most
		asBytes := parts[2] != "bit" && least <= number && number <= most
		asBits := parts[2] != "byte" && number%8 == 0 && least <= number/8 && number/8 <= most
		switch {
		case asBytes && asBits:
			return 0, ir.Errorf(n.at, "%d may mean bits or bytes here", number).WithHint("write " + parts[1] + " bytes or " + parts[1] + " bits")
		case asBytes:
			return number, nil
		case asBits:
			return number / 8, nil
		}
		return 0, ir.Errorf(n.at, "the size %s is not a whole number of bytes from %d to %d", text.Value, least, most)
	}
}

// readWord reads one of a few words, in any letter case.
func readWord(meanings map[string]bool) func(*node) (bool, error) {
	return func(n *node) (bool, error) {
		word, err := n.single()
		meaning, known := meanings[strings.ToLower(word.Value)]
		if err == nil && !known {
			err = ir.Errorf(n.at, "expected %s, not %q", strings.Join(slices.Sorted(maps.Keys(meanings)), " or "), word.Value)
		}
		return meaning, err
	}
}
