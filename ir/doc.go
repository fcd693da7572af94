// Package ir is the word-level transition system that every part of Vigil
// speaks: front ends build one, engines decide its goals.
//
// Every value is a bit-vector of 1 to 64 bits. A Boolean has one bit, and a
// float is its IEEE 754 pattern, so unions and casts cost nothing. Every
// operator is total: a front end pairs an operation that its language leaves
// undefined with a [Goal] of its own.
//
// A run chooses each parameter once and gives each state its initial value.
// Then at each step it chooses the inputs, evaluates the nodes and moves each
// state to its next value. Every constraint holds at every step of a run, and
// no step follows one that halts.
package ir
