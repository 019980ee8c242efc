package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"slices"
	"time"
)

// A contender is one command in a race.
type contender struct {
	name    string
	command []string
	err     error // why it is out of the race
	// mayFail marks an engine that is known not to run everything. Any other's failure fails the benchmarks.
	mayFail bool
	samples []sample
}

// A sample is one run.
type sample struct {
	milliseconds float64
	megabytes    float64 // peak resident memory
	reported     float64 // the figure that the program printed, if any
}

// A judge checks what a run printed, and returns the figure in it, if any.
type judge func(c *contender, stdout string) (float64, error)

func expect(want string) judge {
	return func(_ *contender, stdout string) (float64, error) {
		if stdout != want {
			return 0, fmt.Errorf("printed %.300q, not %.300q", stdout, want)
		}
		return 0, nil
	}
}

// enter makes a contender of each engine.
func (b *bench) enter(commandFor func(*engine) ([]string, error)) []*contender {
	var contenders []*contender
	for _, e := range b.engines {
		command, err := commandFor(e)
		contenders = append(contenders, &contender{name: e.name, command: command, err: err, mayFail: e.bare})
	}
	return contenders
}

// race runs the contenders in turn, a number of times. Each round starts with the next one, so that none always follows the same other.
func (b *bench) race(label string, contenders []*contender, rounds int, check judge) {
	log.Print("running ", label)
	for round := range rounds {
		for i := range contenders {
			if c := contenders[(round+i)%len(contenders)]; c.err == nil {
				c.err = b.runOnce(c, check)
			}
		}
	}
	for _, c := range contenders {
		if c.err != nil {
			log.Printf("%s failed on %s: %v", c.name, label, c.err)
			b.failed = b.failed || !c.mayFail
		}
	}
}

func (b *bench) runOnce(c *contender, check judge) error {
	ctx, cancel := context.WithTimeout(context.Background(), b.timeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, c.command[0], c.command[1:]...)
	cmd.Env = append(os.Environ(), "TZ=UTC")
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if ctx.Err() != nil {
		return fmt.Errorf("no result in %v", b.timeout)
	}
	if err != nil {
		return fmt.Errorf("%w\n%.1000s", err, &stderr)
	}
	reported, err := check(c, stdout.String())
	c.samples = append(c.samples, sample{elapsed.Seconds() * 1000, peakMegabytes(cmd.ProcessState), reported})
	return err
}

func (c *contender) executableMegabytes() float64 {
	if c.err == nil {
		if info, err := os.Stat(c.command[0]); err == nil {
			return float64(info.Size()) / 1e6
		}
	}
	return math.NaN()
}

func wallTime(s sample) float64 { return s.milliseconds }
func memory(s sample) float64   { return s.megabytes }
func reported(s sample) float64 { return s.reported }

// medians returns each contender's median of a figure, or NaN if it failed.
func medians(contenders []*contender, figure func(sample) float64) []float64 {
	var result []float64
	for _, c := range contenders {
		if c.err != nil {
			result = append(result, math.NaN())
			continue
		}
		var values []float64
		for _, s := range c.samples {
			values = append(values, figure(s))
		}
		slices.Sort(values)
		result = append(result, (values[len(values)/2]+values[(len(values)-1)/2])/2)
	}
	return result
}
