package patch_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/transformers/patch"
)

// apply returns the specs of two pools' objects after patches, or the findings.
func apply(patches string) string {
	var report finding.Report
	intent := read.Objects([]read.File{{Name: "f", Text: "{apiVersion: v1, kind: K, spec: {patches: " + patches + "}}"}}, &report)[0]
	var decoded map[string]v1alpha1.Patch
	decode.Strict(report.About(intent), node.At("spec.patches"), &decoded, decode.Options{})
	var objects []*krm.Object
	for _, pool := range []string{"web", "batch"} {
		o := krm.New("v1", "Template", "ns", pool).Set("spec", node.Map().Int("a", 1).Set("l", node.Strs("x")))
		o.Pool, o.Role = pool, krm.Workers
		objects = append(objects, o)
	}
	patch.Apply(decoded, objects, report.About(intent))
	if report.Failed() {
		return fmt.Sprint(report.Findings())
	}
	return fmt.Sprintf("%s %s", objects[0].Spec().AppendJSON(nil), objects[1].Spec().AppendJSON(nil))
}

func TestPatches(t *testing.T) {
	const untouched = ` {"a":1,"l":["x"]}`
	for body, want := range map[string]string{
		`{spec: {a: null, b: {c: "on"}}}`: `{"b":{"c":"on"},"l":["x"]}` + untouched,
		`[{op: add, path: /spec/l/-, value: z}, {op: add, path: /spec/l/0, value: w}, {op: remove, path: /spec/l/1}]`: `{"a":1,"l":["w","z"]}` + untouched,
		`[{op: test, path: /spec/a, value: 1}, {op: replace, path: /spec/a, value: [2]}]`:                             `{"a":[2],"l":["x"]}` + untouched,
		`[{op: copy, from: /spec/a, path: /spec/b~1c}, {op: move, from: /spec/l/0, path: /spec/a}]`:                   `{"a":"x","b/c":1,"l":[]}` + untouched,

		`[{op: replace, path: /spec/z, value: 1}]`: "spec.patches.p.patch[0]: on Template web: path: /spec/z does not exist",
		`[{op: add, path: /spec/l/5, value: 1}]`:   "/spec/l/5 does not exist",
		`[{op: test, path: /spec/a, value: 2}]`:    "the test of /spec/a failed",
		`[{op: add, path: /spec/b, vaule: 2}]`:     "unknown field vaule, did you mean value?",
		`{metadata: {name: other}}`:                "use objectName or templateNames",
		`text`:                                     "must be a merge patch",
	} {
		if got := apply("{p: {target: {pool: web}, patch: " + body + "}}"); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", body, got, want)
		}
	}
}

func TestTargetsAndOrder(t *testing.T) {
	for patches, want := range map[string]string{
		`{b: {target: {pool: web}, patch: {spec: {a: 3}}}, a: {target: {role: workers}, patch: {spec: {a: 2}}}, c: {enabled: false}}`: `{"a":3,"l":["x"]} {"a":2,"l":["x"]}`,
		`{p: {target: {kind: Templte}, patch: {spec: {a: 2}}}}`:                                                                       "matches no object: there is no kind Templte, did you mean Template?",
		`{p: {target: {role: controlPlane}, patch: {spec: {a: 2}}}}`:                                                                  "spec.patches.p.target: matches no object",
		`{p: {patch: {spec: {a: 2}}}}`:                                                                                                "needs a kind, name, pool or role",
	} {
		if got := apply(patches); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", patches, got, want)
		}
	}
}
