# kustomize build --enable-alpha-plugins --enable-exec overlays/dev
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../base]
# These change the intents. clusterloom runs last, so every name and reference follows.
namespace: dev
namePrefix: dev-
labels:
- pairs: {env: dev}
transformers: [release.yaml]
