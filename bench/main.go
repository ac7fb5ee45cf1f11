//go:build unix

// Command bench times clusterloom and its peers in turn, as whole processes,
// and prints a Markdown table. docs/performance.md describes the method.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

func main() {
	run := runRows
	if len(os.Args) > 1 && os.Args[1] == launchArgument {
		run = launch
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func runRows() error {
	binary := flag.String("binary", "bin/clusterloom", "the build to measure")
	only := flag.String("only", "", "measure the rows whose name matches this regular expression")
	seed := flag.Uint64("seed", 1, "the seed of the generated inputs")
	keep := flag.String("keep", "", "write the inputs to this new directory and keep them, for profiling")
	flag.Parse()
	selected, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	w := &workspace{seed: *seed, made: map[string]bool{}}
	w.binary = w.absolute(*binary)
	w.upstream = w.absolute(cmp.Or(os.Getenv("CLUSTERLOOM_UPSTREAM"), "../shared/upstream"))
	w.sources = w.absolute("bench")
	if *keep != "" {
		w.root = w.absolute(*keep)
		w.fail(os.Mkdir(w.root, 0o777))
	} else if w.root, err = os.MkdirTemp("", "clusterloom-bench"); err == nil {
		defer func() { _ = os.RemoveAll(w.root) }()
	}
	if err := cmp.Or(err, w.err); err != nil {
		return err
	}

	fmt.Println("| Work | clusterloom | Against | That takes | Result (target) |\n|---|---|---|---|---|")
	for _, row := range rows {
		if !selected.MatchString(row.name) {
			continue
		}
		ours, other := row.prepare(w)
		usages := w.measure(ours, other)
		if w.err != nil {
			return fmt.Errorf("%s: %w", row.name, w.err)
		}
		fmt.Printf("| %s | %s | %s | %s | %s |\n", row.name, usages[0], row.against, usages[1], row.target.judge(usages[0], usages[1]))
	}
	return nil
}

func (w *workspace) absolute(path string) string {
	path, err := filepath.Abs(path)
	w.fail(err)
	return path
}
