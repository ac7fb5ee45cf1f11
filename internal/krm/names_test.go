package krm_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/clusterloom/clusterloom/internal/krm"
)

func TestSyntaxesAreKubernetes(t *testing.T) {
	pieces := []string{"a", "z", "0", "9", "A", "-", ".", "_", "/", "%", " ", "é", "\n", strings.Repeat("a", 31), strings.Repeat("b", 125)}
	random := rand.New(rand.NewPCG(1, 2))
	syntaxes := []struct {
		ours   krm.Syntax
		theirs func(string) []string
	}{
		{krm.DNSLabel, validation.IsDNS1123Label}, {krm.Subdomain, validation.IsDNS1123Subdomain},
		{krm.LabelKey, content.IsLabelKey}, {krm.LabelValue, content.IsLabelValue},
		{krm.DataKey, validation.IsConfigMapKey}, {krm.PathSegment, content.IsPathSegmentName},
		{krm.Identifier, validation.IsDNS1035Label},
	}
	for range 10_000 {
		var text string
		for range random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		for i, syntax := range syntaxes {
			if ours, theirs := syntax.ours.Problem(text), syntax.theirs(text); (ours == "") != (len(theirs) == 0) {
				t.Fatalf("syntax %d on %q: we say %q, and Kubernetes %q", i, text, ours, theirs)
			}
		}
	}
}
