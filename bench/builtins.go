package main

import (
	"fmt"
	"slices"
)

const (
	builtinsDir = "builtins"
	// evaluatedFamily is the only one that goja runs: it would take minutes on the others.
	evaluatedFamily = "evaluated"
	// nodeFamily needs Node's modules.
	nodeFamily = "node"
)

func (b *bench) runBuiltins() error {
	files, err := findPrograms(builtinsDir, ".js", b.families)
	if err != nil {
		return err
	}
	node, err := installNode()
	if err != nil {
		return err
	}
	language := table{title: "Built-ins: the whole process", unit: " ms"}
	evaluated := table{title: "Code that arrives at run time: the whole process", unit: " ms"}
	modules := table{title: "Node's modules: the whole process", unit: " ms"}
	for _, file := range files {
		want, err := b.outputOf(node, file)
		if err != nil {
			return err
		}
		family := programName(file)
		results, takesPart := &language, func(e *engine) bool { return e.name != "goja" }
		switch family {
		case evaluatedFamily:
			results, takesPart = &evaluated, func(*engine) bool { return true }
		case nodeFamily:
			results, takesPart = &modules, func(e *engine) bool { return !e.bare }
		}
		var contenders []*contender
		for _, e := range b.engines {
			if takesPart(e) {
				command, err := e.commandFor(file)
				contenders = append(contenders, &contender{name: e.name, command: command, err: err})
			}
		}
		if len(contenders) > 0 {
			b.race(family, contenders, b.runs, expect(want))
			results.add(family, contenders, wallTime)
		}
	}
	for _, t := range []table{language, evaluated, modules} {
		t.print()
	}
	return nil
}

// outputOf returns what a file prints on a peer.
func (b *bench) outputOf(e *engine, file string) (printed string, err error) {
	c := &contender{command: append(slices.Clone(e.command), file)}
	err = b.runOnce(c, func(_ *contender, stdout string) (float64, error) {
		printed = stdout
		return 0, nil
	})
	if err != nil {
		return "", fmt.Errorf("%s on %s: %w", file, e.name, err)
	}
	return printed, nil
}
