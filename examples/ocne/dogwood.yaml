# kubeadm on the same infrastructure, from an image that has kubeadm and containerd.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: dogwood, namespace: clusters}
spec:
  distribution: kubeadm
  version: v1.34.1
  infrastructure:
    oci:
      region: eu-frankfurt-1
      compartment: ocid1.compartment.oc1..examplecompartment
      cloudCredentials: InstancePrincipal
  machine: {type: VM.Standard.E5.Flex, image: ocid1.image.oc1.eu-frankfurt-1.kubeadmimage, cpus: 2}
  pools:
    general: {replicas: 2, zones: ["1", "2"]}
