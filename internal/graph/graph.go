// Package graph draws objects and the references between them as a Mermaid flowchart.
package graph

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/clusterloom/clusterloom/internal/krm"
)

// Group is objects to draw in one box.
type Group struct {
	Title   string
	Objects []*krm.Object
}

// Mermaid draws each reference as an arrow, and a dotted one from a cluster to what names it in spec.clusterName.
func Mermaid(groups []Group) string {
	var text strings.Builder
	text.WriteString("flowchart LR\n")
	numbers := map[krm.ID]int{}
	for i, group := range groups {
		fmt.Fprintf(&text, "  subgraph g%d[\"%s\"]\n", i+1, escape(group.Title))
		for _, o := range group.Objects {
			numbers[o.ID()] = len(numbers) + 1
			fmt.Fprintf(&text, "    n%d[\"%s<br>%s\"]\n", len(numbers), escape(o.Kind), escape(o.Name))
		}
		text.WriteString("  end\n")
	}
	for _, group := range groups {
		for _, o := range group.Objects {
			cluster := krm.ID{Group: krm.ClusterGroup, Kind: "Cluster", Namespace: o.Namespace, Name: o.Spec().Text("clusterName")}
			if from := numbers[cluster]; from > 0 {
				fmt.Fprintf(&text, "  n%d -.-> n%d\n", from, numbers[o.ID()])
			}
			for reference := range o.References() {
				if to := numbers[reference.Target]; to > 0 {
					fmt.Fprintf(&text, "  n%d -->|%s| n%d\n", numbers[o.ID()], escape(reference.Path[len(reference.Path)-1]), to)
				}
			}
		}
	}
	return text.String()
}

// escape writes what Mermaid could take for syntax as entities.
func escape(label string) string {
	var text strings.Builder
	for _, r := range label {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -./", r) {
			text.WriteRune(r)
		} else {
			fmt.Fprintf(&text, "#%d;", r)
		}
	}
	return text.String()
}
