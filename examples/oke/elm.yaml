apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: elm, namespace: clusters}
spec:
  distribution: oke
  version: v1.33.1
  infrastructure:
    oci:
      region: eu-frankfurt-1
      compartment: ocid1.compartment.oc1..examplecompartment
      identityRef: {name: oci-identity, namespace: oci-identities}
  machine: {type: VM.Standard.E5.Flex, cpus: 2, memoryGiB: 16}
  pools:
    general: {replicas: 3}
    batch:
      replicas: 2
      rollout: {maxSurge: 50%, drainTimeout: 20m}
      node:
        labels: {example.com/batch: "true"}
        taints:
        - {key: example.com/batch, effect: NoSchedule}
    burst: {type: Virtual, replicas: 1}
