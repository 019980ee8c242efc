package process

import (
	"os"
	"syscall"
	"time"
)

// Signals lists the signals that have names.
var Signals = []Signal{{"SIGHUP", syscall.SIGHUP}, {"SIGINT", syscall.SIGINT}, {"SIGKILL", syscall.SIGKILL}, {"SIGTERM", syscall.SIGTERM}}

// sendSignal ends a process, whatever the signal, as Node does on Windows. Zero only asks whether it exists.
func sendSignal(pid int, signal syscall.Signal) error {
	process, err := os.FindProcess(pid)
	if err != nil {
		return syscall.ESRCH
	}
	defer process.Release()
	if signal == 0 {
		return nil
	}
	return process.Kill()
}

// setUmask has nothing to set: Windows has no such mask.
func setUmask(int) (old int) { return 0 }

// cpuTimes returns the time that the process has spent in user and in system code.
func cpuTimes() [2]time.Duration {
	var created, exited, system, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess()
	_ = syscall.GetProcessTimes(self, &created, &exited, &system, &user) // it fails only for bad arguments
	duration := func(t syscall.Filetime) time.Duration {
		return 100 * (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime))
	}
	return [2]time.Duration{duration(user), duration(system)}
}
