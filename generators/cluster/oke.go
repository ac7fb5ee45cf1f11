package cluster

type oke struct{ kubeadm }

func (d oke) traits() distributionTraits {
	traits := d.kubeadm.traits()
	traits.only = "oci"
	return traits
}

func (oke) resolve(c *cluster) { c.Errorf(specPath("distribution"), "oke is not supported") }
