package providers

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const (
	operatorVersion = "operator.cluster.x-k8s.io/v1alpha2"
	turtlesGroup    = "turtles-capi.cattle.io"
	turtlesVersion  = turtlesGroup + "/v1alpha1"
)

// installerObjects returns what makes the bundle's installer install p from its ConfigMaps.
func (p *provider) installerObjects() []*krm.Object {
	switch p.bundle.spec.Installer {
	case operator:
		return p.operatorObjects()
	case turtles:
		return []*krm.Object{p.turtlesProvider()}
	}
	return nil
}

// withRelease adds to spec the fields that both installers share.
func (p *provider) withRelease(spec *node.Node, configSecret string) *node.Node {
	spec.Str("version", string(p.Version)).Ensure("fetchConfig", "selector", "matchLabels").Str(clusterctl.ComponentsLabel, p.Label)
	if configSecret != "" {
		spec.Set("configSecret", node.Map().Str("name", configSecret).Str("namespace", p.Namespace))
	}
	return spec
}

func (p *provider) operatorObjects() []*krm.Object {
	var objects []*krm.Object
	configSecret := p.ConfigSecret
	// A Secret is the operator's only source of variables. This one holds no credential.
	if len(p.variables) > 0 {
		configSecret = p.id.Label() + "-variables"
		// A variable that is dropped from stringData would stay in the cluster's Secret.
		data := node.Map()
		for _, name := range slices.Sorted(maps.Keys(p.variables)) {
			data.Set(name, node.Str(base64.StdEncoding.EncodeToString([]byte(p.variables[name]))))
		}
		objects = append(objects, krm.New("v1", "Secret", p.Namespace, configSecret).Set("data", data))
	}
	spec := p.withRelease(node.Map(), configSecret).Set("manager", manager(p.features))
	return append(objects, krm.New(operatorVersion, p.id.Kind(), p.Namespace, p.Name).Set("spec", spec))
}

func manager(gates map[string]bool) *node.Node {
	featureGates := node.Map()
	for _, name := range slices.Sorted(maps.Keys(gates)) {
		featureGates.Bool(name, gates[name])
	}
	return node.Map().Set("featureGates", featureGates.OrNil()).OrNil()
}

func (p *provider) turtlesProvider() *krm.Object {
	gates, variables := maps.Clone(p.features), maps.Clone(p.variables)
	// Turtles takes a field that is missing from features for false, so it gets all three or none.
	features, anySet := node.Map(), false
	for _, feature := range turtlesFeatures {
		on, isSet := gates[feature.gate]
		features.Bool(feature.field, on || !isSet)
		anySet = anySet || isSet
		if gate, _ := p.gate(feature.gate); gate.Variable == feature.variable {
			delete(gates, feature.gate)
		}
	}
	if !anySet {
		features = nil
	}
	for _, gate := range p.gates {
		if on, isSet := gates[gate.Name]; isSet && gate.Variable != "" {
			variables[gate.Variable] = strconv.FormatBool(on)
			delete(gates, gate.Name)
		}
	}
	providerType := p.Type
	if providerType == "runtimeExtension" {
		providerType = strings.ToLower(providerType)
	}
	spec := p.withRelease(node.Map().Str("name", p.Name).Str("type", providerType), p.ConfigSecret).
		Set("features", features).Set("variables", node.StrMap(variables)).Set("manager", manager(gates))
	return krm.New(turtlesVersion, "CAPIProvider", p.Namespace, cmp.Or(p.ObjectName, p.id.Label())).Set("spec", spec)
}
