//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"strconv"
)

// row is one comparison.
type row struct {
	name, against string
	target        target
	prepare       func(*workspace) (ours, other command)
}

const (
	helmTemplate = "`helm template`"
	plainRender  = "`render`"
	fleetSize    = 1000
)

var rows = []row{
	{"`render`, 1 cluster", helmTemplate, target{timesAsFast: 2.5}, againstHelm(1)},
	{"`render`, 1,000 clusters", helmTemplate, target{timesAsFast: 4}, againstHelm(fleetSize)},
	{"`render`, 10,000 clusters", helmTemplate, target{timesAsFast: 4, mostMemory: 0.5}, againstHelm(10 * fleetSize)},
	{"`render --crds`, 1,000 clusters", helmTemplate, target{timesAsFast: 2}, func(w *workspace) (_, _ command) {
		return w.checked("render", w.fleet(fleetSize)), w.helm(fleetSize)
	}},
	{"`render`, 100 clusters", "kustomize overlays", target{timesAsFast: 30}, func(w *workspace) (_, _ command) {
		return w.requireSame(w.clusterloom("render", w.fleet(100)), w.kustomizeOverlays(100))
	}},
	{"Function, 1,000 clusters, as kustomize calls it", plainRender, target{mostTime: 1.5}, againstRender(func(w *workspace) command {
		return w.function(w.resourceList(fleetSize, "kustomize", kustomizeAnnotations))
	})},
	{"Function, 1,000 clusters and their output, as kpt calls it", plainRender, target{mostTime: 4}, againstRender(secondKptRun)},
	{"`plan`, 1,000 clusters, the profile edited", plainRender, target{mostTime: 3}, againstRender(func(w *workspace) command {
		return w.clusterloom("plan", w.fleet(fleetSize), w.editedFleet(fleetSize))
	})},
	{"`render -o`, 1,000 clusters, no change", plainRender, target{mostTime: 2}, againstRender(func(w *workspace) command {
		render := w.clusterloom("render", w.fleet(fleetSize), "-o", filepath.Join(w.root, "tree"))
		w.output(render)
		return render
	})},
	{"`check`, 13,000 plain objects", "kubeconform", target{timesAsFast: 2}, func(w *workspace) (_, _ command) {
		manifests := w.once("manifests.yaml", func(path string) { w.write(path, string(w.output(w.helm(fleetSize)))) })
		return w.checked("check", "--strict", manifests), w.kubeconform(manifests)
	}},
	{"`render`, five providers with mirrors", "`helm template`, static chart", target{timesAsFast: 1}, bundle},
	{"`render`, 1,000 sites from a Blueprint", plainRender, target{mostTime: 1.5}, func(w *workspace) (_, _ command) {
		return w.requireSame(w.clusterloom("render", w.blueprintFleet(fleetSize)), w.clusterloom("render", w.fleet(fleetSize)))
	}},
	{"`images`, 1,000 clusters", plainRender, target{mostTime: 1.5}, againstRender(func(w *workspace) command {
		return w.clusterloom("images", w.fleet(fleetSize))
	})},
	tenTimes("clusters", (*workspace).fleet),
	tenTimes("pools", (*workspace).manyPools),
	tenTimes("profiles", (*workspace).manyProfiles),
	tenTimes("pins", (*workspace).manyPins),
	tenTimes("files", (*workspace).manyFiles),
	underKustomize(50), underKustomize(100), underKustomize(150), underKustomize(200),
}

func againstHelm(count int) func(*workspace) (_, _ command) {
	return func(w *workspace) (_, _ command) {
		return w.requireSame(w.clusterloom("render", w.fleet(count)), w.helm(count))
	}
}

func againstRender(ours func(*workspace) command) func(*workspace) (_, _ command) {
	return func(w *workspace) (_, _ command) { return ours(w), w.clusterloom("render", w.fleet(fleetSize)) }
}

func tenTimes(what string, input func(*workspace, int) string) row {
	return row{"Ten times the " + what + ": 10,000", "1,000", target{mostTime: 12, mostMemory: 12}, func(w *workspace) (_, _ command) {
		return w.clusterloom("render", input(w, 10*fleetSize)), w.clusterloom("render", input(w, fleetSize))
	}}
}

// underKustomize has no target: nearly all of its time is the host's.
func underKustomize(count int) row {
	return row{fmt.Sprintf("`kustomize build` running the function, %d clusters", count), plainRender, target{}, func(w *workspace) (_, _ command) {
		return w.kustomizeFunction(count), w.clusterloom("render", w.fleet(count))
	}}
}

// checked returns a command that also reads the providers' CRDs.
func (w *workspace) checked(args ...string) command {
	for _, file := range w.providerFiles() {
		args = append(args, "--crds", file)
	}
	return w.clusterloom(args...)
}

func (w *workspace) function(resourceList string) command {
	return command{argv: []string{w.binary}, stdin: resourceList}
}

func kustomizeAnnotations(index int) map[string]string {
	return map[string]string{
		"kustomize.config.k8s.io/id":       fmt.Sprintf("kind: WorkloadCluster\nname: c%d\n", index),
		"internal.config.kubernetes.io/id": strconv.Itoa(index + 1),
	}
}

func kptAnnotations(index int) map[string]string {
	return map[string]string{
		"internal.config.kubernetes.io/path":  "clusters.yaml",
		"internal.config.kubernetes.io/index": strconv.Itoa(index),
	}
}

func secondKptRun(w *workspace) command {
	return w.function(w.once("kpt-again.yaml", func(path string) {
		w.write(path, string(w.output(w.function(w.resourceList(fleetSize, "kpt", kptAnnotations)))))
	}))
}

func bundle(w *workspace) (_, _ command) {
	directory := w.once("bundle", func(path string) {
		w.write(filepath.Join(path, "bundle.yaml"), w.source("bundle.yaml"))
		w.output(w.clusterloom("vendor", path, "--from", filepath.Join(w.upstream, "releases")))
	})
	return w.clusterloom("render", directory), command{argv: []string{"helm", "template", filepath.Join(w.upstream, "charts/airgap-0.19.0")}}
}
