# The function's entry for a kpt function catalog. Set image to where you push it.
image: localhost/clusterloom:dev
description: Renders Cluster API clusters, providers and add-ons from short intents, offline.
tags:
- generator
- mutator
- cluster-api
sourceURL: https://github.com/clusterloom/clusterloom
examplePackageURLs:
- https://github.com/clusterloom/clusterloom/tree/main/examples
license: Apache-2.0
hidden: false
