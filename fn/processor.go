// Package fn lets other Go KRM functions embed clusterloom, through the kpt functions SDK:
//
//	sdk.AsMain(sdk.Chain(myProcessor, fn.Processor{}))
package fn

import (
	"bytes"
	"context"
	"fmt"

	sdk "github.com/kptdev/krm-functions-sdk/go/fn"

	"github.com/clusterloom/clusterloom/fn/resourcelist"
)

// Processor expands the intents in a ResourceList, exactly as the clusterloom binary does.
type Processor struct{}

var _ sdk.ResourceListProcessor = Processor{}

// Process replaces list's items with the output, and adds the findings to its
// results. If one is an error, it returns false and leaves the items as they were.
func (Processor) Process(list *sdk.ResourceList) (bool, error) {
	// The SDK sorts the items of a list that it encodes, so give it a copy.
	input, err := (&sdk.ResourceList{Items: append(sdk.KubeObjects{}, list.Items...), FunctionConfig: list.FunctionConfig}).ToYAML()
	if err != nil {
		return false, fmt.Errorf("encoding the ResourceList: %w", err)
	}
	var output bytes.Buffer
	report, err := resourcelist.Run(context.Background(), bytes.NewReader(input), &output)
	if err != nil {
		return false, err
	}
	expanded, err := sdk.ParseResourceList(output.Bytes())
	if err != nil {
		return false, fmt.Errorf("reading the expanded ResourceList: %w", err)
	}
	list.Results = append(list.Results, expanded.Results...)
	if !report.Failed() {
		list.Items = expanded.Items
	}
	return !report.Failed(), nil
}
