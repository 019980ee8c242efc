package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// scalingSize is large enough that the smaller run, too, outgrows the processor's nearest caches.
const scalingSize = 500_000

// runScaling times operations that are easily made quadratic, on the first engine. Linear work grows about 10 times, quadratic 100.
func (b *bench) runScaling() error {
	e := b.engines[0]
	command, err := e.commandFor("scaling.js")
	if err != nil {
		return err
	}
	operations, err := output(command[0], command[1:]...)
	if err != nil {
		return err
	}
	results := table{title: fmt.Sprintf("Scaling on %s: n = %d", e.name, scalingSize), unit: " ms"}
	for operation := range strings.SplitSeq(operations, "\n") {
		contenders := []*contender{
			{name: "10n", command: append(slices.Clone(command), operation, strconv.Itoa(10*scalingSize))},
			{name: "n", command: append(slices.Clone(command), operation, strconv.Itoa(scalingSize))},
		}
		b.race(operation, contenders, b.runs, func(_ *contender, stdout string) (float64, error) {
			return strconv.ParseFloat(strings.TrimSpace(stdout), 64)
		})
		results.add(operation, contenders, reported)
	}
	results.print()
	return nil
}
