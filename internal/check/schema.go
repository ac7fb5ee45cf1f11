package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
)

func (c *Checker) checkSchema(o *object) {
	switch {
	case o.Node.Get("sops").IsMap():
		o.gap = encrypted
	case len(c.crds.of(o.Ref)) > 0:
		c.checkCustom(o)
	case isBuiltIn(o.Group()):
		checkBuiltIn(o)
	default:
		o.gap = noCRD
	}
}

// checkCustom accepts o if any CRD of its kind does, since which of them is installed cannot be known.
func (c *Checker) checkCustom(o *object) {
	var fewest []schema.Violation
	served := false
	for v := range c.crds.serving(o.Ref) {
		served = true
		if v.schema() == nil {
			o.gap = unusableCRD
			return
		}
		violations := v.validate(o.Node)
		if len(violations) == 0 {
			return
		}
		if fewest == nil || len(violations) < len(fewest) {
			fewest = violations
		}
	}
	if !served {
		c.refuseVersion(o)
	}
	for _, violation := range fewest {
		switch violation.Rule {
		case schema.RuleUndecided:
			o.gap = unusableCRD
			o.report(finding.Warning, violation)
		case schema.RuleNull:
			o.report(o.ownFault(), violation)
		default:
			o.report(finding.Error, violation)
		}
	}
}

// Default returns object as the API server would store it, or as it is if no CRD describes it.
// The result shares nodes with object and with the CRD.
func (c *Checker) Default(ref krm.Ref, object *node.Node) *node.Node {
	for v := range c.crds.serving(ref) {
		if s := v.schema(); s != nil {
			return s.Default(object)
		}
	}
	return object
}

// validate judges an object as the API server does when it is created.
func (v *version) validate(object *node.Node) []schema.Violation {
	var violations []schema.Violation
	if v.ownsStatus && object.Get("status") != nil {
		// The status is dropped, but only after its unknown fields have been refused.
		violations = slices.DeleteFunc(v.schema().Validate(object), func(violation schema.Violation) bool {
			return violation.Rule != schema.RuleUnknownField || violation.Path[0] != "status"
		})
		stripped := *object
		stripped.Content = slices.Clone(object.Content)
		stripped.Delete("status")
		object = &stripped
	}
	found := v.schema().Validate(object)
	for _, null := range v.schema().Nulls(object) {
		if !slices.ContainsFunc(found, func(other schema.Violation) bool { return slices.Equal(other.Path, null.Path) }) {
			violations = append(violations, null)
		}
	}
	for _, violation := range found {
		// A default can bring a status back.
		if !v.ownsStatus || len(violation.Path) == 0 || violation.Path[0] != "status" {
			violations = append(violations, violation)
		}
	}
	if count, ok := object.Get(v.replicas...).Integer(); ok && len(found) == 0 && (count < 0 || count > math.MaxInt32) {
		message := fmt.Sprintf("must be from 0 to %d", math.MaxInt32)
		violations = append(violations, schema.Violation{Path: v.replicas, Message: message, Rule: schema.RuleSchema})
	}
	return violations
}

func (c *Checker) refuseVersion(o *object) {
	var served []string
	for _, d := range c.crds.of(o.Ref) {
		for _, v := range d.served {
			served = append(served, v.name)
		}
	}
	slices.Sort(served)
	message := o.APIVersion + " is not served"
	if file := c.crds.of(o.Ref)[0].file; file != "" {
		message += " by the CRD in " + file
	}
	if served = slices.Compact(served); len(served) > 0 {
		message += ", only " + strings.Join(served, ", ")
	}
	entry := finding.Entry{Severity: finding.Error, Path: node.At("apiVersion"), Message: message, Rule: ruleVersion}
	if o.origin.intent != nil {
		entry.Path = nil
		other := map[string]string{"v1beta1": "v1beta2", "v1beta2": "v1beta1"}[o.Version()]
		if field := c.versionField(o); field != nil && slices.Contains(served, other) {
			// One edit mends every object, so one finding is enough.
			if o.origin.isRepeat(sameFinding{field: field.String(), message: ruleVersion}) {
				o.invalid = true
				return
			}
			entry.Path = field
			entry.Message += ": set " + field[len(field)-1] + ": " + other
		}
	}
	o.add(entry, nil)
}

// versionField returns the field of its intent that chooses the API version of o, if one does.
func (c *Checker) versionField(o *object) node.Path {
	switch contract := c.contracts()[o.origin.intent]; {
	case contract == "" || !o.IsClusterAPI() || strings.HasPrefix(o.Kind, "OC"):
		// The OCI and OCNE providers have one version each.
		return nil
	case strings.HasPrefix(o.Kind, "AWS"), strings.HasPrefix(o.Kind, "EKS"):
		if o.origin.scope.Root().Text("spec", "distribution") != "eks" {
			return nil
		}
		return node.At("spec.infrastructure.aws.apiVersion")
	case contract == o.Version():
		return node.At("spec.contract")
	}
	return nil
}

// contractsOf returns the contract of each cluster that can choose one.
func contractsOf(repository *generators.Repository) map[*generators.Intent]string {
	contracts := map[*generators.Intent]string{}
	for _, cluster := range generators.All[generators.Cluster](repository) {
		if in := cluster.Source(); in.Kind == "WorkloadCluster" {
			contracts[in] = cluster.Contract()
		}
	}
	return contracts
}
