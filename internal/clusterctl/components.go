package clusterctl

import (
	"iter"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// Namespace returns the Namespace object of a components file, or nil.
func Namespace(components string) *node.Node {
	for namespace := range objectsOfKind(components, "Namespace") {
		return namespace
	}
	return nil
}

// Gate is a feature gate that a release passes to its controller.
type Gate struct {
	Name string
	// Variable sets the gate, unless it is empty.
	Variable string
	// On is the gate's state when nothing sets it.
	On bool
}

// Gates returns the feature gates in the arguments of a components file's Deployments.
func Gates(components string) []Gate {
	var gates []Gate
	for deployment := range objectsOfKind(components, "Deployment") {
		for _, container := range deployment.Get("spec", "template", "spec", "containers").Items() {
			for _, argument := range container.Get("args").Items() {
				if settings, found := strings.CutPrefix(argument.Text(), "--feature-gates="); found {
					gates = appendGates(gates, settings)
				}
			}
		}
	}
	return gates
}

func appendGates(gates []Gate, settings string) []Gate {
	for setting := range strings.SplitSeq(settings, ",") {
		name, value, found := strings.Cut(setting, "=")
		if !found {
			continue
		}
		gate := Gate{Name: strings.TrimSpace(name)}
		if variables := Variables(value); len(variables) > 0 {
			gate.Variable, value = variables[0].Name, variables[0].Default
		}
		gate.On = strings.Trim(value, `"'`) == "true"
		gates = append(gates, gate)
	}
	return gates
}

// objectsOfKind parses only the documents of one kind, because nearly all of a release is CRDs.
func objectsOfKind(stream, kind string) iter.Seq[*node.Node] {
	return func(yield func(*node.Node) bool) {
		for _, document := range read.Split(stream) {
			if written := blockKind(document.Text); written != "" && !strings.Contains(written, kind) {
				continue
			}
			object, err := read.Parse(document)
			if err == nil && object.Text("kind") == kind && !yield(object) {
				return
			}
		}
	}
}

// blockKind returns the rest of the line that gives a document's kind, or "" if it is written some other way.
func blockKind(document string) string {
	rest, found := strings.CutPrefix(document, "kind:")
	if !found {
		_, rest, _ = strings.Cut(document, "\nkind:")
	}
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}
