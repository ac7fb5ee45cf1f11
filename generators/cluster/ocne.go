package cluster

type ocne struct{ kubeadm }

func (d ocne) traits() distributionTraits {
	traits := d.kubeadm.traits()
	traits.only = "oci"
	return traits
}

func (ocne) resolve(c *cluster) { c.Errorf(specPath("distribution"), "ocne is not supported") }
