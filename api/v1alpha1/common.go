package v1alpha1

import (
	"fmt"
	"time"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Raw is a free-form YAML value.
type Raw = node.Node

// Duration is a length of time, such as 90s, 10m or 1h30m.
type Duration struct{ time.Duration }

// UnmarshalText reads a Go duration that is not negative.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil || parsed < 0 {
		return fmt.Errorf("%q is not a duration such as 90s, 10m or 24h", text)
	}
	d.Duration = parsed
	return nil
}

// LabelSelector picks objects by their labels. An empty one picks all.
type LabelSelector struct {
	// Labels that must all be present, with these values.
	MatchLabels map[string]string `json:"matchLabels"`
	// Conditions on labels that must all hold.
	MatchExpressions []LabelRequirement `json:"matchExpressions"`
}

// LabelRequirement is one condition on a label.
type LabelRequirement struct {
	// The label's key.
	Key string `json:"key" required:"true"`
	// How the label relates to the values.
	Operator string `json:"operator" required:"true" enum:"In,NotIn,Exists,DoesNotExist"`
	// The values for In and NotIn.
	Values []string `json:"values"`
}
