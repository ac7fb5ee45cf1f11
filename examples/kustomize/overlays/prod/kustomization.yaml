# kustomize build --enable-alpha-plugins --enable-exec overlays/prod
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../base]
# These change the intents. clusterloom runs last, so every name and reference follows.
namespace: prod
namePrefix: prod-
labels:
- pairs: {env: prod}
patches:
- path: shop.yaml
transformers: [release.yaml]
