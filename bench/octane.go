package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/internal/acceptance"
)

// octaneRunner prints the throughput score. Octane's programs check their own results, and report a wrong one as an error.
const octaneRunner = `
BenchmarkSuite.RunSuites({
  NotifyResult: function (name, score) { if (name.indexOf('Latency') < 0) console.log(score); },
  NotifyError: function (name, error) { console.log(name + ': ' + error); }
});
`

// octaneFiles lists the files of an Octane program in order, without their extension.
func octaneFiles(name string) []string {
	switch name {
	case "gbemu":
		return []string{"gbemu-part1", "gbemu-part2"}
	case "zlib":
		return []string{"zlib", "zlib-data"}
	case "typescript":
		return []string{"typescript", "typescript-input", "typescript-compiler"}
	}
	return []string{name}
}

func (b *bench) runOctane() error {
	if err := acceptance.Install("."); err != nil {
		return err
	}
	names := b.octane
	if slices.Contains(names, "all") {
		names = []string{
			"richards", "deltablue", "crypto", "raytrace", "earley-boyer", "regexp", "splay", "navier-stokes",
			"pdfjs", "mandreel", "gbemu", "code-load", "box2d", "zlib", "typescript",
		}
	}
	scores := table{title: "Octane: throughput scores, and ratios of time", isScore: true}
	for _, name := range names {
		file, err := concatenateOctane(name)
		if err != nil {
			return err
		}
		contenders := b.enter(func(e *engine) ([]string, error) { return e.commandFor(file, "--script") })
		b.race(name, contenders, b.runs, readFigure)
		scores.add(name, contenders, reported)
	}
	scores.print()
	return nil
}

func concatenateOctane(name string) (string, error) {
	var text []byte
	for _, part := range append([]string{"base"}, octaneFiles(name)...) {
		data, err := os.ReadFile(filepath.Join("node_modules/benchmark-octane/lib/octane", part+".js"))
		if err != nil {
			return "", err
		}
		text = append(append(text, data...), '\n')
	}
	file := work("octane-" + name + ".cjs") // Bun would take a .js file for a module, which is strict
	return file, os.WriteFile(file, append(text, octaneRunner...), 0o666)
}

// readFigure is the judge of a program that prints one positive number.
func readFigure(_ *contender, stdout string) (float64, error) {
	figure, err := strconv.ParseFloat(strings.TrimSpace(stdout), 64)
	if err != nil || !(figure > 0) {
		return 0, fmt.Errorf("printed %.300q", stdout)
	}
	return figure, nil
}
