apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop-us
  namespace: clusters
  labels:
    env: prod
spec:
  profiles: [aws-standard]
  infrastructure:
    aws:
      region: us-east-2
      identityRef: {kind: AWSClusterRoleIdentity, name: shop}
      loadBalancer: {scheme: internal, allowedCIDRs: [10.0.0.0/8]}   # also vpc and subnets, for an existing network
  machine:
    images:                     # the first that fits a machine's version and region, before image
    - {version: v1.33.4+rke2r1, region: us-east-2, image: ami-0a1b2c3d4e5f60001}
    - {version: v1.32.8+rke2r1, region: us-east-2, image: ami-0a1b2c3d4e5f60002}
  proxy:
    http: http://proxy.example.com:3128
    https: http://proxy.example.com:3128
    noProxy: [.example.com]     # the cluster's own ranges are added
  registries:                   # mirrors and airgap, as in a Release, may also be set for one cluster
  - {host: "registry.example.com:5000", authSecret: registry-auth, tlsSecret: registry-ca}
  healthCheck: {unhealthyAfter: 5m, startupTimeout: 15m, maxUnhealthy: 40%}
  pools:
    general:
      version: v1.32.8+rke2r1   # a pool may lag
      zones: [us-east-2a, us-east-2b, us-east-2c]   # one MachineDeployment a zone, sharing the replicas
      rollout: {maxSurge: 1, maxUnavailable: 0, drainTimeout: 10m}
    batch:
      autoscale: {min: 1, max: 20}
      machine: {type: c6i.4xlarge, diskGiB: 200}
      node:                     # becomes the bootstrap template, so an edit here replaces the pool's machines
        labels: {example.com/batch: "true"}
        taints:
        - {key: example.com/batch, effect: NoSchedule}
        kubeletArgs: {max-pods: "200"}
        preCommands: [sysctl -w vm.max_map_count=262144]
        postCommands: []
        files:
        - {path: /etc/motd, content: "batch pool\n"}
  patches:                      # for any field that the intent lacks; applied in name order
    spot:
      target: {kind: AWSMachineTemplate, pool: batch}   # or role: controlPlane or workers
      patch:                    # a merge patch, or a list of JSON Patch operations
        spec:
          template:
            spec:
              spotMarketOptions: {maxPrice: "0.40"}
