# A profile holds what clusters share, so each cluster is a few lines.
apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata:
  name: aws-standard
spec:
  distribution: rke2            # rke2, kubeadm, ocne, eks or oke
  version: v1.33.4+rke2r1
  contract: v1beta2             # CAPI's API version. The default, except that OCNE and OKE use v1beta1
  infrastructure:               # one of aws, oci, vsphere, metal3, docker
    aws:
      region: eu-west-1
      sshKeyName: ops
      vpcCIDR: 10.20.0.0/16
  network:
    podCIDR: 192.168.0.0/16
    serviceCIDR: 172.20.0.0/16
    cni: calico                 # none leaves it to you
  cloudController: managed      # the default; external leaves it to you
  machine:                      # becomes the machine template
    type: m6i.large
    image: ami-0a1b2c3d4e5f60000
    diskGiB: 80
  controlPlane:
    replicas: 3
  pools:                        # a map, so that profiles and kustomize patches merge it
    general: {replicas: 3}
