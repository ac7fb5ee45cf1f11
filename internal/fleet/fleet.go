// Package fleet holds what registration, add-ons and rendered trees all need to know about Fleet.
package fleet

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"

	"github.com/clusterloom/clusterloom/internal/node"
)

// APIVersion is that of all of Fleet's kinds.
const APIVersion = "fleet.cattle.io/v1alpha1"

const (
	// releaseLimit is the size of a Secret, in which Helm stores what a Bundle installed.
	releaseLimit = 1 << 20
	// bundleLimit is what etcd was measured to accept with its default request size.
	bundleLimit = 1_500_000
	// surelyFits is a size of files that meets both limits even if nothing compresses.
	surelyFits = 300_000
	// perFile allows for the name, and the fields around the content, of each file.
	perFile = 250
)

// After returns an entry of dependsOn that waits for the Bundles with these labels.
func After(labels map[string]string) *node.Node {
	return node.Map().Set("selector", node.Map().Set("matchLabels", node.StrMap(labels)))
}

// SizeProblem says why Fleet cannot install files as one Bundle. It returns "" if it can.
func SizeProblem(files [][]byte) string {
	total := 0
	for _, file := range files {
		total += len(file) + perFile
	}
	if total < surelyFits {
		return ""
	}
	// Helm stores each file twice: in the chart, as base64, and in the manifest.
	var release struct {
		Files    [][]byte
		Manifest []string
	}
	release.Files = files
	bundleSize := 0
	for _, file := range files {
		release.Manifest = append(release.Manifest, string(file))
		bundleSize += packedSize(file) + perFile
	}
	stored, _ := json.Marshal(release) // Bytes and strings always marshal.
	if size := packedSize(stored); size > releaseLimit {
		return fmt.Sprintf("its Helm release would take %d bytes, and the Secret that stores it holds %d", size, releaseLimit)
	}
	if total > bundleLimit && bundleSize > bundleLimit {
		return fmt.Sprintf("it would take %d bytes compressed, and etcd accepts %d", bundleSize, bundleLimit)
	}
	return ""
}

// packedSize returns the length of data after gzip and base64.
func packedSize(data []byte) int {
	var size counter
	writer := gzip.NewWriter(&size)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return base64.StdEncoding.EncodedLen(int(size))
}

type counter int

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}
