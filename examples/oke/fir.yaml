# Verrazzano's kind, on an existing network.
apiVersion: clusters.verrazzano.io/v1alpha1
kind: OKEQuickCreate
metadata:
  name: fir
  namespace: clusters
  annotations:
    clusterloom.dev/endpoint: public   # the default for an existing subnet is private
spec:
  identityRef: {name: oci-identity, namespace: oci-identities}
  kubernetes:
    version: v1.33.1
  oke:
    region: us-ashburn-1
    compartment: ocid1.compartment.oc1..examplecompartment
    sshPublicKey: ssh-ed25519 AAAAEXAMPLEPUBLICKEY ops@example.com
    network:
      cniType: FLANNEL_OVERLAY
      config:
        vcn: ocid1.vcn.oc1.iad.examplevcn
        subnets:
        - {role: control-plane-endpoint, id: ocid1.subnet.oc1.iad.endpoint}
        - {role: service-lb, id: ocid1.subnet.oc1.iad.servicelb}
        - {role: worker, id: ocid1.subnet.oc1.iad.worker}
    nodePools:
    - {name: general, replicas: 3, shape: VM.Standard.E4.Flex, ocpus: 2, bootVolumeGbs: 100}
