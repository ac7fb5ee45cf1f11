package generators

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Selector compiles the selector that stands at path. A wrong one is reported, and matches nothing.
func (in *Intent) Selector(path node.Path, selector v1alpha1.LabelSelector) labels.Selector {
	converted := metav1.LabelSelector{MatchLabels: selector.MatchLabels}
	for _, r := range selector.MatchExpressions {
		converted.MatchExpressions = append(converted.MatchExpressions, metav1.LabelSelectorRequirement{
			Key: r.Key, Operator: metav1.LabelSelectorOperator(r.Operator), Values: r.Values,
		})
	}
	compiled, err := metav1.LabelSelectorAsSelector(&converted)
	if err != nil {
		in.Errorf(path, "%v", err)
		return labels.Nothing()
	}
	return compiled
}

// SelectorNode returns selector as objects hold it. An empty one is {}, which picks everything.
func SelectorNode(selector v1alpha1.LabelSelector) *node.Node {
	return node.Map().
		Set("matchLabels", node.StrMap(selector.MatchLabels)).
		Set("matchExpressions", node.ListOf(selector.MatchExpressions, func(r v1alpha1.LabelRequirement) *node.Node {
			return node.Map().Str("key", r.Key).Str("operator", r.Operator).Set("values", node.Strs(r.Values...))
		}))
}
