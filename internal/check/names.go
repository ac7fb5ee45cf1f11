package check

import (
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
)

var (
	namePath        = node.Path{"metadata", "name"}
	clusterNamePath = node.Path{"spec", "clusterName"}
	// machineLabelPaths lead to the labels that Cluster API's webhooks check and its CRDs do not.
	machineLabelPaths = []node.Path{
		{"spec", "selector", "matchLabels"},
		{"spec", "template", "metadata", "labels"},
		{"spec", "machineTemplate", "metadata", "labels"},
	}
)

func checkNames(o *object) {
	for _, violation := range schema.Metadata(o.Node, nameSyntax(o.Ref)) {
		if strings.HasSuffix(violation.Message, krm.Unfilled) {
			violation.Rule = ruleVariable
		}
		if o.Node.Get("metadata") == nil {
			violation.Message += ": if this is a tool's own configuration, keep it out of the input"
		}
		o.report(finding.Error, violation)
	}
	if nameSyntax(o.Ref).Allows(o.Name) {
		checkFilled(o, namePath)
	}
	if o.member == nil {
		return
	}
	checkFilled(o, clusterNamePath)
	for _, reference := range o.references {
		if krm.HasVariable(reference.Target.Name) {
			checkFilled(o, reference.Path.Key("name"))
		}
	}
	for _, path := range machineLabelPaths {
		for _, violation := range schema.Labels(o.Node.Get(path...)) {
			violation.Rule, violation.Path = ruleLabel, slices.Concat(path, violation.Path)
			o.report(finding.Error, violation)
		}
	}
	if (o.IsCluster() || isPool(o.Ref)) && len(o.Name) > 63 {
		o.refuse(ruleLabel, namePath, "must have at most 63 characters, because it becomes a label on machines")
	}
}

func checkFilled(o *object, path node.Path) {
	if krm.HasVariable(o.Node.Text(path...)) {
		o.refuse(ruleVariable, path, krm.Unfilled)
	}
}

// nameSyntax returns the rule for the names of a kind, or the loosest where kinds of its group differ.
func nameSyntax(ref krm.Ref) krm.Syntax {
	switch group := ref.Group(); {
	case ref.Is("", "Namespace"), ref.Is("", "Service"):
		return krm.DNSLabel
	case ref.Is("", "Event"), ref.Is("", "PersistentVolume"), strings.HasSuffix(group, ".openshift.io"),
		isBuiltIn(group) && group != "" && group != "apps" && group != "batch":
		return krm.PathSegment
	}
	return krm.Subdomain
}
