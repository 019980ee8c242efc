// Package profile writes the CPU profile of an executable. Only those built for profiling link it.
package profile

import (
	"fmt"
	"os"
	"runtime/pprof"
)

// Start profiles the process into the file that JSC_CPU_PROFILE names, if any, and returns the function that completes the file.
func Start() (stop func()) {
	path := os.Getenv("JSC_CPU_PROFILE")
	if path == "" {
		return func() {}
	}
	file, err := os.Create(path)
	check(err)
	check(pprof.StartCPUProfile(file))
	return func() {
		pprof.StopCPUProfile()
		check(file.Close())
	}
}

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot write the CPU profile:", err)
		os.Exit(1)
	}
}
