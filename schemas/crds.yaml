---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: blueprints.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: Blueprint
    plural: blueprints
    singular: blueprint
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: Blueprint defines a team's own intent kind, and what each instance of it becomes.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            required:
            - for
            - resources
            properties:
              for:
                type: object
                required:
                - apiVersion
                - kind
                properties:
                  apiVersion:
                    type: string
                    description: The team's own group and version, such as platform.example.com/v1.
                  kind:
                    type: string
                    description: The kind's name, such as Region.
                description: The kind that this Blueprint defines.
              delimiters:
                type: array
                items:
                  type: string
                description: 'The two marks around a template action. The default is ["{{", "}}"]: change them around cloud-init''s or Helm''s own braces.'
              schema:
                x-kubernetes-preserve-unknown-fields: true
                description: The OpenAPI v3 schema of the kind's spec, as in a CRD. Without it, the kind has no fields.
              resources:
                type: array
                items:
                  type: object
                  required:
                  - template
                  properties:
                    forEach:
                      x-kubernetes-preserve-unknown-fields: true
                      description: A list or a map. The template is repeated for each entry, with .item, .index and, for a map, .key.
                    when:
                      x-kubernetes-preserve-unknown-fields: true
                      description: A condition, tested for each entry. False, empty or absent values skip the template.
                    template:
                      x-kubernetes-preserve-unknown-fields: true
                      description: The object. Every string in it, keys too, is a Go template of its own.
                description: 'What each instance yields: plain objects, intents, or instances of other Blueprints.'
        required:
        - spec
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: releases.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: Release
    plural: releases
    singular: release
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: Release holds the image versions, mirrors and labels that go into everything rendered with it.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            properties:
              version:
                type: string
                description: The release's version, such as 3.3.1. Its major.minor is the clusterloom.dev/release-series label.
              labels:
                type: object
                additionalProperties:
                  type: string
                description: Labels for every output object's own metadata. They never reach a selector or a template.
              images:
                type: array
                items:
                  type: object
                  required:
                  - name
                  properties:
                    name:
                      type: string
                      description: The image to change, without tag or digest, such as ghcr.io/rancher/fleet or nginx.
                    newName:
                      type: string
                      description: The name to use instead. The tag and digest stay.
                    newTag:
                      type: string
                      description: The tag to use instead. The old digest goes, because it would override the tag.
                    digest:
                      type: string
                      description: The digest to use instead, such as sha256:0f3c... The old tag goes, unless newTag is given too.
                    dropDigest:
                      type: boolean
                      description: Removes the digest and keeps the tag, for a mirror that repacks images. The default is false.
                description: Image pins, applied before the mirrors. One that matches no image is a warning.
              mirrors:
                type: array
                items:
                  type: object
                  required:
                  - from
                  - to
                  properties:
                    from:
                      type: string
                      description: A registry, or a path in it, such as ghcr.io or ghcr.io/rancher.
                    to:
                      type: string
                      description: What replaces from, such as registry.example.com:5000/ghcr. Give from again to leave its images where they are, and allow them under airgap.
                description: Registries, or paths in them, to pull from somewhere else. The longest from wins, on path boundaries.
              airgap:
                type: boolean
                description: Makes any image that is left outside the mirrors an error. The default is false.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: providersources.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: ProviderSource
    plural: providersources
    singular: providersource
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: 'ProviderSource is one provider release kept in git. "clusterloom vendor" writes it: do not edit it.'
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            required:
            - type
            - name
            - version
            - metadata
            - components
            properties:
              type:
                type: string
                enum:
                - core
                - bootstrap
                - controlPlane
                - infrastructure
                - addon
                - ipam
                - runtimeExtension
                description: The provider's type.
              name:
                type: string
                description: The provider's name as clusterctl knows it, such as aws or kubeadm. The core provider is cluster-api.
              version:
                type: string
                description: The release, such as v1.14.0.
              metadata:
                type: object
                required:
                - sha256
                - text
                properties:
                  sha256:
                    type: string
                    description: The SHA-256 of the published file, in hexadecimal. Rendering verifies it.
                  encoding:
                    type: string
                    enum:
                    - percent
                    description: Set if the file holds characters that a YAML block cannot keep, such as trailing spaces. They, and every %, are then written %XX.
                  text:
                    type: string
                    description: The file's content.
                description: The release's metadata.yaml.
              components:
                type: object
                required:
                - sha256
                - text
                properties:
                  sha256:
                    type: string
                    description: The SHA-256 of the published file, in hexadecimal. Rendering verifies it.
                  encoding:
                    type: string
                    enum:
                    - percent
                    description: Set if the file holds characters that a YAML block cannot keep, such as trailing spaces. They, and every %, are then written %XX.
                  text:
                    type: string
                    description: The file's content.
                description: The release's components file.
        required:
        - spec
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: providerbundles.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: ProviderBundle
    plural: providerbundles
    singular: providerbundle
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: ProviderBundle lists the Cluster API providers of a management cluster. Each becomes a ConfigMap that holds its release, so that it installs with no network.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            required:
            - providers
            properties:
              installer:
                type: string
                enum:
                - operator
                - turtles
                - none
                description: 'What installs the providers: the Cluster API Operator, Rancher Turtles, or none for the ConfigMaps alone. Defaults to operator.'
              turtlesNamespace:
                type: string
                description: The namespace in which Turtles runs, and reads its ClusterctlConfig. Defaults to cattle-turtles-system.
              providers:
                type: array
                items:
                  type: object
                  required:
                  - type
                  - name
                  - version
                  properties:
                    type:
                      type: string
                      enum:
                      - core
                      - bootstrap
                      - controlPlane
                      - infrastructure
                      - addon
                      - ipam
                      - runtimeExtension
                      description: The provider's type.
                    name:
                      type: string
                      description: The provider's name as clusterctl knows it, such as aws or kubeadm. The core provider is cluster-api.
                    version:
                      type: string
                      description: The release, such as v1.14.0.
                    extraVersions:
                      type: array
                      items:
                        type: string
                      description: More releases to keep as ConfigMaps, for a rollback. They are not installed.
                    url:
                      type: string
                      description: 'Where "clusterloom vendor" finds the releases: a GitHub repository, or the address of any version''s components file. Well-known providers need none.'
                    contract:
                      type: string
                      enum:
                      - v1beta1
                      - v1beta2
                      description: The Cluster API contract of a version that the release's own metadata does not cover.
                    label:
                      type: string
                      description: The value of the ConfigMaps' provider-components label. Defaults to clusterctl's provider label, such as infrastructure-aws.
                    namespace:
                      type: string
                      description: The namespace to install in. Defaults to the release's own.
                    createNamespace:
                      type: boolean
                      description: False leaves out the Namespace object. Defaults to true.
                    objectName:
                      type: string
                      description: The name of Turtles' CAPIProvider, to adopt one that exists. Defaults to clusterctl's provider label.
                    configSecret:
                      type: string
                      description: The name of a Secret, in the provider's namespace, that holds values for the release's ${VARIABLES}. Credentials go there.
                    variables:
                      type: object
                      additionalProperties:
                        type: string
                      description: Values for the release's ${VARIABLES} that are not secret.
                    features:
                      type: object
                      additionalProperties:
                        type: boolean
                      description: 'Feature gates to turn on or off, such as machinePool: true. Any gate of the release can be named, in any case.'
                description: The providers. "clusterloom vendor" fetches their releases.
              chart:
                type: object
                required:
                - version
                properties:
                  version:
                    type: string
                    description: The chart's version, such as 0.8.0.
                  name:
                    type: string
                    description: The chart's name. Defaults to the bundle's.
                  description:
                    type: string
                    description: The chart's description.
                  split:
                    type: boolean
                    description: Writes a chart for each provider even if one chart would do, so that the layout never changes as releases grow.
                description: Makes "render -o" write the bundle as a Helm chart.
              fleetAddon:
                type: object
                properties:
                  selector:
                    type: object
                    properties:
                      matchLabels:
                        type: object
                        additionalProperties:
                          type: string
                        description: Labels that must all be present, with these values.
                      matchExpressions:
                        type: array
                        items:
                          type: object
                          required:
                          - key
                          - operator
                          properties:
                            key:
                              type: string
                              description: The label's key.
                            operator:
                              type: string
                              enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                              description: How the label relates to the values.
                            values:
                              type: array
                              items:
                                type: string
                              description: The values for In and NotIn.
                        description: Conditions on labels that must all hold.
                    description: 'Picks clusters by their labels. Defaults to clusterloom.dev/fleet-import: "true", which register.fleet.via: caapf sets.'
                  namespaceSelector:
                    type: object
                    properties:
                      matchLabels:
                        type: object
                        additionalProperties:
                          type: string
                        description: Labels that must all be present, with these values.
                      matchExpressions:
                        type: array
                        items:
                          type: object
                          required:
                          - key
                          - operator
                          properties:
                            key:
                              type: string
                              description: The label's key.
                            operator:
                              type: string
                              enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                              description: How the label relates to the values.
                            values:
                              type: array
                              items:
                                type: string
                              description: The values for In and NotIn.
                        description: Conditions on labels that must all hold.
                    description: 'Picks every cluster in the namespaces that match. Defaults to namespaces labelled clusterloom.dev/fleet-import: "true".'
                  naming:
                    type: object
                    properties:
                      prefix:
                        type: string
                        description: Text before the cluster's name.
                      suffix:
                        type: string
                        description: Text after the cluster's name.
                    description: Text to put around the name of each Fleet Cluster.
                  agentNamespace:
                    type: string
                    description: The namespace of the Fleet agent in each cluster. Defaults to the add-on's choice.
                  hostNetwork:
                    type: boolean
                    description: Runs the agent on the host's network, so that it can install the CNI. Defaults to true.
                  server:
                    type: object
                    properties:
                      inferLocal:
                        type: boolean
                        description: Takes the address and CA from the management cluster itself.
                      url:
                        type: string
                        description: The API server's address.
                      caConfigMap:
                        type: object
                        required:
                        - name
                        - namespace
                        properties:
                          name:
                            type: string
                            description: The ConfigMap's name.
                          namespace:
                            type: string
                            description: The ConfigMap's namespace.
                        description: With url, a ConfigMap that holds the API server's CA under ca.crt.
                    description: How agents reach the management cluster. By default Fleet's own setting stays.
                  install:
                    type: object
                    properties:
                      followLatest:
                        type: boolean
                        description: Installs the newest Fleet, and keeps upgrading it.
                      version:
                        type: string
                        description: The version of Fleet's chart.
                    description: Makes the add-on install Fleet, from the internet. Leave it out in an air gap.
                  featureGates:
                    type: object
                    properties:
                      experimentalHelmOps:
                        type: boolean
                        description: Turns on HelmOps. Defaults to true.
                      experimentalOciStorage:
                        type: boolean
                        description: Turns on OCI storage for Bundles. Defaults to true.
                      configMap:
                        type: object
                        required:
                        - name
                        - namespace
                        properties:
                          name:
                            type: string
                            description: The ConfigMap's name.
                          namespace:
                            type: string
                            description: The ConfigMap's namespace.
                        description: A ConfigMap to write the gates to, such as Rancher's, in place of upgrading Fleet's chart.
                    description: Experimental features to set in Fleet. By default Fleet's own settings stay.
                description: Configures the Fleet add-on provider, which imports clusters into Fleet. {} takes the defaults.
              patches:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      description: False drops a patch that a profile brought.
                    target:
                      type: object
                      properties:
                        kind:
                          type: string
                          description: The objects' kind, such as AWSMachineTemplate.
                        group:
                          type: string
                          description: The objects' API group, for a kind that is in several. Cluster means Cluster API's unless this is set.
                        name:
                          type: string
                          description: The object's name, without any hash.
                        pool:
                          type: string
                          description: The key of one pool.
                        role:
                          type: string
                          enum:
                          - controlPlane
                          - workers
                          description: The control plane's objects, or those of every pool.
                      description: The objects to change. A target that matches none is an error.
                    patch:
                      x-kubernetes-preserve-unknown-fields: true
                      description: A JSON merge patch, or a list of JSON Patch operations.
                description: Changes to the generated objects, by a name of your choice.
        required:
        - spec
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterprofiles.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: ClusterProfile
    plural: clusterprofiles
    singular: clusterprofile
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: ClusterProfile is any part of a cluster's spec, for clusters to share.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            properties:
              distribution:
                type: string
                enum:
                - rke2
                - kubeadm
                - ocne
                - eks
                - oke
                nullable: true
                description: The Kubernetes distribution. Required, except with topology.
              version:
                type: string
                nullable: true
                description: The Kubernetes version of the control plane, and of every pool that names none, such as v1.34.1 or v1.33.4+rke2r1.
              contract:
                type: string
                enum:
                - v1beta1
                - v1beta2
                nullable: true
                description: Cluster API's API version. The default is v1beta2, or v1beta1 for OCNE and OKE.
              infrastructure:
                type: object
                properties:
                  aws:
                    type: object
                    properties:
                      apiVersion:
                        type: string
                        enum:
                        - v1beta1
                        - v1beta2
                        nullable: true
                        description: The AWS provider's API version. The default is v1beta2; v1beta1 is for EKS on its v1.5 releases.
                      region:
                        type: string
                        nullable: true
                        description: The region, such as eu-west-1. It cannot change later.
                      sshKeyName:
                        type: string
                        nullable: true
                        description: The EC2 key pair for every machine. The default is none.
                      identityRef:
                        type: object
                        properties:
                          kind:
                            type: string
                            enum:
                            - AWSClusterControllerIdentity
                            - AWSClusterRoleIdentity
                            - AWSClusterStaticIdentity
                            nullable: true
                            description: The identity's kind.
                          name:
                            type: string
                            nullable: true
                            description: The identity's name.
                        nullable: true
                        description: The identity to act as. The default is the provider's own.
                      vpcCIDR:
                        type: string
                        nullable: true
                        description: The range of the VPC. The default for a new one is 10.0.0.0/16. With vpc, it only serves to check other ranges and to bypass a proxy.
                      vpc:
                        type: string
                        nullable: true
                        description: The id of an existing VPC. The default is to create one.
                      subnets:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: The ids of the existing VPC's subnets.
                      loadBalancer:
                        type: object
                        properties:
                          scheme:
                            type: string
                            enum:
                            - internet-facing
                            - internal
                            nullable: true
                            description: The default is internet-facing. It cannot change later.
                          allowedCIDRs:
                            type: array
                            items:
                              type: string
                            nullable: true
                            description: The ranges that may connect, which must cover the management cluster. The default is any.
                        nullable: true
                        description: The API server's load balancer.
                      tags:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Tags for the cluster's AWS resources.
                    nullable: true
                    description: Amazon EC2, for kubeadm, RKE2 and EKS.
                  oci:
                    type: object
                    properties:
                      region:
                        type: string
                        nullable: true
                        description: The region, such as eu-frankfurt-1. The default is the identity's. It cannot be set or changed later.
                      compartment:
                        type: string
                        nullable: true
                        description: The compartment for everything that the cluster creates. It cannot change later.
                      identityRef:
                        type: object
                        properties:
                          name:
                            type: string
                            nullable: true
                            description: The identity's name.
                          namespace:
                            type: string
                            nullable: true
                            description: The identity's namespace. The default is the cluster's.
                        nullable: true
                        description: The OCIClusterIdentity to act as. The default is the provider's own credentials.
                      vcn:
                        type: string
                        nullable: true
                        description: An existing VCN. The default is to create one, with the range 10.0.0.0/16.
                      subnets:
                        type: array
                        items:
                          type: object
                          required:
                          - role
                          - id
                          properties:
                            role:
                              type: string
                              enum:
                              - control-plane-endpoint
                              - control-plane
                              - service-lb
                              - worker
                              - pod
                              description: What the subnet is for. OKE has no control-plane subnet, and only its vcn-native plugin has a pod subnet.
                            id:
                              type: string
                              description: The subnet. Several roles may share one.
                            type:
                              type: string
                              enum:
                              - public
                              - private
                              description: Whether the subnet is public. The API server gets a public address only if the control-plane-endpoint subnet says public.
                        nullable: true
                        description: The existing VCN's subnets, one for each role.
                      serviceSubnet:
                        type: string
                        nullable: true
                        description: The service-lb subnet of a created VCN, once it exists. Until this is set, Services of type LoadBalancer stay pending. OKE does not need it.
                      cloudCredentials:
                        type: string
                        enum:
                        - InstancePrincipal
                        - Secret
                        nullable: true
                        description: How the cloud controller signs in. The default is InstancePrincipal, which needs a dynamic group and a policy. With Secret, you create the Secrets that hold its configuration.
                    nullable: true
                    description: Oracle Cloud Infrastructure, for OCNE, kubeadm and OKE.
                  vsphere:
                    type: object
                    properties:
                      server:
                        type: string
                        nullable: true
                        description: The vCenter's host name or address.
                      thumbprint:
                        type: string
                        nullable: true
                        description: The SHA-1 thumbprint of the vCenter's certificate. Without it, the provider does not check the certificate, and the cloud controller accepts only one from a public authority.
                      insecure:
                        type: boolean
                        nullable: true
                        description: In place of thumbprint, has the cloud controller accept any certificate. The default is false.
                      identitySecret:
                        type: string
                        nullable: true
                        description: A Secret in the cluster's namespace, with the keys username and password. Set this or identity.
                      identity:
                        type: string
                        nullable: true
                        description: The name of a VSphereClusterIdentity.
                      datacenter:
                        type: string
                        nullable: true
                        description: The datacenter.
                      datastore:
                        type: string
                        nullable: true
                        description: The datastore for disks.
                      network:
                        type: string
                        nullable: true
                        description: The network for machines, which must have DHCP.
                      resourcePool:
                        type: string
                        nullable: true
                        description: The resource pool for machines.
                      folder:
                        type: string
                        nullable: true
                        description: The folder for machines.
                      storagePolicy:
                        type: string
                        nullable: true
                        description: The storage policy for disks.
                    nullable: true
                    description: VMware vSphere, for kubeadm and RKE2.
                  metal3:
                    type: object
                    properties:
                      addressPools:
                        type: object
                        additionalProperties:
                          type: object
                          properties:
                            cidr:
                              type: string
                              nullable: true
                              description: The network, such as 192.0.2.0/24.
                            start:
                              type: string
                              nullable: true
                              description: The first address to hand out.
                            end:
                              type: string
                              nullable: true
                              description: The last address to hand out.
                            gateway:
                              type: string
                              nullable: true
                              description: The router for the default route. The default is no such route.
                            dns:
                              type: array
                              items:
                                type: string
                              nullable: true
                              description: The name servers.
                          nullable: true
                        nullable: true
                        description: Ranges of static addresses, by name, for machine.interfaces. Each becomes the IPPool NAME-KEY.
                    nullable: true
                    description: Bare-metal hosts, for kubeadm and RKE2.
                  docker:
                    type: object
                    nullable: true
                    description: 'Containers on the management cluster''s host, for trying out kubeadm and RKE2. Write docker: {}.'
                nullable: true
                description: Where the machines run. Required, except with topology.
              topology:
                type: object
                properties:
                  class:
                    type: string
                    nullable: true
                    description: The ClusterClass's name.
                  namespace:
                    type: string
                    nullable: true
                    description: The ClusterClass's namespace. The default is the cluster's.
                  variables:
                    type: object
                    additionalProperties:
                      x-kubernetes-preserve-unknown-fields: true
                      nullable: true
                    nullable: true
                    description: Values for the class's variables, by name.
                nullable: true
                description: Builds the cluster from a ClusterClass, in place of infrastructure, machine and node.
              network:
                type: object
                properties:
                  podCIDR:
                    type: string
                    nullable: true
                    description: 'The range for pods. The default is the distribution''s: 10.42.0.0/16 for RKE2, and 10.244.0.0/16 for kubeadm, OCNE and OKE.'
                  serviceCIDR:
                    type: string
                    nullable: true
                    description: 'The range for Services. The default is the distribution''s: 10.43.0.0/16 for RKE2, 172.20.0.0/16 for EKS, and 10.96.0.0/16 for kubeadm, OCNE and OKE.'
                  cni:
                    type: string
                    enum:
                    - calico
                    - canal
                    - cilium
                    - flannel
                    - vpc-cni
                    - vcn-native
                    - none
                    nullable: true
                    description: The network plugin; none leaves it to you. The default is calico, or vpc-cni on EKS and vcn-native on OKE. kubeadm also takes cilium, RKE2 canal and cilium, and OKE flannel.
                nullable: true
                description: The address ranges and the network plugin.
              cloudController:
                type: string
                enum:
                - managed
                - external
                nullable: true
                description: Who installs the cloud controller. The default is managed; external leaves it to you.
              charts:
                type: object
                properties:
                  cni:
                    type: object
                    properties:
                      repo:
                        type: string
                        nullable: true
                        description: The repository's URL, https:// or oci://. The default is the chart's own.
                      chart:
                        type: string
                        nullable: true
                        description: The chart's name in the repository.
                      version:
                        type: string
                        nullable: true
                        description: The chart's version. The default is pinned, and does not change with clusterloom's.
                      values:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: Values to merge over the generated ones.
                    nullable: true
                    description: The network plugin's chart, with kubeadm. RKE2 has its own, and takes values only.
                  cloudController:
                    type: object
                    properties:
                      repo:
                        type: string
                        nullable: true
                        description: The repository's URL, https:// or oci://. The default is the chart's own.
                      chart:
                        type: string
                        nullable: true
                        description: The chart's name in the repository.
                      version:
                        type: string
                        nullable: true
                        description: The chart's version. The default is pinned, and does not change with clusterloom's.
                      values:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: Values to merge over the generated ones.
                    nullable: true
                    description: The cloud controller's chart, on AWS and vSphere.
                nullable: true
                description: Overrides for the charts that install the network plugin and the cloud controller.
              machine:
                type: object
                properties:
                  type:
                    type: string
                    nullable: true
                    description: The instance type on AWS, or the shape on OCI.
                  image:
                    type: string
                    nullable: true
                    description: An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
                  images:
                    type: array
                    items:
                      type: object
                      required:
                      - image
                      properties:
                        version:
                          type: string
                          description: The Kubernetes version that the image is for. The default is any.
                        region:
                          type: string
                          description: The region that the image is in. The default is any.
                        image:
                          type: string
                          description: The image, as in machine.image.
                        checksum:
                          type: string
                          description: On Metal3, the image's checksum, as in machine.imageChecksum.
                    nullable: true
                    description: Images by version and region. The first that fits a machine is used, before image.
                  imageChecksum:
                    type: string
                    nullable: true
                    description: On Metal3, the image's SHA-256, or the URL of a file that holds it.
                  cpus:
                    type: integer
                    minimum: 1
                    nullable: true
                    description: The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
                  memoryGiB:
                    type: integer
                    minimum: 1
                    nullable: true
                    description: The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
                  diskGiB:
                    type: integer
                    minimum: 1
                    nullable: true
                    description: The size of the root disk. The default is the image's or the provider's.
                  instanceProfile:
                    type: string
                    nullable: true
                    description: On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
                  hostSelector:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: On Metal3, labels that a BareMetalHost must have.
                  interfaces:
                    type: array
                    items:
                      type: object
                      required:
                      - name
                      properties:
                        name:
                          type: string
                          description: The interface's name in the BareMetalHost's inspection data, such as eno1.
                        vlan:
                          type: integer
                          minimum: 1
                          description: The id of a tagged VLAN on the interface.
                        mtu:
                          type: integer
                          minimum: 576
                          description: The MTU. The default is 1500.
                        addressPool:
                          type: string
                          description: The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
                    nullable: true
                    description: On Metal3, the network interfaces to configure. The default leaves that to the image.
                  eks:
                    type: object
                    properties:
                      spot:
                        type: boolean
                        nullable: true
                        description: Runs on Spot Instances. In a Managed pool, it cannot change later.
                      launchTemplate:
                        type: boolean
                        nullable: true
                        description: Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for an image, mirrors, and any node setting but labels and taints. It cannot change later.
                      amiType:
                        type: string
                        nullable: true
                        description: 'The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is Amazon Linux 2023 for the instance type''s architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1. It cannot change later.'
                    nullable: true
                    description: Settings for the eks distribution.
                nullable: true
                description: The machine settings that the control plane and every pool start from.
              node:
                type: object
                properties:
                  labels:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker, go on the Machine instead, from where Cluster API copies them without replacing it.
                  taints:
                    type: array
                    items:
                      type: object
                      required:
                      - key
                      - effect
                      properties:
                        key:
                          type: string
                          description: The taint's key.
                        value:
                          type: string
                          description: The taint's value.
                        effect:
                          type: string
                          enum:
                          - NoSchedule
                          - PreferNoSchedule
                          - NoExecute
                          description: What happens to pods that do not tolerate it.
                    nullable: true
                    description: Taints that nodes register with.
                  kubeletArgs:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: Kubelet flags, without the leading dashes.
                  preCommands:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Shell commands to run before the node joins. cloud-init expands its own variables in them, such as {{ ds.meta_data.local_hostname }}; all else stays as written.
                  postCommands:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Shell commands to run after the node joins.
                  files:
                    type: array
                    items:
                      type: object
                      required:
                      - path
                      properties:
                        path:
                          type: string
                          description: The absolute path.
                        content:
                          type: string
                          description: The file's text.
                        secretRef:
                          type: object
                          required:
                          - name
                          - key
                          properties:
                            name:
                              type: string
                              description: The Secret's name.
                            key:
                              type: string
                              description: The key in it.
                          description: The key of a Secret, in the cluster's namespace, that holds the file's text.
                        permissions:
                          type: string
                          description: The mode in octal. The default is 0644, or 0600 with secretRef.
                        owner:
                          type: string
                          description: The owner, as user:group. The default is root:root.
                    nullable: true
                    description: Files to write before the commands run.
                  sshKeys:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Public SSH keys that may log in.
                  sshUser:
                    type: string
                    nullable: true
                    description: The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
                  eks:
                    type: object
                    properties:
                      bootstrap:
                        type: string
                        enum:
                        - EKSConfig
                        - NodeadmConfig
                        nullable: true
                        description: 'The config''s kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023. The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.'
                      apiRetryAttempts:
                        type: integer
                        minimum: 0
                        nullable: true
                        description: With EKSConfig, how often to retry calls to the AWS API.
                      containerRuntime:
                        type: string
                        enum:
                        - containerd
                        - dockerd
                        nullable: true
                        description: With EKSConfig, the container runtime.
                      dnsClusterIP:
                        type: string
                        nullable: true
                        description: With EKSConfig, the address of the cluster's DNS Service.
                      dockerConfigJson:
                        type: string
                        nullable: true
                        description: With EKSConfig, the contents of Docker's daemon.json.
                      pauseContainer:
                        type: object
                        properties:
                          accountNumber:
                            type: string
                            nullable: true
                            description: The AWS account that holds the image.
                          version:
                            type: string
                            nullable: true
                            description: The image's tag.
                        nullable: true
                        description: With EKSConfig, where the pause image comes from.
                      useMaxPods:
                        type: boolean
                        nullable: true
                        description: With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
                      bootstrapCommandOverride:
                        type: string
                        nullable: true
                        description: With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
                      serviceIPV6Cidr:
                        type: string
                        nullable: true
                        description: With EKSConfig, the range for Services of an IPv6 cluster.
                      kubeletConfig:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: With NodeadmConfig, fields to merge into the KubeletConfiguration.
                      featureGates:
                        type: object
                        additionalProperties:
                          type: boolean
                          nullable: true
                        nullable: true
                        description: With NodeadmConfig, nodeadm's feature gates.
                      ntp:
                        type: object
                        properties:
                          servers:
                            type: array
                            items:
                              type: string
                            nullable: true
                            description: The servers.
                        nullable: true
                        description: The time servers.
                      users:
                        type: array
                        items:
                          type: object
                          required:
                          - name
                          properties:
                            name:
                              type: string
                              description: The login name.
                            gecos:
                              type: string
                              description: The full name.
                            primaryGroup:
                              type: string
                              description: The primary group.
                            groups:
                              type: string
                              description: Further groups, separated by commas.
                            homeDir:
                              type: string
                              description: The home directory.
                            shell:
                              type: string
                              description: The login shell.
                            sudo:
                              type: string
                              description: A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
                            inactive:
                              type: boolean
                              description: Marks the user as inactive.
                            lockPassword:
                              type: boolean
                              description: Whether logging in with a password is off.
                            sshAuthorizedKeys:
                              type: array
                              items:
                                type: string
                              description: Public SSH keys that may log in.
                        nullable: true
                        description: Users to create. They replace the image's own ec2-user.
                      diskSetup:
                        type: object
                        properties:
                          partitions:
                            type: array
                            items:
                              type: object
                              required:
                              - device
                              - layout
                              properties:
                                device:
                                  type: string
                                  description: The disk, such as /dev/nvme1n1.
                                layout:
                                  type: boolean
                                  description: Whether to create one partition for the whole disk.
                                overwrite:
                                  type: boolean
                                  description: Whether to replace a table that exists.
                                tableType:
                                  type: string
                                  enum:
                                  - mbr
                                  - gpt
                                  description: The table's type. The default is mbr.
                            nullable: true
                            description: The partition tables to create.
                          filesystems:
                            type: array
                            items:
                              type: object
                              required:
                              - device
                              - filesystem
                              - label
                              properties:
                                device:
                                  type: string
                                  description: The disk or partition.
                                filesystem:
                                  type: string
                                  description: The type, such as xfs.
                                label:
                                  type: string
                                  description: The label.
                                partition:
                                  type: string
                                  description: 'The partition to use: its number, auto, any or none.'
                                overwrite:
                                  type: boolean
                                  description: Whether to replace a file system that exists.
                                extraOpts:
                                  type: array
                                  items:
                                    type: string
                                  description: Further arguments for mkfs.
                            nullable: true
                            description: The file systems to create.
                        nullable: true
                        description: Partitions and file systems to create.
                      mounts:
                        type: array
                        items:
                          type: array
                          items:
                            type: string
                        nullable: true
                        description: File systems to mount, each as the fields of a line of /etc/fstab.
                    nullable: true
                    description: Settings for the eks distribution.
                nullable: true
                description: The node settings that the control plane and every pool start from.
              controlPlane:
                type: object
                properties:
                  replicas:
                    type: integer
                    minimum: 0
                    nullable: true
                    description: The number of machines. The default is 3 for the control plane, where it must be odd, and 1 for a pool. Setting it on a pool clears an inherited autoscale.
                  machine:
                    type: object
                    properties:
                      type:
                        type: string
                        nullable: true
                        description: The instance type on AWS, or the shape on OCI.
                      image:
                        type: string
                        nullable: true
                        description: An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
                      images:
                        type: array
                        items:
                          type: object
                          required:
                          - image
                          properties:
                            version:
                              type: string
                              description: The Kubernetes version that the image is for. The default is any.
                            region:
                              type: string
                              description: The region that the image is in. The default is any.
                            image:
                              type: string
                              description: The image, as in machine.image.
                            checksum:
                              type: string
                              description: On Metal3, the image's checksum, as in machine.imageChecksum.
                        nullable: true
                        description: Images by version and region. The first that fits a machine is used, before image.
                      imageChecksum:
                        type: string
                        nullable: true
                        description: On Metal3, the image's SHA-256, or the URL of a file that holds it.
                      cpus:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
                      memoryGiB:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
                      diskGiB:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: The size of the root disk. The default is the image's or the provider's.
                      instanceProfile:
                        type: string
                        nullable: true
                        description: On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
                      hostSelector:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: On Metal3, labels that a BareMetalHost must have.
                      interfaces:
                        type: array
                        items:
                          type: object
                          required:
                          - name
                          properties:
                            name:
                              type: string
                              description: The interface's name in the BareMetalHost's inspection data, such as eno1.
                            vlan:
                              type: integer
                              minimum: 1
                              description: The id of a tagged VLAN on the interface.
                            mtu:
                              type: integer
                              minimum: 576
                              description: The MTU. The default is 1500.
                            addressPool:
                              type: string
                              description: The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
                        nullable: true
                        description: On Metal3, the network interfaces to configure. The default leaves that to the image.
                      eks:
                        type: object
                        properties:
                          spot:
                            type: boolean
                            nullable: true
                            description: Runs on Spot Instances. In a Managed pool, it cannot change later.
                          launchTemplate:
                            type: boolean
                            nullable: true
                            description: Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for an image, mirrors, and any node setting but labels and taints. It cannot change later.
                          amiType:
                            type: string
                            nullable: true
                            description: 'The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is Amazon Linux 2023 for the instance type''s architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1. It cannot change later.'
                        nullable: true
                        description: Settings for the eks distribution.
                    nullable: true
                    description: Merged over the cluster's machine.
                  node:
                    type: object
                    properties:
                      labels:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker, go on the Machine instead, from where Cluster API copies them without replacing it.
                      taints:
                        type: array
                        items:
                          type: object
                          required:
                          - key
                          - effect
                          properties:
                            key:
                              type: string
                              description: The taint's key.
                            value:
                              type: string
                              description: The taint's value.
                            effect:
                              type: string
                              enum:
                              - NoSchedule
                              - PreferNoSchedule
                              - NoExecute
                              description: What happens to pods that do not tolerate it.
                        nullable: true
                        description: Taints that nodes register with.
                      kubeletArgs:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Kubelet flags, without the leading dashes.
                      preCommands:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: Shell commands to run before the node joins. cloud-init expands its own variables in them, such as {{ ds.meta_data.local_hostname }}; all else stays as written.
                      postCommands:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: Shell commands to run after the node joins.
                      files:
                        type: array
                        items:
                          type: object
                          required:
                          - path
                          properties:
                            path:
                              type: string
                              description: The absolute path.
                            content:
                              type: string
                              description: The file's text.
                            secretRef:
                              type: object
                              required:
                              - name
                              - key
                              properties:
                                name:
                                  type: string
                                  description: The Secret's name.
                                key:
                                  type: string
                                  description: The key in it.
                              description: The key of a Secret, in the cluster's namespace, that holds the file's text.
                            permissions:
                              type: string
                              description: The mode in octal. The default is 0644, or 0600 with secretRef.
                            owner:
                              type: string
                              description: The owner, as user:group. The default is root:root.
                        nullable: true
                        description: Files to write before the commands run.
                      sshKeys:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: Public SSH keys that may log in.
                      sshUser:
                        type: string
                        nullable: true
                        description: The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
                      eks:
                        type: object
                        properties:
                          bootstrap:
                            type: string
                            enum:
                            - EKSConfig
                            - NodeadmConfig
                            nullable: true
                            description: 'The config''s kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023. The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.'
                          apiRetryAttempts:
                            type: integer
                            minimum: 0
                            nullable: true
                            description: With EKSConfig, how often to retry calls to the AWS API.
                          containerRuntime:
                            type: string
                            enum:
                            - containerd
                            - dockerd
                            nullable: true
                            description: With EKSConfig, the container runtime.
                          dnsClusterIP:
                            type: string
                            nullable: true
                            description: With EKSConfig, the address of the cluster's DNS Service.
                          dockerConfigJson:
                            type: string
                            nullable: true
                            description: With EKSConfig, the contents of Docker's daemon.json.
                          pauseContainer:
                            type: object
                            properties:
                              accountNumber:
                                type: string
                                nullable: true
                                description: The AWS account that holds the image.
                              version:
                                type: string
                                nullable: true
                                description: The image's tag.
                            nullable: true
                            description: With EKSConfig, where the pause image comes from.
                          useMaxPods:
                            type: boolean
                            nullable: true
                            description: With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
                          bootstrapCommandOverride:
                            type: string
                            nullable: true
                            description: With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
                          serviceIPV6Cidr:
                            type: string
                            nullable: true
                            description: With EKSConfig, the range for Services of an IPv6 cluster.
                          kubeletConfig:
                            x-kubernetes-preserve-unknown-fields: true
                            nullable: true
                            description: With NodeadmConfig, fields to merge into the KubeletConfiguration.
                          featureGates:
                            type: object
                            additionalProperties:
                              type: boolean
                              nullable: true
                            nullable: true
                            description: With NodeadmConfig, nodeadm's feature gates.
                          ntp:
                            type: object
                            properties:
                              servers:
                                type: array
                                items:
                                  type: string
                                nullable: true
                                description: The servers.
                            nullable: true
                            description: The time servers.
                          users:
                            type: array
                            items:
                              type: object
                              required:
                              - name
                              properties:
                                name:
                                  type: string
                                  description: The login name.
                                gecos:
                                  type: string
                                  description: The full name.
                                primaryGroup:
                                  type: string
                                  description: The primary group.
                                groups:
                                  type: string
                                  description: Further groups, separated by commas.
                                homeDir:
                                  type: string
                                  description: The home directory.
                                shell:
                                  type: string
                                  description: The login shell.
                                sudo:
                                  type: string
                                  description: A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
                                inactive:
                                  type: boolean
                                  description: Marks the user as inactive.
                                lockPassword:
                                  type: boolean
                                  description: Whether logging in with a password is off.
                                sshAuthorizedKeys:
                                  type: array
                                  items:
                                    type: string
                                  description: Public SSH keys that may log in.
                            nullable: true
                            description: Users to create. They replace the image's own ec2-user.
                          diskSetup:
                            type: object
                            properties:
                              partitions:
                                type: array
                                items:
                                  type: object
                                  required:
                                  - device
                                  - layout
                                  properties:
                                    device:
                                      type: string
                                      description: The disk, such as /dev/nvme1n1.
                                    layout:
                                      type: boolean
                                      description: Whether to create one partition for the whole disk.
                                    overwrite:
                                      type: boolean
                                      description: Whether to replace a table that exists.
                                    tableType:
                                      type: string
                                      enum:
                                      - mbr
                                      - gpt
                                      description: The table's type. The default is mbr.
                                nullable: true
                                description: The partition tables to create.
                              filesystems:
                                type: array
                                items:
                                  type: object
                                  required:
                                  - device
                                  - filesystem
                                  - label
                                  properties:
                                    device:
                                      type: string
                                      description: The disk or partition.
                                    filesystem:
                                      type: string
                                      description: The type, such as xfs.
                                    label:
                                      type: string
                                      description: The label.
                                    partition:
                                      type: string
                                      description: 'The partition to use: its number, auto, any or none.'
                                    overwrite:
                                      type: boolean
                                      description: Whether to replace a file system that exists.
                                    extraOpts:
                                      type: array
                                      items:
                                        type: string
                                      description: Further arguments for mkfs.
                                nullable: true
                                description: The file systems to create.
                            nullable: true
                            description: Partitions and file systems to create.
                          mounts:
                            type: array
                            items:
                              type: array
                              items:
                                type: string
                            nullable: true
                            description: File systems to mount, each as the fields of a line of /etc/fstab.
                        nullable: true
                        description: Settings for the eks distribution.
                    nullable: true
                    description: Merged over the cluster's node.
                  rollout:
                    type: object
                    properties:
                      maxSurge:
                        x-kubernetes-int-or-string: true
                        nullable: true
                        description: 'How many extra machines may exist meanwhile: a number or percentage for a pool, and 0 or 1 for the control plane. The default is 1.'
                      maxUnavailable:
                        x-kubernetes-int-or-string: true
                        nullable: true
                        description: How many of a pool's machines may be missing meanwhile. The default is 0.
                      drainTimeout:
                        type: string
                        nullable: true
                        description: How long to wait for a node to drain. The default is no limit, or the provider's for an RKE2 control plane.
                      after:
                        type: string
                        nullable: true
                        description: Once this time has passed, replaces the machines that are older, such as 2027-01-31T22:00:00Z.
                    nullable: true
                    description: How machines are replaced.
                  healthCheck:
                    type: object
                    properties:
                      enabled:
                        type: boolean
                        nullable: true
                        description: 'Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external, where setting any other field here turns it on.'
                      unhealthyAfter:
                        type: string
                        nullable: true
                        description: How long a node may be not ready. The default is 5m, or 30m on OCNE.
                      startupTimeout:
                        type: string
                        nullable: true
                        description: How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
                      maxUnhealthy:
                        x-kubernetes-int-or-string: true
                        nullable: true
                        description: Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
                    nullable: true
                    description: Merged over the cluster's healthCheck.
                  objectName:
                    type: string
                    nullable: true
                    description: The name of the control plane or pool object, to adopt a running one. The default is NAME-control-plane or NAME-POOL.
                  templateNames:
                    type: object
                    properties:
                      machine:
                        type: string
                        nullable: true
                        description: The machine template's name.
                      bootstrap:
                        type: string
                        nullable: true
                        description: The bootstrap template's name. The control plane has none.
                    nullable: true
                    description: 'Fixed names for the templates, to adopt running machines. While a name is set, edits to that template replace no machine: remove it before the first one.'
                  endpoint:
                    type: object
                    properties:
                      host:
                        type: string
                        nullable: true
                        description: 'An unused IP address on the machines'' network or, with vip: external, your load balancer''s address or name.'
                      port:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: 'The port. The default is 6443; another needs vip: external.'
                      vip:
                        type: string
                        enum:
                        - kube-vip
                        - external
                        nullable: true
                        description: What answers at the address. The default is kube-vip; external leaves it to you.
                      interface:
                        type: string
                        nullable: true
                        description: The network interface for kube-vip. The default is the one with the default route.
                      image:
                        type: string
                        nullable: true
                        description: kube-vip's image. The default is ghcr.io/kube-vip/kube-vip:v0.9.2.
                    nullable: true
                    description: The API server's address. Required on vSphere and Metal3.
                nullable: true
                description: The control plane's machines and address.
              pools:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      nullable: true
                      description: False drops a pool that a profile brought.
                    type:
                      type: string
                      enum:
                      - Machines
                      - ScalingGroup
                      - Managed
                      - Virtual
                      nullable: true
                      description: What runs the machines. The default is Machines, a MachineDeployment, or Managed on OKE. EKS also has ScalingGroup and Managed, and OKE has Virtual.
                    replicas:
                      type: integer
                      minimum: 0
                      nullable: true
                      description: The number of machines. The default is 3 for the control plane, where it must be odd, and 1 for a pool. Setting it on a pool clears an inherited autoscale.
                    machine:
                      type: object
                      properties:
                        type:
                          type: string
                          nullable: true
                          description: The instance type on AWS, or the shape on OCI.
                        image:
                          type: string
                          nullable: true
                          description: An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
                        images:
                          type: array
                          items:
                            type: object
                            required:
                            - image
                            properties:
                              version:
                                type: string
                                description: The Kubernetes version that the image is for. The default is any.
                              region:
                                type: string
                                description: The region that the image is in. The default is any.
                              image:
                                type: string
                                description: The image, as in machine.image.
                              checksum:
                                type: string
                                description: On Metal3, the image's checksum, as in machine.imageChecksum.
                          nullable: true
                          description: Images by version and region. The first that fits a machine is used, before image.
                        imageChecksum:
                          type: string
                          nullable: true
                          description: On Metal3, the image's SHA-256, or the URL of a file that holds it.
                        cpus:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
                        memoryGiB:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
                        diskGiB:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The size of the root disk. The default is the image's or the provider's.
                        instanceProfile:
                          type: string
                          nullable: true
                          description: On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
                        hostSelector:
                          type: object
                          additionalProperties:
                            type: string
                            nullable: true
                          nullable: true
                          description: On Metal3, labels that a BareMetalHost must have.
                        interfaces:
                          type: array
                          items:
                            type: object
                            required:
                            - name
                            properties:
                              name:
                                type: string
                                description: The interface's name in the BareMetalHost's inspection data, such as eno1.
                              vlan:
                                type: integer
                                minimum: 1
                                description: The id of a tagged VLAN on the interface.
                              mtu:
                                type: integer
                                minimum: 576
                                description: The MTU. The default is 1500.
                              addressPool:
                                type: string
                                description: The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
                          nullable: true
                          description: On Metal3, the network interfaces to configure. The default leaves that to the image.
                        eks:
                          type: object
                          properties:
                            spot:
                              type: boolean
                              nullable: true
                              description: Runs on Spot Instances. In a Managed pool, it cannot change later.
                            launchTemplate:
                              type: boolean
                              nullable: true
                              description: Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for an image, mirrors, and any node setting but labels and taints. It cannot change later.
                            amiType:
                              type: string
                              nullable: true
                              description: 'The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is Amazon Linux 2023 for the instance type''s architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1. It cannot change later.'
                          nullable: true
                          description: Settings for the eks distribution.
                      nullable: true
                      description: Merged over the cluster's machine.
                    node:
                      type: object
                      properties:
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                            nullable: true
                          nullable: true
                          description: Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker, go on the Machine instead, from where Cluster API copies them without replacing it.
                        taints:
                          type: array
                          items:
                            type: object
                            required:
                            - key
                            - effect
                            properties:
                              key:
                                type: string
                                description: The taint's key.
                              value:
                                type: string
                                description: The taint's value.
                              effect:
                                type: string
                                enum:
                                - NoSchedule
                                - PreferNoSchedule
                                - NoExecute
                                description: What happens to pods that do not tolerate it.
                          nullable: true
                          description: Taints that nodes register with.
                        kubeletArgs:
                          type: object
                          additionalProperties:
                            type: string
                            nullable: true
                          nullable: true
                          description: Kubelet flags, without the leading dashes.
                        preCommands:
                          type: array
                          items:
                            type: string
                          nullable: true
                          description: Shell commands to run before the node joins. cloud-init expands its own variables in them, such as {{ ds.meta_data.local_hostname }}; all else stays as written.
                        postCommands:
                          type: array
                          items:
                            type: string
                          nullable: true
                          description: Shell commands to run after the node joins.
                        files:
                          type: array
                          items:
                            type: object
                            required:
                            - path
                            properties:
                              path:
                                type: string
                                description: The absolute path.
                              content:
                                type: string
                                description: The file's text.
                              secretRef:
                                type: object
                                required:
                                - name
                                - key
                                properties:
                                  name:
                                    type: string
                                    description: The Secret's name.
                                  key:
                                    type: string
                                    description: The key in it.
                                description: The key of a Secret, in the cluster's namespace, that holds the file's text.
                              permissions:
                                type: string
                                description: The mode in octal. The default is 0644, or 0600 with secretRef.
                              owner:
                                type: string
                                description: The owner, as user:group. The default is root:root.
                          nullable: true
                          description: Files to write before the commands run.
                        sshKeys:
                          type: array
                          items:
                            type: string
                          nullable: true
                          description: Public SSH keys that may log in.
                        sshUser:
                          type: string
                          nullable: true
                          description: The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
                        eks:
                          type: object
                          properties:
                            bootstrap:
                              type: string
                              enum:
                              - EKSConfig
                              - NodeadmConfig
                              nullable: true
                              description: 'The config''s kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023. The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.'
                            apiRetryAttempts:
                              type: integer
                              minimum: 0
                              nullable: true
                              description: With EKSConfig, how often to retry calls to the AWS API.
                            containerRuntime:
                              type: string
                              enum:
                              - containerd
                              - dockerd
                              nullable: true
                              description: With EKSConfig, the container runtime.
                            dnsClusterIP:
                              type: string
                              nullable: true
                              description: With EKSConfig, the address of the cluster's DNS Service.
                            dockerConfigJson:
                              type: string
                              nullable: true
                              description: With EKSConfig, the contents of Docker's daemon.json.
                            pauseContainer:
                              type: object
                              properties:
                                accountNumber:
                                  type: string
                                  nullable: true
                                  description: The AWS account that holds the image.
                                version:
                                  type: string
                                  nullable: true
                                  description: The image's tag.
                              nullable: true
                              description: With EKSConfig, where the pause image comes from.
                            useMaxPods:
                              type: boolean
                              nullable: true
                              description: With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
                            bootstrapCommandOverride:
                              type: string
                              nullable: true
                              description: With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
                            serviceIPV6Cidr:
                              type: string
                              nullable: true
                              description: With EKSConfig, the range for Services of an IPv6 cluster.
                            kubeletConfig:
                              x-kubernetes-preserve-unknown-fields: true
                              nullable: true
                              description: With NodeadmConfig, fields to merge into the KubeletConfiguration.
                            featureGates:
                              type: object
                              additionalProperties:
                                type: boolean
                                nullable: true
                              nullable: true
                              description: With NodeadmConfig, nodeadm's feature gates.
                            ntp:
                              type: object
                              properties:
                                servers:
                                  type: array
                                  items:
                                    type: string
                                  nullable: true
                                  description: The servers.
                              nullable: true
                              description: The time servers.
                            users:
                              type: array
                              items:
                                type: object
                                required:
                                - name
                                properties:
                                  name:
                                    type: string
                                    description: The login name.
                                  gecos:
                                    type: string
                                    description: The full name.
                                  primaryGroup:
                                    type: string
                                    description: The primary group.
                                  groups:
                                    type: string
                                    description: Further groups, separated by commas.
                                  homeDir:
                                    type: string
                                    description: The home directory.
                                  shell:
                                    type: string
                                    description: The login shell.
                                  sudo:
                                    type: string
                                    description: A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
                                  inactive:
                                    type: boolean
                                    description: Marks the user as inactive.
                                  lockPassword:
                                    type: boolean
                                    description: Whether logging in with a password is off.
                                  sshAuthorizedKeys:
                                    type: array
                                    items:
                                      type: string
                                    description: Public SSH keys that may log in.
                              nullable: true
                              description: Users to create. They replace the image's own ec2-user.
                            diskSetup:
                              type: object
                              properties:
                                partitions:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                    - device
                                    - layout
                                    properties:
                                      device:
                                        type: string
                                        description: The disk, such as /dev/nvme1n1.
                                      layout:
                                        type: boolean
                                        description: Whether to create one partition for the whole disk.
                                      overwrite:
                                        type: boolean
                                        description: Whether to replace a table that exists.
                                      tableType:
                                        type: string
                                        enum:
                                        - mbr
                                        - gpt
                                        description: The table's type. The default is mbr.
                                  nullable: true
                                  description: The partition tables to create.
                                filesystems:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                    - device
                                    - filesystem
                                    - label
                                    properties:
                                      device:
                                        type: string
                                        description: The disk or partition.
                                      filesystem:
                                        type: string
                                        description: The type, such as xfs.
                                      label:
                                        type: string
                                        description: The label.
                                      partition:
                                        type: string
                                        description: 'The partition to use: its number, auto, any or none.'
                                      overwrite:
                                        type: boolean
                                        description: Whether to replace a file system that exists.
                                      extraOpts:
                                        type: array
                                        items:
                                          type: string
                                        description: Further arguments for mkfs.
                                  nullable: true
                                  description: The file systems to create.
                              nullable: true
                              description: Partitions and file systems to create.
                            mounts:
                              type: array
                              items:
                                type: array
                                items:
                                  type: string
                              nullable: true
                              description: File systems to mount, each as the fields of a line of /etc/fstab.
                          nullable: true
                          description: Settings for the eks distribution.
                      nullable: true
                      description: Merged over the cluster's node.
                    rollout:
                      type: object
                      properties:
                        maxSurge:
                          x-kubernetes-int-or-string: true
                          nullable: true
                          description: 'How many extra machines may exist meanwhile: a number or percentage for a pool, and 0 or 1 for the control plane. The default is 1.'
                        maxUnavailable:
                          x-kubernetes-int-or-string: true
                          nullable: true
                          description: How many of a pool's machines may be missing meanwhile. The default is 0.
                        drainTimeout:
                          type: string
                          nullable: true
                          description: How long to wait for a node to drain. The default is no limit, or the provider's for an RKE2 control plane.
                        after:
                          type: string
                          nullable: true
                          description: Once this time has passed, replaces the machines that are older, such as 2027-01-31T22:00:00Z.
                      nullable: true
                      description: How machines are replaced.
                    healthCheck:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          nullable: true
                          description: 'Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external, where setting any other field here turns it on.'
                        unhealthyAfter:
                          type: string
                          nullable: true
                          description: How long a node may be not ready. The default is 5m, or 30m on OCNE.
                        startupTimeout:
                          type: string
                          nullable: true
                          description: How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
                        maxUnhealthy:
                          x-kubernetes-int-or-string: true
                          nullable: true
                          description: Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
                      nullable: true
                      description: Merged over the cluster's healthCheck.
                    objectName:
                      type: string
                      nullable: true
                      description: The name of the control plane or pool object, to adopt a running one. The default is NAME-control-plane or NAME-POOL.
                    templateNames:
                      type: object
                      properties:
                        machine:
                          type: string
                          nullable: true
                          description: The machine template's name.
                        bootstrap:
                          type: string
                          nullable: true
                          description: The bootstrap template's name. The control plane has none.
                      nullable: true
                      description: 'Fixed names for the templates, to adopt running machines. While a name is set, edits to that template replace no machine: remove it before the first one.'
                    autoscale:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          nullable: true
                          description: The fewest machines.
                        max:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The most machines.
                      nullable: true
                      description: Bounds for the cluster autoscaler, in place of replicas. Setting it clears an inherited replicas.
                    version:
                      type: string
                      nullable: true
                      description: The pool's Kubernetes version, up to three minor versions behind the control plane (two before 1.28). The default is the cluster's.
                    zones:
                      type: array
                      items:
                        type: string
                      nullable: true
                      description: Failure domains. Each gets a MachineDeployment, NAME-POOL-ZONE, and a share of the replicas or bounds. On OCI they are "1", "2" and "3".
                    class:
                      type: string
                      nullable: true
                      description: With topology, the ClusterClass's worker class. The default is default-worker.
                    variables:
                      type: object
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                      nullable: true
                      description: With topology, values for the class's variables that differ in this pool.
                  nullable: true
                nullable: true
                description: The worker pools, by name.
              healthCheck:
                type: object
                properties:
                  enabled:
                    type: boolean
                    nullable: true
                    description: 'Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external, where setting any other field here turns it on.'
                  unhealthyAfter:
                    type: string
                    nullable: true
                    description: How long a node may be not ready. The default is 5m, or 30m on OCNE.
                  startupTimeout:
                    type: string
                    nullable: true
                    description: How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
                  maxUnhealthy:
                    x-kubernetes-int-or-string: true
                    nullable: true
                    description: Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
                nullable: true
                description: The health check that the control plane and every pool start from.
              proxy:
                type: object
                properties:
                  http:
                    type: string
                    nullable: true
                    description: The proxy for http:// requests, such as http://proxy.example.com:3128.
                  https:
                    type: string
                    nullable: true
                    description: The proxy for https:// requests.
                  noProxy:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Hosts, domains and ranges to reach directly. The cluster's own ranges are added.
                nullable: true
                description: The HTTP proxy through which nodes pull images.
              registries:
                type: array
                items:
                  type: object
                  required:
                  - host
                  properties:
                    host:
                      type: string
                      description: The registry's host, with any port.
                    authSecret:
                      type: string
                      description: A Secret with the keys username and password.
                    tlsSecret:
                      type: string
                      description: A Secret whose key ca.crt holds the registry's certificate authority.
                nullable: true
                description: Registries that need credentials or a private certificate authority.
              mirrors:
                type: array
                items:
                  type: object
                  required:
                  - from
                  - to
                  properties:
                    from:
                      type: string
                      description: A registry, or a path in it, such as ghcr.io or ghcr.io/rancher.
                    to:
                      type: string
                      description: What replaces from, such as registry.example.com:5000/ghcr. Give from again to leave its images where they are, and allow them under airgap.
                nullable: true
                description: Mirrors for this cluster, in place of the Release's. An empty list means none.
              airgap:
                type: boolean
                nullable: true
                description: Whether nodes may pull from the mirrors only. The default is the Release's setting.
              paused:
                type: boolean
                nullable: true
                description: Stops Cluster API from reconciling the cluster.
              ocne:
                type: object
                properties:
                  skipInstall:
                    type: boolean
                    nullable: true
                    description: Skips installing OCNE's packages, for an image that has them. It cannot change later.
                  registry:
                    type: string
                    nullable: true
                    description: A registry, with any path, that holds OCNE's images under olcne/ and verrazzano/. For those images, it comes before the mirrors.
                  pullSecret:
                    type: string
                    nullable: true
                    description: A Secret of type kubernetes.io/dockerconfigjson, in the cluster's namespace, with which nodes pull every image.
                nullable: true
                description: Settings for the ocne distribution.
              oke:
                type: object
                properties:
                  tier:
                    type: string
                    enum:
                    - enhanced
                    - basic
                    nullable: true
                    description: The cluster's tier. The default is enhanced. A basic cluster has no Virtual pools, and does not replace nodes after an edit.
                nullable: true
                description: Settings for the oke distribution.
              eks:
                type: object
                properties:
                  clusterName:
                    type: string
                    nullable: true
                    description: The cluster's name in AWS, to adopt a running one. The default is the provider's, NAMESPACE_NAME-control-plane. It cannot change later.
                  addons:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: 'The versions of EKS add-ons to install, by name, such as aws-ebs-csi-driver: v1.45.0-eksbuild.1.'
                  oidcProvider:
                    type: boolean
                    nullable: true
                    description: Creates an IAM OIDC provider, so that service accounts can take IAM roles.
                  logging:
                    type: array
                    items:
                      type: string
                      enum:
                      - apiServer
                      - audit
                      - authenticator
                      - controllerManager
                      - scheduler
                    nullable: true
                    description: The control plane logs to send to CloudWatch. The default is none.
                nullable: true
                description: Settings for the eks distribution.
              register:
                type: object
                properties:
                  fleet:
                    type: object
                    properties:
                      via:
                        type: string
                        enum:
                        - direct
                        - caapf
                        - turtles
                        nullable: true
                        description: Who creates the Fleet Cluster. direct, the default, renders it. caapf and turtles only label the cluster, for the Fleet add-on provider or Rancher Turtles to import.
                      namespace:
                        type: string
                        nullable: true
                        description: The namespace of the Fleet Cluster, which add-ons must reach. Defaults to the cluster's own. With turtles it says where Rancher puts the cluster, and defaults to fleet-default. Not for caapf.
                      agentNamespace:
                        type: string
                        nullable: true
                        description: The namespace of Fleet's agent in the cluster. Only for direct. Defaults to Fleet's own choice.
                      templateValues:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: Values that templated add-ons read as .ClusterValues. Only for direct.
                    nullable: true
                    description: Registers the cluster in Fleet. Write {} for the defaults.
                  argocd:
                    type: object
                    properties:
                      providerConfig:
                        type: string
                        nullable: true
                        description: The ProviderConfig that holds Argo CD's address and token. Defaults to the one named default.
                      name:
                        type: string
                        nullable: true
                        description: The cluster's name in Argo CD. Defaults to NAMESPACE.NAME.
                      project:
                        type: string
                        nullable: true
                        description: The Argo CD project that the cluster is confined to. Needs provider-argocd v0.2.0 or later.
                      namespaces:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: The only namespaces that Argo CD manages in the cluster. Defaults to all.
                      shard:
                        type: integer
                        minimum: 0
                        nullable: true
                        description: The application controller shard that serves the cluster. Defaults to Argo CD's choice.
                      copyLabels:
                        type: boolean
                        nullable: true
                        description: Whether Argo CD gets the cluster's labels, by which add-ons select it. Defaults to true, but to false with server, because provider-argocd v0.1.0 has no field for them.
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Annotations for the cluster in Argo CD. Needs provider-argocd v0.2.0 or later.
                      server:
                        type: string
                        nullable: true
                        description: 'The API server''s URL, used in place of the kubeconfig Secret. It needs a way to log in: tokenSecretRef, username and passwordSecretRef, a client certificate, aws or exec.'
                      tokenSecretRef:
                        type: object
                        properties:
                          name:
                            type: string
                            nullable: true
                            description: The Secret's name.
                          namespace:
                            type: string
                            nullable: true
                            description: The Secret's namespace. Defaults to the cluster's.
                          key:
                            type: string
                            nullable: true
                            description: The value's key. Each field that takes a reference states its default.
                        nullable: true
                        description: A bearer token, by default under the key token. Only with server.
                      username:
                        type: string
                        nullable: true
                        description: The user for basic authentication. Only with server.
                      passwordSecretRef:
                        type: object
                        properties:
                          name:
                            type: string
                            nullable: true
                            description: The Secret's name.
                          namespace:
                            type: string
                            nullable: true
                            description: The Secret's namespace. Defaults to the cluster's.
                          key:
                            type: string
                            nullable: true
                            description: The value's key. Each field that takes a reference states its default.
                        nullable: true
                        description: That user's password, by default under the key password. Only with server.
                      tls:
                        type: object
                        properties:
                          insecure:
                            type: boolean
                            nullable: true
                            description: Skips verification of the server's certificate. Defaults to false.
                          serverName:
                            type: string
                            nullable: true
                            description: The name to expect in the server's certificate. Defaults to the host of server.
                          caData:
                            type: string
                            nullable: true
                            description: The certificate authority, as PEM or as base64 of PEM.
                          caSecretRef:
                            type: object
                            properties:
                              name:
                                type: string
                                nullable: true
                                description: The Secret's name.
                              namespace:
                                type: string
                                nullable: true
                                description: The Secret's namespace. Defaults to the cluster's.
                              key:
                                type: string
                                nullable: true
                                description: The value's key. Each field that takes a reference states its default.
                            nullable: true
                            description: The certificate authority in a Secret, by default under the key ca.crt.
                          certSecretRef:
                            type: object
                            properties:
                              name:
                                type: string
                                nullable: true
                                description: The Secret's name.
                              namespace:
                                type: string
                                nullable: true
                                description: The Secret's namespace. Defaults to the cluster's.
                              key:
                                type: string
                                nullable: true
                                description: The value's key. Each field that takes a reference states its default.
                            nullable: true
                            description: The client certificate, by default under the key tls.crt.
                          keySecretRef:
                            type: object
                            properties:
                              name:
                                type: string
                                nullable: true
                                description: The Secret's name.
                              namespace:
                                type: string
                                nullable: true
                                description: The Secret's namespace. Defaults to the cluster's.
                              key:
                                type: string
                                nullable: true
                                description: The value's key. Each field that takes a reference states its default.
                            nullable: true
                            description: The client certificate's key, by default under the key tls.key.
                        nullable: true
                        description: How to verify the server, and any client certificate. Only with server.
                      aws:
                        type: object
                        properties:
                          clusterName:
                            type: string
                            nullable: true
                            description: The cluster's name at AWS. Defaults to that of the rendered EKS cluster.
                          roleARN:
                            type: string
                            nullable: true
                            description: A role for Argo CD to assume first.
                        nullable: true
                        description: Logs in with AWS IAM. On EKS this is the default.
                      exec:
                        type: object
                        properties:
                          command:
                            type: string
                            nullable: true
                            description: The program to run.
                          args:
                            type: array
                            items:
                              type: string
                            nullable: true
                            description: Its arguments.
                          env:
                            type: object
                            additionalProperties:
                              type: string
                              nullable: true
                            nullable: true
                            description: Its environment. These values are rendered, so put no credential here.
                          apiVersion:
                            type: string
                            nullable: true
                            description: The ExecCredential version that it speaks. Defaults to client.authentication.k8s.io/v1beta1.
                          installHint:
                            type: string
                            nullable: true
                            description: What to show if the program is missing.
                        nullable: true
                        description: Logs in with a command that Argo CD runs.
                    nullable: true
                    description: Registers the cluster in Argo CD, through Crossplane's provider-argocd. Write {} for the defaults.
                nullable: true
                description: Makes the cluster known to Fleet or Argo CD.
              patches:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      nullable: true
                      description: False drops a patch that a profile brought.
                    target:
                      type: object
                      properties:
                        kind:
                          type: string
                          nullable: true
                          description: The objects' kind, such as AWSMachineTemplate.
                        group:
                          type: string
                          nullable: true
                          description: The objects' API group, for a kind that is in several. Cluster means Cluster API's unless this is set.
                        name:
                          type: string
                          nullable: true
                          description: The object's name, without any hash.
                        pool:
                          type: string
                          nullable: true
                          description: The key of one pool.
                        role:
                          type: string
                          enum:
                          - controlPlane
                          - workers
                          nullable: true
                          description: The control plane's objects, or those of every pool.
                      nullable: true
                      description: The objects to change. A target that matches none is an error.
                    patch:
                      x-kubernetes-preserve-unknown-fields: true
                      nullable: true
                      description: A JSON merge patch, or a list of JSON Patch operations.
                  nullable: true
                nullable: true
                description: Changes to the generated objects, for any field that this spec lacks. They apply in name order.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadclusters.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: WorkloadCluster
    plural: workloadclusters
    singular: workloadcluster
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: WorkloadCluster describes one cluster.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            properties:
              profiles:
                type: array
                items:
                  type: string
                nullable: true
                description: 'The ClusterProfiles to start from. They apply in order, and then this spec: maps merge, null removes, and lists replace.'
              distribution:
                type: string
                enum:
                - rke2
                - kubeadm
                - ocne
                - eks
                - oke
                nullable: true
                description: The Kubernetes distribution. Required, except with topology.
              version:
                type: string
                nullable: true
                description: The Kubernetes version of the control plane, and of every pool that names none, such as v1.34.1 or v1.33.4+rke2r1.
              contract:
                type: string
                enum:
                - v1beta1
                - v1beta2
                nullable: true
                description: Cluster API's API version. The default is v1beta2, or v1beta1 for OCNE and OKE.
              infrastructure:
                type: object
                properties:
                  aws:
                    type: object
                    properties:
                      apiVersion:
                        type: string
                        enum:
                        - v1beta1
                        - v1beta2
                        nullable: true
                        description: The AWS provider's API version. The default is v1beta2; v1beta1 is for EKS on its v1.5 releases.
                      region:
                        type: string
                        nullable: true
                        description: The region, such as eu-west-1. It cannot change later.
                      sshKeyName:
                        type: string
                        nullable: true
                        description: The EC2 key pair for every machine. The default is none.
                      identityRef:
                        type: object
                        properties:
                          kind:
                            type: string
                            enum:
                            - AWSClusterControllerIdentity
                            - AWSClusterRoleIdentity
                            - AWSClusterStaticIdentity
                            nullable: true
                            description: The identity's kind.
                          name:
                            type: string
                            nullable: true
                            description: The identity's name.
                        nullable: true
                        description: The identity to act as. The default is the provider's own.
                      vpcCIDR:
                        type: string
                        nullable: true
                        description: The range of the VPC. The default for a new one is 10.0.0.0/16. With vpc, it only serves to check other ranges and to bypass a proxy.
                      vpc:
                        type: string
                        nullable: true
                        description: The id of an existing VPC. The default is to create one.
                      subnets:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: The ids of the existing VPC's subnets.
                      loadBalancer:
                        type: object
                        properties:
                          scheme:
                            type: string
                            enum:
                            - internet-facing
                            - internal
                            nullable: true
                            description: The default is internet-facing. It cannot change later.
                          allowedCIDRs:
                            type: array
                            items:
                              type: string
                            nullable: true
                            description: The ranges that may connect, which must cover the management cluster. The default is any.
                        nullable: true
                        description: The API server's load balancer.
                      tags:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Tags for the cluster's AWS resources.
                    nullable: true
                    description: Amazon EC2, for kubeadm, RKE2 and EKS.
                  oci:
                    type: object
                    properties:
                      region:
                        type: string
                        nullable: true
                        description: The region, such as eu-frankfurt-1. The default is the identity's. It cannot be set or changed later.
                      compartment:
                        type: string
                        nullable: true
                        description: The compartment for everything that the cluster creates. It cannot change later.
                      identityRef:
                        type: object
                        properties:
                          name:
                            type: string
                            nullable: true
                            description: The identity's name.
                          namespace:
                            type: string
                            nullable: true
                            description: The identity's namespace. The default is the cluster's.
                        nullable: true
                        description: The OCIClusterIdentity to act as. The default is the provider's own credentials.
                      vcn:
                        type: string
                        nullable: true
                        description: An existing VCN. The default is to create one, with the range 10.0.0.0/16.
                      subnets:
                        type: array
                        items:
                          type: object
                          required:
                          - role
                          - id
                          properties:
                            role:
                              type: string
                              enum:
                              - control-plane-endpoint
                              - control-plane
                              - service-lb
                              - worker
                              - pod
                              description: What the subnet is for. OKE has no control-plane subnet, and only its vcn-native plugin has a pod subnet.
                            id:
                              type: string
                              description: The subnet. Several roles may share one.
                            type:
                              type: string
                              enum:
                              - public
                              - private
                              description: Whether the subnet is public. The API server gets a public address only if the control-plane-endpoint subnet says public.
                        nullable: true
                        description: The existing VCN's subnets, one for each role.
                      serviceSubnet:
                        type: string
                        nullable: true
                        description: The service-lb subnet of a created VCN, once it exists. Until this is set, Services of type LoadBalancer stay pending. OKE does not need it.
                      cloudCredentials:
                        type: string
                        enum:
                        - InstancePrincipal
                        - Secret
                        nullable: true
                        description: How the cloud controller signs in. The default is InstancePrincipal, which needs a dynamic group and a policy. With Secret, you create the Secrets that hold its configuration.
                    nullable: true
                    description: Oracle Cloud Infrastructure, for OCNE, kubeadm and OKE.
                  vsphere:
                    type: object
                    properties:
                      server:
                        type: string
                        nullable: true
                        description: The vCenter's host name or address.
                      thumbprint:
                        type: string
                        nullable: true
                        description: The SHA-1 thumbprint of the vCenter's certificate. Without it, the provider does not check the certificate, and the cloud controller accepts only one from a public authority.
                      insecure:
                        type: boolean
                        nullable: true
                        description: In place of thumbprint, has the cloud controller accept any certificate. The default is false.
                      identitySecret:
                        type: string
                        nullable: true
                        description: A Secret in the cluster's namespace, with the keys username and password. Set this or identity.
                      identity:
                        type: string
                        nullable: true
                        description: The name of a VSphereClusterIdentity.
                      datacenter:
                        type: string
                        nullable: true
                        description: The datacenter.
                      datastore:
                        type: string
                        nullable: true
                        description: The datastore for disks.
                      network:
                        type: string
                        nullable: true
                        description: The network for machines, which must have DHCP.
                      resourcePool:
                        type: string
                        nullable: true
                        description: The resource pool for machines.
                      folder:
                        type: string
                        nullable: true
                        description: The folder for machines.
                      storagePolicy:
                        type: string
                        nullable: true
                        description: The storage policy for disks.
                    nullable: true
                    description: VMware vSphere, for kubeadm and RKE2.
                  metal3:
                    type: object
                    properties:
                      addressPools:
                        type: object
                        additionalProperties:
                          type: object
                          properties:
                            cidr:
                              type: string
                              nullable: true
                              description: The network, such as 192.0.2.0/24.
                            start:
                              type: string
                              nullable: true
                              description: The first address to hand out.
                            end:
                              type: string
                              nullable: true
                              description: The last address to hand out.
                            gateway:
                              type: string
                              nullable: true
                              description: The router for the default route. The default is no such route.
                            dns:
                              type: array
                              items:
                                type: string
                              nullable: true
                              description: The name servers.
                          nullable: true
                        nullable: true
                        description: Ranges of static addresses, by name, for machine.interfaces. Each becomes the IPPool NAME-KEY.
                    nullable: true
                    description: Bare-metal hosts, for kubeadm and RKE2.
                  docker:
                    type: object
                    nullable: true
                    description: 'Containers on the management cluster''s host, for trying out kubeadm and RKE2. Write docker: {}.'
                nullable: true
                description: Where the machines run. Required, except with topology.
              topology:
                type: object
                properties:
                  class:
                    type: string
                    nullable: true
                    description: The ClusterClass's name.
                  namespace:
                    type: string
                    nullable: true
                    description: The ClusterClass's namespace. The default is the cluster's.
                  variables:
                    type: object
                    additionalProperties:
                      x-kubernetes-preserve-unknown-fields: true
                      nullable: true
                    nullable: true
                    description: Values for the class's variables, by name.
                nullable: true
                description: Builds the cluster from a ClusterClass, in place of infrastructure, machine and node.
              network:
                type: object
                properties:
                  podCIDR:
                    type: string
                    nullable: true
                    description: 'The range for pods. The default is the distribution''s: 10.42.0.0/16 for RKE2, and 10.244.0.0/16 for kubeadm, OCNE and OKE.'
                  serviceCIDR:
                    type: string
                    nullable: true
                    description: 'The range for Services. The default is the distribution''s: 10.43.0.0/16 for RKE2, 172.20.0.0/16 for EKS, and 10.96.0.0/16 for kubeadm, OCNE and OKE.'
                  cni:
                    type: string
                    enum:
                    - calico
                    - canal
                    - cilium
                    - flannel
                    - vpc-cni
                    - vcn-native
                    - none
                    nullable: true
                    description: The network plugin; none leaves it to you. The default is calico, or vpc-cni on EKS and vcn-native on OKE. kubeadm also takes cilium, RKE2 canal and cilium, and OKE flannel.
                nullable: true
                description: The address ranges and the network plugin.
              cloudController:
                type: string
                enum:
                - managed
                - external
                nullable: true
                description: Who installs the cloud controller. The default is managed; external leaves it to you.
              charts:
                type: object
                properties:
                  cni:
                    type: object
                    properties:
                      repo:
                        type: string
                        nullable: true
                        description: The repository's URL, https:// or oci://. The default is the chart's own.
                      chart:
                        type: string
                        nullable: true
                        description: The chart's name in the repository.
                      version:
                        type: string
                        nullable: true
                        description: The chart's version. The default is pinned, and does not change with clusterloom's.
                      values:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: Values to merge over the generated ones.
                    nullable: true
                    description: The network plugin's chart, with kubeadm. RKE2 has its own, and takes values only.
                  cloudController:
                    type: object
                    properties:
                      repo:
                        type: string
                        nullable: true
                        description: The repository's URL, https:// or oci://. The default is the chart's own.
                      chart:
                        type: string
                        nullable: true
                        description: The chart's name in the repository.
                      version:
                        type: string
                        nullable: true
                        description: The chart's version. The default is pinned, and does not change with clusterloom's.
                      values:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: Values to merge over the generated ones.
                    nullable: true
                    description: The cloud controller's chart, on AWS and vSphere.
                nullable: true
                description: Overrides for the charts that install the network plugin and the cloud controller.
              machine:
                type: object
                properties:
                  type:
                    type: string
                    nullable: true
                    description: The instance type on AWS, or the shape on OCI.
                  image:
                    type: string
                    nullable: true
                    description: An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
                  images:
                    type: array
                    items:
                      type: object
                      required:
                      - image
                      properties:
                        version:
                          type: string
                          description: The Kubernetes version that the image is for. The default is any.
                        region:
                          type: string
                          description: The region that the image is in. The default is any.
                        image:
                          type: string
                          description: The image, as in machine.image.
                        checksum:
                          type: string
                          description: On Metal3, the image's checksum, as in machine.imageChecksum.
                    nullable: true
                    description: Images by version and region. The first that fits a machine is used, before image.
                  imageChecksum:
                    type: string
                    nullable: true
                    description: On Metal3, the image's SHA-256, or the URL of a file that holds it.
                  cpus:
                    type: integer
                    minimum: 1
                    nullable: true
                    description: The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
                  memoryGiB:
                    type: integer
                    minimum: 1
                    nullable: true
                    description: The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
                  diskGiB:
                    type: integer
                    minimum: 1
                    nullable: true
                    description: The size of the root disk. The default is the image's or the provider's.
                  instanceProfile:
                    type: string
                    nullable: true
                    description: On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
                  hostSelector:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: On Metal3, labels that a BareMetalHost must have.
                  interfaces:
                    type: array
                    items:
                      type: object
                      required:
                      - name
                      properties:
                        name:
                          type: string
                          description: The interface's name in the BareMetalHost's inspection data, such as eno1.
                        vlan:
                          type: integer
                          minimum: 1
                          description: The id of a tagged VLAN on the interface.
                        mtu:
                          type: integer
                          minimum: 576
                          description: The MTU. The default is 1500.
                        addressPool:
                          type: string
                          description: The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
                    nullable: true
                    description: On Metal3, the network interfaces to configure. The default leaves that to the image.
                  eks:
                    type: object
                    properties:
                      spot:
                        type: boolean
                        nullable: true
                        description: Runs on Spot Instances. In a Managed pool, it cannot change later.
                      launchTemplate:
                        type: boolean
                        nullable: true
                        description: Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for an image, mirrors, and any node setting but labels and taints. It cannot change later.
                      amiType:
                        type: string
                        nullable: true
                        description: 'The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is Amazon Linux 2023 for the instance type''s architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1. It cannot change later.'
                    nullable: true
                    description: Settings for the eks distribution.
                nullable: true
                description: The machine settings that the control plane and every pool start from.
              node:
                type: object
                properties:
                  labels:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker, go on the Machine instead, from where Cluster API copies them without replacing it.
                  taints:
                    type: array
                    items:
                      type: object
                      required:
                      - key
                      - effect
                      properties:
                        key:
                          type: string
                          description: The taint's key.
                        value:
                          type: string
                          description: The taint's value.
                        effect:
                          type: string
                          enum:
                          - NoSchedule
                          - PreferNoSchedule
                          - NoExecute
                          description: What happens to pods that do not tolerate it.
                    nullable: true
                    description: Taints that nodes register with.
                  kubeletArgs:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: Kubelet flags, without the leading dashes.
                  preCommands:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Shell commands to run before the node joins. cloud-init expands its own variables in them, such as {{ ds.meta_data.local_hostname }}; all else stays as written.
                  postCommands:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Shell commands to run after the node joins.
                  files:
                    type: array
                    items:
                      type: object
                      required:
                      - path
                      properties:
                        path:
                          type: string
                          description: The absolute path.
                        content:
                          type: string
                          description: The file's text.
                        secretRef:
                          type: object
                          required:
                          - name
                          - key
                          properties:
                            name:
                              type: string
                              description: The Secret's name.
                            key:
                              type: string
                              description: The key in it.
                          description: The key of a Secret, in the cluster's namespace, that holds the file's text.
                        permissions:
                          type: string
                          description: The mode in octal. The default is 0644, or 0600 with secretRef.
                        owner:
                          type: string
                          description: The owner, as user:group. The default is root:root.
                    nullable: true
                    description: Files to write before the commands run.
                  sshKeys:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Public SSH keys that may log in.
                  sshUser:
                    type: string
                    nullable: true
                    description: The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
                  eks:
                    type: object
                    properties:
                      bootstrap:
                        type: string
                        enum:
                        - EKSConfig
                        - NodeadmConfig
                        nullable: true
                        description: 'The config''s kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023. The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.'
                      apiRetryAttempts:
                        type: integer
                        minimum: 0
                        nullable: true
                        description: With EKSConfig, how often to retry calls to the AWS API.
                      containerRuntime:
                        type: string
                        enum:
                        - containerd
                        - dockerd
                        nullable: true
                        description: With EKSConfig, the container runtime.
                      dnsClusterIP:
                        type: string
                        nullable: true
                        description: With EKSConfig, the address of the cluster's DNS Service.
                      dockerConfigJson:
                        type: string
                        nullable: true
                        description: With EKSConfig, the contents of Docker's daemon.json.
                      pauseContainer:
                        type: object
                        properties:
                          accountNumber:
                            type: string
                            nullable: true
                            description: The AWS account that holds the image.
                          version:
                            type: string
                            nullable: true
                            description: The image's tag.
                        nullable: true
                        description: With EKSConfig, where the pause image comes from.
                      useMaxPods:
                        type: boolean
                        nullable: true
                        description: With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
                      bootstrapCommandOverride:
                        type: string
                        nullable: true
                        description: With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
                      serviceIPV6Cidr:
                        type: string
                        nullable: true
                        description: With EKSConfig, the range for Services of an IPv6 cluster.
                      kubeletConfig:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: With NodeadmConfig, fields to merge into the KubeletConfiguration.
                      featureGates:
                        type: object
                        additionalProperties:
                          type: boolean
                          nullable: true
                        nullable: true
                        description: With NodeadmConfig, nodeadm's feature gates.
                      ntp:
                        type: object
                        properties:
                          servers:
                            type: array
                            items:
                              type: string
                            nullable: true
                            description: The servers.
                        nullable: true
                        description: The time servers.
                      users:
                        type: array
                        items:
                          type: object
                          required:
                          - name
                          properties:
                            name:
                              type: string
                              description: The login name.
                            gecos:
                              type: string
                              description: The full name.
                            primaryGroup:
                              type: string
                              description: The primary group.
                            groups:
                              type: string
                              description: Further groups, separated by commas.
                            homeDir:
                              type: string
                              description: The home directory.
                            shell:
                              type: string
                              description: The login shell.
                            sudo:
                              type: string
                              description: A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
                            inactive:
                              type: boolean
                              description: Marks the user as inactive.
                            lockPassword:
                              type: boolean
                              description: Whether logging in with a password is off.
                            sshAuthorizedKeys:
                              type: array
                              items:
                                type: string
                              description: Public SSH keys that may log in.
                        nullable: true
                        description: Users to create. They replace the image's own ec2-user.
                      diskSetup:
                        type: object
                        properties:
                          partitions:
                            type: array
                            items:
                              type: object
                              required:
                              - device
                              - layout
                              properties:
                                device:
                                  type: string
                                  description: The disk, such as /dev/nvme1n1.
                                layout:
                                  type: boolean
                                  description: Whether to create one partition for the whole disk.
                                overwrite:
                                  type: boolean
                                  description: Whether to replace a table that exists.
                                tableType:
                                  type: string
                                  enum:
                                  - mbr
                                  - gpt
                                  description: The table's type. The default is mbr.
                            nullable: true
                            description: The partition tables to create.
                          filesystems:
                            type: array
                            items:
                              type: object
                              required:
                              - device
                              - filesystem
                              - label
                              properties:
                                device:
                                  type: string
                                  description: The disk or partition.
                                filesystem:
                                  type: string
                                  description: The type, such as xfs.
                                label:
                                  type: string
                                  description: The label.
                                partition:
                                  type: string
                                  description: 'The partition to use: its number, auto, any or none.'
                                overwrite:
                                  type: boolean
                                  description: Whether to replace a file system that exists.
                                extraOpts:
                                  type: array
                                  items:
                                    type: string
                                  description: Further arguments for mkfs.
                            nullable: true
                            description: The file systems to create.
                        nullable: true
                        description: Partitions and file systems to create.
                      mounts:
                        type: array
                        items:
                          type: array
                          items:
                            type: string
                        nullable: true
                        description: File systems to mount, each as the fields of a line of /etc/fstab.
                    nullable: true
                    description: Settings for the eks distribution.
                nullable: true
                description: The node settings that the control plane and every pool start from.
              controlPlane:
                type: object
                properties:
                  replicas:
                    type: integer
                    minimum: 0
                    nullable: true
                    description: The number of machines. The default is 3 for the control plane, where it must be odd, and 1 for a pool. Setting it on a pool clears an inherited autoscale.
                  machine:
                    type: object
                    properties:
                      type:
                        type: string
                        nullable: true
                        description: The instance type on AWS, or the shape on OCI.
                      image:
                        type: string
                        nullable: true
                        description: An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
                      images:
                        type: array
                        items:
                          type: object
                          required:
                          - image
                          properties:
                            version:
                              type: string
                              description: The Kubernetes version that the image is for. The default is any.
                            region:
                              type: string
                              description: The region that the image is in. The default is any.
                            image:
                              type: string
                              description: The image, as in machine.image.
                            checksum:
                              type: string
                              description: On Metal3, the image's checksum, as in machine.imageChecksum.
                        nullable: true
                        description: Images by version and region. The first that fits a machine is used, before image.
                      imageChecksum:
                        type: string
                        nullable: true
                        description: On Metal3, the image's SHA-256, or the URL of a file that holds it.
                      cpus:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
                      memoryGiB:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
                      diskGiB:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: The size of the root disk. The default is the image's or the provider's.
                      instanceProfile:
                        type: string
                        nullable: true
                        description: On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
                      hostSelector:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: On Metal3, labels that a BareMetalHost must have.
                      interfaces:
                        type: array
                        items:
                          type: object
                          required:
                          - name
                          properties:
                            name:
                              type: string
                              description: The interface's name in the BareMetalHost's inspection data, such as eno1.
                            vlan:
                              type: integer
                              minimum: 1
                              description: The id of a tagged VLAN on the interface.
                            mtu:
                              type: integer
                              minimum: 576
                              description: The MTU. The default is 1500.
                            addressPool:
                              type: string
                              description: The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
                        nullable: true
                        description: On Metal3, the network interfaces to configure. The default leaves that to the image.
                      eks:
                        type: object
                        properties:
                          spot:
                            type: boolean
                            nullable: true
                            description: Runs on Spot Instances. In a Managed pool, it cannot change later.
                          launchTemplate:
                            type: boolean
                            nullable: true
                            description: Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for an image, mirrors, and any node setting but labels and taints. It cannot change later.
                          amiType:
                            type: string
                            nullable: true
                            description: 'The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is Amazon Linux 2023 for the instance type''s architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1. It cannot change later.'
                        nullable: true
                        description: Settings for the eks distribution.
                    nullable: true
                    description: Merged over the cluster's machine.
                  node:
                    type: object
                    properties:
                      labels:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker, go on the Machine instead, from where Cluster API copies them without replacing it.
                      taints:
                        type: array
                        items:
                          type: object
                          required:
                          - key
                          - effect
                          properties:
                            key:
                              type: string
                              description: The taint's key.
                            value:
                              type: string
                              description: The taint's value.
                            effect:
                              type: string
                              enum:
                              - NoSchedule
                              - PreferNoSchedule
                              - NoExecute
                              description: What happens to pods that do not tolerate it.
                        nullable: true
                        description: Taints that nodes register with.
                      kubeletArgs:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Kubelet flags, without the leading dashes.
                      preCommands:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: Shell commands to run before the node joins. cloud-init expands its own variables in them, such as {{ ds.meta_data.local_hostname }}; all else stays as written.
                      postCommands:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: Shell commands to run after the node joins.
                      files:
                        type: array
                        items:
                          type: object
                          required:
                          - path
                          properties:
                            path:
                              type: string
                              description: The absolute path.
                            content:
                              type: string
                              description: The file's text.
                            secretRef:
                              type: object
                              required:
                              - name
                              - key
                              properties:
                                name:
                                  type: string
                                  description: The Secret's name.
                                key:
                                  type: string
                                  description: The key in it.
                              description: The key of a Secret, in the cluster's namespace, that holds the file's text.
                            permissions:
                              type: string
                              description: The mode in octal. The default is 0644, or 0600 with secretRef.
                            owner:
                              type: string
                              description: The owner, as user:group. The default is root:root.
                        nullable: true
                        description: Files to write before the commands run.
                      sshKeys:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: Public SSH keys that may log in.
                      sshUser:
                        type: string
                        nullable: true
                        description: The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
                      eks:
                        type: object
                        properties:
                          bootstrap:
                            type: string
                            enum:
                            - EKSConfig
                            - NodeadmConfig
                            nullable: true
                            description: 'The config''s kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023. The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.'
                          apiRetryAttempts:
                            type: integer
                            minimum: 0
                            nullable: true
                            description: With EKSConfig, how often to retry calls to the AWS API.
                          containerRuntime:
                            type: string
                            enum:
                            - containerd
                            - dockerd
                            nullable: true
                            description: With EKSConfig, the container runtime.
                          dnsClusterIP:
                            type: string
                            nullable: true
                            description: With EKSConfig, the address of the cluster's DNS Service.
                          dockerConfigJson:
                            type: string
                            nullable: true
                            description: With EKSConfig, the contents of Docker's daemon.json.
                          pauseContainer:
                            type: object
                            properties:
                              accountNumber:
                                type: string
                                nullable: true
                                description: The AWS account that holds the image.
                              version:
                                type: string
                                nullable: true
                                description: The image's tag.
                            nullable: true
                            description: With EKSConfig, where the pause image comes from.
                          useMaxPods:
                            type: boolean
                            nullable: true
                            description: With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
                          bootstrapCommandOverride:
                            type: string
                            nullable: true
                            description: With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
                          serviceIPV6Cidr:
                            type: string
                            nullable: true
                            description: With EKSConfig, the range for Services of an IPv6 cluster.
                          kubeletConfig:
                            x-kubernetes-preserve-unknown-fields: true
                            nullable: true
                            description: With NodeadmConfig, fields to merge into the KubeletConfiguration.
                          featureGates:
                            type: object
                            additionalProperties:
                              type: boolean
                              nullable: true
                            nullable: true
                            description: With NodeadmConfig, nodeadm's feature gates.
                          ntp:
                            type: object
                            properties:
                              servers:
                                type: array
                                items:
                                  type: string
                                nullable: true
                                description: The servers.
                            nullable: true
                            description: The time servers.
                          users:
                            type: array
                            items:
                              type: object
                              required:
                              - name
                              properties:
                                name:
                                  type: string
                                  description: The login name.
                                gecos:
                                  type: string
                                  description: The full name.
                                primaryGroup:
                                  type: string
                                  description: The primary group.
                                groups:
                                  type: string
                                  description: Further groups, separated by commas.
                                homeDir:
                                  type: string
                                  description: The home directory.
                                shell:
                                  type: string
                                  description: The login shell.
                                sudo:
                                  type: string
                                  description: A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
                                inactive:
                                  type: boolean
                                  description: Marks the user as inactive.
                                lockPassword:
                                  type: boolean
                                  description: Whether logging in with a password is off.
                                sshAuthorizedKeys:
                                  type: array
                                  items:
                                    type: string
                                  description: Public SSH keys that may log in.
                            nullable: true
                            description: Users to create. They replace the image's own ec2-user.
                          diskSetup:
                            type: object
                            properties:
                              partitions:
                                type: array
                                items:
                                  type: object
                                  required:
                                  - device
                                  - layout
                                  properties:
                                    device:
                                      type: string
                                      description: The disk, such as /dev/nvme1n1.
                                    layout:
                                      type: boolean
                                      description: Whether to create one partition for the whole disk.
                                    overwrite:
                                      type: boolean
                                      description: Whether to replace a table that exists.
                                    tableType:
                                      type: string
                                      enum:
                                      - mbr
                                      - gpt
                                      description: The table's type. The default is mbr.
                                nullable: true
                                description: The partition tables to create.
                              filesystems:
                                type: array
                                items:
                                  type: object
                                  required:
                                  - device
                                  - filesystem
                                  - label
                                  properties:
                                    device:
                                      type: string
                                      description: The disk or partition.
                                    filesystem:
                                      type: string
                                      description: The type, such as xfs.
                                    label:
                                      type: string
                                      description: The label.
                                    partition:
                                      type: string
                                      description: 'The partition to use: its number, auto, any or none.'
                                    overwrite:
                                      type: boolean
                                      description: Whether to replace a file system that exists.
                                    extraOpts:
                                      type: array
                                      items:
                                        type: string
                                      description: Further arguments for mkfs.
                                nullable: true
                                description: The file systems to create.
                            nullable: true
                            description: Partitions and file systems to create.
                          mounts:
                            type: array
                            items:
                              type: array
                              items:
                                type: string
                            nullable: true
                            description: File systems to mount, each as the fields of a line of /etc/fstab.
                        nullable: true
                        description: Settings for the eks distribution.
                    nullable: true
                    description: Merged over the cluster's node.
                  rollout:
                    type: object
                    properties:
                      maxSurge:
                        x-kubernetes-int-or-string: true
                        nullable: true
                        description: 'How many extra machines may exist meanwhile: a number or percentage for a pool, and 0 or 1 for the control plane. The default is 1.'
                      maxUnavailable:
                        x-kubernetes-int-or-string: true
                        nullable: true
                        description: How many of a pool's machines may be missing meanwhile. The default is 0.
                      drainTimeout:
                        type: string
                        nullable: true
                        description: How long to wait for a node to drain. The default is no limit, or the provider's for an RKE2 control plane.
                      after:
                        type: string
                        nullable: true
                        description: Once this time has passed, replaces the machines that are older, such as 2027-01-31T22:00:00Z.
                    nullable: true
                    description: How machines are replaced.
                  healthCheck:
                    type: object
                    properties:
                      enabled:
                        type: boolean
                        nullable: true
                        description: 'Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external, where setting any other field here turns it on.'
                      unhealthyAfter:
                        type: string
                        nullable: true
                        description: How long a node may be not ready. The default is 5m, or 30m on OCNE.
                      startupTimeout:
                        type: string
                        nullable: true
                        description: How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
                      maxUnhealthy:
                        x-kubernetes-int-or-string: true
                        nullable: true
                        description: Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
                    nullable: true
                    description: Merged over the cluster's healthCheck.
                  objectName:
                    type: string
                    nullable: true
                    description: The name of the control plane or pool object, to adopt a running one. The default is NAME-control-plane or NAME-POOL.
                  templateNames:
                    type: object
                    properties:
                      machine:
                        type: string
                        nullable: true
                        description: The machine template's name.
                      bootstrap:
                        type: string
                        nullable: true
                        description: The bootstrap template's name. The control plane has none.
                    nullable: true
                    description: 'Fixed names for the templates, to adopt running machines. While a name is set, edits to that template replace no machine: remove it before the first one.'
                  endpoint:
                    type: object
                    properties:
                      host:
                        type: string
                        nullable: true
                        description: 'An unused IP address on the machines'' network or, with vip: external, your load balancer''s address or name.'
                      port:
                        type: integer
                        minimum: 1
                        nullable: true
                        description: 'The port. The default is 6443; another needs vip: external.'
                      vip:
                        type: string
                        enum:
                        - kube-vip
                        - external
                        nullable: true
                        description: What answers at the address. The default is kube-vip; external leaves it to you.
                      interface:
                        type: string
                        nullable: true
                        description: The network interface for kube-vip. The default is the one with the default route.
                      image:
                        type: string
                        nullable: true
                        description: kube-vip's image. The default is ghcr.io/kube-vip/kube-vip:v0.9.2.
                    nullable: true
                    description: The API server's address. Required on vSphere and Metal3.
                nullable: true
                description: The control plane's machines and address.
              pools:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      nullable: true
                      description: False drops a pool that a profile brought.
                    type:
                      type: string
                      enum:
                      - Machines
                      - ScalingGroup
                      - Managed
                      - Virtual
                      nullable: true
                      description: What runs the machines. The default is Machines, a MachineDeployment, or Managed on OKE. EKS also has ScalingGroup and Managed, and OKE has Virtual.
                    replicas:
                      type: integer
                      minimum: 0
                      nullable: true
                      description: The number of machines. The default is 3 for the control plane, where it must be odd, and 1 for a pool. Setting it on a pool clears an inherited autoscale.
                    machine:
                      type: object
                      properties:
                        type:
                          type: string
                          nullable: true
                          description: The instance type on AWS, or the shape on OCI.
                        image:
                          type: string
                          nullable: true
                          description: An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
                        images:
                          type: array
                          items:
                            type: object
                            required:
                            - image
                            properties:
                              version:
                                type: string
                                description: The Kubernetes version that the image is for. The default is any.
                              region:
                                type: string
                                description: The region that the image is in. The default is any.
                              image:
                                type: string
                                description: The image, as in machine.image.
                              checksum:
                                type: string
                                description: On Metal3, the image's checksum, as in machine.imageChecksum.
                          nullable: true
                          description: Images by version and region. The first that fits a machine is used, before image.
                        imageChecksum:
                          type: string
                          nullable: true
                          description: On Metal3, the image's SHA-256, or the URL of a file that holds it.
                        cpus:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
                        memoryGiB:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
                        diskGiB:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The size of the root disk. The default is the image's or the provider's.
                        instanceProfile:
                          type: string
                          nullable: true
                          description: On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
                        hostSelector:
                          type: object
                          additionalProperties:
                            type: string
                            nullable: true
                          nullable: true
                          description: On Metal3, labels that a BareMetalHost must have.
                        interfaces:
                          type: array
                          items:
                            type: object
                            required:
                            - name
                            properties:
                              name:
                                type: string
                                description: The interface's name in the BareMetalHost's inspection data, such as eno1.
                              vlan:
                                type: integer
                                minimum: 1
                                description: The id of a tagged VLAN on the interface.
                              mtu:
                                type: integer
                                minimum: 576
                                description: The MTU. The default is 1500.
                              addressPool:
                                type: string
                                description: The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
                          nullable: true
                          description: On Metal3, the network interfaces to configure. The default leaves that to the image.
                        eks:
                          type: object
                          properties:
                            spot:
                              type: boolean
                              nullable: true
                              description: Runs on Spot Instances. In a Managed pool, it cannot change later.
                            launchTemplate:
                              type: boolean
                              nullable: true
                              description: Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for an image, mirrors, and any node setting but labels and taints. It cannot change later.
                            amiType:
                              type: string
                              nullable: true
                              description: 'The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is Amazon Linux 2023 for the instance type''s architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1. It cannot change later.'
                          nullable: true
                          description: Settings for the eks distribution.
                      nullable: true
                      description: Merged over the cluster's machine.
                    node:
                      type: object
                      properties:
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                            nullable: true
                          nullable: true
                          description: Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker, go on the Machine instead, from where Cluster API copies them without replacing it.
                        taints:
                          type: array
                          items:
                            type: object
                            required:
                            - key
                            - effect
                            properties:
                              key:
                                type: string
                                description: The taint's key.
                              value:
                                type: string
                                description: The taint's value.
                              effect:
                                type: string
                                enum:
                                - NoSchedule
                                - PreferNoSchedule
                                - NoExecute
                                description: What happens to pods that do not tolerate it.
                          nullable: true
                          description: Taints that nodes register with.
                        kubeletArgs:
                          type: object
                          additionalProperties:
                            type: string
                            nullable: true
                          nullable: true
                          description: Kubelet flags, without the leading dashes.
                        preCommands:
                          type: array
                          items:
                            type: string
                          nullable: true
                          description: Shell commands to run before the node joins. cloud-init expands its own variables in them, such as {{ ds.meta_data.local_hostname }}; all else stays as written.
                        postCommands:
                          type: array
                          items:
                            type: string
                          nullable: true
                          description: Shell commands to run after the node joins.
                        files:
                          type: array
                          items:
                            type: object
                            required:
                            - path
                            properties:
                              path:
                                type: string
                                description: The absolute path.
                              content:
                                type: string
                                description: The file's text.
                              secretRef:
                                type: object
                                required:
                                - name
                                - key
                                properties:
                                  name:
                                    type: string
                                    description: The Secret's name.
                                  key:
                                    type: string
                                    description: The key in it.
                                description: The key of a Secret, in the cluster's namespace, that holds the file's text.
                              permissions:
                                type: string
                                description: The mode in octal. The default is 0644, or 0600 with secretRef.
                              owner:
                                type: string
                                description: The owner, as user:group. The default is root:root.
                          nullable: true
                          description: Files to write before the commands run.
                        sshKeys:
                          type: array
                          items:
                            type: string
                          nullable: true
                          description: Public SSH keys that may log in.
                        sshUser:
                          type: string
                          nullable: true
                          description: The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
                        eks:
                          type: object
                          properties:
                            bootstrap:
                              type: string
                              enum:
                              - EKSConfig
                              - NodeadmConfig
                              nullable: true
                              description: 'The config''s kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023. The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.'
                            apiRetryAttempts:
                              type: integer
                              minimum: 0
                              nullable: true
                              description: With EKSConfig, how often to retry calls to the AWS API.
                            containerRuntime:
                              type: string
                              enum:
                              - containerd
                              - dockerd
                              nullable: true
                              description: With EKSConfig, the container runtime.
                            dnsClusterIP:
                              type: string
                              nullable: true
                              description: With EKSConfig, the address of the cluster's DNS Service.
                            dockerConfigJson:
                              type: string
                              nullable: true
                              description: With EKSConfig, the contents of Docker's daemon.json.
                            pauseContainer:
                              type: object
                              properties:
                                accountNumber:
                                  type: string
                                  nullable: true
                                  description: The AWS account that holds the image.
                                version:
                                  type: string
                                  nullable: true
                                  description: The image's tag.
                              nullable: true
                              description: With EKSConfig, where the pause image comes from.
                            useMaxPods:
                              type: boolean
                              nullable: true
                              description: With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
                            bootstrapCommandOverride:
                              type: string
                              nullable: true
                              description: With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
                            serviceIPV6Cidr:
                              type: string
                              nullable: true
                              description: With EKSConfig, the range for Services of an IPv6 cluster.
                            kubeletConfig:
                              x-kubernetes-preserve-unknown-fields: true
                              nullable: true
                              description: With NodeadmConfig, fields to merge into the KubeletConfiguration.
                            featureGates:
                              type: object
                              additionalProperties:
                                type: boolean
                                nullable: true
                              nullable: true
                              description: With NodeadmConfig, nodeadm's feature gates.
                            ntp:
                              type: object
                              properties:
                                servers:
                                  type: array
                                  items:
                                    type: string
                                  nullable: true
                                  description: The servers.
                              nullable: true
                              description: The time servers.
                            users:
                              type: array
                              items:
                                type: object
                                required:
                                - name
                                properties:
                                  name:
                                    type: string
                                    description: The login name.
                                  gecos:
                                    type: string
                                    description: The full name.
                                  primaryGroup:
                                    type: string
                                    description: The primary group.
                                  groups:
                                    type: string
                                    description: Further groups, separated by commas.
                                  homeDir:
                                    type: string
                                    description: The home directory.
                                  shell:
                                    type: string
                                    description: The login shell.
                                  sudo:
                                    type: string
                                    description: A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
                                  inactive:
                                    type: boolean
                                    description: Marks the user as inactive.
                                  lockPassword:
                                    type: boolean
                                    description: Whether logging in with a password is off.
                                  sshAuthorizedKeys:
                                    type: array
                                    items:
                                      type: string
                                    description: Public SSH keys that may log in.
                              nullable: true
                              description: Users to create. They replace the image's own ec2-user.
                            diskSetup:
                              type: object
                              properties:
                                partitions:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                    - device
                                    - layout
                                    properties:
                                      device:
                                        type: string
                                        description: The disk, such as /dev/nvme1n1.
                                      layout:
                                        type: boolean
                                        description: Whether to create one partition for the whole disk.
                                      overwrite:
                                        type: boolean
                                        description: Whether to replace a table that exists.
                                      tableType:
                                        type: string
                                        enum:
                                        - mbr
                                        - gpt
                                        description: The table's type. The default is mbr.
                                  nullable: true
                                  description: The partition tables to create.
                                filesystems:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                    - device
                                    - filesystem
                                    - label
                                    properties:
                                      device:
                                        type: string
                                        description: The disk or partition.
                                      filesystem:
                                        type: string
                                        description: The type, such as xfs.
                                      label:
                                        type: string
                                        description: The label.
                                      partition:
                                        type: string
                                        description: 'The partition to use: its number, auto, any or none.'
                                      overwrite:
                                        type: boolean
                                        description: Whether to replace a file system that exists.
                                      extraOpts:
                                        type: array
                                        items:
                                          type: string
                                        description: Further arguments for mkfs.
                                  nullable: true
                                  description: The file systems to create.
                              nullable: true
                              description: Partitions and file systems to create.
                            mounts:
                              type: array
                              items:
                                type: array
                                items:
                                  type: string
                              nullable: true
                              description: File systems to mount, each as the fields of a line of /etc/fstab.
                          nullable: true
                          description: Settings for the eks distribution.
                      nullable: true
                      description: Merged over the cluster's node.
                    rollout:
                      type: object
                      properties:
                        maxSurge:
                          x-kubernetes-int-or-string: true
                          nullable: true
                          description: 'How many extra machines may exist meanwhile: a number or percentage for a pool, and 0 or 1 for the control plane. The default is 1.'
                        maxUnavailable:
                          x-kubernetes-int-or-string: true
                          nullable: true
                          description: How many of a pool's machines may be missing meanwhile. The default is 0.
                        drainTimeout:
                          type: string
                          nullable: true
                          description: How long to wait for a node to drain. The default is no limit, or the provider's for an RKE2 control plane.
                        after:
                          type: string
                          nullable: true
                          description: Once this time has passed, replaces the machines that are older, such as 2027-01-31T22:00:00Z.
                      nullable: true
                      description: How machines are replaced.
                    healthCheck:
                      type: object
                      properties:
                        enabled:
                          type: boolean
                          nullable: true
                          description: 'Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external, where setting any other field here turns it on.'
                        unhealthyAfter:
                          type: string
                          nullable: true
                          description: How long a node may be not ready. The default is 5m, or 30m on OCNE.
                        startupTimeout:
                          type: string
                          nullable: true
                          description: How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
                        maxUnhealthy:
                          x-kubernetes-int-or-string: true
                          nullable: true
                          description: Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
                      nullable: true
                      description: Merged over the cluster's healthCheck.
                    objectName:
                      type: string
                      nullable: true
                      description: The name of the control plane or pool object, to adopt a running one. The default is NAME-control-plane or NAME-POOL.
                    templateNames:
                      type: object
                      properties:
                        machine:
                          type: string
                          nullable: true
                          description: The machine template's name.
                        bootstrap:
                          type: string
                          nullable: true
                          description: The bootstrap template's name. The control plane has none.
                      nullable: true
                      description: 'Fixed names for the templates, to adopt running machines. While a name is set, edits to that template replace no machine: remove it before the first one.'
                    autoscale:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          nullable: true
                          description: The fewest machines.
                        max:
                          type: integer
                          minimum: 1
                          nullable: true
                          description: The most machines.
                      nullable: true
                      description: Bounds for the cluster autoscaler, in place of replicas. Setting it clears an inherited replicas.
                    version:
                      type: string
                      nullable: true
                      description: The pool's Kubernetes version, up to three minor versions behind the control plane (two before 1.28). The default is the cluster's.
                    zones:
                      type: array
                      items:
                        type: string
                      nullable: true
                      description: Failure domains. Each gets a MachineDeployment, NAME-POOL-ZONE, and a share of the replicas or bounds. On OCI they are "1", "2" and "3".
                    class:
                      type: string
                      nullable: true
                      description: With topology, the ClusterClass's worker class. The default is default-worker.
                    variables:
                      type: object
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                      nullable: true
                      description: With topology, values for the class's variables that differ in this pool.
                  nullable: true
                nullable: true
                description: The worker pools, by name.
              healthCheck:
                type: object
                properties:
                  enabled:
                    type: boolean
                    nullable: true
                    description: 'Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external, where setting any other field here turns it on.'
                  unhealthyAfter:
                    type: string
                    nullable: true
                    description: How long a node may be not ready. The default is 5m, or 30m on OCNE.
                  startupTimeout:
                    type: string
                    nullable: true
                    description: How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
                  maxUnhealthy:
                    x-kubernetes-int-or-string: true
                    nullable: true
                    description: Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
                nullable: true
                description: The health check that the control plane and every pool start from.
              proxy:
                type: object
                properties:
                  http:
                    type: string
                    nullable: true
                    description: The proxy for http:// requests, such as http://proxy.example.com:3128.
                  https:
                    type: string
                    nullable: true
                    description: The proxy for https:// requests.
                  noProxy:
                    type: array
                    items:
                      type: string
                    nullable: true
                    description: Hosts, domains and ranges to reach directly. The cluster's own ranges are added.
                nullable: true
                description: The HTTP proxy through which nodes pull images.
              registries:
                type: array
                items:
                  type: object
                  required:
                  - host
                  properties:
                    host:
                      type: string
                      description: The registry's host, with any port.
                    authSecret:
                      type: string
                      description: A Secret with the keys username and password.
                    tlsSecret:
                      type: string
                      description: A Secret whose key ca.crt holds the registry's certificate authority.
                nullable: true
                description: Registries that need credentials or a private certificate authority.
              mirrors:
                type: array
                items:
                  type: object
                  required:
                  - from
                  - to
                  properties:
                    from:
                      type: string
                      description: A registry, or a path in it, such as ghcr.io or ghcr.io/rancher.
                    to:
                      type: string
                      description: What replaces from, such as registry.example.com:5000/ghcr. Give from again to leave its images where they are, and allow them under airgap.
                nullable: true
                description: Mirrors for this cluster, in place of the Release's. An empty list means none.
              airgap:
                type: boolean
                nullable: true
                description: Whether nodes may pull from the mirrors only. The default is the Release's setting.
              paused:
                type: boolean
                nullable: true
                description: Stops Cluster API from reconciling the cluster.
              ocne:
                type: object
                properties:
                  skipInstall:
                    type: boolean
                    nullable: true
                    description: Skips installing OCNE's packages, for an image that has them. It cannot change later.
                  registry:
                    type: string
                    nullable: true
                    description: A registry, with any path, that holds OCNE's images under olcne/ and verrazzano/. For those images, it comes before the mirrors.
                  pullSecret:
                    type: string
                    nullable: true
                    description: A Secret of type kubernetes.io/dockerconfigjson, in the cluster's namespace, with which nodes pull every image.
                nullable: true
                description: Settings for the ocne distribution.
              oke:
                type: object
                properties:
                  tier:
                    type: string
                    enum:
                    - enhanced
                    - basic
                    nullable: true
                    description: The cluster's tier. The default is enhanced. A basic cluster has no Virtual pools, and does not replace nodes after an edit.
                nullable: true
                description: Settings for the oke distribution.
              eks:
                type: object
                properties:
                  clusterName:
                    type: string
                    nullable: true
                    description: The cluster's name in AWS, to adopt a running one. The default is the provider's, NAMESPACE_NAME-control-plane. It cannot change later.
                  addons:
                    type: object
                    additionalProperties:
                      type: string
                      nullable: true
                    nullable: true
                    description: 'The versions of EKS add-ons to install, by name, such as aws-ebs-csi-driver: v1.45.0-eksbuild.1.'
                  oidcProvider:
                    type: boolean
                    nullable: true
                    description: Creates an IAM OIDC provider, so that service accounts can take IAM roles.
                  logging:
                    type: array
                    items:
                      type: string
                      enum:
                      - apiServer
                      - audit
                      - authenticator
                      - controllerManager
                      - scheduler
                    nullable: true
                    description: The control plane logs to send to CloudWatch. The default is none.
                nullable: true
                description: Settings for the eks distribution.
              register:
                type: object
                properties:
                  fleet:
                    type: object
                    properties:
                      via:
                        type: string
                        enum:
                        - direct
                        - caapf
                        - turtles
                        nullable: true
                        description: Who creates the Fleet Cluster. direct, the default, renders it. caapf and turtles only label the cluster, for the Fleet add-on provider or Rancher Turtles to import.
                      namespace:
                        type: string
                        nullable: true
                        description: The namespace of the Fleet Cluster, which add-ons must reach. Defaults to the cluster's own. With turtles it says where Rancher puts the cluster, and defaults to fleet-default. Not for caapf.
                      agentNamespace:
                        type: string
                        nullable: true
                        description: The namespace of Fleet's agent in the cluster. Only for direct. Defaults to Fleet's own choice.
                      templateValues:
                        x-kubernetes-preserve-unknown-fields: true
                        nullable: true
                        description: Values that templated add-ons read as .ClusterValues. Only for direct.
                    nullable: true
                    description: Registers the cluster in Fleet. Write {} for the defaults.
                  argocd:
                    type: object
                    properties:
                      providerConfig:
                        type: string
                        nullable: true
                        description: The ProviderConfig that holds Argo CD's address and token. Defaults to the one named default.
                      name:
                        type: string
                        nullable: true
                        description: The cluster's name in Argo CD. Defaults to NAMESPACE.NAME.
                      project:
                        type: string
                        nullable: true
                        description: The Argo CD project that the cluster is confined to. Needs provider-argocd v0.2.0 or later.
                      namespaces:
                        type: array
                        items:
                          type: string
                        nullable: true
                        description: The only namespaces that Argo CD manages in the cluster. Defaults to all.
                      shard:
                        type: integer
                        minimum: 0
                        nullable: true
                        description: The application controller shard that serves the cluster. Defaults to Argo CD's choice.
                      copyLabels:
                        type: boolean
                        nullable: true
                        description: Whether Argo CD gets the cluster's labels, by which add-ons select it. Defaults to true, but to false with server, because provider-argocd v0.1.0 has no field for them.
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                          nullable: true
                        nullable: true
                        description: Annotations for the cluster in Argo CD. Needs provider-argocd v0.2.0 or later.
                      server:
                        type: string
                        nullable: true
                        description: 'The API server''s URL, used in place of the kubeconfig Secret. It needs a way to log in: tokenSecretRef, username and passwordSecretRef, a client certificate, aws or exec.'
                      tokenSecretRef:
                        type: object
                        properties:
                          name:
                            type: string
                            nullable: true
                            description: The Secret's name.
                          namespace:
                            type: string
                            nullable: true
                            description: The Secret's namespace. Defaults to the cluster's.
                          key:
                            type: string
                            nullable: true
                            description: The value's key. Each field that takes a reference states its default.
                        nullable: true
                        description: A bearer token, by default under the key token. Only with server.
                      username:
                        type: string
                        nullable: true
                        description: The user for basic authentication. Only with server.
                      passwordSecretRef:
                        type: object
                        properties:
                          name:
                            type: string
                            nullable: true
                            description: The Secret's name.
                          namespace:
                            type: string
                            nullable: true
                            description: The Secret's namespace. Defaults to the cluster's.
                          key:
                            type: string
                            nullable: true
                            description: The value's key. Each field that takes a reference states its default.
                        nullable: true
                        description: That user's password, by default under the key password. Only with server.
                      tls:
                        type: object
                        properties:
                          insecure:
                            type: boolean
                            nullable: true
                            description: Skips verification of the server's certificate. Defaults to false.
                          serverName:
                            type: string
                            nullable: true
                            description: The name to expect in the server's certificate. Defaults to the host of server.
                          caData:
                            type: string
                            nullable: true
                            description: The certificate authority, as PEM or as base64 of PEM.
                          caSecretRef:
                            type: object
                            properties:
                              name:
                                type: string
                                nullable: true
                                description: The Secret's name.
                              namespace:
                                type: string
                                nullable: true
                                description: The Secret's namespace. Defaults to the cluster's.
                              key:
                                type: string
                                nullable: true
                                description: The value's key. Each field that takes a reference states its default.
                            nullable: true
                            description: The certificate authority in a Secret, by default under the key ca.crt.
                          certSecretRef:
                            type: object
                            properties:
                              name:
                                type: string
                                nullable: true
                                description: The Secret's name.
                              namespace:
                                type: string
                                nullable: true
                                description: The Secret's namespace. Defaults to the cluster's.
                              key:
                                type: string
                                nullable: true
                                description: The value's key. Each field that takes a reference states its default.
                            nullable: true
                            description: The client certificate, by default under the key tls.crt.
                          keySecretRef:
                            type: object
                            properties:
                              name:
                                type: string
                                nullable: true
                                description: The Secret's name.
                              namespace:
                                type: string
                                nullable: true
                                description: The Secret's namespace. Defaults to the cluster's.
                              key:
                                type: string
                                nullable: true
                                description: The value's key. Each field that takes a reference states its default.
                            nullable: true
                            description: The client certificate's key, by default under the key tls.key.
                        nullable: true
                        description: How to verify the server, and any client certificate. Only with server.
                      aws:
                        type: object
                        properties:
                          clusterName:
                            type: string
                            nullable: true
                            description: The cluster's name at AWS. Defaults to that of the rendered EKS cluster.
                          roleARN:
                            type: string
                            nullable: true
                            description: A role for Argo CD to assume first.
                        nullable: true
                        description: Logs in with AWS IAM. On EKS this is the default.
                      exec:
                        type: object
                        properties:
                          command:
                            type: string
                            nullable: true
                            description: The program to run.
                          args:
                            type: array
                            items:
                              type: string
                            nullable: true
                            description: Its arguments.
                          env:
                            type: object
                            additionalProperties:
                              type: string
                              nullable: true
                            nullable: true
                            description: Its environment. These values are rendered, so put no credential here.
                          apiVersion:
                            type: string
                            nullable: true
                            description: The ExecCredential version that it speaks. Defaults to client.authentication.k8s.io/v1beta1.
                          installHint:
                            type: string
                            nullable: true
                            description: What to show if the program is missing.
                        nullable: true
                        description: Logs in with a command that Argo CD runs.
                    nullable: true
                    description: Registers the cluster in Argo CD, through Crossplane's provider-argocd. Write {} for the defaults.
                nullable: true
                description: Makes the cluster known to Fleet or Argo CD.
              patches:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      nullable: true
                      description: False drops a patch that a profile brought.
                    target:
                      type: object
                      properties:
                        kind:
                          type: string
                          nullable: true
                          description: The objects' kind, such as AWSMachineTemplate.
                        group:
                          type: string
                          nullable: true
                          description: The objects' API group, for a kind that is in several. Cluster means Cluster API's unless this is set.
                        name:
                          type: string
                          nullable: true
                          description: The object's name, without any hash.
                        pool:
                          type: string
                          nullable: true
                          description: The key of one pool.
                        role:
                          type: string
                          enum:
                          - controlPlane
                          - workers
                          nullable: true
                          description: The control plane's objects, or those of every pool.
                      nullable: true
                      description: The objects to change. A target that matches none is an error.
                    patch:
                      x-kubernetes-preserve-unknown-fields: true
                      nullable: true
                      description: A JSON merge patch, or a list of JSON Patch operations.
                  nullable: true
                nullable: true
                description: Changes to the generated objects, for any field that this spec lacks. They apply in name order.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: addons.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: Addon
    plural: addons
    singular: addon
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: Addon delivers a chart, a path in git or inline manifests to the clusters that it selects.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            required:
            - engine
            properties:
              engine:
                type: string
                enum:
                - fleet
                - argocd
                - resourceSet
                description: What delivers it. fleet takes any source, argocd takes helm or git, and resourceSet takes manifests.
              target:
                type: string
                enum:
                - workload
                - management
                description: 'Where it goes: workload, the default, is the selected clusters. With management, git names a tree from render -o, and the engine''s own cluster gets each of its directories.'
              clusterSelector:
                type: object
                properties:
                  matchLabels:
                    type: object
                    additionalProperties:
                      type: string
                    description: Labels that must all be present, with these values.
                  matchExpressions:
                    type: array
                    items:
                      type: object
                      required:
                      - key
                      - operator
                      properties:
                        key:
                          type: string
                          description: The label's key.
                        operator:
                          type: string
                          enum:
                          - In
                          - NotIn
                          - Exists
                          - DoesNotExist
                          description: How the label relates to the values.
                        values:
                          type: array
                          items:
                            type: string
                          description: The values for In and NotIn.
                    description: Conditions on labels that must all hold.
                description: The clusters to deliver to, by their labels. Required unless target is management. {} selects all.
              clusterNamespaces:
                type: array
                items:
                  type: string
                description: The namespaces in which to select clusters, for fleet and resourceSet. Defaults to those of the rendered clusters that match. Fleet always looks in the add-on's own namespace too.
              targetNamespace:
                type: string
                description: The namespace for objects that name none. Defaults to default. With fleet and git, one that is set is forced on every object, and cluster-scoped ones are refused. Not for resourceSet.
              helm:
                type: object
                properties:
                  repo:
                    type: string
                    description: The chart's repository, as an https:// or oci:// URL. The Release's pins and mirrors apply to oci://.
                  chart:
                    type: string
                    description: The chart's name, unless an oci:// repo ends in it. With fleet, it may be the URL of a .tgz, without repo and version.
                  version:
                    type: string
                    description: The chart's version, or a range. Required with repo.
                  releaseName:
                    type: string
                    description: The Helm release's name. Defaults to the add-on's.
                  values:
                    x-kubernetes-preserve-unknown-fields: true
                    description: The chart's values.
                  template:
                    type: boolean
                    description: 'Has the engine evaluate templates in values for each cluster: ${ } in Fleet, and {{ }} in Argo CD. Defaults to false, which passes them to the chart as text.'
                  secretName:
                    type: string
                    description: A Secret, beside the add-on, with the repository's credentials. Only for fleet.
                description: A Helm chart. Set one of helm, git and manifests.
              git:
                type: object
                required:
                - repo
                properties:
                  repo:
                    type: string
                    description: The repository's URL, without credentials.
                  branch:
                    type: string
                    description: A branch to follow. Without this or revision, Argo CD follows the repository's default branch, and Fleet master.
                  revision:
                    type: string
                    description: A tag or commit to stay on.
                  path:
                    type: string
                    description: The directory. Defaults to the top of the repository.
                  secretName:
                    type: string
                    description: A Secret, beside the add-on, with the repository's credentials. Only for fleet.
                description: A directory in a git repository.
              manifests:
                type: array
                items:
                  x-kubernetes-preserve-unknown-fields: true
                description: Whole objects. The Release's pins and mirrors apply to them. A Secret with data is refused.
              dependsOn:
                type: array
                items:
                  type: string
                description: Add-ons in the same namespace that must be ready on a cluster first. For fleet, with helm or manifests.
              keepResources:
                type: boolean
                description: Leaves the objects on a cluster that is no longer selected. Defaults to false. A resourceSet always leaves them.
              project:
                type: string
                description: The Argo CD project of the Applications. Defaults to default.
              strategy:
                type: string
                enum:
                - Reconcile
                - ApplyOnce
                description: 'Whether a resourceSet applies again when the manifests change: Reconcile, the default, or ApplyOnce. Cluster API refuses to change this later.'
              patches:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    enabled:
                      type: boolean
                      description: False drops a patch that a profile brought.
                    target:
                      type: object
                      properties:
                        kind:
                          type: string
                          description: The objects' kind, such as AWSMachineTemplate.
                        group:
                          type: string
                          description: The objects' API group, for a kind that is in several. Cluster means Cluster API's unless this is set.
                        name:
                          type: string
                          description: The object's name, without any hash.
                        pool:
                          type: string
                          description: The key of one pool.
                        role:
                          type: string
                          enum:
                          - controlPlane
                          - workers
                          description: The control plane's objects, or those of every pool.
                      description: The objects to change. A target that matches none is an error.
                    patch:
                      x-kubernetes-preserve-unknown-fields: true
                      description: A JSON merge patch, or a list of JSON Patch operations.
                description: Changes to the generated objects, by a name of your choice.
        required:
        - spec
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: operatorbundles.clusterloom.dev
spec:
  group: clusterloom.dev
  names:
    kind: OperatorBundle
    plural: operatorbundles
    singular: operatorbundle
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: OperatorBundle makes an OLM bundle from an operator's plain manifests. The intent's name is the package.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            type: object
            required:
            - version
            - channels
            - manifests
            properties:
              version:
                type: string
                description: The bundle's version, such as 1.2.0. The ClusterServiceVersion is named PACKAGE.vVERSION.
              channels:
                type: array
                items:
                  type: string
                description: The channels that the bundle belongs to, such as stable.
              defaultChannel:
                type: string
                description: The package's default channel, which may be one that this bundle is not in.
              base:
                type: string
                description: The name of a ClusterServiceVersion among the inputs to start from. Fields given here replace its own.
              manifests:
                type: object
                required:
                - selector
                properties:
                  selector:
                    type: object
                    properties:
                      matchLabels:
                        type: object
                        additionalProperties:
                          type: string
                        description: Labels that must all be present, with these values.
                      matchExpressions:
                        type: array
                        items:
                          type: object
                          required:
                          - key
                          - operator
                          properties:
                            key:
                              type: string
                              description: The label's key.
                            operator:
                              type: string
                              enum:
                              - In
                              - NotIn
                              - Exists
                              - DoesNotExist
                              description: How the label relates to the values.
                            values:
                              type: array
                              items:
                                type: string
                              description: The values for In and NotIn.
                        description: Conditions on labels that must all hold.
                    description: Picks objects by their labels. An empty selector, {}, picks all.
                  secrets:
                    type: array
                    items:
                      type: string
                    description: The names of Secrets whose data may be published in the bundle. By default none is.
                  serviceAccounts:
                    type: array
                    items:
                      type: string
                    description: The names of ServiceAccounts, besides the Deployments' own, that OLM creates and gives their rights, such as an operand's.
                description: The plain objects that become the bundle.
              displayName:
                type: string
                description: The name that catalogs show. The default is the package's.
              description:
                type: string
                description: What the operator does, in Markdown.
              provider:
                type: object
                required:
                - name
                properties:
                  name:
                    type: string
                    description: The text to show.
                  url:
                    type: string
                    description: The address, such as https://example.com/docs.
                description: Who publishes the operator.
              maintainers:
                type: array
                items:
                  type: object
                  required:
                  - name
                  - email
                  properties:
                    name:
                      type: string
                      description: Their name.
                    email:
                      type: string
                      description: Their email address.
                description: Who to contact about it.
              links:
                type: array
                items:
                  type: object
                  required:
                  - name
                  properties:
                    name:
                      type: string
                      description: The text to show.
                    url:
                      type: string
                      description: The address, such as https://example.com/docs.
                description: Where to read more.
              keywords:
                type: array
                items:
                  type: string
                description: Words to find it by.
              icon:
                type: object
                required:
                - base64data
                - mediatype
                properties:
                  base64data:
                    type: string
                    description: The picture's file, in base64.
                  mediatype:
                    type: string
                    enum:
                    - image/svg+xml
                    - image/png
                    - image/jpeg
                    - image/gif
                    description: The picture's format.
                description: The picture that catalogs show.
              maturity:
                type: string
                description: How mature the operator is, such as alpha or stable.
              minKubeVersion:
                type: string
                description: The oldest Kubernetes that it runs on, such as 1.30.0.
              annotations:
                type: object
                additionalProperties:
                  type: string
                description: Annotations for the ClusterServiceVersion, such as capabilities, categories and containerImage.
              installModes:
                type: array
                items:
                  type: string
                  enum:
                  - OwnNamespace
                  - SingleNamespace
                  - MultiNamespace
                  - AllNamespaces
                description: The sets of namespaces that the operator can watch. The default is the base's, or else AllNamespaces.
              replaces:
                type: string
                description: The version that this one upgrades, as 1.1.0 or as a ClusterServiceVersion's name.
              skips:
                type: array
                items:
                  type: string
                description: Versions that upgrade straight to this one, written like replaces.
              skipRange:
                type: string
                description: A range of versions that upgrade straight to this one, such as ">=1.0.0 <1.2.0".
              install:
                type: object
                required:
                - namespace
                - catalog
                properties:
                  namespace:
                    type: string
                    description: The namespace that the operator runs in.
                  catalog:
                    type: object
                    properties:
                      image:
                        type: string
                        description: The catalog's image, which is not the bundle's. Leave it out to use an existing CatalogSource.
                      name:
                        type: string
                        description: The CatalogSource's name. With image, the default is the package's.
                      namespace:
                        type: string
                        description: 'The CatalogSource''s namespace: the operator''s, which is the default, or OLM''s global one.'
                      pollInterval:
                        type: string
                        description: How often OLM looks for a newer image under the same tag. By default it never does.
                    description: The catalog that lists the package.
                  channel:
                    type: string
                    description: The channel to follow. The default is defaultChannel if the bundle is in it, or else the first of channels.
                  targetNamespaces:
                    type: array
                    items:
                      type: string
                    description: The namespaces to watch. The default is all of them if the install modes allow that, or else the operator's own.
                  approval:
                    type: string
                    enum:
                    - Automatic
                    - Manual
                    description: Whether the first install and each upgrade wait for a person. The default is Automatic.
                  operatorGroup:
                    type: boolean
                    description: False leaves out the Namespace and OperatorGroup, for a namespace that has one. The default is true, except in operators and openshift-operators, and where the input has an OperatorGroup.
                description: Adds the objects that make OLM install the operator from a catalog.
        required:
        - spec
