package test262

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/internal/test262/host"
)

// Options says how to run tests.
type Options struct {
	// Evaluator is the command of a process that runs host.Serve with host.Evaluated. Without one, tests are compiled.
	Evaluator []string
	Code      codegen.Options
	Parallel  int            // how many batches are under way at once
	Timeout   time.Duration  // of one test in one mode
	Progress  func(done int) // if set, it is called after each batch
}

// An Outcome is the result of a test in all of its modes.
type Outcome struct {
	*Test
	Failure string // of the first mode that failed; empty if none did
}

// The most tests, and bytes of them, in one executable. More would save links, but cost Go's compiler too much memory.
const batchSize, batchBytes = 400, 1 << 20

func batches(outcomes []Outcome) (all [][]Outcome) {
	for len(outcomes) > 0 {
		n, size := 1, outcomes[0].size
		for ; n < min(len(outcomes), batchSize) && size+outcomes[n].size <= batchBytes; n++ {
			size += outcomes[n].size
		}
		all, outcomes = append(all, outcomes[:n]), outcomes[n:]
	}
	return all
}

type runner struct {
	*Suite
	Options
	compiler *compiler // nil on the evaluator
}

// Run runs tests, and returns their outcomes in the same order.
func (s *Suite) Run(ctx context.Context, tests []*Test, options Options) (outcomes []Outcome, err error) {
	r := &runner{Suite: s, Options: options}
	if options.Evaluator == nil {
		if r.compiler, err = newCompiler(ctx, s, options.Code); err != nil {
			return nil, err
		}
		defer r.compiler.close()
	}
	for _, test := range tests {
		outcomes = append(outcomes, Outcome{Test: test})
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(options.Parallel, 1))
	var done atomic.Int64
	for _, batch := range batches(outcomes) {
		group.Go(func() error {
			err := r.batch(ctx, batch)
			if err == nil && options.Progress != nil {
				options.Progress(int(done.Add(int64(len(batch)))))
			}
			return err
		})
	}
	return outcomes, group.Wait()
}

// batch runs some tests. If the compiler fails on them, it halves the batch until it has found those that cause that.
func (r *runner) batch(ctx context.Context, batch []Outcome) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if r.compiler == nil {
		return r.serve(ctx, batch, r.Evaluator)
	}
	var names []host.Name
	for _, outcome := range batch {
		for _, job := range r.jobs(outcome.Test) {
			names = append(names, job.Test)
		}
	}
	executable, err := r.compiler.build(ctx, names)
	switch {
	case err == nil:
		defer os.Remove(executable)
		return r.serve(ctx, batch, []string{executable})
	case !errors.Is(err, errCompilerFault):
		return err
	case len(batch) == 1:
		batch[0].Failure = err.Error()
		return nil
	}
	if err := r.batch(ctx, batch[:len(batch)/2]); err != nil {
		return err
	}
	return r.batch(ctx, batch[len(batch)/2:])
}

func (r *runner) serve(ctx context.Context, batch []Outcome, command []string) error {
	w := &worker{command: command, timeout: r.Timeout}
	defer w.stop()
	for i := range batch {
		for _, job := range r.jobs(batch[i].Test) {
			failure, err := w.run(ctx, &job)
			if err != nil {
				return err
			}
			if failure != "" {
				if batch[i].Failure = failure; job.Test.Strict {
					batch[i].Failure = "(strict) " + failure
				}
				break
			}
		}
	}
	return nil
}
