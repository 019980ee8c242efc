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

const (
	programsDir    = "programs"
	oneShotScale   = 1
	sustainedScale = 30
)

func (b *bench) runPrograms() error {
	if err := acceptance.Install(programsDir); err != nil {
		return err
	}
	files, err := findPrograms(programsDir, ".[cm]js", b.programs)
	if err != nil {
		return err
	}
	oneShot := table{title: "Programs, one-shot: the whole process at scale 1", unit: " ms"}
	oneShotMemory := table{title: "Programs, one-shot: peak memory", unit: " MB"}
	sustained := table{title: "Programs, sustained: the whole process at scale 30", unit: " ms"}
	sustainedMemory := table{title: "Programs, sustained: peak memory", unit: " MB"}
	for _, file := range files {
		entered := b.enter(func(e *engine) ([]string, error) {
			if !e.bare {
				return e.commandFor(file)
			}
			bundled, err := bundle(file)
			return append(slices.Clone(e.command), bundled), err
		})
		if err := b.raceAtScale(file, entered, oneShotScale, 3*b.runs, &oneShot, &oneShotMemory); err != nil {
			return err
		}
		if err := b.raceAtScale(file, entered, sustainedScale, b.runs, &sustained, &sustainedMemory); err != nil {
			return err
		}
	}
	for _, t := range []table{oneShot, sustained, oneShotMemory, sustainedMemory} {
		t.print()
	}
	return nil
}

// findPrograms returns the files in dir that have the given names. The name "all" stands for every one.
func findPrograms(dir, extension string, names []string) ([]string, error) {
	var files []string
	for _, name := range names {
		if name == "all" {
			name = "*"
		}
		matches, _ := filepath.Glob(filepath.Join(dir, name+extension))
		if len(matches) == 0 {
			return nil, fmt.Errorf("there is no program %q", name)
		}
		files = append(files, matches...)
	}
	return files, nil
}

func programName(file string) string {
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}

func (b *bench) raceAtScale(file string, entered []*contender, scale, rounds int, times, memories *table) error {
	name := programName(file)
	want, err := os.ReadFile(filepath.Join(programsDir, "expected", fmt.Sprintf("%s.%d.txt", name, scale)))
	if err != nil {
		return err
	}
	var contenders []*contender
	for _, c := range entered {
		scaled := *c
		scaled.command = append(slices.Clone(c.command), strconv.Itoa(scale))
		contenders = append(contenders, &scaled)
	}
	b.race(fmt.Sprintf("%s at scale %d", name, scale), contenders, rounds, expect(string(want)))
	times.add(name, contenders, wallTime)
	memories.add(name, contenders, memory)
	return nil
}

// bundle makes one script of a program, for engines that have only console.log and scriptArgs.
func bundle(file string) (string, error) {
	esbuild, err := acceptance.Command(".", "esbuild", "esbuild")
	if err != nil {
		return "", err
	}
	bundled := work(programName(file) + ".bundle.js")
	_, err = output(esbuild, file, "--bundle", "--format=iife", "--platform=node", "--target=es2022", "--outfile="+bundled,
		"--banner:js=var process = { argv: ['engine'].concat(scriptArgs), env: {} };")
	return bundled, err
}
