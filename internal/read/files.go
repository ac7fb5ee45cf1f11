package read

import (
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/memory"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/source"
)

// parseFiles returns the documents of each file, with aliases expanded. It returns none once a limit of the whole input is passed.
func parseFiles(files []File, report *finding.Report) [][]tree {
	type job struct {
		file int
		Document
	}
	var jobs []job
	treesByFile, size := make([][]tree, len(files)), tally{memory: memory.Cap()}
	for i, file := range files {
		base := report.Files.Add(file.Name, len(file.Text))
		line, message := leftByGit(file.Text)
		if message == "" {
			line, message = size.add(file.Text)
		}
		if message != "" {
			fail(report, Problem{source.Pos{Line: base + line}, message})
			if size.exhausted() {
				return treesByFile
			}
			continue
		}
		// Joining files leaves each one's byte order mark, which the parser takes for text.
		for _, document := range Split(strings.ReplaceAll(file.Text, "\n\ufeff", "\n")) {
			document.LinesBefore += base
			for _, value := range splitJSON(document) {
				jobs = append(jobs, job{i, value})
			}
		}
		if len(jobs) > MaxDocuments {
			fail(report, Problem{source.Pos{Line: jobs[MaxDocuments].LinesBefore + 1}, tooManyDocuments})
			return treesByFile
		}
	}
	memory.Expect(size.values * nodeBytes)
	for i, trees := range parallel.Map(jobs, func(j job) []tree {
		trees, problems := parse(j.Document)
		fail(report, problems...)
		return trees
	}) {
		treesByFile[jobs[i].file] = append(treesByFile[jobs[i].file], trees...)
	}
	if !aliasesFit(treesByFile, report) {
		return make([][]tree, len(files))
	}
	for _, trees := range treesByFile {
		for i := range trees {
			fail(report, trees[i].expandAliases()...)
		}
	}
	return treesByFile
}

func aliasesFit(treesByFile [][]tree, report *finding.Report) bool {
	added := 0
	for _, t := range slices.Concat(treesByFile...) {
		if added += t.added; added > maxAddedValues {
			fail(report, Problem{t.node.Pos(), tooManyAliases})
			return false
		}
	}
	return true
}

func fail(report *finding.Report, problems ...Problem) {
	for _, problem := range problems {
		report.Add(finding.Finding{Severity: finding.Error, Location: report.Files.Locate(problem.Pos), Message: problem.Message})
	}
}
