package clusterctl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// Metadata is a release's metadata.yaml.
type Metadata struct{ root *node.Node }

// ParseMetadata reads a metadata.yaml. Like clusterctl, it does not insist on a kind.
func ParseMetadata(text string) (Metadata, error) {
	root, err := read.Parse(read.Document{Text: text})
	if err != nil {
		return Metadata{}, err
	}
	all := root.Get("releaseSeries")
	if !all.IsList() || all.Len() == 0 {
		return Metadata{}, errors.New("it lists no releaseSeries")
	}
	for _, series := range all.Items() {
		if !isContract(series.Text("contract")) {
			return Metadata{}, fmt.Errorf("the release series on line %d has no contract such as v1beta2", series.Line)
		}
	}
	return Metadata{root}, nil
}

// isContract tells an API version from most of what is left when one is cut.
func isContract(text string) bool {
	return strings.HasPrefix(text, "v") && strings.TrimRight(text, "0123456789") != text
}

// Objection says why clusterctl's library, from v1.11 on, refuses m. It returns "" if it does not.
func (m Metadata) Objection() string {
	const apiVersion = "clusterctl.cluster.x-k8s.io/v1alpha3"
	if m.root.Text("apiVersion") != apiVersion {
		return "its apiVersion is not " + apiVersion
	}
	if kind := m.root.Text("kind"); kind != "" && kind != "Metadata" {
		return "its kind is not Metadata"
	}
	return ""
}

// Contract returns the contract of version's series, or "" if none covers it.
func (m Metadata) Contract(version v1alpha1.ProviderVersion) string {
	parsed := version.Semver()
	for _, series := range m.root.Get("releaseSeries").Items() {
		// clusterctl takes a missing number for zero.
		major, _ := series.Get("major").Integer()
		minor, _ := series.Get("minor").Integer()
		if uint64(major) == parsed.Major() && uint64(minor) == parsed.Minor() {
			return series.Text("contract")
		}
	}
	return ""
}

// WithSeries returns the text of m with one more series, which covers version.
func (m Metadata) WithSeries(version v1alpha1.ProviderVersion, contract string) string {
	parsed := version.Semver()
	root := m.root.Clone()
	root.Get("releaseSeries").Append(
		node.Map().Int("major", int(parsed.Major())).Int("minor", int(parsed.Minor())).Str("contract", contract))
	return string(root.Encode())
}

// Accepts reports whether a core provider of one contract works with providers, and serves objects, of another.
func Accepts(core, other string) bool {
	return other == core || core == "v1beta2" && other == "v1beta1"
}
