// Package check finds what the API server or a controller would refuse.
package check

import (
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/read"
)

// Checker checks one run's output. Generated and Plain are called concurrently.
type Checker struct{}

// New returns a checker for a resolved repository and the files of --crds.
func New(repository *generators.Repository, crds []read.File) *Checker { return &Checker{} }

// Generated checks one intent's final objects. Their nodes may be released when it returns.
func (c *Checker) Generated(in *generators.Intent, objects []*krm.Object) {}

// Plain checks one object that passes through. Its node stays until the run ends.
func (c *Checker) Plain(scope *finding.Scope, o *krm.Object) {}

// Finish runs the checks that need every object.
func (c *Checker) Finish() {}
