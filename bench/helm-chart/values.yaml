# The benchmark generates this list.
clusters: []
controlPlane: {replicas: 3, type: m6i.large, diskGiB: 80}
sshKeyName: ops
podCIDR: 192.168.0.0/16
serviceCIDR: 172.20.0.0/16
