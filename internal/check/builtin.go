package check

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	apischema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/schema"
)

// maxDataBytes is the API server's limit on the values of a ConfigMap or Secret.
const maxDataBytes = 1 << 20

// builtIn is a kind with a schema written here: either renders make it, and should not wait
// for stableKinds, or its Go type is not among those. All are in version v1.
type builtIn struct {
	groupKind
	schema func() *schema.Schema
	// rest holds the API server's checks that the schema cannot express.
	rest func(*object)
}

const (
	textMap = "{type: object, additionalProperties: {type: string}}"
	anyMap  = "{type: object, x-kubernetes-preserve-unknown-fields: true}"
)

var builtIns = []builtIn{
	{groupKind{"", "Namespace"}, schemaOf(`properties: {status: ` + anyMap + `,
		spec: {type: object, properties: {finalizers: {type: array, items: {type: string}}}}}`), func(*object) {}},
	{groupKind{"", "ConfigMap"}, schemaOf(`properties: {immutable: {type: boolean},
		data: ` + textMap + `, binaryData: ` + textMap + `}`), checkConfigMap},
	{groupKind{"", "Secret"}, schemaOf(`properties: {immutable: {type: boolean}, type: {type: string},
		data: ` + textMap + `, stringData: ` + textMap + `}`), checkSecret},
	{groupKind{"apiregistration.k8s.io", "APIService"}, schemaOf(`properties: {status: ` + anyMap + `,
		spec: {type: object, properties: {group: {type: string}, version: {type: string}, caBundle: {type: string},
			insecureSkipTLSVerify: {type: boolean}, groupPriorityMinimum: {type: integer}, versionPriority: {type: integer},
			service: {type: object, properties: {namespace: {type: string}, name: {type: string}, port: {type: integer}}}}}}`), func(*object) {}},
	{groupKind{crdGroup, crdKind}, schemaOf(`required: [spec], properties: {status: ` + anyMap + `,
		spec: {type: object, required: [group, names, scope, versions], properties: {
			group: {type: string}, scope: {type: string, enum: [Cluster, Namespaced]},
			preserveUnknownFields: {type: boolean}, conversion: ` + anyMap + `,
			names: {type: object, required: [kind, plural], properties: {
				kind: {type: string}, listKind: {type: string}, plural: {type: string}, singular: {type: string},
				shortNames: {type: array, items: {type: string}}, categories: {type: array, items: {type: string}}}},
			versions: {type: array, minItems: 1, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name],
				items: {type: object, required: [name, schema], properties: {
					name: {type: string}, served: {type: boolean}, storage: {type: boolean},
					deprecated: {type: boolean}, deprecationWarning: {type: string}, subresources: ` + anyMap + `,
					additionalPrinterColumns: {type: array, items: ` + anyMap + `},
					selectableFields: {type: array, items: ` + anyMap + `},
					schema: {type: object, required: [openAPIV3Schema], properties: {openAPIV3Schema: ` + anyMap + `}}}}}}}}`), checkCRD},
}

// schemaOf compiles the keywords of an object's schema on first use.
func schemaOf(keywords string) func() *schema.Schema {
	return sync.OnceValue(func() *schema.Schema {
		n, err := read.Parse(read.Document{Text: "{type: object, " + strings.ReplaceAll(keywords, "\t", " ") + "}"})
		compiled, mistakes := schema.CompileResource(n)
		if compiled == nil {
			panic(fmt.Sprint("a built-in schema is wrong: ", err, mistakes))
		}
		return compiled
	})
}

func checkBuiltIn(o *object) {
	i := slices.IndexFunc(builtIns, func(b builtIn) bool { return o.Is(b.group, b.kind) })
	switch {
	case i < 0:
		checkStable(o)
	case o.Version() != "v1":
		o.refuse(ruleVersion, node.At("apiVersion"), o.APIVersion+" is not served by Kubernetes, only v1")
	default:
		violations := builtIns[i].schema().Validate(o.Node)
		for _, violation := range violations {
			if o.Kind == "Secret" {
				o.refuseUnnamed(violation)
			} else {
				o.report(finding.Error, violation)
			}
		}
		if len(violations) == 0 {
			builtIns[i].rest(o)
		}
	}
}

func checkStable(o *object) {
	stable := stableKinds()[apischema.GroupVersionKind{Group: o.Group(), Version: o.Version(), Kind: o.Kind}]
	if stable == nil {
		o.gap = builtInKind
		return
	}
	for _, violation := range stable().Validate(o.Node) {
		o.report(finding.Error, violation)
	}
}

// refuseUnnamed reports v by its line, without the keys that the user chose.
// After a slip in spacing, commas or indentation, a Secret's key is a piece of its data.
func (o *object) refuseUnnamed(v schema.Violation) {
	named := v.Path[:min(1, len(v.Path))]
	if v.Rule == schema.RuleUnknownField && len(v.Path) == 1 {
		named = nil
	}
	entry := finding.Entry{Severity: finding.Error, Pos: v.Node.Pos(), Message: v.Message, Rule: v.Rule}
	if o.origin.intent == nil {
		entry.Path = named
	}
	o.add(entry, named)
}

func checkConfigMap(o *object) {
	text, binary := dataOf(o, "data", false), dataOf(o, "binaryData", true)
	for key := range binary {
		if _, repeated := text[key]; repeated {
			o.refuse(schema.RuleSchema, node.Path{"binaryData", key}, "is also a key of data")
		}
		text[key] = binary[key]
	}
	checkSize(o, text)
}

// secretKeys holds what each type of Secret must have: one key of each list.
var secretKeys = map[string][][]string{
	"kubernetes.io/tls":              {{"tls.crt"}, {"tls.key"}},
	"kubernetes.io/basic-auth":       {{"username", "password"}},
	"kubernetes.io/ssh-auth":         {{"ssh-privatekey"}},
	"kubernetes.io/dockercfg":        {{".dockercfg"}},
	"kubernetes.io/dockerconfigjson": {{".dockerconfigjson"}},
}

func checkSecret(o *object) {
	data := dataOf(o, "data", true)
	maps.Copy(data, dataOf(o, "stringData", false))
	checkSize(o, data)
	secretType, typePath := o.Node.Text("type"), node.At("type")
	for _, keys := range secretKeys[secretType] {
		switch {
		case !slices.ContainsFunc(keys, func(key string) bool { _, found := data[key]; return found }):
			o.refuse(schema.RuleSchema, typePath, "needs the key "+strings.Join(keys, " or "))
		case strings.HasPrefix(keys[0], ".docker") && json.Unmarshal([]byte(data[keys[0]]), new(map[string]json.RawMessage)) != nil:
			o.refuse(schema.RuleSchema, typePath, "needs a JSON object under "+keys[0])
		}
	}
	const account = "kubernetes.io/service-account.name"
	if secretType == "kubernetes.io/service-account-token" && o.Node.Text("metadata", "annotations", account) == "" {
		o.refuse(schema.RuleSchema, typePath, "needs the annotation "+account)
	}
}

// dataOf checks the keys and the encoding of one field of a ConfigMap or Secret, and returns its values.
func dataOf(o *object, field string, isBase64 bool) map[string]string {
	data := map[string]string{}
	for key, value := range o.Node.Get(field).Entries() {
		if problem := krm.DataKey.Problem(key.Value); problem != "" {
			o.refuseUnnamed(schema.Violation{Rule: schema.RuleSchema, Path: node.Path{field, key.Value}, Node: key, Message: "a key " + problem})
			continue
		}
		data[key.Value] = value.Text()
		if isBase64 {
			decoded, err := base64.StdEncoding.DecodeString(value.Text())
			if err != nil {
				message := "must be base64"
				if krm.HasVariable(value.Text()) {
					message += ", but " + krm.Unfilled
				}
				o.refuseUnnamed(schema.Violation{Rule: schema.RuleSchema, Path: node.Path{field, key.Value}, Node: value, Message: message})
			}
			data[key.Value] = string(decoded)
		}
	}
	return data
}

func checkSize(o *object, data map[string]string) {
	size := 0
	for _, value := range data {
		size += len(value)
	}
	if size > maxDataBytes {
		o.refuse(schema.RuleSchema, nil, fmt.Sprintf("must hold at most %d bytes, not %d", maxDataBytes, size))
	}
}

func checkCRD(o *object) {
	spec, versions := o.Node.Get("spec"), node.At("spec.versions")
	if want := spec.Text("names", "plural") + "." + spec.Text("group"); o.Name != want {
		o.refuse(schema.RuleSchema, node.At("metadata.name"), "must be "+want)
	}
	stored := 0
	for i, version := range spec.Get("versions").Items() {
		if version.Get("storage").IsTrue() {
			stored++
		}
		_, mistakes := schema.CompileResource(version.Get("schema", schemaKey))
		for _, mistake := range mistakes {
			mistake.Path = slices.Concat(versions.Index(i).Key("schema").Key(schemaKey), mistake.Path)
			o.report(finding.Error, mistake)
		}
	}
	if stored != 1 {
		o.refuse(schema.RuleSchema, versions, "must have exactly one version with storage: true")
	}
}
