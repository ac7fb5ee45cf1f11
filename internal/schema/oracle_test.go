package schema_test

import (
	"testing"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/json"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"sigs.k8s.io/yaml"
)

// serverVerdict runs the API server's own steps. It returns the value with its defaults, and whether it is accepted.
func serverVerdict(t *testing.T, schemaText, valueText string) (map[string]any, bool) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var external apiextensionsv1.JSONSchemaProps
	var internal apiextensions.JSONSchemaProps
	must(yaml.Unmarshal([]byte(schemaText), &external))
	must(apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&external, &internal, nil))
	s, err := structural.NewStructural(&internal)
	must(err)
	validator, _, err := validation.NewSchemaValidator(&internal)
	must(err)
	data, err := yaml.YAMLToJSON([]byte(valueText))
	must(err)
	var value map[string]any
	must(json.Unmarshal(data, &value))

	problems := len(pruning.PruneWithOptions(value, s, false, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}))
	defaulting.PruneNonNullableNullsWithoutDefaults(value, s)
	defaulting.Default(value, s)
	problems += len(validation.ValidateCustomResource(nil, value, validator))
	problems += len(objectmeta.Validate(t.Context(), nil, value, s, false))
	problems += len(listtype.ValidateListSetsAndMaps(nil, s, value))
	if problems > 0 {
		return value, false
	}
	refusals, _ := cel.NewValidator(s, false, celconfig.PerCallLimit).Validate(t.Context(), nil, s, value, nil, celconfig.RuntimeCELCostBudget)
	return value, len(refusals) == 0
}
