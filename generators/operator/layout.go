package operator

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// maxCompressedSize is that of the ConfigMap into which OLM unpacks a bundle.
const maxCompressedSize = 1 << 20

// Files arranges the registry+v1 layout, with the install objects beside it.
func (b *bundle) Files(objects []*krm.Object) []generators.File {
	var files []generators.File
	for _, o := range objects {
		files = append(files, generators.File{Path: b.pathOf(o), Content: o.YAML})
	}
	const prefix = "operators.operatorframework.io."
	annotations := node.Map().
		Str(prefix+"bundle.mediatype.v1", "registry+v1").
		Str(prefix+"bundle.manifests.v1", "manifests/").
		Str(prefix+"bundle.metadata.v1", "metadata/").
		Str(prefix+"bundle.package.v1", b.packageName).
		Str(prefix+"bundle.channels.v1", strings.Join(b.spec.Channels, ",")).
		Str(prefix+"bundle.channel.default.v1", b.spec.DefaultChannel)
	directories := []string{"manifests", "metadata"}
	if b.scorecard != nil {
		annotations.Str(prefix+"test.mediatype.v1", "scorecard+v1").Str(prefix+"test.config.v1", "tests/scorecard/")
		directories = append(directories, "tests/scorecard")
		files = append(files, generators.File{Path: "bundle/tests/scorecard/config.yaml", Content: bundled(b.scorecard).Node.Encode()})
	}

	// The package and the channels are names, which need no quoting.
	dockerfile := []byte("FROM scratch\n\n")
	for key, value := range annotations.Fields() {
		dockerfile = fmt.Appendf(dockerfile, "LABEL %s=%s\n", key, value.Text())
	}
	dockerfile = append(dockerfile, '\n')
	for _, directory := range directories {
		dockerfile = fmt.Appendf(dockerfile, "COPY bundle/%[1]s /%[1]s/\n", directory)
	}
	return append(files,
		generators.File{Path: "bundle/metadata/annotations.yaml", Content: node.Map().Set("annotations", annotations).Encode()},
		generators.File{Path: "bundle.Dockerfile", Content: dockerfile})
}

// pathOf follows operator-sdk's file names.
func (b *bundle) pathOf(o *krm.Object) string {
	var name string
	switch kind := strings.ToLower(o.Kind); {
	case o.Kind == csvKind:
		name = b.packageName + "." + kind
	case o.Group() == olmGroup || o.Kind == "Namespace":
		return "install/" + kind + ".yaml"
	case isCRD(o):
		plural, group, _ := strings.Cut(o.Name, ".")
		name = group + "_" + plural
	default:
		name = strings.Join(slices.DeleteFunc([]string{o.Name, o.Group(), o.Version(), kind}, func(part string) bool { return part == "" }), "_")
	}
	// A file's name becomes a ConfigMap's key, while a role's name may hold nearly anything.
	name = strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '.' || r == '_' {
			return r
		}
		return '-'
	}, strings.TrimLeft(name, "."))
	return "bundle/manifests/" + name + ".yaml"
}

func (b *bundle) checkSize(objects []*krm.Object) {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	for _, o := range objects {
		// OLM compresses each file by itself. A buffer takes any write.
		writer.Reset(&compressed)
		_, _ = writer.Write(o.Node.Encode())
		_ = writer.Close()
		if compressed.Len() > maxCompressedSize {
			b.Errorf(node.At("spec.manifests"), "the bundle is larger than OLM's limit of 1 MiB after compression: shorten the CRDs' descriptions, or split the operator")
			return
		}
	}
}
