// Package spec turns requirements as people write them into typed sentences.
//
// A sheet gives rows, and [Parse] reads the formal text of a row: it resolves
// names, checks types, converts durations to steps, and lowers FRETish's scopes,
// triggers and timings to the one small form of [Sentence].
package spec
