# Behind a proxy, and pulling from mirrors only.
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: cedar, namespace: clusters}
spec:
  distribution: ocne
  version: v1.26.6
  infrastructure:
    oci:
      region: eu-frankfurt-1
      compartment: ocid1.compartment.oc1..examplecompartment
      serviceSubnet: ocid1.subnet.oc1.eu-frankfurt-1.servicelb   # filled in after the VCN was created
      cloudCredentials: InstancePrincipal
  ocne:
    skipInstall: true
    pullSecret: registry-auth
  proxy:
    http: http://proxy.example.com:3128
    https: http://proxy.example.com:3128
    noProxy: [.example.com]
  airgap: true
  mirrors:
  - {from: container-registry.oracle.com, to: registry.example.com/oracle}
  - {from: ghcr.io, to: registry.example.com/ghcr}
  - {from: k8s.gcr.io, to: registry.example.com/k8s}
  machine: {type: VM.Standard2.2, image: ocid1.image.oc1.eu-frankfurt-1.exampleimage}
  pools:
    general: {replicas: 2}
