// Package words spells numbers, times and lists the same way in every rendering.
package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Number spells a count with its thousands set apart.
func Number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Count spells n of a noun whose plural ends in s.
func Count(n int, noun string) string { return Number(n) + " " + Agree(n, noun, noun+"s") }

// Agree picks the form that goes with n.
func Agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// List joins items as prose does.
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Time spells how long some steps take, to the nanosecond, or is empty if there
// is no period.
func Time(steps int, periodMS float64) string {
	if periodMS <= 0 {
		return ""
	}
	nanoseconds := math.Round(float64(steps) * periodMS * 1e6)
	if nanoseconds < 1e9 {
		return strconv.FormatFloat(nanoseconds/1e6, 'f', -1, 64) + " ms"
	}
	return strconv.FormatFloat(nanoseconds/1e9, 'f', -1, 64) + " s"
}

// Step names a step, counted from 0, with its time.
func Step(step int, periodMS float64) string {
	return timed("step "+strconv.Itoa(step), step, periodMS)
}

// Steps spells a number of steps with the time that they take.
func Steps(steps int, periodMS float64) string { return timed(Count(steps, "step"), steps, periodMS) }

func timed(text string, steps int, periodMS float64) string {
	if time := Time(steps, periodMS); time != "" {
		return text + " (" + time + ")"
	}
	return text
}

// Elapsed spells a measured time, rounded to what matters.
func Elapsed(seconds float64) string {
	switch {
	case seconds < 0.001:
		return "<1 ms"
	case seconds < 0.9995:
		return fmt.Sprintf("%.0f ms", seconds*1000)
	case seconds < 119.95:
		return fmt.Sprintf("%.1f s", seconds)
	default:
		whole := math.Round(seconds)
		return fmt.Sprintf("%.0f min %.0f s", math.Floor(whole/60), math.Mod(whole, 60))
	}
}
