package main

import (
	"os"
	"slices"
)

func (b *bench) runStartup() error {
	const greeting = "Hello, world"
	file := work("hello.js")
	if err := os.WriteFile(file, []byte("console.log('"+greeting+"');\n"), 0o666); err != nil {
		return err
	}
	empty, err := goBuild(".", "./empty", "empty")
	if err != nil {
		return err
	}
	contenders := b.enter(func(e *engine) ([]string, error) { return e.commandFor(file) })
	contenders = slices.Insert(contenders, 1, &contender{name: "empty Go", command: []string{empty}})
	b.race("hello world", contenders, 30*b.runs, func(c *contender, stdout string) (float64, error) {
		if c.command[0] == empty {
			return expect("")(c, stdout)
		}
		return expect(greeting+"\n")(c, stdout)
	})

	times := table{title: "Start-up: the whole process", unit: " ms"}
	times.add("hello world", contenders, wallTime)
	times.print()

	sizes := table{title: "Start-up: the size of the executable", unit: " MB", columns: times.columns, rows: []row{{name: "hello world"}}}
	for _, c := range contenders {
		sizes.rows[0].figures = append(sizes.rows[0].figures, c.executableMegabytes())
	}
	sizes.print()
	return nil
}
