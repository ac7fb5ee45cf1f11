package cluster

type eks struct{ kubeadm }

func (d eks) traits() distributionTraits {
	traits := d.kubeadm.traits()
	traits.only = "aws"
	return traits
}

func (eks) resolve(c *cluster) { c.Errorf(specPath("distribution"), "eks is not supported") }
