// Package resourcelist is the KRM function protocol, with the rules of each host.
package resourcelist

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

// Run reads a ResourceList from in and writes the expanded one to out. If the
// report has failed, the items go out as they came. An error is a failure to write.
func Run(ctx context.Context, in io.Reader, out io.Writer) (*finding.Report, error) {
	report := &finding.Report{}
	list := readList(in, report)
	if list == nil {
		return report, write(out, nil, nil, report.Findings())
	}
	items := list.expand(ctx, report)
	if report.Failed() {
		// The run has changed the nodes, so take them afresh.
		items = encodeItems(parseList(list.file, &finding.Report{}).items, func(i *item) *node.Node { return i.asWritten })
	}
	return report, write(out, items, list.results, report.Findings())
}

// expand returns the output items, each encoded as an entry of a list.
func (l *list) expand(ctx context.Context, report *finding.Report) [][]byte {
	rewritesFiles := !l.underKustomize
	if l.underKustomize {
		l.followRenames(report)
	}
	result := pipeline.Run(ctx, l.objects(report), report, pipeline.Options{
		InPlace:  rewritesFiles,
		Decoding: decode.Options{Retyped: l.underKustomize},
		Each: func(unit *pipeline.Unit) {
			if unit.Generator == nil {
				return
			}
			for _, o := range unit.Objects {
				if rewritesFiles {
					place(o, unit)
				}
				o.YAML = node.List(o.Node).Encode()
			}
		},
	})
	l.refuseDamagedText(result, report)
	if report.Failed() {
		return nil
	}
	var items [][]byte
	if rewritesFiles {
		l.protectFiles(result, report)
		l.protectClusters(result, report)
		items = encodeItems(l.items, func(i *item) *node.Node { return i.keepSource(result) })
	} else {
		items = encodeItems(l.items, func(i *item) *node.Node { return i.consume(result) })
	}
	for o := range generated(result) {
		items = append(items, o.YAML)
	}
	return items
}

// generated yields the objects that intents became, each with its unit.
func generated(result *pipeline.Result) iter.Seq2[*krm.Object, *pipeline.Unit] {
	return func(yield func(*krm.Object, *pipeline.Unit) bool) {
		for _, unit := range result.Units {
			for _, o := range unit.Objects {
				if unit.Generator != nil && !yield(o, unit) {
					return
				}
			}
		}
	}
}

// encodeItems encodes what outcome returns for each item. Nil drops the item.
func encodeItems(items []*item, outcome func(*item) *node.Node) [][]byte {
	return parallel.Map(items, func(i *item) []byte {
		if n := outcome(i); n != nil {
			return node.List(n).Encode()
		}
		return nil
	})
}

// write writes the list piece by piece, since encoding it whole takes 130 times its size in memory.
func write(to io.Writer, items [][]byte, earlierResults *node.Node, findings []finding.Finding) error {
	out := bufio.NewWriterSize(to, 64<<10)
	_, _ = out.WriteString("apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:")
	opening := "\n"
	for _, item := range items {
		if item != nil {
			_, _ = out.WriteString(opening)
			_, _ = out.Write(item)
			opening = ""
		}
	}
	if opening != "" {
		_, _ = out.WriteString(" []\n")
	}
	if earlierResults.Len()+len(findings) > 0 {
		_, _ = out.WriteString("results:\n")
	}
	for _, result := range earlierResults.Items() {
		_, _ = out.Write(node.List(result).Encode())
	}
	for _, f := range findings {
		_, _ = out.Write(node.List(resultOf(f)).Encode())
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("writing the ResourceList: %w", err)
	}
	return nil
}

func resultOf(f finding.Finding) *node.Node {
	return node.Map().Str("message", f.Message).Str("severity", string(f.Severity)).
		Set("resourceRef", node.Map().Str("apiVersion", f.Subject.APIVersion).Str("kind", f.Subject.Kind).
			Str("name", f.Subject.Name).Str("namespace", f.Subject.Namespace).OrNil()).
		Set("field", node.Map().Str("path", f.Field).OrNil()).
		Set("file", node.Map().Str("path", f.File).OrNil())
}
