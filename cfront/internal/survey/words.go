package survey

import (
	"regexp"
	"slices"
	"strings"
)

var wordStart = regexp.MustCompile(`([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])`)

// words cuts a name such as BMS_MainFunction into bms, main and function.
func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(wordStart.ReplaceAllString(name, "$1$3 $2$4")), func(r rune) bool { return r < 'a' || r > 'z' })
}

// mentions reports whether a name has one of the words in a list.
func mentions(name, list string) bool {
	known := strings.Fields(list)
	return slices.ContainsFunc(words(name), func(word string) bool { return slices.Contains(known, word) })
}

// stepWeight says how much a name sounds like that of a step function.
func stepWeight(name string) int {
	switch {
	case mentions(name, "step") || strings.Contains(strings.ToLower(name), "mainfunction"):
		return 256
	case mentions(name, "run runnable trigger tick cyclic cycle periodic task main"):
		return 128
	case mentions(name, "init deinit terminate shutdown") || initWeight(name) > 0:
		return 0
	case mentions(name, "get set is"):
		return 1
	case mentions(name, "update process execute exec poll control check compute calc handler"):
		return 32
	default:
		return 8
	}
}

const resetName, initName = 1, 2

// initWeight is 0 for a name that does not sound like that of an init function.
func initWeight(name string) int {
	switch {
	case mentions(name, "de get is terminate"):
		return 0
	case mentions(name, "init initialize initialise initialization initialisation"):
		return initName
	case mentions(name, "reset restart setup startup"):
		return resetName
	default:
		return 0
	}
}

// The structs of Embedded Coder and SCADE, and their members in a real-time model.
var generatedNames = []struct {
	role Role
	name *regexp.Regexp
}{
	{Input, regexp.MustCompile(`^(rtU|ExtU|inC)(_|$)|_U$`)},
	{Output, regexp.MustCompile(`^(rtY|ExtY|outC)(_|$)|_Y$`)},
	{Calibration, regexp.MustCompile(`^rtP(_|$)|_P$|^P_\w+_T$`)},
	{State, regexp.MustCompile(`^(rtDW|rtB|rtX|DW|B|dwork|blockIO)(_|$)|_(DW|B|M_?)$|^Context_`)},
}

// structRole returns the role that the name of a struct suggests, or 0.
func structRole(name string) Role {
	for _, generated := range generatedNames {
		if generated.name.MatchString(name) {
			return generated.role
		}
	}
	switch {
	case mentions(name, "in input inputs"):
		return Input
	case mentions(name, "out output outputs"):
		return Output
	case mentions(name, "cal calib calibration calibrations param params parameter parameters cfg config"):
		return Calibration
	default:
		return 0
	}
}

// sends reports whether a function is named like one that takes an output.
func sends(function string) bool { return mentions(function, "write set send put transmit") }

// isRequest reports whether the last name in a path ends like that of a mailbox.
func isRequest(path string) bool {
	all := words(path)
	return len(all) > 0 && mentions(all[len(all)-1], "request req command cmd event")
}

func isBooleanName(typedef string) bool { return mentions(typedef, "bool boolean") }
