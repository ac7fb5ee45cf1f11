package vendoring

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// The providers here are not well-known ones, so no test can reach beyond its own server.
const (
	components = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: manager
spec:
  template:
    spec:
      containers:
      - image: registry.example.org/manager:v1
        name: manager
        volumeMounts:
        - mountPath: /tls
          name: cert
      volumes:
      - name: cert
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: hooks
webhooks:
- name: validation.example.org
  sideEffects: None
`
	metadata = "releaseSeries:\n- major: 1\n  minor: 0\n  contract: v1beta2\n"

	one, two             = "{type: addon, name: one, version: v1.0.0}", "{type: ipam, name: two, version: v1.0.0}"
	oneSource, twoSource = "providers/addon-one-v1.0.0.yaml", "providers/ipam-two-v1.0.0.yaml"
	twoComponents        = "ipam-two/v1.0.0/ipam-components.yaml"
	twoMetadata          = "ipam-two/v1.0.0/metadata.yaml"
)

type files = map[string]string

func releases() files {
	return files{
		"addon-one/v1.0.0/addon-components.yaml": components, "addon-one/v1.0.0/metadata.yaml": metadata,
		twoComponents: components, twoMetadata: metadata,
	}
}

func bundle(entries ...string) string {
	return "apiVersion: clusterloom.dev/v1alpha1\nkind: ProviderBundle\nmetadata: {name: main}\nspec: {providers: [" + strings.Join(entries, ", ") + "]}\n"
}

func put(t *testing.T, dir string, contents files) string {
	t.Helper()
	for name, content := range contents {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// snapshot includes hidden files and directories.
func snapshot(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	if err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(content)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return found
}

// run returns all that the user is told, and whether the run succeeded.
func run(ctx context.Context, options Options) (string, bool) {
	var told strings.Builder
	options.Progress, options.Out = &told, &told
	if options.Timeout == 0 {
		options.Timeout = time.Minute
	}
	report := &finding.Report{}
	err := Run(ctx, options, report)
	for _, f := range report.Findings() {
		told.WriteString(f.String() + "\n")
	}
	if err != nil {
		told.WriteString(err.Error())
	}
	return told.String(), err == nil && !report.Failed()
}

func mustVendor(t *testing.T, options Options) files {
	t.Helper()
	if told, ok := run(t.Context(), options); !ok {
		t.Fatal(told)
	}
	return snapshot(t, options.Dir)
}

// mustRefuse also requires that the repository stays as it was.
func mustRefuse(t *testing.T, want string, options Options) (told string) {
	t.Helper()
	before := snapshot(t, options.Dir)
	told, ok := run(t.Context(), options)
	if ok || !strings.Contains(told, want) {
		t.Errorf("want an error with %q, got:\n%s", want, told)
	}
	if !maps.Equal(before, snapshot(t, options.Dir)) {
		t.Errorf("the repository changed, although:\n%s", told)
	}
	return told
}

func TestBadFilesChangeNothing(t *testing.T) {
	const certificate = "{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a}, spec: {secretName: a, issuerRef: {kind: Issuer, name: own}}}\n"
	cutAfter := func(end string) string { return components[:strings.Index(components, end)+len(end)] }
	for _, c := range []struct{ name, content, want string }{
		{twoComponents, "Not Found", `holds only the text "Not Found"`},
		{twoMetadata, "404: Not Found\n", `holds only the text "404: Not Found"`},
		{twoComponents, "\n<!DOCTYPE html>\n<html>Sign in</html>", "is an HTML or XML page"},
		{twoComponents, "", "is empty"},
		{twoComponents, "\xff\xfea\x00", "is not UTF-8"},
		{twoComponents, "version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"},
		{twoComponents, "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n", "has no Deployment"},
		{twoComponents, cutAfter("manager:v1\n"), "lacks a container's image or name"},
		{twoComponents, cutAfter("volumes:\n"), "lacks the volume cert"},
		{twoComponents, cutAfter("      - name: cert\n") + "        secret:\n", "lacks a volume's secretName"},
		{twoComponents, "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}\n---\n" + components, "no controller that runs as one"},
		{twoComponents, components + "---\n" + certificate, "refers to the Issuer own, but has none"},
		{twoMetadata, strings.TrimSuffix(metadata, "ta2\n"), "has no contract such as"},
		{twoComponents, cutAfter("kind: Validating"), "is not an object"},
		{twoComponents, cutAfter("sideEffects: No"), "lacks a webhook's sideEffects"},
		{twoMetadata, strings.TrimSuffix(metadata, "  contract: v1beta2\n"), "has no contract"},
	} {
		published := releases()
		published[c.name] = c.content
		dir := put(t, t.TempDir(), files{"bundle.yaml": bundle(one, two)})
		for _, from := range []string{put(t, t.TempDir(), published), serve(t, published, nil)} {
			if told := mustRefuse(t, c.want, Options{Dir: dir, From: from}); !strings.Contains(told, "cannot vendor ipam-two v1.0.0") {
				t.Errorf("the provider is not named in:\n%s", told)
			}
		}
	}
}

func TestCertificateIsNeededOnlyIfASecretIsMounted(t *testing.T) {
	published := releases()
	published[twoComponents] = strings.Replace(components, "name: manager\n", "name: manager\n  annotations: {cert-manager.io/inject-ca-from: a/b}\n", 1)
	mustVendor(t, Options{Dir: put(t, t.TempDir(), files{"bundle.yaml": bundle(two)}), From: put(t, t.TempDir(), published)})

	published[twoComponents] = strings.Replace(published[twoComponents], "- name: cert\n---", "- {name: cert, secret: {secretName: b}}\n---", 1)
	mustRefuse(t, "refers to the Certificate a/b", Options{Dir: put(t, t.TempDir(), files{"bundle.yaml": bundle(two)}), From: put(t, t.TempDir(), published)})
}

func TestSourcesAreKeptRepairedAndPruned(t *testing.T) {
	from, dir := put(t, t.TempDir(), releases()), put(t, t.TempDir(), files{"bundle.yaml": bundle(one, two)})
	first := mustVendor(t, Options{Dir: dir, From: from})
	if !maps.Equal(first, mustVendor(t, Options{Dir: dir, From: t.TempDir()})) {
		t.Error("a second run changed the repository")
	}

	put(t, dir, files{oneSource: first[oneSource][:len(first[oneSource])-30]})
	if !maps.Equal(first, mustVendor(t, Options{Dir: dir, From: from})) {
		t.Error("a damaged source was not restored")
	}

	withOthers := first[twoSource] + "---\napiVersion: v1\nkind: Namespace\nmetadata: {name: mine}\n"
	put(t, dir, files{"bundle.yaml": bundle(one), "providers/mixed.yaml": withOthers, "elsewhere.yaml": first[twoSource]})
	want := snapshot(t, dir)
	if !maps.Equal(want, mustVendor(t, Options{Dir: dir, From: from})) {
		t.Error("a source went without --prune")
	}
	delete(want, twoSource)
	if got := mustVendor(t, Options{Dir: dir, From: from, Prune: true}); !maps.Equal(got, want) {
		t.Errorf("pruning left %q", slices.Sorted(maps.Keys(got)))
	}
}

func TestNothingIsPrunedUnlessEveryBundleIsUnderstood(t *testing.T) {
	from := put(t, t.TempDir(), releases())
	patch := strings.Replace(bundle(), "providers: []", "installer: turtles", 1)
	dir := put(t, t.TempDir(), files{"a/bundle.yaml": bundle(one), "b/bundle.yaml": bundle(two), "b/patch.yaml": patch})
	options := Options{Dir: dir, From: from, Prune: true}
	if got := mustVendor(t, options); got[oneSource] == "" || got[twoSource] == "" {
		t.Fatal("bundles of one name in two overlays were not both vendored")
	}
	for want, broken := range map[string]string{
		"did you mean providers?":       strings.Replace(bundle(two), "providers:", "provider:", 1),
		"did you mean ProviderBundle?":  strings.Replace(bundle(two), "ProviderBundle", "ProviderBundel", 1),
		"is in clusterloom.dev/v1alpha": strings.Replace(bundle(two), "v1alpha1", "v1", 1),
		"bundle.yaml:":                  bundle(two) + "]",
		"only [v1.0.0]":                 bundle("{type: ipam, name: two, version: v1.0.1}"),
	} {
		put(t, dir, files{"b/bundle.yaml": broken})
		mustRefuse(t, want, options)
	}
}

func TestOtherFilesAreNeverOverwritten(t *testing.T) {
	dir := put(t, t.TempDir(), files{oneSource: bundle(one)})
	mustRefuse(t, "is in the way", Options{Dir: dir, From: put(t, t.TempDir(), releases())})
}

func TestConfigMapsGiveTheSameSources(t *testing.T) {
	configMap := func(labels map[string]string, text string) string {
		return "---\n" + string(node.Map().Str("apiVersion", "v1").Str("kind", "ConfigMap").
			Set("metadata", node.Map().Str("name", "v1.0.0").Set("labels", node.StrMap(labels))).
			Set("data", node.Map().Str("components", text).Str("metadata", metadata)).Encode())
	}
	repository := files{"bundle.yaml": bundle("{type: addon, name: one, version: v1.0.0, label: first}", two)}
	chart := files{
		"Chart.yaml":           "name: old\n",
		"templates/other.yaml": "{{- if .Values.other }}\na: b\n{{- end }}\n",
		"templates/one.yaml":   configMap(map[string]string{"provider-components": "first"}, components),
		"templates/two.yaml":   configMap(map[string]string{"provider.cluster.x-k8s.io/name": "two", "provider.cluster.x-k8s.io/type": "ipam"}, components),
	}
	want := mustVendor(t, Options{Dir: put(t, t.TempDir(), repository), From: put(t, t.TempDir(), releases())})
	if !maps.Equal(want, mustVendor(t, Options{Dir: put(t, t.TempDir(), repository), From: put(t, t.TempDir(), chart)})) {
		t.Error("the sources differ")
	}
	for want, text := range map[string]string{
		"uses Helm's templating": configMap(map[string]string{"provider-components": "first"}, components+"# {{ .Values.note }}\n"),
		"only [other v1.0.0":     configMap(map[string]string{"provider-components": "other"}, components),
		"give --from only one":   chart["templates/one.yaml"] + configMap(map[string]string{"provider-components": "first"}, components+"# b\n"),
	} {
		from := put(t, put(t, t.TempDir(), chart), files{"templates/one.yaml": text})
		mustRefuse(t, want, Options{Dir: put(t, t.TempDir(), repository), From: from})
	}
}

func TestBundlesFromBlueprintsAreVendoredAndNotPruned(t *testing.T) {
	const blueprint = `apiVersion: clusterloom.dev/v1alpha1
kind: Blueprint
metadata: {name: site}
spec:
  for: {apiVersion: example.com/v1, kind: Site}
  schema: {type: object, properties: {version: {type: string}}}
  resources:
  - template:
      apiVersion: clusterloom.dev/v1alpha1
      kind: ProviderBundle
      metadata: {name: site}
      spec: {providers: [{type: ipam, name: two, namespace: two, version: "{{ .spec.version }}"}]}
---
apiVersion: example.com/v1
kind: Site
metadata: {name: a}
spec: {version: v1.0.0}
`
	dir := put(t, t.TempDir(), files{"site.yaml": blueprint, "bundle.yaml": bundle("{type: addon, name: one, version: v1.0.0, namespace: one}")})
	options := Options{Dir: dir, From: put(t, t.TempDir(), releases()), Prune: true}
	if first := mustVendor(t, options); first[twoSource] == "" || !maps.Equal(first, mustVendor(t, options)) {
		t.Error("the Blueprint's provider was not vendored and kept")
	}
	put(t, dir, files{"site.yaml": strings.Replace(blueprint, "{{ .spec", "{{ nonesuch .spec", 1)})
	mustRefuse(t, "nonesuch", options)
}
