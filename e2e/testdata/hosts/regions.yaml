# A team's own kind, which yields a Namespace and a cluster for each active site.
apiVersion: clusterloom.dev/v1alpha1
kind: Blueprint
metadata:
  name: region
spec:
  for: {apiVersion: platform.example.com/v1, kind: Region}
  delimiters: ["{{", "}}"]      # the default; change them around cloud-init's own braces
  schema:                       # OpenAPI v3, as in a CRD, for the kind's spec
    type: object
    required: [sites]
    properties:
      owner: {type: string, default: platform}
      sites:
        type: array
        items:
          type: object
          required: [name]
          properties:
            name: {type: string}
            workers: {type: integer, default: 2}
            active: {type: boolean, default: true}
  resources:
  - template:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: "{{ .metadata.name }}"
        annotations:
          example.com/owner: "{{ .spec.owner }}"
  - forEach: "{{ .spec.sites }}"
    when: "{{ .item.active }}"
    template:
      apiVersion: clusterloom.dev/v1alpha1
      kind: WorkloadCluster
      metadata:
        name: "{{ .metadata.name }}-{{ .item.name | lower }}"
        namespace: "{{ .metadata.name }}"
      spec:
        distribution: rke2
        version: v1.33.4+rke2r1
        infrastructure:
          docker: {}
        controlPlane: {replicas: 1}
        pools:
          workers:
            replicas: "{{ .item.workers }}"
---
apiVersion: platform.example.com/v1
kind: Region
metadata:
  name: nordics
spec:
  sites:
  - {name: Oslo, workers: 4}
  - {name: Turku}
  - {name: Visby, active: false}
