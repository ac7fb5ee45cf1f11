//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/internal/apidoc"
	"github.com/clusterloom/clusterloom/internal/node"
)

// helm renders fleet's clusters with the yardstick chart.
func (w *workspace) helm(count int) command {
	values := w.once(fmt.Sprint("values-", count, ".yaml"), func(path string) { w.write(path, "clusters:\n"+w.eachSite(count, site.listItem)) })
	return command{argv: []string{"helm", "template", "fleet", filepath.Join(w.sources, "helm-chart"), "--values", values}}
}

// kustomizeOverlays builds fleet's clusters from one base and an overlay each.
// kustomize cannot hash a template, so its patches hold the finished names.
func (w *workspace) kustomizeOverlays(count int) command {
	directory := w.once(fmt.Sprint("overlays-", count), func(path string) {
		objects := w.parse(w.output(w.clusterloom("render", w.fleet(count))))
		if w.err != nil {
			return
		}
		base := objects[:len(objects)/count]
		var manifests strings.Builder
		for _, o := range base {
			manifests.WriteString("---\n" + string(o.Node.Encode()))
		}
		w.write(filepath.Join(path, "base/cluster.yaml"), manifests.String())
		w.write(filepath.Join(path, "base/kustomization.yaml"), "resources: [cluster.yaml]\n")
		overlay := 0
		for cluster := range slices.Chunk(objects, len(base)) {
			patches := node.List()
			for i, o := range cluster {
				if operations := replacements(base[i].Node, o.Node, ""); operations != nil {
					patches.Append(node.Map().Set("target", node.Map().Str("kind", base[i].Kind).Str("name", base[i].Name)).
						Str("patch", string(node.List(operations...).AppendJSON(nil))))
				}
			}
			kustomization := node.Map().Set("resources", node.Strs("../base")).Set("patches", patches.OrNil())
			w.write(filepath.Join(path, fmt.Sprint("c", overlay), "kustomization.yaml"), string(kustomization.Encode()))
			overlay++
		}
		w.write(filepath.Join(path, "kustomization.yaml"), "resources:\n"+repeat(count, "- c%d\n"))
	})
	return command{argv: []string{"kustomize", "build", directory}}
}

// kustomizeFunction builds fleet with clusterloom as a transformer.
func (w *workspace) kustomizeFunction(count int) command {
	directory := w.once(fmt.Sprint("transformer-", count), func(path string) {
		w.writeFleet(path, count, w.source("profile.yaml"))
		w.write(filepath.Join(path, "kustomization.yaml"), "resources: [profile.yaml, clusters.yaml]\ntransformers: [function.yaml]\n")
		w.write(filepath.Join(path, "function.yaml"), w.functionConfig()+"\n")
	})
	return command{argv: []string{"kustomize", "build", "--enable-alpha-plugins", "--enable-exec", directory}}
}

// replacements returns the JSON Patch from one tree to another of the same shape.
func replacements(from, to *node.Node, path string) []*node.Node {
	var operations []*node.Node
	for key, value := range to.Fields() {
		operations = append(operations, replacements(from.Get(key), value, path+"/"+strings.ReplaceAll(key, "/", "~1"))...)
	}
	for i, item := range to.Items() {
		operations = append(operations, replacements(from.Item(i), item, path+"/"+strconv.Itoa(i))...)
	}
	if to.IsScalar() && !node.Equal(from, to) {
		operations = append(operations, node.Map().Str("op", "replace").Str("path", path).Set("value", to.Clone()))
	}
	return operations
}

// providerFiles returns the components of the providers that fleet's clusters need.
func (w *workspace) providerFiles() []string {
	var files []string
	for _, release := range []string{"cluster-api/v1.14.0", "infrastructure-aws/v2.11.1", "bootstrap-rke2/v0.25.0", "control-plane-rke2/v0.25.0"} {
		matches, err := filepath.Glob(filepath.Join(w.upstream, "releases", release, "*components.yaml"))
		if w.fail(err); len(matches) == 0 {
			w.fail(fmt.Errorf("%s holds no release %s: set CLUSTERLOOM_UPSTREAM", w.upstream, release))
		}
		files = append(files, matches...)
	}
	return files
}

// kubeconform checks manifests against the providers' CRDs, converted beforehand, on as many workers as it likes.
func (w *workspace) kubeconform(manifests string) command {
	schemas := w.once("schemas", func(path string) {
		for _, file := range w.providerFiles() {
			text, err := os.ReadFile(file)
			w.fail(err)
			for _, crd := range w.parse(text) {
				for _, version := range crd.Spec().Get("versions").Items() {
					schema := apidoc.ToJSONSchema(version.Get("schema", "openAPIV3Schema"))
					schema.Get("properties").Set("metadata", node.Map().Str("type", "object"))
					name := strings.ToLower(crd.Spec().Text("names", "kind")) + "_" + version.Text("name") + ".json"
					w.write(filepath.Join(path, name), string(schema.AppendJSON(nil)))
				}
			}
		}
	})
	return command{argv: []string{"kubeconform", "-strict", "-schema-location", schemas + "/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json", manifests}}
}
