package build

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/jsc-go/jsc/frontend/graph"
)

const (
	quietPeriod  = time.Second // a build that ends within it shows no status line
	redrawPeriod = 100 * time.Millisecond
	listedAssets = 8 // by name, unless verbose
)

// Progress tells the user how a build is going. A nil *Progress says nothing.
type Progress struct {
	w                 io.Writer
	terminal, verbose bool
	start             time.Time

	mu         sync.Mutex
	stage      string
	stageStart time.Time
	drawn      int // width of the status line on the screen
	timer      *time.Timer
}

// NewProgress starts to report on w: on a terminal with one status line, and if verbose with the time of each stage.
func NewProgress(w io.Writer, terminal, verbose bool) *Progress {
	p := &Progress{w: w, terminal: terminal, verbose: verbose, start: time.Now()}
	if terminal {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.timer = time.AfterFunc(quietPeriod, p.redraw)
	}
	return p
}

// Stage ends the current stage and starts another.
func (p *Progress) Stage(name string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.endStage()
	p.stage, p.stageStart = name, time.Now()
}

// Loaded lists the data files that go into the executable, since the user may not expect them.
func (p *Progress) Loaded(g *graph.Graph) {
	if p == nil || !p.terminal && !p.verbose {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	assets := slices.DeleteFunc(slices.Clone(g.Assets), func(asset *graph.Asset) bool { return asset.Manifest })
	for i, asset := range assets {
		if i == listedAssets && !p.verbose {
			p.printf("embedding %d more files, which -v lists\n", len(assets)-i)
			break
		}
		p.printf("embedding %s (%d bytes)\n", asset.Name, len(asset.Data))
	}
	if p.verbose {
		for _, broken := range g.Broken {
			p.printf("leaving out %s, which would fail to load: %s\n", broken.Name, broken.Err.Describe(g.Root))
		}
		p.printf("modules: %d, packages: %d\n", len(g.Modules), len(g.Packages))
	}
}

// Stop ends the report and removes the status line.
func (p *Progress) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.endStage()
	p.erase()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	p.printTime("total", p.start)
}

func (p *Progress) endStage() {
	if p.stage != "" {
		p.printTime(p.stage, p.stageStart)
	}
}

func (p *Progress) printTime(label string, since time.Time) {
	if p.verbose {
		p.printf("%-14s %6.2fs\n", label, time.Since(since).Seconds())
	}
}

func (p *Progress) printf(format string, args ...any) {
	p.erase()
	fmt.Fprintf(p.w, format, args...)
}

// erase uses spaces, since not every terminal knows escape sequences.
func (p *Progress) erase() {
	if p.drawn > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.drawn, "")
		p.drawn = 0
	}
}

func (p *Progress) redraw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	line := fmt.Sprintf("jsc: %s (%.1fs)", p.stage, time.Since(p.start).Seconds())
	p.drawn = max(p.drawn, len(line))
	fmt.Fprintf(p.w, "\r%-*s", p.drawn, line)
	p.timer.Reset(redrawPeriod)
}
