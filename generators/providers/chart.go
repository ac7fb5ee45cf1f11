package providers

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"path"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/read"
)

const (
	// maxHelmRelease is a Secret's 1 MiB, less room for Helm's own fields and for differences in compression.
	maxHelmRelease = 1<<20 - 24<<10
	// erasedByHelm is text that Helm removes from whatever a template yields.
	erasedByHelm = "<no value>"
)

func (b *bundle) checkChart() {
	spec := b.spec.Chart
	if spec == nil {
		return
	}
	if _, err := semver.StrictNewVersion(strings.TrimPrefix(spec.Version, "v")); err != nil {
		b.Errorf(node.At("spec.chart.version"), "%q is not a version such as 0.8.0", spec.Version)
	}
	if spec.Name != "" {
		b.CheckName(node.At("spec.chart.name"), spec.Name, krm.Subdomain)
	}
}

// chart lays a bundle out as one Helm chart or, if that could not be installed, as one for each part.
type chart struct {
	*bundle
	parts      []generators.Part
	appVersion string
}

// template is the objects of one part.
type template struct {
	part string
	text []byte
	// stored is what the template adds to Helm's release Secret.
	stored int
}

// Files implements generators.Layout.
func (c *chart) Files(objects []*krm.Object) []generators.File {
	templates := parallel.Map(c.parts, func(part generators.Part) template { return c.template(part.Name, objects) })
	name, total := cmp.Or(c.spec.Chart.Name, c.Name), 0
	var order []string
	for _, t := range templates {
		total += t.stored
		order = append(order, t.part)
		if t.stored > maxHelmRelease {
			c.Errorf(node.At("spec.chart"), "%s alone takes about %d KiB of Helm's 1 MiB release Secret: "+
				"drop some of its extraVersions, or remove chart and apply the manifests", t.part, t.stored>>10)
		}
	}
	split := c.spec.Chart.Split
	if reason := c.reasonToSplit(total); reason != "" && !split && len(templates) > 1 {
		split = true
		c.Infof(node.At("spec.chart"), "%s, so there is a chart for each of %s, to install in that order: set split: true to keep it that way",
			reason, strings.Join(order, ", "))
	}
	if !split {
		return c.files("", name, templates...)
	}
	var files []generators.File
	for _, t := range templates {
		files = append(files, c.files(t.part, name+"-"+t.part, t)...)
	}
	return files
}

func (c *chart) reasonToSplit(stored int) string {
	switch {
	case stored > maxHelmRelease:
		return "one chart would not fit Helm's 1 MiB release Secret"
	case c.spec.FleetAddon != nil && c.find(fleetAddon) != nil:
		return "Helm cannot install the FleetAddonConfig before the add-on has brought its CRD"
	}
	return ""
}

func (c *chart) files(directory, name string, templates ...template) []generators.File {
	description := node.Map().Str("apiVersion", "v2").Str("name", name).
		Str("description", cmp.Or(c.spec.Chart.Description, "Cluster API providers for installation without a network")).
		Str("type", "application").Str("version", strings.TrimPrefix(c.spec.Chart.Version, "v")).Str("appVersion", c.appVersion)
	files := []generators.File{{Path: path.Join(directory, "Chart.yaml"), Content: description.Encode()}}
	for _, t := range templates {
		files = append(files, generators.File{Path: path.Join(directory, "templates", t.part+".yaml"), Content: t.text})
	}
	return files
}

func (c *chart) template(part string, objects []*krm.Object) template {
	var manifests []byte
	for _, o := range objects {
		if o.Part != part {
			continue
		}
		if bytes.Contains(o.YAML, []byte(erasedByHelm)) {
			c.Errorf(node.At("spec.chart"), "%s holds the text %s, which Helm erases: change it, or remove chart", o.Ref, erasedByHelm)
		}
		manifests = append(append(manifests, "---\n"...), o.YAML...)
		if bytes.HasSuffix(o.YAML, []byte("\n\n")) {
			manifests = append(manifests, "# Helm would trim the blank lines above.\n"...)
		}
	}
	text := strings.ReplaceAll(string(manifests), "{{", read.EscapedBraces)
	// The Secret holds JSON with the template in base64 and its output as text, gzipped and in base64 again.
	record := base64.StdEncoding.EncodeToString([]byte(text)) + asJSON(string(manifests))
	return template{part, []byte(text), base64.StdEncoding.EncodedLen(len(clusterctl.Compress(record)))}
}
