package test262

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/jsc-go/jsc/internal/test262/host"
)

// A worker is a process that runs host.Serve. It is started again after a test has ended it.
type worker struct {
	command []string
	timeout time.Duration // of one job

	process *exec.Cmd
	jobs    io.WriteCloser
	results *json.Decoder
	stderr  bytes.Buffer
}

func (w *worker) start(ctx context.Context) (err error) {
	process := exec.CommandContext(ctx, w.command[0], w.command[1:]...)
	w.stderr.Reset()
	process.Stderr = &w.stderr
	if w.jobs, err = process.StdinPipe(); err != nil {
		return err
	}
	results, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	w.process, w.results = process, json.NewDecoder(results)
	return nil
}

// stop ends the process, and describes how it ended.
func (w *worker) stop() string {
	if w.process == nil {
		return ""
	}
	const maxLines = 24
	_ = w.jobs.Close() // fails only if the process has gone already
	err := w.process.Wait()
	w.process = nil
	lines := strings.Split(w.stderr.String(), "\n")
	return fmt.Sprintf("%v\n%s", err, strings.Join(lines[:min(len(lines), maxLines)], "\n"))
}

// run says why a job failed, or returns "". The error is for a fault that is not the test's.
func (w *worker) run(ctx context.Context, job *host.Job) (failure string, err error) {
	if w.process == nil {
		if err := w.start(ctx); err != nil {
			return "", err
		}
	}
	process := w.process.Process
	alarm := time.AfterFunc(w.timeout, func() { _ = process.Kill() })
	var result host.Result
	if err = json.NewEncoder(w.jobs).Encode(job); err == nil {
		err = w.results.Decode(&result)
	}
	switch {
	case !alarm.Stop():
		w.stop()
		return fmt.Sprintf("hang: no result after %s", w.timeout), ctx.Err()
	case err != nil:
		return "crash: " + w.stop(), ctx.Err()
	}
	return result.Failure, nil
}
