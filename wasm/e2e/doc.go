// Package e2e holds the tests that try the built bundle in a real browser.
// Package harness, below it, says how to write one.
package e2e
