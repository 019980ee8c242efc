// Package tests runs whole JavaScript programs, compiled, and compares what they print with what Node printed.
//
// In testdata, a program is either a file NAME.js, .mjs or .cjs beside its output NAME.txt, or a folder with a
// main file, expected.txt and, if its exit status is not 0, exit.txt. Expected output is Node 26's with TZ=UTC.
package tests
