package cluster

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
)

type oci struct{ *v1alpha1.OCI }

func (oci) traits() infrastructureTraits { return infrastructureTraits{cloud: true} }

func (oci) resolve(c *cluster) { c.Errorf(specPath("infrastructure.oci"), "oci is not supported") }

func (oci) cluster(*builder) *krm.Object { return nil }

func (oci) machineTemplate(*builder, *group) *krm.Object { return nil }

func (oci) prepare(*builder, *group, *nodeSetup) {}

func (oci) cloudController(*builder) *chart { return nil }

func (oci) direct(*cluster) []string { return nil }
