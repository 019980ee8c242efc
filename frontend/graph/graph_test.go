package graph

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/jsc-go/jsc/internal/testtree"
)

var update = flag.Bool("update", false, "rewrite the expected results in testdata")

// TestLoad runs the commands that head each archive in testdata, in the archive's tree, and compares the results with the .want file.
func TestLoad(t *testing.T) {
	archives, _ := filepath.Glob("testdata/*.txtar")
	for _, archive := range archives {
		t.Run(filepath.Base(archive), func(t *testing.T) {
			text := testtree.Read(t, archive)
			wantFile, _ := filepath.Abs(strings.TrimSuffix(archive, ".txtar") + ".want")
			root := testtree.Write(t, text)
			t.Chdir(root)
			var got strings.Builder
			for line := range strings.Lines(string(txtar.Parse([]byte(text)).Comment)) {
				if args, ok := strings.CutPrefix(line, "$ "); ok {
					fmt.Fprintf(&got, "%s%s\n", line, loadAndDescribe(t, root, strings.Fields(args)))
				}
			}
			if *update {
				if err := os.WriteFile(wantFile, []byte(got.String()), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if got.String() != testtree.Read(t, wantFile) {
				t.Errorf("differs from %s:\n%s", wantFile, &got)
			}
		})
	}
}

func loadAndDescribe(t *testing.T, root string, args []string) string {
	var options Options
	flags := flag.NewFlagSet("", flag.PanicOnError)
	flags.BoolVar(&options.Script, "script", false, "")
	flags.BoolVar(&options.DeferErrors, "defer", false, "")
	flags.Func("assets", "", func(glob string) error { options.Assets = append(options.Assets, glob); return nil })
	flags.Func("include", "", func(glob string) error { options.Include = append(options.Include, glob); return nil })
	_ = flags.Parse(args)
	g, err := Load(flags.Args(), options)
	if err != nil {
		return strings.ReplaceAll(err.Error(), root, "TREE") + "\n"
	}
	text := describe(g)
	if strings.Contains(text, filepath.Dir(root)) {
		t.Errorf("the graph holds a path of this machine:\n%s", text)
	}
	return text
}

func describe(g *Graph) string {
	var b strings.Builder
	list := func(label string, names []string) {
		if len(names) > 0 {
			fmt.Fprintln(&b, label, strings.Join(names, " "))
		}
	}
	for _, m := range g.Modules {
		p := m.Package
		fmt.Fprintf(&b, "%s %s, in package %d %q at %s\n", m.Format, m.Name, slices.Index(g.Packages, p), p.Name, p.Dir)
		for _, d := range m.Dependencies {
			target := "node:" + d.Builtin
			if d.Module != nil {
				target = d.Module.Name + d.Suffix
			} else if d.Err != nil {
				target = fmt.Sprintf("throws %s [%s] %s", d.Err.Class, d.Err.Code, d.Err.Describe("ROOT"))
			}
			fmt.Fprintf(&b, "\t%s %s: %s\n", d.Kind, d.Specifier, target)
		}
		list("\tdetected", m.Detected)
	}
	for _, asset := range g.Assets {
		fmt.Fprintln(&b, map[bool]string{false: "asset", true: "manifest"}[asset.Manifest], asset.Name)
	}
	for _, link := range g.Links {
		fmt.Fprintln(&b, "link", link.Name, "to", link.Target)
	}
	for _, broken := range g.Broken {
		fmt.Fprintln(&b, "broken", broken.Name)
	}
	list("builtins", g.Builtins)
	list("globals", g.Globals)
	if g.Computed {
		fmt.Fprintln(&b, "computed")
	}
	return b.String()
}

func TestEncodings(t *testing.T) {
	root := testtree.Write(t, "-- a é/main.js --\n\uFEFF#!/usr/bin/env node\r\nrequire('./d.json', '\xE9\xF0\x9F')\r\n"+
		"-- a é/d.json --\n\uFEFF{}\n-- wide.js --\n\xFF\xFE1\x00")
	g, err := Load([]string{root + "/a é/main.js"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "{}\n#!/usr/bin/env node\r\nrequire('./d.json', '\uFFFD\uFFFD')\r\n"
	if got := g.Modules[0].File.Text + g.Modules[1].File.Text; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := Load([]string{root + "/wide.js"}, Options{}); err == nil || !strings.Contains(err.Error(), "UTF-16") {
		t.Errorf("got %v", err)
	}
}

func TestFoldingIsBounded(t *testing.T) {
	var text strings.Builder
	text.WriteString("const a0 = __dirname + '/x';\n")
	for i := range 200 {
		fmt.Fprintf(&text, "const a%d = a%d + a%[2]d; require(a%[1]d);\n", i+1, i)
	}
	text.WriteString("x" + strings.Repeat(".f('y')", 5000) + "; 'a'" + strings.Repeat(" + 'a'", 10000))
	if _, err := Load([]string{testtree.Write(t, "-- main.js --\n"+text.String()) + "/main.js"}, Options{}); err != nil {
		t.Error(err)
	}
}
