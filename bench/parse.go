package main

import (
	"fmt"

	"github.com/jsc-go/jsc/internal/acceptance"
)

// runParse times the first parse in a fresh process, as a build has it, and the fifth, when Node has optimised acorn.
func (b *bench) runParse() error {
	const file = programsDir + "/node_modules/typescript/lib/typescript.js"
	if err := acceptance.Install(programsDir); err != nil {
		return err
	}
	node, err := acceptance.Node(".")
	if err != nil {
		return err
	}
	parser, err := goBuild(".", "./parse", "parse")
	if err != nil {
		return err
	}
	times := table{title: "Parsing typescript.js, with early errors; jsc also resolves every name", unit: " ms"}
	for _, run := range []struct{ name, parses string }{{"first parse", "1"}, {"fifth parse", "5"}} {
		contenders := []*contender{
			{name: "jsc", command: []string{parser, file, run.parses}},
			{name: "acorn on Node", command: []string{node, "parse/acorn.cjs", file, run.parses}},
		}
		agreed := 0
		b.race(run.name, contenders, b.runs, func(_ *contender, stdout string) (float64, error) {
			var milliseconds float64
			var statements int
			if _, err := fmt.Sscan(stdout, &milliseconds, &statements); err != nil || agreed != 0 && statements != agreed {
				return 0, fmt.Errorf("printed %.300q, after a run that found %d statements", stdout, agreed)
			}
			agreed = statements
			return milliseconds, nil
		})
		times.add(run.name, contenders, reported)
	}
	times.print()
	return nil
}
