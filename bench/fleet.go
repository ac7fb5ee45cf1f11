//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
)

// site is what sets one RKE2-on-AWS cluster apart from the others.
type site struct {
	name, namespace, env, team, region, version, image, vpc string
	pools                                                   [2]pool
}

type pool struct {
	name, machine     string
	replicas, diskGiB int
}

func (w *workspace) sites(count int) []site {
	random := rand.New(rand.NewPCG(w.seed, 0))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	sites := make([]site, count)
	for i := range sites {
		s := site{
			name: fmt.Sprintf("%s-%05d", pick("shop", "search", "ledger", "media"), i),
			env:  pick("dev", "staging", "prod"), team: fmt.Sprintf("team-%d", random.IntN(40)),
			region:  pick("eu-west-1", "eu-north-1", "us-east-2", "ap-south-1"),
			version: pick("v1.32.8+rke2r1", "v1.33.4+rke2r1", "v1.34.1+rke2r1"),
			image:   fmt.Sprintf("ami-%017x", random.Uint64()),
			vpc:     fmt.Sprintf("10.%d.0.0/16", random.IntN(256)),
		}
		s.namespace = s.team
		for p, name := range []string{"batch", "general"} {
			s.pools[p] = pool{name, pick("m6i", "c6i", "r6i") + pick(".large", ".xlarge", ".4xlarge"), 1 + random.IntN(20), 40 + random.IntN(460)}
		}
		sites[i] = s
	}
	return sites
}

func (s site) intent() string {
	text := fmt.Sprintf(`---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: %s
  namespace: %s
  labels: {env: %s, team: %s}
spec:
  profiles: [standard]
  version: %s
  infrastructure:
    aws: {region: %s, vpcCIDR: %s}
  machine: {image: %s}
  pools:
`, s.name, s.namespace, s.env, s.team, s.version, s.region, s.vpc, s.image)
	for _, p := range s.pools {
		text += fmt.Sprintf("    %s:\n      replicas: %d\n      machine: {type: %s, diskGiB: %d}\n", p.name, p.replicas, p.machine, p.diskGiB)
	}
	return text
}

// listItem is the site as the Helm chart and the Blueprint take it.
func (s site) listItem() string {
	text := fmt.Sprintf("  - {name: %s, namespace: %s, env: %s, team: %s, region: %s, version: %s, image: %s, vpc: %s",
		s.name, s.namespace, s.env, s.team, s.region, s.version, s.image, s.vpc)
	for _, p := range s.pools {
		text += fmt.Sprintf(",\n    %s: {replicas: %d, type: %s, diskGiB: %d}", p.name, p.replicas, p.machine, p.diskGiB)
	}
	return text + "}\n"
}

func (w *workspace) eachSite(count int, format func(site) string) string {
	var text strings.Builder
	for _, s := range w.sites(count) {
		text.WriteString(format(s))
	}
	return text.String()
}

// fleet returns a directory that holds the profile, and one file of clusters.
func (w *workspace) fleet(count int) string {
	return w.once(fmt.Sprint("fleet-", count), func(path string) { w.writeFleet(path, count, w.source("profile.yaml")) })
}

// editedFleet is fleet after an edit to the profile that replaces every control plane's machines.
func (w *workspace) editedFleet(count int) string {
	return w.once(fmt.Sprint("edited-", count), func(path string) {
		w.writeFleet(path, count, strings.Replace(w.source("profile.yaml"), "m6i.large", "m7i.large", 1))
	})
}

func (w *workspace) writeFleet(path string, count int, profile string) {
	w.write(filepath.Join(path, "profile.yaml"), profile)
	w.write(filepath.Join(path, "clusters.yaml"), w.eachSite(count, site.intent))
}

// blueprintFleet gives fleet's clusters from one instance of a Blueprint.
func (w *workspace) blueprintFleet(count int) string {
	return w.once(fmt.Sprint("blueprint-", count), func(path string) {
		w.write(filepath.Join(path, "profile.yaml"), w.source("profile.yaml"))
		w.write(filepath.Join(path, "blueprint.yaml"), w.source("blueprint.yaml"))
		w.write(filepath.Join(path, "sites.yaml"), "apiVersion: platform.example.com/v1\nkind: Estate\nmetadata: {name: all}\nspec:\n  sites:\n"+
			w.eachSite(count, site.listItem))
	})
}

func (w *workspace) functionConfig() string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: clusterloom, annotations: {config.kubernetes.io/function: %q}}}",
		fmt.Sprintf("exec: {path: %q}", w.binary))
}

// resourceList is fleet as a host sends it, with the given annotations on each item.
func (w *workspace) resourceList(count int, host string, annotations func(index int) map[string]string) string {
	return w.once(fmt.Sprint(host, "-", count, ".yaml"), func(path string) {
		var text strings.Builder
		text.WriteString("apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nfunctionConfig: " + w.functionConfig() + "\nitems:\n")
		for i, o := range w.parse([]byte(w.source("profile.yaml") + w.eachSite(count, site.intent))) {
			for key, value := range annotations(i) {
				o.SetAnnotation(key, value)
			}
			text.WriteString("- " + strings.ReplaceAll(strings.TrimSpace(string(o.Node.Encode())), "\n", "\n  ") + "\n")
		}
		w.write(path, text.String())
	})
}
