package report

// tally counts verdicts.
type tally map[Verdict]int

func (r *Results) tallies() (requirements, checks tally) {
	requirements, checks = tally{}, tally{}
	for _, row := range r.Requirements {
		requirements[row.Verdict]++
	}
	for _, check := range r.Checks {
		checks[check.Verdict]++
	}
	return requirements, checks
}

// ExitCode returns the first that applies: 4 for a fault of Vigil's own, 2 for a
// row in error, 1 for a violation, 3 if something is unknown or vacuous, else 0.
// Informal rows do not change it.
func (r *Results) ExitCode() int {
	requirements, checks := r.tallies()
	switch {
	case len(r.Faults) > 0:
		return 4
	case requirements[Error] > 0:
		return 2
	case requirements[Violated]+checks[Violated] > 0:
		return 1
	case requirements[Proved]+requirements[Informal] < len(r.Requirements) || checks[Proved] < len(r.Checks):
		return 3
	default:
		return 0
	}
}
