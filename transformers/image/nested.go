package image

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// The limits on manifests inside objects. docs/limits.md states them.
const (
	maxDecompressed = 32 << 20
	// maxDecompressedInRun keeps a small input from costing more than the largest one allowed.
	maxDecompressedInRun = read.MaxBytes
	maxNesting           = 5
)

var errRunTooLarge = errors.New("the input's compressed manifests together decompress to more than the limit")

func (s *search) configMap(o *krm.Object, at place) {
	data, dataAt := at.into(o.Node, "data")
	for key, value := range data.Fields() {
		s.manifests(value, dataAt.step(key, value))
	}
	compressed := o.Annotation(clusterctl.CompressedAnnotation) == "true"
	binary, binaryAt := at.into(o.Node, "binaryData")
	for key, value := range binary.Fields() {
		s.encoded(value, binaryAt.step(key, value), compressed && key == "components")
	}
}

func (s *search) secret(o *krm.Object, at place) {
	if o.Node.Text("type") != "addons.cluster.x-k8s.io/resource-set" {
		return
	}
	at.secret = true
	plain, plainAt := at.into(o.Node, "stringData")
	for key, value := range plain.Fields() {
		s.manifests(value, plainAt.step(key, value))
	}
	data, dataAt := at.into(o.Node, "data")
	for key, value := range data.Fields() {
		s.encoded(value, dataAt.step(key, value), false)
	}
}

func (s *search) bundle(o *krm.Object, at place) {
	resources, at := at.into(o.Node, "spec", "resources")
	each(resources, at, func(resource *node.Node, at place) {
		content, at := at.into(resource, "content")
		if encoding := resource.Text("encoding"); strings.HasPrefix(encoding, "base64") {
			s.encoded(content, at, encoding == "base64+gz")
		} else {
			s.manifests(content, at)
		}
	})
}

func (s *search) manifests(n *node.Node, at place) {
	if s.ledger.searched[n.Text()] {
		return
	}
	at.certain = false
	s.change(n, s.stream(n.Text(), at))
}

// encoded searches manifests in base64, which is replaced as a whole.
func (s *search) encoded(n *node.Node, at place, compressed bool) {
	if s.budget < 0 || n.Text() == "" || s.ledger.searched[n.Value] {
		return
	}
	at.certain = false
	data, err := base64.StdEncoding.DecodeString(n.Value)
	if err == nil && compressed {
		data, err = s.decompress(data)
	}
	switch {
	case s.budget < 0:
		s.ledger.errorf(at, "the manifests in this object decompress to more than the limit of %d MiB", maxDecompressed>>20)
		return
	case errors.Is(err, errRunTooLarge):
		s.budget = -1
		s.ledger.errorf(at, "%v of %d MiB", err, maxDecompressedInRun>>20)
		return
	case err != nil:
		s.unreadable(at, "content that cannot be decoded", err)
		return
	}
	text := string(data)
	edits := s.stream(text, at)
	if len(edits) == 0 {
		return
	}
	if text = applyEdits(text, edits); compressed {
		data = clusterctl.Compress(text)
	} else {
		data = []byte(text)
	}
	s.change(n, []edit{{0, n.Value, base64.StdEncoding.EncodeToString(data)}})
}

func (s *search) decompress(data []byte) ([]byte, error) {
	total := &s.ledger.policy.decompressed
	if total.Load() > maxDecompressedInRun {
		return nil, errRunTooLarge
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	data, err = io.ReadAll(io.LimitReader(reader, int64(s.budget)+1))
	s.budget -= len(data)
	if total.Add(int64(len(data))) > maxDecompressedInRun {
		return nil, errRunTooLarge
	}
	return data, err
}

// stream returns the edits that a YAML stream needs, in order.
func (s *search) stream(text string, at place) []edit {
	if !strings.Contains(text, "apiVersion") {
		return nil
	}
	at.depth++
	var edits []edit
	offset := 0
	for _, document := range read.Split(text) {
		if worthParsing(document.Text) {
			for _, e := range s.document(document, at) {
				e.at += offset
				edits = append(edits, e)
			}
		}
		offset += len(document.Text)
	}
	return edits
}

// worthParsing rules out CRDs, which are nearly all of a provider's bytes, and
// documents without any word that the search looks for.
func worthParsing(text string) bool {
	const crd = "\nkind: CustomResourceDefinition"
	if strings.Contains(text, crd+"\n") || strings.Contains(text, crd+"\r") || !strings.Contains(text, "kind") {
		return false
	}
	for _, word := range []string{"image", "Image", RelatedImagePrefix, "binaryData", "resource-set", "base64", "Helm", "fleet.cattle.io", "argoproj.io"} {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

func (s *search) document(document read.Document, at place) []edit {
	if at.depth > maxNesting {
		s.ledger.errorf(at, "manifests nest deeper than the limit of %d levels", maxNesting)
		return nil
	}
	where := fmt.Sprintf("the document from line %d", document.LinesBefore+1)
	root, err := read.Parse(document)
	if err != nil {
		if strings.Contains(document.Text, "image:") || strings.Contains(document.Text, `"image"`) {
			s.unreadable(at, where+", which is not plain YAML", err)
		}
		return nil
	}
	// A ClusterResourceSet also takes a JSON list of objects.
	objects := root
	if !root.IsList() {
		objects = node.List(root)
	}
	var changes []change
	for _, item := range objects.Items() {
		if o := krm.FromNode(item); o.APIVersion != "" && o.Kind != "" {
			changes = append(changes, s.object(o, at)...)
		}
	}
	if len(changes) == 0 {
		return nil
	}
	edits, ok := locate(document, root, changes)
	if !ok {
		s.ledger.errorf(at, "an image in %s cannot be changed as text: write it in quotes, on one line and without escapes", where)
	}
	return edits
}

// unreadable reports text that seems to hold images, which pins and mirrors then miss.
func (s *search) unreadable(at place, what string, cause error) {
	l := s.ledger
	l.CannotSee("the images in " + what + "," + at.within())
	if !at.secret {
		what += " (" + cause.Error() + ")"
	}
	switch {
	case l.airgap && at.certain:
		l.errorf(at, "airgap is on, but mirrors cannot reach the images in %s", what)
	case l.airgap || len(l.mirrors.sorted) > 0 || len(l.policy.pins) > 0:
		l.warnf(at, "pins and mirrors cannot reach the images in %s", what)
	}
}
