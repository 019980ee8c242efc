package test262

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// Options says how to run tests.
type Options struct {
	// Evaluator is the command of a process that runs host.Serve with host.Evaluated.
	Evaluator []string
	Parallel  int           // how many batches are under way at once
	Timeout   time.Duration // of one test in one mode
}

// An Outcome is the result of a test in all of its modes.
type Outcome struct {
	*Test
	Failure string // of the first mode that failed; empty if none did
}

// batchSize is the number of tests that one process runs.
const batchSize = 250

// Run runs tests, and returns their outcomes in the same order.
func (s *Suite) Run(ctx context.Context, tests []*Test, options Options) ([]Outcome, error) {
	outcomes := make([]Outcome, len(tests))
	for i, test := range tests {
		outcomes[i].Test = test
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(options.Parallel, 1))
	for batch := range slices.Chunk(outcomes, batchSize) {
		group.Go(func() error { return s.runBatch(ctx, batch, &worker{command: options.Evaluator, timeout: options.Timeout}) })
	}
	return outcomes, group.Wait()
}

func (s *Suite) runBatch(ctx context.Context, batch []Outcome, w *worker) error {
	defer w.stop()
	for i := range batch {
		for _, job := range s.jobs(batch[i].Test) {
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
