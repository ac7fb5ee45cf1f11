package harness

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"
)

const (
	capiGroup  = "cluster.x-k8s.io"
	infraGroup = "infrastructure." + capiGroup
)

// objectReferences lists the fields of Cluster API objects that refer to
// another object by kind and name.
var objectReferences = []string{
	"spec.controlPlaneRef",
	"spec.infrastructureRef",
	"spec.machineTemplate.infrastructureRef",
	"spec.machineTemplate.spec.infrastructureRef",
	"spec.remediation.templateRef",
	"spec.remediationTemplate",
	"spec.template.spec.bootstrap.configRef",
	"spec.template.spec.infrastructureRef",
}

// MustResolve fails the test unless [Resolve] is content.
func MustResolve(t testing.TB, objects Objects) {
	t.Helper()
	if err := Resolve(objects); err != nil {
		t.Error(err)
	}
}

// Resolve reports every object that appears twice, and every Cluster API
// reference whose target is not among objects. Secrets and identities are the
// user's to create, so references to them are not followed.
func Resolve(objects Objects) error {
	var errs []error
	index := map[string]Object{}
	for _, o := range objects {
		if index[o.ID()] != nil {
			errs = append(errs, fmt.Errorf("%s appears twice", o.ID()))
		}
		index[o.ID()] = o
	}
	followed := 0
	for _, o := range objects {
		for field, ref := range references(o) {
			followed++
			namespace := cmp.Or(ref.Text("namespace"), o.Namespace())
			id := objectID(cmp.Or(ref.Text("apiGroup"), ref.Group()), ref.Kind(), namespace, ref.Text("name"))
			switch target := index[id]; {
			case target == nil:
				errs = append(errs, fmt.Errorf("%s: %s: there is no %s", o.ID(), field, id))
			case ref.APIVersion() != "" && ref.APIVersion() != target.APIVersion():
				errs = append(errs, fmt.Errorf("%s: %s: refers to %s, but %s is %s", o.ID(), field, ref.APIVersion(), id, target.APIVersion()))
			}
		}
	}
	if followed == 0 {
		errs = append(errs, errors.New("the objects hold no Cluster API reference"))
	}
	return errors.Join(errs...)
}

// references returns the references that o makes, by field, each in the shape
// of an object reference.
func references(o Object) map[string]Object {
	if !strings.HasSuffix(o.Group(), capiGroup) {
		return nil
	}
	refs := map[string]Object{}
	for _, field := range objectReferences {
		if ref := o.Map(strings.Split(field, ".")...); ref != nil {
			refs[field] = ref
		}
	}
	for _, path := range [][]string{
		{"metadata", "labels", capiGroup + "/cluster-name"},
		{"spec", "clusterName"},
		{"spec", "selector", "matchLabels", capiGroup + "/cluster-name"},
		{"spec", "template", "spec", "clusterName"},
	} {
		if name := o.Text(path...); name != "" {
			refs[strings.Join(path, ".")] = Object{"apiGroup": capiGroup, "kind": "Cluster", "name": name}
		}
	}
	if ref := o.Map("spec", "template", "spec", "dataTemplate"); ref != nil {
		refs["spec.template.spec.dataTemplate"] = Object{
			"apiGroup": infraGroup, "kind": "Metal3DataTemplate", "name": ref["name"], "namespace": ref["namespace"],
		}
	}
	for i, ref := range o.List("spec", "resources") {
		if ref.Kind() == "ConfigMap" {
			refs[fmt.Sprintf("spec.resources[%d]", i)] = ref
		}
	}
	return refs
}
