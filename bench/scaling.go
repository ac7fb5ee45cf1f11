//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Inputs that grow in one direction each.

func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// manyPools is one cluster with count more pools.
func (w *workspace) manyPools(count int) string {
	return w.once(fmt.Sprint("pools-", count, ".yaml"), func(path string) {
		w.write(path, w.source("profile.yaml")+w.eachSite(1, site.intent)+repeat(count, "    pool-%d: {replicas: 2}\n"))
	})
}

// manyProfiles is one cluster that lists count more profiles, each of which adds a node label.
func (w *workspace) manyProfiles(count int) string {
	return w.once(fmt.Sprint("profiles-", count, ".yaml"), func(path string) {
		cluster := strings.Replace(w.eachSite(1, site.intent), "[standard]", "[standard"+repeat(count, ", p%d")+"]", 1)
		w.write(path, w.source("profile.yaml")+cluster+repeat(count, `---
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: p%[1]d}
spec:
  node:
    labels: {example.com/p%[1]d: "true"}
`))
	})
}

// manyPins is count Deployments, and a Release that pins the image of each.
func (w *workspace) manyPins(count int) string {
	return w.once(fmt.Sprint("pins-", count, ".yaml"), func(path string) {
		w.write(path, "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: all}\nspec:\n  version: 1.0.0\n  images:\n"+
			repeat(count, "  - {name: registry.example.com/app-%d, newTag: v2}\n")+repeat(count, `---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app-%[1]d, namespace: apps}
spec:
  selector:
    matchLabels: {app: app-%[1]d}
  template:
    metadata:
      labels: {app: app-%[1]d}
    spec:
      containers:
      - {name: main, image: "registry.example.com/app-%[1]d:v1"}
`))
	})
}

// manyFiles is fleet with a file for each cluster.
func (w *workspace) manyFiles(count int) string {
	return w.once(fmt.Sprint("files-", count), func(path string) {
		w.write(filepath.Join(path, "profile.yaml"), w.source("profile.yaml"))
		for _, s := range w.sites(count) {
			w.write(filepath.Join(path, s.namespace, s.name+".yaml"), s.intent())
		}
	})
}
